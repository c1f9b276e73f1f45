/* `bidama new walls`: a drawing as a scene, with marbles to bounce in it. */
#include "commands/commands.h"
#include "commands/drawing_options.h"
#include "common/options.h"
#include "work/bounds.h"

#include <bidama/io.h>

#include <math.h>

#define FAILURES_IN_A_ROW 2000 /* of random spots, before the space counts as full */
#define HALVINGS 12            /* of an automatic radius that does not fit */
#define CLEARANCE 1.01         /* in radii, so that no ball starts in contact */

static const char about[] =
    "Usage: bidama new walls FILE [OPTIONS]\n\n"
    "Prints a scene whose walls are the segments of FILE: rows of x1, y1, x2, y2, GeoJSON,\n"
    "WKT, OBJ, SVG or a scene. Balls are scattered over the free space of its bounding box.\n";

static const char examples[] =
    "  bidama new walls coast.geojson --balls 200 --box > coast.json\n"
    "  bidama new walls maze.csv --balls 5 | bidama run - --until 20 --svg maze.svg\n"
    "  bidama new walls drawing.svg --balls 30 --gravity 200 --box > board.json\n";

typedef struct request {
    drawing_choice choice;
    uint64_t ball_count, seed;
    double radius, speed, gravity;
    bool has_radius, has_speed, box;
} request;

/* The bounding box, made at least a quarter as wide as it is long. */
static bd_bounds room_around(const bd_scene *scene) {
    bd_bounds room = no_bounds();
    for (size_t i = 0; i < scene->wall_count; i++) {
        widen_to_wall(&room, &scene->walls[i]);
    }
    bd_vec2 center = {(room.min.x + room.max.x) / 2, (room.min.y + room.max.y) / 2};
    widen(&room, center, longer_side(room) / 8);
    return room;
}

static bd_status add_box(bd_scene *scene, bd_bounds *room, bd_error *error) {
    double margin = longer_side(*room) / 32;
    widen(room, room->min, margin);
    widen(room, room->max, margin);
    bd_wall box = bd_wall_defaults();
    box.points =
        (bd_vec2[]){room->min, {room->max.x, room->min.y}, room->max, {room->min.x, room->max.y}};
    box.point_count = 4;
    box.closed = true;
    return bd_scene_add_wall(scene, &box, error);
}

static double random_within(uint64_t *seed, double low, double high, double margin) {
    return low + margin + (high - low - 2 * margin) * bd_random(seed);
}

/* Starts afresh, and adds balls of one size until there are enough, or the space is full. `world`
 * has the scene's walls. */
static bd_status scatter(bd_scene *scene, bd_world *world, const request *request, bd_bounds room,
                         double radius, bd_error *error) {
    uint64_t seed = request->seed;
    scene->ball_count = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id)) {
        TRY(bd_world_remove_ball(world, id, error));
    }
    bd_status status = BD_OK;
    bool fits = 2 * CLEARANCE * radius < fmin(room.max.x - room.min.x, room.max.y - room.min.y);
    /* Marbles that fall start near the top, and lower down only if they must. */
    double height = room.max.y - room.min.y;
    double depth = request->gravity > 0 ? fmin(fmax(height / 8, 4 * radius), height) : INFINITY;
    for (int failures = 0; fits && status == BD_OK && scene->ball_count < request->ball_count &&
                           failures < FAILURES_IN_A_ROW;) {
        bd_ball ball = bd_ball_defaults();
        ball.radius = CLEARANCE * radius;
        ball.position.x = random_within(&seed, room.min.x, room.max.x, ball.radius);
        ball.position.y =
            random_within(&seed, fmax(room.min.y, room.max.y - depth), room.max.y, ball.radius);
        /* With no error to fill, the search ends at the first wall in the way. */
        status = bd_world_add_ball(world, &ball, NULL, NULL);
        if (status != BD_OK && status != BD_OVERLAP) {
            status = bd_world_add_ball(world, &ball, NULL, error);
        }
        if (status == BD_OK) {
            bd_vec2 way = bd_direction(360 * bd_random(&seed));
            ball.radius = radius;
            ball.velocity = (bd_vec2){request->speed * way.x + 0.0, request->speed * way.y + 0.0};
            status = bd_scene_add_ball(scene, &ball, error);
            failures = 0;
        } else if (status == BD_OVERLAP) {
            status = BD_OK;
            failures++;
        }
        if (failures == FAILURES_IN_A_ROW / 10 && depth < height) {
            depth *= 1.5;
            failures = 0;
        }
    }
    return status;
}

/* The largest of 1, 2 or 5 times a power of ten that is not above `size`. */
static double round_down(double size) {
    double up = 1, down = 1;
    while (up * 10 <= size) {
        up *= 10;
    }
    while (1 / down > size) {
        down *= 10;
    }
    double leading = size * down / up;
    return (leading >= 5 ? 5 : leading >= 2 ? 2 : 1) * up / down;
}

