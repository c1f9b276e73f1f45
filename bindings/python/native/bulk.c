/* Loops over the public API, so that Python needs none for each ball or segment. */
#include "bulk.h"

size_t py_copy_states(const bd_world *world, bd_ball_state *states, size_t room) {
    bd_ball_id id = BD_NO_BALL;
    for (size_t i = 0; i < room && (id = bd_world_next_ball(world, id)) != BD_NO_BALL; i++) {
        bd_world_get_ball(world, id, &states[i], NULL);
    }
    return bd_world_ball_count(world);
}

size_t py_copy_events(const bd_world *world, bd_event *events, size_t room) {
    bd_events all = bd_world_events(world);
    for (size_t i = 0; i < room && i < all.count; i++) {
        events[i] = all.items[i];
    }
    return all.count;
}

bd_status py_copy_wall(const bd_world *world, size_t index, bd_scene *scene, bd_error *error) {
    bd_wall wall;
    bd_status status = bd_world_get_wall(world, index, &wall, error);
    return status ? status : bd_scene_add_wall(scene, &wall, error);
}

bd_status py_copy_sensor(const bd_world *world, size_t index, bd_scene *scene, bd_error *error) {
    bd_sensor sensor;
    bd_status status = bd_world_get_sensor(world, index, &sensor, error);
    return status ? status : bd_scene_add_sensor(scene, &sensor, error);
}

bd_status py_add_to_world(bd_world *world, bd_ball_state *states, size_t count, bd_error *error) {
    for (size_t i = 0; i < count; i++) {
        bd_ball_state *state = &states[i];
        bd_status status =
            bd_world_add_tagged_ball(world, &state->ball, state->tags, &state->id, error);
        if (status != BD_OK) {
            while (i-- > 0) {
                bd_world_remove_ball(world, states[i].id, NULL);
            }
            return status;
        }
    }
    return BD_OK;
}

bd_status py_add_to_scene(bd_scene *scene, const bd_ball_state *states, size_t count,
                          bd_error *error) {
    bd_status status = BD_OK;
    for (size_t i = 0; i < count && status == BD_OK; i++) {
        bd_tags tags = states[i].tags;
        status = bd_scene_add_ball(scene, &states[i].ball, error);
        if (status == BD_OK && (tags.user || tags.layer || tags.ignores)) {
            status = bd_scene_set_tags(scene, scene->ball_count - 1, tags, error);
        }
    }
    return status;
}

size_t py_next_label(const bd_document *document, size_t first) {
    for (; first < document->scene.ball_count; first++) {
        bd_label label = bd_document_label(document, first);
        if (label.name || label.color || label.has_number) {
            break;
        }
    }
    return first;
}

enum {
    BATCH_SIZE = 256
};

typedef struct batch {
    bd_text_sink *sink;
    void *context;
    size_t count;
    bd_crossing items[BATCH_SIZE];
} batch;

static bool flush(batch *found) {
    size_t size = found->count * sizeof *found->items;
    found->count = 0;
    return found->sink(found->context, (const char *)found->items, size);
}

static bool collect(void *context, const bd_crossing *crossing) {
    batch *found = context;
    found->items[found->count++] = *crossing;
    return found->count < BATCH_SIZE || flush(found);
}

bd_status py_find_crossings(const bd_crossing_query *query, bd_text_sink *sink, void *context,
                            bd_error *error) {
    batch found = {.sink = sink, .context = context};
    bd_status status = bd_find_crossings(query, collect, &found, error);
    flush(&found);
    return status;
}

bd_status py_intersect(const bd_segment *a, const bd_segment *b, size_t count, bool as_lines,
                       bd_meeting *meetings, bd_error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!as_lines) {
            meetings[i] = bd_segments_intersect(a[i], b[i]);
        } else if (bd_lines_intersect(a[i], b[i], &meetings[i], error) != BD_OK) {
            error->subject.id = i;
            return error->status;
        }
    }
    return BD_OK;
}

void py_orientations(const bd_vec2 *a, const bd_vec2 *b, const bd_vec2 *c, size_t count,
                     int8_t *signs) {
    for (size_t i = 0; i < count; i++) {
        signs[i] = (int8_t)bd_orientation(a[i], b[i], c[i]);
    }
}

void py_directions(const double *degrees, size_t count, bd_vec2 *vectors) {
    for (size_t i = 0; i < count; i++) {
        vectors[i] = bd_direction(degrees[i]);
    }
}
