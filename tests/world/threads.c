/* Separate worlds on separate threads, and one world read by many. Run under ThreadSanitizer. */
#include "support/world_test.h"

#include <pthread.h>

enum {
    THREADS = 4
};

typedef struct job {
    const bd_world *shared;
    uint64_t seed, result;
} job;

static void *work(void *argument) {
    job *self = argument;
    uint64_t seed = self->seed;
    bd_world *trial = NULL;
    self->result = 0;
    for (int i = 0; i < 10; i++) {
        bd_probe probe = {ball_of(self->shared, 0).position, 0.01, 0};
        bd_hit hit;
        require_ok(bd_world_cast(self->shared, probe, random_unit(&seed), 5, &hit, NULL), NULL);
        self->result += hit.item.id + bd_world_check_spot(self->shared, probe, NULL) +
                        bd_world_hash(self->shared) + (uint64_t)bd_world_energy(self->shared);

        require_ok(bd_world_clone(self->shared, &trial, NULL), NULL);
        require_ok(bd_world_remove_ball(trial, 1 + random_below(&seed, 8), NULL), NULL);
        run_collisions(trial, 200);
        self->result += bd_world_hash(trial);
    }
    bd_world_destroy(trial);

    bd_scene scene = gas_scene(200, 0.4, seed);
    bd_world *own = into_world(&scene);
    run_until(own, 3);
    self->result += bd_world_hash(own);
    bd_world_destroy(own);
    return NULL;
}

static void check_threads(bd_scene scene, double time) {
    bd_world *shared = into_world(&scene);
    if (time > 0) {
        run_until(shared, time);
    }
    job jobs[THREADS];
    pthread_t threads[THREADS];
    for (uint64_t i = 0; i < THREADS; i++) {
        jobs[i] = (job){shared, i, 0};
        assert_int_equal(pthread_create(&threads[i], NULL, work, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    }
    for (int i = 0; i < THREADS; i++) {
        job alone = jobs[i];
        work(&alone);
        assert_int_equal(jobs[i].result, alone.result);
    }
    bd_world_destroy(shared);
}

TEST(threads_get_what_one_thread_gets) {
    for (int time = 0; time < 2; time++) {
        check_threads(table_scene(0), time);
        check_threads(gas_scene(500, 0.5, 1), time);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_what_one_thread_gets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
