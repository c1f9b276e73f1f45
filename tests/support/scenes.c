/* Helpers that write, run and deal scenes for the tests. */
#include "support/scenes.h"

#include "base/memory.h"
#include "presets/builders.h"
#include "support/brute_force.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require_ok(bd_status status, const bd_error *error) {
    if (status != BD_OK) {
        fprintf(stderr, "unexpected status %d: %s\n", (int)status, error ? error->message : "");
        abort();
    }
}

bd_ball *add_ball(bd_scene *scene, bd_vec2 position, bd_vec2 velocity) {
    bd_ball ball = bd_ball_defaults();
    ball.position = position;
    ball.velocity = velocity;
    require_ok(bd_scene_add_ball(scene, &ball, NULL), NULL);
    return &scene->balls[scene->ball_count - 1];
}

bd_ball *add_pool_ball(bd_scene *scene, bd_vec2 position, bd_vec2 velocity) {
    bd_ball *ball = add_ball(scene, position, velocity);
    ball->radius = POOL_RADIUS;
    ball->mass = POOL_MASS;
    return ball;
}

static bd_wall *add_wall(bd_scene *scene, const bd_wall *wall) {
    require_ok(bd_scene_add_wall(scene, wall, NULL), NULL);
    return &scene->walls[scene->wall_count - 1];
}

bd_wall *add_polyline(bd_scene *scene, const bd_vec2 *points, size_t count, bool closed) {
    bd_wall wall = bd_wall_defaults();
    wall.points = points;
    wall.point_count = count;
    wall.closed = closed;
    return add_wall(scene, &wall);
}

bd_wall *add_segment(bd_scene *scene, bd_vec2 from, bd_vec2 to) {
    return add_polyline(scene, (bd_vec2[]){from, to}, 2, false);
}

bd_wall *add_box(bd_scene *scene, bd_vec2 min, bd_vec2 max) {
    return add_polyline(scene, (bd_vec2[]){min, {max.x, min.y}, max, {min.x, max.y}}, 4, true);
}

bd_wall *add_post(bd_scene *scene, bd_vec2 center, double radius) {
    bd_wall wall = bd_wall_defaults();
    wall.center = center;
    wall.radius = radius;
    return add_wall(scene, &wall);
}

bd_wall *add_arc(bd_scene *scene, bd_vec2 center, double radius, double from, double to) {
    bd_wall wall = bd_wall_defaults();
    wall.center = center;
    wall.radius = radius;
    wall.extras = &(bd_wall_extras){.arc_from = from, .arc_to = to};
    return add_wall(scene, &wall);
}

bd_wall_extras *extras_of_wall(bd_scene *scene, size_t index) {
    bd_wall *wall = &scene->walls[index];
    if (!wall->extras) {
        bd_wall_extras *extras = bd_allocate(&scene->def.allocator, 1, sizeof *extras);
        require_ok(extras ? BD_OK : BD_NO_MEMORY, NULL);
        wall->extras = memset(extras, 0, sizeof *extras);
    }
    return (bd_wall_extras *)wall->extras;
}

bd_wall_extras *last_extras(bd_scene *scene) {
    return extras_of_wall(scene, scene->wall_count - 1);
}

void add_pocket(bd_scene *scene, bd_vec2 center, double radius) {
    require_ok(bd_scene_add_pocket(scene, center, radius, NULL), NULL);
}

bd_scene pool_scene(void) {
    bd_scene scene = bd_scene_defaults();
    bd_physics *physics = &scene.def.physics;
    physics->ball_restitution = 0.95;
    physics->wall_restitution = 0.85;
    physics->ball_friction = (bd_friction){0.009951, 0.108, 1.088};
    physics->wall_friction = 0.2;
    physics->cushion_height = 1.28;
    physics->has_cloth = true;
    return scene;
}

void set_rolling(bd_ball *ball) {
    ball->spin = vec3_flat(vec2_divide(vec2_left(ball->velocity), ball->radius));
}

bd_vec2 turned(bd_vec2 vector, bd_vec2 turn) {
    return vec2_add_scaled(vec2_scale(vector, turn.x), vec2_left(vector), turn.y);
}

void turn_scene(bd_scene *scene, bd_vec2 turn) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_ball *ball = &scene->balls[i];
        bd_vec2 spin = turned(vec3_xy(ball->spin), turn);
        ball->position = turned(ball->position, turn);
        ball->velocity = turned(ball->velocity, turn);
        ball->spin = vec3(spin.x, spin.y, ball->spin.z);
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        bd_wall *wall = &scene->walls[i];
        bd_vec2 *points = (bd_vec2 *)wall->points; /* the scene's own copy */
        wall->center = turned(wall->center, turn);
        for (size_t k = 0; k < wall->point_count; k++) {
            points[k] = turned(points[k], turn);
        }
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        scene->pockets[i].center = turned(scene->pockets[i].center, turn);
    }
}

