/* Cutting an item into colliders, and telling the balls that it concerns. */
#include "world/state/items.h"

#include "world/broadphase/nearby.h"
#include "world/state/events.h"
#include "world/state/holding.h"
#include "world/state/trajectory.h"

#include <float.h>
#include <string.h>

/* After so many changes between two advances, it is quicker to predict for every ball. */
#define MOST_ITEM_EDITS 8

item_def bd_item_at(const bd_world *world, bd_item_kind kind, size_t index, double time) {
    const item_record *record = record_of(&world->items, kind, index);
    const collider_traits *traits =
        traits_of(&world->walls, collider_of(world, record->first_collider));
    item_def def = {.kind = kind,
                    .index = index,
                    .wall = {.point_count = record->point_count,
                             .closed = record->closed,
                             .center = record->center,
                             .radius = record->radius,
                             .restitution = record->restitution,
                             .friction = record->friction,
                             .extras = record->has_extras ? &traits->extras : NULL},
                    .extras = traits->extras,
                    .has_extras = record->has_extras,
                    .max_speed = traits->max_speed,
                    .offset = travel_at(traits, time)};
    def.wall.points =
        record->point_count > 0 ? world->items.points.items + record->first_point : NULL;
    return def;
}

static size_t segment_count(const item_def *def) {
    return def->wall.point_count > 0 ? def->wall.point_count - !def->wall.closed : 0;
}

size_t bd_collider_count(const item_def *def) {
    return def->wall.point_count > 0 ? segment_count(def) : is_arc(def) ? 3 : 1;
}

static bool is_all_one_point(const item_def *def) {
    for (size_t i = 1; i < def->wall.point_count; i++) {
        if (!vec2_is_zero(vec2_sub(item_point(def, i), item_point(def, 0)))) {
            return false;
        }
    }
    return true;
}

/* False if there is none at that place. */
static bool make_shape(const item_def *def, size_t place, shape *made) {
    bd_vec2 start = item_point(def, place);
    if (is_arc(def)) {
        shape face =
            bd_arc_shape(start, def->wall.radius, def->extras.arc_from, def->extras.arc_to);
        *made = place == 0 ? face : bd_circle_shape(place == 1 ? face.start : face.end, 0);
        return place == 0 || face.span < 360;
    }
    bd_vec2 end = item_point(def, place + 1 < def->wall.point_count ? place + 1 : 0);
    if (start.x != end.x || start.y != end.y) {
        *made = bd_segment_shape(start, end);
        return true;
    }
    /* A polyline that is all one point is a post of radius 0. */
    *made = bd_circle_shape(start, def->wall.radius);
    return place == 0 && is_all_one_point(def);
}

collider bd_make_collider(const bd_world *world, const item_def *def, size_t place) {
    const bd_physics *physics = &world->physics;
    const bd_wall *wall = &def->wall;
    collider made = {
        .owner = (uint32_t)def->index,
        .part = wall->point_count > 0 ? (uint32_t)place : 0,
        .traits = NOTHING,
        .restitution = wall->restitution == BD_AUTO ? physics->wall_restitution : wall->restitution,
        .friction = wall->friction == BD_AUTO ? physics->wall_friction : wall->friction};
    if (place < bd_collider_count(def) && make_shape(def, place, &made.shape)) {
        made.kind = (uint8_t)def->kind;
        made.moves = !vec2_is_zero(def->extras.velocity);
    }
    return made;
}

static item_record old_record(const bd_world *world, const item_def *def) {
    return def->index < item_count(&world->items, def->kind)
               ? *record_of(&world->items, def->kind, def->index)
               : (item_record){.traits = NOTHING, .removed = true};
}

static size_t points_needed(const item_def *def) {
    return def->wall.point_count * (vec2_is_zero(def->extras.velocity) ? 1 : 2);
}

/* How long a new range has to be, or 0 if the old one will do. Doubling bounds what is wasted. */
static size_t new_room(size_t needed, size_t room) {
    return needed <= room ? 0 : needed > 2 * room ? needed : 2 * room;
}

static bool needs_new_traits(const item_def *def, const item_record *old, double time) {
    return old->traits == NOTHING && (def->has_extras || def->max_speed != 0 || time != 0);
}

