/* Giving out and taking back the slots of balls. */
#include "world/bodies/body_set.h"

#include <string.h>

/* One of the arrays that are kept only on demand. */
typedef struct column {
    bd_array *array;
    size_t item_size;
    bool *is_kept;
    const void *blank; /* what a new ball has */
} column;

static column column_of(body_set *balls, body_column which) {
    static const phase at_rest = {.end = INFINITY, .motion = BD_MOTION_STILL};
    static const support unsupported = {.leader = NOTHING};
    static const flight on_the_cloth;
    static const bd_tags no_tags;
    static const last_crossing no_crossing = {-INFINITY, 0};
    static const bd_quat no_turn = {0, 0, 0, 1};
    static const bd_vec2 no_laps;
#define COLUMN(name, blank)                                                                        \
    { &balls->name.raw, sizeof(blank), &balls->has_##name, &(blank) }
    const column all[COLUMN_COUNT] = {
        [COLUMN_PHASES] = COLUMN(phases, at_rest),
        [COLUMN_SUPPORTS] = COLUMN(supports, unsupported),
        [COLUMN_FLIGHTS] = COLUMN(flights, on_the_cloth),
        [COLUMN_TAGS] = COLUMN(tags, no_tags),
        [COLUMN_CROSSINGS] = COLUMN(crossings, no_crossing),
        [COLUMN_ORIENTATIONS] = COLUMN(orientations, no_turn),
        [COLUMN_LAPS] = COLUMN(laps, no_laps),
    };
    return all[which];
}

static bool reserve(column own, size_t count, const bd_allocator *allocator) {
    return count <= own.array->capacity ||
           bd_array_grow(own.array, count, own.item_size, allocator);
}

static void clear(column own, size_t ball) {
    memcpy((char *)own.array->items + ball * own.item_size, own.blank, own.item_size);
}

bool bd_reserve_slot(body_set *balls, const bd_allocator *allocator) {
    size_t count = (size_t)next_slot(balls) + 1;
    bool reserved = ARRAY_RESERVE(balls->bodies, count, allocator) &&
                    ARRAY_RESERVE(balls->infos, count, allocator);
    for (int which = 0; reserved && which < COLUMN_COUNT; which++) {
        column own = column_of(balls, (body_column)which);
        reserved = !*own.is_kept || reserve(own, count, allocator);
    }
    return reserved;
}

void bd_take_slot(body_set *balls) {
    uint32_t ball = next_slot(balls);
    bool is_reused = ball < balls->bodies.count;
    if (is_reused) {
        balls->free_slot = balls->infos.items[ball].next;
    } else {
        balls->bodies.items[balls->bodies.count++] = (body){.radius = 1, .place = OUT_OF_PLAY};
        balls->infos.items[balls->infos.count++] = (body_info){0};
    }
    for (int which = 0; which < COLUMN_COUNT; which++) {
        column own = column_of(balls, (body_column)which);
        /* An old support may still be a link in the list of the balls that were due. */
        if (*own.is_kept && !(is_reused && which == COLUMN_SUPPORTS)) {
            own.array->count = balls->bodies.count;
            clear(own, ball);
        }
    }
    balls->count++;
}

void bd_free_slot(body_set *balls, uint32_t ball) {
    body_info *info = &balls->infos.items[ball];
    info->pocket = REMOVED;
    balls->count--;
    /* A slot that has used up its generations is retired, so that no id comes twice. */
    if (++info->generation < UINT32_MAX) {
        info->next = balls->free_slot;
        balls->free_slot = ball;
    }
}

bool bd_enable_column(body_set *balls, body_column which, const bd_allocator *allocator) {
    column own = column_of(balls, which);
    if (!reserve(own, balls->bodies.count, allocator)) {
        return false;
    }
    while (own.array->count < balls->bodies.count) {
        clear(own, own.array->count++);
    }
    *own.is_kept = true;
    return true;
}

void bd_disable_column(body_set *balls, body_column which) {
    column own = column_of(balls, which);
    *own.is_kept = false;
    own.array->count = 0;
}

bool bd_enable_phases(body_set *balls, const bd_allocator *allocator) {
    size_t first_new = balls->phases.count;
    if (!bd_enable_column(balls, COLUMN_PHASES, allocator)) {
        return false;
    }
    for (size_t ball = first_new; ball < balls->bodies.count; ball++) {
        bool moves = !vec2_is_zero(balls->bodies.items[ball].velocity);
        balls->phases.items[ball].motion = moves ? BD_MOTION_SLIDING : BD_MOTION_STILL;
    }
    return true;
}

bool bd_enable_supports(body_set *balls, const bd_allocator *allocator) {
    bool enabled = balls->has_supports || (bd_enable_phases(balls, allocator) &&
                                           bd_enable_column(balls, COLUMN_SUPPORTS, allocator));
    balls->accelerates |= enabled;
    return enabled;
}
