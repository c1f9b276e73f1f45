/* Random choices of target, speed, spin and aim. */
#include "rules/ideas.h"

#include "math/vec.h"
#include "rules/referee.h"

#define DEGREES_PER_RADIAN 57.29577951308232

double bd_heading(bd_vec2 vector) {
    bd_vec2 wanted = vec2_normalize(vector);
    double degrees =
        fabs(wanted.x) > fabs(wanted.y) ? (wanted.x > 0 ? 0 : 180) : (wanted.y > 0 ? 90 : 270);
    for (int step = 0; step < 3; step++) {
        bd_vec2 guess = bd_direction(degrees);
        degrees += vec2_cross(guess, wanted) * DEGREES_PER_RADIAN;
    }
    return degrees;
}

const bd_ball *bd_random_target(const bd_thinker *thinker) {
    bd_ball_set targets = thinker->targets;
    int skip = (int)random_between(thinker, 0, count_balls(targets));
    int ball = 0;
    while (!has(targets, ball) || skip-- > 0) {
        ball++;
    }
    return &thinker->scene->balls[ball];
}

void bd_idea_place(const bd_thinker *thinker, bd_idea *idea, bd_vec2 position) {
    if (bd_match_may_place(thinker->match, thinker->scene, position)) {
        idea->position = position;
    }
}

void bd_idea_speed(const bd_thinker *thinker, bd_idea *idea, double low, double high) {
    double share = bd_random(thinker->random);
    idea->strike.cue_speed =
        bd_match_rules(thinker->match)->top_speed * (low + (high - low) * share * share);
}

void bd_idea_spin(const bd_thinker *thinker, bd_idea *idea, double chance_of_side) {
    idea->strike.top = random_between(thinker, -thinker->spin, thinker->spin);
    if (bd_random(thinker->random) < chance_of_side) {
        double room = sqrt(thinker->spin * thinker->spin - idea->strike.top * idea->strike.top);
        idea->strike.side = random_between(thinker, -room, room);
    }
}

/* The squirt of physics/cue.c turns the ball by about 4.3 degrees for each radius of side. */
void bd_idea_aim_at(bd_idea *idea, bd_vec2 point) {
    idea->strike.direction = bd_heading(vec2_sub(point, idea->position)) - 4.3 * idea->strike.side;
}

void bd_idea_aim_to_hit(const bd_thinker *thinker, bd_idea *idea, const bd_ball *ball,
                        double thinnest) {
    bd_vec2 line = vec2_toward(idea->position, ball->position);
    double contact = ball->radius + thinker->scene->balls[CUE_BALL].radius;
    double aside = random_between(thinker, -thinnest, thinnest) * contact;
    bd_idea_aim_at(idea, vec2_add_scaled(ball->position, vec2_left(line), aside));
}
