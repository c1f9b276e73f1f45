/* scan_portable.c, four balls at a time and with almost no branches. */
#include "world/vectors.h"

#ifdef BD_HAS_AVX2

enum {
    USUAL_CANDIDATES = 12, /* are always tried, since a loop of varying length mispredicts */
    MOST_CANDIDATES = 9 * CELL_SLOTS
};

typedef struct scanner {
    __m256d x, y, vx, vy, time, radius;
    __m256d now, excess;
    __m256d period_x, period_y, per_period_x, per_period_y;
} scanner;

/* Packs the balls of the nine cells, padded with `ball`. Returns how many, or -1 if too many. */
VECTOR_INLINE int gather(const neighborhood *around, uint32_t ball, uint32_t *candidates) {
    int count = 0;
    __m128i chained = _mm_setzero_si128();
#pragma GCC unroll 9
    for (int i = 0; i < 9; i++) {
        __m128i slots =
            _mm_load_si128((const __m128i *)&around->rows[i / 3][around->columns[i % 3]]);
        _mm_storeu_si128((__m128i *)(candidates + count), slots);
        count +=
            CELL_SLOTS - __builtin_popcount((unsigned)_mm_movemask_ps(_mm_castsi128_ps(slots)));
        chained = _mm_max_epi32(chained, slots);
    }
    for (int i = 0; i < USUAL_CANDIDATES; i += 4) {
        _mm_storeu_si128((__m128i *)(candidates + count + i), _mm_set1_epi32((int)ball));
    }
    return (uint32_t)_mm_extract_epi32(chained, CELL_SLOTS - 1) >= CHAINED ? -1 : count;
}

VECTOR_INLINE __m256d nearest_whole(__m256d value) {
    return _mm256_round_pd(value, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
}

/* The times of impact with four balls. Counts those that touch into `touching`, negated. */
VECTOR_INLINE __m256d impact_times(const scanner *self, const body *bodies, const uint32_t *indices,
                                   bool wrapped, __m256i *touching) {
    wide2 position = load_pairs(&bodies->position, sizeof *bodies, indices);
    wide2 velocity = load_pairs(&bodies->velocity, sizeof *bodies, indices);
    wide2 time_and_radius = load_pairs(&bodies->time, sizeof *bodies, indices);

    __m256d start = _mm256_max_pd(self->time, time_and_radius.x);
    __m256d elapsed = start - time_and_radius.x;
    __m256d x = (position.x + velocity.x * elapsed) - (self->x + self->vx * (start - self->time));
    __m256d y = (position.y + velocity.y * elapsed) - (self->y + self->vy * (start - self->time));
    __m256d vx = velocity.x - self->vx;
    __m256d vy = velocity.y - self->vy;
    if (wrapped) {
        x -= self->period_x * nearest_whole((x + vx * (self->now - start)) * self->per_period_x);
        y -= self->period_y * nearest_whole((y + vy * (self->now - start)) * self->per_period_y);
    }
    __m256d reach = self->radius + time_and_radius.y;
    __m256d closing = x * vx + y * vy;
    __m256d cross = x * vy - y * vx;
    __m256d discriminant = (vx * vx + vy * vy) * (reach * reach) - cross * cross;
    __m256d excess = (x * x + y * y) - reach * reach;
    *touching = _mm256_add_epi64(
        *touching, _mm256_castpd_si256(_mm256_cmp_pd(excess, self->excess, _CMP_LT_OQ)));

    __m256d zero = _mm256_setzero_pd();
    __m256d hits = _mm256_and_pd(_mm256_cmp_pd(closing, zero, _CMP_LT_OQ),
                                 _mm256_cmp_pd(discriminant, zero, _CMP_GT_OQ));
    __m256d times = start + excess / (_mm256_sqrt_pd(discriminant) - closing);
    return _mm256_blendv_pd(_mm256_set1_pd(INFINITY), times, hits);
}

VECTOR_INLINE prediction scan_cells(const grid *lattice, const body *bodies, uint32_t ball,
                                    uint32_t parting, double now, const neighborhood *around,
                                    bool wrapped) {
    const body *own = &bodies[ball];
    uint32_t candidates[MOST_CANDIDATES + USUAL_CANDIDATES];
    int count = gather(around, ball, candidates);
    if (count < 0) {
        return (prediction){.incomplete = true};
    }
    scanner self = {_mm256_set1_pd(own->position.x),
                    _mm256_set1_pd(own->position.y),
                    _mm256_set1_pd(own->velocity.x),
                    _mm256_set1_pd(own->velocity.y),
                    _mm256_set1_pd(own->time),
                    _mm256_set1_pd(own->radius),
                    _mm256_set1_pd(now),
                    _mm256_set1_pd(touching_excess(lattice, own)),
                    _mm256_set1_pd(lattice->period.x),
                    _mm256_set1_pd(lattice->period.y),
                    _mm256_set1_pd(wrapped ? 1 / lattice->period.x : 0),
                    _mm256_set1_pd(wrapped ? 1 / lattice->period.y : 0)};

    __m256d times[MOST_CANDIDATES / 4];
    __m256d soonest = _mm256_set1_pd(INFINITY);
    __m256i touching = _mm256_setzero_si256();
    int lanes = 0;
#pragma GCC unroll 3
    for (; lanes < USUAL_CANDIDATES; lanes += 4) {
        times[lanes / 4] = impact_times(&self, bodies, candidates + lanes, wrapped, &touching);
        soonest = _mm256_min_pd(soonest, times[lanes / 4]);
    }
    for (; lanes < count; lanes += 4) {
        times[lanes / 4] = impact_times(&self, bodies, candidates + lanes, wrapped, &touching);
        soonest = _mm256_min_pd(soonest, times[lanes / 4]);
    }
    soonest = _mm256_min_pd(soonest, _mm256_permute2f128_pd(soonest, soonest, 1));
    soonest = _mm256_min_pd(soonest, _mm256_permute_pd(soonest, 5));

    uint64_t winners = 0;
    for (int i = 0; i < lanes; i += 4) {
        winners |= (uint64_t)_mm256_movemask_pd(_mm256_cmp_pd(times[i / 4], soonest, _CMP_EQ_OQ))
                   << i;
    }
    /* The ball touches itself, once for its cell and once for each padding lane. */
    int64_t touches = -(touching[0] + touching[1] + touching[2] + touching[3]);
    bool crowded = touches > lanes - count + 1 + (parting != NOTHING);

    prediction leaving = cell_exit(lattice, own);
    int hits_first = soonest[0] <= leaving.time;
    return (prediction){min_of(soonest[0], leaving.time), candidates[__builtin_ctzll(winners)],
                        (uint8_t)(leaving.kind ^ ((leaving.kind ^ DUE_BALL) & -hits_first)),
                        crowded, false};
}

VECTOR prediction bd_scan_avx2(const grid *lattice, const body *bodies, uint32_t ball,
                               uint32_t parting, double now) {
    neighborhood around = neighborhood_of(lattice, bodies[ball].place);
    return around.wrapped ? scan_cells(lattice, bodies, ball, parting, now, &around, true)
                          : scan_cells(lattice, bodies, ball, parting, now, &around, false);
}

#endif
