/* The course of a match: racking, choices and turns. What differs between games is in games/. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

#include <string.h>

enum {
    MAX_COUNT = 1000000 /* of shots, fouls or points that a valid match can hold */
};

const bd_rules *bd_match_rules(const bd_match *match) {
    return bd_rules_of(match->kind);
}

static bd_preset preset_of(const bd_match *match) {
    bd_preset preset = bd_preset_defaults(match->kind);
    preset.table = match->table;
    preset.seed = match->seed;
    preset.frozen = true;
    return preset;
}

bd_bounds bd_match_bounds(const bd_match *match) {
    bd_preset preset = preset_of(match);
    return match->bounds.max.x > 0 ? match->bounds : bd_preset_bounds(&preset);
}

double bd_match_head_string(const bd_match *match) {
    return bd_match_bounds(match).max.y / 4;
}

int bd_match_cue_ball(const bd_match *match) {
    return bd_match_rules(match)->has_own_cue_balls && match->player != match->breaker ? 1
                                                                                       : CUE_BALL;
}

bd_ball_set bd_match_targets(const bd_match *match, const bd_scene *scene) {
    const bd_rule_set *game = bd_rule_set_of(match->kind);
    bd_ball_set objects = balls_in_play(scene) & ~just(bd_match_cue_ball(match));
    return game->targets ? game->targets(match, objects) : objects;
}

bd_ball_set bd_match_direct_targets(const bd_match *match, const bd_scene *scene) {
    return bd_match_targets(match, scene) & ~bd_kitchen_balls(match, scene);
}

/* ---- Racking ---- */

bd_status bd_match_start(bd_match *match, bd_scene *scene, bd_preset_kind kind, bd_table table,
                         uint64_t seed, int breaker, bd_error *error) {
    const bd_rule_set *game = bd_rule_set_of(kind);
    if (!game || (breaker != 0 && breaker != 1)) {
        return BD_FAIL(error, BD_INVALID,
                       "a match needs a game for two, and player 0 or 1 to break");
    }
    bd_match fresh = {.kind = kind,
                      .table = table,
                      .seed = seed,
                      .breaker = breaker,
                      .player = breaker,
                      .hand = game->opening_hand,
                      .goal = game->traits.points_to_win,
                      .winner = BD_NOBODY};
    bd_preset preset = preset_of(&fresh);
    fresh.bounds = bd_preset_bounds(&preset);
    bd_scene rack = bd_scene_defaults();
    BD_TRY(bd_preset_build(&preset, &rack, error));
    bd_status status = game->rack ? game->rack(&fresh, &rack, error) : BD_OK;
    if (status != BD_OK) {
        bd_scene_free(&rack);
        return status;
    }
    bd_match_place(&fresh, &rack, rack.balls[CUE_BALL].position);
    *match = fresh;
    *scene = rack;
    return BD_OK;
}

/* ---- Choices ---- */

const bd_choice *bd_open_choice(const bd_match *match) {
    const bd_choice *choice = bd_rule_set_of(match->kind)->choices;
    for (; choice && choice->question != BD_QUESTION_NONE; choice++) {
        if (choice->question == match->question) {
            return choice;
        }
    }
    return NULL;
}

int bd_match_options(const bd_match *match, bd_option options[BD_MATCH_MAX_OPTIONS]) {
    const bd_choice *choice = bd_open_choice(match);
    if (!choice) {
        return 0;
    }
    memcpy(options, choice->options, sizeof choice->options);
    return choice->option_count;
}

static bool is_on_offer(const bd_match *match, bd_option option) {
    bd_option options[BD_MATCH_MAX_OPTIONS];
    int count = bd_match_options(match, options);
    for (int i = 0; i < count; i++) {
        if (options[i] == option) {
            return true;
        }
    }
    return false;
}

static bd_status rack_again(bd_match *match, bd_scene *scene, int breaker, bd_error *error) {
    bd_scene old = *scene;
    BD_TRY(
        bd_match_start(match, scene, match->kind, match->table, match->seed + 1, breaker, error));
    bd_scene_free(&old);
    return BD_OK;
}

