/* The lines that say what has happened and what to do. */
#include "screen.h"

#include "session/turn.h"

#include <inttypes.h>

#include <stdio.h>
#include <string.h>

enum {

    LIST_SIZE = 160
};

const char *status_player_name(const screen *ui, int player) {
    if (ui->game->computer == BD_NOBODY) {
        return say(ui, player == 0 ? SAY_PLAYER_1 : SAY_PLAYER_2);
    }
    return say(ui, player == ui->game->computer ? SAY_COMPUTER : SAY_YOU);
}

static void add_list(sentence *line, const screen *ui, phrase what, bd_ball_set balls) {
    char list[LIST_SIZE] = "";
    for (int number = 1; number < BD_MATCH_MAX_BALLS; number++) {
        size_t used = strlen(list);
        if (balls >> number & 1) {
            (void)snprintf(list + used, sizeof list - used, "%s%d", used ? ", " : "", number);
        }
    }
    if (list[0]) {
        ADD(ui, line, what, list);
    }
}

static void add_wrong_ball(sentence *line, const screen *ui, const bd_match *after,
                           const bd_verdict *verdict) {
    int lowest = 0;
    while (lowest < BD_MATCH_MAX_BALLS - 1 && !(verdict->targets >> lowest & 1)) {
        lowest++;
    }
    const bd_ball_set *groups = bd_match_rules(after)->group_balls;
    bool solids = (verdict->targets & groups[BD_GROUP_SOLIDS]) != 0;
    bool stripes = (verdict->targets & groups[BD_GROUP_STRIPES]) != 0;
    phrase wanted = solids && stripes ? SAY_EITHER_GROUP : solids ? SAY_A_SOLID : SAY_A_STRIPE;

    sentence target = {""};
    ADD(ui, &target, solids || stripes ? wanted : SAY_THE_BALL, lowest);
    ADD(ui, line, SAY_FOUL_WRONG_BALL, verdict->first_hit, target.text);
}

static void add_pool_verdict(sentence *line, const screen *ui, const bd_match *after,
                             const bd_verdict *verdict) {
    static const phrase fouls[] = {[BD_FOUL_SCRATCH] = SAY_FOUL_SCRATCH,
                                   [BD_FOUL_NO_HIT] = SAY_FOUL_NO_HIT,
                                   [BD_FOUL_NO_RAIL] = SAY_FOUL_NO_RAIL,
                                   [BD_FOUL_WEAK_BREAK] = SAY_FOUL_WEAK_BREAK,
                                   [BD_FOUL_KITCHEN] = SAY_FOUL_KITCHEN};
    if (verdict->foul == BD_FOUL_WRONG_BALL) {
        add_wrong_ball(line, ui, after, verdict);
    } else if (verdict->foul) {
        ADD(ui, line, fouls[verdict->foul]);
    } else if (!verdict->taken) {
        ADD(ui, line, SAY_NONE_POCKETED);
    }
    add_list(line, ui, SAY_POCKETED, verdict->taken & ~verdict->spotted);
    add_list(line, ui, SAY_SPOTTED, verdict->spotted);
    if (verdict->groups_decided) {
        bool solids = after->group[verdict->player] == BD_GROUP_SOLIDS;
        ADD(ui, line, solids ? SAY_GETS_SOLIDS : SAY_GETS_STRIPES,
            status_player_name(ui, verdict->player));
    }
}

void status_add_verdict(sentence *line, const screen *ui, const bd_match *after,
                        const bd_verdict *verdict) {
    if (bd_match_rules(after)->scoring == BD_SCORING_KNOCKOUTS) {
        ADD(ui, line, verdict->points > 0 ? SAY_MARBLES_WON : SAY_NO_MARBLES, verdict->points);
    } else if (bd_match_rules(after)->scoring == BD_SCORING_CAROMS) {
        phrase miss = verdict->balls_hit == 2   ? SAY_FEW_CUSHIONS
                      : verdict->balls_hit == 1 ? SAY_ONE_BALL
                                                : SAY_NO_BALL;
        ADD(ui, line, verdict->points > 0 ? SAY_POINT : miss, verdict->cushions);
    } else {
        add_pool_verdict(line, ui, after, verdict);
    }
}

static void add_match_prompt(sentence *line, const screen *ui) {
    static const phrase hands[] = {[BD_HAND_ANYWHERE] = SAY_HAND_ANYWHERE,
                                   [BD_HAND_KITCHEN] = SAY_HAND_KITCHEN,
                                   [BD_HAND_OUTSIDE_RING] = SAY_HAND_RING};
    const bd_match *match = &ui->game->table.match;
    if (ui->game->has_verdict && ui->game->verdict.shoots_again) {
        ADD(ui, line, SAY_SHOOT_AGAIN);
    } else if (ui->game->computer == BD_NOBODY) {
        ADD(ui, line, SAY_THEIR_TURN, status_player_name(ui, match->player));
    } else if (match->shots > 0) {
        ADD(ui, line, SAY_YOUR_TURN);
    }
    if (match->fouls[match->player] == bd_match_rules(match)->fouls_that_lose - 1) {
        ADD(ui, line, SAY_TWO_FOULS);
    }
    if (match->push_out) {
        ADD(ui, line, SAY_PUSHING_OUT);
    } else if (ui->game->tool == TOOL_MOVE && match->hand != BD_HAND_NONE) {
        ADD(ui, line, hands[match->hand]);
    } else if (match->shots == 0) {
        ADD(ui, line, SAY_USE_AIM);
    }
}

