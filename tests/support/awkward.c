/* The generator of awkward scenes. */
#include "support/brute_force.h"
#include "support/scenes.h"

typedef struct builder {
    bd_scene scene;
    uint64_t seed;
    double size_ratio;
} builder;

static bool chance(builder *b, double probability) {
    return bd_random(&b->seed) < probability;
}

static double next_gap(builder *b) {
    return PICK(&b->seed, 0, 0, 0, 1e-15, 1e-15, 1e-12, 1e-9, 1e-6, 1e-3, 0.3);
}

static double next_radius(builder *b) {
    return 0.5 / random_scale(&b->seed, b->size_ratio);
}

/* Leaves the ball out if it would overlap anything by more than rounding. */
static void try_ball(builder *b, bd_vec2 position, double radius) {
    if (room_at(&b->scene, position, false) > radius - 1e-13) {
        add_ball(&b->scene, position, vec2(0, 0))->radius = radius;
    }
}

/* Lays balls along +x, starting against `x`. Returns where the last one ends. */
static double lay_row(builder *b, double x, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double radius = next_radius(b);
        x += next_gap(b) + radius;
        try_ball(b, vec2(x, 0), radius);
        x += radius;
    }
    return x;
}

static void row_between_walls(builder *b) {
    double end = lay_row(b, 0, 1 + random_below(&b->seed, 6)) + next_gap(b);
    if (chance(b, 0.6)) {
        add_segment(&b->scene, vec2(0, -3), vec2(0, 3));
    }
    if (chance(b, 0.4)) {
        add_segment(&b->scene, vec2(end, -3), vec2(end, 3));
    }
}

static void rack(builder *b) {
    double pitch = 1 + next_gap(b);
    size_t rows = 2 + random_below(&b->seed, 3);
    for (size_t row = 0; row < rows; row++) {
        for (size_t i = 0; i <= row; i++) {
            bd_vec2 place = vec2((double)row * sqrt(0.75), (double)i - (double)row / 2);
            try_ball(b, vec2_scale(place, pitch), 0.5);
        }
    }
    try_ball(b, vec2(-1 - next_gap(b), 0), 0.5);
}

/* The first ball sits in the wedge, against both sides, or is a little way out. */
static void wedge(builder *b) {
    bd_vec2 side = bd_direction(PICK(&b->seed, 0.5, 2, 5, 15, 30, 45, 60, 89));
    double seat = (0.5 + next_gap(b)) / side.y;
    bd_vec2 apex = vec2(-seat, 0);
    bd_vec2 upper = vec2_add_scaled(apex, side, seat + 6);
    add_polyline(&b->scene, (bd_vec2[]){upper, apex, {upper.x, -upper.y}}, 3, false);
    try_ball(b, vec2(0, 0), 0.5);
    lay_row(b, 0.5, random_below(&b->seed, 4));
}

/* Each new ball leans on an earlier one. */
static void grow_cluster(builder *b, size_t count) {
    for (size_t i = 0; i < count && b->scene.ball_count > 0; i++) {
        bd_ball host = b->scene.balls[random_below(&b->seed, b->scene.ball_count)];
        double radius = next_radius(b);
        double distance = host.radius + radius + next_gap(b);
        bd_vec2 way = chance(b, 0.5) ? random_unit(&b->seed)
                                     : bd_direction(30 * (double)random_below(&b->seed, 12));
        try_ball(b, vec2_add_scaled(host.position, way, distance), radius);
    }
}

static void cluster_on_a_jointed_wall(builder *b) {
    add_polyline(&b->scene, (bd_vec2[]){{-6, -0.5}, {0, -0.5}, {1, -0.5}, {6, -0.5}}, 4, false);
    if (chance(b, 0.3)) {
        add_segment(&b->scene, vec2(-2, -0.5), vec2(2, -0.5));
    }
    if (chance(b, 0.5)) {
        add_post(&b->scene, vec2(-0.75 - next_gap(b), 0), 0.25);
    }
    try_ball(b, vec2(0, 0), 0.5);
    grow_cluster(b, random_below(&b->seed, 8));
}

static void channel(builder *b) {
    double half_width = 0.5 + next_gap(b);
    add_box(&b->scene, vec2(-2, -half_width), vec2(7, half_width));
    lay_row(b, 0, 1 + random_below(&b->seed, 4));
}

static void choose_physics(builder *b) {
    bd_physics *physics = &b->scene.def.physics;
    physics->ball_restitution = PICK(&b->seed, 0, 0.03, 0.2, 0.5, 0.8, 0.95, 1, 1);
    physics->wall_restitution = PICK(&b->seed, 0, 0.03, 0.2, 0.5, 0.85, 1, 1);
    physics->has_cloth = chance(b, 0.5);
    if (chance(b, 0.6)) {
        physics->ball_friction.base = PICK(&b->seed, 0, 0.05, 0.3, 1);
        physics->wall_friction = PICK(&b->seed, 0, 0.2, 1);
        physics->cushion_height = PICK(&b->seed, 1, 1.28, 1.28, 0.7, 1.7);
    }
}

static void set_going(builder *b) {
    double mass_ratio = PICK(&b->seed, 1, 1, 10, 1e3, 1e6);
    for (size_t i = 0; i < b->scene.ball_count; i++) {
        bd_ball *ball = &b->scene.balls[i];
        ball->mass = chance(b, 0.3) ? mass_ratio : random_scale(&b->seed, mass_ratio);
        if (i + 1 == b->scene.ball_count || chance(b, 0.3)) {
            double speed = PICK(&b->seed, 1e-9, 1e-3, 0.3, 1, 3, 10);
            bd_vec2 way = chance(b, 0.5) ? random_unit(&b->seed)
                                         : bd_direction(PICK(&b->seed, 0, 90, 180, 180, 270));
            ball->velocity = vec2_scale(way, speed);
        }
        if (chance(b, 0.3)) {
            double rate = PICK(&b->seed, 0.1, 3, 20) / ball->radius;
            bd_vec2 axis =
                chance(b, 0.5) ? random_unit(&b->seed) : bd_direction(PICK(&b->seed, 0, 90, 270));
            ball->spin = vec3_scale(vec3(axis.x, axis.y, PICK(&b->seed, 0, 0, -1, 1)), rate);
        }
    }
}

bd_scene awkward_scene(uint64_t seed) {
    static void (*const layouts[])(builder *) = {row_between_walls, rack, wedge,
                                                 cluster_on_a_jointed_wall, channel};
    builder b = {.scene = bd_scene_defaults(), .seed = mix_bits(seed)};
    b.size_ratio = PICK(&b.seed, 1, 1, 3, 30);
    layouts[seed % COUNT_OF(layouts)](&b);
    choose_physics(&b);
    set_going(&b);
    if (chance(&b, 0.5)) {
        turn_scene(&b.scene, random_unit(&b.seed));
    }
    return b.scene;
}
