/* The scan of nine cells, a vector of balls at a time and with almost no branches. */
#ifndef BD_WORLD_SCAN_LANES_H
#define BD_WORLD_SCAN_LANES_H

#include "world/broadphase/kernels/lanes.h"
#include "world/broadphase/kernels/scan.h"

enum {
    USUAL_CANDIDATES = 8, /* are always tried, since a loop of varying length mispredicts */
    MOST_CANDIDATES = 60  /* so that each has a bit of a word, with the padding */
};

/* The other balls of the nine cells, its own cell first. The first of two at one time wins. */
typedef struct candidates {
    uint32_t balls[MOST_CANDIDATES + USUAL_CANDIDATES];
    double shift_x[MOST_CANDIDATES + USUAL_CANDIDATES], shift_y[MOST_CANDIDATES + USUAL_CANDIDATES];
} candidates;

#define TOO_MANY SIZE_MAX

/* What a scan can leave out. Each combination is compiled by itself. */
typedef struct variant {
    bool shifted; /* some cells are periodic images */
    bool fresh;   /* the ball's state is stored as of now, so no other's is later */
} variant;

/* Copies a cell's slots, and returns how many are filled. */
KERNEL_INLINE size_t pack(uint32_t *out, four_slots slots) {
    memcpy(out, &slots, sizeof slots);
    return count_filled(slots);
}

KERNEL_INLINE four_slots higher_slots(four_slots a, four_slots b) {
#if LANES == 4
    return (four_slots)_mm_max_epi32((__m128i)a, (__m128i)b);
#else
    return (a & (a > b)) | (b & ~(a > b));
#endif
}

/* Pads the list with the ball itself, which it cannot hit. */
KERNEL_INLINE void pad(uint32_t *end, uint32_t ball) {
    four_slots self = (four_slots){0} + (int32_t)ball;
    memcpy(end, &self, sizeof self);
    memcpy(end + CELL_SLOTS, &self, sizeof self);
}

/* For nine cells that are `stride` apart from `first` on. TOO_MANY if one is chained. */
KERNEL_INLINE size_t list_inner(const cell *first, size_t stride, uint32_t ball, uint32_t *list) {
    four_slots own = slots_of(&first[stride + 1]);
    size_t count = pack(list, own) - 1;
    list[find_slot(own, ball)] = list[count];
    four_slots highest = own;
#pragma GCC unroll 9
    for (size_t i = 0; i < 9; i++) {
        if (i != 4) {
            four_slots slots = slots_of(&first[i / 3 * stride + i % 3]);
            count += pack(list + count, slots);
            highest = higher_slots(highest, slots);
        }
    }
    pad(list + count, ball);
    return highest[CELL_SLOTS - 1] >= (int32_t)CHAINED ? TOO_MANY : count;
}

/* Of the three rows or columns around one, with those of a periodic box brought back into it. */
typedef struct three {
    uint32_t indices[3]; /* on the open plane, one that is outside is NOTHING */
    double shifts[3];
} three;

KERNEL_INLINE three three_around(uint32_t index, uint32_t count, double period) {
    bool is_first = index == 0;
    bool is_last = index + 1 == count;
    uint32_t outside = period > 0 ? 0 : NOTHING;
    return (three){
        {is_first ? (count - 1) | outside : index - 1, index, is_last ? outside : index + 1},
        {is_first ? -period : 0, 0, is_last ? period : 0}};
}

KERNEL_INLINE void set_shifts(candidates *list, size_t first, size_t count, double x, double y) {
    wide2 shift = spread2(vec2(x, y));
    for (size_t k = first; k < first + count; k += LANES) {
        memcpy(list->shift_x + k, &shift.x, sizeof shift.x);
        memcpy(list->shift_y + k, &shift.y, sizeof shift.y);
    }
}

