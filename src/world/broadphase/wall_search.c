/* Searching the wall index along a path. */
#include "world/broadphase/wall_index.h"

#include "world/bodies/periodic.h"
#include "world/broadphase/moving_box.h"

/* A square is worth refining if it lists more colliders than the first, and is wider than the
 * second in radii of the ball. */
enum {
    LONG_LIST = 12,
    SMALLEST_REFINED = 8
};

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
    if (state->limit < search->now) {
        state->covered = NO_BOX;
        return;
    }
    double duration = min_of(state->limit - search->now, HORIZON);
    duration += 0x1p-50 * fabs(search->now + duration);
    const path *from = &state->path;
    bd_vec2 control = vec2_add_scaled(from->position, from->velocity, duration / 2);
    box hull = box_union(box_between(from->position, path_position(from, duration)),
                         (box){control, control});
    state->covered = box_grown(hull, padded_radius(search->radius, from->position));
}

static void offer(searcher *state, uint32_t index) {
    box bounds = state->set->bounds.items[index];
    const shape *form = &state->set->colliders.items[index].shape;
    /* The box of a long, slanted collider says little. */
    if (boxes_meet(state->covered, bounds) &&
        (state->set->filed == 0 || box_extent(bounds) < 4 * box_extent(state->covered) ||
         form->type->may_meet(form, state->covered))) {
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

static void search_list(searcher *state, site at) {
    const wall_index *set = state->set;
    size_t count = 0;
    for (uint32_t i = set->squares.items[at.square].first; i != NOTHING;
         i = set->listings.items[i].next, count++) {
        offer(state, set->listings.items[i].collider);
    }
    const wall_search *search = state->search;
    if (count > LONG_LIST && search->crowded && search->crowded->square == NOTHING &&
        box_extent(at.area) > SMALLEST_REFINED * search->radius) {
        *search->crowded = at;
    }
}

static void search_square(searcher *state, site at) {
    /* The quarter that the disc comes from goes first, since a hit there rules out the rest. */
    bd_vec2 heading = state->search->path.velocity;
    uint32_t nearest = (heading.x < 0 ? 1U : 0U) | (heading.y < 0 ? 2U : 0U);
    while (!passes_by(state, at.area)) {
        search_list(state, at);
        if (state->set->squares.items[at.square].quarters == 0) {
            return;
        }
        uint32_t met = quarters_met(state->covered, box_center(at.area));
        for (uint32_t i = 0; (met & (met - 1)) != 0; i++) {
            uint32_t quarter = i ^ nearest;
            if (met >> quarter & 1) {
                search_square(state, inner_site(state->set, at, quarter));
                met &= ~(1U << quarter) & quarters_met(state->covered, box_center(at.area));
            }
        }
        if (met == 0) {
            return;
        }
        at = inner_site(state->set, at, (uint32_t)__builtin_ctz(met));
    }
}

/* A bit for each of few colliders that may meet a box. */
static uint64_t mask_for(const wall_index *set, box area) {
    const slab_masks *x = &set->axes[0];
    const slab_masks *y = &set->axes[1];
    return x->started[slab_of(x, area.high.x)] & x->unfinished[slab_of(x, area.low.x)] &
           y->started[slab_of(y, area.high.y)] & y->unfinished[slab_of(y, area.low.y)];
}

static void search_image(const wall_index *set, const wall_search *search, bd_vec2 shift) {
    searcher state = {.set = set, .search = search, .shift = shift, .path = search->path};
    state.path.position = vec2_sub(search->path.position, shift);
    cover(&state);
    if (set->colliders.count <= FEW_COLLIDERS) {
        for (uint64_t met = mask_for(set, state.covered); met != 0; met &= met - 1) {
            offer(&state, (uint32_t)__builtin_ctzll(met));
        }
        return;
    }
    if (set->filed > 0 && boxes_meet(state.covered, set->root)) {
        search_square(&state, (site){0, 0, set->root});
    }
    for (size_t i = set->filed; i < set->colliders.count; i++) {
        offer(&state, (uint32_t)i);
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
    wall_search search = {{.position = center}, radius, 0, &limit, visit, context, &time, NULL};
    bd_wall_index_search(set, period, &search);
}
