/* The result of a run, as JSON or for people. */
#include "print/result.h"

#include "common/files.h"
#include "print/names.h"
#include "print/pressure.h"

#include <inttypes.h>
#include <math.h>

#define EVENT_BUFFER 4096
#define BALLS_SHOWN 22

static const struct {
    const char *word, *explanation;
} stop_reasons[] = {
    [STOPPED_UNTIL] = {"until", "the time given was reached"},
    [STOPPED_REST] = {"rest", "all the balls are still"},
    [STOPPED_APART] = {"apart", "nothing can meet again"},
    [STOPPED_CRUSHED] = {"crushed", ""},
    [STOPPED_MAX_COLLISIONS] = {"limit", "the collisions given were reached"},
    [STOPPED_DEFAULT_LIMIT] = {"limit", "the default limit on collisions was reached"},
    [STOPPED_DEFAULT_WORK] = {"limit", "the default limit on work was reached"},
    [STOPPED_NO_CONTACT] = {"limit", "the balls go on without meeting"},
    [STOPPED_OUT_OF_TIME] = {"limit", "the clock reached its limit"},
    [STOPPED_INTERRUPTED] = {"interrupted", "this is the state reached"},
};

bd_status start_result(result *result, const limits *limits, unsigned record, bd_error *error) {
    TRY(bd_document_to_world(&result->document, &result->world, error));
    TRY(check_limits(result->world, limits, error));
    result->start_energy = bd_world_energy(result->world);
    result->start_potential = bd_world_potential_energy(result->world);
    result->events.document = &result->document;
    result->events.json_indent = !result->form.json      ? NULL
                                 : result->form.one_line ? ""
                                                         : "\n      ";
    TRY(result->form.pressure ? check_pressure(&result->document.scene, error) : BD_OK);
    record |= result->form.pressure ? BD_RECORD_PRESSURE : 0;
    record |= result->form.events ? BD_RECORD_CONTACTS : 0;
    return record ? bd_world_record(result->world, record, EVENT_BUFFER, error) : BD_OK;
}

void free_result(result *result) {
    bd_world_destroy(result->world);
    bd_document_free(&result->document);
    free_events(&result->events);
}

void list_events(void *context, bd_events events) {
    result *result = context;
    if (result->form.events) {
        add_events(&result->events, events);
    }
}

/* NULL unless that is why the run stopped. */
static const bd_event *find_crush(const result *result) {
    bd_events events = bd_world_events(result->world);
    for (size_t i = 0; result->stop_reason == STOPPED_CRUSHED && i < events.count; i++) {
        if (events.items[i].type == BD_EVENT_CRUSH) {
            return &events.items[i];
        }
    }
    return NULL;
}

static bool has_potential(const bd_scene *scene) {
    return has_gravity(scene) || scene->def.physics.has_slate;
}

/* ---- The result as JSON ---- */

static void put_report(bd_output *output, result *result) {
    bool one_line = result->form.one_line;
    const char *next = one_line ? ", " : ",\n    ";
    bd_collisions collisions = bd_world_collisions(result->world);
    bd_put(output, one_line ? ", \"report\": {" : ",\n  \"report\": {\n    ");
    bd_put_format(output, "\"stopped\": \"%s\"%s", stop_reasons[result->stop_reason].word, next);
    const bd_event *crush = find_crush(result);
    if (crush) {
        bd_put_count_after(output, "\"crushed\": {\"ball\": ", crush->a);
        bd_put_count_after(output, ", \"wall\": ", crush->b);
        bd_put_format(output, "}%s", next);
    }
    bd_put_count_after(output, "\"collisions\": {\"ball\": ", collisions.ball);
    bd_put_count_after(output, ", \"wall\": ", collisions.wall);
    bd_put_format(output, "}%s", next);
    bd_put_number_after(output, "\"energy\": {\"start\": ", result->start_energy);
    bd_put_number_after(output, ", \"end\": ", bd_world_energy(result->world));
    bd_put_format(output, "}%s", next);
    if (has_potential(&result->document.scene)) {
        bd_put_number_after(output, "\"potential\": {\"start\": ", result->start_potential);
        bd_put_number_after(output, ", \"end\": ", bd_world_potential_energy(result->world));
        bd_put_format(output, "}%s", next);
    }
    if (result->form.pressure) {
        put_pressure(output, &result->document.scene, result->world, true);
        bd_put(output, next);
    }
    uint64_t last_resorts = bd_world_counters(result->world).last_resorts;
    if (last_resorts > 0) {
        bd_put_count_after(output, "\"last_resorts\": ", last_resorts);
        bd_put(output, next);
    }
    bd_put_format(output, "\"hash\": \"%016" PRIx64 "\"", bd_world_hash(result->world));
    bd_put(output, next);
    bd_put(output, "\"version\": \"" BD_VERSION "\"");
    if (result->form.events) {
        bd_put_format(output, "%s\"events\": [", next);
        put_events(output, &result->events);
        bd_put(output, one_line || result->events.count == 0 ? "]" : "\n    ]");
    }
    bd_put(output, one_line ? "}}\n" : "\n  }\n}\n");
}

