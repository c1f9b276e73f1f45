/* From the game to a link. */
#include "share.h"

#include "storage/link.h"

#include <stdio.h>
#include <stdlib.h>

#define SCOUT_SECONDS 0.25

/* The link borrows the table's scene. */
static void describe_table(const session *s, const table *t, game_link *link) {
    (void)snprintf(link->mode, sizeof link->mode, "%s", s->game.mode->name);
    link->scene = t->scene;
    link->has_match = s->game.mode->style == PLAY_MATCH;
    link->match = t->match;
    link->seed = t->deal;
    link->number_count = NUMBER_COUNT;
    link->numbers[NUMBER_OPPONENT] =
        s->game.computer == BD_NOBODY ? 0 : 1 + s->settings.value[SETTING_OPPONENT];
    link->numbers[NUMBER_COMPUTER] = s->game.computer == 1;
    link->numbers[NUMBER_SHOTS] = s->game.table.tally.shots;
    link->numbers[NUMBER_HITS] = s->game.table.tally.hits;
    link->numbers[NUMBER_BEST] = s->game.table.tally.best;
    link->numbers[NUMBER_CHECKERS] = t->stage == LOOK_CHECKERS;
    link->has_looks = s->game.mode->style == PLAY_PRACTICE || s->game.mode->style == PLAY_WATCH;
    for (size_t i = 0; link->has_looks && i < t->scene.ball_count && i < LINK_MAX_BALLS; i++) {
        link->looks[i] = look_code(t->looks[i]);
    }
}

static link_status encode(const session *s, bool with_shot, char **text) {
    const playback *shot = &s->game.shot;
    game_link link = {0};
    describe_table(s, with_shot ? &shot->table : &s->game.table, &link);
    if (with_shot) {
        /* A shot with no end in sight is shared as far as it has been seen. */
        link.has_shot = true;
        link.until = shot->scouted ? shot->until : bd_world_time(shot->shown);
        link.hash = shot->scouted ? shot->hash : bd_world_hash(shot->shown);
    } else if (mode_is_struck(s->game.mode) && s->game.phase == PHASE_AIM) {
        link.scene.has_strike = true; /* the aim, not yet shot */
        link.scene.strike = s->game.table.aim;
    }
    return link_encode(&link, text);
}

void share_link(session *s, bool position_only) {
    bool with_shot = !position_only && playback_is_open(&s->game.shot);
    if (with_shot) {
        playback_scout(&s->game.shot, deadline_in(&s->host, SCOUT_SECONDS));
    }
    char *text = NULL;
    link_status status = encode(s, with_shot, &text);
    if (status == LINK_OK && s->host.share(s->host.context, text)) {
        NOTIFY(s, SAY_LINK_COPIED);
    } else {
        NOTIFY(s, status == LINK_TOO_BIG ? SAY_LINK_TOO_BIG : SAY_LINK_NOT_COPIED);
    }
    free(text);
}

void share_keep_progress(session *s) {
    char *text = NULL;
    bool with_shot = s->game.phase == PHASE_SHOT && mode_is_struck(s->game.mode);
    if (s->host.store && s->game.mode->style != PLAY_WATCH &&
        encode(s, with_shot, &text) == LINK_OK) {
        s->host.store(s->host.context, STORE_PROGRESS, text);
    }
    free(text);
}

void share_check_link(session *s) {
    if (s->link.checking && s->game.shot.scouted) {
        s->link.checking = false;
        if (s->game.shot.hash != s->link.hash) {
            NOTIFY(s, SAY_LINK_DIFFERS);
        }
    }
}
