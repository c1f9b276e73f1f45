/* Storing the grid, the tree and the event queue. */
#include "world/state/trajectory.h"
#include "world/storage/sections.h"

/* Far deeper than a balanced tree of the most balls. */
#define DEEPEST_TREE 200

static void pass_grid(stream *s, cell_grid *grid, const body_set *balls) {
    PASS_COUNT(s, grid->cells, sizeof(cell));
    if (grid->cells.count == 0) {
        return;
    }
    PASS_REALS(s, grid->origin);
    PASS_REALS(s, grid->cell_size);
    PASS_REALS(s, grid->largest_radius);
    PASS_WHOLE(s, grid->columns, 4);
    PASS_WHOLE(s, grid->rows, 4);
    PASS_WHOLE(s, grid->hashed, 1);
    PASS_COUNT(s, grid->spots, 8);
    for (size_t ball = 0; ball < grid->spots.count; ball++) {
        PASS_WHOLE(s, grid->spots.items[ball].column, 4);
        PASS_WHOLE(s, grid->spots.items[ball].row, 4);
    }
    for (size_t i = 0; i < grid->cells.count * CELL_SLOTS; i++) {
        PASS_WHOLE(s, grid->cells.items[i / CELL_SLOTS].slots[i % CELL_SLOTS], 4);
    }
    /* The links of the cells' chains. */
    for (size_t ball = 0; ball < balls->bodies.count; ball++) {
        if (balls->bodies.items[ball].place != OUT_OF_PLAY) {
            PASS_WHOLE(s, balls->infos.items[ball].next, 4);
        }
    }
}

/* Gives a ball its place. False if it is not in play, or has one already. */
static bool claim(body_set *balls, uint32_t ball, uint32_t place) {
    bool is_free = ball < balls->bodies.count && balls->bodies.items[ball].place == UNFILED;
    if (is_free) {
        balls->bodies.items[ball].place = place;
    }
    return is_free;
}

static bool claim_cell(body_set *balls, const cell *home, uint32_t place) {
    bool is_sound = true;
    for (int i = 0; i < CELL_SLOTS && is_sound; i++) {
        uint32_t ball = home->slots[i] & ~(i == CELL_SLOTS - 1 && is_chained(home) ? CHAINED : 0);
        is_sound = ball == NOTHING ||
                   ((i == 0 || home->slots[i - 1] != NOTHING) && claim(balls, ball, place));
    }
    if (is_sound && is_chained(home)) {
        uint32_t ball = balls->infos.items[home->slots[CELL_SLOTS - 1] & ~CHAINED].next;
        is_sound = ball != NOTHING;
        while (is_sound && ball != NOTHING) {
            is_sound = claim(balls, ball, place);
            ball = is_sound ? balls->infos.items[ball].next : NOTHING;
        }
    }
    return is_sound;
}

static bool has_sound_layout(const cell_grid *grid) {
    size_t count = grid->cells.count;
    bd_vec2 span = vec2_sub(grid_bounds(grid).high, grid->origin);
    bool fits_box =
        vec2_is_zero(grid->origin) && vec2_l1_norm(vec2_sub(span, grid->period)) <
                                          min_of(grid->cell_size.x, grid->cell_size.y) / 4;
    return count <= 0x20000000 && grid->columns - 1 < 0x40000000 && grid->rows - 1 < 0x40000000 &&
           (grid->hashed ? count >= 64 && (count & (count - 1)) == 0
                         : count == (uint64_t)grid->columns * grid->rows) &&
           grid->largest_radius >= 0 &&
           min_of(grid->cell_size.x, grid->cell_size.y) >= 2 * grid->largest_radius &&
           (fits_box || !is_periodic(grid->period));
}

static bool claim_grid(cell_grid *grid, body_set *balls) {
    if (grid->cells.count == 0 || !has_sound_layout(grid)) {
        return grid->cells.count == 0;
    }
    bd_grid_set_layout(grid);
    bool is_sound = true;
    for (uint32_t i = 0; is_sound && i < grid->cells.count; i++) {
        uint32_t place =
            grid->hashed ? i : place_of(grid, (cell_spot){i % grid->columns, i / grid->columns});
        is_sound = claim_cell(balls, &grid->cells.items[i], place);
    }
    for (size_t ball = 0; is_sound && grid->hashed && ball < balls->bodies.count; ball++) {
        const body *self = &balls->bodies.items[ball];
        is_sound = !is_in_grid(self) ||
                   (ball < grid->spots.count && is_inside(grid, grid->spots.items[ball]) &&
                    place_of(grid, grid->spots.items[ball]) == self->place);
    }
    return is_sound;
}