bd_world *open_world(const bd_scene *scene) {
    bd_world *world = NULL;
    bd_error error;
    require_ok(bd_scene_to_world(scene, &world, &error), &error);
    return world;
}

bd_world *into_world(bd_scene *scene) {
    bd_world *world = open_world(scene);
    bd_scene_free(scene);
    return world;
}

bd_world *clone_of(const bd_world *world) {
    bd_world *clone = NULL;
    bd_error error;
    require_ok(bd_world_clone(world, &clone, &error), &error);
    return clone;
}

bd_world *reloaded(const bd_world *world) {
    size_t size;
    bd_error error;
    require_ok(bd_world_save(world, NULL, 0, &size, &error), &error);
    void *bytes = malloc(size);
    bd_world *copy = NULL;
    require_ok(bd_world_save(world, bytes, size, &size, &error), &error);
    require_ok(bd_world_load(bytes, size, NULL, &copy, &error), &error);
    free(bytes);
    return copy;
}

void take_walls(bd_scene *scene, const bd_world *world) {
    bd_world_def def = scene->def;
    bd_scene_free(scene);
    scene->def = def;
    scene->def.time = bd_world_time(world);
    for (size_t i = 0; i < bd_world_wall_count(world); i++) {
        static const bd_wall_extras ghost = {.tags.ignores = UINT32_MAX};
        bd_wall wall = {.radius = 1, .extras = &ghost};
        (void)bd_world_get_wall(world, i, &wall, NULL);
        add_wall(scene, &wall);
    }
    for (size_t i = 0; i < bd_world_pocket_count(world); i++) {
        add_pocket(scene, vec2(0, 0), 1);
        scene->pockets[i].max_speed = 1;
        (void)bd_world_get_pocket(world, i, &scene->pockets[i], NULL);
    }
}

bd_stop run_until(bd_world *world, double time) {
    bd_stop stop;
    bd_error error;
    require_ok(bd_world_advance_to(world, time, &stop, &error), &error);
    return stop;
}

bd_stop run_collisions(bd_world *world, uint64_t count) {
    bd_budget budget = bd_budget_defaults();
    budget.max_collisions = count;
    bd_stop stop;
    bd_error error;
    require_ok(bd_world_advance(world, &budget, &stop, &error), &error);
    return stop;
}

bd_ball_state state_of(const bd_world *world, bd_ball_id id) {
    bd_ball_state state;
    bd_error error;
    require_ok(bd_world_get_ball(world, id, &state, &error), &error);
    return state;
}

bd_ball ball_of(const bd_world *world, bd_ball_id id) {
    return state_of(world, id).ball;
}

uint64_t collision_count(const bd_world *world) {
    bd_collisions collisions = bd_world_collisions(world);
    return collisions.ball + collisions.wall;
}

size_t random_below(uint64_t *seed, size_t count) {
    return (size_t)(bd_random(seed) * (double)count);
}

bd_vec2 random_point(uint64_t *seed, double low, double high) {
    double x = random_between(seed, low, high);
    return vec2(x, random_between(seed, low, high));
}

bd_vec2 random_unit(uint64_t *seed) {
    return bd_direction(random_between(seed, 0, 360));
}

double random_scale(uint64_t *seed, double ratio) {
    double scale = 1;
    for (int i = 0; i < 6; i++) {
        ratio = sqrt(ratio);
        scale *= bd_random(seed) < 0.5 ? ratio : 1;
    }
    return scale;
}

static void strew_obstacles(bd_scene *scene, crowd kind, uint64_t *seed) {
    for (size_t i = 0; i < kind.segments; i++) {
        bd_vec2 from = random_point(seed, 0, kind.side);
        bd_vec2 toward = vec2_sub(random_point(seed, 0, kind.side), from);
        add_segment(scene, from, vec2_add_scaled(from, toward, 1 / random_scale(seed, 30)));
    }
    for (size_t i = 0; i < kind.posts; i++) {
        bd_vec2 center = random_point(seed, 0, kind.side);
        add_post(scene, center, kind.side / 8 / random_scale(seed, 100));
    }
    for (size_t i = 0; i < kind.arcs; i++) {
        bd_vec2 center = random_point(seed, 0, kind.side);
        double radius = kind.side / 2 / random_scale(seed, 10);
        double from = 15 * (double)random_below(seed, 24);
        add_arc(scene, center, radius, from, from + PICK(seed, 30, 90, 170, 180, 270, 360));
    }
    for (size_t i = 0; i < kind.pockets; i++) {
        bd_vec2 center = random_point(seed, 0, kind.side);
        add_pocket(scene, center, random_between(seed, 0.2, 1));
    }
}

