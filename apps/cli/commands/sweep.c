/* `bidama sweep`: many strikes from one scene, a row of CSV each. */
#include "commands/commands.h"
#include "common/options.h"
#include "textio/escape.h"
#include "work/pipeline.h"
#include "work/simulate.h"

#include <bidama/io.h>

#include <math.h>

#define MAX_SHOTS 1e15
#define MAX_TASK_SIZE 256 /* shots */
#define EVENT_BUFFER 64   /* small, so that it stays in the cache */

static const char about[] =
    "Usage: bidama sweep SCENE [OPTIONS]\n\n"
    "Plays every combination of the given values, and prints a row of CSV for each:\n"
    "  direction,cue_speed,side,top,collisions,first_hit,pocketed,time\n"
    "first_hit is the first ball that the struck one meets, and pocketed lists the\n"
    "balls that dropped, in order. VALUES is one number or FROM:TO:COUNT, both ends\n"
    "included. The scene's strike gives whatever is left out.\n";

static const char examples[] =
    "  bidama sweep break.json --direction 90:94:1001 > shots.csv\n"
    "  bidama sweep break.json --cue-speed 2:6:41 --top -0.5:0.5:11 --positions\n"
    "  parallel -k bidama sweep break.json --side 0:0.5:1e6 --shard {}/3 ::: 0 1 2\n";

/* In the order of the columns. The last varies fastest. */
enum {
    DIRECTION,
    CUE_SPEED,
    SIDE,
    TOP,
    AXES
};

static const char *const axis_names[AXES] = {"--direction", "--cue-speed", "--side", "--top"};

typedef struct axis {
    const char *text; /* as given, or NULL */
    double from, to;
    uint64_t count;
} axis;

typedef struct sweep {
    axis axes[AXES];
    bool positions;
    limits limits;
    partition partition;
    bd_world *world; /* before the strike */
    bd_strike strike;
    index_range shots;
    uint64_t next, task_size;
} sweep;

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

static bd_strike strike_with(bd_strike strike, const double values[AXES]) {
    strike.direction = values[DIRECTION];
    strike.cue_speed = values[CUE_SPEED];
    strike.side = values[SIDE];
    strike.top = values[TOP];
    return strike;
}

/* ---- One shot ---- */

typedef struct tally {
    bd_ball_id struck, first_hit;
    bd_output *pocketed;
} tally;

static void count_events(void *context, bd_events events) {
    tally *tally = context;
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        if (event->type == BD_EVENT_POCKET) {
            bd_put(tally->pocketed, tally->pocketed->size > 0 ? " " : "");
            bd_put_count(tally->pocketed, event->a);
        } else if (tally->first_hit == BD_NO_BALL && event->type == BD_EVENT_BALL &&
                   (event->a == tally->struck || event->b == tally->struck)) {
            tally->first_hit = event->a == tally->struck ? event->b : event->a;
        }
    }
}

static void put_positions(bd_output *row, const bd_world *world) {
    bd_ball_state state;
    for (bd_ball_id id = 0; id < bd_world_ball_count(world); id++) {
        if (bd_world_get_ball(world, id, &state, NULL) == BD_OK) {
            bd_put_number_after(row, ",", state.ball.position.x);
            bd_put_number_after(row, ",", state.ball.position.y);
        }
    }
}

static void put_outcome(bd_output *row, const bd_world *world, const tally *tally) {
    bd_put_count(row, total_collisions(world));
    bd_put_char(row, ',');
    if (tally->first_hit != BD_NO_BALL) {
        bd_put_count(row, tally->first_hit);
    }
    bd_put_char(row, ',');
    bd_put_bytes(row, tally->pocketed->text, tally->pocketed->size);
    bd_put_number_after(row, ",", bd_world_time(world));
}

static bd_status play_shot(const sweep *sweep, uint64_t shot, bd_world **world, task *task) {
    double values[AXES];
    for (int i = AXES - 1; i >= 0; i--) {
        values[i] = value_on(&sweep->axes[i], shot % sweep->axes[i].count);
        shot /= sweep->axes[i].count;
    }
    bd_strike strike = strike_with(sweep->strike, values);
    bd_error *error = &task->failure;
    TRY(bd_world_clone(sweep->world, world, error));
    TRY(bd_world_strike(*world, &strike, error));

    tally tally = {strike.ball, BD_NO_BALL, &task->input};
    tally.pocketed->size = 0;
    observer observer = {.context = &tally, .on_events = count_events};
    stop_reason stop_reason = STOPPED_REST;
    TRY(simulate(*world, &sweep->limits, &observer, &stop_reason, error));
    task->endless += is_endless(stop_reason);
    task->interrupted = stop_reason == STOPPED_INTERRUPTED;
    if (task->interrupted || tally.pocketed->failure) {
        return task->interrupted ? BD_OK : FAIL_NO_MEMORY(error);
    }
    for (int i = 0; i < AXES; i++) {
        bd_put_number(&task->output, values[i]);
        bd_put_char(&task->output, ',');
    }
    put_outcome(&task->output, *world, &tally);
    if (sweep->positions) {
        put_positions(&task->output, *world);
    }
    bd_put_char(&task->output, '\n');
    return BD_OK;
}

/* ---- The job ---- */

