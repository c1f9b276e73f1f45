/* scan_portable.c, four balls at a time and with almost no branches. */
#include "world/broadphase/kernels/avx2.h"

#ifdef BD_HAS_AVX2

enum {
    USUAL_CANDIDATES = 8, /* are always tried, since a loop of varying length mispredicts */
    MOST_CANDIDATES = 9 * CELL_SLOTS
};

/* What a scan can leave out. Each combination is compiled by itself. */
typedef struct variant {
    bool wrapped; /* some cells are periodic images */
    bool fresh;   /* the ball's state is stored as of now, so no other's is later */
} variant;

typedef struct scanner {
    wide2 position, velocity;
    __m256d time, radius, now, excess;
    wide2 period, per_period;
} scanner;

typedef struct findings {
    __m256d times;
    unsigned touching; /* a bit for each ball */
} findings;

/* Copies a cell's slots, and returns the end of those that are filled. */
VECTOR_INLINE uint32_t *pack(uint32_t *out, __m128i slots) {
    _mm_storeu_si128((__m128i *)out, slots);
    return out + _tzcnt_u64((unsigned)_mm_movemask_ps(_mm_castsi128_ps(slots)) | 1U << CELL_SLOTS);
}

/* Lists the other balls of the nine cells, and pads the list with the ball itself, which it cannot
 * hit. Returns how many there are, or SIZE_MAX if a cell is chained. */
VECTOR_INLINE size_t gather(const neighborhood *around, uint32_t ball, uint32_t *candidates) {
    __m128i self = _mm_set1_epi32((int)ball);
    __m128i highest = _mm_load_si128((const __m128i *)&around->rows[1][around->columns[1]]);
    unsigned own = (unsigned)_mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(highest, self)));
    uint32_t *end = pack(candidates, highest) - 1;
    candidates[_tzcnt_u32(own)] = *end;
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        if (i != 4) {
            const cell *home = &around->rows[i / 3][around->columns[i % 3]];
            __m128i slots = _mm_load_si128((const __m128i *)home);
            end = pack(end, slots);
            highest = _mm_max_epi32(highest, slots);
        }
    }
    _mm_storeu_si128((__m128i *)end, self);
    _mm_storeu_si128((__m128i *)end + 1, self);
    bool chained = _mm_extract_epi32(highest, CELL_SLOTS - 1) >= (int)CHAINED;
    return chained ? SIZE_MAX : (size_t)(end - candidates);
}

