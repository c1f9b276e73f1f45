/* Whether a match and a scene that came from outside can be played on. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

enum {
    MAX_COUNT = 1000000 /* of shots, fouls or points that a valid match can hold */
};

static bool is_within(double value, double low, double high) {
    return low <= value && value <= high;
}

/* The value 0 stands for none in each enumeration. */
static bool is_none_or_among(unsigned value, unsigned flags) {
    return value == 0 || (value < 32 && (FLAG(value) & flags) != 0);
}

static bool fields_are_in_range(const bd_match *match, const bd_rule_set *game) {
    bool good = is_within(match->breaker, 0, 1) && is_within(match->player, 0, 1) &&
                is_within(match->shots, 0, MAX_COUNT) && is_within(match->goal, 0, MAX_COUNT) &&
                is_within(match->winner, BD_NOBODY, 1) && is_within(match->run, 0, MAX_COUNT) &&
                is_within(match->called_ball, 0, BD_MATCH_MAX_BALLS - 1) &&
                is_within(match->table, BD_TABLE_9FT, BD_TABLE_8FT) &&
                (!match->calls_shots || game->traits.has_called_shots) &&
                (!(match->on_color || match->free_ball) || game->traits.has_colors) &&
                (match->question == BD_QUESTION_NONE || bd_open_choice(match)) &&
                is_none_or_among(match->hand, game->hands) &&
                is_none_or_among(match->ending, game->endings) &&
                (match->winner == BD_NOBODY) == (match->ending == BD_ENDING_NONE);
    for (int player = 0; player < 2; player++) {
        good = good &&
               is_none_or_among(match->group[player],
                                FLAG(BD_GROUP_SOLIDS) | FLAG(BD_GROUP_STRIPES)) &&
               is_within(match->fouls[player], 0, MAX_COUNT) &&
               is_within(match->score[player], 0, MAX_COUNT);
    }
    return good;
}

/* At a fraction of the drag of real cloth, shots would take too long to come to rest. */
static bool has_enough_drag(const bd_physics *physics) {
    const bd_cloth *cloth = &physics->cloth;
    return physics->has_cloth && cloth->gravity * cloth->slide >= 0.5 &&
           cloth->gravity * cloth->roll >= 0.02 && cloth->spin_decay >= 2;
}

/* The balls are much alike, there is room for all of them, and none moves wildly. */
static bool has_sane_balls(const bd_scene *scene, bd_bounds bounds) {
    const bd_ball *first = &scene->balls[0];
    bool good = is_within((bounds.max.x - bounds.min.x) / first->radius, 20, 400) &&
                is_within((bounds.max.y - bounds.min.y) / first->radius, 20, 400) &&
                bounds.min.x <= 0 && bounds.min.y <= 0 && bounds.max.x > 0 && bounds.max.y > 0;
    for (size_t i = 0; good && i < scene->ball_count; i++) {
        const bd_ball *ball = &scene->balls[i];
        good = is_within(ball->radius / first->radius, 0.5, 2) &&
               is_within(ball->mass / first->mass, 0.1, 10) && vec2_l1_norm(ball->velocity) < 100 &&
               vec3_length(ball->spin) < 1e4 && ball->height + fabs(ball->climb) < 100;
    }
    return good;
}

static const char *flaw_of_position(const bd_match *match, const bd_scene *scene) {
    bd_ball_set in_play = balls_in_play(scene);
    int game_ball = bd_match_rules(match)->game_ball;
    if (!has(in_play, bd_match_cue_ball(match))) {
        return "the cue ball is in a pocket";
    }
    if (game_ball && !has(in_play, game_ball)) {
        return "the ball that wins it is not on the table";
    }
    if (bd_match_targets(match, scene) == 0) {
        return "there is no ball to hit";
    }
    bd_match called = *match;
    return bd_match_call(&called, scene, match->called_ball, match->called_pocket)
               ? NULL
               : "its call cannot be made";
}

const char *bd_match_flaw(const bd_match *match, const bd_scene *scene) {
    const bd_rule_set *game = bd_rule_set_of(match->kind);
    if (!game || !fields_are_in_range(match, game)) {
        return "the match has a value that cannot occur in it";
    }
    if (scene->ball_count != game->ball_count || scene->pocket_count != game->pocket_count) {
        return "the table has the wrong number of balls or pockets";
    }
    if (scene->def.period.x != 0 || !has_enough_drag(&scene->def.physics)) {
        return "the table is periodic, or has no cloth that would bring the balls to rest";
    }
    if (scene->def.physics.has_slate && game->traits.scoring != BD_SCORING_POCKETS) {
        return "its rules do not provide for balls that leave the cloth";
    }
    if (!has_sane_balls(scene, bd_match_bounds(match))) {
        return "the balls' sizes, masses or speeds do not suit the table";
    }
    return match->winner == BD_NOBODY ? flaw_of_position(match, scene) : NULL;
}

bool bd_match_is_valid(const bd_match *match, const bd_scene *scene) {
    return !bd_match_flaw(match, scene);
}
