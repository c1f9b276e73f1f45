/* Building the tree and keeping it balanced. */
#include "world/broadphase/tree.h"

void bd_tree_clear(box_tree *tree) {
    tree->nodes.count = tree->items.count = tree->ball_count = 0;
    tree->root = tree->free_node = NOTHING;
}

bool bd_tree_reserve(box_tree *tree, size_t more, const bd_allocator *allocator) {
    size_t balls = tree->ball_count + more;
    return ARRAY_RESERVE(tree->nodes, 2 * balls, allocator) &&
           ARRAY_RESERVE(tree->items, balls, allocator);
}

static uint32_t take_node(box_tree *tree) {
    uint32_t node = tree->free_node;
    if (node == NOTHING) {
        return (uint32_t)tree->nodes.count++;
    }
    tree->free_node = tree->nodes.items[node].parent;
    return node;
}

static void free_node(box_tree *tree, uint32_t node) {
    tree->nodes.items[node].parent = tree->free_node;
    tree->free_node = node;
}

static void refit(tree_node *nodes, uint32_t index, double now) {
    tree_node *node = &nodes[index];
    const tree_node *left = &nodes[node->children[0]];
    const tree_node *right = &nodes[node->children[1]];
    moving_box bounds[2] = {node_bounds(left, now), node_bounds(right, now)};
    node->bounds = moving_box_union(&bounds[0], &bounds[1]);
    box at = node->bounds.at;
    double rounding = 4 * COORDINATE_ROUNDING * (vec2_l1_norm(at.low) + vec2_l1_norm(at.high));
    node->bounds.at = box_grown(at, rounding);
    node->time = now;
    node->leaves = left->leaves + right->leaves;
}

/* Returns the highest node on the way that is out of balance, or NOTHING. */
static uint32_t refit_upward(box_tree *tree, uint32_t node, double now) {
    tree_node *nodes = tree->nodes.items;
    uint32_t lopsided = NOTHING;
    for (; node != NOTHING; node = nodes[node].parent) {
        refit(nodes, node, now);
        uint64_t all = nodes[node].leaves;
        uint64_t left = nodes[nodes[node].children[0]].leaves;
        lopsided = 5 * left < all || 5 * (all - left) < all ? node : lopsided;
    }
    return lopsided;
}

static uint32_t join(box_tree *tree, uint32_t left, uint32_t right) {
    uint32_t node = take_node(tree);
    tree->nodes.items[node] = (tree_node){.parent = NOTHING, .children = {left, right}};
    tree->nodes.items[left].parent = tree->nodes.items[right].parent = node;
    return node;
}

/* Puts `node` where `old` was under `parent`. */
static void replace_child(box_tree *tree, uint32_t parent, uint32_t old, uint32_t node) {
    tree->nodes.items[node].parent = parent;
    if (parent == NOTHING) {
        tree->root = node;
    } else {
        uint32_t *children = tree->nodes.items[parent].children;
        children[children[1] == old] = node;
    }
}

static void list_leaf(box_tree *tree, uint32_t leaf, double now) {
    moving_box bounds = node_bounds(&tree->nodes.items[leaf], now);
    bd_vec2 center = box_center(bounds.at);
    bd_vec2 travel = vec2_scale(box_center(bounds.velocity), tree->lookahead);
    tree->items.items[tree->items.count++] =
        (tree_item){{center.x, center.y, travel.x, travel.y}, leaf};
}