/* A run may carry a ball past the limits within which a scene may put one. */
static bd_status check_loadable(const bd_document *document, bd_error *error) {
    bool is_near_limit = false;
    for (size_t i = 0; i < document->scene.ball_count; i++) {
        const bd_ball *ball = &document->scene.balls[i];
        is_near_limit |= fabs(ball->position.x) + fabs(ball->position.y) >
                             BD_MAX_RADII_AWAY / 2 * ball->radius ||
                         fabs(ball->velocity.x) + fabs(ball->velocity.y) > BD_MAX_SPEED / 2;
    }
    bd_world *trial = NULL;
    bd_error cause;
    if (is_near_limit && bd_document_to_world(document, &trial, &cause) != BD_OK) {
        return FAIL(error, cause.status == BD_NO_MEMORY ? BD_NO_MEMORY : BD_LIMIT,
                    "the final scene could not be run again (%.300s); stop earlier with --until, "
                    "or leave the scene out with --summary",
                    cause.message);
    }
    bd_world_destroy(trial);
    return BD_OK;
}

static bd_status put_json(bd_output *output, result *result, bd_error *error) {
    if (result->form.summary) {
        bd_put_number_after(output, result->form.one_line ? "{\"time\": " : "{\n  \"time\": ",
                            bd_world_time(result->world));
    } else {
        TRY(check_loadable(&result->document, error));
        unsigned style = BD_WRITE_UNCLOSED | (result->form.one_line ? BD_WRITE_ONE_LINE : 0);
        bd_status status =
            bd_document_write(&result->document, style, pass_to_output, output, error);
        TRY(output->failure ? BD_OK : status);
    }
    put_report(output, result);
    return BD_OK;
}

/* ---- The result for people ---- */

static void put_ball(bd_output *output, const bd_document *document, size_t index) {
    const bd_ball *ball = &document->scene.balls[index];
    put_ball_name(output, document, index);
    if (ball->pocket != BD_IN_PLAY) {
        bd_put(output, " in ");
        put_pocket_name(output, &document->scene, (uint64_t)ball->pocket);
    } else {
        put_pair(output, " at (", ball->position, ')');
    }
    if (ball->height != 0) {
        bd_put_number_after(output, ", height ", ball->height);
    }
    if (ball->velocity.x != 0 || ball->velocity.y != 0) {
        put_pair(output, ", velocity (", ball->velocity, ')');
    }
    bd_put_char(output, '\n');
}

static void put_plain(bd_output *output, result *result) {
    const bd_scene *scene = &result->document.scene;
    bd_collisions collisions = bd_world_collisions(result->world);
    if (result->events.count > 0) {
        put_events(output, &result->events);
        bd_put_char(output, '\n');
    }
    bd_put_format(output, "stopped     %s: %s", stop_reasons[result->stop_reason].word,
                  stop_reasons[result->stop_reason].explanation);
    const bd_event *crush = find_crush(result);
    if (crush) {
        describe_event(output, &result->document, crush);
    }
    bd_put_number_after(output, "\ntime        ", bd_world_time(result->world));
    bd_put_count_after(output, "\ncollisions  ", collisions.ball);
    bd_put_count_after(output, " between balls, ", collisions.wall);
    bd_put_number_after(output, " with walls\nenergy      ", result->start_energy);
    bd_put_number_after(output, " at the start, ", bd_world_energy(result->world));
    if (has_potential(scene)) {
        bd_put_number_after(output, " at the end\npotential   ", result->start_potential);
        bd_put_number_after(output, " at the start, ", bd_world_potential_energy(result->world));
    }
    bd_put(output, " at the end\n");
    if (result->form.pressure) {
        put_pressure(output, scene, result->world, false);
    }
    bd_put_format(output, "hash        %016" PRIx64 "\n", bd_world_hash(result->world));
    uint64_t last_resorts = bd_world_counters(result->world).last_resorts;
    if (last_resorts > 0) {
        bd_put_count_after(output, "last resort ", last_resorts);
        bd_put(output, last_resorts == 1 ? " time" : " times");
        bd_put(output, ": balls that had no room were stopped, or made to move as one\n");
    }
    if (result->form.summary || scene->ball_count == 0) {
        return;
    }
    bd_put_char(output, '\n');
    if (scene->ball_count > BALLS_SHOWN) {
        bd_put_format(output, "%zu balls; --json prints them\n", scene->ball_count);
        return;
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        put_ball(output, &result->document, i);
    }
}

bd_status put_result(bd_output *output, result *result, bd_error *error) {
    TRY(check_events(&result->events, error));
    if (!result->form.summary) {
        TRY(bd_scene_update(&result->document.scene, result->world, error));
    }
    if (result->form.json) {
        TRY(put_json(output, result, error));
    } else {
        put_plain(output, result);
    }
    return check_events(&result->events, error);
}
