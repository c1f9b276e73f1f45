/* Filing colliders in the quadtree, and taking them out again. */
#include "world/broadphase/wall_index.h"

#include "world/broadphase/moving_box.h"

#include <string.h>

enum {
    CROWDED_SQUARE = 8,
    /* A collider goes into no square smaller than this part of it, unless that is refined. */
    FINEST_CUT = 16,
    DEEPEST_SQUARE = 300,
    /* Refining stops at the first figure, plus the second for each collider. */
    MOST_LISTINGS = 1 << 23,
    MOST_LISTINGS_EACH = 16
};

static bool has_bounds(const wall_index *set, size_t index) {
    return !isnan(set->bounds.items[index].low.x);
}

static bool contains(box outer, box inner) {
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y &&
           inner.high.x <= outer.high.x && inner.high.y <= outer.high.y;
}

/* A bit for each quarter of a square that a collider in it may reach. */
static inline uint32_t quarters_reached(const wall_index *set, box area, uint32_t index) {
    box bounds = set->bounds.items[index];
    uint32_t met = quarters_met(bounds, box_center(area));
    if ((met & (met - 1)) == 0 && contains(area, bounds)) {
        return met;
    }
    const shape *form = &set->colliders.items[index].shape;
    for (uint32_t i = 0; i < 4; i++) {
        if (met >> i & 1 && !form->type->may_meet(form, quarter_of(area, i))) {
            met &= ~(1U << i);
        }
    }
    return met;
}

static inline site first_inner_site(const wall_index *set, site at, uint32_t quarters) {
    return inner_site(set, at, (uint32_t)__builtin_ctz(quarters));
}

static bool can_divide(site at) {
    return box_extent(at.area) > 0x1p-44 * vec2_l1_norm(at.area.low) && at.depth < DEEPEST_SQUARE;
}

static bool fits_quarters(const wall_index *set, site at, uint32_t index) {
    double size = box_extent(at.area);
    return set->squares.items[at.square].is_refined ||
           (size * FINEST_CUT > 2 * box_extent(set->bounds.items[index]) && can_divide(at));
}

static void free_listing(wall_index *set, uint32_t place) {
    set->listings.items[place].next = set->free_listing;
    set->free_listing = place;
}

/* NOTHING if memory runs out. */
static uint32_t take_listing(wall_index *set, const bd_allocator *allocator) {
    uint32_t place = set->free_listing;
    if (place != NOTHING) {
        set->free_listing = set->listings.items[place].next;
        return place;
    }
    bool has_room =
        set->listings.count < NOTHING && ARRAY_RESERVE_MORE(set->listings, 1, allocator);
    return has_room ? (uint32_t)set->listings.count++ : NOTHING;
}

static bool file_at(wall_index *set, site at, uint32_t index, const bd_allocator *allocator);

/* Gives a square quarters if it has none, and files its colliders again. */
static bool divide(wall_index *set, site at, const bd_allocator *allocator) {
    if (!ARRAY_RESERVE_MORE(set->squares, 4, allocator)) {
        return false;
    }
    square *whole = &set->squares.items[at.square];
    uint32_t next = whole->first;
    whole->first = NOTHING;
    whole->short_count = 0;
    if (whole->quarters == 0) {
        whole->quarters = (uint32_t)set->squares.count;
        for (int i = 0; i < 4; i++) {
            set->squares.items[set->squares.count++] = (square){.first = NOTHING};
        }
    }
    while (next != NOTHING) {
        listing old = set->listings.items[next];
        free_listing(set, next);
        if (!file_at(set, at, old.collider, allocator)) {
            return false;
        }
        next = old.next;
    }
    return true;
}

static bool file_at(wall_index *set, site at, uint32_t index, const bd_allocator *allocator) {
    while (set->squares.items[at.square].quarters != 0 && fits_quarters(set, at, index)) {
        uint32_t left = quarters_reached(set, at.area, index);
        for (; left & (left - 1); left &= left - 1) {
            if (!file_at(set, first_inner_site(set, at, left), index, allocator)) {
                return false;
            }
        }
        if (left == 0) {
            return true;
        }
        at = first_inner_site(set, at, left);
    }
    uint32_t place = take_listing(set, allocator);
    if (place == NOTHING) {
        return false;
    }
    square *home = &set->squares.items[at.square];
    set->listings.items[place] = (listing){index, home->first};
    home->first = place;
    home->short_count += fits_quarters(set, at, index);
    return home->short_count <= CROWDED_SQUARE || divide(set, at, allocator);
}

void bd_wall_index_refine(wall_index *set, site at, const bd_allocator *allocator) {
    if (can_divide(at) && set->listings.count < MOST_LISTINGS + MOST_LISTINGS_EACH * set->filed) {
        set->squares.items[at.square].is_refined = true;
        set->filed = divide(set, at, allocator) ? set->filed : 0;
    }
}

/* Goes down the way that file_at does. */
static void unfile_at(wall_index *set, site at, uint32_t index) {
    bool is_short = fits_quarters(set, at, index);
    square *home = &set->squares.items[at.square];
    if (is_short && home->quarters != 0) {
        for (uint32_t left = quarters_reached(set, at.area, index); left; left &= left - 1) {
            unfile_at(set, first_inner_site(set, at, left), index);
        }
        return;
    }
    uint32_t *link = &home->first;
    while (set->listings.items[*link].collider != index) {
        link = &set->listings.items[*link].next;
    }
    uint32_t place = *link;
    *link = set->listings.items[place].next;
    home->short_count -= is_short;
    free_listing(set, place);
}

