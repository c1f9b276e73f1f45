/* Joining the ends that stop just short of a line, or just past it. Rounding alone would miss those
 * that lie across the side of a pixel from it. Lengths are in steps of the grid. */
#include "geometry/split/steps.h"

#include "base/error.h"
#include "geometry/predicates/orientation.h"
#include "geometry/split/pixels.h"
#include "geometry/split/point_table.h"

#define REACH 0.5

static const pixel_grid whole_numbers = {1, 0x1p51};

/* End 2 i is where edge i starts, and end 2 i + 1 where it stops. */
typedef struct free_end {
    uint32_t end;
    uint32_t first_own, last_own; /* the edges by which its own line leaves the neighborhood */
    /* The best so far: an edge, and the point on it. A vertex has a lower rank than any other. */
    uint32_t edge;
    bd_vec2 target;
    double rank;
    bool is_fixed; /* another has been joined to it */
} free_end;

typedef struct joiner {
    edge_list *edges;
    point_table pixels; /* that hold the end of a line */
    ARRAY_OF(uint32_t)
    users; /* for each of them, its index in `ends`; NO_POINT if it has several */
    ARRAY_OF(free_end) ends;
    ARRAY_OF(bd_vec2) places; /* of the ends, before any is moved */
    cut_list cuts;
} joiner;

static bd_vec2 *point_of(const joiner *joiner, size_t end) {
    bd_segment *segment = &joiner->edges->segments.items[end / 2];
    return end % 2 ? &segment->to : &segment->from;
}

static bool ends_a_line(const edge_list *edges, size_t end) {
    size_t edge = end / 2, next = end % 2 ? edge + 1 : edge - 1;
    return next >= edges->origins.count ||
           edges->origins.items[next].line != edges->origins.items[edge].line;
}

static free_end make_free_end(const joiner *joiner, uint32_t end) {
    uint32_t far = end ^ 1;
    while (!ends_a_line(joiner->edges, far) &&
           vec2_distance(*point_of(joiner, far), *point_of(joiner, end)) <= 2 * REACH) {
        far = end % 2 ? far - 2 : far + 2;
    }
    return (free_end){end, (end % 2 ? far : end) / 2, (end % 2 ? end : far) / 2, .rank = INFINITY};
}

/* Ends that share a pixel are not free: rounding joins them. */
static bool find_free_ends(joiner *joiner) {
    const bd_allocator *allocator = joiner->edges->allocator;
    for (uint32_t end = 0; end < 2 * joiner->edges->segments.count; end++) {
        if (!ends_a_line(joiner->edges, end)) {
            continue;
        }
        if (!bd_point_table_reserve(&joiner->pixels, joiner->users.count + 1, allocator) ||
            !ARRAY_RESERVE_MORE(joiner->users, 1, allocator)) {
            return false;
        }
        bd_vec2 center = bd_pixel_of(whole_numbers, *point_of(joiner, end));
        uint32_t pixel = bd_point_table_add(&joiner->pixels, center);
        joiner->users.items[pixel] = pixel == joiner->users.count ? end : NO_POINT;
        joiner->users.count = joiner->pixels.points.count;
    }
    if (!ARRAY_RESERVE(joiner->ends, joiner->users.count, allocator) ||
        !ARRAY_RESERVE(joiner->places, joiner->users.count, allocator)) {
        return false;
    }
    for (size_t pixel = 0; pixel < joiner->users.count; pixel++) {
        uint32_t end = joiner->users.items[pixel];
        if (end != NO_POINT) {
            joiner->users.items[pixel] = (uint32_t)joiner->ends.count;
            joiner->ends.items[joiner->ends.count++] = make_free_end(joiner, end);
            joiner->places.items[joiner->places.count++] = *point_of(joiner, end);
        }
    }
    return true;
}

