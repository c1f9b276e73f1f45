/* A tree of moving boxes, for the balls that a grid serves badly: boulders, strays, and clouds that
 * spread over the open plane. A ball in it costs nothing while it crosses empty space. */
#ifndef BD_WORLD_TREE_H
#define BD_WORLD_TREE_H

#include "base/array.h"
#include "world/bodies/body.h"
#include "world/broadphase/moving_box.h"

typedef struct tree_node {
    moving_box bounds; /* from `time` on */
    double time;
    uint32_t parent;      /* or the next free node */
    uint32_t children[2]; /* a leaf has its ball in the first */
    uint32_t leaves;
} tree_node;

typedef struct tree_item {
    double keys[4]; /* position, and velocity scaled to match */
    uint32_t leaf;
} tree_item;

typedef struct box_tree {
    ARRAY_OF(tree_node) nodes;
    ARRAY_OF(tree_item) items; /* the leaves of a subtree that is being built */
    uint32_t root, free_node;
    size_t ball_count;
    double lookahead; /* balls that stay close for this long are kept together */
} box_tree;

typedef struct tree_search {
    moving_box probe;
    bd_vec2 shift; /* of the tree's image */
    double now;
    bool frozen;         /* the balls stay where they are now, and the search is never cut short */
    const double *limit; /* the latest time of interest, which `visit` may lower */
    visitor *visit;
    void *context;
    size_t effort; /* counts the nodes opened */
} tree_search;

void bd_tree_clear(box_tree *tree);

/* Room for that many more balls, which the calls that add one rely on. */
bool bd_tree_reserve(box_tree *tree, size_t more, const bd_allocator *allocator);

/* These return the ball's leaf. After bd_tree_stage, the tree is unusable until bd_tree_build. */
uint32_t bd_tree_stage(box_tree *tree, uint32_t ball, const moving_box *bounds, double now);
uint32_t bd_tree_insert(box_tree *tree, uint32_t ball, const moving_box *bounds, double now);

void bd_tree_build(box_tree *tree, double now);
void bd_tree_update(box_tree *tree, uint32_t leaf, const moving_box *bounds, double now);
void bd_tree_remove(box_tree *tree, uint32_t leaf, double now);

/* Visits the balls that the probe may meet, soonest first. A long search is cut short: it returns
 * the time up to which it is complete, or INFINITY. */
double bd_tree_search(const box_tree *tree, tree_search *search);

static inline moving_box node_bounds(const tree_node *node, double now) {
    return moving_box_after(&node->bounds, now - node->time);
}

#endif
