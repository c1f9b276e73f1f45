/* Air hockey against the computer.     cc air_hockey.c $(pkg-config --cflags --libs bidama sdl2) */
#include "cabinet.h"

/* Player 0 is at the bottom. A player's number is also the index of their mallet and their goal. */
static const double ends[2] = {-1, 1};
static int goals[2];

static bd_wall mallet(int player) {
    static const bd_wall_extras looks[2] = {{.tags.user = 0x4d9de0}, {.tags.user = 0xe15554}};
    return (bd_wall){.center = {0, 15 * ends[player]},
                     .radius = 2,
                     .restitution = 0.7,
                     .extras = &looks[player]};
}

static void set_up(void) {
    bd_world_def def = bd_world_defaults();
    check(bd_world_create(&def, &world, &error));
    for (int player = 0; player < 2; player++) {
        bd_wall wall = mallet(player);
        check(bd_world_add_wall(world, &wall, &error));
        bd_vec2 line[] = {{-5, 20.5 * ends[player]}, {5, 20.5 * ends[player]}};
        check(bd_world_add_sensor(world, &(bd_sensor){line, 2, .tags.layer = 1}, &error));
    }
    for (int i = 0; i < 4;
         i++) { /* a quarter of the rim: a round corner, and a piece to each side */
        double x = i == 0 || i == 3 ? 1 : -1, y = i < 2 ? 1 : -1;
        bd_wall_extras corner = {.arc_from = 90 * i, .arc_to = 90 * i + 90, .tags.user = 0xe8e8e8};
        bd_wall rim[] = {{(bd_vec2[]){{14 * x, 0}, {14 * x, 15 * y}}, .point_count = 2},
                         {.center = {10 * x, 15 * y}, .radius = 4, .extras = &corner},
                         {(bd_vec2[]){{10 * x, 19 * y}, {4.5 * x, 19 * y}, {4.5 * x, 21 * y}},
                          .point_count = 3}};
        for (int piece = 0; piece < 3; piece++) {
            rim[piece].restitution = 0.85;
            check(bd_world_add_wall(world, &rim[piece], &error));
        }
    }
    bd_wall_extras paint = {.tags = {.user = 0x394560, .ignores = 1 << 0}};
    bd_vec2 halfway[] = {{-13.8, 0}, {13.8, 0}};
    check(bd_world_add_wall(world, &(bd_wall){halfway, 2, .extras = &paint}, &error));
    bd_ball puck = bd_ball_defaults();
    puck.position.y = -8;
    puck.radius = 1.2;
    check(bd_world_add_ball(world, &puck, NULL, &error));
}

static void steer_mallet(int player, bd_vec2 to, double speed) {
    double depth = SDL_clamp(to.y * ends[player], 2, 16.5);
    bd_vec2 target = {SDL_clamp(to.x, -11.5, 11.5), depth * ends[player]};
    check(bd_world_steer_wall(world, (size_t)player, target, speed, &error));
}

/* The computer strikes a puck that is in front of it in its half, and otherwise guards its goal. */
static void steer(bd_vec2 pointer) {
    bd_wall own;
    check(bd_world_get_wall(world, 1, &own, &error));
    bd_ball puck = the_ball();
    bool is_slow = SDL_fabs(puck.velocity.x) + SDL_fabs(puck.velocity.y) < 6;
    bool strikes = puck.position.y > -1 && (is_slow || puck.position.y < own.center.y);
    bool backs_off = SDL_fmod(bd_world_time(world), 2) > 1.6; /* from a puck that it has pinned */
    steer_mallet(1, strikes && !backs_off ? puck.position : (bd_vec2){puck.position.x / 4, 16}, 22);
    steer_mallet(0, pointer, 60);
    snprintf(title, sizeof title, "air hockey: you %d, computer %d", goals[0], goals[1]);
}

static void react(const bd_event *event) {
    if (event->type == BD_EVENT_SENSOR) {
        goals[1 - event->b]++;
        for (int player = 0; player < 2; player++) {
            bd_wall wall = mallet(player);
            check(bd_world_set_wall(world, (size_t)player, &wall, &error));
        }
        check(bd_world_place_ball(world, 0, (bd_vec2){3, 8 * ends[event->b]}, &error));
    }
}