static void pass_tree(stream *s, box_tree *tree) {
    PASS_COUNT(s, tree->nodes, 64);
    PASS_WHOLE(s, tree->root, 4);
    PASS_WHOLE(s, tree->free_node, 4);
    PASS_REALS(s, tree->lookahead);
    for (size_t i = 0; i < tree->nodes.count; i++) {
        tree_node *node = &tree->nodes.items[i];
        PASS_REALS(s, node->bounds.at);
        PASS_REALS(s, node->bounds.velocity);
        PASS_REALS(s, node->bounds.acceleration);
        PASS_WHOLE(s, node->bounds.accelerates, 1);
        PASS_REALS(s, node->time);
        PASS_WHOLE(s, node->parent, 4);
        PASS_WHOLE(s, node->children[0], 4);
        PASS_WHOLE(s, node->children[1], 4);
        PASS_WHOLE(s, node->leaves, 4);
    }
}

/* A subtree that comes twice is caught by its leaves. */
static bool claim_subtree(const box_tree *tree, body_set *balls, uint32_t index, uint32_t parent,
                          int depth) {
    if (index >= tree->nodes.count || tree->nodes.items[index].parent != parent ||
        depth > DEEPEST_TREE) {
        return false;
    }
    const tree_node *node = &tree->nodes.items[index];
    if (node->leaves == 1) {
        return claim(balls, node->children[0], IN_TREE + index);
    }
    return claim_subtree(tree, balls, node->children[0], index, depth + 1) &&
           claim_subtree(tree, balls, node->children[1], index, depth + 1) &&
           node->leaves == tree->nodes.items[node->children[0]].leaves +
                               tree->nodes.items[node->children[1]].leaves;
}

/* Whether a node of a sound tree is part of it, rather than free. */
static bool is_in_use(const box_tree *tree, uint32_t index) {
    for (int depth = 0; index != tree->root && depth <= DEEPEST_TREE; depth++) {
        uint32_t parent = tree->nodes.items[index].parent;
        const tree_node *above = parent < tree->nodes.count ? &tree->nodes.items[parent] : NULL;
        if (!above || above->leaves == 1 ||
            (above->children[0] != index && above->children[1] != index)) {
            return false;
        }
        index = parent;
    }
    return index == tree->root;
}

static bool claim_tree(box_tree *tree, body_set *balls) {
    if (tree->root != NOTHING && !claim_subtree(tree, balls, tree->root, NOTHING, 0)) {
        return false;
    }
    tree->ball_count = tree->root == NOTHING ? 0 : tree->nodes.items[tree->root].leaves;
    size_t unused = tree->nodes.count - (tree->ball_count > 0 ? 2 * tree->ball_count - 1 : 0);
    for (uint32_t node = tree->free_node; node != NOTHING; node = tree->nodes.items[node].parent) {
        if (node >= tree->nodes.count || unused-- == 0 || is_in_use(tree, node)) {
            return false;
        }
    }
    return unused == 0;
}

static void pass_partition(stream *s, partition *space, body_set *balls) {
    upkeep *spent = &space->upkeep;
    PASS_REALS(s, spent->since);
    PASS_WHOLE(s, spent->collisions, 8);
    PASS_WHOLE(s, spent->effort, 8);
    PASS_WHOLE(s, spent->effort_allowed, 8);
    PASS_WHOLE(s, spent->crossings, 8);
    PASS_WHOLE(s, spent->reviews, 8);
    PASS_WHOLE(s, spent->escapes, 8);
    PASS_WHOLE(s, spent->added, 4);
    PASS_WHOLE(s, space->ballistic, 1);
    PASS_WHOLE(s, space->brute_force, 1);
    pass_grid(s, &space->grid, balls);
    pass_tree(s, &space->tree);
    if (!is_reading(s) || s->status != BD_OK) {
        return;
    }
    bool is_sound = claim_grid(&space->grid, balls) && claim_tree(&space->tree, balls) &&
                    (!space->brute_force || space->grid.cells.count + space->tree.ball_count == 0);
    for (size_t ball = 0; ball < balls->bodies.count && !space->brute_force; ball++) {
        is_sound = is_sound && balls->bodies.items[ball].place != UNFILED;
    }
    if (bd_stream_expect(s, is_sound, "the grid or the tree is broken")) {
        bd_stream_expect_memory(s, bd_partition_reserve(space, balls, s->allocator));
    }
}

