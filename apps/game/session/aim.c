/* The direction, power, spin and tilt of the next stroke. */
#include "aim.h"

#include "model/editor.h"
#include "model/games/marble.h"

#define POOL_FALL 0.28032 /* gravity times a pool ball's radius */

static double top_speed(const session *s, const table *t) {
    if (s->game.mode->style == PLAY_DROP) {
        return DROP_TOP_SPEED;
    }
    double top = mode_rules(s->game.mode)->top_speed;
    /* A practice table may be in any units. */
    double fall = t->scene.def.physics.cloth.gravity * table_cue_ball(t)->radius;
    return s->game.mode->style == PLAY_MATCH ? top : top * sqrt(fall / POOL_FALL);
}

double aim_power(const session *s, const table *t) {
    return fmin(1, sqrt(t->aim.cue_speed / top_speed(s, t)));
}

static void changed(session *s) {
    s->notice.text[0] = '\0';
    s->preview_stale = true;
    s->game.table.board.has_result = false;
    session_stop_thinking(s);
}

void aim_set_power(session *s, double power) {
    power = clamp(power, s->game.mode->style == PLAY_DROP ? 0 : AIM_MIN_POWER, 1);
    s->game.table.aim.cue_speed = power * power * top_speed(s, &s->game.table);
    changed(s);
}

void aim_turn(session *s, double degrees) {
    table *t = &s->game.table;
    if (s->game.mode->style == PLAY_FLICK) {
        t->turned = clamp(t->turned - degrees, -MARBLE_MAX_TURN, MARBLE_MAX_TURN);
    } else {
        double direction = fmod(t->aim.direction + degrees, 360);
        t->aim.direction = direction < 0 ? direction + 360 : direction;
        t->is_aimed = true;
        t->match.called_ball = NO_CALL; /* a hint's */
    }
    changed(s);
}

void aim_at(session *s, bd_vec2 point) {
    const bd_ball *ball = table_cue_ball(&s->game.table);
    if (vec2_distance(ball->position, point) > ball->radius / 2) {
        s->game.table.aim.direction = 0;
        /* On a board, to half a degree, so that a good aim can be found again. */
        double degrees = bearing(ball->position, point);
        aim_turn(s, s->game.mode->style == PLAY_DROP ? round(2 * degrees) / 2 : degrees);
    }
}

void aim_set_spin(session *s, bd_vec2 offset) {
    offset = vec2_scale(offset, AIM_MAX_OFFSET / fmax(AIM_MAX_OFFSET, vec2_length(offset)));
    /* Whole hundredths, so that steps out and back end at no spin at all. */
    s->game.table.aim.side = round(offset.x * 100) / 100 + 0.0;
    s->game.table.aim.top = round(offset.y * 100) / 100 + 0.0;
    changed(s);
}

void aim_set_elevation(session *s, double degrees) {
    s->game.table.aim.elevation = round(clamp(degrees, 0, AIM_MAX_ELEVATION));
    changed(s);
}

static bool is_target(const session *s, size_t index) {
    const table *t = &s->game.table;
    if (index == t->aim.ball || t->scene.balls[index].pocket != BD_IN_PLAY) {
        return false;
    }
    return s->game.mode->style != PLAY_MATCH ||
           (bd_match_direct_targets(&t->match, &t->scene) >> index & 1) != 0;
}

void aim_at_next_ball(session *s, int way) {
    const table *t = &s->game.table;
    bd_vec2 from = table_cue_ball(t)->position;
    const bd_ball *best = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        const bd_ball *ball = &t->scene.balls[i];
        double turn = way * (t->aim.direction - bearing(from, ball->position));
        double cost = way == 0 ? vec2_distance(from, ball->position) : fmod(turn + 720 - 1e-6, 360);
        if (is_target(s, i) && cost < least) {
            least = cost;
            best = ball;
        }
    }
    if (best) {
        aim_at(s, best->position);
    }
}

void aim_afresh(session *s) {
    table *t = &s->game.table;
    if (s->game.mode->style == PLAY_MATCH) {
        t->aim.ball = (bd_ball_id)bd_match_cue_ball(&t->match);
    }
    t->aim.side = t->aim.top = t->aim.elevation = 0;
    t->pick = (pot_choice){0};

    aim_set_power(s, s->game.mode->usual_power);
    aim_at_next_ball(s, 0);
    t->is_aimed = false;
}

/* ---- Picking a pot ---- */

static bool can_be_picked(const table *t, size_t ball) {
    return ball != t->aim.ball && t->scene.balls[ball].pocket == BD_IN_PLAY;
}

static int nearest_pocket(const bd_scene *scene, bd_vec2 point) {
    int best = 0;
    for (int i = 1; i < (int)scene->pocket_count; i++) {
        if (vec2_distance(scene->pockets[i].center, point) <
            vec2_distance(scene->pockets[best].center, point)) {
            best = i;
        }
    }
    return best;
}

bool aim_pick_at(session *s, bd_vec2 point, double reach) {
    table *t = &s->game.table;
    int ball = editor_ball_at(t, point, reach);
    int pocket = nearest_pocket(&t->scene, point);
    changed(s);
    /* A second press on a ball that hangs in a pocket means that pocket. */
    bool is_again = t->pick.has_ball && !t->pick.has_pocket && ball == t->pick.ball;
    if (ball >= 0 && !is_again) {
        t->pick = (pot_choice){.has_ball = can_be_picked(t, (size_t)ball), .ball = ball};
        return !t->pick.has_ball;
    }
    t->pick.pocket = pocket;
    t->pick.has_pocket = t->pick.has_ball;
    return t->pick.has_pocket;
}

void aim_pick_next(session *s, int ball_way, int pocket_way) {
    table *t = &s->game.table;
    int balls = (int)t->scene.ball_count, pockets = (int)t->scene.pocket_count;
    /* The cue ball is among them, and stands for none. */
    int ball = t->pick.has_ball ? t->pick.ball : (int)t->aim.ball;
    for (int tried = 0; ball_way != 0 && tried < balls; tried++) {
        ball = (ball + balls + ball_way) % balls;
        ball_way = t->scene.balls[ball].pocket == BD_IN_PLAY ? 0 : ball_way;
    }
    bool is_picked = can_be_picked(t, (size_t)ball);
    t->pick =
        (pot_choice){is_picked, is_picked, ball, (t->pick.pocket + pockets + pocket_way) % pockets};
    changed(s);
}
