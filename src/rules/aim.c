/* Each statement draws at most one random number, since compilers differ in the order in which they
 * evaluate arguments. */
#include "aim.h"

#include "math/vec.h"
#include "referee.h"

#define DEGREES_PER_RADIAN 57.29577951308232

static double between(const bd_view *view, double low, double high) {
    return low + (high - low) * bd_random(view->random);
}

/* The angle of a vector in degrees. atan2 would differ between platforms. */
static double heading(bd_vec2 vector) {
    bd_vec2 wanted = vec2_normalize(vector);
    double degrees =
        fabs(wanted.x) > fabs(wanted.y) ? (wanted.x > 0 ? 0 : 180) : (wanted.y > 0 ? 90 : 270);
    for (int step = 0; step < 3; step++) {
        bd_vec2 guess = bd_direction(degrees);
        degrees += vec2_cross(guess, wanted) * DEGREES_PER_RADIAN;
    }
    return degrees;
}

static const bd_ball *any_target(const bd_view *view) {
    bd_ball_set targets = bd_match_targets(view->match, view->scene);
    int skip = (int)between(view, 0, count_balls(targets));
    int ball = 0;
    while (!has(targets, ball) || skip-- > 0) {
        ball++;
    }
    return &view->scene->balls[ball];
}

static void try_position(const bd_view *view, bd_idea *idea, bd_vec2 position) {
    if (bd_match_may_place(view->match, view->scene, position)) {
        idea->position = position;
    }
}

static void place_at_random(const bd_view *view, bd_idea *idea) {
    const bd_match *match = view->match;
    if (match->hand == BD_HAND_OUTSIDE_RING) {
        double reach = ring_radius(match) + view->scene->balls[CUE_BALL].radius;
        try_position(view, idea, vec2_scale(bd_direction(between(view, 0, 360)), reach));
    } else if (match->hand != BD_HAND_NONE) {
        bd_vec2 size = bd_match_bounds(match).max;
        double line = bd_match_head_string(match);
        double x = between(view, 0.1, 0.9) * size.x;
        double y = match->hand == BD_HAND_KITCHEN ? between(view, 0.9, 1) * line
                                                  : between(view, 0, size.y);
        try_position(view, idea, (bd_vec2){x, y});
    }
}

/* Between two shares of the top speed, favoring the slower. */
static void choose_speed(const bd_view *view, bd_idea *idea, double low, double high) {
    double share = bd_random(view->random);
    idea->strike.cue_speed = bd_match_top_speed(view->match) * (low + (high - low) * share * share);
}

static void choose_spin(const bd_view *view, bd_idea *idea, double chance_of_side) {
    idea->strike.top = between(view, -view->spin, view->spin);
    if (bd_random(view->random) < chance_of_side) {
        double room = sqrt(view->spin * view->spin - idea->strike.top * idea->strike.top);
        idea->strike.side = between(view, -room, room);
    }
}

/* Allows for squirt, which turns the ball by about 4.3 degrees for each radius of side. */
static void aim_at(bd_idea *idea, bd_vec2 point) {
    idea->strike.direction = heading(vec2_sub(point, idea->position)) - 4.3 * idea->strike.side;
}

/* Aims to hit a ball anywhere up to `thinnest` of the way from full to a graze. */
static void aim_to_hit(const bd_view *view, bd_idea *idea, const bd_ball *ball, double thinnest) {
    bd_vec2 line = vec2_toward(idea->position, ball->position);
    double contact = ball->radius + view->scene->balls[CUE_BALL].radius;
    double aside = between(view, -thinnest, thinnest) * contact;
    aim_at(idea, vec2_add_scaled(ball->position, vec2_left(line), aside));
}

static void think_up_break(const bd_view *view, bd_idea *idea) {
    const bd_ball *apex = &view->scene->balls[1];
    for (size_t i = 2; i < view->scene->ball_count; i++) {
        apex = view->scene->balls[i].position.y < apex->position.y ? &view->scene->balls[i] : apex;
    }
    choose_speed(view, idea, 0.85, 1);
    aim_to_hit(view, idea, apex, 0.1);
}

static void think_up_pot(const bd_view *view, bd_idea *idea) {
    double rank = bd_random(view->random);
    const bd_pot *pot = &view->pots[(int)(rank * rank * view->pot_count)];
    double radius = view->scene->balls[CUE_BALL].radius;
    if (view->match->hand == BD_HAND_ANYWHERE) {
        bd_vec2 approach = bd_direction(heading(pot->line) + between(view, -35, 35));
        try_position(view, idea,
                     vec2_add_scaled(pot->ghost, approach, -between(view, 3, 12) * radius));
    }
    choose_speed(view, idea, 0.07, 0.6);
    choose_spin(view, idea, 0.3);
    /* Friction throws the object ball off the line by a few degrees. */
    double aside = between(view, -0.1, 0.1) * radius;
    aim_at(idea, vec2_add_scaled(pot->ghost, vec2_left(pot->line), aside));
}

/* Besides plain pots, blind tries find the banks, kicks, combinations and safeties. */
static void think_up_pool_shot(const bd_view *view, bd_idea *idea) {
    double whim = bd_random(view->random);
    if (view->pot_count > 0 && whim < 0.7) {
        think_up_pot(view, idea);
        return;
    }
    choose_speed(view, idea, 0.06, 0.7);
    choose_spin(view, idea, 0.2);
    if (bd_random(view->random) < 0.6) {
        aim_to_hit(view, idea, any_target(view), 1);
    } else {
        idea->strike.direction = between(view, 0, 360);
        idea->push_out = view->match->may_push_out && whim > 0.9;
    }
}

static void think_up_carom(const bd_view *view, bd_idea *idea) {
    choose_speed(view, idea, 0.35, 0.9);
    choose_spin(view, idea, 1);
    if (bd_random(view->random) < 0.8) {
        aim_to_hit(view, idea, any_target(view), 1);
    } else {
        idea->strike.direction = between(view, 0, 360);
    }
}

static void think_up_marble_shot(const bd_view *view, bd_idea *idea) {
    choose_speed(view, idea, 0.5, 1);
    choose_spin(view, idea, 0);
    aim_to_hit(view, idea, any_target(view), 0.7);
}

bd_idea bd_think_up(const bd_view *view) {
    const bd_match *match = view->match;
    int cue_ball = bd_match_cue_ball(match);
    bd_idea idea = {view->scene->balls[cue_ball].position, bd_strike_defaults(), false};
    idea.strike.ball = (bd_ball_id)cue_ball;
    place_at_random(view, &idea);
    if (match->kind == BD_PRESET_RING) {
        think_up_marble_shot(view, &idea);
    } else if (match->kind == BD_PRESET_THREE_CUSHION) {
        think_up_carom(view, &idea);
    } else if (match->shots == 0) {
        think_up_break(view, &idea);
    } else {
        think_up_pool_shot(view, &idea);
    }
    return idea;
}
