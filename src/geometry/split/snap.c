/* Cutting edges where they meet, with snap rounding where plain rounding makes new crossings.
 *
 * An edge that is cut at a rounded point bends, and may then cross another. The two are marked as
 * snapped, and all is cut afresh: the pixels of a snapped edge's ends and crossings become hot, and
 * every edge is routed through the centers of the hot pixels that it enters. Greene's and Hobby's
 * result is that two snapped edges then meet only at vertices. So each round marks another edge, or
 * is the last. */
#include "geometry/split/steps.h"

#include "base/error.h"
#include "base/memory.h"
#include "geometry/predicates/line_intersection.h"
#include "geometry/predicates/orientation.h"
#include "geometry/split/pixels.h"
#include "geometry/split/point_table.h"

#include <string.h>

#define MOST_ROUNDS 16 /* after which every edge is snapped */

typedef struct snapper {
    const edge_list *edges;
    edge_list parts;
    uint32_t *part_ends; /* for each edge, the index after its last part */
    bool *snapped;       /* for each edge */
    size_t snapped_count;
    pixel_grid grid;
    point_table hot;
    cut_list cuts;
    uint32_t *last_cuts; /* for each edge, the index after its last cut, or 0 */
    bool has_rounded;    /* some cut may be off its edge */
} snapper;

/* ---- Cuts ---- */

/* Many lines through one point would otherwise take memory for each pair of them. */
static void add_cut(snapper *snapper, size_t edge, bd_vec2 point) {
    uint32_t last = snapper->last_cuts[edge];
    if (last == 0 || !same_point(snapper->cuts.cuts.items[last - 1].point, point)) {
        bd_cuts_add(&snapper->cuts, edge, point);
        snapper->last_cuts[edge] = (uint32_t)snapper->cuts.cuts.count;
    }
}

static bool can_go_on(const snapper *snapper) {
    return !snapper->cuts.out_of_memory && snapper->cuts.cuts.count <= BD_MAX_CROSSING_SEGMENTS;
}

static bool is_end_of(bd_vec2 point, const bd_segment *segment) {
    return same_point(point, segment->from) || same_point(point, segment->to);
}

static bool share_an_end(const bd_segment *a, const bd_segment *b) {
    return is_end_of(a->from, b) || is_end_of(a->to, b);
}

static void cut_at_ends_of(snapper *snapper, size_t edge, const bd_segment *other) {
    const bd_segment *own = &snapper->edges->segments.items[edge];
    for (int i = 0; i < 2; i++) {
        bd_vec2 end = i ? other->to : other->from;
        if (!is_end_of(end, own) && bd_segments_meet(*own, (bd_segment){end, end})) {
            add_cut(snapper, edge, end);
        }
    }
}

static bool cut_at_meeting(void *context, const bd_crossing *pair) {
    snapper *snapper = context;
    const bd_segment *a = &snapper->edges->segments.items[pair->a],
                     *b = &snapper->edges->segments.items[pair->b];
    if (pair->meeting.kind == BD_MEET_CROSS) {
        bd_vec2 point = bd_line_intersection(a, b).point;
        if (snapper->snapped[pair->a] || snapper->snapped[pair->b]) {
            point = bd_pixel_of_crossing(snapper->grid, *a, *b, point);
        }
        snapper->has_rounded = true;
        add_cut(snapper, pair->a, point);
        add_cut(snapper, pair->b, point);
    } else if (pair->meeting.kind == BD_MEET_OVERLAP || !share_an_end(a, b)) {
        cut_at_ends_of(snapper, pair->a, b);
        cut_at_ends_of(snapper, pair->b, a);
    }
    return can_go_on(snapper);
}

/* ---- Hot pixels ---- */

static bd_vec2 move_if_hot(const void *context, bd_vec2 point) {
    const snapper *snapper = context;
    bd_vec2 center = bd_pixel_of(snapper->grid, point);
    return bd_point_table_find(&snapper->hot, center) == NO_POINT ? point : center;
}

static bool heat(snapper *snapper, size_t edge, bd_vec2 point) {
    point_table *hot = &snapper->hot;
    if (snapper->snapped[edge]) {
        if (!bd_point_table_reserve(hot, hot->points.count + 1, snapper->edges->allocator)) {
            return false;
        }
        bd_point_table_add(hot, bd_pixel_of(snapper->grid, point));
    }
    return true;
}

static bool cut_at_pixel(void *context, const bd_crossing *pair) {
    snapper *snapper = context;
    bd_vec2 center = snapper->hot.points.items[pair->b / 2];
    if (bd_enters_pixel(snapper->grid, center, snapper->edges->segments.items[pair->a])) {
        add_cut(snapper, pair->a, center);
    }
    return can_go_on(snapper);
}

