/* Searching the wall index along a path. */
#include "world/broadphase/wall_index.h"

#include "world/bodies/periodic.h"
#include "world/broadphase/moving_box.h"

typedef struct searcher {
    const wall_index *set;
    const wall_search *search;
    bd_vec2 shift; /* of the periodic image in hand */
    path path;     /* the disc's, as that image sees it */
    double limit;  /* the one that `covered` was worked out for */
    box covered;   /* all that the disc passes over until then */
} searcher;

static void cover(searcher *state) {
    const wall_search *search = state->search;
    state->limit = *search->limit;
    double duration = min_of(state->limit - search->now, HORIZON);
    duration += 0x1p-50 * fabs(search->now + duration);
    const path *from = &state->path;
    bd_vec2 control = vec2_add_scaled(from->position, from->velocity, duration / 2);
    box hull = box_union(box_between(from->position, path_position(from, duration)),
                         (box){control, control});
    state->covered = box_grown(hull, padded_radius(search->radius, from->position));
}

static void offer(searcher *state, uint32_t index) {
    if (boxes_meet(state->covered, state->set->bounds.items[index])) {
        state->search->visit(state->search->context, index, state->shift);
        if (*state->search->limit < state->limit) {
            cover(state);
        }
    }
}

/* A long diagonal path covers a box far larger than what it passes over. */
static bool passes_by(const searcher *state, box area) {
    if (4 * box_extent(area) > box_extent(state->covered)) {
        return false;
    }
    const wall_search *search = state->search;
    moving_box probe = moving_box_of(&state->path, search->radius, state->limit - search->now);
    moving_box target = still_box(area);
    double t = time_to_meet(&probe, &target);
    return t == INFINITY || search->now + t > state->limit;
}

/* A bit for each quarter that a box meets, given that it meets the whole. */
static uint32_t quarters_met(box covered, bd_vec2 middle) {
    uint32_t columns = (covered.low.x <= middle.x) * 5U | (covered.high.x >= middle.x) * 10U;
    uint32_t rows = (covered.low.y <= middle.y) * 3U | (covered.high.y >= middle.y) * 12U;
    return columns & rows;
}

static void search_square(searcher *state, uint32_t index, box area) {
    const wall_index *set = state->set;
    /* The quarter that the disc comes from goes first, since a hit there rules out the rest. */
    bd_vec2 heading = state->search->path.velocity;
    uint32_t nearest = (heading.x < 0 ? 1U : 0U) | (heading.y < 0 ? 2U : 0U);
    while (!passes_by(state, area)) {
        const square *here = &set->squares.items[index];
        for (uint32_t i = here->first; i != NOTHING; i = set->listings.items[i].next) {
            offer(state, set->listings.items[i].collider);
        }
        if (here->quarters == 0) {
            return;
        }
        uint32_t met = quarters_met(state->covered, box_center(area));
        for (uint32_t i = 0; (met & (met - 1)) != 0; i++) {
            uint32_t quarter = i ^ nearest;
            if (met >> quarter & 1) {
                search_square(state, here->quarters + quarter, quarter_of(area, quarter));
                met &= ~(1U << quarter) & quarters_met(state->covered, box_center(area));
            }
        }
        if (met == 0) {
            return;
        }
        uint32_t last = (uint32_t)__builtin_ctz(met);
        index = here->quarters + last;
        area = quarter_of(area, last);
    }
}

/* Bit i is for bounds[i]. Marking first costs no branch for the many that are out of the way. */
static uint64_t mark_met(box covered, const box *bounds, size_t count) {
    typedef double pair __attribute__((vector_size(sizeof(bd_vec2))));
    pair low = {covered.low.x, covered.low.y};
    pair high = {covered.high.x, covered.high.y};
    uint64_t met = 0;
    for (size_t i = count; i-- > 0;) {
        pair their_low = {bounds[i].low.x, bounds[i].low.y};
        pair their_high = {bounds[i].high.x, bounds[i].high.y};
        __typeof__(low <= high) axes = (low <= their_high) & (their_low <= high);
        met = 2 * met - (uint64_t)(axes[0] & axes[1]);
    }
    return met;
}

static void search_image(const wall_index *set, const wall_search *search, bd_vec2 shift) {
    searcher state = {.set = set, .search = search, .shift = shift, .path = search->path};
    state.path.position = vec2_sub(search->path.position, shift);
    cover(&state);
    if (set->filed > 0 && boxes_meet(state.covered, set->root)) {
        search_square(&state, 0, set->root);
    }
    for (size_t first = set->filed; first < set->colliders.count; first += 64) {
        size_t left = set->colliders.count - first;
        uint64_t met = mark_met(state.covered, set->bounds.items + first, left < 64 ? left : 64);
        for (; met != 0; met &= met - 1) {
            offer(&state, (uint32_t)first + (uint32_t)__builtin_ctzll(met));
        }
    }
}

/* Each is still in its own frame. */
void bd_wall_index_search_moving(const wall_index *set, const wall_search *search) {
    for (size_t i = 0; i < set->moving.count; i++) {
        const moving_collider *mover = &set->moving.items[i];
        const collider_traits *traits = traits_of(set, &set->colliders.items[mover->collider]);
        searcher state = {.search = search, .path = search->path};
        state.shift = travel_at(traits, search->frozen_at ? *search->frozen_at : search->now);
        state.path.position = vec2_sub(state.path.position, state.shift);
        if (!search->frozen_at) {
            state.path.velocity = vec2_sub(state.path.velocity, traits->extras.velocity);
        }
        cover(&state);
        if (boxes_meet(state.covered, mover->bounds)) {
            search->visit(search->context, mover->collider, state.shift);
        }
    }
}

void bd_wall_index_search(const wall_index *set, bd_vec2 period, const wall_search *search) {
    for (int image = 0; set->colliders.count > 0 && image < image_count(period); image++) {
        search_image(set, search, image_shift(period, image));
    }
    bd_wall_index_search_moving(set, search);
}

void bd_wall_index_visit_near(const wall_index *set, bd_vec2 period, bd_vec2 center, double radius,
                              double time, visitor *visit, void *context) {
    double limit = 0;
    wall_search search = {{.position = center}, radius, 0, &limit, visit, context, &time};
    bd_wall_index_search(set, period, &search);
}
