/* The course of a match: racking, choices and turns. What differs between games is in games/. */
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/rule_set.h"

#include <string.h>

const bd_rules *bd_match_rules(const bd_match *match) {
    return bd_rules_of(match->kind);
}

static bd_preset preset_of(const bd_match *match) {
    bd_preset preset = bd_preset_defaults(match->kind);
    preset.table = match->table;
    preset.seed = match->seed;
    preset.frozen = bd_rule_set_of(match->kind)->has_hard_break; /* so that it spreads */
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

bool bd_match_is_tiebreak(const bd_match *match, const bd_scene *scene) {
    return match->hand == BD_HAND_D && count_balls(balls_in_play(scene) & ~just(CUE_BALL)) == 1;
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

/* The table stays, since it need not be today's preset. If it is of another size, it cannot. */
static bd_status rack_again(bd_match *match, bd_scene *scene, int breaker, bd_error *error) {
    bd_match fresh;
    bd_scene rack;
    BD_TRY(
        bd_match_start(&fresh, &rack, match->kind, match->table, match->seed + 1, breaker, error));
    if (vec2_is_zero(vec2_sub(fresh.bounds.max, match->bounds.max)) &&
        rack.balls[CUE_BALL].radius == scene->balls[CUE_BALL].radius) {
        memcpy(scene->balls, rack.balls, rack.ball_count * sizeof *rack.balls);
        scene->def.time = rack.def.time;
        scene->has_strike = rack.has_strike;
        scene->strike = rack.strike;
        bd_scene_free(&rack);
    } else {
        bd_scene_free(scene);
        *scene = rack;
    }
    fresh.calls_shots = match->calls_shots;
    *match = fresh;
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
        match->free_ball = false;
    }
    match->question = BD_QUESTION_NONE;
    return BD_OK;
}

/* ---- Shots ---- */

/* A ball leaves play only by a pocket, so those off the table are put in one. */
static bd_ball_set gather_strays(const bd_match *match, bd_scene *scene) {
    bd_ball_set strays = 0;
    for (int i = 0; i < (int)scene->ball_count && scene->pocket_count > 0; i++) {
        bd_ball *ball = &scene->balls[i];
        if (bd_is_off_table(scene, match->bounds, ball)) {
            strays |= just(i);
            ball->pocket = 0;
            ball->position = scene->pockets[0].center;
            ball->height = 0;
        }
    }
    return strays;
}

bd_verdict bd_match_finish(bd_match *match, bd_scene *scene, const bd_shot *seen) {
    bd_shot whole = *seen;
    const bd_shot *shot = &whole;
    whole.off_table = gather_strays(match, scene);
    const bd_rule_set *game = bd_rule_set_of(match->kind);
    int player = match->player;
    bd_verdict verdict = {.player = player,
                          .first_hit = shot->first_hit,
                          .targets = shot->targets,
                          .taken = shot->pocketed,
                          .off_table = shot->off_table};
    match->hand = BD_HAND_NONE;
    match->push_out = match->push_out && match->may_push_out;
    game->judge(match, scene, shot, &verdict);
    match->push_out = false;
    match->called_ball = NO_CALL;
    match->called_pocket = 0;
    match->shots++;
    verdict.hand = match->hand;
    match->score[player] += verdict.points;
    match->score[1 - player] += verdict.penalty;
    if (match->goal > 0 && match->score[player] > match->goal) {
        match->score[player] = match->goal;
    }
    match->run = verdict.shoots_again ? match->run + verdict.points : 0;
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

bd_status bd_match_check_turn(const bd_match *match, bd_error *error) {
    if (match->winner != BD_NOBODY || match->question != BD_QUESTION_NONE) {
        return BD_FAIL(error, BD_INVALID, "%s",
                       match->question ? "a choice comes first" : "the game is over");
    }
    return BD_OK;
}

bd_status bd_match_play(bd_match *match, bd_scene *scene, const bd_strike *strike,
                        bd_verdict *verdict, bd_error *error) {
    BD_TRY(bd_match_check_turn(match, error));
    bd_shot shot = bd_shot_begin(match, scene);
    bd_strike own = *strike;
    own.ball = (bd_ball_id)shot.cue_ball;
    bd_world *world = NULL;
    bd_status status = bd_shot_world(scene, &world, error);
    if (status == BD_OK) {
        status = bd_world_strike(world, &own, error);
    }
    if (status == BD_OK) {
        status = bd_shot_run(&shot, world, NULL, scene, error);
    }
    bd_world_destroy(world);
    if (status == BD_OK) {
        *verdict = bd_match_finish(match, scene, &shot);
    }
    return status;
}
