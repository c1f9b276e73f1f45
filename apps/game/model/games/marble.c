/* Dealing targets, and when a flicked shot is decided and ends. */
#include "marble.h"

#define MAGENTA 0xff00ff
#define GREEN 0x00c800
#define WATCH_SECONDS 0.8 /* before and after a moment that counts */
#define MOST_HURRY 12.0

/* No two are parallel, so that no ball is trapped between them. */
static const bd_vec2 bank_walls[][2] = {
    {{-10, 4}, {-8, 17}}, {{-6, 20}, {6, 20}}, {{8, 17}, {10, 4}}};

render_look marble_look(size_t index) {
    return (render_look){FINISH_TINTED, render_rgb(index == 0 ? MAGENTA : GREEN), 0};
}

static double random_between(uint64_t *state, double low, double high) {
    return low + (high - low) * bd_random(state);
}

/* Many targets lie close enough together to set each other off. */
static bd_bounds target_area(const game_mode *mode, int targets, uint64_t *state) {
    if (!mode->many_targets) {
        return (bd_bounds){{-10, 0}, {10, 20}};
    }
    const double widest = 7.3;
    double half = fmin(sqrt(targets), widest);
    double slack = fmin(widest - half, 4);
    double x = random_between(state, -slack, slack);
    double y = 10.5 + random_between(state, -slack, slack) / 2;
    return (bd_bounds){{x - half, y - half}, {x + half, y + half}};
}

static bool is_clear(const bd_scene *scene, const bd_ball *ball) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        if (vec2_distance(scene->balls[i].position, ball->position) <=
            scene->balls[i].radius + ball->radius) {
            return false;
        }
    }
    return true;
}

static bool add_walls(bd_scene *scene) {
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(bank_walls); i++) {
        bd_wall wall = bd_wall_defaults();
        wall.points = bank_walls[i];
        wall.point_count = 2;
        ok = bd_scene_add_wall(scene, &wall, NULL) == BD_OK;
    }
    return ok;
}

bool marble_deal(table *t, const game_mode *mode, int targets) {
    table dealt = table_empty();
    dealt.stage = mode->look;
    dealt.bounds = table_traits(&dealt)->bounds;
    dealt.deal = t->deal;
    dealt.tally = t->tally;
    dealt.is_dealt = targets > 0;
    bd_ball ball = bd_ball_defaults();
    bool ok = table_add_ball(&dealt, &ball, marble_look(0));
    ok = ok && (!mode->many_targets || add_walls(&dealt.scene));
    bd_bounds area = targets > 0 ? target_area(mode, targets, &dealt.deal) : dealt.bounds;
    for (int i = 0; ok && i < targets; i++) {
        do {
            ball.position.x = random_between(&dealt.deal, area.min.x, area.max.x);
            ball.position.y = random_between(&dealt.deal, area.min.y, area.max.y);
        } while (!is_clear(&dealt.scene, &ball));
        ok = table_add_ball(&dealt, &ball, marble_look(1));
    }
    table_free(ok ? t : &dealt);
    if (ok) {
        *t = dealt;
    }
    return ok;
}

double marble_turn_for(double x, double width) {
    double middle = width / 2;
    return clamp(MARBLE_MAX_TURN * (x - middle) / middle, -MARBLE_MAX_TURN, MARBLE_MAX_TURN);
}

bd_vec2 marble_velocity(double turned) {
    bd_vec2 along = bd_direction(turned);
    return vec2(MARBLE_SPEED * along.y, MARBLE_SPEED * along.x);
}

/* How long a ball that meets nothing more takes to get far away. */
static double time_to_far(const bd_ball *ball) {
    double room = MARBLE_FAR * MARBLE_FAR - vec2_dot(ball->position, ball->position);
    double speed2 = vec2_dot(ball->velocity, ball->velocity);
    double outward = vec2_dot(ball->position, ball->velocity);
    if (room < 0) {
        return 0;
    }
    return speed2 > 0 ? (sqrt(outward * outward + speed2 * room) - outward) / speed2 : INFINITY;
}

double marble_shot_length(const bd_scene *shot) {
    bd_budget budget = bd_budget_defaults();
    budget.max_work = 20000; /* far more than a hundred targets make in the time allowed */
    bd_world *world = NULL;
    bd_stop stop = BD_STOP_WORK;
    double end = MARBLE_LONGEST;
    if (bd_scene_to_world(shot, &world, NULL) == BD_OK &&
        bd_world_advance(world, &budget, &stop, NULL) == BD_OK && stop == BD_STOP_APART) {
        for (size_t i = 0; i < shot->ball_count; i++) {
            bd_ball_state state = {0};
            bd_world_get_ball(world, i, &state, NULL);
            end = fmin(end, bd_world_time(world) - shot->def.time + time_to_far(&state.ball));
        }
    }
    bd_world_destroy(world);
    return end;
}

int marble_shot_score(const playback *shot) {
    int moved = 0;
    for (size_t i = 1; i < shot->table.scene.ball_count; i++) {
        moved += isfinite(shot->first_touches[i]);
    }
    return moved;
}

/* When a marble that touches nothing has gone by every target. */
static double time_of_miss(const bd_scene *scene) {
    const bd_ball *marble = &scene->balls[0];
    double passed = 0;
    for (size_t i = 1; i < scene->ball_count; i++) {
        bd_vec2 offset = vec2_sub(scene->balls[i].position, marble->position);
        passed = fmax(passed, vec2_dot(offset, marble->velocity) / (MARBLE_SPEED * MARBLE_SPEED));
    }
    return passed + 0.3;
}

/* The last moment that counts up to `time`, or -INFINITY, and the first after it, or INFINITY. */
static void moments_around(const playback *shot, double time, double *last, double *next) {
    *last = -INFINITY;
    *next = INFINITY;
    bool misses = marble_shot_score(shot) == 0;
    for (size_t i = 0; i < shot->table.scene.ball_count; i++) {
        double moment = misses ? time_of_miss(&shot->table.scene) : shot->first_touches[i];
        *last = moment <= time ? fmax(*last, moment) : *last;
        *next = moment > time ? fmin(*next, moment) : *next;
        if (misses) {
            return;
        }
    }
}

bool marble_shot_is_decided(const playback *shot) {
    double last = 0;
    double next = 0;
    moments_around(shot, shot->clock, &last, &next);
    return shot->scouted && isinf(next);
}

double marble_shot_hurry(const playback *shot) {
    double last = 0;
    double next = 0;
    moments_around(shot, shot->clock, &last, &next);
    double idle = fmin(shot->clock - fmax(last, 0), next - shot->clock) - WATCH_SECONDS;
    return shot->scouted ? clamp(1 + 10 * idle, 1, MOST_HURRY) : 1;
}
