/* Equal discs of diameter 1 on a triangular lattice in a periodic box, at kT = 1. */
#include "presets/builders.h"

#include "base/error.h"
#include "math/elementary.h"
#include "math/random.h"
#include "math/vec.h"

#define MAX_AREA_FRACTION 0.85
#define MIN_SIDE 2.0 /* two diameters, which a periodic box needs */
#define SIN_60 0.86602540378443864676

/* Every other row is shifted by half a step, so the rows are even in number. */
typedef struct lattice {
    size_t columns, rows;
    bd_vec2 box;
} lattice;

/* The lattice is regular unless the box has to be stretched to its least side. */
static lattice lattice_with(size_t rows, size_t count, double area) {
    size_t columns = (count + rows - 1) / rows;
    double width = sqrt(area * (double)columns / ((double)rows * SIN_60));
    width = max_of(MIN_SIDE, min_of(width, area / MIN_SIDE));
    return (lattice){columns, rows, {width, area / width}};
}

static bd_vec2 lattice_step(const lattice *lattice) {
    return vec2(lattice->box.x / (double)lattice->columns, lattice->box.y / (double)lattice->rows);
}

static bool has_room(const lattice *lattice) {
    bd_vec2 step = lattice_step(lattice);
    return lattice->box.y >= MIN_SIDE && step.x > 1 && 2 * step.y > 1 &&
           vec2_length(vec2(step.x / 2, step.y)) > 1;
}

/* A full lattice in a box of up to 4:3 is as good as a square one with empty sites. */
static double flaws(const lattice *lattice, size_t count) {
    double aspect = max_of(lattice->box.x / lattice->box.y, lattice->box.y / lattice->box.x);
    size_t empty = lattice->columns * lattice->rows - count;
    return aspect + (empty > 0 ? 1.0 / 3 + (double)empty / (double)count : 0);
}

static bd_status choose_lattice(const bd_preset *preset, lattice *best, bd_error *error) {
    size_t count = preset->ball_count;
    if (count < 2) {
        return BD_FAIL(error, BD_INVALID, "a gas needs at least 2 balls");
    }
    if (count > BD_MAX_BALLS) {
        return BD_FAIL(error, BD_LIMIT, "the limit is %d balls", BD_MAX_BALLS);
    }
    if (!(preset->area_fraction > 0 && preset->area_fraction <= MAX_AREA_FRACTION)) {
        return BD_FAIL(error, BD_INVALID, "the area fraction must be above 0 and at most 0.85");
    }
    double area = (double)count * (BD_PI / 4) / preset->area_fraction;
    if (!(sqrt(area) < BD_MAX_RADII_AWAY / 8)) {
        return BD_FAIL(error, BD_LIMIT,
                       "the area fraction is so low that the box would reach the limit of 1e12 "
                       "radii from the origin");
    }
    double least = INFINITY;
    for (size_t rows = 2; rows * rows <= 16 * count; rows += 2) {
        lattice candidate = lattice_with(rows, count, area);
        if (has_room(&candidate) && flaws(&candidate, count) < least) {
            least = flaws(&candidate, count);
            *best = candidate;
        }
    }
    if (least == INFINITY) {
        return BD_FAIL(error, BD_INVALID,
                       "%u balls fill no periodic lattice that densely; use more balls (48 or more "
                       "always do) or a lower area fraction",
                       (unsigned)count);
    }
    return BD_OK;
}

bd_vec2 bd_gas_box(const bd_preset *preset) {
    lattice lattice = {0};
    return choose_lattice(preset, &lattice, NULL) == BD_OK ? lattice.box : vec2(0, 0);
}

/* By rejection, which needs no logarithm. */
static double random_normal(uint64_t *random) {
    for (;;) {
        double value = random_between(random, -6, 6);
        if (bd_random(random) < bd_decay(value * value / 2)) {
            return value;
        }
    }
}

/* Kahan's summation, so that a million terms still give the total to the last digits. */
typedef struct sum {
    double total, lost;
} sum;

static void add_to(sum *sum, double term) {
    double corrected = term - sum->lost;
    double total = sum->total + corrected;
    sum->lost = (total - sum->total) - corrected;
    sum->total = total;
}

/* Maxwell's distribution, with no total momentum and a kinetic energy of 1 a ball. */
static void set_velocities(bd_ball *balls, size_t count, uint64_t random) {
    sum x = {0};
    sum y = {0};
    for (size_t i = 0; i < count; i++) {
        balls[i].velocity.x = random_normal(&random);
        balls[i].velocity.y = random_normal(&random);
        add_to(&x, balls[i].velocity.x);
        add_to(&y, balls[i].velocity.y);
    }
    bd_vec2 drift = vec2_divide(vec2(x.total, y.total), (double)count);
    sum energy = {0};
    for (size_t i = 0; i < count; i++) {
        balls[i].velocity = vec2_sub(balls[i].velocity, drift);
        add_to(&energy, vec2_dot(balls[i].velocity, balls[i].velocity) / 2);
    }
    double scale = sqrt((double)count / energy.total);
    for (size_t i = 0; i < count; i++) {
        balls[i].velocity = vec2_scale(balls[i].velocity, scale);
    }
}

bd_status bd_build_gas(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    lattice lattice = {.columns = 1, .rows = 2};
    BD_TRY(choose_lattice(preset, &lattice, error));
    scene->def.period = lattice.box;
    bd_vec2 step = lattice_step(&lattice);
    uint64_t sites = (uint64_t)lattice.columns * lattice.rows;
    bd_ball ball = bd_ball_defaults();
    for (uint64_t i = 0; i < preset->ball_count; i++) {
        uint64_t site = i * sites / preset->ball_count; /* spreads the empty sites evenly */
        uint64_t row = site / lattice.columns;
        double column = (double)(site % lattice.columns) + (row % 2 ? 0.75 : 0.25);
        ball.position = vec2(column * step.x, ((double)row + 0.5) * step.y);
        BD_TRY(bd_scene_add_ball(scene, &ball, error));
    }
    set_velocities(scene->balls, scene->ball_count, preset->seed);
    return BD_OK;
}