static bool take_shots(void *context, task *task) {
    sweep *sweep = context;
    uint64_t left = sweep->shots.end - sweep->next;
    /* Tasks start small, in case shots are slow, and end small, so that threads end together. */
    uint64_t size = 1 + left / (4 * sweep->partition.threads);
    sweep->task_size += sweep->task_size < MAX_TASK_SIZE;
    size = size < sweep->task_size ? size : sweep->task_size;
    task->items = (index_range){sweep->next, sweep->next + (left > 0 ? size : 0)};
    sweep->next = task->items.end;
    task->share = (double)(sweep->next - sweep->shots.first) /
                  (double)(sweep->shots.end - sweep->shots.first);
    return left > 0;
}

static void play_shots(const void *context, task *task, void **scratch) {
    bd_world *world = *scratch;
    for (uint64_t shot = task->items.first; shot < task->items.end; shot++) {
        if (play_shot(context, shot, &world, task) != BD_OK || task->interrupted) {
            task->items.end = shot;
        }
    }
    *scratch = world;
}

static void release_world(void *world) {
    bd_world_destroy(world);
}

/* What is allowed is convex, so the corners of the grid speak for all of it. */
static bd_status check_strikes(const sweep *sweep, bd_error *error) {
    bd_world *trial = NULL;
    bd_status status = bd_world_clone(sweep->world, &trial, error);
    for (unsigned corner = 0; corner < 1U << AXES && status == BD_OK; corner++) {
        double values[AXES];
        for (int i = 0; i < AXES; i++) {
            values[i] = corner >> i & 1 ? sweep->axes[i].to : sweep->axes[i].from;
        }
        bd_strike strike = strike_with(sweep->strike, values);
        status = bd_world_strike(trial, &strike, error);
    }
    bd_world_destroy(trial);
    return status;
}

static int prepare_axes(sweep *sweep, bool has_strike) {
    const bd_strike *strike = &sweep->strike;
    const double own[AXES] = {strike->direction, strike->cue_speed, strike->side, strike->top};
    double shots = 1;
    for (int i = 0; i < AXES; i++) {
        axis *axis = &sweep->axes[i];
        if (axis->text) {
            PROCEED(parse_axis(axis, axis_names[i]));
        } else if (has_strike || i >= SIDE) {
            *axis = (struct axis){.from = own[i], .to = own[i], .count = 1};
        } else {
            return REFUSE("the scene has no strike, so %s is needed", axis_names[i]);
        }
        shots *= (double)axis->count;
    }
    if (shots > MAX_SHOTS) {
        return REFUSE("that is over the limit of 1e15 shots");
    }
    sweep->shots = shard_of(&sweep->partition, (uint64_t)shots);
    sweep->next = sweep->shots.first;
    bd_error error;
    return check_strikes(sweep, &error) == BD_OK ? STATUS_DONE : input_failed(NULL, &error);
}

static bd_status load(sweep *sweep, const char *path, bool *has_strike, bd_error *error) {
    bd_document document;
    TRY(bd_document_load(path, &document, error));
    *has_strike = document.scene.has_strike;
    sweep->strike = document.scene.strike;
    document.scene.has_strike = false;
    bd_status status = bd_document_to_world(&document, &sweep->world, error);
    bd_document_free(&document);
    TRY(status);
    TRY(check_limits(sweep->world, &sweep->limits, error));
    return bd_world_record(sweep->world, BD_RECORD_CONTACTS, EVENT_BUFFER, error);
}

static void put_header(bd_output *output, const sweep *sweep) {
    bd_put(output, "direction,cue_speed,side,top,collisions,first_hit,pocketed,time");
    for (size_t i = 0; sweep->positions && i < bd_world_ball_count(sweep->world); i++) {
        bd_put_format(output, ",x%zu,y%zu", i, i);
    }
    bd_put_char(output, '\n');
}

static int run_sweep(sweep *sweep, const char *path) {
    bd_error error;
    bool has_strike = false;
    if (load(sweep, path, &has_strike, &error) != BD_OK) {
        return input_failed(path, &error);
    }
    PROCEED(prepare_axes(sweep, has_strike));
    bd_output output;
    PROCEED(start_output(&output, "-"));
    if (sweep->partition.shard == 0) {
        put_header(&output, sweep);
    }
    catch_interrupts();
    job job = {"shots", sweep, take_shots, play_shots, release_world};
    return run_pipeline(&job, &sweep->partition, &output);
}

int sweep_main(int argc, char **argv) {
    sweep sweep = {0};
    const option options[] = {
        {axis_names[DIRECTION], "VALUES", "degrees, counter-clockwise from +x",
         .text = &sweep.axes[DIRECTION].text},
        {axis_names[CUE_SPEED], "VALUES", "the cue's speed", .text = &sweep.axes[CUE_SPEED].text},
        {axis_names[SIDE], "VALUES", "the tip's offset to the right, in radii",
         .text = &sweep.axes[SIDE].text},
        {axis_names[TOP], "VALUES", "the tip's offset upward, in radii",
         .text = &sweep.axes[TOP].text},
        {"--positions", NULL, "add where the balls end: x0,y0,x1,y1,...",
         .given = &sweep.positions},
        UNTIL_OPTION(&sweep.limits),
        MAX_COLLISIONS_OPTION(&sweep.limits),
        THREADS_OPTION(&sweep.partition),
        SHARD_OPTION(&sweep.partition),
        {0},
    };
    const usage usage = {"sweep", about, options, .examples = examples};
    operands operands;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    PROCEED(expect_one_operand(&usage, operands, "a scene file, or - for standard input"));
    PROCEED(check_partition(&sweep.partition));
    status = run_sweep(&sweep, operands.items[0]);
    bd_world_destroy(sweep.world);
    return status;
}
