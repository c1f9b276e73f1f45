/* Runs the benchmarks that are named on the command line. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *title;
    void (*run)(void);
} parts[] = {
    {"discs", "Elastic discs in a periodic box", bench_discs},
    {"shots", "Billiard shots with full physics", bench_shots},
    {"layouts", "Other layouts", bench_layouts},
    {"slow", "Slow cases", bench_slow_cases},
    {"galton", "A Galton board", bench_galton},
    {"pile", "A Galton board with ten times the marbles", bench_vast_galton},
    {"walls", "Changing a wall", bench_changing_walls},
    {"cliffs", "Ten times the size", bench_cliffs},
    {"resting", "Balls at rest", bench_resting},
    {"stepped", "Beside time-stepped engines at 60 Hz", bench_stepped},
};

static int usage(void) {
    fputs("usage: bidama-bench [PART]\n"
          "       bidama-bench galton MARBLES\n"
          "       bidama-bench gas DISCS AREA_FRACTION WARM_UP TIMED [portable]\n\n"
          "The last form times one gas, for a profiler. WARM_UP and TIMED count collisions.\n"
          "It prints collisions a CPU second, the pressure Z and bytes a disc.\n\nParts:\n",
          stderr);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        fprintf(stderr, "  %-8s %s\n", parts[i].name, parts[i].title);
    }
    return 2;
}

static int one_gas(int count, char **words) {
    double numbers[4];
    for (int i = 0; i < 4; i++) {
        char *end;
        numbers[i] = strtod(words[i], &end);
        if (*end || !(numbers[i] > 0 && numbers[i] < 1e15)) {
            return usage();
        }
    }
    gas_run run = {(size_t)numbers[0], numbers[1], (uint64_t)numbers[2], (uint64_t)numbers[3],
                   count > 4};
    gas_figures figures = time_gas(run);
    printf("%.0f %.4f %.1f\n", figures.collisions_per_second, figures.pressure,
           gas_bytes_per_disc(run));
    return 0;
}

int main(int argc, char **argv) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if ((argc == 6 || (argc == 7 && strcmp(argv[6], "portable") == 0)) &&
        strcmp(argv[1], "gas") == 0) {
        return one_gas(argc - 2, argv + 2);
    }
    if (argc == 3 && strcmp(argv[1], "galton") == 0) {
        bench_galton_of(strtoul(argv[2], NULL, 10));
        return 0;
    }
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (argc == 1 || (argc == 2 && strcmp(argv[1], parts[i].name) == 0)) {
            printf("\n## %s\n\n", parts[i].title);
            parts[i].run();
            found = true;
        }
    }
    return found ? 0 : usage();
}
