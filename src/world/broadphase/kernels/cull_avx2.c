/* The test of stays_clear, for four balls at a time. */
#include "world/broadphase/kernels/avx2.h"

#ifdef BD_HAS_AVX2

/* Whether a projection on `axis`, which is not a unit vector, is beyond the reach. */
VECTOR_INLINE int is_beyond(__m256d projection, __m256d reach_squared, wide2 axis) {
    projection = _mm256_max_pd(projection, _mm256_setzero_pd());
    return _mm256_movemask_pd(
        _mm256_cmp_pd(projection * projection, reach_squared * dot(axis, axis), _CMP_GT_OQ));
}

VECTOR_INLINE int clear_of_four(const cull_batch *batch, const body *bodies, const phase *phases,
                                const uint32_t *indices, __m256d own_reach) {
    wide2 position = load_pairs(&bodies->position, sizeof *bodies, indices);
    wide2 velocity = load_pairs(&bodies->velocity, sizeof *bodies, indices);
    wide2 time_and_radius = load_pairs(&bodies->time, sizeof *bodies, indices);
    wide2 acceleration = load_pairs(&phases->acceleration, sizeof *phases, indices);
    __m256d end = load_pairs(&phases->end, sizeof *phases, indices).x;

    __m256d elapsed = batch->now - time_and_radius.x;
    position = plus_scaled(position, plus_scaled(velocity, acceleration, elapsed * 0.5), elapsed);
    wide2 first = minus(position, spread(batch->path.position));
    velocity = minus(plus_scaled(velocity, acceleration, elapsed), spread(batch->path.velocity));
    acceleration = minus(acceleration, spread(batch->path.acceleration));

    __m256d duration = _mm256_min_pd(end, _mm256_set1_pd(batch->limit)) - batch->now;
    wide2 middle = plus_scaled(first, velocity, duration * 0.5);
    wide2 last = plus_scaled(first, plus_scaled(velocity, acceleration, duration * 0.5), duration);
    wide2 chord = minus(last, first);
    __m256d reach = own_reach + time_and_radius.y * 1.001;
    __m256d square = reach * reach;

    __m256d shared = dot(first, last);
    __m256d ahead = _mm256_min_pd(_mm256_min_pd(dot(first, middle), shared), dot(first, first));
    __m256d behind = _mm256_min_pd(_mm256_min_pd(dot(last, middle), shared), dot(last, last));
    __m256d side = cross(first, chord);
    __m256d sign = _mm256_and_pd(side, _mm256_set1_pd(-0.0));
    __m256d beside =
        _mm256_min_pd(_mm256_xor_pd(side, sign), _mm256_xor_pd(cross(middle, chord), sign));
    return is_beyond(ahead, square, first) | is_beyond(behind, square, last) |
           is_beyond(beside, square, chord);
}

VECTOR uint32_t bd_cull_avx2(cull_batch *batch, const body *bodies, const phase *phases) {
    for (uint32_t i = 0; i < 3; i++) {
        batch->candidates[batch->count + i] = batch->candidates[0];
    }
    __m256d own_reach = _mm256_set1_pd(batch->radius);
    uint32_t clear = 0;
    for (uint32_t i = 0; i < batch->count; i += 4) {
        clear |= (uint32_t)clear_of_four(batch, bodies, phases, batch->candidates + i, own_reach)
                 << i;
    }
    return ~clear & (uint32_t)((1ULL << batch->count) - 1);
}

#endif
