/* Finding all pairs in a strip with a sweep line.
 *
 * The line sweeps over the segments' ends in order of x and then y, so a vertical segment is
 * nothing special. As in Bentley and Ottmann's method, only neighbors on the line are tested. But
 * the line never stops at a crossing, whose coordinates are not doubles: two neighbors that cross
 * are swapped at the first end that is not before their crossing. Such swaps may come in any order,
 * as in a bubble sort, and each is one crossing. Touches and overlaps all happen at an end.
 *
 * End 2 i is the `from` of the strip's segment i, and end 2 i + 1 is its `to`. */
#include "geometry/all_pairs/sweep.h"

#include "base/memory.h"
#include "geometry/all_pairs/sweep_line.h"
#include "geometry/predicates/line_intersection.h"
#include "geometry/predicates/pair.h"

#include <string.h>

/* Marks a `previous_due` that is the index of an event: the slot is first in that event's list. */
#define FIRST_DUE 0x80000000U

typedef struct sweep_state {
    crossing_search *search;
    const strip *members;
    sweep_line line;
    uint32_t *events; /* the segments' ends, in the order of the sweep */
    uint32_t *due;    /* for each event, the first slot to swap there */
    uint32_t event_count;
    uint32_t now; /* the first of the events at the present point */
} sweep_state;

static const bd_segment *segment_of(const sweep_state *sweep, uint32_t end) {
    return search_segment(sweep->search, sweep->members->ids[end / 2]);
}

static bd_vec2 point_of(const sweep_state *sweep, uint32_t end) {
    const bd_segment *segment = segment_of(sweep, end);
    return end % 2 ? segment->to : segment->from;
}

/* The segment in a slot, pointing the way of the sweep. */
static bd_segment segment_in_slot(const sweep_state *sweep, uint32_t slot) {
    uint32_t end = sweep->line.slots[slot].end;
    return (bd_segment){point_of(sweep, end), point_of(sweep, end ^ 1)};
}

/* +1 if the point is above the slot's segment, and 0 if it is on it. */
static int side_of(const sweep_state *sweep, uint32_t slot, bd_vec2 point) {
    bd_segment segment = segment_in_slot(sweep, slot);
    return orientation(segment.from, segment.to, point);
}

/* A merge sort, with `due` as its spare room. */
static void sort_events(sweep_state *sweep) {
    size_t count = sweep->event_count;
    for (uint32_t end = 0; end < count; end++) {
        sweep->events[end] = end;
    }
    for (size_t width = 1; width < count; width *= 2) {
        uint32_t *from = sweep->events, *to = sweep->due;
        for (size_t start = 0; start < count; start += 2 * width) {
            size_t middle = start + width < count ? start + width : count;
            size_t limit = middle + width < count ? middle + width : count;
            for (size_t i = start, j = middle, out = start; out < limit; out++) {
                bool second = i == middle ||
                              (j < limit &&
                               point_precedes(point_of(sweep, from[j]), point_of(sweep, from[i])));
                to[out] = second ? from[j++] : from[i++];
            }
        }
        sweep->events = to;
        sweep->due = from;
    }
    memset(sweep->due, 0, count * sizeof *sweep->due);
}

/* Whether the pair is between the right sets, and belongs to this strip. */
static bool is_wanted(const sweep_state *sweep, uint32_t a, uint32_t b) {
    const bd_crossing_query *query = &sweep->search->query;
    const strip *members = sweep->members;
    if (query->between &&
        (members->ids[a / 2] < query->count) == (members->ids[b / 2] < query->count)) {
        return false;
    }
    return segment_bottom(segment_of(sweep, a)) >= members->bottom ||
           segment_bottom(segment_of(sweep, b)) >= members->bottom;
}

static void report(const sweep_state *sweep, uint32_t a, uint32_t b, bd_meet_kind kind) {
    bd_search_report(sweep->search, sweep->members->ids[a / 2], sweep->members->ids[b / 2], kind);
}

/* ---- Crossings ---- */

