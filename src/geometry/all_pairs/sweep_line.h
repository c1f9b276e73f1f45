/* The segments that the sweep line cuts, from the bottom up: a treap, threaded as a list. It knows
 * no geometry: the sweep walks down from the root to find a place. */
#ifndef BD_GEOMETRY_ALL_PAIRS_SWEEP_LINE_H
#define BD_GEOMETRY_ALL_PAIRS_SWEEP_LINE_H

#include <stdint.h>

/* Slots are numbered from 1, and 0 is none. Slot 0 exists, so that writing to it does no harm. */
typedef struct sweep_slot {
    uint32_t children[2]; /* lower, upper */
    uint32_t parent;
    uint32_t below, above;
    uint32_t end;                    /* which segment is here, by its first end */
    uint32_t next_due, previous_due; /* among the slots that swap with the one above at one event */
} sweep_slot;

typedef struct sweep_line {
    sweep_slot *slots;
    uint32_t root;
} sweep_line;

/* Puts a slot of zeros, but for its `end`, where `parent` has no child on that side. */
void bd_sweep_line_insert(sweep_line *line, uint32_t slot, uint32_t parent, int side);
void bd_sweep_line_remove(sweep_line *line, uint32_t slot);

#endif
