/* Grouping the meetings of segments by place, and telling from the lines that leave each place what
 * kind of node it is. */
#include "base/error.h"
#include "base/memory.h"
#include "base/sort.h"
#include "geometry/predicates/orientation.h"
#include "geometry/split/edges.h"

/* What is kept in the `reserved` of nodes: the sizes of their arrays. */
enum {
    NODE_ROOM,
    SEGMENT_ROOM
};

/* A way out of a node, along a segment. Two rays of one `strand` are a line that passes through. */
typedef struct ray {
    bd_segment way;
    uint64_t strand;
    uint32_t direction; /* counted round the node; rays that run together share it */
} ray;

/* The directions in which a line comes and goes, the lower first. */
typedef struct passage {
    uint32_t low, high;
} passage;

typedef struct node_finder {
    const bd_network *network;
    edge_list edges;
    cut_list meetings; /* each segment, with each place where it meets another */
    ARRAY_OF(ray) rays;
    ARRAY_OF(passage) passages;
} node_finder;

static bool note_meeting(void *context, const bd_crossing *pair) {
    node_finder *finder = context;
    const edge_origin *origins = finder->edges.origins.items;
    const bd_segment *segments = finder->edges.segments.items;
    if (pair->meeting.kind == BD_MEET_TOUCH && pair->b == pair->a + 1 &&
        origins[pair->a].line == origins[pair->b].line) {
        return true;
    }
    bd_meeting meeting = bd_segments_intersect(segments[pair->a], segments[pair->b]);
    for (int i = 0; i < (meeting.kind == BD_MEET_OVERLAP ? 4 : 2); i++) {
        bd_cuts_add(&finder->meetings, i % 2 ? pair->b : pair->a,
                    i < 2 ? meeting.point : meeting.point2);
    }
    return !finder->meetings.out_of_memory;
}

static bool is_earlier_meeting(const void *first, const void *second) {
    const edge_cut *a = first, *b = second;
    return same_point(a->point, b->point) ? a->edge < b->edge : point_precedes(a->point, b->point);
}

static void sort_meetings(cut_list *list) {
    edge_cut *cuts = list->cuts.items, spare;
    bd_sort(cuts, list->cuts.count, sizeof spare, &spare, is_earlier_meeting);
    size_t kept = 0;
    for (size_t i = 0; i < list->cuts.count; i++) {
        if (kept == 0 || is_earlier_meeting(&cuts[kept - 1], &cuts[i])) {
            cuts[kept++] = cuts[i];
        }
    }
    list->cuts.count = kept;
}

/* Turns `*segment` into an index in its set. */
static size_t set_of(const bd_network *network, size_t *segment) {
    size_t set = 0;
    while (*segment >= network->sets[set].count) {
        *segment -= network->sets[set++].count;
    }
    return set;
}

/* ---- One node ---- */

/* At an end, segments with the same joint are one strand. Any other segment is one by itself. */
static void add_rays(node_finder *finder, size_t index, bd_vec2 point) {
    bd_segment segment = finder->edges.segments.items[index];
    uint64_t strand = UINT64_MAX - index;
    size_t set = set_of(finder->network, &index);
    const bd_joints *joints = finder->network->sets[set].joints;
    bool at_start = same_point(segment.from, point), at_end = same_point(segment.to, point);
    if (joints && (at_start || at_end)) {
        strand = (uint64_t)set << 32 | (at_start ? joints[index].from : joints[index].to);
    }
    if (!at_end) {
        finder->rays.items[finder->rays.count++] = (ray){segment, strand, 0};
    }
    if (!at_start) {
        finder->rays.items[finder->rays.count++] = (ray){{segment.to, segment.from}, strand, 0};
    }
}

static bool is_earlier_direction(const void *first, const void *second) {
    bd_segment a = ((const ray *)first)->way, b = ((const ray *)second)->way;
    bool a_goes_right = point_precedes(a.from, a.to), b_goes_right = point_precedes(b.from, b.to);
    return a_goes_right != b_goes_right ? a_goes_right
                                        : bd_cross_sign(a.from, a.to, b.from, b.to) > 0;
}

static bool is_earlier_strand(const void *first, const void *second) {
    const ray *a = first, *b = second;
    return a->strand != b->strand ? a->strand < b->strand : a->direction < b->direction;
}

/* Returns how many there are. */
static uint32_t number_directions(ray *rays, size_t count) {
    ray spare;
    bd_sort(rays, count, sizeof spare, &spare, is_earlier_direction);
    uint32_t degree = 0;
    for (size_t i = 0; i < count; i++) {
        degree += i == 0 || is_earlier_direction(&rays[i - 1], &rays[i]);
        rays[i].direction = degree - 1;
    }
    return degree;
}

/* Where more than two rays share a joint, as in a mesh, any two of them may be one line, and every
 * other one is paired. Returns whether a line ends or turns back at the node. */