static int widest_key(const tree_item *items, size_t count) {
    double low[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    double high[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        for (int key = 0; key < 4; key++) {
            low[key] = min_of(low[key], items[i].keys[key]);
            high[key] = max_of(high[key], items[i].keys[key]);
        }
    }
    int widest = 0;
    for (int key = 1; key < 4; key++) {
        widest = high[key] - low[key] > high[widest] - low[widest] ? key : widest;
    }
    return widest;
}

/* Hoare's selection: puts the smaller half first. */
static void split_at_median(tree_item *items, size_t count, int key) {
    ptrdiff_t middle = (ptrdiff_t)(count / 2);
    for (ptrdiff_t low = 0, high = (ptrdiff_t)count - 1; low < high;) {
        double pivot = items[middle].keys[key];
        ptrdiff_t i = low;
        ptrdiff_t j = high;
        while (i <= j) {
            while (items[i].keys[key] < pivot) {
                i++;
            }
            while (pivot < items[j].keys[key]) {
                j--;
            }
            if (i <= j) {
                tree_item swapped = items[i];
                items[i++] = items[j];
                items[j--] = swapped;
            }
        }
        low = j < middle ? i : low;
        high = middle < i ? j : high;
    }
}

static uint32_t build(box_tree *tree, tree_item *items, size_t count, double now) {
    if (count == 1) {
        return items[0].leaf;
    }
    split_at_median(items, count, widest_key(items, count));
    uint32_t left = build(tree, items, count / 2, now);
    uint32_t right = build(tree, items + count / 2, count - count / 2, now);
    uint32_t node = join(tree, left, right);
    refit(tree->nodes.items, node, now);
    return node;
}

static void build_listed(box_tree *tree, uint32_t parent, uint32_t old, double now) {
    replace_child(tree, parent, old, build(tree, tree->items.items, tree->items.count, now));
    tree->items.count = 0;
}

static void dismantle(box_tree *tree, uint32_t index, double now) {
    const tree_node *node = &tree->nodes.items[index];
    if (node->leaves == 1) {
        list_leaf(tree, index, now);
        return;
    }
    dismantle(tree, node->children[0], now);
    dismantle(tree, node->children[1], now);
    free_node(tree, index);
}

static uint32_t make_leaf(box_tree *tree, uint32_t ball, const moving_box *bounds, double now) {
    uint32_t leaf = take_node(tree);
    tree->nodes.items[leaf] = (tree_node){*bounds, now, NOTHING, {ball, NOTHING}, 1};
    tree->ball_count++;
    return leaf;
}

uint32_t bd_tree_stage(box_tree *tree, uint32_t ball, const moving_box *bounds, double now) {
    uint32_t leaf = make_leaf(tree, ball, bounds, now);
    list_leaf(tree, leaf, now);
    return leaf;
}

void bd_tree_build(box_tree *tree, double now) {
    if (tree->items.count > 0) {
        build_listed(tree, NOTHING, NOTHING, now);
    }
}

/* How much a node's outline would grow, by the end of the lookahead, if it took in `added`. */
static double growth(const box_tree *tree, uint32_t node, const moving_box *added, double now) {
    moving_box old = node_bounds(&tree->nodes.items[node], now);
    moving_box both = moving_box_union(&old, added);
    box before = box_moved(old.at, old.velocity, tree->lookahead);
    box after = box_moved(both.at, both.velocity, tree->lookahead);
    return vec2_l1_norm(vec2_sub(after.high, before.high)) +
           vec2_l1_norm(vec2_sub(after.low, before.low));
}

uint32_t bd_tree_insert(box_tree *tree, uint32_t ball, const moving_box *bounds, double now) {
    uint32_t leaf = make_leaf(tree, ball, bounds, now);
    uint32_t sibling = tree->root;
    if (sibling == NOTHING) {
        tree->root = leaf;
        return leaf;
    }
    const tree_node *nodes = tree->nodes.items;
    while (nodes[sibling].leaves > 1) {
        const uint32_t *children = nodes[sibling].children;
        sibling = children[growth(tree, children[1], bounds, now) <
                           growth(tree, children[0], bounds, now)];
    }
    uint32_t parent = nodes[sibling].parent;
    uint32_t pair = join(tree, sibling, leaf);
    replace_child(tree, parent, sibling, pair);

    uint32_t lopsided = refit_upward(tree, pair, now);
    if (lopsided != NOTHING) {
        parent = nodes[lopsided].parent;
        dismantle(tree, lopsided, now);
        build_listed(tree, parent, lopsided, now);
    }
    return leaf;
}

void bd_tree_update(box_tree *tree, uint32_t leaf, const moving_box *bounds, double now) {
    tree_node *node = &tree->nodes.items[leaf];
    node->bounds = *bounds;
    node->time = now;
    refit_upward(tree, node->parent, now);
}

void bd_tree_remove(box_tree *tree, uint32_t leaf, double now) {
    const tree_node *nodes = tree->nodes.items;
    uint32_t pair = nodes[leaf].parent;
    tree->ball_count--;
    free_node(tree, leaf);
    if (pair == NOTHING) {
        tree->root = NOTHING;
        return;
    }
    uint32_t parent = nodes[pair].parent;
    replace_child(tree, parent, pair, nodes[pair].children[nodes[pair].children[0] == leaf]);
    free_node(tree, pair);
    refit_upward(tree, parent, now);
}
