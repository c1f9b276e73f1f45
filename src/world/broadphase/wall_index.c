/* Filing colliders in the quadtree, and searching it along a path. */
#include "world/broadphase/wall_index.h"

#include "world/bodies/periodic.h"
#include "world/broadphase/moving_box.h"

enum {
    FEW_COLLIDERS = 64, /* are quicker to try one by one */
    CROWDED_SQUARE = 8,
    /* A collider goes into no square smaller than this part of it, which bounds its listings. */
    FINEST_CUT = 16,
    DEEPEST_SQUARE = 300
};

void bd_wall_index_append(wall_index *set, const collider *added) {
    set->colliders.items[set->colliders.count++] = *added;
    set->bounds.items[set->bounds.count++] = shape_bounds(&added->shape);
}

static box quarter_of(box whole, uint32_t quarter) {
    bd_vec2 middle = box_center(whole);
    const double xs[3] = {whole.low.x, middle.x, whole.high.x};
    const double ys[3] = {whole.low.y, middle.y, whole.high.y};
    return (box){{xs[quarter % 2], ys[quarter / 2]}, {xs[quarter % 2 + 1], ys[quarter / 2 + 1]}};
}

static bool reaches(const wall_index *set, uint32_t index, box area) {
    const shape *form = &set->colliders.items[index].shape;
    return boxes_meet(set->bounds.items[index], area) && form->type->may_meet(form, area);
}

typedef struct site {
    uint32_t square;
    int depth;
    box area;
} site;

static bool file_at(wall_index *set, site at, uint32_t index, const bd_allocator *allocator);

static bool divide(wall_index *set, site at, const bd_allocator *allocator) {
    if (!ARRAY_RESERVE_MORE(set->squares, 4, allocator)) {
        return false;
    }
    uint32_t next = set->squares.items[at.square].first;
    set->squares.items[at.square] = (square){(uint32_t)set->squares.count, NOTHING, 0};
    for (int i = 0; i < 4; i++) {
        set->squares.items[set->squares.count++] = (square){0, NOTHING, 0};
    }
    while (next != NOTHING) {
        listing old = set->listings.items[next];
        if (!file_at(set, at, old.collider, allocator)) {
            return false;
        }
        next = old.next;
    }
    return true;
}

static bool file_at(wall_index *set, site at, uint32_t index, const bd_allocator *allocator) {
    double size = box_extent(at.area);
    bool fits_quarters = size * FINEST_CUT > 2 * box_extent(set->bounds.items[index]) &&
                         size > 0x1p-44 * vec2_l1_norm(at.area.low) && at.depth < DEEPEST_SQUARE;
    uint32_t quarters = set->squares.items[at.square].quarters;
    if (quarters != 0 && fits_quarters) {
        for (uint32_t i = 0; i < 4; i++) {
            site inner = {quarters + i, at.depth + 1, quarter_of(at.area, i)};
            if (reaches(set, index, inner.area) && !file_at(set, inner, index, allocator)) {
                return false;
            }
        }
        return true;
    }
    if (set->listings.count >= NOTHING || !ARRAY_RESERVE_MORE(set->listings, 1, allocator)) {
        return false;
    }
    square *home = &set->squares.items[at.square];
    set->listings.items[set->listings.count] = (listing){index, home->first};
    home->first = (uint32_t)set->listings.count++;
    home->short_count += fits_quarters;
    return home->short_count <= CROWDED_SQUARE || divide(set, at, allocator);
}

static bool contains(box outer, box inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y;
}

/* One empty square, with room around everything so that it seldom has to be made again. */
static bool start_over(wall_index *set, const bd_allocator *allocator) {
    box all = set->bounds.items[0];
    for (size_t i = 1; i < set->bounds.count; i++) {
        all = box_union(all, set->bounds.items[i]);
    }
    bd_vec2 center = box_center(all);
    set->root = box_grown((box){center, center}, padded_radius(1.5 * box_extent(all), center));
    set->filed = set->squares.count = set->listings.count = 0;
    if (!ARRAY_RESERVE(set->squares, 1, allocator)) {
        return false;
    }
    set->squares.items[set->squares.count++] = (square){0, NOTHING, 0};
    return true;
}

bool bd_wall_index_file(wall_index *set, const bd_allocator *allocator) {
    if (set->colliders.count <= FEW_COLLIDERS) {
        return true;
    }
    bool fits = set->filed > 0;
    for (size_t i = set->filed; fits && i < set->colliders.count; i++) {
        fits = contains(set->root, set->bounds.items[i]);
    }
    bool done = fits || start_over(set, allocator);
    for (; done && set->filed < set->colliders.count; set->filed++) {
        done = file_at(set, (site){0, 0, set->root}, (uint32_t)set->filed, allocator);
    }
    set->filed = done ? set->filed : 0;
    return done;
}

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

void bd_wall_index_search(const wall_index *set, bd_vec2 period, const wall_search *search) {
    for (int image = 0; set->colliders.count > 0 && image < image_count(period); image++) {
        search_image(set, search, image_shift(period, image));
    }
}

void bd_wall_index_visit_near(const wall_index *set, bd_vec2 period, bd_vec2 center, double radius,
                              visitor *visit, void *context) {
    double limit = 0;
    wall_search search = {{.position = center}, radius, 0, &limit, visit, context};
    bd_wall_index_search(set, period, &search);
}

bool bd_wall_index_may_meet(const wall_index *set, bd_vec2 center, double reach) {
    return set->colliders.count > FEW_COLLIDERS ||
           mark_met(box_grown((box){center, center}, reach), set->bounds.items,
                    set->colliders.count) != 0;
}