static box bounds_of_all(const wall_index *set) {
    box all = NO_BOX;
    for (size_t i = 0; i < set->bounds.count; i++) {
        all = has_bounds(set, i) ? box_union(all, set->bounds.items[i]) : all;
    }
    return all;
}

static void make_masks(wall_index *set) {
    box all = bounds_of_all(set);
    slab_masks *x = &set->axes[0];
    slab_masks *y = &set->axes[1];
    *x = (slab_masks){.start = all.low.x, .per_length = SLABS / (all.high.x - all.low.x)};
    *y = (slab_masks){.start = all.low.y, .per_length = SLABS / (all.high.y - all.low.y)};
    for (size_t i = 0; i < set->bounds.count; i++) {
        box own = set->bounds.items[i];
        uint64_t bit = (uint64_t)has_bounds(set, i) << i;
        x->started[slab_of(x, own.low.x)] |= bit;
        y->started[slab_of(y, own.low.y)] |= bit;
        x->unfinished[slab_of(x, own.high.x)] |= bit;
        y->unfinished[slab_of(y, own.high.y)] |= bit;
    }
    for (slab_masks *axis = x; axis <= y; axis++) {
        for (int i = 1; i < SLABS; i++) {
            axis->started[i] |= axis->started[i - 1];
            axis->unfinished[SLABS - 1 - i] |= axis->unfinished[SLABS - i];
        }
    }
    set->masked_edition = set->edition;
}

/* One empty square, with room around everything so that it seldom has to be made again. */
static bool start_over(wall_index *set, const bd_allocator *allocator) {
    box all = bounds_of_all(set);
    bd_vec2 center = box_center(all);
    set->root = box_grown((box){center, center}, padded_radius(1.5 * box_extent(all), center));
    set->filed = set->squares.count = set->listings.count = 0;
    set->free_listing = NOTHING;
    if (!ARRAY_RESERVE(set->squares, 1, allocator)) {
        return false;
    }
    set->squares.items[set->squares.count++] = (square){.first = NOTHING};
    return true;
}

bool bd_wall_index_file(wall_index *set, const bd_allocator *allocator) {
    if (set->colliders.count <= FEW_COLLIDERS) {
        if (set->masked_edition != set->edition) {
            make_masks(set);
        }
        return true;
    }
    bool fits = set->filed > 0;
    for (size_t i = set->filed; fits && i < set->colliders.count; i++) {
        fits = !has_bounds(set, i) || contains(set->root, set->bounds.items[i]);
    }
    bool done = fits || start_over(set, allocator);
    for (; done && set->filed < set->colliders.count; set->filed++) {
        done = !has_bounds(set, set->filed) ||
               file_at(set, (site){0, 0, set->root}, (uint32_t)set->filed, allocator);
    }
    set->filed = done ? set->filed : 0;
    return done;
}

bool bd_wall_index_reserve(wall_index *set, size_t more, size_t moving,
                           const bd_allocator *allocator) {
    return ARRAY_RESERVE_MORE(set->colliders, more, allocator) &&
           ARRAY_RESERVE_MORE(set->bounds, more, allocator) &&
           ARRAY_RESERVE_MORE(set->moving, moving, allocator);
}

/* Where a collider is, or belongs, among those that move. */
static size_t moving_place(const wall_index *set, uint32_t index) {
    size_t low = 0;
    for (size_t high = set->moving.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (set->moving.items[middle].collider < index) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void update_moving(wall_index *set, uint32_t index, bool moved) {
    const collider *added = &set->colliders.items[index];
    size_t place = moving_place(set, index);
    if (moved != added->moves) {
        moving_collider *here = set->moving.items + place;
        size_t later = set->moving.count - place - moved;
        memmove(here + added->moves, here + moved, later * sizeof *here);
        set->moving.count = place + added->moves + later;
    }
    if (added->moves) {
        set->moving.items[place] = (moving_collider){shape_bounds(&added->shape), index};
    }
}

void bd_wall_index_put(wall_index *set, uint32_t index, const collider *added,
                       const bd_allocator *allocator) {
    const site root = {0, 0, set->root};
    collider old = {0};
    if (index == set->colliders.count) {
        set->bounds.count = ++set->colliders.count;
    } else {
        old = set->colliders.items[index];
    }
    if (index < set->filed && has_bounds(set, index)) {
        unfile_at(set, root, index);
    }
    set->colliders.items[index] = *added;
    set->colliders.items[index].version = old.version + 1;
    update_moving(set, index, old.moves);
    bool stands = added->kind != BD_ITEM_NONE && !added->moves;
    set->edition += stands || !old.moves ? 1 + (set->edition == UINT32_MAX) : 0U;
    set->bounds.items[index] = stands ? shape_bounds(&added->shape) : NO_BOX;
    if (index < set->filed && stands &&
        !(contains(set->root, set->bounds.items[index]) && file_at(set, root, index, allocator))) {
        set->filed = 0;
    }
}