/* Rounding keeps order, so the rounded x decides unless it equals the event's. */
static uint32_t event_for_crossing(const sweep_state *sweep, const bd_segment *a,
                                   const bd_segment *b) {
    bd_meeting crossing = bd_line_intersection(a, b);
    uint32_t low = sweep->now, high = sweep->event_count - 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        bd_vec2 event = point_of(sweep, sweep->events[middle]);
        if (crossing.point.x != event.x ? crossing.point.x > event.x
                                        : bd_line_intersection_follows(a, b, event)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void cancel_swap(sweep_state *sweep, uint32_t slot) {
    sweep_slot *slots = sweep->line.slots;
    uint32_t previous = slots[slot].previous_due, next = slots[slot].next_due;
    if (!previous) {
        return;
    }
    if (previous & FIRST_DUE) {
        sweep->due[previous & ~FIRST_DUE] = next;
    } else {
        slots[previous].next_due = next;
    }
    if (next) {
        slots[next].previous_due = previous;
    }
    slots[slot].previous_due = 0;
}

/* To be called when a slot, or the one above it, holds another segment than before. */
static void plan_swap(sweep_state *sweep, uint32_t slot) {
    sweep_slot *slots = sweep->line.slots;
    cancel_swap(sweep, slot);
    if (!slot || !slots[slot].above) {
        return;
    }
    bd_segment lower = segment_in_slot(sweep, slot),
               upper = segment_in_slot(sweep, slots[slot].above);
    if (orientation(upper.from, upper.to, lower.to) <= 0 ||
        pair_kind(&lower, &upper) != BD_MEET_CROSS) {
        return;
    }
    uint32_t event = event_for_crossing(sweep, &lower, &upper);
    uint32_t next = sweep->due[event];
    slots[slot].previous_due = event | FIRST_DUE;
    slots[slot].next_due = next;
    if (next) {
        slots[next].previous_due = slot;
    }
    sweep->due[event] = slot;
}

static void make_due_swaps(sweep_state *sweep) {
    sweep_slot *slots = sweep->line.slots;
    while (sweep->due[sweep->now] && !sweep->search->stopped) {
        uint32_t slot = sweep->due[sweep->now], above = slots[slot].above;
        uint32_t rising = slots[slot].end, falling = slots[above].end;
        if (is_wanted(sweep, rising, falling)) {
            report(sweep, rising, falling, BD_MEET_CROSS);
        }
        slots[slot].end = falling;
        slots[above].end = rising;
        cancel_swap(sweep, slot);
        plan_swap(sweep, slots[slot].below);
        plan_swap(sweep, above);
    }
}

/* ---- Ends ---- */

/* The lowest slot whose segment holds the point, or 0. The others that do are right above it. */
static uint32_t lowest_through(const sweep_state *sweep, bd_vec2 point) {
    uint32_t lowest = 0;
    for (uint32_t slot = sweep->line.root; slot;) {
        int side = side_of(sweep, slot, point);
        lowest = side == 0 ? slot : lowest;
        slot = sweep->line.slots[slot].children[side > 0];
    }
    return lowest;
}

/* An overlap is reported where it begins, and not again where it ends. */
static void report_contact(const sweep_state *sweep, uint32_t a, uint32_t b, bool begins_here) {
    if (is_wanted(sweep, a, b)) {
        bd_meet_kind kind = bd_pair_kind(segment_of(sweep, a), segment_of(sweep, b));
        if (begins_here || kind != BD_MEET_OVERLAP) {
            report(sweep, a, b, kind);
        }
    }
}

/* The slots from `first` up to, but without, `limit`. */
typedef struct slot_run {
    uint32_t first, limit;
} slot_run;

static slot_run run_through(const sweep_state *sweep, bd_vec2 point) {
    slot_run run;
    run.first = run.limit = lowest_through(sweep, point);
    while (run.limit && side_of(sweep, run.limit, point) == 0) {
        run.limit = sweep->line.slots[run.limit].above;
    }
    return run;
}

static void report_run(const sweep_state *sweep, uint32_t end, slot_run run, bool begins_here) {
    const sweep_slot *slots = sweep->line.slots;
    for (uint32_t slot = run.first; slot != run.limit; slot = slots[slot].above) {
        if (slots[slot].end != end) {
            report_contact(sweep, end, slots[slot].end, begins_here);
        }
    }
}

/* Of a segment with no length, `from` counts as the first end. */
static bool is_first_end(const sweep_state *sweep, uint32_t end) {
    const bd_segment *segment = segment_of(sweep, end);
    return point_precedes(segment->to, segment->from) == (end % 2 == 1);
}

static void report_beginnings(const sweep_state *sweep, uint32_t limit, slot_run run) {
    for (uint32_t i = sweep->now; i < limit && !sweep->search->stopped; i++) {
        uint32_t end = sweep->events[i];
        if (!is_first_end(sweep, end)) {
            continue;
        }
        report_run(sweep, end, run, true);
        for (uint32_t j = sweep->now; j < i; j++) {
            if (is_first_end(sweep, sweep->events[j])) {
                report_contact(sweep, end, sweep->events[j], true);
            }
        }
    }
}

static void remove_finished(sweep_state *sweep, bd_vec2 point, slot_run run) {
    sweep_slot *slots = sweep->line.slots;
    for (uint32_t slot = run.first, above = 0; slot != run.limit && !sweep->search->stopped;
         slot = above) {
        above = slots[slot].above;
        if (same_point(segment_in_slot(sweep, slot).to, point)) {
            report_run(sweep, slots[slot].end, run, false);
            run.first = slot == run.first ? above : run.first;
            cancel_swap(sweep, slot);
            bd_sweep_line_remove(&sweep->line, slot);
            plan_swap(sweep, slots[slot].below);
        }
    }
}

static void insert_segment(sweep_state *sweep, uint32_t end) {
    bd_vec2 from = point_of(sweep, end), to = point_of(sweep, end ^ 1);
    sweep_slot *slots = sweep->line.slots;
    uint32_t parent = 0;
    int side = 0;
    for (uint32_t slot = sweep->line.root; slot; slot = slots[slot].children[side]) {
        int height = side_of(sweep, slot, from);
        side = (height != 0 ? height : side_of(sweep, slot, to)) > 0;
        parent = slot;
    }
    uint32_t slot = end / 2 + 1;
    slots[slot] = (sweep_slot){.end = end};
    bd_sweep_line_insert(&sweep->line, slot, parent, side);
    plan_swap(sweep, slot);
    plan_swap(sweep, slots[slot].below);
}

static void pass_point(sweep_state *sweep) {
    bd_vec2 point = point_of(sweep, sweep->events[sweep->now]);
    uint32_t limit = sweep->now + 1;
    while (limit < sweep->event_count && same_point(point_of(sweep, sweep->events[limit]), point)) {
        limit++;
    }
    make_due_swaps(sweep);
    slot_run run = run_through(sweep, point);
    report_beginnings(sweep, limit, run);
    remove_finished(sweep, point, run);
    /* Two that cross at this very point may have been kept apart by one that ended here. */
    make_due_swaps(sweep);
    for (uint32_t i = sweep->now; i < limit; i++) {
        if (point_precedes(point, point_of(sweep, sweep->events[i] ^ 1))) {
            insert_segment(sweep, sweep->events[i]);
        }
    }
    sweep->now = limit;
}

bool bd_sweep(crossing_search *search, const strip *members) {
    const bd_allocator *allocator = &search->query.allocator;
    sweep_state sweep = {.search = search, .members = members, .event_count = 2 * members->count};
    sweep.line.slots = bd_allocate(allocator, members->count + 1, sizeof(sweep_slot));
    sweep.events = bd_allocate(allocator, sweep.event_count, sizeof *sweep.events);
    sweep.due = bd_allocate(allocator, sweep.event_count, sizeof *sweep.due);
    bool allocated = sweep.line.slots && sweep.events && sweep.due;
    if (allocated) {
        sweep.line.slots[0] = (sweep_slot){0};
        sort_events(&sweep);
        while (sweep.now < sweep.event_count && !search->stopped) {
            pass_point(&sweep);
        }
    }
    bd_release(allocator, sweep.line.slots, members->count + 1, sizeof(sweep_slot));
    bd_release(allocator, sweep.events, sweep.event_count, sizeof *sweep.events);
    bd_release(allocator, sweep.due, sweep.event_count, sizeof *sweep.due);
    return allocated;
}
