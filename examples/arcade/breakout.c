/* Breakout.     cc breakout.c $(pkg-config --cflags --libs bidama sdl2) */
#include "cabinet.h"

enum {
    PADDLE = 0, /* walls are numbered in the order of adding */
    FIRST_BRICK = 2,
    BRICKS = 60
};
static int lives, broken, score;

static void serve(void) {
    check(bd_world_place_ball(world, 0, (bd_vec2){-4, 0}, &error));
    bool is_over = lives == 0;
    lives = is_over ? 3 : lives;
    score = is_over ? 0 : score;
    broken = is_over || broken == BRICKS ? 0 : broken;
    for (int i = 0; i < BRICKS && broken == 0; i++) {
        static const uint64_t colors[] = {0x4d9de0, 0x3bb273, 0xe1bc29,
                                          0xf18f3b, 0xe15554, 0xb072d9};
        int row = i / 10;
        double x = i % 10 * 3 - 14.8, y = 6 + 1.5 * row;
        bd_wall brick = bd_wall_defaults();
        brick.points = (bd_vec2[]){{x, y}, {x + 2.6, y}, {x + 2.6, y + 1.1}, {x, y + 1.1}};
        brick.point_count = 4;
        brick.closed = true;
        brick.extras = &(bd_wall_extras){.tags = {.user = colors[row], .layer = 1}};
        check(bd_world_set_wall(world, FIRST_BRICK + (size_t)i, &brick, &error));
    }
    check(bd_world_push_ball(world, 0, (bd_vec2){2, -6}, &error));
}

static void set_up(void) {
    bd_world_def def = bd_world_defaults();
    def.physics.gravity.y = -2; /* so that no ball goes from side to side for ever */
    check(bd_world_create(&def, &world, &error));
    /* The curve aims the ball. With a kick and no restitution, it leaves at one speed. */
    bd_wall paddle = {.center = {0, -23}, .radius = 6, .restitution = 0};
    paddle.extras =
        &(bd_wall_extras){.arc_from = 60, .arc_to = 120, .kick = 26, .tags.user = 0x7fdbff};
    check(bd_world_add_wall(world, &paddle, &error));
    bd_vec2 corners[] = {{-15, -22}, {-15, 20}, {15, 20}, {15, -22}};
    check(bd_world_add_wall(world, &(bd_wall){corners, 4, .restitution = 1}, &error));
    bd_vec2 floor[] = {{-15, -22}, {15, -22}};
    check(bd_world_add_sensor(world, &(bd_sensor){floor, 2, .tags.layer = 1}, &error));
    bd_ball ball = bd_ball_defaults();
    check(bd_world_add_ball(world, &ball, NULL, &error));
    serve();
}

static void steer(bd_vec2 pointer) {
    bd_vec2 target = {SDL_clamp(pointer.x, -12, 12), -23};
    check(bd_world_steer_wall(world, PADDLE, target, 40, &error));
    snprintf(title, sizeof title, "breakout: score %d, lives %d", score, lives);
}

static void react(const bd_event *event) {
    /* A ball that meets a corner may hit two sides of a brick, which is removed only once. */
    if (event->type == BD_EVENT_WALL && event->b >= FIRST_BRICK &&
        bd_world_remove_wall(world, event->b, NULL) == BD_OK) {
        broken++;
        score++;
    }
    lives -= event->type == BD_EVENT_SENSOR;
    if (event->type == BD_EVENT_SENSOR || broken == BRICKS) {
        serve();
    }
}