/* The index in `ends` of the one that was in a point's pixel, or NO_POINT. */
static uint32_t free_end_near(const joiner *joiner, bd_vec2 point) {
    uint32_t pixel = bd_point_table_find(&joiner->pixels, bd_pixel_of(whole_numbers, point));
    return pixel == NO_POINT ? NO_POINT : joiner->users.items[pixel];
}

static void consider(joiner *joiner, size_t index, size_t edge) {
    free_end *end = &joiner->ends.items[index];
    if (edge >= end->first_own && edge <= end->last_own) {
        return;
    }
    bd_segment segment = joiner->edges->segments.items[edge];
    bd_vec2 place = joiner->places.items[index], way = vec2_sub(segment.to, segment.from);
    double share = clamp(vec2_dot(vec2_sub(place, segment.from), way) / vec2_dot(way, way), 0, 1);
    const bd_vec2 targets[] = {segment.from, segment.to, vec2_add_scaled(segment.from, way, share)};
    for (size_t i = 0; i < 3; i++) {
        double distance = vec2_distance(place, targets[i]), rank = distance + (i == 2);
        if (distance <= REACH && rank < end->rank) {
            end->edge = (uint32_t)edge;
            end->target = targets[i];
            end->rank = rank;
        }
    }
}

static bool consider_passing_edge(void *joiner, const bd_crossing *pair) {
    consider(joiner, pair->b / 2, pair->a);
    return true;
}

/* An edge that ends close by need not meet the diagonals of the square around a free end. */
static void consider_ending_edges(joiner *joiner) {
    for (size_t end = 0; end < 2 * joiner->edges->segments.count; end++) {
        for (int corner = 0; corner < 4; corner++) {
            bd_vec2 offset = {corner & 1 ? REACH : -REACH, corner & 2 ? REACH : -REACH};
            uint32_t index = free_end_near(joiner, vec2_add(*point_of(joiner, end), offset));
            if (index != NO_POINT) {
                consider(joiner, index, end / 2);
            }
        }
    }
}

/* The other edge is cut there too, so that the two stay joined however it moves. */
static void join(joiner *joiner, free_end *end) {
    uint32_t index = free_end_near(joiner, end->target);
    if (index != NO_POINT && same_point(joiner->places.items[index], end->target)) {
        free_end *other = &joiner->ends.items[index];
        if (!same_point(*point_of(joiner, other->end), end->target)) {
            return; /* it has moved on */
        }
        other->is_fixed = true;
    }
    *point_of(joiner, end->end) = end->target;
    bd_cuts_add(&joiner->cuts, end->edge, end->target);
}

static bd_status join_all(joiner *joiner, edge_list *parts, bd_error *error) {
    if (!find_free_ends(joiner)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    BD_TRY(bd_search_squares(joiner->edges, joiner->places.items, joiner->places.count, 2 * REACH,
                             consider_passing_edge, joiner, error));
    consider_ending_edges(joiner);
    for (size_t i = 0; i < joiner->ends.count; i++) {
        free_end *end = &joiner->ends.items[i];
        if (end->rank < INFINITY && !end->is_fixed) {
            join(joiner, end);
        }
    }
    return bd_edges_cut(&(cutting){.edges = joiner->edges, .cuts = &joiner->cuts}, parts, error);
}

bd_status bd_join_near_misses(edge_list *edges, bd_error *error) {
    const bd_allocator *allocator = edges->allocator;
    joiner joiner = {.edges = edges, .cuts.allocator = allocator};
    edge_list parts = {.allocator = allocator};
    bd_status status = join_all(&joiner, &parts, error);
    bd_edges_replace(edges, &parts);
    bd_point_table_free(&joiner.pixels, allocator);
    bd_array_free(&joiner.users.raw, allocator);
    bd_array_free(&joiner.ends.raw, allocator);
    bd_array_free(&joiner.places.raw, allocator);
    bd_array_free(&joiner.cuts.cuts.raw, allocator);
    return status;
}
