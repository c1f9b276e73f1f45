/* The lines that say what has happened and what to do. */
#include "screen.h"

#include <inttypes.h>

#include <stdio.h>

const char *status_player_name(const screen *ui, int player) {
    if (ui->game->computer == BD_NOBODY) {
        return say(ui, player == 0 ? SAY_PLAYER_1 : SAY_PLAYER_2);
    }
    return say(ui, player == ui->game->computer ? SAY_COMPUTER : SAY_YOU);
}

/* The verdict stands until the player's next shot, and through a replay of the shot that it is on.
 * A foul also stands while the computer's answer rolls. */
static bool shows_verdict(const game_state *game) {
    const table *t = &game->table;
    if (game->phase == PHASE_SHOT) {
        return t->has_verdict && t->verdict.foul && t->match.player == game->computer;
    }
    return t->has_verdict && game->mode->style == PLAY_MATCH &&
           (game->phase != PHASE_REPLAY || game->shot_led_here);
}

bool status_tells_of_foul(const screen *ui) {
    return shows_verdict(ui->game) && ui->game->table.verdict.foul;
}

static void add_history(sentence *line, const screen *ui) {
    const table *t = &ui->game->table;
    if (shows_verdict(ui->game)) {
        status_add_verdict(line, ui, &t->match, &t->verdict);
        ADD(ui, line, t->has_answer ? SAY_CHOSE : SAY_NOTHING, say(ui, option_phrases[t->answer]));
    }
}

static void add_call(sentence *line, const screen *ui) {
    const table *t = &ui->game->table;
    bd_match match = ui->game->phase == PHASE_AIM ? table_with_call(t) : t->match;
    ADD(ui, line, match.free_ball && ui->game->phase == PHASE_AIM ? SAY_FREE_BALL : SAY_NOTHING);
    if (match.called_ball != NO_CALL) {
        ADD(ui, line, match.calls_shots ? SAY_CALLED : SAY_NOMINATED,
            status_ball_name(ui, &match, match.called_ball, true).text);
    }
}