VECTOR_INLINE __m256d nearest_image(__m256d offset, __m256d offset_now, __m256d period,
                                    __m256d per_period) {
    return offset - period * _mm256_round_pd(offset_now * per_period,
                                             _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

VECTOR_INLINE findings try_four(const scanner *self, const body *bodies, const uint32_t *indices,
                                variant kind) {
    wide2 position = load_pairs(&bodies->position, sizeof *bodies, indices);
    wide2 velocity = load_pairs(&bodies->velocity, sizeof *bodies, indices);
    wide2 time_and_radius = load_pairs(&bodies->time, sizeof *bodies, indices);

    __m256d start = kind.fresh ? self->time : _mm256_max_pd(self->time, time_and_radius.x);
    wide2 own = kind.fresh ? self->position
                           : plus_scaled(self->position, self->velocity, start - self->time);
    wide2 offset = minus(plus_scaled(position, velocity, start - time_and_radius.x), own);
    velocity = minus(velocity, self->velocity);
    if (kind.wrapped) {
        wide2 later = kind.fresh ? offset : plus_scaled(offset, velocity, self->now - start);
        offset.x = nearest_image(offset.x, later.x, self->period.x, self->per_period.x);
        offset.y = nearest_image(offset.y, later.y, self->period.y, self->per_period.y);
    }
    __m256d reach = self->radius + time_and_radius.y;
    __m256d closing = dot(offset, velocity);
    __m256d across = cross(offset, velocity);
    __m256d discriminant = dot(velocity, velocity) * (reach * reach) - across * across;
    __m256d excess = dot(offset, offset) - reach * reach;

    __m256d zero = _mm256_setzero_pd();
    __m256d hits = _mm256_and_pd(_mm256_cmp_pd(closing, zero, _CMP_LT_OQ),
                                 _mm256_cmp_pd(zero, discriminant, _CMP_LT_OQ));
    __m256d times = start + excess / (_mm256_sqrt_pd(discriminant) - closing);
    return (findings){
        _mm256_blendv_pd(_mm256_set1_pd(INFINITY), times, hits),
        (unsigned)_mm256_movemask_pd(_mm256_cmp_pd(excess, self->excess, _CMP_LT_OQ))};
}

/* cell_exit, for both axes at once. */
VECTOR_INLINE prediction leave_cell(const cell_grid *grid, const body *own) {
    __m128i place =
        _mm_set_epi32(0, 0, (int)grid_row(grid, own->place), (int)grid_column(grid, own->place));
    __m128d size = _mm_loadu_pd(&grid->cell_size.x);
    __m128d low = _mm_loadu_pd(&grid->origin.x) + _mm_cvtepi32_pd(place) * size;
    __m128d velocity = _mm_load_pd(&own->velocity.x);
    __m128d forward = _mm_cmplt_pd(_mm_setzero_pd(), velocity);
    __m128d times = (low + _mm_and_pd(forward, size) - _mm_load_pd(&own->position.x)) / velocity;
    times = _mm_blendv_pd(times, _mm_set1_pd(INFINITY), _mm_cmpeq_pd(velocity, _mm_setzero_pd()));
    int vertical = times[1] < times[0];
    int side = 2 * vertical + (_mm_movemask_pd(forward) >> vertical & 1);
    return (prediction){.time = own->time + min_of(times[1], times[0]), .kind = (uint8_t)side};
}

VECTOR_INLINE uint64_t lanes_equal(__m256d a, __m256d b) {
    return (unsigned)_mm256_movemask_pd(_mm256_cmp_pd(a, b, _CMP_EQ_OQ));
}

VECTOR_INLINE __m256d least_in_all_lanes(__m256d values) {
    values = _mm256_min_pd(values, _mm256_permute2f128_pd(values, values, 1));
    return _mm256_min_pd(values, _mm256_permute_pd(values, 5));
}

VECTOR_INLINE prediction scan_cells(const cell_grid *grid, const body *bodies, uint32_t ball,
                                    uint32_t parting, double now, const neighborhood *around,
                                    variant kind) {
    const body *own = &bodies[ball];
    uint32_t candidates[MOST_CANDIDATES + USUAL_CANDIDATES];
    size_t count = gather(around, ball, candidates);
    if (count == SIZE_MAX) {
        return (prediction){.incomplete = true};
    }
    bd_vec2 period = kind.wrapped ? grid->period : vec2(1, 1);
    const scanner self = {spread(own->position),
                          spread(own->velocity),
                          _mm256_set1_pd(own->time),
                          _mm256_set1_pd(own->radius),
                          _mm256_set1_pd(now),
                          _mm256_set1_pd(kind.fresh ? touching_excess(grid, own) : 0),
                          spread(period),
                          spread(vec2(1 / period.x, 1 / period.y))};
    prediction leaving = leave_cell(grid, own);

    findings first = try_four(&self, bodies, candidates, kind);
    findings second = try_four(&self, bodies, candidates + 4, kind);
    uint64_t touching = first.touching | second.touching << 4;
    __m256d soonest = least_in_all_lanes(_mm256_min_pd(first.times, second.times));
    uint64_t winners = lanes_equal(first.times, soonest) | lanes_equal(second.times, soonest) << 4;
    for (size_t lane = USUAL_CANDIDATES; lane < count; lane += 4) {
        findings more = try_four(&self, bodies, candidates + lane, kind);
        touching |= (uint64_t)more.touching << lane;
        __m256d least = least_in_all_lanes(_mm256_min_pd(more.times, soonest));
        winners &= -(uint64_t)(least[0] == soonest[0]);
        winners |= lanes_equal(more.times, least) << lane;
        soonest = least;
    }
    bool touches_more =
        kind.fresh && __builtin_popcountll(touching & ((1ULL << count) - 1)) > (parting != NOTHING);
    int hits_first = soonest[0] <= leaving.time;
    return (prediction){min_of(soonest[0], leaving.time), candidates[_tzcnt_u64(winners)],
                        (uint8_t)(leaving.kind ^ ((leaving.kind ^ DUE_BALL) & -hits_first)),
                        touches_more, false};
}

VECTOR_INLINE prediction scan(const cell_grid *grid, const body *bodies, uint32_t ball,
                              uint32_t parting, double now, bool fresh) {
    uint32_t place = bodies[ball].place;
    if (is_at_edge(grid, place) && grid->period.x > 0) {
        neighborhood around = neighborhood_of(grid, place);
        return scan_cells(grid, bodies, ball, parting, now, &around, (variant){true, fresh});
    }
    neighborhood around = neighborhood_of(grid, place);
    return scan_cells(grid, bodies, ball, parting, now, &around, (variant){false, fresh});
}

VECTOR prediction bd_scan_avx2(const cell_grid *grid, const body *bodies, uint32_t ball,
                               uint32_t parting, double now) {
    return bodies[ball].time == now ? scan(grid, bodies, ball, parting, now, true)
                                    : scan(grid, bodies, ball, parting, now, false);
}

#endif
