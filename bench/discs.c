/* Equal elastic discs in a periodic box, from a triangular lattice. */
#include "bench.h"

#include "support/ledger.h"

gas_figures time_gas(gas_run run) {
    bd_scene scene = gas_scene(run.discs, run.area_fraction, 1);
    scene.def.portable = run.portable;
    bd_world *world = into_world(&scene);
    run_collisions(world, run.warm_up);

    double began = bd_world_time(world);
    double seconds = cpu_seconds();
    run_collisions(world, run.timed);
    seconds = cpu_seconds() - seconds;
    double per_disc = (double)run.timed / (double)run.discs / (bd_world_time(world) - began);
    bd_world_destroy(world);
    return (gas_figures){(double)run.timed / seconds, 1 + sqrt(BD_PI) * per_disc / 2};
}

/* A run of its own, so that the timed one has the default allocator. */
double gas_bytes_per_disc(gas_run run) {
    ledger book = {0};
    bd_scene scene = gas_scene(run.discs, run.area_fraction, 1);
    bd_scene counted = scene;
    counted.def.allocator = ledger_allocator(&book);
    bd_world *world = open_world(&counted);
    run_collisions(world, run.warm_up);
    bd_world_destroy(world);
    bd_scene_free(&scene);
    return (double)book.peak_bytes / (double)run.discs;
}

void bench_discs(void) {
    static const double area_fractions[] = {0.3, 0.7};
    puts("| discs | area fraction | million collisions a second | portable path | bytes a disc |");
    puts("|---|---|---|---|---|");
    for (size_t discs = 1024; discs <= 1048576; discs *= 4) {
        for (size_t i = 0; i < COUNT_OF(area_fractions); i++) {
            gas_run run = {discs, area_fractions[i], 200000 + 2 * discs, 2000000, false};
            gas_figures vector = time_gas(run);
            double bytes = gas_bytes_per_disc(run);
            run.portable = true;
            printf("| %zu | %.1f | %.2f | %.2f | %.0f |\n", discs, run.area_fraction,
                   vector.collisions_per_second / 1e6, time_gas(run).collisions_per_second / 1e6,
                   bytes);
        }
    }
}
