/* Parsing the ranges of a sweep, reading its file of strikes, and finding the Nth strike. */
#include "work/strikes.h"

#include "common/messages.h"
#include "common/options.h"
#include "textio/escape.h"

#include <bidama/io.h>

#include <math.h>

#define MAX_SHOTS 1e15

const char *const axis_options[AXES] = {"--direction", "--cue-speed", "--side", "--top",
                                        "--elevation"};

static double *value_of(bd_strike *strike, int axis) {
    double *values[AXES] = {&strike->direction, &strike->cue_speed, &strike->side, &strike->top,
                            &strike->elevation};
    return values[axis];
}

static int parse_axis(axis *axis, const char *name) {
    const char *text = axis->text;
    const char *end = text + strlen(text);
    const char *first = strchr(text, ':');
    const char *second = first ? strchr(first + 1, ':') : NULL;
    if (parse_number(text, (size_t)(end - text), &axis->from)) {
        axis->to = axis->from;
        axis->count = 1;
    } else if (!second || !parse_number(text, (size_t)(first - text), &axis->from) ||
               !parse_number(first + 1, (size_t)(second - first - 1), &axis->to) ||
               !parse_count(second + 1, (size_t)(end - second - 1), &axis->count) ||
               axis->count == 0) {
        return REFUSE("%s takes a number, or FROM:TO:COUNT with a COUNT of 1 or more, not \"%s\"",
                      name, EXCERPT(text));
    }
    axis->to = axis->count == 1 ? axis->from : axis->to;
    return STATUS_DONE;
}

/* Weighing the ends gives round values where stepping gives -0.09999999999999998. */
static double value_on(const axis *axis, uint64_t step) {
    uint64_t steps = axis->count - 1;
    if (step == 0 || step == steps) {
        return step == 0 ? axis->from : axis->to;
    }
    double value = (axis->from * (double)(steps - step) + axis->to * (double)step) / (double)steps;
    return fmin(fmax(value, fmin(axis->from, axis->to)), fmax(axis->from, axis->to));
}

bd_strike strike_at(const strike_list *list, uint64_t index) {
    bd_strike strike = list->usual;
    const double *row = list->path ? (const double *)list->rows.text + index * AXES : NULL;
    for (int i = AXES - 1; i >= 0; i--) {
        const axis *axis = &list->axes[i];
        *value_of(&strike, i) =
            row && !isnan(row[i]) ? row[i] : value_on(axis, index % axis->count);
        index /= axis->count;
    }
    return strike;
}

/* A strike that is off the ball spoils only its own row, so each end of the grid is tried with the
 * tip as near the center as it comes. */
static int check_grid(const strike_list *list, const bd_world *world) {
    bd_world *trial = NULL;
    bd_error error;
    bd_status status = bd_world_clone(world, &trial, &error);
    for (int end = 0; end < 2 && status == BD_OK; end++) {
        bd_strike strike = list->usual;
        for (int i = 0; i < AXES; i++) {
            double low = fmin(list->axes[i].from, list->axes[i].to);
            double high = fmax(list->axes[i].from, list->axes[i].to);
            bool is_tip = i == SIDE || i == TOP;
            *value_of(&strike, i) = is_tip ? fmin(fmax(0, low), high) : end ? high : low;
        }
        status = bd_world_strike(trial, &strike, &error);
    }
    bd_world_destroy(trial);
    return status == BD_OK ? STATUS_DONE : input_failed(NULL, &error);
}

static bool take_row(void *context, const bd_strike *strike) {
    strike_list *list = context;
    double row[AXES] = {strike->direction, strike->cue_speed, strike->side, strike->top,
                        strike->elevation};
    bd_put_bytes(&list->rows, (const char *)row, sizeof row);
    list->count++;
    return !list->rows.failure;
}

/* A column that the file lacks is NaN. */
static int load_rows(strike_list *list, bool in_file[AXES]) {
    bd_strike blank = list->usual;
    for (int i = 0; i < AXES; i++) {
        *value_of(&blank, i) = NAN;
    }
    bd_error error;
    if (bd_strikes_load(list->path, &blank, take_row, list, &error) != BD_OK) {
        return input_failed(list->path, &error);
    }
    for (int i = 0; i < AXES; i++) {
        in_file[i] = !isnan(((const double *)list->rows.text)[i]);
    }
    return STATUS_DONE;
}

static int prepare_axis(strike_list *list, int i, bool in_file, bool has_strike) {
    static const char *const needed_columns[] = {"direction", "cue_speed"};
    axis *axis = &list->axes[i];
    if (axis->text) {
        PROCEED(parse_axis(axis, axis_options[i]));
        return list->path && (in_file || axis->count > 1)
                   ? REFUSE("with --shots, %s can only give one value for a column that the file "
                            "lacks",
                            axis_options[i])
                   : STATUS_DONE;
    }
    double own = *value_of(&list->usual, i);
    *axis = (struct axis){.from = own, .to = own, .count = 1};
    if (i < SIDE && !in_file && !has_strike) {
        return REFUSE("the scene has no strike, so %s is needed", axis_options[i]);
    }
    if (i < SIDE && !in_file && list->path) {
        say("%s has no column %s, so the scene's strike gives it", input_name(list->path),
            needed_columns[i]);
    }
    return STATUS_DONE;
}

int prepare_strikes(strike_list *list, const bd_scene *scene, const bd_world *world) {
    list->usual = scene->strike;
    bool in_file[AXES] = {false};
    if (list->path) {
        PROCEED(load_rows(list, in_file));
    }
    double combinations = 1;
    for (int i = 0; i < AXES; i++) {
        PROCEED(prepare_axis(list, i, in_file[i], scene->has_strike));
        combinations *= (double)list->axes[i].count;
    }
    list->has_elevation = in_file[ELEVATION] || list->axes[ELEVATION].text;
    if (list->path) {
        return STATUS_DONE;
    }
    if (combinations > MAX_SHOTS) {
        return REFUSE("that is over the limit of 1e15 shots");
    }
    list->count = (uint64_t)combinations;
    return check_grid(list, world);
}