static bd_status route_through_hot_pixels(snapper *snapper, bd_error *error) {
    const edge_list *edges = snapper->edges;
    edge_cut *cuts = snapper->cuts.cuts.items;
    bool allocated = true;
    for (size_t i = 0; allocated && i < edges->segments.count; i++) {
        allocated = heat(snapper, i, edges->segments.items[i].from) &&
                    heat(snapper, i, edges->segments.items[i].to);
    }
    for (size_t i = 0; allocated && i < snapper->cuts.cuts.count; i++) {
        allocated = heat(snapper, cuts[i].edge, cuts[i].point);
    }
    if (!allocated) {
        return BD_FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < snapper->cuts.cuts.count; i++) {
        cuts[i].point = move_if_hot(snapper, cuts[i].point);
    }
    return bd_search_squares(edges, snapper->hot.points.items, snapper->hot.points.count,
                             snapper->grid.pitch, cut_at_pixel, snapper, error);
}

/* ---- Rounds ---- */

static bd_status cut_afresh(snapper *snapper, bd_error *error) {
    const edge_list *edges = snapper->edges;
    snapper->cuts.cuts.count = 0;
    memset(snapper->last_cuts, 0, edges->segments.count * sizeof *snapper->last_cuts);
    bd_point_table_free(&snapper->hot, edges->allocator);
    BD_TRY(bd_edges_search(edges, NULL, 0, cut_at_meeting, snapper, error));
    cutting cutting = {edges, &snapper->cuts, NULL, snapper, snapper->part_ends};
    if (snapper->snapped_count > 0) {
        BD_TRY(route_through_hot_pixels(snapper, error));
        cutting.move = move_if_hot;
    }
    return bd_edges_cut(&cutting, &snapper->parts, error);
}

/* The grid is as fine as the snapped edges allow, so that one far point does not coarsen it. */
static void snap_edge(snapper *snapper, size_t edge) {
    bd_segment segment = snapper->edges->segments.items[edge];
    double size = max_of(max_of(fabs(segment.from.x), fabs(segment.from.y)),
                         max_of(fabs(segment.to.x), fabs(segment.to.y)));
    if (size >= snapper->grid.reach) {
        snapper->grid = bd_finest_grid(size);
    }
    snapper->snapped_count += !snapper->snapped[edge];
    snapper->snapped[edge] = true;
}

static void snap_all(snapper *snapper) {
    for (size_t edge = 0; edge < snapper->edges->segments.count; edge++) {
        snap_edge(snapper, edge);
    }
}

static size_t edge_of_part(const snapper *snapper, size_t part) {
    size_t low = 0, high = snapper->edges->segments.count - 1;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (snapper->part_ends[middle] <= part) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool snap_if_not_split(void *context, const bd_crossing *pair) {
    snapper *snapper = context;
    const bd_segment *a = &snapper->parts.segments.items[pair->a],
                     *b = &snapper->parts.segments.items[pair->b];
    bool is_split = pair->meeting.kind == BD_MEET_OVERLAP
                        ? is_end_of(a->from, b) && is_end_of(a->to, b)
                        : share_an_end(a, b);
    if (!is_split) {
        snap_edge(snapper, edge_of_part(snapper, pair->a));
        snap_edge(snapper, edge_of_part(snapper, pair->b));
    }
    return true;
}

static bd_status cut_in_rounds(snapper *snapper, bd_error *error) {
    for (int round = 1;; round++) {
        BD_TRY(cut_afresh(snapper, error));
        size_t before = snapper->snapped_count;
        if (snapper->has_rounded && before < snapper->edges->segments.count) {
            BD_TRY(bd_edges_search(&snapper->parts, NULL, 0, snap_if_not_split, snapper, error));
        }
        if (snapper->snapped_count == before) {
            return BD_OK;
        }
        if (round == MOST_ROUNDS) {
            snap_all(snapper);
        }
    }
}

static bd_status cut_edges(edge_list *edges, bool to_whole_numbers, bd_error *error) {
    const bd_allocator *allocator = edges->allocator;
    size_t room = edges->segments.count + 1;
    snapper snapper = {.edges = edges,
                       .parts.allocator = allocator,
                       .cuts.allocator = allocator,
                       .part_ends = bd_allocate(allocator, room, sizeof(uint32_t))};
    snapper.last_cuts = bd_allocate(allocator, room, sizeof(uint32_t));
    snapper.snapped = bd_allocate(allocator, room, sizeof(bool));
    bd_status status = BD_OK;
    if (snapper.part_ends && snapper.last_cuts && snapper.snapped) {
        memset(snapper.snapped, 0, room * sizeof(bool));
        if (to_whole_numbers) {
            snapper.grid = (pixel_grid){1, 0x1p51};
            snap_all(&snapper);
        }
        status = cut_in_rounds(&snapper, error);
    } else {
        status = BD_FAIL_NO_MEMORY(error);
    }
    bd_edges_replace(edges, &snapper.parts);
    bd_release(allocator, snapper.part_ends, room, sizeof(uint32_t));
    bd_release(allocator, snapper.last_cuts, room, sizeof(uint32_t));
    bd_release(allocator, snapper.snapped, room, sizeof(bool));
    bd_array_free(&snapper.cuts.cuts.raw, allocator);
    bd_point_table_free(&snapper.hot, allocator);
    return status;
}

bd_status bd_cut_at_meetings(edge_list *edges, bd_error *error) {
    return cut_edges(edges, false, error);
}

bd_status bd_snap_to_whole_numbers(edge_list *edges, bd_error *error) {
    return cut_edges(edges, true, error);
}
