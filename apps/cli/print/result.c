/* The result of a run and its events, as JSON or for people. */
#include "print/result.h"

#include "common/files.h"
#include "textio/escape.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#define EVENT_BUFFER 4096
#define EVENTS_IN_MEMORY (8 << 20) /* bytes */
#define BALLS_SHOWN 22

static const struct {
    const char *word, *explanation;
} stop_reasons[] = {
    [STOPPED_UNTIL] = {"until", "the time given was reached"},
    [STOPPED_REST] = {"rest", "all the balls are still"},
    [STOPPED_APART] = {"apart", "nothing can meet again"},
    [STOPPED_MAX_COLLISIONS] = {"limit", "the collisions given were reached"},
    [STOPPED_DEFAULT_LIMIT] = {"limit", "the default limit on collisions was reached"},
    [STOPPED_DEFAULT_WORK] = {"limit", "the default limit on work was reached"},
    [STOPPED_NO_CONTACT] = {"limit", "the balls go on without meeting"},
    [STOPPED_OUT_OF_TIME] = {"limit", "the clock reached its limit"},
    [STOPPED_INTERRUPTED] = {"interrupted", "this is the state reached"},
};

static const char *const event_types[] = {
    [BD_EVENT_BALL] = "ball", [BD_EVENT_WALL] = "wall", [BD_EVENT_POCKET] = "pocket"};

bd_status start_result(result *result, const limits *limits, unsigned record, bd_error *error) {
    TRY(bd_document_to_world(&result->document, &result->world, error));
    TRY(check_limits(result->world, limits, error));
    result->start_energy = bd_world_energy(result->world);
    result->start_potential = bd_world_potential_energy(result->world);
    record |= result->form.events ? BD_RECORD_CONTACTS : 0;
    return record ? bd_world_record(result->world, record, EVENT_BUFFER, error) : BD_OK;
}

void free_result(result *result) {
    bd_world_destroy(result->world);
    bd_document_free(&result->document);
    bd_output_discard(&result->events);
    if (result->spilled_events) {
        (void)fclose(result->spilled_events);
    }
}

static void put_pair(bd_output *output, const char *label, bd_vec2 pair, char closing) {
    bd_put_number_after(output, label, pair.x);
    bd_put_number_after(output, ", ", pair.y);
    bd_put_char(output, closing);
}

/* `indented` is what stands between two items in the form for reading. */
static const char *comma(const result *result, const char *indented) {
    return result->form.one_line ? ", " : indented;
}

/* ---- Events ---- */

static void put_json_event(bd_output *output, const result *result, const bd_event *event) {
    if (result->event_count > 0) {
        bd_put(output, comma(result, ",\n      "));
    } else if (!result->form.one_line) {
        bd_put(output, "\n      ");
    }
    bd_put_number_after(output, "{\"t\": ", event->time);
    bd_put(output, ", \"type\": \"");
    bd_put(output, event_types[event->type]);
    bd_put_count_after(output, "\", \"a\": ", event->a);
    bd_put_count_after(output, ", \"b\": ", event->b);
    if (event->type == BD_EVENT_WALL) {
        bd_put_count_after(output, ", \"segment\": ", event->segment);
    }
    put_pair(output, ", \"point\": [", event->point, ']');
    if (event->type != BD_EVENT_POCKET) {
        bd_put_number_after(output, ", \"impulse\": ", event->impulse);
    }
    bd_put_char(output, '}');
}

static void put_ball_name(bd_output *output, const bd_document *document, uint64_t ball) {
    bd_put_count_after(output, "ball ", ball);
    const char *name = bd_document_label(document, (size_t)ball).name;
    if (name) {
        bd_put_format(output, " (%s)", EXCERPT(name));
    }
}

static void put_plain_event(bd_output *output, const result *result, const bd_event *event) {
    bd_put_number_after(output, "at ", event->time);
    bd_put(output, ": ");
    put_ball_name(output, &result->document, event->a);
    if (event->type == BD_EVENT_BALL) {
        bd_put(output, " meets ");
        put_ball_name(output, &result->document, event->b);
    } else {
        bool is_wall = event->type == BD_EVENT_WALL;
        bd_put_count_after(output, is_wall ? " hits wall " : " drops into pocket ", event->b);
        if (is_wall && result->document.scene.walls[event->b].point_count > 2) {
            bd_put_count_after(output, ", segment ", event->segment);
        }
    }
    bd_put_char(output, '\n');
}

/* As tmpfile, which does not heed TMPDIR. */
static FILE *open_temporary_file(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/bidama-XXXXXX", folder && folder[0] ? folder : "/tmp");
    int descriptor = mkstemp(path);
    if (descriptor < 0) {
        return NULL;
    }
    (void)unlink(path);
    FILE *file = fdopen(descriptor, "w+");
    if (!file) {
        close(descriptor);
    }
    return file;
}