bool bd_reserve_item(bd_world *world, item_def *def, double time) {
    item_set *items = &world->items;
    const bd_allocator *allocator = &world->allocator;
    item_record old = old_record(world, def);
    size_t count = bd_collider_count(def);
    double friction =
        def->wall.friction == BD_AUTO ? world->physics.wall_friction : def->wall.friction;
    uintptr_t own_offset = (uintptr_t)def->wall.points - (uintptr_t)items->points.items;
    bool is_own = own_offset < items->points.count * sizeof(bd_vec2);
    bool reserved =
        ARRAY_RESERVE(items->records[def->kind - BD_ITEM_WALL], def->index + 1, allocator) &&
        ARRAY_RESERVE_MORE(items->points, new_room(points_needed(def), old.point_room),
                           allocator) &&
        ARRAY_RESERVE_MORE(world->walls.traits, needs_new_traits(def, &old, time), allocator) &&
        bd_wall_index_reserve(&world->walls, new_room(count, old.collider_room),
                              vec2_is_zero(def->extras.velocity) ? 0 : count, allocator) &&
        (friction == 0 || bd_enable_phases(&world->balls, allocator)) &&
        (def->kind != BD_ITEM_SENSOR ||
         bd_enable_column(&world->balls, COLUMN_CROSSINGS, allocator));
    if (is_own) {
        def->wall.points = items->points.items + own_offset / sizeof(bd_vec2);
    }
    return reserved;
}

/* Of all its colliders, from now on. */
static moving_box bounds_of(const bd_world *world, const item_record *record) {
    const collider *first = collider_of(world, record->first_collider);
    const collider_traits *traits = traits_of(&world->walls, first);
    box all = {first->shape.start, first->shape.start};
    for (const collider *fixed = first; fixed < first + record->collider_room; fixed++) {
        all = fixed->kind != BD_ITEM_NONE ? box_union(all, shape_bounds(&fixed->shape)) : all;
    }
    box velocity = {traits->extras.velocity, traits->extras.velocity};
    return (moving_box){.at = box_moved(all, velocity, world->clock.now - traits->since),
                        .velocity = velocity};
}

typedef struct waker {
    bd_world *world;
    const item_record *wall;
} waker;

static void wake_if_leaning(void *context, uint32_t ball, bd_vec2 shift) {
    (void)shift;
    const waker *search = context;
    const support *own = support_of(search->world, ball);
    for (size_t i = 0; i < own->hold_count; i++) {
        if (own->keys[i] - wall_key(search->wall->first_collider) < search->wall->collider_room) {
            bd_dissolve_island(search->world, ball);
        }
    }
}

/* Before a wall changes: the islands that lean on it have to be solved again. */
static void wake_islands(bd_world *world, const item_record *wall) {
    bd_unperch(world, NOTHING);
    if (!world->balls.has_supports || wall->removed) {
        return;
    }
    box all = bounds_of(world, wall).at;
    disc area = {box_center(all), box_extent(all) * (1 + THICKEST_SKIN), false};
    if (is_periodic(world->period)) {
        area.radius = min_of(area.radius, vec2_l1_norm(world->period));
    }
    bd_visit_balls_near(&world->broadphase, &world->balls, area, world->clock.now, wake_if_leaning,
                        &(waker){world, wall});
}

/* Has the balls that may meet a new item predicted for again. An entry for the old one is found to
 * be outdated when it comes due. */
static void tell_balls(bd_world *world, const item_record *record) {
    event_schedule *schedule = &world->schedule;
    if (is_periodic(world->period) || ++schedule->item_edits > MOST_ITEM_EDITS) {
        schedule->is_valid = false;
    }
    if (!schedule->is_valid) {
        return;
    }
    moving_box item = bounds_of(world, record);
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        moving_box own = ball_moving_box(&world->balls, ball, world->clock.now);
        if (body_of(world, ball)->place != OUT_OF_PLAY && time_to_meet(&own, &item) < INFINITY) {
            outdate_predictions(world, ball);
            bd_note_edit(world, ball);
        }
    }
}

void bd_find_next_stop(bd_world *world) {
    world->items.next_stop = INFINITY;
    for (size_t i = 0; i < world->walls.moving.count; i++) {
        const collider *mover = collider_of(world, world->walls.moving.items[i].collider);
        world->items.next_stop =
            min_of(world->items.next_stop, traits_of(&world->walls, mover)->until);
    }
}

static void clear_colliders(bd_world *world, const item_record *record) {
    for (uint32_t i = 0; i < record->collider_room; i++) {
        const collider none = {.traits = record->traits};
        bd_wall_index_put(&world->walls, record->first_collider + i, &none, &world->allocator);
    }
}

static void show_wall(bd_world *world, const item_record *wall) {
    collider_traits *traits = &world->walls.traits.items[wall->traits];
    bd_vec2 *points = world->items.points.items;
    for (size_t i = wall->first_point; i < wall->first_point + wall->point_count; i++) {
        points[i + wall->point_count] = vec2_add(points[i], travel_at(traits, world->clock.shown));
    }
    if (traits->extras.duration > 0) {
        traits->extras.duration = max_of(traits->until - world->clock.shown, DBL_MIN);
    }
}

