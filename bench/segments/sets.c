/* The seeded sets of segments that are timed. */
#include "sets.h"

#include <math.h>

static bd_vec2 random_point(uint64_t *seed) {
    double x = bd_random(seed);
    return (bd_vec2){x, bd_random(seed)};
}

static bd_vec2 step_from(bd_vec2 point, double length, double degrees) {
    bd_vec2 way = bd_direction(degrees);
    return (bd_vec2){point.x + length * way.x, point.y + length * way.y};
}

void make_long(bd_segment *segments, size_t count) {
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        segments[i].from = random_point(&seed);
        segments[i].to = random_point(&seed);
    }
}

void make_short(bd_segment *segments, size_t count) {
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        segments[i].from = random_point(&seed);
        segments[i].to = step_from(segments[i].from, 0.001, 360 * bd_random(&seed));
    }
}

void make_towns(bd_segment *segments, size_t count) {
    uint64_t seed = 1;
    bd_vec2 town = {0, 0}, pen = {0, 0};
    double size = 0, heading = 0;
    for (size_t i = 0; i < count; i++) {
        if (i % 20000 == 0) {
            town = random_point(&seed);
            size = 0.1 / (double)(1 << (int)(10 * bd_random(&seed)));
        }
        if (i % 100 == 0) {
            double distance = size * bd_random(&seed);
            pen = step_from(town, distance, 360 * bd_random(&seed));
        }
        heading += 60 * bd_random(&seed) - 30;
        segments[i] = (bd_segment){pen, step_from(pen, size / 200, heading)};
        pen = segments[i].to;
    }
}

static void wind(bd_segment *segments, size_t count, size_t per_line, double area_each) {
    uint64_t seed = 1;
    double side = sqrt(area_each * (double)count), heading = 0;
    bd_vec2 pen = {0, 0};
    for (size_t i = 0; i < count; i++) {
        if (i % per_line == 0) {
            pen = random_point(&seed);
            pen = (bd_vec2){side * pen.x, side * pen.y};
        }
        heading += 60 * bd_random(&seed) - 30;
        segments[i] = (bd_segment){pen, step_from(pen, 1, heading)};
        pen = segments[i].to;
    }
}

void make_winding(bd_segment *segments, size_t count) {
    wind(segments, count, 20, 1.3);
}

void make_sparse_winding(bd_segment *segments, size_t count) {
    wind(segments, count, 100, 4);
}

void make_dense_winding(bd_segment *segments, size_t count) {
    wind(segments, count, 100, 0.5);
}

void make_diagonals(bd_segment *segments, size_t count) {
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        double x = bd_random(&seed);
        segments[i] = (bd_segment){{x, 0}, {x + 1, 1}};
    }
}

void make_crossed_diagonals(bd_segment *segments, size_t count) {
    make_diagonals(segments, count);
    for (size_t i = 0; i < count; i += 10000) {
        double y = segments[i].from.x;
        segments[i] = (bd_segment){{y + 0.4, y}, {y + 0.5, y}};
    }
}

void make_tangle_and_diagonals(bd_segment *segments, size_t count) {
    uint64_t seed = 1;
    for (size_t i = 0; i < count; i++) {
        double x = bd_random(&seed) / 8, other = bd_random(&seed) / 8;
        segments[i] = i < count / 2 ? (bd_segment){{x, 0}, {other + 1, 1}}
                                    : (bd_segment){{x + 0.125, 0}, {x + 1.125, 1}};
    }
}
