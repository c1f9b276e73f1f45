/* Choosing the reader for a link's version, and judging what it has read. */
#include "link.h"

#include "model/editor.h"
#include "model/games/marble.h"
#include "versions.h"

#include <stdlib.h>

link_status link_write(const game_state *game, size_t undo_depth, char **text) {
    *text = NULL;
    byte_stream bytes = {0};
    version2_write(&bytes, game, undo_depth);
    link_status status = bytes.status ? bytes.status : bytes_to_text(&bytes, 2, text);
    free(bytes.data);
    return status;
}

static bool is_within(double value, double least, double most) {
    return least <= value && value <= most;
}

static bool is_sane_stroke(const table *t) {
    const bd_strike *aim = &t->aim;
    return aim->ball < t->scene.ball_count && is_within(aim->cue_speed, 0, BD_MAX_SPEED) &&
           isfinite(aim->direction) && aim->side * aim->side + aim->top * aim->top < 1 &&
           is_within(aim->elevation, 0, 90);
}

static bool suits_match(const game_mode *mode, const table *t) {
    const bd_match *match = &t->match;
    if (!bd_match_is_valid(match, &t->scene) || bd_match_rules(match) != mode_rules(mode)) {
        return false;
    }
    bool may_shoot = match->winner == BD_NOBODY && !match->question;
    return may_shoot ? t->aim.ball == (bd_ball_id)bd_match_cue_ball(match) : !t->scene.has_strike;
}

static bool suits_board(const table *t) {
    bool good = drop_accepts(&t->scene) && drop_ramps_placed(t) <= t->board.ramps;
    for (size_t i = (size_t)t->board.fixed_walls; good && i < t->scene.wall_count; i++) {
        good = t->scene.walls[i].point_count == 2;
    }
    return good;
}

static bool suits_mode(const game_mode *mode, const table *t) {
    switch (mode->style) {
    case PLAY_FLICK:
        return is_sane_stroke(t) && !t->scene.has_strike;
    case PLAY_MATCH:
        return is_sane_stroke(t) && suits_match(mode, t);
    case PLAY_PRACTICE:
        return is_sane_stroke(t) && editor_accepts(&t->scene);
    case PLAY_DROP:
        return is_sane_stroke(t) && t->aim.ball == 0 && !t->scene.has_strike && suits_board(t);
    case PLAY_WATCH:
        break;
    }
    return t->aim.ball == 0 || is_sane_stroke(t);
}

static bool is_playable(const game_mode *mode, const table *t) {
    bd_vec2 size = bounds_size(t->bounds);
    bd_world *world = NULL;
    bool good = is_within(size.x, 0, 4 * BD_MAX_COORDINATE) &&
                is_within(size.y, 0, 4 * BD_MAX_COORDINATE) &&
                is_within(t->turned, -MARBLE_MAX_TURN, MARBLE_MAX_TURN) && suits_mode(mode, t) &&
                bd_scene_to_world(&t->scene, &world, NULL) == BD_OK;
    bd_world_destroy(world);
    return good;
}

static bool is_whole(const game_state *game) {
    const game_mode *mode = game->mode;
    bool has_shot = game->shot.table.looks != NULL;
    bool good =
        (mode->style == PLAY_WATCH || is_playable(mode, &game->table)) &&
        !game->table.scene.has_strike && vec2_is_finite(game->cursor) &&
        (has_shot || !(game_shows_shot(game) || game->shot_led_here)) &&
        (mode->style != PLAY_WATCH || (game->phase == PHASE_REPLAY && !game->history.count));
    for (size_t i = 0; good && i < game->history.count; i++) {
        const table *earlier = &game->history.items[i];
        good = is_playable(mode, earlier) && !earlier->scene.has_strike;
    }
    if (!good || !has_shot) {
        return good;
    }
    const playback *shot = &game->shot;
    bool in_its_place = shot->table.scene.ball_count == game->table.scene.ball_count &&
                        shot->table.match.player == game->table.match.player &&
                        game->table.match.question == BD_QUESTION_NONE;
    return is_playable(mode, &shot->table) && (game->phase != PHASE_SHOT || in_its_place) &&
           (mode->style != PLAY_MATCH || shot->table.scene.has_strike) && shot->until >= 0 &&
           is_within(shot->clock, 0, BD_MAX_TIME) && is_within(shot->speed, 1e-3, 1e3);
}

/* The readers leave the shot as a table and its settings. This makes its worlds. */
static bool set_shot_going(game_state *game) {
    playback read = game->shot;
    bd_error error;
    game->shot = (playback){0};
    double longest = game->mode->style == PLAY_FLICK  ? MARBLE_LONGEST
                     : game->mode->style == PLAY_DROP ? DROP_LONGEST
                                                      : INFINITY;
    bool ok = playback_open(&game->shot, &read.table, fmin(read.until, longest),
                            game->mode->style == PLAY_MATCH, &error);
    if (ok) {
        playback_resume(&game->shot, read.clock, read.speed, read.paused);
    }
    table_free(&read.table);
    return ok;
}

static link_status read_game(const char *text, bool saved, game_state *game) {
    *game = game_state_empty(NULL);
    unsigned version = 0;
    byte_stream bytes = bytes_from_text(text, 2, &version);
    if (bytes.status == LINK_OK && version == 1) {
        version1_read(&bytes, saved, game);
    } else if (bytes.status == LINK_OK) {
        version2_read(&bytes, game);
    }
    free(bytes.data);
    bool has_shot = game->shot.table.looks != NULL;
    if (bytes.status == LINK_OK && has_shot && !game->table.looks &&
        game->mode->style != PLAY_WATCH && !game_state_rewind(game)) {
        bytes_fail(&bytes, LINK_NO_MEMORY);
    }
    if (bytes.status == LINK_OK && (bytes.at != bytes.size || !is_whole(game))) {
        bytes_fail(&bytes, LINK_DAMAGED);
    }
    if (bytes.status == LINK_OK && has_shot && !set_shot_going(game)) {
        bytes_fail(&bytes, LINK_NO_MEMORY);
    }
    if (bytes.status != LINK_OK) {
        game_state_free(game);
    }
    return bytes.status;
}

link_status link_read(const char *text, game_state *game) {
    return read_game(text, false, game);
}

link_status link_read_saved(const char *text, game_state *game) {
    return read_game(text, true, game);
}
