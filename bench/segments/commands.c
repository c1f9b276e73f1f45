/* Whole commands on large drawings, as Markdown tables: `split` beside GEOS, and how `split`,
 * `cross` and `new walls` grow with their input. It fails if the split lines are not as long as
 * GEOS's. */
#include "sets.h"
#include "timing.h"

#include <bidama/segment_io.h>

#include <geos_c.h>
#include <math.h>
#include <stdlib.h>

#define ROUNDS 3
#define WINDING_SEGMENTS 200000

static bd_segment *make_set(set_maker *make, size_t count) {
    bd_segment *segments = calloc(count, sizeof *segments);
    if (!segments) {
        fail("bench_drawings");
    }
    make(segments, count);
    return segments;
}

static bool joins(const bd_segment *segments, size_t i) {
    return i > 0 && segments[i].from.x == segments[i - 1].to.x &&
           segments[i].from.y == segments[i - 1].to.y;
}

/* A feature for each line, with every digit of the doubles. */
static temporary_file save(const bd_segment *segments, size_t count) {
    temporary_file file = open_temporary_file();
    (void)fputs("{\"type\": \"FeatureCollection\", \"features\": [\n", file.stream);
    for (size_t i = 0; i < count; i++) {
        if (!joins(segments, i)) {
            (void)fprintf(
                file.stream,
                "%s{\"type\": \"Feature\", \"properties\": {\"name\": \"line %zu\"}, \"geometry\": "
                "{\"type\": \"LineString\", \"coordinates\": [[%.17g, %.17g]",
                i > 0 ? "]}},\n" : "", i, segments[i].from.x, segments[i].from.y);
        }
        (void)fprintf(file.stream, ", [%.17g, %.17g]", segments[i].to.x, segments[i].to.y);
    }
    (void)fputs("]}}]}\n", file.stream);
    return file;
}

static double time_command(char *const *command, const temporary_file *output) {
    double start = cpu_seconds();
    run_command(command, output->stream);
    return cpu_seconds() - start;
}

/* ---- Beside GEOS ---- */

static GEOSGeometry *to_geos(GEOSContextHandle_t geos, const bd_segment *segments, size_t count) {
    GEOSGeometry **lines = calloc(count, sizeof(GEOSGeometry *));
    bd_vec2 *points = calloc(count + 1, sizeof *points);
    if (!lines || !points) {
        fail("bench_drawings");
    }
    unsigned line_count = 0;
    for (size_t i = 0; i < count;) {
        unsigned size = 0;
        points[size++] = segments[i].from;
        do {
            points[size++] = segments[i++].to;
        } while (i < count && joins(segments, i));
        lines[line_count++] = GEOSGeom_createLineString_r(
            geos, GEOSCoordSeq_copyFromBuffer_r(geos, &points->x, size, 0, 0));
    }
    GEOSGeometry *all = GEOSGeom_createCollection_r(geos, GEOS_MULTILINESTRING, lines, line_count);
    free((void *)lines);
    free(points);
    return all;
}

static double length_in(const char *path, unsigned long *piece_count) {
    bd_drawing drawing;
    if (bd_drawing_load(path, NULL, &drawing, NULL) != BD_OK) {
        fail(path);
    }
    double length = 0;
    for (const bd_segment *s = drawing.segments; s < drawing.segments + drawing.count; s++) {
        length += hypot(s->to.x - s->from.x, s->to.y - s->from.y);
    }
    *piece_count = drawing.features[drawing.count - 1] + 1UL;
    bd_drawing_free(&drawing);
    return length;
}

