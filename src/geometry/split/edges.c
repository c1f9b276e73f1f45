/* Making edges of a network, and cutting them at given points. */
#include "geometry/split/edges.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "geometry/predicates/orientation.h"

#include <string.h>

#define FAIL_TOO_MANY(error)                                                                       \
    BD_FAIL(error, BD_LIMIT, "more than %d segments or cuts (BD_MAX_CROSSING_SEGMENTS)",           \
            BD_MAX_CROSSING_SEGMENTS)

bd_network bd_network_defaults(void) {
    return (bd_network){0};
}

static bd_status reserve(edge_list *edges, size_t count, bd_error *error) {
    if (count > BD_MAX_CROSSING_SEGMENTS) {
        return FAIL_TOO_MANY(error);
    }
    edges->segments.count = edges->origins.count = 0;
    bool reserved = ARRAY_RESERVE(edges->segments, count, edges->allocator) &&
                    ARRAY_RESERVE(edges->origins, count, edges->allocator);
    return reserved ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

static void append(edge_list *edges, bd_segment segment, edge_origin origin) {
    edges->segments.items[edges->segments.count++] = segment;
    edges->origins.items[edges->origins.count++] = origin;
}

static bool continues(const bd_lines *set, size_t i) {
    return i > 0 && set->joints && set->joints[i].from == set->joints[i - 1].to &&
           (!set->features || set->features[i] == set->features[i - 1]) &&
           same_point(set->segments[i].from, set->segments[i - 1].to);
}

bd_status bd_edges_gather(edge_list *edges, const bd_network *network, bd_error *error) {
    const bd_lines *sets = network->sets;
    size_t total = 0;
    for (size_t k = 0; k < network->set_count; k++) {
        if (!sets || (sets[k].count > 0 && !sets[k].segments)) {
            return BD_FAIL(error, BD_INVALID, "%s is null, but its count is not 0",
                           sets ? "segments" : "sets");
        }
        if (sets[k].count > BD_MAX_CROSSING_SEGMENTS - total) {
            return FAIL_TOO_MANY(error);
        }
        total += sets[k].count;
    }
    BD_TRY(reserve(edges, total, error));
    uint32_t lines = 0;
    for (size_t k = 0; k < network->set_count; k++) {
        for (size_t i = 0; i < sets[k].count; i++) {
            uint32_t index = (uint32_t)edges->segments.count;
            if (!segment_is_finite(&sets[k].segments[i])) {
                return BD_FAIL(error, BD_INVALID, "segment %lu has a coordinate that is not finite",
                               (unsigned long)index);
            }
            lines += !continues(&sets[k], i);
            append(edges, sets[k].segments[i], (edge_origin){index, lines - 1, 0, 1});
        }
    }
    return BD_OK;
}

bd_status bd_edges_search(const edge_list *edges, const bd_segment *others, size_t other_count,
                          bd_crossing_visitor *visit, void *context, bd_error *error) {
    bd_crossing_query query = {.segments = edges->segments.items,
                               .count = edges->segments.count,
                               .between = others != NULL,
                               .others = others,
                               .other_count = other_count,
                               .kinds_only = true,
                               .allocator = *edges->allocator};
    return bd_find_crossings(&query, visit, context, error);
}

/* ---- Cutting ---- */

void bd_cuts_add(cut_list *list, size_t edge, bd_vec2 point) {
    if (ARRAY_RESERVE_MORE(list->cuts, 1, list->allocator)) {
        list->cuts.items[list->cuts.count++] = (edge_cut){point, (uint32_t)edge};
    } else {
        list->out_of_memory = true;
    }
}

/* A reflection that makes an edge run up and to the right, and no steeper than the diagonal. */
typedef struct octant {
    double sign_x, sign_y;
    bool is_steep;
} octant;

static octant octant_of(bd_segment edge) {
    bd_vec2 way = vec2_sub(edge.to, edge.from);
    return (octant){way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1, fabs(way.y) > fabs(way.x)};
}

static bd_vec2 reflect(octant octant, bd_vec2 point) {
    point = vec2(point.x * octant.sign_x, point.y * octant.sign_y);
    return octant.is_steep ? vec2(point.y, point.x) : point;
}

static bd_vec2 reflect_back(octant octant, bd_vec2 point) {
    point = octant.is_steep ? vec2(point.y, point.x) : point;
    return vec2(point.x * octant.sign_x, point.y * octant.sign_y);
}

static bool is_before(const void *a, const void *b) {
    return point_precedes(*(const bd_vec2 *)a, *(const bd_vec2 *)b);
}

/* Rounding keeps the order of each coordinate, so comparing them sorts the cuts along the edge. */
static void cut_edge(const cutting *cutting, size_t index, bd_vec2 *points, size_t count,
                     edge_list *parts) {
    bd_segment edge = cutting->edges->segments.items[index], moved = edge;
    edge_origin origin = cutting->edges->origins.items[index], part = origin;
    if (cutting->move) {
        moved = (bd_segment){cutting->move(cutting->context, edge.from),
                             cutting->move(cutting->context, edge.to)};
    }
    octant octant = octant_of(edge);
    for (size_t i = 0; i < count; i++) {
        points[i] = reflect(octant, points[i]);
    }
    bd_vec2 spare, at = moved.from;
    bd_sort(points, count, sizeof spare, &spare, is_before);
    double first = reflect(octant, edge.from).x, last = reflect(octant, edge.to).x;
    for (size_t i = 0; i < count; i++) {
        bd_vec2 next = reflect_back(octant, points[i]);
        if (!same_point(next, at) && !same_point(next, moved.from) && !same_point(next, moved.to)) {
            double share = last > first ? (points[i].x - first) / (last - first) : 0;
            part.to = lerp(origin.from, origin.to, clamp(share, 0, 1));
            append(parts, (bd_segment){at, next}, part);
            part.from = part.to;
            at = next;
        }
    }
    if (!same_point(at, moved.to)) {
        part.to = origin.to;
        append(parts, (bd_segment){at, moved.to}, part);
    }
}

/* A counting sort by edge. It leaves in `starts` where each edge's points begin. */
static void group_cuts(const cut_list *list, size_t edge_count, uint32_t *starts, bd_vec2 *points) {
    memset(starts, 0, (edge_count + 1) * sizeof *starts);
    for (size_t i = 0; i < list->cuts.count; i++) {
        starts[list->cuts.items[i].edge]++;
    }
    for (size_t i = 1; i <= edge_count; i++) {
        starts[i] += starts[i - 1];
    }
    for (size_t i = 0; i < list->cuts.count; i++) {
        points[--starts[list->cuts.items[i].edge]] = list->cuts.items[i].point;
    }
}

bd_status bd_edges_cut(const cutting *cutting, edge_list *parts, bd_error *error) {
    size_t edge_count = cutting->edges->segments.count, cut_count = cutting->cuts->cuts.count;
    if (cutting->cuts->out_of_memory) {
        return BD_FAIL_NO_MEMORY(error);
    }
    BD_TRY(reserve(parts, edge_count + cut_count, error));
    uint32_t *starts = bd_allocate(parts->allocator, edge_count + 1, sizeof *starts);
    bd_vec2 *points = bd_allocate(parts->allocator, cut_count + 1, sizeof *points);
    bool allocated = starts && points;
    if (allocated) {
        group_cuts(cutting->cuts, edge_count, starts, points);
    }
    for (size_t i = 0; allocated && i < edge_count; i++) {
        cut_edge(cutting, i, points + starts[i], starts[i + 1] - starts[i], parts);
        if (cutting->ends) {
            cutting->ends[i] = (uint32_t)parts->segments.count;
        }
    }
    bd_release(parts->allocator, starts, edge_count + 1, sizeof *starts);
    bd_release(parts->allocator, points, cut_count + 1, sizeof *points);
    return allocated ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

void bd_edges_replace(edge_list *edges, edge_list *replacement) {
    bd_edges_free(edges);
    *edges = *replacement;
    *replacement = (edge_list){.allocator = edges->allocator};
}

void bd_edges_free(edge_list *edges) {
    bd_array_free(&edges->segments.raw, edges->allocator);
    bd_array_free(&edges->origins.raw, edges->allocator);
}
