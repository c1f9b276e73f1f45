/* Reading a game, playing a stroke in it, and asking the computer for one. */
#include "rules/api/game.h"
#include "rules/api/state.h"

#include <rules/opponent.h>

#include <limits.h>
#include <math.h>
#include <string.h>

const char *bd_foul_name(bd_foul foul) {
    static const char *const names[] = {
        [BD_FOUL_NONE] = "",
        [BD_FOUL_SCRATCH] = "scratch",
        [BD_FOUL_NO_HIT] = "no-hit",
        [BD_FOUL_WRONG_BALL] = "wrong-ball",
        [BD_FOUL_NO_RAIL] = "no-rail",
        [BD_FOUL_WEAK_BREAK] = "weak-break",
        [BD_FOUL_KITCHEN] = "kitchen",
        [BD_FOUL_RED_NOT_FIRST] = "red-not-first",
        [BD_FOUL_WRONG_POT] = "wrong-pot",
        [BD_FOUL_FREE_BALL_SNOOKER] = "free-ball-snooker",
        [BD_FOUL_OFF_TABLE] = "off-table",
        [BD_FOUL_JUMP] = "jump",
    };
    return (size_t)foul < sizeof names / sizeof *names ? names[foul] : NULL;
}

const bd_scene *bd_game_scene(const bd_game *game) {
    return game ? &game->view : NULL;
}

int bd_game_role(const bd_game *game, size_t ball) {
    return game && ball < (size_t)game->roles.count ? game->roles.of_index[ball] : BD_NOBODY;
}

void bd_game_state(const bd_game *game, char state[BD_GAME_STATE_SIZE]) {
    if (game && state) {
        bd_state_write(&game->match, &game->roles, state);
    } else if (state) {
        state[0] = '\0';
    }
}

bd_turn bd_game_turn(const bd_game *game) {
    if (!game) {
        return (bd_turn){.rules = "", .winner = BD_NOBODY};
    }
    const bd_match *match = &game->match;
    bd_turn turn = {
        .rules = bd_match_rules(match)->name,
        .preset = match->kind,
        .player = match->player,
        .shots = match->shots,
        .winner = match->winner,
        .ending = match->ending,
        .score = {match->score[0], match->score[1]},
        .fouls = {match->fouls[0], match->fouls[1]},
        .group = {match->group[0], match->group[1]},
        .question = match->question,
        .cue_ball = index_of_role(&game->roles, bd_match_cue_ball(match)),
        .targets = indices_of_roles(&game->roles, bd_match_targets(match, &game->table)),
        .hand = match->hand,
        .may_push_out = match->may_push_out,
        .has_free_ball = match->free_ball,
        .calls_shots = match->calls_shots,
        .top_speed = bd_match_rules(match)->top_speed,
        .bounds = match->bounds,
    };
    turn.option_count = bd_match_options(match, turn.options);
    return turn;
}

/* ---- A stroke ---- */

bd_stroke bd_stroke_defaults(void) {
    return (bd_stroke){
        .strike = bd_strike_defaults(), .called_ball = BD_NOBODY, .called_pocket = BD_NOBODY};
}

double bd_game_least_elevation(const bd_game *game, const bd_stroke *stroke) {
    if (!game || !stroke) {
        return 0;
    }
    bd_ball balls[BD_MATCH_MAX_BALLS];
    bd_scene scene = game->table;
    scene.balls = memcpy(balls, scene.balls, scene.ball_count * sizeof *balls);
    if (stroke->places) {
        bd_match_place(&game->match, &scene, stroke->position);
    }
    bd_strike strike = stroke->strike;
    strike.ball = (bd_ball_id)bd_match_cue_ball(&game->match);
    return bd_least_elevation(&scene, game->match.bounds, &strike);
}

/* Does what comes before the strike. */
static bd_status declare(const bd_game *game, const bd_stroke *stroke, bd_match *match,
                         bd_scene *scene, bd_error *error) {
    BD_TRY(bd_match_check_turn(match, error));
    if (stroke->places && !bd_match_place(match, scene, stroke->position)) {
        return BD_FAIL(error, BD_INVALID, "%s",
                       match->hand ? "the cue ball's position is not finite"
                                   : "the cue ball is not in hand");
    }
    if (stroke->push_out && !match->may_push_out) {
        return BD_FAIL(error, BD_INVALID, "this shot cannot be a push out");
    }
    match->push_out |= stroke->push_out;
    int ball = stroke->called_ball;
    if (ball != BD_NOBODY &&
        (ball < 0 || ball >= game->roles.count ||
         !bd_match_call(match, scene, game->roles.of_index[ball], stroke->called_pocket))) {
        return BD_FAIL(error, BD_INVALID, "ball %d and pocket %d cannot be called on this shot",
                       ball, stroke->called_pocket);
    }
    return BD_OK;
}