bd_status bd_match_choose(bd_match *match, bd_scene *scene, bd_option option, bd_error *error) {
    if (!is_on_offer(match, option)) {
        return BD_FAIL(error, BD_INVALID, "that choice is not on offer");
    }
    if (option == BD_OPTION_BREAK || option == BD_OPTION_RETURN_BREAK) {
        int breaker = option == BD_OPTION_BREAK ? match->player : 1 - match->player;
        return rack_again(match, scene, breaker, error);
    }
    if (option == BD_OPTION_PASS) {
        pass_turn(match);
    }
    match->question = BD_QUESTION_NONE;
    return BD_OK;
}

/* ---- Shots ---- */

bd_verdict bd_match_finish(bd_match *match, bd_scene *scene, const bd_shot *shot) {
    const bd_rule_set *game = bd_rule_set_of(match->kind);
    int player = match->player;
    bd_verdict verdict = {.player = player,
                          .first_hit = shot->first_hit,
                          .targets = shot->targets,
                          .taken = shot->pocketed};
    match->hand = BD_HAND_NONE;
    match->push_out = match->push_out && match->may_push_out;
    game->judge(match, scene, shot, &verdict);
    match->push_out = false;
    match->shots++;
    verdict.hand = match->hand;
    match->score[player] += verdict.points;
    if (match->goal > 0 && match->score[player] > match->goal) {
        match->score[player] = match->goal;
    }
    match->fouls[player] = verdict.foul ? match->fouls[player] + 1 : 0;
    if (match->winner != BD_NOBODY) {
        verdict.shoots_again = false;
    } else if (!verdict.shoots_again) {
        pass_turn(match);
    }
    if (game->respot) {
        game->respot(match, scene, &verdict);
    }
    if (match->hand != BD_HAND_NONE) {
        bd_match_place(match, scene, game->hand_spot(match, &scene->balls[CUE_BALL]));
    }
    return verdict;
}

bd_status bd_match_play(bd_match *match, bd_scene *scene, const bd_strike *strike,
                        bd_verdict *verdict, bd_error *error) {
    if (match->winner != BD_NOBODY || match->question != BD_QUESTION_NONE) {
        return BD_FAIL(error, BD_INVALID, "%s",
                       match->question ? "a choice comes first" : "the game is over");
    }
    bd_shot shot = bd_shot_begin(match, scene);
    bd_strike own = *strike;
    own.ball = (bd_ball_id)shot.cue_ball;
    bd_world *world = NULL;
    bd_status status = bd_shot_world(scene, &world, error);
    if (status == BD_OK) {
        status = bd_world_strike(world, &own, error);
    }
    if (status == BD_OK) {
        status = bd_shot_run(&shot, world, scene, error);
    }
    bd_world_destroy(world);
    if (status == BD_OK) {
        *verdict = bd_match_finish(match, scene, &shot);
    }
    return status;
}

/* ---- Matches from outside ---- */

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
                is_within(match->winner, BD_NOBODY, 1) &&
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
               vec3_length(ball->spin) < 1e4;
    }
    return good;
}

static bool can_go_on(const bd_match *match, const bd_scene *scene) {
    int game_ball = bd_match_rules(match)->game_ball;
    bd_ball_set needed = just(bd_match_cue_ball(match)) | (game_ball ? just(game_ball) : 0);
    return (balls_in_play(scene) & needed) == needed && bd_match_targets(match, scene) != 0;
}

bool bd_match_is_valid(const bd_match *match, const bd_scene *scene) {
    const bd_rule_set *game = bd_rule_set_of(match->kind);
    return game && fields_are_in_range(match, game) && scene->ball_count == game->ball_count &&
           scene->pocket_count == game->pocket_count && scene->def.period.x == 0 &&
           has_enough_drag(&scene->def.physics) && has_sane_balls(scene, bd_match_bounds(match)) &&
           (match->winner != BD_NOBODY || can_go_on(match, scene));
}