static void add_prompt(sentence *line, const screen *ui) {
    static const phrase uses[] = {[TOOL_AIM] = SAY_USE_AIM,
                                  [TOOL_MOVE] = SAY_USE_MOVE,
                                  [TOOL_ADD] = SAY_USE_ADD,
                                  [TOOL_REMOVE] = SAY_USE_REMOVE,
                                  [TOOL_WALL] = SAY_USE_WALL};
    if (ui->game->phase == PHASE_THINK || ui->game->phase == PHASE_WINDUP) {
        ADD(ui, line, ui->game->phase == PHASE_THINK ? SAY_THINKING : SAY_SHOOTING);
    } else if (ui->game->phase == PHASE_AIM && ui->game->mode->style == PLAY_PRACTICE) {
        ADD(ui, line,
            ui->session->edit.cursor_shown && ui->game->tool != TOOL_AIM ? SAY_USE_CURSOR
                                                                         : uses[ui->game->tool]);
    } else if (ui->game->phase == PHASE_AIM) {
        add_match_prompt(line, ui);
    }
}

static void add_marble_prompt(sentence *line, const screen *ui) {
    bool shot_made = ui->game->table.tally.shots > 0 && ui->game->table.scene.ball_count > 1;
    bool hit = turn_tally(ui->session).moved > 0;
    if (ui->session->computer.marble_hint.asked) {
        ADD(ui, line,
            marble_hint_is_ready(&ui->session->computer.marble_hint) ? SAY_FOLLOW_HINT
                                                                     : SAY_SEEKING_HINT);
    } else if (ui->game->phase == PHASE_AIM) {
        ADD(ui, line, ui->grip.kind == GRIP_FLICK ? SAY_TURN : SAY_TURN_KEYS);
    } else if (ui->game->keep_deal || !shot_made) {
        ADD(ui, line, ui->game->keep_deal ? SAY_PRESS_RETRY : SAY_PRESS);
    } else {
        ADD(ui, line, hit ? SAY_HIT : ui->game->phase == PHASE_WAIT ? SAY_MISS : SAY_NOTHING);
        ADD(ui, line, SAY_PRESS_AGAIN);
    }
}

static void add_scene_facts(sentence *line, const screen *ui) {
    bd_collisions collisions = bd_world_collisions(ui->game->shot.shown);
    double shown = bd_world_time(ui->game->shot.shown);
    char balls[24];
    char time[32];
    char count[24];
    (void)snprintf(balls, sizeof balls, "%zu", ui->game->shot.table.scene.ball_count);
    (void)snprintf(time, sizeof time, ui->game->shot.tempo == 1 ? "%.2f" : "%.3g",
                   ui->game->shot.scouted ? fmin(shown, ui->game->shot.end) : shown);
    (void)snprintf(count, sizeof count, "%" PRIu64, collisions.ball + collisions.wall);
    ADD(ui, line, SAY_SCENE_FACTS, balls, time, count);
    if (ui->crowd.one_in > 1) {
        ADD(ui, line, SAY_SAMPLED, (int)ui->crowd.one_in);
    }
}

sentence status_of(const screen *ui) {
    sentence status = ui->session->notice;
    sentence *line = &status;
    bool pressing = is_holding(ui, ACT_SHOOT);
    if (ui->grip.kind == GRIP_STROKE || pressing || ui->stroke_key) {
        status.text[0] = '\0';
        ADD(ui, line, ui->stroke_key ? SAY_LET_GO_KEY : pressing ? SAY_LET_GO_BUTTON : SAY_LET_GO);
    } else if (ui->game->mode->style == PLAY_WATCH) {
        add_scene_facts(line, ui);
    } else if (ui->game->phase == PHASE_REPLAY) {
        ADD(ui, line, status.text[0] ? SAY_NOTHING : SAY_REPLAYING);
    } else if (ui->game->mode->style == PLAY_FLICK) {
        add_marble_prompt(line, ui);
    } else if (ui->game->phase == PHASE_AIM && ui->session->computer.thinker) {
        ADD(ui, line, SAY_SEEKING_HINT);
    } else if (!status.text[0]) {
        if (ui->game->has_verdict) {
            status_add_verdict(line, ui, &ui->game->table.match, &ui->game->verdict);
        }
        add_prompt(line, ui);
    }
    return status;
}