static bd_verdict by_index(const ball_roles *roles, bd_verdict verdict) {
    verdict.first_hit = index_of_role(roles, verdict.first_hit);
    verdict.targets = indices_of_roles(roles, verdict.targets);
    verdict.taken = indices_of_roles(roles, verdict.taken);
    verdict.off_table = indices_of_roles(roles, verdict.off_table);
    verdict.spotted = indices_of_roles(roles, verdict.spotted);
    return verdict;
}

bd_status bd_game_try(const bd_game *game, const bd_stroke *stroke, bd_world **trial,
                      const bd_watcher *watcher, played_shot *played, bd_error *error) {
    bd_match *match = &played->match;
    *match = game->match;
    bd_scene scene = game->table;
    scene.balls = memcpy(played->balls, scene.balls, scene.ball_count * sizeof *scene.balls);
    BD_TRY(declare(game, stroke, match, &scene, error));
    bd_shot shot = bd_shot_begin(match, &scene);
    bd_strike strike = stroke->strike;
    strike.ball = (bd_ball_id)shot.cue_ball;
    BD_TRY(bd_world_clone(game->world, trial, error));
    if (stroke->places) {
        BD_TRY(bd_world_place_ball(*trial, strike.ball, scene.balls[strike.ball].position, error));
    }
    BD_TRY(bd_world_strike(*trial, &strike, error));
    BD_TRY(bd_shot_run(&shot, *trial, watcher, &scene, error));
    played->time = scene.def.time;
    played->verdict = by_index(&game->roles, bd_match_finish(match, &scene, &shot));
    return BD_OK;
}

bd_status bd_game_play(bd_game *game, const bd_stroke *stroke, bd_verdict *verdict,
                       bd_error *error) {
    if (!game || !stroke) {
        return BD_FAIL_NULL(error, game ? "stroke" : "game");
    }
    bd_world *trial = NULL;
    played_shot played;
    bd_status status = bd_game_try(game, stroke, &trial, NULL, &played, error);
    bd_world_destroy(trial);
    BD_TRY(status);
    BD_TRY(bd_game_adopt(game, &played, error));
    if (verdict) {
        *verdict = played.verdict;
    }
    return BD_OK;
}

/* ---- The computer ---- */

static bd_stroke stroke_of(const bd_game *game, const bd_plan *plan, bd_strike strike) {
    bool calls = plan->called_ball != NO_CALL;
    strike.ball = game->view.strike.ball;
    return (bd_stroke){.strike = strike,
                       .places = game->match.hand != BD_HAND_NONE,
                       .push_out = plan->push_out,
                       .position = plan->position,
                       .called_ball =
                           calls ? index_of_role(&game->roles, plan->called_ball) : BD_NOBODY,
                       .called_pocket = calls ? plan->called_pocket : BD_NOBODY};
}

bd_status bd_game_think(const bd_game *game, bd_level level, uint64_t seed, bd_move *move,
                        bd_error *error) {
    if (!game || !move) {
        return BD_FAIL_NULL(error, game ? "move" : "game");
    }
    bd_opponent *opponent = NULL;
    BD_TRY(bd_opponent_create(&game->match, &game->table, level, seed, &opponent, error));
    bd_opponent_think(opponent, INT_MAX);
    bd_plan plan = bd_opponent_plan(opponent);
    bd_opponent_destroy(opponent);
    *move = (bd_move){.option = plan.option,
                      .stroke = stroke_of(game, &plan, plan.played),
                      .intended = stroke_of(game, &plan, plan.intended).strike,
                      .confidence = plan.confidence};
    return BD_OK;
}

bd_status bd_game_hint(const bd_game *game, int ball, int pocket, bd_stroke *stroke, bd_room *room,
                       bd_error *error) {
    if (!game || !stroke || !room) {
        return BD_FAIL_NULL(error, !game ? "game" : !stroke ? "stroke" : "room");
    }
    BD_TRY(bd_match_check_turn(&game->match, error));
    bd_opponent *opponent = NULL;
    BD_TRY(bd_opponent_create(&game->match, &game->table, BD_LEVEL_HARD, 0, &opponent, error));
    bool is_possible =
        ball == BD_NOBODY || bd_opponent_want(opponent, bd_game_role(game, (size_t)ball), pocket);
    if (is_possible) {
        bd_opponent_think(opponent, INT_MAX);
        *room = bd_opponent_find_room(opponent);
        bd_plan plan = bd_opponent_plan(opponent);
        *stroke = stroke_of(game, &plan, plan.intended);
    }
    bd_opponent_destroy(opponent);
    return is_possible ? BD_OK
                       : BD_FAIL(error, BD_INVALID, "there is no object ball %d, or no pocket %d",
                                 ball, pocket);
}