/* Returns the item as it stands there, with no offset. */
static item_def store_points(item_set *items, item_record *record, const item_def *def) {
    size_t room = new_room(points_needed(def), record->point_room);
    if (room > 0) {
        record->first_point = items->points.count;
        record->point_room = (uint32_t)room;
        memset(items->points.items + items->points.count, 0, room * sizeof(bd_vec2));
        items->points.count += room;
    }
    item_def stored = *def;
    stored.offset = vec2(0, 0);
    if (def->wall.point_count == 0) {
        stored.wall.center = item_point(def, 0);
        return stored;
    }
    /* Points that are its own lie no earlier than where they go. */
    bd_vec2 *points = items->points.items + record->first_point;
    for (size_t i = 0; i < def->wall.point_count; i++) {
        points[i] = item_point(def, i);
    }
    stored.wall.points = points;
    return stored;
}

static void store_traits(bd_world *world, item_record *record, const item_def *def) {
    double now = world->clock.now;
    if (needs_new_traits(def, record, now)) {
        record->traits = (uint32_t)world->walls.traits.count++;
    }
    if (record->traits != NOTHING) {
        double until = def->extras.duration > 0 ? now + def->extras.duration : INFINITY;
        world->walls.traits.items[record->traits] =
            (collider_traits){def->extras, def->max_speed, now, until};
    }
}

static void store_colliders(bd_world *world, item_record *record, const item_def *def) {
    size_t room = new_room(bd_collider_count(def), record->collider_room);
    if (room > 0) {
        clear_colliders(world, record);
        record->first_collider = (uint32_t)world->walls.colliders.count;
        record->collider_room = (uint32_t)room;
    }
    for (uint32_t place = 0; place < record->collider_room; place++) {
        collider made = bd_make_collider(world, def, place);
        made.traits = record->traits;
        bd_wall_index_put(&world->walls, record->first_collider + place, &made, &world->allocator);
    }
    /* If this fails, the next advance tries again. */
    (void)bd_wall_index_file(&world->walls, &world->allocator);
}

void bd_place_item(bd_world *world, const item_def *def) {
    item_record record = old_record(world, def);
    bool had_movers = world->walls.moving.count > 0;
    world->origin.unchanged_kinds &= ~(1U << def->kind);
    wake_islands(world, &record);
    item_def stored = store_points(&world->items, &record, def);
    store_traits(world, &record, &stored);
    store_colliders(world, &record, &stored);
    record.center = stored.wall.center;
    record.radius = stored.wall.radius;
    record.restitution = stored.wall.restitution;
    record.friction = stored.wall.friction;
    record.point_count = (uint32_t)stored.wall.point_count;
    record.closed = stored.wall.closed;
    record.has_extras = stored.has_extras;
    record.removed = false;

    record_array *all = &world->items.records[def->kind - BD_ITEM_WALL];
    all->count += def->index == all->count;
    all->items[def->index] = record;
    bool moves = !vec2_is_zero(def->extras.velocity);
    if (moves) {
        show_wall(world, &record);
    }
    if (had_movers || moves) {
        bd_find_next_stop(world);
    }
    tell_balls(world, &record);
}

void bd_remove_item(bd_world *world, bd_item_kind kind, size_t index) {
    item_record *record = record_of(&world->items, kind, index);
    world->origin.unchanged_kinds &= ~(1U << kind);
    wake_islands(world, record);
    clear_colliders(world, record);
    record->removed = true;
    bd_find_next_stop(world);
}

bool bd_stop_walls(bd_world *world) {
    world->clock.now = world->clock.last_change = max_of(world->items.next_stop, world->clock.now);
    for (size_t i = 0; i < world->walls.moving.count;) {
        const collider *mover = collider_of(world, world->walls.moving.items[i].collider);
        if (traits_of(&world->walls, mover)->until > world->clock.now) {
            i++;
            continue;
        }
        item_def def = bd_item_at(world, BD_ITEM_WALL, mover->owner, world->clock.now);
        def.extras.velocity = vec2(0, 0);
        def.extras.duration = 0;
        if (!bd_reserve_item(world, &def, world->clock.now)) {
            return false;
        }
        bd_place_item(world, &def);
        world->work++;
    }
    return true;
}

void bd_crush(bd_world *world, uint32_t ball, uint32_t wall_collider, bd_vec2 normal) {
    collider_traits *traits = &world->walls.traits.items[collider_of(world, wall_collider)->traits];
    traits->extras.duration = 0;
    world->items.next_stop = traits->until = world->clock.now;
    bd_record_crush(world, ball, wall_collider, normal);
}

void bd_show_moving_walls(bd_world *world) {
    uint32_t last = NOTHING;
    for (size_t i = 0; i < world->walls.moving.count; i++) {
        uint32_t wall = collider_of(world, world->walls.moving.items[i].collider)->owner;
        if (wall != last) {
            show_wall(world, record_of(&world->items, BD_ITEM_WALL, wall));
        }
        last = wall;
    }
}
