/* Each set is halved again and again into bundles of segments that lie alike, each inside a box
 * that is turned their way. Two bundles whose boxes are apart need no further look, and a bundle is
 * halved only once that is needed. The boxes only prune, with room for their rounding: the exact
 * test decides. */
#include "geometry/all_pairs/bundles.h"

#include "base/memory.h"
#include "geometry/predicates/pair.h"

#include <string.h>

#define LEAF_SIZE 8
#define ROUNDING 0x1p-46 /* of a box, as a share of its coordinates */
#define LARGEST 1e150    /* a box past this is taken as endless, since products would overflow */

typedef struct turned_box {
    bd_vec2 center, axis; /* the axis is a unit vector */
    bd_vec2 half;         /* along the axis, and across it */
} turned_box;

typedef struct member {
    double key; /* by which its bundle is halved */
    uint32_t id;
} member;

/* The halves of node i are 2 i and 2 i + 1. A node that has no box yet has no axis. */
typedef struct bundle {
    member *members;
    uint32_t count;
    turned_box box;
    turned_box *nodes; /* of its set */
    size_t node;
} bundle;

typedef struct bundle_search {
    crossing_search *search;
    double bottom; /* of the strip */
    uint64_t seed;
} bundle_search;

static bd_vec2 along_and_across(bd_vec2 axis, bd_vec2 vector) {
    return vec2(vec2_dot(axis, vector), vec2_cross(axis, vector));
}

static turned_box box_around(const crossing_search *search, const member *members, uint32_t count) {
    bd_vec2 sum = {0, 0};
    double size = 0;
    for (uint32_t i = 0; i < count; i++) {
        const bd_segment *segment = search_segment(search, members[i].id);
        bd_vec2 way = vec2_sub(segment->to, segment->from);
        sum = vec2_add_scaled(sum, way, vec2_dot(sum, way) < 0 ? -1 : 1);
        size = max_of(size, max_of(vec2_l1_norm(segment->from), vec2_l1_norm(segment->to)));
    }
    if (size > LARGEST) {
        return (turned_box){{0, 0}, {1, 0}, {INFINITY, INFINITY}};
    }
    double length = vec2_length(sum);
    bd_vec2 axis = length > 1 / LARGEST && length < LARGEST ? vec2_divide(sum, length) : vec2(1, 0);
    bd_vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (uint32_t i = 0; i < 2 * count; i++) {
        const bd_segment *segment = search_segment(search, members[i / 2].id);
        bd_vec2 end = along_and_across(axis, i % 2 ? segment->to : segment->from);
        low = vec2(min_of(low.x, end.x), min_of(low.y, end.y));
        high = vec2(max_of(high.x, end.x), max_of(high.y, end.y));
    }
    bd_vec2 middle = vec2_midpoint(low, high);
    double slack = ROUNDING * size + DBL_MIN;
    return (turned_box){vec2_add_scaled(vec2_scale(axis, middle.x), vec2_left(axis), middle.y),
                        axis, vec2((high.x - low.x) / 2 + slack, (high.y - low.y) / 2 + slack)};
}

/* Whether a side of `a` has all of `b` beyond it. */
static bool shuts_out(const turned_box *a, const turned_box *b) {
    bd_vec2 offset = along_and_across(a->axis, vec2_sub(b->center, a->center));
    bd_vec2 turn = along_and_across(a->axis, b->axis);
    double cosine = fabs(turn.x), sine = fabs(turn.y);
    return fabs(offset.x) > a->half.x + cosine * b->half.x + sine * b->half.y ||
           fabs(offset.y) > a->half.y + sine * b->half.x + cosine * b->half.y;
}

/* ---- Halving ---- */

/* Where its first and its last end lie, along the axis and across it. */
static void measure(const bd_segment *segment, bd_vec2 axis, double keys[4]) {
    bd_vec2 from = along_and_across(axis, segment->from), to = along_and_across(axis, segment->to);
    bool is_forward = from.x <= to.x;
    keys[0] = is_forward ? from.x : to.x;
    keys[1] = is_forward ? to.x : from.x;
    keys[2] = is_forward ? from.y : to.y;
    keys[3] = is_forward ? to.y : from.y;
}

