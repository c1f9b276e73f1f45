/* A Galton board: marbles pour from a funnel through rows of pegs into bins. Lengths are in the
 * marbles' diameters, and the middle of the floor is the origin. */
#include "presets/builders.h"

#include "base/error.h"
#include "math/random.h"
#include "math/vec.h"

#define MOST_MARBLES 100000
#define BINS 19
#define PITCH 4.0 /* of the bins, and of the pegs in a row */
#define HALF_WIDTH (BINS * PITCH / 2)
#define DIP 0.6 /* of a bin's floor: on a level one, a lone marble would slide for ever */
#define PEG_ROWS 10
#define ROW_HEIGHT 3.5
#define PEG_RADIUS 0.7
#define NECK 4.4    /* narrow for a slim bell, yet too wide for an arch of marbles */
#define SPACING 1.1 /* of the marbles at the start */

/* The heights of the board's parts. */
typedef struct board {
    double bins, first_pegs, spout, funnel, top;
} board;

/* How many marbles start in a row, counted up from the bottom of the funnel. */
static size_t row_size(size_t row) {
    double half = min_of(HALF_WIDTH, NECK / 2 + 2 + (double)row * SPACING) - 1;
    return (size_t)(2 * half / SPACING) + 1;
}

static board board_for(size_t marbles) {
    board board = {.bins = 8 + floor((double)marbles / 26)}; /* the fullest takes about an eighth */
    board.first_pegs = board.bins + 2.5;
    board.spout = board.first_pegs + PEG_ROWS * ROW_HEIGHT;
    board.funnel = board.spout + 2;
    size_t rows = 0;
    for (size_t placed = 0; placed < marbles && placed < MOST_MARBLES; rows++) {
        placed += row_size(rows);
    }
    board.top = board.funnel + 3 + ceil((double)rows * SPACING);
    return board;
}

bd_bounds bd_galton_bounds(const bd_preset *preset) {
    return (bd_bounds){{-HALF_WIDTH, 0}, {HALF_WIDTH, board_for(preset->ball_count).top}};
}

static bd_status add_polyline(bd_scene *scene, const bd_vec2 *points, size_t count,
                              bd_error *error) {
    bd_wall wall = bd_wall_defaults();
    wall.points = points;
    wall.point_count = count;
    return bd_scene_add_wall(scene, &wall, error);
}

static bd_status add_frame(bd_scene *scene, board board, bd_error *error) {
    bd_vec2 outline[2 * BINS + 3] = {{-HALF_WIDTH, board.top}};
    for (int i = 0; i <= 2 * BINS; i++) {
        outline[i + 1] = vec2(-HALF_WIDTH + i * PITCH / 2, i % 2 ? 0 : DIP);
    }
    outline[2 * BINS + 2] = vec2(HALF_WIDTH, board.top);
    BD_TRY(add_polyline(scene, outline, 2 * BINS + 3, error));
    for (int side = -1; side <= 1; side += 2) {
        double rise = min_of(board.top - board.funnel, HALF_WIDTH - NECK / 2);
        const bd_vec2 funnel[] = {{side * (NECK / 2 + rise), board.funnel + rise},
                                  {side * NECK / 2, board.funnel},
                                  {side * NECK / 2, board.spout}};
        BD_TRY(add_polyline(scene, funnel, 3, error));
    }
    for (int i = 1; i < BINS; i++) {
        double x = -HALF_WIDTH + i * PITCH;
        BD_TRY(add_polyline(scene, (bd_vec2[]){{x, DIP}, {x, board.bins}}, 2, error));
    }
    return BD_OK;
}

/* The lowest row stands over the middles of the bins. */
static bd_status add_pegs(bd_scene *scene, board board, bd_error *error) {
    bd_wall peg = bd_wall_defaults();
    peg.radius = PEG_RADIUS;
    for (int row = 0; row < PEG_ROWS; row++) {
        int count = BINS - 2 + row % 2;
        for (int i = 0; i < count; i++) {
            peg.center = vec2((i - (count - 1) / 2.0) * PITCH, board.first_pegs + row * ROW_HEIGHT);
            BD_TRY(bd_scene_add_wall(scene, &peg, error));
        }
    }
    return BD_OK;
}

static bd_status add_marbles(const bd_preset *preset, bd_scene *scene, board board,
                             bd_error *error) {
    uint64_t random = preset->seed;
    bd_ball marble = bd_ball_defaults();
    for (size_t row = 0; scene->ball_count < preset->ball_count; row++) {
        size_t size = row_size(row), left = preset->ball_count - scene->ball_count;
        size = size < left ? size : left;
        for (size_t i = 0; i < size; i++) {
            double x = ((double)i - (double)(size - 1) / 2) * SPACING;
            marble.position = vec2(x + random_between(&random, -0.04, 0.04),
                                   board.funnel + 2 + (double)row * SPACING);
            BD_TRY(bd_scene_add_ball(scene, &marble, error));
        }
    }
    return BD_OK;
}

bd_status bd_build_galton(const bd_preset *preset, bd_scene *scene, bd_error *error) {
    if (preset->ball_count > MOST_MARBLES) {
        return BD_FAIL(error, BD_LIMIT, "a Galton board takes up to %d marbles", MOST_MARBLES);
    }
    /* Friction would help marbles to jam the neck. Dull pegs keep them from flying sideways. */
    scene->def.physics.gravity = vec2(0, -60);
    scene->def.physics.ball_restitution = 0.7;
    scene->def.physics.wall_restitution = 0.3;
    board board = board_for(preset->ball_count);
    BD_TRY(add_frame(scene, board, error));
    BD_TRY(add_pegs(scene, board, error));
    return add_marbles(preset, scene, board, error);
}
