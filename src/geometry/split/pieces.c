/* Finding the junctions among split edges, and the pieces between them. */
#include "geometry/split/pieces.h"

#include "base/error.h"
#include "base/memory.h"
#include "geometry/split/point_table.h"
#include "math/vec.h"

#define PREFETCH_AHEAD 16 /* edges */

/* What is kept in the `reserved` of pieces: the sizes of their arrays. */
enum {
    START_ROOM,
    POINT_ROOM
};

/* The vertices on either side of one, the lower first, if all lines pass it between those two. So a
 * border that two lines share stays in one piece. */
typedef struct passage {
    uint32_t low, high;
} passage;

static const passage junction = {NO_POINT, NO_POINT};

typedef struct chainer {
    const edge_list *edges;
    point_table vertices;
    ARRAY_OF(bd_joints) joints; /* the vertices of each edge */
    ARRAY_OF(passage) passages; /* for each vertex */
    point_table known;          /* for merging: a piece is known by its first or last edge */
    size_t line_count;
} chainer;

static bool starts_a_line(const edge_list *edges, size_t edge) {
    return edge == 0 || edge == edges->origins.count ||
           edges->origins.items[edge].line != edges->origins.items[edge - 1].line;
}

static bool is_junction(const chainer *chainer, uint32_t vertex) {
    return chainer->passages.items[vertex].low == NO_POINT;
}

static void pass_vertex(chainer *chainer, uint32_t before, uint32_t vertex, uint32_t after) {
    passage *known = &chainer->passages.items[vertex];
    passage now = {before < after ? before : after, before < after ? after : before};
    bool is_first = known->high == 0, agrees = known->low == now.low && known->high == now.high;
    *known = before != after && (is_first || agrees) ? now : junction;
}

static uint32_t number_vertex(chainer *chainer, bd_vec2 point) {
    uint32_t vertex = bd_point_table_add(&chainer->vertices, point);
    if (vertex == chainer->passages.count) {
        chainer->passages.items[chainer->passages.count++] = (passage){0, 0};
    }
    return vertex;
}

static bool find_junctions(chainer *chainer) {
    const edge_list *edges = chainer->edges;
    size_t count = edges->segments.count;
    for (size_t i = 0; i < count; i++) {
        chainer->line_count += starts_a_line(edges, i);
    }
    if (!bd_point_table_reserve(&chainer->vertices, count + chainer->line_count,
                                edges->allocator) ||
        !ARRAY_RESERVE(chainer->passages, count + chainer->line_count, edges->allocator) ||
        !ARRAY_RESERVE(chainer->joints, count, edges->allocator)) {
        return false;
    }
    bd_joints *joints = chainer->joints.items;
    for (size_t i = 0; i < count; i++) {
        if (i + PREFETCH_AHEAD < count) {
            bd_point_table_prefetch(&chainer->vertices,
                                    edges->segments.items[i + PREFETCH_AHEAD].to);
        }
        bool is_first = starts_a_line(edges, i);
        joints[i].from =
            is_first ? number_vertex(chainer, edges->segments.items[i].from) : joints[i - 1].to;
        joints[i].to = number_vertex(chainer, edges->segments.items[i].to);
        if (is_first) {
            chainer->passages.items[joints[i].from] = junction;
        } else {
            pass_vertex(chainer, joints[i - 1].from, joints[i].from, joints[i].to);
        }
        if (starts_a_line(edges, i + 1)) {
            chainer->passages.items[joints[i].to] = junction;
        }
    }
    return true;
}

/* Two pieces that share an edge are identical. */
static bool is_new_piece(chainer *chainer, size_t first, size_t last) {
    bd_joints head = chainer->joints.items[first], tail = chainer->joints.items[last];
    bool is_forward = head.from != tail.to ? head.from < tail.to : head.to < tail.from;
    size_t count = chainer->known.points.count;
    bd_vec2 key = is_forward ? vec2(head.from, head.to) : vec2(tail.to, tail.from);
    return bd_point_table_add(&chainer->known, key) == count;
}