static bd_status add_balls(bd_scene *scene, bd_world *world, request request, bd_bounds room,
                           bd_error *error) {
    double area = (room.max.x - room.min.x) * (room.max.y - room.min.y);
    if (!request.has_radius) {
        /* They cover an eighth of the box at most. */
        request.radius = fmin(longer_side(room) / 80, sqrt(area / (double)request.ball_count) / 5);
        request.radius = round_down(fmax(request.radius, BD_MIN_SIZE));
    }
    if (!request.has_speed && request.gravity == 0) {
        request.speed = round_down(fmax(longer_side(room) / 5, BD_MIN_SIZE));
    }
    TRY(scatter(scene, world, &request, room, request.radius, error));
    for (int i = 0; !request.has_radius && scene->ball_count < request.ball_count && i < HALVINGS;
         i++) {
        request.radius /= 2;
        TRY(scatter(scene, world, &request, room, request.radius, error));
    }
    if (scene->ball_count < request.ball_count) {
        return FAIL(error, BD_INVALID,
                    "only %zu of %llu balls of radius %g found room; ask for fewer, or a smaller "
                    "--radius",
                    scene->ball_count, (unsigned long long)request.ball_count, request.radius);
    }
    return BD_OK;
}

static bd_status build_scene(bd_scene *scene, const request *request, const bd_drawing *drawing,
                             bd_error *error) {
    size_t left_out = drawing->point_count;
    for (size_t i = 0; i < drawing->count; i++) {
        bd_segment segment = drawing->segments[i];
        left_out += segment.from.x == segment.to.x && segment.from.y == segment.to.y;
    }
    TRY(bd_scene_add_drawing(scene, drawing, error));
    if (scene->wall_count == 0) {
        return FAIL(error, BD_INVALID, "it has no segment to make a wall of");
    }
    if (request->gravity > 0) {
        bd_physics *physics = &scene->def.physics;
        physics->gravity.y = -request->gravity;
        physics->ball_restitution = physics->wall_restitution = 0.5;
        physics->ball_friction.base = physics->wall_friction = 0.2;
    }
    bd_bounds room = room_around(scene);
    if (request->box) {
        TRY(add_box(scene, &room, error));
    }
    /* What the engine would refuse is better refused now. */
    bd_world *world = NULL;
    TRY(bd_scene_to_world(scene, &world, error));
    bd_status status =
        request->ball_count > 0 ? add_balls(scene, world, *request, room, error) : BD_OK;
    bd_world_destroy(world);
    TRY(status);
    if (left_out > 0) {
        say("lone points are left out: %zu", left_out);
    }
    return BD_OK;
}

static int print_scene(const request *request, char *path) {
    bd_drawing drawing;
    PROCEED(load_drawings(&path, 1, request->choice, &drawing));
    bd_document document = bd_document_defaults();
    bd_error error;
    int status = STATUS_DONE;
    if (build_scene(&document.scene, request, &drawing, &error) != BD_OK) {
        status = input_failed(path, &error);
    } else if (bd_document_save(&document, "-", &error) != BD_OK) {
        status = failed(&error);
    }
    bd_document_free(&document);
    bd_drawing_free(&drawing);
    return status;
}

int new_walls_main(int argc, char **argv) {
    request request = {.choice.extras.round_walls = true};
    const option options[] = {
        {"--balls", "N", "how many marbles to scatter; 0", .count = &request.ball_count,
         .most = BD_MAX_BALLS},
        {"--radius", "R", "of each; otherwise chosen so that they fit", &request.has_radius,
         .number = &request.radius},
        {"--speed", "V", "of each; otherwise up to a fifth of the width a second",
         &request.has_speed, .number = &request.speed},
        {"--gravity", "G",
         "stand it upright: the marbles start at rest near the\ntop, fall, roll and lose speed",
         .number = &request.gravity, .positive = true},
        {"--seed", "N", "picks their places and directions; 0", .count = &request.seed},
        {"--box", NULL, "add a wall around everything, so that none escapes",
         .given = &request.box},
        tolerance_option(&request.choice),
        plane_option(&request.choice),
        format_option(&request.choice),
        columns_option(&request.choice),
        {0},
    };
    const usage usage = {"new walls", about, options, .examples = examples};
    operands operands;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    PROCEED(expect_one_operand(&usage, operands, "a file of segments"));
    if (request.has_radius && (request.radius < BD_MIN_SIZE || request.radius > BD_MAX_SIZE)) {
        return REFUSE("--radius must be from %g to %g", BD_MIN_SIZE, BD_MAX_SIZE);
    }
    if (request.speed < 0 || request.speed > BD_MAX_SPEED) {
        return REFUSE("--speed must be from 0 to %g", BD_MAX_SPEED);
    }
    return print_scene(&request, operands.items[0]);
}
