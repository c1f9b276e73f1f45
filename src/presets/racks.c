/* The balls of the billiard games, set for the break. */
#include "presets/builders.h"

#include "base/error.h"
#include "math/random.h"
#include "math/vec.h"
#include "presets/snooker.h"

#define RACK_ROWS 5
#define MAX_RACKED 15
#define MAX_GAP 0.00005
#define FROZEN_GAP 1e-12 /* touching, and yet no overlap after rounding */
#define SIN_60 0.86602540378443864676

/* Places are numbered row by row from the apex, so in both racks the middle is place 4. */
#define MIDDLE 4
#define LEFT_CORNER 10
#define RIGHT_CORNER 14

typedef struct rack {
    size_t count;
    size_t row_lengths[RACK_ROWS];
    size_t frozen_rows;
    double break_direction;
} rack;

static const rack triangle = {15, {1, 2, 3, 4, 5}, 4, 92};
static const rack diamond = {9, {1, 2, 3, 2, 1}, 3, 100};

static void shuffle(size_t *numbers, size_t count, uint64_t *random) {
    for (size_t i = 0; i < count; i++) {
        size_t other = (size_t)(bd_random(random) * (double)(i + 1));
        numbers[i] = numbers[other];
        numbers[other] = i + 1;
    }
}

static bool is_legal(const rack *rack, const size_t *numbers) {
    if (rack == &diamond) {
        return numbers[0] == 1 && numbers[MIDDLE] == 9;
    }
    return numbers[MIDDLE] == 8 && (numbers[LEFT_CORNER] < 8) != (numbers[RIGHT_CORNER] < 8);
}

/* From the apex to a place, in spacings. */
static bd_vec2 steps_to(const rack *rack, size_t row, size_t i) {
    return vec2((double)i - (double)(rack->row_lengths[row] - 1) / 2, (double)row * SIN_60);
}

/* Each ball strays less than a quarter of the largest gap, so gaps run from 0 to all of it. */
static bd_vec2 loose_spot(bd_vec2 apex, bd_vec2 steps, double radius, uint64_t *random) {
    double stray = 0.7 * MAX_GAP / 4;
    bd_vec2 spot = vec2_add_scaled(apex, steps, 2 * radius + MAX_GAP / 2);
    spot.x += random_between(random, -stray, stray);
    spot.y += random_between(random, -stray, stray);
    return spot;
}

static void lay_rack(const rack *rack, bool frozen, bd_ball *balls, bd_vec2 apex,
                     uint64_t *random) {
    size_t numbers[MAX_RACKED] = {0};
    do {
        shuffle(numbers, rack->count, random);
    } while (!is_legal(rack, numbers));

    double radius = balls[0].radius;
    size_t place = 0;
    for (size_t row = 0; row < RACK_ROWS; row++) {
        for (size_t i = 0; i < rack->row_lengths[row]; i++) {
            bd_vec2 steps = steps_to(rack, row, i);
            bd_vec2 spot = frozen ? vec2_add_scaled(apex, steps, 2 * radius + FROZEN_GAP)
                                  : loose_spot(apex, steps, radius, random);
            /* The back rows of a frozen rack lag a little, so that no two breaks are alike. */
            if (frozen && row >= rack->frozen_rows) {
                spot.y += ((double)(row - rack->frozen_rows) + bd_random(random)) * MAX_GAP / 2;
            }
            balls[numbers[place++]].position = spot;
        }
    }
}

/* Sends the cue ball off at 2 to 4 m/s. */
static void scatter_on_table(const bd_preset *preset, bd_scene *scene) {
    uint64_t random = preset->seed;
    bd_scatter(scene, bd_preset_bounds(preset), &random);
    scene->strike.cue_speed = random_between(&random, 1.3, 2.6);
}

bd_status bd_build_pool(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    const rack *rack = preset->kind == BD_PRESET_NINE_BALL ? &diamond : &triangle;
    bd_vec2 size = bd_preset_bounds(preset).max;
    bd_ball ball = bd_ball_defaults();
    ball.radius = 0.028575;
    ball.mass = 0.170097;
    BD_TRY(bd_add_pool_table(scene, size, error));
    BD_TRY(bd_add_copies(scene, &ball, 1 + rack->count, error));
    scene->has_strike = true;
    if (preset->scatter) {
        scatter_on_table(preset, scene);
        return BD_OK;
    }
    uint64_t random = preset->seed;
    bd_vec2 foot_spot = vec2(size.x / 2, 0.75 * size.y);
    lay_rack(rack, preset->frozen, scene->balls, foot_spot, &random);

    /* From just behind the head string, full on the apex, at 8 m/s. */
    bd_vec2 aim = bd_direction(rack->break_direction);
    double distance = (size.y / 2 + ball.radius) / aim.y;
    scene->balls[0].position = vec2_add_scaled(foot_spot, aim, -distance);
    scene->strike.direction = rack->break_direction;
    scene->strike.cue_speed = 5.2;
    return BD_OK;
}

bd_status bd_build_three_cushion(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    bd_vec2 size = bd_preset_bounds(preset).max;
    bd_ball ball = bd_ball_defaults();
    ball.radius = 0.03075;
    ball.mass = 0.21;
    BD_TRY(bd_add_carom_table(scene, size, error));
    BD_TRY(bd_add_copies(scene, &ball, 3, error));
    scene->has_strike = true;
    if (preset->scatter) {
        scatter_on_table(preset, scene);
        return BD_OK;
    }
    scene->balls[0].position = vec2(size.x / 2 + 0.1825, size.y / 4);
    scene->balls[1].position = vec2(size.x / 2, size.y / 4);
    scene->balls[2].position = vec2(size.x / 2, 0.75 * size.y);
    scene->strike.cue_speed = 3.2;
    scene->strike.direction = 97.8;
    scene->strike.side = 0.2;
    scene->strike.top = 0.1;
    return BD_OK;
}

bd_status bd_build_snooker(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    bd_vec2 size = bd_preset_bounds(preset).max;
    bd_ball ball = bd_ball_defaults();
    ball.radius = 0.02625;
    ball.mass = 0.141;
    BD_TRY(bd_add_snooker_table(scene, size, error));
    BD_TRY(bd_add_copies(scene, &ball, SNOOKER_BALLS, error));
    scene->has_strike = true;
    if (preset->scatter) {
        scatter_on_table(preset, scene);
        return BD_OK;
    }
    for (int color = YELLOW; color <= BLACK; color++) {
        scene->balls[color].position = spot_of_color(size, color);
    }
    uint64_t random = preset->seed;
    bd_vec2 apex = vec2_add(spot_of_color(size, PINK), vec2(0, 2 * ball.radius + 0.001));
    lay_rack(&triangle, preset->frozen, scene->balls, apex, &random);

    /* Thin off the corner red with running side, and round the black's corner back to baulk. */
    scene->balls[0].position =
        vec2_midpoint(spot_of_color(size, BROWN), spot_of_color(size, YELLOW));
    scene->strike.direction = 88.9;
    scene->strike.cue_speed = 2.4;
    scene->strike.side = 0.3;
    return BD_OK;
}