static void add_point(bd_pieces *pieces, const chainer *chainer, size_t edge, bool is_end) {
    bd_segment segment = chainer->edges->segments.items[edge];
    edge_origin origin = chainer->edges->origins.items[edge];
    bd_joints joints = chainer->joints.items[edge];
    size_t at = pieces->starts[pieces->count]++;
    pieces->points[at] = is_end ? segment.to : segment.from;
    pieces->segments[at] = origin.segment;
    pieces->positions[at] = is_end ? origin.to : origin.from;
    pieces->vertices[at] = is_end ? joints.to : joints.from;
}

static bool allocate_pieces(bd_pieces *pieces, size_t count, size_t edge_count) {
    const bd_allocator *allocator = &pieces->allocator;
    size_t room = edge_count + count + 1;
    pieces->reserved[START_ROOM] = count + 1;
    pieces->reserved[POINT_ROOM] = room;
    pieces->starts = bd_allocate(allocator, count + 1, sizeof *pieces->starts);
    pieces->points = bd_allocate(allocator, room, sizeof *pieces->points);
    pieces->segments = bd_allocate(allocator, room, sizeof *pieces->segments);
    pieces->positions = bd_allocate(allocator, room, sizeof *pieces->positions);
    pieces->vertices = bd_allocate(allocator, room, sizeof *pieces->vertices);
    return pieces->starts && pieces->points && pieces->segments && pieces->positions &&
           pieces->vertices;
}

static bool fill_pieces(chainer *chainer, bool merge, bd_pieces *pieces) {
    size_t edge_count = chainer->edges->segments.count, count = 0;
    for (size_t i = 0; i < edge_count; i++) {
        count += is_junction(chainer, chainer->joints.items[i].to);
    }
    if (!allocate_pieces(pieces, count, edge_count) ||
        (merge && !bd_point_table_reserve(&chainer->known, count, chainer->edges->allocator))) {
        return false;
    }
    pieces->starts[0] = 0;
    for (size_t first = 0, last = 0; last < edge_count; last++) {
        if (!is_junction(chainer, chainer->joints.items[last].to)) {
            continue;
        }
        if (!merge || is_new_piece(chainer, first, last)) {
            pieces->count++;
            pieces->starts[pieces->count] = pieces->starts[pieces->count - 1];
            add_point(pieces, chainer, first, false);
            for (size_t edge = first; edge <= last; edge++) {
                add_point(pieces, chainer, edge, true);
            }
        }
        first = last + 1;
    }
    return true;
}

bd_status bd_chain_pieces(const edge_list *edges, size_t line_count, bool merge, bd_pieces *pieces,
                          bd_error *error) {
    chainer chainer = {.edges = edges};
    bd_pieces made = {.allocator = *edges->allocator};
    bool allocated = find_junctions(&chainer) && fill_pieces(&chainer, merge, &made);
    made.vertex_count = chainer.vertices.points.count;
    made.lost_count = line_count - chainer.line_count;
    bd_point_table_free(&chainer.vertices, edges->allocator);
    bd_point_table_free(&chainer.known, edges->allocator);
    bd_array_free(&chainer.joints.raw, edges->allocator);
    bd_array_free(&chainer.passages.raw, edges->allocator);
    if (!allocated) {
        bd_pieces_free(&made);
        return BD_FAIL_NO_MEMORY(error);
    }
    *pieces = made;
    return BD_OK;
}

void bd_pieces_free(bd_pieces *pieces) {
    if (!pieces) {
        return;
    }
    const bd_allocator *allocator = &pieces->allocator;
    size_t room = (size_t)pieces->reserved[POINT_ROOM];
    bd_release(allocator, pieces->starts, (size_t)pieces->reserved[START_ROOM], sizeof(size_t));
    bd_release(allocator, pieces->points, room, sizeof *pieces->points);
    bd_release(allocator, pieces->segments, room, sizeof *pieces->segments);
    bd_release(allocator, pieces->positions, room, sizeof *pieces->positions);
    bd_release(allocator, pieces->vertices, room, sizeof *pieces->vertices);
    *pieces = (bd_pieces){0};
}
