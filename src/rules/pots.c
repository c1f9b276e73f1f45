/* Finding straight pots, and how much error each forgives. */
#include "rules/pots.h"

#include "math/vec.h"
#include "rules/referee.h"

/* The error in aim, in radians, that a pot must forgive to be an even chance. */
#define FAIR_AIM 0.004

/* Whether a ball can travel from `from` to `to` past all but the `ignored`. */
static bool is_clear(const bd_scene *scene, bd_ball_set ignored, bd_vec2 from, bd_vec2 to) {
    bd_vec2 path = vec2_sub(to, from);
    double path_squared = vec2_dot(path, path);
    for (int i = 0; i < (int)scene->ball_count; i++) {
        const bd_ball *ball = &scene->balls[i];
        if (has(ignored, i) || ball->pocket != BD_IN_PLAY) {
            continue;
        }
        double ahead = vec2_dot(vec2_sub(ball->position, from), path);
        if (ahead <= 0) {
            continue;
        }
        bd_vec2 nearest =
            ahead < path_squared ? vec2_add_scaled(from, path, ahead / path_squared) : to;
        bd_vec2 gap = vec2_sub(ball->position, nearest);
        if (vec2_dot(gap, gap) < 4 * ball->radius * ball->radius) {
            return false;
        }
    }
    return true;
}

typedef struct mouth {
    bd_vec2 center;
    bd_vec2 inward;
    double room;     /* how far to either side a ball may arrive */
    double steepest; /* the cosine of the widest approach that still drops */
} mouth;

static mouth mouth_of(const bd_pocket *pocket, bd_vec2 size, double radius) {
    bool side = fabs(pocket->center.y - size.y / 2) < size.y / 4;
    double inset = side ? 0 : radius;
    bd_vec2 center = {clamp(pocket->center.x, inset, size.x - inset),
                      clamp(pocket->center.y, inset, size.y - inset)};
    return (mouth){center, vec2_toward(center, pocket->center),
                   0.85 * max_of(pocket->radius - radius, radius / 4), side ? 0.55 : 0.6};
}

/* Its ease is 0 if the ball cannot be pocketed this way, or not more easily than `to_beat`. */
static bd_pot consider(const bd_match *match, const bd_scene *scene, int ball, const mouth *hole,
                       double to_beat) {
    bd_vec2 object = scene->balls[ball].position;
    double radius = scene->balls[ball].radius;
    double run = vec2_distance(object, hole->center);
    bd_pot pot = {.line = run > radius ? vec2_toward(object, hole->center) : hole->inward};
    pot.ghost = vec2_add_scaled(object, pot.line, -2 * radius);
    bd_vec2 cue = match->hand == BD_HAND_ANYWHERE
                      ? vec2_add_scaled(pot.ghost, pot.line, -4 * radius)
                      : scene->balls[CUE_BALL].position;
    double cut = vec2_dot(vec2_toward(cue, pot.ghost), pot.line);
    if (cut < 0.15 || vec2_dot(pot.line, hole->inward) < hole->steepest) {
        return pot;
    }
    /* An error in aim grows by reach / (2 radius cut) into one in the object ball's line. */
    double reach = vec2_distance(cue, pot.ghost) + 2 * radius;
    double forgiven = hole->room / (run + radius) * 2 * radius * cut / reach;
    double ease = forgiven / (forgiven + FAIR_AIM) * (0.6 + 0.4 * cut);
    bd_ball_set movers = just(CUE_BALL) | just(ball);
    if (ease > to_beat && is_clear(scene, movers, cue, pot.ghost) &&
        is_clear(scene, movers, object, hole->center)) {
        pot.ease = ease;
    }
    return pot;
}

bd_pot bd_straight_pot(const bd_match *match, const bd_scene *scene, int ball, int pocket) {
    mouth hole = mouth_of(&scene->pockets[pocket], bd_match_bounds(match).max,
                          scene->balls[CUE_BALL].radius);
    return consider(match, scene, ball, &hole, 0);
}

int bd_find_pots(const bd_match *match, const bd_scene *scene, bd_pot *pots, int wanted) {
    bd_ball_set targets = bd_match_direct_targets(match, scene);
    bd_vec2 size = bd_match_bounds(match).max;
    int count = 0;
    for (size_t pocket = 0; pocket < scene->pocket_count; pocket++) {
        mouth hole = mouth_of(&scene->pockets[pocket], size, scene->balls[CUE_BALL].radius);
        for (int ball = 1; ball < (int)scene->ball_count; ball++) {
            if (!has(targets, ball)) {
                continue;
            }
            bd_pot pot =
                consider(match, scene, ball, &hole, count == wanted ? pots[wanted - 1].ease : 0);
            if (pot.ease == 0) {
                continue;
            }
            count += count < wanted ? 1 : 0;
            int place = count - 1;
            for (; place > 0 && pots[place - 1].ease < pot.ease; place--) {
                pots[place] = pots[place - 1];
            }
            pots[place] = pot;
        }
    }
    return count;
}