/* Where no temporary file can be made, the events stay in memory. */
static void spill_events(result *result) {
    if (!result->spilled_events) {
        result->spilled_events = open_temporary_file();
    }
    if (result->spilled_events) {
        bd_output *events = &result->events;
        if (fwrite(events->text, 1, events->size, result->spilled_events) < events->size ||
            fflush(result->spilled_events) != 0) {
            result->events_failure = errno;
        }
        events->size = 0;
    }
}

void list_events(void *context, bd_events events) {
    result *result = context;
    for (size_t i = 0; result->form.events && i < events.count; i++) {
        const bd_event *event = &events.items[i];
        if (event->type != BD_EVENT_PATH) {
            (result->form.json ? put_json_event : put_plain_event)(&result->events, result, event);
            result->event_count++;
        }
    }
    if (result->events.size > EVENTS_IN_MEMORY) {
        spill_events(result);
    }
}

static void put_events(bd_output *output, result *result) {
    if (result->spilled_events) {
        rewind(result->spilled_events);
        char piece[65536];
        for (size_t size = 1; size > 0 && !output->failure;) {
            size = fread(piece, 1, sizeof piece, result->spilled_events);
            bd_put_bytes(output, piece, size);
        }
        result->events_failure = ferror(result->spilled_events) ? errno : 0;
    }
    bd_put_bytes(output, result->events.text, result->events.size);
}

static bd_status check_events(const result *result, bd_error *error) {
    if (result->events_failure) {
        return FAIL(error, BD_IO, "cannot keep the events in a temporary file: %s",
                    strerror(result->events_failure));
    }
    return result->events.failure ? FAIL_NO_MEMORY(error) : BD_OK;
}

/* ---- The result as JSON ---- */

static void put_report(bd_output *output, result *result) {
    bool one_line = result->form.one_line;
    const char *next = comma(result, ",\n    ");
    bd_collisions collisions = bd_world_collisions(result->world);
    bd_put(output, one_line ? ", \"report\": {" : ",\n  \"report\": {\n    ");
    bd_put_format(output, "\"stopped\": \"%s\"%s", stop_reasons[result->stop_reason].word, next);
    bd_put_count_after(output, "\"collisions\": {\"ball\": ", collisions.ball);
    bd_put_count_after(output, ", \"wall\": ", collisions.wall);
    bd_put_format(output, "}%s", next);
    bd_put_number_after(output, "\"energy\": {\"start\": ", result->start_energy);
    bd_put_number_after(output, ", \"end\": ", bd_world_energy(result->world));
    bd_put_format(output, "}%s", next);
    if (has_gravity(&result->document.scene)) {
        bd_put_number_after(output, "\"potential\": {\"start\": ", result->start_potential);
        bd_put_number_after(output, ", \"end\": ", bd_world_potential_energy(result->world));
        bd_put_format(output, "}%s", next);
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
        put_events(output, result);
        bd_put(output, one_line || result->event_count == 0 ? "]" : "\n    ]");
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
        bd_put_count_after(output, " in pocket ", (uint64_t)ball->pocket);
    } else {
        put_pair(output, " at (", ball->position, ')');
    }
    if (ball->velocity.x != 0 || ball->velocity.y != 0) {
        put_pair(output, ", velocity (", ball->velocity, ')');
    }
    bd_put_char(output, '\n');
}

static void put_plain(bd_output *output, result *result) {
    const bd_scene *scene = &result->document.scene;
    bd_collisions collisions = bd_world_collisions(result->world);
    if (result->event_count > 0) {
        put_events(output, result);
        bd_put_char(output, '\n');
    }
    bd_put_format(output, "stopped     %s: %s", stop_reasons[result->stop_reason].word,
                  stop_reasons[result->stop_reason].explanation);
    bd_put_number_after(output, "\ntime        ", bd_world_time(result->world));
    bd_put_count_after(output, "\ncollisions  ", collisions.ball);
    bd_put_count_after(output, " between balls, ", collisions.wall);
    bd_put_number_after(output, " with walls\nenergy      ", result->start_energy);
    bd_put_number_after(output, " at the start, ", bd_world_energy(result->world));
    if (has_gravity(scene)) {
        bd_put_number_after(output, " at the end\npotential   ", result->start_potential);
        bd_put_number_after(output, " at the start, ", bd_world_potential_energy(result->world));
    }
    bd_put_format(output, " at the end\nhash        %016" PRIx64 "\n",
                  bd_world_hash(result->world));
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
    TRY(check_events(result, error));
    if (!result->form.summary) {
        TRY(bd_scene_update(&result->document.scene, result->world, error));
    }
    if (result->form.json) {
        TRY(put_json(output, result, error));
    } else {
        put_plain(output, result);
    }
    return check_events(result, error);
}