void strew_balls(bd_scene *scene, crowd kind, uint64_t *seed) {
    for (size_t tries = 0; scene->ball_count < kind.balls && tries < 50 * kind.balls; tries++) {
        bd_vec2 position = random_point(seed, 0, kind.side);
        double radius = 0.5 * random_scale(seed, max_of(kind.size_ratio, 1));
        if (room_at(scene, position, true) < radius + 0.001) {
            continue;
        }
        bd_ball *ball = add_ball(scene, position, random_point(seed, -5, 5));
        ball->radius = radius;
        ball->mass = 4 * radius * radius;
        if (kind.rough) {
            ball->spin = vec3_flat(random_point(seed, -5 / radius, 5 / radius));
            ball->spin.z = random_between(seed, -5, 5) / radius;
        }
        if (scene->ball_count % 4 == 0) {
            ball->velocity = vec2(0, 0);
            ball->spin = vec3(0, 0, 0);
        }
    }
}

bd_scene crowd_scene(crowd kind, uint64_t seed) {
    bd_scene scene = kind.rough ? pool_scene() : bd_scene_defaults();
    scene.def.physics.has_cloth = kind.cloth;
    if (kind.border == BORDER_PERIODIC) {
        scene.def.period = vec2(kind.side, kind.side);
    } else if (kind.border == BORDER_WALLS) {
        add_box(&scene, vec2(0, 0), vec2(kind.side, kind.side));
    }
    strew_obstacles(&scene, kind, &seed);
    strew_balls(&scene, kind, &seed);
    return scene;
}

bd_scene preset_scene(const bd_preset *preset) {
    bd_scene scene = bd_scene_defaults();
    bd_error error;
    require_ok(bd_preset_build(preset, &scene, &error), &error);
    return scene;
}

bd_scene gas_scene(size_t balls, double area_fraction, uint64_t seed) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_GAS);
    preset.ball_count = balls;
    preset.area_fraction = area_fraction;
    preset.seed = seed;
    return preset_scene(&preset);
}

/* Release 1's table, whose shots must keep their results, under a preset's balls. */
static bd_scene on_first_table(const bd_preset *preset) {
    static const pocket_shapes pockets = {{0.118 * 0.70710678118654752440, 38, 0.021, 0.042, 0.062},
                                          {0.137 / 2, 76, 0.008, 0.0685, 0.0645},
                                          false,
                                          0};
    bd_scene racked = preset_scene(preset), scene = pool_scene();
    require_ok(bd_add_pocketed_cushions(&scene, bd_preset_bounds(preset).max, &pockets, NULL),
               NULL);
    for (size_t i = 0; i < racked.ball_count; i++) {
        require_ok(bd_scene_add_ball(&scene, &racked.balls[i], NULL), NULL);
    }
    scene.strike = racked.strike;
    bd_scene_free(&racked);
    return scene;
}

bd_scene table_scene(uint64_t seed) {
    bd_preset preset =
        bd_preset_defaults(seed % 8 < 6 ? BD_PRESET_EIGHT_BALL : BD_PRESET_NINE_BALL);
    preset.seed = seed;
    preset.scatter = seed % 2;
    preset.frozen = seed % 5 >= 3;
    preset.table = seed % 3 ? BD_TABLE_9FT : BD_TABLE_7FT;
    bd_scene scene = on_first_table(&preset);

    uint64_t state = mix_bits(seed);
    bd_vec2 tip = random_point(&state, -0.5, 0.5);
    scene.has_strike = true;
    scene.strike.side = tip.x;
    scene.strike.top = tip.y;
    scene.strike.direction += random_between(&state, -1, 1) * (preset.scatter ? 180 : 1);
    scene.strike.cue_speed = random_between(&state, preset.scatter ? 0.2 : 3, 8);
    scene.strike.elevation = seed % 5 ? 0 : random_between(&state, 0, 80);
    return scene;
}

bd_scene preset_shot_scene(uint64_t seed) {
    const bd_preset_kind kinds[] = {BD_PRESET_EIGHT_BALL, BD_PRESET_SNOOKER, BD_PRESET_NINE_BALL,
                                    BD_PRESET_SNOOKER, BD_PRESET_THREE_CUSHION};
    bd_preset preset = bd_preset_defaults(kinds[seed % COUNT_OF(kinds)]);
    preset.seed = seed;
    preset.scatter = seed % 8 != 0;
    preset.table = (bd_table)(seed % 3);
    bd_scene scene = preset_scene(&preset);
    uint64_t state = mix_bits(seed);
    bd_vec2 tip = random_point(&state, -0.5, 0.5);
    scene.strike.side = tip.x;
    scene.strike.top = tip.y;
    scene.strike.cue_speed = random_between(&state, 0.5, 7);
    scene.strike.elevation = seed % 2 ? random_between(&state, 0, 60) : 0;
    return scene;
}
