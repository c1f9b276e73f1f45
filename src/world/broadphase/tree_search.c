/* A best-first search of the tree. Far enough ahead nearly all moving boxes overlap, so the search
 * stops after a fixed effort and says how far it got. */
#include "world/broadphase/tree.h"

enum {
    MOST_OPENED = 96, /* beyond the nodes that the probe is already in */
    QUEUE_SIZE = 192
};

typedef struct waiting {
    double time;
    uint32_t node;
} waiting;

typedef struct searcher {
    const tree_node *nodes;
    tree_search *search;
    moving_box probe; /* in the frame of the tree's image */
    double complete_until;
    size_t count;
    waiting queue[QUEUE_SIZE]; /* the soonest last */
} searcher;

/* A box fits a boulder badly: its corners hold much that the boulder is nowhere near. */
static double time_to_meet_disc(const moving_box *probe, const moving_box *target) {
    bd_vec2 center = box_center(probe->at);
    bd_vec2 away = {max_of(max_of(target->at.low.x - center.x, center.x - target->at.high.x), 0),
                    max_of(max_of(target->at.low.y - center.y, center.y - target->at.high.y), 0)};
    double gap = vec2_length(away) - box_extent(probe->at) / 2;
    box speeds = box_union(probe->velocity, target->velocity);
    double speed = vec2_length(vec2_sub(speeds.high, speeds.low));
    if (gap > 0 && (probe->accelerates || target->accelerates)) {
        box range = box_union(probe->acceleration, target->acceleration);
        return bd_quadratic_descent(gap, -speed,
                                    -vec2_l1_norm(vec2_sub(range.high, range.low)) / 2);
    }
    return gap > 0 ? gap / speed : 0;
}

static double meeting_time(const searcher *state, uint32_t node) {
    moving_box target = node_bounds(&state->nodes[node], state->search->now);
    if (state->search->frozen) {
        target = still_box(target.at);
    }
    double t = time_to_meet(&state->probe, &target);
    if (t == 0 && box_extent(target.at) < box_extent(state->probe.at)) {
        t = time_to_meet_disc(&state->probe, &target);
    }
    return state->search->now + t;
}

static void enqueue(searcher *state, waiting item) {
    if (state->count == QUEUE_SIZE) {
        state->complete_until = min_of(state->complete_until, item.time);
        return;
    }
    size_t i = state->count++;
    for (; i > 0 && state->queue[i - 1].time < item.time; i--) {
        state->queue[i] = state->queue[i - 1];
    }
    state->queue[i] = item;
}

static void open_node(searcher *state, uint32_t index);

static void consider(searcher *state, uint32_t node) {
    tree_search *search = state->search;
    double time = meeting_time(state, node);
    if (!(time <= *search->limit && time < INFINITY)) {
        return;
    }
    if (state->nodes[node].leaves == 1) {
        search->visit(search->context, state->nodes[node].children[0], search->shift);
    } else if (search->frozen || time <= search->now * (1 + 0x1p-40)) {
        open_node(state, node);
    } else {
        enqueue(state, (waiting){time, node});
    }
}

static void open_node(searcher *state, uint32_t index) {
    state->search->effort++;
    consider(state, state->nodes[index].children[0]);
    consider(state, state->nodes[index].children[1]);
}

double bd_tree_search(const box_tree *tree, tree_search *search) {
    if (tree->ball_count == 0) {
        return INFINITY;
    }
    searcher state;
    state.nodes = tree->nodes.items;
    state.search = search;
    state.probe = search->probe;
    state.probe.at = (box){vec2_sub(search->probe.at.low, search->shift),
                           vec2_sub(search->probe.at.high, search->shift)};
    state.complete_until = INFINITY;
    state.count = 0;

    consider(&state, tree->root);
    for (int opened = 0; state.count > 0; opened++) {
        waiting next = state.queue[--state.count];
        if (next.time > *search->limit) {
            break;
        }
        if (opened == MOST_OPENED) {
            return min_of(next.time, state.complete_until);
        }
        open_node(&state, next.node);
    }
    return state.complete_until;
}
