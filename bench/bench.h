/* The parts of bidama-bench. Each prints a Markdown table. */
#ifndef BD_BENCH_BENCH_H
#define BD_BENCH_BENCH_H

#include "support/scenes.h"

#include <stdio.h>
#include <time.h>

static inline double cpu_seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

typedef struct gas_run {
    size_t discs;
    double area_fraction;
    uint64_t warm_up, timed; /* collisions */
    bool portable;
} gas_run;

typedef struct gas_figures {
    double collisions_per_second;
    double pressure; /* the compressibility factor Z */
} gas_figures;

gas_figures time_gas(gas_run run);

/* The most that the world ever holds, through its building and the warm-up. */
double gas_bytes_per_disc(gas_run run);

void bench_discs(void);
void bench_shots(void);
void bench_layouts(void);
void bench_slow_cases(void);
void bench_changing_walls(void);
void bench_galton(void);
void bench_vast_galton(void);
void bench_galton_of(size_t marbles);
void bench_cliffs(void);
void bench_resting(void);
void bench_stepped(void);

#endif