static void add_match_prompt(sentence *line, const screen *ui) {
    static const phrase hands[] = {[BD_HAND_ANYWHERE] = SAY_HAND_ANYWHERE,
                                   [BD_HAND_KITCHEN] = SAY_HAND_KITCHEN,
                                   [BD_HAND_OUTSIDE_RING] = SAY_HAND_RING,
                                   [BD_HAND_D] = SAY_HAND_D};
    const bd_match *match = &ui->game->table.match;
    if (ui->game->table.has_verdict && ui->game->table.verdict.shoots_again) {
        ADD(ui, line, SAY_SHOOT_AGAIN);
    } else if (ui->game->computer == BD_NOBODY) {
        ADD(ui, line, SAY_THEIR_TURN, status_player_name(ui, match->player));
    } else if (match->shots > 0) {
        ADD(ui, line, SAY_YOUR_TURN);
    }
    if (match->fouls[match->player] == bd_match_rules(match)->fouls_that_lose - 1) {
        ADD(ui, line, SAY_TWO_FOULS);
    }
    add_call(line, ui);
    if (bd_match_is_tiebreak(match, &ui->game->table.scene)) {
        ADD(ui, line, SAY_RESPOTTED_BLACK);
    }
    if (match->push_out) {
        ADD(ui, line, SAY_PUSHING_OUT);
    } else if (match->hand == BD_HAND_KITCHEN && match->shots > 0) {
        ADD(ui, line, SAY_HAND_AFTER_BREAK);
    } else if (ui->game->tool == TOOL_MOVE || match->hand == BD_HAND_ANYWHERE) {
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
    if (ui->game->tool == TOOL_PICK) {
        const pot_choice *chosen = &ui->game->table.pick;
        ADD(ui, line, chosen->has_ball && !chosen->has_pocket ? SAY_PICK_POCKET : SAY_PICK_BALL);
        ADD(ui, line, ui->touch ? SAY_NOTHING : SAY_PICK_KEYS);
    } else if (ui->game->phase == PHASE_THINK || ui->game->phase == PHASE_WINDUP) {
        ADD(ui, line, ui->game->phase == PHASE_THINK ? SAY_THINKING : SAY_SHOOTING);
        add_call(line, ui);
    } else if (ui->game->phase == PHASE_AIM && ui->game->mode->style == PLAY_PRACTICE) {
        ADD(ui, line,
            ui->game->cursor_shown && ui->game->tool != TOOL_AIM ? SAY_USE_CURSOR
                                                                 : uses[ui->game->tool]);
    } else if (ui->game->phase == PHASE_AIM) {
        add_match_prompt(line, ui);
    }
    const table *t = &ui->game->table;
    if (ui->game->phase == PHASE_AIM && ui->game->tool == TOOL_AIM &&
        table_stroke(t).elevation > t->aim.elevation + 10) {
        ADD(ui, line, SAY_CUE_RAISED);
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
    if (playback_is_over(&ui->game->shot) && isinf(ui->game->shot.until)) {
        ADD(ui, line, SAY_AT_REST);
    }
    if (ui->crowd.one_in > 1) {
        ADD(ui, line, SAY_SAMPLED, (int)ui->crowd.one_in);
    }
}

static void add_shared_end(sentence *line, const screen *ui) {
    const shot_end *end = &ui->game->shared_end;
    if (shot_end_differs(end, &ui->game->shot)) {
        ADD(ui, line, SAY_LINK_DIFFERS, end->made_by);
        ADD(ui, line, end->ball_count > 0 ? SAY_ENDS_MARKED : SAY_NOTHING);
    }
}

static void add_text(sentence *line, const screen *ui, const char *text) {
    ADD(ui, line, text[0] ? SAY_NAME : SAY_NOTHING, text);
}

/* The status while no stroke is held. */
static sentence standing_status(const screen *ui) {
    const game_state *game = ui->game;
    const char *notice = ui->session->notice.text;
    sentence line = {""};
    add_history(&line, ui);
    add_text(&line, ui, notice);
    if (game->mode->style == PLAY_WATCH) {
        add_shared_end(&line, ui);
        add_scene_facts(&line, ui);
    } else if (game->phase == PHASE_REPLAY) {
        add_shared_end(&line, ui);
        ADD(ui, &line,
            game->shot_untried ? SAY_LINK_OPENED
            : line.text[0]     ? SAY_NOTHING
                               : SAY_REPLAYING);
    } else if (game->mode->style == PLAY_FLICK) {
        marble_add_prompt(&line, ui);
    } else if (game->phase == PHASE_AIM && session_is_thinking(ui->session)) {
        ADD(ui, &line, SAY_SEEKING_HINT);
    } else if (game->mode->style == PLAY_DROP) {
        if (!notice[0]) {
            drop_add_prompt(&line, ui);
        }
    } else if (!notice[0] || game->table.match.push_out || status_tells_of_foul(ui)) {
        add_prompt(&line, ui);
    }
    return line;
}

sentence status_of(const screen *ui) {
    bool pressing = is_holding(ui, ACT_SHOOT);
    if (ui->grip.kind != GRIP_STROKE && !pressing && !ui->stroke_key) {
        return standing_status(ui);
    }
    sentence line = {""};
    ADD(ui, &line, ui->stroke_key ? SAY_LET_GO_KEY : pressing ? SAY_LET_GO_BUTTON : SAY_LET_GO);
    return line;
}

render_text status_style(const screen *ui, double width) {
    bool small = ui->layout.size.y < 500 || ui->layout.upright;
    return (render_text){.size = small ? 13.5 : 15, .align = ALIGN_CENTER, .wrap = width - 24};
}

double status_height(const screen *ui, double width) {
    return text_measure(standing_status(ui).text, status_style(ui, width)).y + 8;
}

heading status_heading(const screen *ui) {
    static const phrase endings[] = {[BD_ENDING_GAME_BALL] = SAY_END_GAME_BALL,
                                     [BD_ENDING_EARLY_EIGHT] = SAY_END_EARLY_EIGHT,
                                     [BD_ENDING_FOUL_ON_EIGHT] = SAY_END_FOUL_ON_EIGHT,
                                     [BD_ENDING_THREE_FOULS] = SAY_END_THREE_FOULS,
                                     [BD_ENDING_SCORE] = SAY_END_SCORE,
                                     [BD_ENDING_UNCALLED_EIGHT] = SAY_END_UNCALLED_EIGHT,
                                     [BD_ENDING_EIGHT_OFF_TABLE] = SAY_END_EIGHT_OFF_TABLE};
    static const phrase questions[] = {[BD_QUESTION_WEAK_BREAK] = SAY_ASK_WEAK_BREAK,
                                       [BD_QUESTION_EIGHT_ON_BREAK] = SAY_ASK_EIGHT,
                                       [BD_QUESTION_EIGHT_ON_FOUL_BREAK] = SAY_ASK_EIGHT_FOUL,
                                       [BD_QUESTION_PUSH_OUT] = SAY_ASK_PUSH_OUT,
                                       [BD_QUESTION_AFTER_FOUL] = SAY_ASK_AFTER_FOUL};
    const bd_match *match = &ui->game->table.match;
    int computer = ui->game->computer;
    heading text = {{""}, {""}};
    if (game_round_is_over(ui->game)) {
        text = marble_result(ui);
    } else if (ui->game->phase == PHASE_OVER) {
        bool yours = computer != BD_NOBODY && match->winner != computer;
        ADD(ui, &text.title, yours ? SAY_YOU_WIN : SAY_THEY_WIN,
            status_player_name(ui, match->winner));
        ADD(ui, &text.reason,
            bd_match_rules(match)->has_colors ? SAY_END_LAST_BLACK : endings[match->ending]);
    } else if (ui->game->phase == PHASE_CHOOSE) {
        ADD(ui, &text.title, computer == BD_NOBODY ? SAY_CHOOSES : SAY_YOU_CHOOSE,
            status_player_name(ui, match->player));
        ADD(ui, &text.reason, match->free_ball ? SAY_ASK_FREE_BALL : questions[match->question]);
    }
    return text;
}

/* A scene's running clock would be read out without end. */
sentence status_spoken(const screen *ui) {
    if (ui->game->mode->style == PLAY_WATCH) {
        return ui->session->notice;
    }
    sentence line = status_of(ui);
    heading head = status_heading(ui);
    add_text(&line, ui, head.reason.text);
    bool scores = ui->game->mode->style == PLAY_FLICK && !head.title.text[0];
    add_text(&line, ui, scores ? marble_score(ui).text : head.title.text);
    return line;
}
