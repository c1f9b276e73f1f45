/* The scenes that people build, beside the plain gas that is easiest to make fast. */
#include "bench.h"
#include "workloads.h"

#define BALLS 16384

/* Runs in slices of work, so that a slow scene cannot take all day. False if time ran out. */
static bool run_for(bd_world *world, double until, uint64_t collisions, double most_seconds) {
    bd_budget budget = bd_budget_defaults();
    budget.until = until;
    budget.max_work = 100000;
    uint64_t first = collision_count(world);
    bd_stop stop = BD_STOP_WORK;
    for (double start = cpu_seconds();
         stop == BD_STOP_WORK && cpu_seconds() - start < most_seconds;) {
        budget.max_collisions = collisions - (collision_count(world) - first);
        require_ok(bd_world_advance(world, &budget, &stop, NULL), NULL);
    }
    return stop != BD_STOP_WORK;
}

/* Collisions a CPU second, after a warm-up. */
static double rate_of(bd_scene scene, double until) {
    bd_world *world = into_world(&scene);
    run_until(world, 2);
    uint64_t first = collision_count(world);
    double start = cpu_seconds();
    run_for(world, until, 1500000, 3);
    double rate = (double)(collision_count(world) - first) / (cpu_seconds() - start);
    bd_world_destroy(world);
    return rate;
}

static double seconds_for(bd_scene scene, double until) {
    double start = cpu_seconds();
    bd_world *world = into_world(&scene);
    bool ended = run_for(world, until, UINT64_MAX, 120);
    bd_world_destroy(world);
    return ended ? cpu_seconds() - start : INFINITY;
}

void bench_layouts(void) {
    static const struct {
        const char *name;
        bd_scene (*build)(size_t balls);
        double until;
    } rows[] = {{"between walls", boxed_workload, INFINITY},
                {"with friction", rough_workload, INFINITY},
                {"among pegs", pegs_workload, INFINITY},
                {"of two sizes, 8 to 1", mixture_workload, INFINITY},
                {"in two distant boxes", two_boxes_workload, INFINITY},
                {"in a narrow channel", channel_workload, INFINITY},
                {"a cloud in a vast periodic box, to t = 30", cloud_workload, 30}};
    puts(
        "| 16,384 discs | million collisions a second | share of the plain gas's |\n|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        double plain = rate_of(plain_workload(BALLS), INFINITY);
        double rate = rate_of(rows[i].build(BALLS), rows[i].until);
        printf("| %s | %.2f | %.2f |\n", rows[i].name, rate / 1e6, rate / plain);
    }
}

void bench_slow_cases(void) {
    double unit = 1e7 / rate_of(plain_workload(BALLS), INFINITY);
    puts("| scene | seconds | |\n|---|---|---|");
    double few = seconds_for(diagonals_workload(1000), 100);
    double many = seconds_for(diagonals_workload(10000), 100);
    printf("| 10,000 long slanted lanes, to t = 100 | %.2f | %.1f times 1,000 lanes |\n", many,
           many / few);
    double rack = seconds_for(rack_workload(5000), INFINITY);
    printf("| a frozen rack of 5,050, to rest | %.1f | %.1f times 10 million plain collisions |\n",
           rack, rack / unit);

    bd_scene scene = cooling_workload(10000);
    bd_world *world = into_world(&scene);
    run_for(world, INFINITY, UINT64_MAX, 8);
    printf("| 10,000 discs cooling at restitution 0.5 | 8 | reaches t = %.0f |\n",
           bd_world_time(world));
    bd_world_destroy(world);
}

void bench_changing_walls(void) {
    enum {
        CHANGES = 200000
    };
    puts("| posts | nanoseconds to move one, and advance a frame |\n|---|---|");
    for (size_t posts = 100; posts <= 100000; posts *= 1000) {
        bd_scene scene = bd_scene_defaults();
        int side = (int)ceil(sqrt((double)posts));
        for (int i = 0; i < (int)posts; i++) {
            int row = i / side;
            add_post(&scene, vec2(3 * (i % side), 3 * row), 0.3);
        }
        add_box(&scene, vec2(-12, 0), vec2(-2, 10));
        add_ball(&scene, vec2(-7, 5), vec2(3, 4));
        bd_world *world = into_world(&scene);
        double start = cpu_seconds();
        for (int i = 0; i < CHANGES; i++) {
            require_ok(bd_world_move_wall(world, posts / 2 + 5, vec2(i % 2 ? -0.5 : 0.5, 0), NULL),
                       NULL);
            run_until(world, i / 60.0);
        }
        printf("| %zu | %.0f |\n", posts, 1e9 * (cpu_seconds() - start) / CHANGES);
        bd_world_destroy(world);
    }
}
