/* Segment intersection beside GEOS and CGAL, as a Markdown table. It fails if the counts differ.
 * With an argument, it runs only the tasks whose names hold that text. */
#include "contenders.h"
#include "sets.h"
#include "timing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define ROUNDS 5

static temporary_file rows;

/* Runs a command, and returns the "cross" of the JSON that it prints. */
static uint64_t crosses_from(char *const *command) {
    temporary_file output = open_temporary_file();
    run_command(command, output.stream);
    char text[256] = "";
    const char *field = fgets(text, sizeof text, output.stream) ? strstr(text, "cross\":") : NULL;
    remove_temporary_file(&output);
    return field ? strtoull(field + strlen("cross\":"), NULL, 10) : 0;
}

static uint64_t our_command(const bd_segment *segments, size_t count) {
    (void)segments;
    (void)count;
    return crosses_from((char *[]){OUR_COMMAND, "cross", "--count", rows.path, NULL});
}

static uint64_t cgal_command(const bd_segment *segments, size_t count) {
    (void)segments;
    (void)count;
    return crosses_from((char *[]){CGAL_COMMAND, rows.path, NULL});
}

static void write_rows(const bd_segment *segments, size_t count) {
    rows = open_temporary_file();
    for (const bd_segment *s = segments; s < segments + count; s++) {
        (void)fprintf(rows.stream, "%.17g,%.17g,%.17g,%.17g\n", s->from.x, s->from.y, s->to.x,
                      s->to.y);
    }
}

typedef struct contest {
    const char *task;
    set_maker *make;
    size_t count;
    contender *ours, *theirs;
    const char *peer;
} contest;

static const contest contests[] = {
    {"1,000,000 random pairs, with points", make_long, 2000000, our_pairs, geos_pairs,
     "`GEOSSegmentIntersection`"},
    {"1,000,000 short: count", make_short, 1000000, our_count, cgal_count, "CGAL boxes"},
    {"1,000,000 short: list", make_short, 1000000, our_list, cgal_list, "CGAL boxes"},
    {"1,000,000 short: count", make_short, 1000000, our_count, geos_count, "GEOS STRtree"},
    {"1,000,000 short: read and count", make_short, 1000000, our_command, cgal_command,
     "`from_chars`, CGAL boxes"},
    {"3,000 long: count", make_long, 3000, our_count, cgal_count, "CGAL boxes"},
    {"3,000 long: list", make_long, 3000, our_list, cgal_list, "CGAL boxes"},
    {"3,000 long: count", make_long, 3000, our_count, geos_count, "GEOS STRtree"},
    {"1,000,000 in towns: count", make_towns, 1000000, our_count, cgal_count, "CGAL boxes"},
    {"100,000 diagonals: list", make_diagonals, 100000, our_list, cgal_sweep, "CGAL sweep"},
    {"100,000 diagonals, 10 across: list", make_crossed_diagonals, 100000, our_list, cgal_sweep,
     "CGAL sweep"},
};

/* The two take turns, and each one's best time counts. Returns whether they agree. */
static bool hold(const contest *contest, const bd_segment *segments) {
    double best[2] = {INFINITY, INFINITY};
    unsigned long long hits[2] = {0, 0};
    for (int turn = 0; turn < 2 * ROUNDS; turn++) {
        int side = turn % 2;
        double start = cpu_seconds();
        hits[side] = (side ? contest->theirs : contest->ours)(segments, contest->count);
        best[side] = fmin(best[side], cpu_seconds() - start);
    }
    printf("| %s | %.1f | %s | %.1f | %.1f | %llu | %llu | ", contest->task, 1e3 * best[0],
           contest->peer, 1e3 * best[1], best[1] / best[0], hits[0], hits[1]);
    if (contest->ours != our_pairs && contest->ours != our_command) {
        size_t bytes = our_peak_bytes(segments, contest->count);
        printf("%.0f ", (double)bytes / (double)contest->count + sizeof *segments);
    }
    puts("|");
    (void)fflush(stdout);
    return hits[0] == hits[1];
}

int main(int argc, char **argv) {
    puts("| task | bidama, ms | peer | peer, ms | times as fast | our hits | its hits | "
         "our bytes a segment, input included |\n|---|--:|---|--:|--:|--:|--:|--:|");
    bool agree = true;
    for (size_t i = 0; i < sizeof contests / sizeof contests[0]; i++) {
        const contest *contest = &contests[i];
        if (argc > 1 && !strstr(contest->task, argv[1])) {
            continue;
        }
        bd_segment *segments = calloc(contest->count, sizeof *segments);
        if (!segments) {
            fail("bench_segments");
        }
        contest->make(segments, contest->count);
        if (contest->ours == our_command) {
            write_rows(segments, contest->count);
        }
        agree &= hold(contest, segments);
        if (contest->ours == our_command) {
            remove_temporary_file(&rows);
        }
        free(segments);
    }
    puts(agree ? "\nAll the counts agree." : "\nThe counts DIFFER.");
    return !agree;
}
