#include "aim.h"

#include "computer.h"
#include "play/marble.h"

#define USUAL_POWER 0.5
#define POOL_FALL 0.28032 /* gravity times a pool ball's radius */

static double top_speed(const game *g, const table *t) {
    if (mode_is_match(g->mode)) {
        return bd_match_top_speed(&t->match);
    }
    /* A pool player's, scaled to the units of the scene. */
    const bd_match pool = {.kind = BD_PRESET_EIGHT_BALL};
    double fall = t->scene.def.physics.cloth.gravity * table_cue_ball(t)->radius;
    return bd_match_top_speed(&pool) * sqrt(fall / POOL_FALL);
}

double aim_power(const game *g, const table *t) {
    return fmin(1, sqrt(t->aim.cue_speed / top_speed(g, t)));
}

static void changed(game *g) {
    g->notice.text[0] = '\0';
    g->preview_stale = true;
    computer_stop(g);
}

void aim_set_power(game *g, double power) {
    power = clamp(power, AIM_MIN_POWER, 1);
    g->table.aim.cue_speed = power * power * top_speed(g, &g->table);
    changed(g);
}

void aim_turn(game *g, double degrees) {
    table *t = &g->table;
    if (mode_is_flicked(g->mode)) {
        t->turned = clamp(t->turned - degrees, -MARBLE_MAX_TURN, MARBLE_MAX_TURN);
    } else {
        double direction = fmod(t->aim.direction + degrees, 360);
        t->aim.direction = direction < 0 ? direction + 360 : direction;
    }
    changed(g);
}

void aim_at(game *g, bd_vec2 point) {
    const bd_ball *ball = table_cue_ball(&g->table);
    if (vec2_distance(ball->position, point) > ball->radius / 2) {
        g->table.aim.direction = 0;
        aim_turn(g, bearing(ball->position, point));
    }
}

void aim_set_spin(game *g, bd_vec2 offset) {
    offset = vec2_scale(offset, AIM_MAX_OFFSET / fmax(AIM_MAX_OFFSET, vec2_length(offset)));
    /* Whole hundredths, so that steps out and back end at no spin at all. */
    g->table.aim.side = round(offset.x * 100) / 100 + 0.0;
    g->table.aim.top = round(offset.y * 100) / 100 + 0.0;
    changed(g);
}

void aim_set_elevation(game *g, double degrees) {
    g->table.aim.elevation = round(clamp(degrees, 0, AIM_MAX_ELEVATION));
    changed(g);
}

static bool is_target(const game *g, size_t index) {
    const table *t = &g->table;
    if (index == t->aim.ball || t->scene.balls[index].pocket != BD_IN_PLAY) {
        return false;
    }
    return !mode_is_match(g->mode) || (bd_match_targets(&t->match, &t->scene) >> index & 1) != 0;
}

/* With `way` 0, the nearest. */
static void aim_at_target(game *g, int way) {
    const table *t = &g->table;
    bd_vec2 from = table_cue_ball(t)->position;
    const bd_ball *best = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        const bd_ball *ball = &t->scene.balls[i];
        double turn = way * (t->aim.direction - bearing(from, ball->position));
        double cost = way == 0 ? vec2_distance(from, ball->position) : fmod(turn + 720 - 1e-6, 360);
        if (is_target(g, i) && cost < least) {
            least = cost;
            best = ball;
        }
    }
    if (best) {
        aim_at(g, best->position);
    }
}

void aim_at_next_ball(game *g, int way) {
    aim_at_target(g, way);
}

void aim_afresh(game *g) {
    table *t = &g->table;
    if (mode_is_match(g->mode)) {
        t->aim.ball = (bd_ball_id)bd_match_cue_ball(&t->match);
    }
    t->aim.side = t->aim.top = t->aim.elevation = 0;
    bool soft_game = g->mode != MODE_RING && g->mode != MODE_THREE_CUSHION;
    aim_set_power(g, soft_game ? USUAL_POWER : 1.5 * USUAL_POWER);
    aim_at_target(g, 0);
}
