/* Storing walls, pockets and sensors. Their colliders are made again, at the same indices. */
#include "world/api/validate.h"
#include "world/storage/sections.h"

typedef ARRAY_OF(bd_vec2) point_array;

/* In reading, the points go into `points`. */
static void pass_def(stream *s, item_def *def, point_array *points) {
    point_array own = {.items = (bd_vec2 *)def->wall.points, .count = def->wall.point_count};
    points = is_reading(s) ? points : &own;
    PASS_COUNT(s, *points, sizeof(bd_vec2));
    bd_pass_reals(s, points->items, points->count * sizeof(bd_vec2));
    def->wall.points = points->items;
    def->wall.point_count = points->count;
    PASS_WHOLE(s, def->wall.closed, 1);
    PASS_REALS(s, def->wall.center);
    PASS_REALS(s, def->wall.radius);
    PASS_REALS(s, def->wall.restitution);
    PASS_REALS(s, def->wall.friction);
    PASS_REALS(s, def->max_speed);
    PASS_WHOLE(s, def->has_extras, 1);
    if (def->has_extras) {
        bd_wall_extras *extras = &def->extras;
        PASS_REALS(s, extras->arc_from);
        PASS_REALS(s, extras->arc_to);
        PASS_REALS(s, extras->velocity);
        PASS_REALS(s, extras->duration);
        PASS_REALS(s, extras->kick);
        PASS_REALS(s, extras->height);
        pass_tags(s, &extras->tags);
    }
}

/* Gives the record its range of colliders, which no other may have had. */
static bool claim_colliders(stream *s, bd_world *world, const item_record *record) {
    bool is_free =
        record->collider_room > 0 &&
        (uint64_t)record->first_collider + record->collider_room <= world->walls.colliders.count;
    for (uint32_t i = 0; is_free && i < record->collider_room; i++) {
        is_free = world->walls.colliders.items[record->first_collider + i].version++ == 1;
    }
    return bd_stream_expect(s, is_free, "a wall's colliders are out of range");
}

static void restore(stream *s, bd_world *world, item_def *def, double since, double until) {
    const item_record *record = record_of(&world->items, def->kind, def->index);
    bool is_sound =
        bd_validate_item(world, def, NULL) == BD_OK &&
        bd_collider_count(def) <= record->collider_room &&
        (def->kind == BD_ITEM_WALL || (!is_arc(def) && vec2_is_zero(def->extras.velocity)));
    if (!bd_stream_expect(s, is_sound, "a wall, pocket or sensor is not valid") ||
        !bd_stream_expect_memory(s, bd_reserve_item(world, def, since))) {
        return;
    }
    double now = world->clock.now;
    world->clock.now = since;
    bd_place_item(world, def);
    world->clock.now = now;
    record = record_of(&world->items, def->kind, def->index);
    if (!vec2_is_zero(def->extras.velocity)) {
        world->walls.traits.items[record->traits].until = until;
    }
}

static void pass_item(stream *s, bd_world *world, item_def def, point_array *points) {
    item_record *record = record_of(&world->items, def.kind, def.index);
    PASS_WHOLE(s, record->first_collider, 4);
    PASS_WHOLE(s, record->collider_room, 4);
    bool removed = record->removed;
    PASS_WHOLE(s, removed, 1);
    collider_traits traits = {0};
    if (is_reading(s)) {
        record->traits = NOTHING;
        record->removed = true;
        removed = !claim_colliders(s, world, record) || removed;
    } else if (!removed) {
        traits = *traits_of(&world->walls, collider_of(world, record->first_collider));
        def = bd_item_at(world, def.kind, def.index, traits.since);
    }
    if (removed) {
        return;
    }
    pass_def(s, &def, points);
    PASS_REALS(s, traits.since);
    bd_pass_time(s, &traits.until);
    if (is_reading(s)) {
        restore(s, world, &def, traits.since, traits.until);
    }
}

static void make_unused_colliders(stream *s, bd_world *world, size_t count) {
    if (bd_stream_expect(s, count <= (s->size - s->offset) / 4, "a count is too large") &&
        bd_stream_expect_memory(s, bd_wall_index_reserve(&world->walls, count, 0, s->allocator))) {
        for (uint32_t i = 0; i < count; i++) {
            bd_wall_index_put(&world->walls, i, &(collider){.traits = NOTHING}, s->allocator);
        }
    }
}

void bd_pass_items(stream *s, bd_world *world) {
    size_t collider_count = (size_t)bd_pass_number(s, world->walls.colliders.count, 4);
    if (is_reading(s)) {
        make_unused_colliders(s, world, collider_count);
    }
    point_array points = {0};
    for (int kind = BD_ITEM_WALL; kind <= BD_ITEM_SENSOR; kind++) {
        record_array *records = &world->items.records[kind - BD_ITEM_WALL];
        PASS_COUNT(s, *records, 9);
        for (size_t index = 0; index < records->count && s->status == BD_OK; index++) {
            pass_item(s, world, (item_def){.kind = (bd_item_kind)kind, .index = index}, &points);
        }
    }
    bd_array_free(&points.raw, s->allocator);
    for (size_t i = 0; i < world->walls.colliders.count; i++) {
        PASS_WHOLE(s, world->walls.colliders.items[i].version, 4);
    }
    if (is_reading(s) && s->status == BD_OK) {
        bd_find_next_stop(world);
        bd_show_moving_walls(world);
    }
}
