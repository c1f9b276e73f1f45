/* Insertion and removal in the treap that orders segments along the sweep line. */
#include "geometry/all_pairs/sweep_line.h"

#include "math/random.h"

static bool has_priority_over(uint32_t slot, uint32_t other) {
    return mix_bits(slot) > mix_bits(other);
}

static void replace_child(sweep_line *line, uint32_t parent, uint32_t child, uint32_t replacement) {
    sweep_slot *slots = line->slots;
    if (parent) {
        slots[parent].children[slots[parent].children[1] == child] = replacement;
    } else {
        line->root = replacement;
    }
    slots[replacement].parent = parent;
}

/* Rotates a slot into its parent's place. */
static void rotate_up(sweep_line *line, uint32_t slot) {
    sweep_slot *slots = line->slots;
    uint32_t parent = slots[slot].parent;
    int side = slots[parent].children[1] == slot;
    uint32_t inner = slots[slot].children[!side];
    replace_child(line, slots[parent].parent, parent, slot);
    slots[parent].children[side] = inner;
    slots[inner].parent = parent;
    slots[slot].children[!side] = parent;
    slots[parent].parent = slot;
}

void bd_sweep_line_insert(sweep_line *line, uint32_t slot, uint32_t parent, int side) {
    if (!parent) {
        line->root = slot;
        return;
    }
    sweep_slot *slots = line->slots;
    uint32_t below = side ? parent : slots[parent].below;
    uint32_t above = side ? slots[parent].above : parent;
    slots[slot].below = below;
    slots[slot].above = above;
    slots[below].above = slots[above].below = slot;
    slots[slot].parent = parent;
    slots[parent].children[side] = slot;
    while (slots[slot].parent && has_priority_over(slot, slots[slot].parent)) {
        rotate_up(line, slot);
    }
}

void bd_sweep_line_remove(sweep_line *line, uint32_t slot) {
    sweep_slot *slots = line->slots;
    const uint32_t *children = slots[slot].children;
    while (children[0] && children[1]) {
        rotate_up(line, children[has_priority_over(children[1], children[0])]);
    }
    replace_child(line, slots[slot].parent, slot, children[0] | children[1]);
    slots[slots[slot].below].above = slots[slot].above;
    slots[slots[slot].above].below = slots[slot].below;
}
