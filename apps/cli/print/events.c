/* Events as JSON and for people, and the list in which they wait. */
#include "print/events.h"

#include "print/names.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#define EVENTS_IN_MEMORY (8 << 20) /* bytes */

static const struct {
    const char *name, *verb;
} event_types[] = {
    [BD_EVENT_BALL] = {"ball", " meets "},
    [BD_EVENT_WALL] = {"wall", " hits wall "},
    [BD_EVENT_POCKET] = {"pocket", " drops into "},
    [BD_EVENT_SENSOR] = {"sensor", " crosses sensor "},
    [BD_EVENT_CRUSH] = {"crush", " is crushed by wall "},
    [BD_EVENT_SLATE] = {"slate", " lands"},
};

void put_pair(bd_output *output, const char *label, bd_vec2 pair, char closing) {
    bd_put_number_after(output, label, pair.x);
    bd_put_number_after(output, ", ", pair.y);
    bd_put_char(output, closing);
}

static void put_json_event(bd_output *output, const bd_event *event) {
    bd_event_type type = event->type;
    bool is_impact = type == BD_EVENT_BALL || type == BD_EVENT_WALL;
    bd_put_number_after(output, "{\"t\": ", event->time);
    bd_put(output, ", \"type\": \"");
    bd_put(output, event_types[type].name);
    bd_put_count_after(output, "\", \"a\": ", event->a);
    if (type != BD_EVENT_SLATE) {
        bd_put_count_after(output, ", \"b\": ", event->b);
    }
    if (type == BD_EVENT_WALL || type == BD_EVENT_SENSOR || type == BD_EVENT_CRUSH) {
        bd_put_count_after(output, ", \"segment\": ", event->segment);
    }
    if (type == BD_EVENT_SENSOR) {
        bd_put_number_after(output, ", \"side\": ", event->side);
    }
    put_pair(output, ", \"point\": [", event->point, ']');
    if (is_impact || type == BD_EVENT_SLATE) {
        bd_put_number_after(output, ", \"impulse\": ", event->impulse);
    }
    if (is_impact || type == BD_EVENT_CRUSH) {
        put_pair(output, ", \"normal\": [", (bd_vec2){event->normal.x + 0.0, event->normal.y + 0.0},
                 ']');
    }
    put_pair(output, ", \"velocity_a\": [", event->velocity, ']');
    if (is_impact) {
        put_pair(output, ", \"velocity_b\": [", event->other_velocity, ']');
    }
    if (event->user_a != 0) {
        bd_put_count_after(output, ", \"user_a\": ", event->user_a);
    }
    if (event->user_b != 0) {
        bd_put_count_after(output, ", \"user_b\": ", event->user_b);
    }
    bd_put_char(output, '}');
}

void describe_event(bd_output *output, const bd_document *document, const bd_event *event) {
    const bd_scene *scene = &document->scene;
    put_ball_name(output, document, event->a);
    bd_put(output, event_types[event->type].verb);
    if (event->type == BD_EVENT_BALL) {
        put_ball_name(output, document, event->b);
    } else if (event->type == BD_EVENT_POCKET) {
        put_pocket_name(output, scene, event->b);
    } else if (event->type == BD_EVENT_SENSOR) {
        static const char *const ways[2][2] = {{" to its right", " to its left"},
                                               {" outward", " inward"}};
        bd_put_count(output, event->b);
        bd_put(output, ways[scene->sensors[event->b].radius > 0][event->side > 0]);
    } else if (event->type != BD_EVENT_SLATE) {
        bd_put_count(output, event->b);
        if (scene->walls[event->b].point_count > 2) {
            bd_put_count_after(output, ", segment ", event->segment);
        }
    }
}

/* ---- The list ---- */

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
static void spill(event_list *list) {
    if (!list->spilled) {
        list->spilled = open_temporary_file();
    }
    if (list->spilled) {
        if (fwrite(list->text.text, 1, list->text.size, list->spilled) < list->text.size ||
            fflush(list->spilled) != 0) {
            list->failure = errno;
        }
        list->text.size = 0;
    }
}

void add_events(event_list *list, bd_events events) {
    bd_output *text = &list->text;
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        if (event->type == BD_EVENT_PATH) {
            continue;
        }
        if (list->json_indent) {
            bool on_one_line = list->json_indent[0] == '\0';
            bd_put(text, list->count == 0 ? "" : on_one_line ? ", " : ",");
            bd_put(text, list->json_indent);
            put_json_event(text, event);
        } else {
            bd_put_number_after(text, "at ", event->time);
            bd_put(text, ": ");
            describe_event(text, list->document, event);
            bd_put_char(text, '\n');
        }
        list->count++;
    }
    if (text->size > EVENTS_IN_MEMORY) {
        spill(list);
    }
}

void put_events(bd_output *output, event_list *list) {
    if (list->spilled) {
        rewind(list->spilled);
        char piece[65536];
        for (size_t size = 1; size > 0 && !output->failure;) {
            size = fread(piece, 1, sizeof piece, list->spilled);
            bd_put_bytes(output, piece, size);
        }
        list->failure = ferror(list->spilled) ? errno : 0;
    }
    bd_put_bytes(output, list->text.text, list->text.size);
}

bd_status check_events(const event_list *list, bd_error *error) {
    if (list->failure) {
        return FAIL(error, BD_IO, "cannot keep the events in a temporary file: %s",
                    strerror(list->failure));
    }
    return list->text.failure ? FAIL_NO_MEMORY(error) : BD_OK;
}

void free_events(event_list *list) {
    bd_output_discard(&list->text);
    if (list->spilled) {
        (void)fclose(list->spilled);
    }
}