/* Adds the chain that the list's last ball leads to. */
static size_t list_chain(const body_set *balls, candidates *list, size_t count) {
    list->balls[count - 1] &= ~CHAINED;
    uint32_t next = balls->infos.items[list->balls[count - 1]].next;
    for (; next != NOTHING && count < MOST_CANDIDATES; next = balls->infos.items[next].next) {
        list->shift_x[count] = list->shift_x[count - 1];
        list->shift_y[count] = list->shift_y[count - 1];
        list->balls[count++] = next;
    }
    return count;
}

/* For any cell. The ball's own images are listed too, and it cannot hit those either. */
KERNEL_INLINE size_t list_any(const cell_grid *grid, const body_set *balls, uint32_t ball,
                              cell_spot middle, candidates *list) {
    static const uint8_t order[9] = {4, 0, 1, 2, 3, 5, 6, 7, 8};
    const three columns = three_around(middle.column, grid->columns, grid->period.x);
    const three rows = three_around(middle.row, grid->rows, grid->period.y);
    const cell_grid layout = *grid;
    size_t count = 0;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        cell_spot spot = {columns.indices[order[i] % 3], rows.indices[order[i] / 3]};
        if ((int32_t)(spot.column | spot.row) < 0) {
            continue;
        }
        const cell *home = &layout.cells.items[cell_index(&layout, spot)];
        set_shifts(list, count, CELL_SLOTS, columns.shifts[order[i] % 3],
                   rows.shifts[order[i] / 3]);
        count += pack(list->balls + count, slots_of(home));
        if (is_chained(home)) {
            count = list_chain(balls, list, count);
            /* The cells that are left may add their slots without a check. */
            if (count + (size_t)(8 - i) * CELL_SLOTS >= MOST_CANDIDATES) {
                return TOO_MANY;
            }
        }
        if (i == 0) {
            size_t own = 0;
            while (list->balls[own] != ball) {
                own++;
            }
            list->balls[own] = list->balls[--count];
        }
    }
    pad(list->balls + count, ball);
    set_shifts(list, count, USUAL_CANDIDATES, 0, 0);
    return count;
}

typedef struct scanner {
    wide2 position, velocity;
    wide time, radius, excess;
} scanner;

typedef struct findings {
    wide times;
    uint64_t touching; /* a bit for each ball */
} findings;

/* The operations of straight_impact_time, in their order. */
KERNEL_INLINE findings try_lanes(const scanner *self, const body *bodies, const candidates *list,
                                 size_t first, variant kind) {
    const uint32_t *indices = list->balls + first;
    wide2 position = load_pairs(&bodies->position, sizeof *bodies, indices);
    wide2 velocity = load_pairs(&bodies->velocity, sizeof *bodies, indices);
    wide2 time_and_radius = load_pairs(&bodies->time, sizeof *bodies, indices);
    wide start = kind.fresh ? self->time : greater(self->time, time_and_radius.x);
    wide2 own = kind.fresh ? self->position
                           : plus_scaled(self->position, self->velocity, start - self->time);
    wide2 offset = minus(plus_scaled(position, velocity, start - time_and_radius.x), own);
    velocity = minus(velocity, self->velocity);
    if (kind.shifted) {
        wide2 shift;
        memcpy(&shift.x, list->shift_x + first, sizeof shift.x);
        memcpy(&shift.y, list->shift_y + first, sizeof shift.y);
        offset = (wide2){offset.x + shift.x, offset.y + shift.y};
    }
    wide reach = self->radius + time_and_radius.y;
    wide closing = dot(offset, velocity);
    wide across = cross(offset, velocity);
    wide discriminant = dot(velocity, velocity) * (reach * reach) - across * across;
    wide excess = dot(offset, offset) - reach * reach;
    wide_mask hits = (wide_mask)(closing < 0) & (wide_mask)(discriminant > 0);
    wide times = start + excess / (root(discriminant) - closing);
    return (findings){choose(hits, times, spread(INFINITY)),
                      bits_of((wide_mask)(excess < self->excess)) << first};
}

