/* Segment intersection beside GEOS and CGAL, as a Markdown table. It fails if the counts differ.
 * With an argument, it runs only the tasks whose names hold that text. */
#include "contenders.h"
#include "sets.h"

#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ROUNDS 5

extern char **environ;

static char rows_path[] = "/tmp/bidama-segments-XXXXXX";

static void fail(const char *what) {
    perror(what);
    exit(1);
}

/* Of this process and of the commands that it has run. */
static double cpu_seconds(void) {
    struct timespec own;
    struct rusage children;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           (double)own.tv_nsec / 1e9 +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

/* Runs a command, and returns the "cross" of the JSON that it prints. */
static uint64_t crosses_from(char *const *command) {
    int ends[2];
    pid_t child = 0;
    posix_spawn_file_actions_t actions;
    if (pipe(ends) || posix_spawn_file_actions_init(&actions) ||
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO) ||
        posix_spawn(&child, command[0], &actions, NULL, command, environ)) {
        fail(command[0]);
    }
    close(ends[1]);
    waitpid(child, NULL, 0);
    char text[256] = "";
    const char *field = read(ends[0], text, sizeof text - 1) > 0 ? strstr(text, "cross\":") : NULL;
    close(ends[0]);
    posix_spawn_file_actions_destroy(&actions);
    return field ? strtoull(field + strlen("cross\":"), NULL, 10) : 0;
}

static uint64_t our_command(const bd_segment *segments, size_t count) {
    (void)segments;
    (void)count;
    return crosses_from((char *[]){OUR_COMMAND, "cross", "--count", rows_path, NULL});
}

static uint64_t cgal_command(const bd_segment *segments, size_t count) {
    (void)segments;
    (void)count;
    return crosses_from((char *[]){CGAL_COMMAND, rows_path, NULL});
}

static void write_rows(const bd_segment *segments, size_t count) {
    FILE *file = fdopen(mkstemp(rows_path), "w");
    if (!file) {
        fail(rows_path);
    }
    for (const bd_segment *s = segments; s < segments + count; s++) {
        (void)fprintf(file, "%.17g,%.17g,%.17g,%.17g\n", s->from.x, s->from.y, s->to.x, s->to.y);
    }
    if (fclose(file) != 0) {
        fail(rows_path);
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
            unlink(rows_path);
        }
        free(segments);
    }
    puts(agree ? "\nAll the counts agree." : "\nThe counts DIFFER.");
    return !agree;
}