static bool race_geos(const char *name, set_maker *make, const temporary_file *output) {
    bd_segment *segments = make_set(make, WINDING_SEGMENTS);
    temporary_file input = save(segments, WINDING_SEGMENTS);
    GEOSContextHandle_t geos = GEOS_init_r();
    GEOSGeometry *lines = to_geos(geos, segments, WINDING_SEGMENTS);
    double ours = INFINITY, theirs = INFINITY, their_length = 0;
    int their_pieces = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ours =
            fmin(ours, time_command((char *[]){OUR_COMMAND, "split", "--merge", input.path, NULL},
                                    output));
        double start = cpu_seconds();
        GEOSGeometry *pieces = GEOSUnaryUnion_r(geos, lines);
        theirs = fmin(theirs, cpu_seconds() - start);
        their_pieces = GEOSGetNumGeometries_r(geos, pieces);
        GEOSLength_r(geos, pieces, &their_length);
        GEOSGeom_destroy_r(geos, pieces);
    }
    unsigned long our_pieces = 0;
    double difference = length_in(output->path, &our_pieces) / their_length - 1;
    printf("| %s | %.0f | %.0f | %.1f | %lu | %d | %.0e |\n", name, 1e3 * ours, 1e3 * theirs,
           theirs / ours, our_pieces, their_pieces, difference);
    GEOSGeom_destroy_r(geos, lines);
    GEOS_finish_r(geos);
    remove_temporary_file(&input);
    free(segments);
    return fabs(difference) < 1e-10;
}

/* ---- Growth ---- */

typedef struct task {
    const char *name;
    set_maker *make;
    size_t count;   /* of the smaller input */
    bool in_halves; /* as two files */
    char *words[4]; /* of the command, before the files */
} task;

static double time_task(const task *task, size_t count, int rounds, const temporary_file *output) {
    bd_segment *segments = make_set(task->make, count);
    size_t file_count = task->in_halves ? 2 : 1, size = 1;
    temporary_file inputs[2];
    char *command[8] = {OUR_COMMAND};
    for (; size <= 4 && task->words[size - 1]; size++) {
        command[size] = task->words[size - 1];
    }
    for (size_t i = 0; i < file_count; i++) {
        inputs[i] = save(segments + i * count / 2, count / file_count);
        command[size++] = inputs[i].path;
    }
    free(segments);
    double best = INFINITY;
    for (int round = 0; round < rounds; round++) {
        best = fmin(best, time_command(command, output));
    }
    for (size_t i = 0; i < file_count; i++) {
        remove_temporary_file(&inputs[i]);
    }
    return best;
}

/* With any argument, it stops after the first table. */
int main(int argc, char **argv) {
    (void)argv;
    temporary_file output = open_temporary_file();
    puts("| 200,000 segments | `bidama split`, ms | `GEOSUnaryUnion` alone, ms | times as fast | "
         "our "
         "pieces | its pieces | lengths differ by |\n|---|--:|--:|--:|--:|--:|--:|");
    bool agree = race_geos("winding lines", make_winding, &output);
    agree &= race_geos("sparse winding lines", make_sparse_winding, &output);
    agree &= race_geos("dense winding lines", make_dense_winding, &output);
    agree &= race_geos("towns", make_towns, &output);

    static const task tasks[] = {
        {"`split`, winding lines", make_winding, WINDING_SEGMENTS, false, {"split"}},
        {"`cross`, a tangle beside diagonals", make_tangle_and_diagonals, 40000, true, {"cross"}},
        {"`new walls --balls 1000`, winding lines",
         make_sparse_winding,
         1000000,
         false,
         {"new", "walls", "--balls", "1000"}},
    };
    puts(argc > 1
             ? ""
             : "\n| task | segments | s | ten times as many, s | ratio |\n|---|--:|--:|--:|--:|");
    for (const task *task = tasks; argc == 1 && task < tasks + sizeof tasks / sizeof *tasks;
         task++) {
        int rounds = task->count < 1000000 ? ROUNDS : 1;
        double small = time_task(task, task->count, rounds, &output);
        double large = time_task(task, 10 * task->count, rounds, &output);
        printf("| %s | %zu | %.2f | %.2f | %.1f |\n", task->name, task->count, small, large,
               large / small);
    }
    remove_temporary_file(&output);
    puts(agree ? "\nThe lengths agree." : "\nThe lengths DIFFER.");
    return !agree;
}