/* straight_exit, for both axes at once. */
KERNEL_INLINE prediction leave_cell(const cell_grid *grid, const body *own, cell_spot spot) {
    typedef double pair __attribute__((vector_size(16)));
    typedef int64_t pair_mask __attribute__((vector_size(16)));
    pair size = {grid->cell_size.x, grid->cell_size.y};
    pair low = (pair){grid->origin.x, grid->origin.y} +
               (pair){(int32_t)spot.column, (int32_t)spot.row} * size;
    pair velocity = {own->velocity.x, own->velocity.y};
    pair_mask forward = (pair_mask)(velocity > 0);
    pair_mask still = (pair_mask)(velocity == 0);
    pair times =
        (low + (pair)(forward & (pair_mask)size) - (pair){own->position.x, own->position.y}) /
        velocity;
    times = (pair)((still & (pair_mask)(pair){INFINITY, INFINITY}) | (~still & (pair_mask)times));
    int vertical = times[1] < times[0];
    int side = 2 * vertical + (int)(signs_of((four_slots)forward) >> 2 * vertical & 1);
    return (prediction){.time = own->time + min_of(times[1], times[0]), .kind = (uint8_t)side};
}

KERNEL_INLINE scanner scanner_of(const cell_grid *grid, const body *own, variant kind) {
    return (scanner){spread2(own->position), spread2(own->velocity), spread(own->time),
                     spread(own->radius), spread(kind.fresh ? touching_excess(grid, own) : 0)};
}

/* Among the first USUAL_CANDIDATES. */
typedef struct usual_findings {
    wide times[USUAL_CANDIDATES / LANES];
    uint64_t touching;
} usual_findings;

KERNEL_INLINE usual_findings try_usual(const cell_grid *grid, const body *bodies, uint32_t ball,
                                       const candidates *list, variant kind) {
    const scanner self = scanner_of(grid, &bodies[ball], kind);
    usual_findings usual = {.touching = 0};
#pragma GCC unroll 4
    for (size_t i = 0; i < USUAL_CANDIDATES / LANES; i++) {
        findings found = try_lanes(&self, bodies, list, i * LANES, kind);
        usual.touching |= found.touching;
        usual.times[i] = found.times;
    }
    return usual;
}

/* Tries any further candidates, and picks the first event. */
KERNEL_INLINE prediction conclude(const cell_grid *grid, const body *bodies, uint32_t ball,
                                  cell_spot spot, uint32_t parting, const candidates *list,
                                  size_t count, const usual_findings *usual, variant kind) {
    prediction leaving = leave_cell(grid, &bodies[ball], spot);
    wide soonest = usual->times[0];
    uint64_t touching = usual->touching;
#pragma GCC unroll 4
    for (size_t i = 1; i < USUAL_CANDIDATES / LANES; i++) {
        soonest = lesser(soonest, usual->times[i]);
    }
    soonest = least_in_all_lanes(soonest);
    uint64_t winners = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < USUAL_CANDIDATES / LANES; i++) {
        winners |= bits_of((wide_mask)(usual->times[i] == soonest)) << i * LANES;
    }
    for (size_t first = USUAL_CANDIDATES; first < count; first += LANES) {
        const scanner self = scanner_of(grid, &bodies[ball], kind);
        findings more = try_lanes(&self, bodies, list, first, kind);
        touching |= more.touching;
        wide least = least_in_all_lanes(lesser(more.times, soonest));
        winners &= -(uint64_t)(least[0] == soonest[0]);
        winners |= bits_of((wide_mask)(more.times == least)) << first;
        soonest = least;
    }

    touching &= (1ULL << count) - 1;
    touching &= touching - (parting != NOTHING);
    int hits_first = soonest[0] <= leaving.time;
    return (prediction){min_of(soonest[0], leaving.time),
                        list->balls[__builtin_ctzll(winners | 1ULL << 63) & 63],
                        (uint8_t)(leaving.kind ^ ((leaving.kind ^ DUE_BALL) & -hits_first)),
                        kind.fresh && touching != 0, false};
}