static bool find_passages(node_finder *finder) {
    ray *rays = finder->rays.items, spare;
    bd_sort(rays, finder->rays.count, sizeof spare, &spare, is_earlier_strand);
    bool has_end = false;
    finder->passages.count = 0;
    for (size_t first = 0, end = 0; first < finder->rays.count; first = end) {
        do {
            end++;
        } while (end < finder->rays.count && rays[end].strand == rays[first].strand);
        has_end |= rays[first].direction == rays[end - 1].direction;
        size_t gap = end - first > 2 ? 2 : 1;
        for (size_t i = first + gap; i < end; i++) {
            finder->passages.items[finder->passages.count++] =
                (passage){rays[i - gap].direction, rays[i].direction};
        }
    }
    return has_end;
}

static bool has_crossing(const passage *passages, size_t count) {
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < count; k++) {
            passage a = passages[i], b = passages[k];
            if (a.low < b.low && b.low < a.high && a.high < b.high) {
                return true;
            }
        }
    }
    return false;
}

/* Sets the degree and the kind, which is BD_MEET_NONE if lines only go on here, alone or together.
 */
static void judge_node(node_finder *finder, bd_node *node) {
    finder->rays.count = 0;
    bool has_point = false;
    for (size_t i = 0; i < node->count; i++) {
        size_t before = finder->rays.count;
        add_rays(finder, finder->meetings.cuts.items[node->first + i].edge, node->point);
        has_point |= finder->rays.count == before;
    }
    node->degree = number_directions(finder->rays.items, finder->rays.count);
    bool has_end = find_passages(finder) || has_point;
    node->kind = has_crossing(finder->passages.items, finder->passages.count) ? BD_MEET_CROSS
                 : node->degree == 2 && !has_end                              ? BD_MEET_NONE
                 : node->degree < finder->rays.count                          ? BD_MEET_OVERLAP
                                                                              : BD_MEET_TOUCH;
}

/* ---- All nodes ---- */

static bool is_between_sets(const node_finder *finder, const bd_node *node) {
    const edge_cut *meetings = &finder->meetings.cuts.items[node->first];
    size_t first = meetings[0].edge, last = meetings[node->count - 1].edge;
    return set_of(finder->network, &first) != set_of(finder->network, &last);
}

static bool collect_nodes(node_finder *finder, bd_nodes *nodes) {
    const bd_allocator *allocator = &nodes->allocator;
    const edge_cut *meetings = finder->meetings.cuts.items;
    size_t count = finder->meetings.cuts.count;
    nodes->reserved[NODE_ROOM] = count / 2 + 1;
    nodes->reserved[SEGMENT_ROOM] = count + 1;
    nodes->items = bd_allocate(allocator, count / 2 + 1, sizeof *nodes->items);
    nodes->segments = bd_allocate(allocator, count + 1, sizeof *nodes->segments);
    if (!nodes->items || !nodes->segments) {
        return false;
    }
    for (size_t end = 0; end < count;) {
        bd_node node = {.point = meetings[end].point, .first = end};
        for (; end < count && same_point(meetings[end].point, node.point); end++) {
            nodes->segments[end] = meetings[end].edge;
            node.count++;
        }
        if (!ARRAY_RESERVE(finder->rays, 2 * node.count, allocator) ||
            !ARRAY_RESERVE(finder->passages, 2 * node.count, allocator)) {
            return false;
        }
        if (finder->network->set_count == 1 || is_between_sets(finder, &node)) {
            judge_node(finder, &node);
        }
        if (node.kind != BD_MEET_NONE) {
            nodes->items[nodes->count++] = node;
        }
    }
    return true;
}

static bd_status find_nodes(node_finder *finder, bd_nodes *nodes, bd_error *error) {
    BD_TRY(bd_edges_gather(&finder->edges, finder->network, error));
    BD_TRY(bd_edges_search(&finder->edges, NULL, 0, note_meeting, finder, error));
    if (finder->meetings.out_of_memory) {
        return BD_FAIL_NO_MEMORY(error);
    }
    sort_meetings(&finder->meetings);
    return collect_nodes(finder, nodes) ? BD_OK : BD_FAIL_NO_MEMORY(error);
}

bd_status bd_find_nodes(const bd_network *network, bd_nodes *nodes, bd_error *error) {
    if (!network || !nodes) {
        return BD_FAIL_NULL(error, network ? "nodes" : "network");
    }
    const bd_allocator *allocator = &network->allocator;
    node_finder finder = {network, .edges.allocator = allocator, .meetings.allocator = allocator};
    bd_nodes found = {.allocator = *allocator};
    bd_status status = find_nodes(&finder, &found, error);
    bd_edges_free(&finder.edges);
    bd_array_free(&finder.meetings.cuts.raw, allocator);
    bd_array_free(&finder.rays.raw, allocator);
    bd_array_free(&finder.passages.raw, allocator);
    if (status == BD_OK) {
        *nodes = found;
    } else {
        bd_nodes_free(&found);
    }
    return status;
}

void bd_nodes_free(bd_nodes *nodes) {
    if (nodes) {
        bd_release(&nodes->allocator, nodes->items, (size_t)nodes->reserved[NODE_ROOM],
                   sizeof *nodes->items);
        bd_release(&nodes->allocator, nodes->segments, (size_t)nodes->reserved[SEGMENT_ROOM],
                   sizeof *nodes->segments);
        *nodes = (bd_nodes){0};
    }
}
