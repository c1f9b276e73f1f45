/* What a flicked game says: its round, how a shot went, and what to do next. */
#include "screen.h"

#include "model/games/marble.h"

static void add_outcome(sentence *line, const screen *ui) {
    const game_state *game = ui->game;
    int moved = game->table.tally.moved;
    ADD(ui, line,
        moved == 0                 ? SAY_MISS
        : game->mode->many_targets ? SAY_MOVED
                                   : SAY_HIT,
        moved, (int)game->shot.table.scene.ball_count - 1);
}

heading marble_result(const screen *ui) {
    int score = ui->game->table.tally.round_score;
    int best = ui->session->record;
    heading result = {{""}, {""}};
    ADD(ui, &result.title, SAY_ROUND_OVER, score);
    ADD(ui, &result.reason,
        ui->game->rival && score > ui->game->rival ? SAY_RIVAL_BEATEN
        : score < best                             ? SAY_BEST_TO_BEAT
        : score > 0 && score == best               ? SAY_YOUR_BEST
                                                   : SAY_NOTHING,
        best);
    ADD(ui, &result.reason, ui->game->day ? SAY_SHARE_SCORE : SAY_NOTHING);
    return result;
}

void marble_add_prompt(sentence *line, const screen *ui) {
    const game_state *game = ui->game;
    const marble_hint *hint = &ui->session->computer.marble_hint;
    if (game->phase == PHASE_SHOT) {
        if (marble_shot_is_decided(&game->shot)) {
            add_outcome(line, ui);
        }
        return;
    }
    if (game->shot_led_here) {
        add_outcome(line, ui);
    }
    if (hint->asked) {
        ADD(ui, line, marble_hint_is_ready(hint) ? SAY_FOLLOW_HINT : SAY_SEEKING_HINT);
    } else if (game_round_is_over(game)) {
        ADD(ui, line, SAY_NEW_ROUND);
    } else if (game->phase == PHASE_AIM) {
        ADD(ui, line, ui->grip.kind == GRIP_FLICK ? SAY_TURN : SAY_TURN_KEYS);
    } else {
        ADD(ui, line, game->shot_led_here ? SAY_PRESS_AGAIN : SAY_PRESS);
        ADD(ui, line, game->begun || game->home ? SAY_NOTHING : SAY_MORE_GAMES);
    }
}

sentence marble_score(const screen *ui) {
    tally score = ui->game->table.tally;
    if (ui->game->phase == PHASE_AIM) {
        tally_renew_round(&score);
    }
    bool is_next = ui->game->phase != PHASE_SHOT && score.round_shots < ROUND_SHOTS;
    sentence line = {""};
    ADD(ui, &line, SAY_ROUND, score.round_shots + is_next, ROUND_SHOTS, score.round_score,
        ui->session->record);
    return line;
}

sentence marble_footnote(const screen *ui) {
    const game_state *game = ui->game;
    const tally *score = &game->table.tally;
    sentence line = {""};
    if (game->day) {
        ADD(ui, &line, SAY_DEAL_OF, game->day / 10000, game->day / 100 % 100, game->day % 100);
        ADD(ui, &line, game->rival ? SAY_RIVAL : SAY_NOTHING, game->rival);
    } else if (score->shots > 0) {
        bool many = game->mode->many_targets;
        ADD(ui, &line, many ? SAY_ALL_CHAINS : SAY_ALL_HITS, many ? score->best : score->hits,
            score->shots);
    }
    return line;
}