/* By the measure that varies most. Along the axis, only what exceeds a segment's length counts. */
static void choose_keys(const crossing_search *search, const bundle *whole) {
    double low[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    double high[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY}, keys[4], length = 0;
    for (uint32_t i = 0; i < whole->count; i++) {
        measure(search_segment(search, whole->members[i].id), whole->box.axis, keys);
        length += (keys[1] - keys[0]) / whole->count;
        for (size_t k = 0; k < 4; k++) {
            low[k] = min_of(low[k], keys[k]);
            high[k] = max_of(high[k], keys[k]);
        }
    }
    size_t best = 3;
    double most = -INFINITY;
    for (size_t k = 0; k < 4; k++) {
        double spread = high[k] - low[k] - (k < 2 ? length : 0);
        best = spread > most ? k : best;
        most = spread > most ? spread : most;
    }
    for (uint32_t i = 0; i < whole->count; i++) {
        measure(search_segment(search, whole->members[i].id), whole->box.axis, keys);
        whole->members[i].key = keys[best];
    }
}

/* Hoare's selection: the lower half of the keys goes to the front. */
static void find_median(member *members, int64_t count, uint64_t *seed) {
    for (int64_t first = 0, last = count - 1; first < last;) {
        double pivot = members[first + (int64_t)(bd_random(seed) * (double)(last - first))].key;
        int64_t low = first, high = last;
        while (low <= high) {
            while (members[low].key < pivot) {
                low++;
            }
            while (members[high].key > pivot) {
                high--;
            }
            if (low <= high) {
                member moved = members[low];
                members[low++] = members[high];
                members[high--] = moved;
            }
        }
        first = high < count / 2 ? low : first;
        last = count / 2 < low ? high : last;
    }
}

static bundle half_of(bundle_search *state, const bundle *whole, uint32_t side) {
    bundle half = {whole->members + side * (whole->count / 2), (whole->count + side) / 2,
                   .nodes = whole->nodes, .node = 2 * whole->node + side};
    turned_box *box = &whole->nodes[half.node];
    if (vec2_is_zero(box->axis)) {
        if (side == 0) {
            choose_keys(state->search, whole);
            find_median(whole->members, whole->count, &state->seed);
        }
        *box = box_around(state->search, half.members, half.count);
    }
    half.box = *box;
    return half;
}

/* ---- Searching ---- */

static void test_pairs(const bundle_search *state, const bundle *a, const bundle *b) {
    for (uint32_t i = 0; i < a->count; i++) {
        for (uint32_t k = 0; k < b->count; k++) {
            uint32_t first = a->members[i].id, second = b->members[k].id;
            const bd_segment *one = search_segment(state->search, first),
                             *other = search_segment(state->search, second);
            if (max_of(segment_bottom(one), segment_bottom(other)) >= state->bottom) {
                bd_search_report(state->search, first, second, pair_kind(one, other));
            }
        }
    }
}

/* The wider of the two is taken apart: into halves, or if it is a leaf into single segments. */
static void search_between(bundle_search *state, const bundle *a, const bundle *b) {
    if (state->search->stopped || shuts_out(&a->box, &b->box) || shuts_out(&b->box, &a->box)) {
        return;
    }
    if (a->count <= LEAF_SIZE && b->count <= LEAF_SIZE) {
        test_pairs(state, a, b);
        return;
    }
    bool takes_a = b->count == 1 || (a->count > 1 && a->box.half.y > b->box.half.y);
    const bundle *whole = takes_a ? a : b, *other = takes_a ? b : a;
    for (uint32_t i = 0; i < (whole->count > LEAF_SIZE ? 2 : whole->count); i++) {
        bundle part = whole->count > LEAF_SIZE
                          ? half_of(state, whole, i)
                          : (bundle){whole->members + i, 1,
                                     .box = box_around(state->search, whole->members + i, 1)};
        search_between(state, &part, other);
    }
}

static size_t node_count(uint32_t segments) {
    size_t leaves = 1;
    while (leaves * LEAF_SIZE < segments) {
        leaves *= 2;
    }
    return 2 * leaves;
}

bool bd_search_bundles(crossing_search *search, const strip *members) {
    const bd_allocator *allocator = &search->query.allocator;
    uint32_t first_count = 0;
    while (members->ids[first_count] < search->query.count) {
        first_count++;
    }
    uint32_t second_count = members->count - first_count;
    size_t first_nodes = node_count(first_count),
           all_nodes = first_nodes + node_count(second_count);
    member *all = bd_allocate(allocator, members->count, sizeof *all);
    turned_box *nodes = bd_allocate(allocator, all_nodes, sizeof *nodes);
    bool allocated = all && nodes;
    if (allocated) {
        memset(nodes, 0, all_nodes * sizeof *nodes);
        for (uint32_t i = 0; i < members->count; i++) {
            all[i].id = members->ids[i];
        }
        bundle first = {all, first_count, box_around(search, all, first_count), nodes, 1};
        bundle second = {all + first_count, second_count,
                         box_around(search, all + first_count, second_count), nodes + first_nodes,
                         1};
        search_between(&(bundle_search){search, members->bottom, 1}, &first, &second);
    }
    bd_release(allocator, all, members->count, sizeof *all);
    bd_release(allocator, nodes, all_nodes, sizeof *nodes);
    return allocated;
}