static void pass_entry(void *context, entry *due) {
    stream *s = context;
    PASS_WHOLE(s, due->ball_and_kind, 4);
    if (due->ball_and_kind != NOTHING) {
        PASS_REALS(s, due->time);
    }
    if (entry_kind_of(due) == DUE_BALL || entry_kind_of(due) == DUE_COLLIDER) {
        PASS_WHOLE(s, due->other, 4);
        PASS_WHOLE(s, due->other_version, 4);
    }
}

static bool is_sound_entry(const bd_world *world, const entry *due) {
    uint32_t ball = entry_ball(due);
    if (ball >= slot_count(world) || body_of(world, ball)->place == OUT_OF_PLAY ||
        due->time < world->clock.now) {
        return false;
    }
    switch (entry_kind_of(due)) {
    case DUE_BALL:
        return due->other < slot_count(world) && due->other != ball &&
               (body_of(world, due->other)->place != OUT_OF_PLAY ||
                body_of(world, due->other)->version != due->other_version);
    case DUE_COLLIDER:
        return due->other < world->walls.colliders.count &&
               (collider_of(world, due->other)->kind != BD_ITEM_NONE ||
                collider_of(world, due->other)->version != due->other_version);
    case DUE_PHASE:
        return phase_end(world, ball) < INFINITY;
    default:
        return entry_kind_of(due) <= DUE_EPOCH;
    }
}

static void read_entries(stream *s, bd_world *world) {
    bd_queue_reset(&world->schedule.queue, slot_count(world), s->allocator);
    for (;;) {
        entry due = {0};
        pass_entry(s, &due);
        if (due.ball_and_kind == NOTHING ||
            !bd_stream_expect(s, is_sound_entry(world, &due), "an event is not valid") ||
            !bd_stream_expect_memory(s, !world->schedule.queue.failed)) {
            break;
        }
        due.version = body_of(world, entry_ball(&due))->version;
        queue_push(&world->schedule.queue, &due, s->allocator);
    }
    bd_stream_expect_memory(s, !world->schedule.queue.failed);
}

static void write_edit(stream *s, const bd_world *world, uint32_t ball, uint32_t version) {
    if (body_of(world, ball)->version == version) {
        bd_pass_number(s, ball, 4);
    }
}

/* The balls that wait to be predicted for: after an edit, or after their island was solved. */
static void write_edits(stream *s, const bd_world *world) {
    for (size_t i = 0; i < world->schedule.edits.count; i++) {
        write_edit(s, world, world->schedule.edits.items[i].ball,
                   world->schedule.edits.items[i].version);
    }
    const lasting_work *job = &world->lasting;
    for (size_t i = job->cursor; job->stage == LASTING_PREDICT && i < job->step.bodies.count; i++) {
        write_edit(s, world, job->step.bodies.items[i].ball, job->step.bodies.items[i].version);
    }
    bd_pass_number(s, NOTHING, 4);
}

static void read_edits(stream *s, bd_world *world) {
    for (;;) {
        uint32_t ball = (uint32_t)bd_pass_number(s, 0, 4);
        if (ball == NOTHING ||
            !bd_stream_expect(s, ball < slot_count(world), "an edit is not valid")) {
            return;
        }
        bd_note_edit(world, ball);
    }
}

void bd_pass_schedule(stream *s, bd_world *world) {
    event_schedule *schedule = &world->schedule;
    pass_partition(s, &world->broadphase, &world->balls);
    PASS_WHOLE(s, schedule->item_edits, 4);
    PASS_WHOLE(s, schedule->is_valid, 1);
    if (!schedule->is_valid) {
        return;
    }
    if (is_reading(s)) {
        read_entries(s, world);
        read_edits(s, world);
    } else {
        bd_queue_visit(&schedule->queue, world->balls.bodies.items, pass_entry, s);
        bd_pass_number(s, NOTHING, 4);
        write_edits(s, world);
    }
}
