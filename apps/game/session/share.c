/* From the game to a link, which leaves out all that matters only to the player. */
#include "share.h"

#include "model/games/marble.h"
#include "storage/link.h"

#include <stdio.h>
#include <stdlib.h>

#define SCOUT_SECONDS 0.25

/* Borrows the table's arrays. */
static table bare(table t) {
    t.turns = NULL;
    t.has_verdict = t.has_answer = t.was_edited_next = false;
    t.tally = (tally){0};
    t.board.has_result = false;
    return t;
}

/* A shot with no end in sight is shared as far as it has been seen. */
static bool add_shot(game_state *link, const playback *shot) {
    const bd_world *world = shot->scouted ? shot->scout : shot->shown;
    size_t count = shot->table.scene.ball_count;
    link->phase = PHASE_REPLAY;
    link->shot = (playback){bare(shot->table), .speed = 1,
                            .until = shot->scouted ? shot->until : bd_world_time(world)};
    shot_end *end = &link->shared_end;
    *end = (shot_end){true, bd_world_hash(world), calloc(count + 1, sizeof *end->balls),
                      .ball_count = count};
    (void)snprintf(end->made_by, sizeof end->made_by, "%s", bd_version());
    for (size_t i = 0; end->balls && i < count; i++) {
        bd_ball_state state = {0};
        bd_world_get_ball(world, i, &state, NULL);
        end->balls[i] = (ball_end){state.ball.position, state.ball.pocket};
    }
    return end->balls != NULL;
}

void share_link(session *s, bool table_only) {
    game_state *game = &s->game;
    /* What is built is shared to be played, and gives no solution away. */
    game_state link = game_state_empty(game->mode->builds ? mode_for_files(PLAY_DROP) : game->mode);
    bool shares_shot =
        !table_only && (game_shows_shot(game) || (game->shot_led_here && !game->mode->builds));
    link.opponent = game->mode->style == PLAY_MATCH ? game->level : OPPONENT_HUMAN;
    link.targets = game->mode->many_targets ? game->targets : 0;
    bool ok = true;
    if (game->day) {
        /* A friend gets the round from its start, and the score to beat. */
        s->copied = SAY_DEAL_COPIED;
        link.day = game->day;
        link.rival = s->record;
        ok = marble_deal(&link.table, game->mode, 0);
    } else if (shares_shot) {
        s->copied = SAY_SHOT_COPIED;
        playback_scout(&game->shot, deadline_in(&s->host, SCOUT_SECONDS));
        ok = add_shot(&link, &game->shot);
    } else {
        s->copied = table_only                   ? SAY_SAVED_AS_LINK
                    : mode_is_struck(game->mode) ? SAY_TABLE_COPIED
                                                 : SAY_BOARD_COPIED;
        link.table = bare(game->table);
        link.table.aim.direction = game->mode->builds ? DROP_DOWN : link.table.aim.direction;
    }
    char *text = NULL;
    link_status status = ok ? link_write(&link, 0, &text) : LINK_NO_MEMORY;
    NOTIFY(s, status == LINK_OK        ? SAY_NOTHING
              : status == LINK_TOO_BIG ? SAY_LINK_TOO_BIG
                                       : SAY_NO_MEMORY);
    if (status == LINK_OK) {
        s->host.share(s->host.context, text);
    }
    free(text);
    if (game->day) {
        table_free(&link.table);
    }
    game_state_forget_shared_end(&link);
}

void share_report(session *s, bool copied) {
    NOTIFY(s, copied ? s->copied : SAY_LINK_NOT_COPIED);
}