KERNEL_INLINE prediction scan_list(const cell_grid *grid, const body *bodies, uint32_t ball,
                                   cell_spot spot, uint32_t parting, const candidates *list,
                                   size_t count, variant kind) {
    usual_findings usual = try_usual(grid, bodies, ball, list, kind);
    return conclude(grid, bodies, ball, spot, parting, list, count, &usual, kind);
}

KERNEL __attribute__((noinline)) static prediction scan_anywhere(const cell_grid *grid,
                                                                 const body_set *balls,
                                                                 uint32_t ball, uint32_t parting,
                                                                 double now) {
    const body *bodies = balls->bodies.items;
    cell_spot spot = spot_of(grid, bodies, ball);
    candidates list;
    size_t count = list_any(grid, balls, ball, spot, &list);
    if (count == TOO_MANY) {
        return (prediction){.incomplete = true};
    }
    return bodies[ball].time == now
               ? scan_list(grid, bodies, ball, spot, parting, &list, count, (variant){true, true})
               : scan_list(grid, bodies, ball, spot, parting, &list, count, (variant){true, false});
}

/* In a hashed grid, the first of the nine cells if they lie in the array as in any other; or NULL.
 */
KERNEL_INLINE const cell *first_hashed(const cell_grid *grid, uint32_t place, cell_spot spot) {
    bool is_inner = spot.column > 0 && spot.column + 1 < grid->columns && spot.row > 0 &&
                    spot.row + 1 < grid->rows && place > grid->stride &&
                    place + grid->stride + 1 < grid->cells.count;
    return is_inner ? &grid->cells.items[place - grid->stride - 1] : NULL;
}

/* Sets the ball's spot. TOO_MANY if its cells need scan_anywhere. */
KERNEL_INLINE size_t list_around(const cell_grid *grid, const body *bodies, uint32_t ball,
                                 cell_spot *spot, candidates *list) {
    uint32_t place = bodies[ball].place;
    *spot = unpack_place(grid, place);
    const cell *first = NULL;
    if (!is_at_edge(grid, place)) {
        first = first_around(grid, place);
    } else if (grid->hashed) {
        *spot = grid->spots.items[ball];
        first = first_hashed(grid, place, *spot);
    }
    return first ? list_inner(first, grid->stride, ball, list->balls) : TOO_MANY;
}

KERNEL __attribute__((noinline)) static prediction
scan(const cell_grid *grid, const body_set *balls, uint32_t ball, uint32_t parting, double now) {
    const body *bodies = balls->bodies.items;
    cell_spot spot;
    candidates list;
    size_t count = list_around(grid, bodies, ball, &spot, &list);
    if (count == TOO_MANY) {
        return scan_anywhere(grid, balls, ball, parting, now);
    }
    return bodies[ball].time == now
               ? scan_list(grid, bodies, ball, spot, parting, &list, count, (variant){false, true})
               : scan_list(grid, bodies, ball, spot, parting, &list, count,
                           (variant){false, false});
}

/* A scan is one long chain of results that wait for each other, so two go stage by stage. */
KERNEL static void scan_pair(const cell_grid *grid, const body_set *balls, uint32_t a, uint32_t b,
                             prediction next[2]) {
    const body *bodies = balls->bodies.items;
    const variant kind = {false, true};
    cell_spot spots[2];
    candidates lists[2];
    size_t count_a = list_around(grid, bodies, a, &spots[0], &lists[0]);
    size_t count_b = list_around(grid, bodies, b, &spots[1], &lists[1]);
    if (count_a == TOO_MANY || count_b == TOO_MANY) {
        next[0] = scan(grid, balls, a, b, bodies[a].time);
        next[1] = scan(grid, balls, b, a, bodies[a].time);
        return;
    }
    usual_findings of_a = try_usual(grid, bodies, a, &lists[0], kind);
    usual_findings of_b = try_usual(grid, bodies, b, &lists[1], kind);
    next[0] = conclude(grid, bodies, a, spots[0], b, &lists[0], count_a, &of_a, kind);
    next[1] = conclude(grid, bodies, b, spots[1], a, &lists[1], count_b, &of_b, kind);
}

#endif
