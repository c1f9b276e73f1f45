/* Version 2: a game, its positions and its shot. Each pass_ function both writes and reads its
 * part. The numbers are tags, which never change their meaning; fields.h says how to add one. */
#include "version2.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_SIZE = VERSION_SIZE
};

/* As in versions.h: add at their ends, and never reorder. */
static const int stored_phases[] = {PHASE_WAIT,   PHASE_AIM,  PHASE_CHOOSE, PHASE_THINK,
                                    PHASE_WINDUP, PHASE_SHOT, PHASE_REPLAY, PHASE_OVER};
static const int stored_tools[] = {TOOL_AIM,    TOOL_MOVE, TOOL_ADD,
                                   TOOL_REMOVE, TOOL_WALL, TOOL_PICK};
static const int stored_pieces[] = {PIECE_PEG,    PIECE_BUMPER, PIECE_BOWL,  PIECE_SLIDER,
                                    PIECE_TARGET, PIECE_CUP,    PIECE_MARBLE};
static const int stored_fouls[] = {
    BD_FOUL_NONE,      BD_FOUL_SCRATCH,           BD_FOUL_NO_HIT,    BD_FOUL_WRONG_BALL,
    BD_FOUL_NO_RAIL,   BD_FOUL_WEAK_BREAK,        BD_FOUL_KITCHEN,   BD_FOUL_RED_NOT_FIRST,
    BD_FOUL_WRONG_POT, BD_FOUL_FREE_BALL_SNOOKER, BD_FOUL_OFF_TABLE, BD_FOUL_JUMP};
static const int stored_misses[] = {BD_MISS_NONE, BD_MISS_NO_BALL, BD_MISS_ONE_BALL,
                                    BD_MISS_FEW_CUSHIONS, BD_MISS_NOT_AS_CALLED};
static const int stored_options[] = {BD_OPTION_ACCEPT, BD_OPTION_BREAK, BD_OPTION_RETURN_BREAK,
                                     BD_OPTION_PASS};

typedef struct name {
    char text[NAME_SIZE];
} name;

static name pass_name(field_stream *s, unsigned tag, const char *text) {
    name passed = {""};
    (void)snprintf(passed.text, sizeof passed.text, "%s", text ? text : "");
    field_name(s, tag, passed.text, sizeof passed.text);
    return passed;
}

static void pass_count(field_stream *s, unsigned tag, int *count) {
    *count = field_int(s, tag, *count, 0, MOST_TALLY);
}

static void pass_bounds(field_stream *s, unsigned tag, bd_bounds *bounds) {
    REALS(s, tag, &bounds->min.x, &bounds->min.y, &bounds->max.x, &bounds->max.y);
}

/* ---- A position ---- */

static void pass_stroke(field_stream *s, bd_strike *aim) {
    aim->ball = field_whole(s, 2, aim->ball, LINK_MAX_BALLS);
    field_real(s, 4, &aim->cue_speed, 0);
    field_real(s, 6, &aim->direction, 0);
    REALS(s, 8, &aim->side, &aim->top);
    field_real(s, 10, &aim->elevation, 0);
    field_real(s, 12, &aim->cue_mass, BD_AUTO);
    field_real(s, 14, &aim->end_mass, BD_AUTO);
    record_close(s);
}

static void pass_match(field_stream *s, bd_match *match) {
    const char *known = s->reading ? NULL : bd_match_rules(match)->name;
    const bd_rules *rules = bd_rules_named(pass_name(s, 2, known).text);
    if (!rules) {
        bytes_fail(s->bytes, LINK_NEWER);
        return;
    }
    match->kind = rules->kind;
    CHOICE(s, 3, match->table, stored_table_sizes); /* only for racking again */
    pass_bounds(s, 4, &match->bounds);
    match->seed = field_whole(s, 6, match->seed, UINT64_MAX);
    match->breaker = field_int(s, 8, match->breaker, 0, 1);
    match->player = field_int(s, 10, match->player, 0, 1);
    pass_count(s, 12, &match->shots);
    CHOICE(s, 14, match->hand, stored_hands);
    CHOICE(s, 16, match->question, stored_questions);
    field_flag(s, 18, &match->may_push_out);
    field_flag(s, 20, &match->push_out);
    for (int player = 0; player < 2 && record_open(s, 22, true); player++) {
        CHOICE(s, 2, match->group[player], stored_groups);
        pass_count(s, 4, &match->fouls[player]);
        pass_count(s, 6, &match->score[player]);
        record_close(s);
    }
    pass_count(s, 24, &match->goal);
    match->winner = field_int(s, 26, match->winner, BD_NOBODY, 1);
    CHOICE(s, 28, match->ending, stored_endings);
    field_flag(s, 30, &match->calls_shots);
    match->called_ball = field_int(s, 32, match->called_ball, NO_CALL, BD_MATCH_MAX_BALLS - 1);
    match->called_pocket = field_int(s, 34, match->called_pocket, 0, LINK_MAX_POCKETS);
    field_flag(s, 36, &match->on_color);
    field_flag(s, 38, &match->free_ball);
    pass_count(s, 39, &match->run);
    record_close(s);
}

static void pass_verdict(field_stream *s, bd_verdict *verdict) {
    verdict->player = field_int(s, 1, verdict->player, 0, 1);
    CHOICE(s, 3, verdict->foul, stored_fouls);
    verdict->first_hit = field_int(s, 5, verdict->first_hit, BD_NOBODY, BD_MATCH_MAX_BALLS - 1);
    verdict->targets = (bd_ball_set)field_whole(s, 7, verdict->targets, UINT32_MAX);
    verdict->taken = (bd_ball_set)field_whole(s, 9, verdict->taken, UINT32_MAX);
    verdict->spotted = (bd_ball_set)field_whole(s, 11, verdict->spotted, UINT32_MAX);
    pass_count(s, 13, &verdict->points);
    pass_count(s, 15, &verdict->cushions);
    CHOICE(s, 17, verdict->miss, stored_misses);
    CHOICE(s, 19, verdict->hand, stored_hands);
    field_flag(s, 21, &verdict->groups_decided);
    field_flag(s, 23, &verdict->shoots_again);
    pass_count(s, 25, &verdict->penalty);
    verdict->off_table = (bd_ball_set)field_whole(s, 27, verdict->off_table, UINT32_MAX);
    record_close(s);
}

static void pass_pick(field_stream *s, pot_choice *chosen, const bd_scene *scene) {
    chosen->ball = field_int(s, 1, chosen->ball, 0, LINK_MAX_BALLS);
    chosen->pocket = field_int(s, 3, chosen->pocket, 0, LINK_MAX_POCKETS);
    field_flag(s, 5, &chosen->has_pocket);
    if ((size_t)chosen->ball >= scene->ball_count ||
        (size_t)chosen->pocket >= scene->pocket_count) {
        bytes_fail(s->bytes, LINK_DAMAGED);
    }
    record_close(s);
}

static void pass_tally(field_stream *s, tally *score) {
    pass_count(s, 1, &score->shots);
    pass_count(s, 3, &score->hits);
    pass_count(s, 5, &score->moved);
    pass_count(s, 7, &score->best);
    pass_count(s, 9, &score->round_shots);
    pass_count(s, 11, &score->round_score);
    record_close(s);
}

static void pass_board(field_stream *s, drop_board *board, const bd_scene *scene) {
    pass_count(s, 1, &board->level);
    board->ramps = field_int(s, 2, board->ramps, 0, DROP_MOST_RAMPS);
    board->fixed_walls = field_int(s, 4, board->fixed_walls, 0, (int)scene->wall_count);
    field_flag(s, 5, &board->has_result);
    board->result.lit = (uint32_t)field_whole(s, 7, board->result.lit, UINT32_MAX);
    field_flag(s, 9, &board->result.in_cup);
    record_close(s);
}

static void pass_position(field_stream *s, table *t, const game_mode *mode) {
    /* Its arrays are there even if it has no balls. */
    if (s->reading && !has_room(s, table_copy(t, t))) {
        return;
    }
    name look = pass_name(s, 1, table_look_name(t->stage));
    if (!table_look_named(look.text, &t->stage)) {
        t->stage = mode->look;
    }
    pass_bounds(s, 2, &t->bounds);
    if (record_open(s, 4, true)) {
        version2_pass_scene(s, t);
        record_close(s);
    }
    if (record_open(s, 6,
                    mode_is_struck(mode) || mode->style == PLAY_DROP || t->scene.has_strike)) {
        pass_stroke(s, &t->aim);
    }
    field_flag(s, 8, &t->scene.has_strike);
    t->scene.strike = t->aim;
    if (record_open(s, 10, mode->style == PLAY_MATCH)) {
        pass_match(s, &t->match);
    }
    if ((t->has_verdict = record_open(s, 11, t->has_verdict))) {
        pass_verdict(s, &t->verdict);
    }
    field_flag(s, 13, &t->has_answer);
    CHOICE(s, 15, t->answer, stored_options);
    field_real(s, 17, &t->turned, 0);
    t->deal = field_whole(s, 19, t->deal, UINT64_MAX);
    field_flag(s, 21, &t->is_dealt);
    if (record_open(s, 23, true)) {
        pass_tally(s, &t->tally);
    }
    field_flag(s, 25, &t->is_aimed);
    field_flag(s, 27, &t->was_edited_next);
    field_flag(s, 29, &t->awaits_placing);
    if (record_open(s, 30, mode->style == PLAY_DROP)) {
        pass_board(s, &t->board, &t->scene);
    }
    if ((t->pick.has_ball = record_open(s, 41, t->pick.has_ball))) {
        pass_pick(s, &t->pick, &t->scene);
    }
    record_close(s);
}

/* ---- The shot ---- */

static void pass_end(field_stream *s, shot_end *end, const bd_scene *start) {
    end->hash = field_whole(s, 1, end->hash, UINT64_MAX);
    if (s->reading) {
        end->balls = calloc(start->ball_count + 1, sizeof *end->balls);
        has_room(s, end->balls != NULL);
    }
    size_t count = 0;
    for (; open_item(s, 3, count, end->ball_count, start->ball_count) && end->balls; count++) {
        ball_end *ball = &end->balls[count];
        field_real(s, 1, &ball->position.x, start->balls[count].position.x);
        field_real(s, 3, &ball->position.y, start->balls[count].position.y);
        ball->pocket = field_int(s, 5, ball->pocket, BD_IN_PLAY, (int)start->pocket_count - 1);
        if (!vec2_is_finite(ball->position)) {
            bytes_fail(s->bytes, LINK_DAMAGED);
        }
        record_close(s);
    }
    end->ball_count = count;
    field_name(s, 5, end->made_by, sizeof end->made_by);
    record_close(s);
}

static void pass_shot(field_stream *s, game_state *game) {
    playback *shot = &game->shot;
    if (record_open(s, 2, true)) {
        pass_position(s, &shot->table, game->mode);
    }
    field_real(s, 4, &shot->until, INFINITY);
    if ((game->shared_end.known = record_open(s, 5, game->shared_end.known))) {
        pass_end(s, &game->shared_end, &shot->table.scene);
    }
    /* How far a shot was watched matters only while it is on the screen. */
    if (game_shows_shot(game) || s->reading) {
        field_real(s, 7, &shot->clock, 0);
        field_real(s, 9, &shot->speed, 1);
        field_flag(s, 11, &shot->paused);
    }
    field_flag(s, 13, &game->shot_led_here);
    field_flag(s, 15, &game->shot_untried);
    record_close(s);
}

/* ---- The game ---- */

static void pass_game(field_stream *s, game_state *game, size_t undo_depth) {
    /* First, so that a reader that must give up can say which version it would take. */
    name version = pass_name(s, 1, bd_version());
    if (s->reading) {
        memcpy(game->made_by, version.text, sizeof game->made_by);
    }
    game->mode = mode_named(pass_name(s, 2, game->mode ? game->mode->name : NULL).text);
    if (!game->mode) {
        bytes_fail(s->bytes, LINK_NEWER);
        return;
    }
    CHOICE(s, 4, game->phase, stored_phases);
    CHOICE(s, 5, game->opponent, stored_opponents);
    CHOICE(s, 7, game->level, stored_opponents);
    game->computer =
        field_int(s, 9, game->computer, BD_NOBODY, game->level != OPPONENT_HUMAN ? 1 : BD_NOBODY);
    if (record_open(s, 10, game->table.looks != NULL)) {
        pass_position(s, &game->table, game->mode);
    }
    if (record_open(s, 12, game->shot.table.looks != NULL)) {
        pass_shot(s, game);
    }
    history *past = &game->history;
    size_t first = past->count > undo_depth ? past->count - undo_depth : 0;
    for (size_t i = first; open_item(s, 13, i, past->count, HISTORY_DEPTH); i++) {
        if (s->reading) {
            past->items[past->count++] = table_empty();
        }
        pass_position(s, &past->items[i], game->mode);
    }
    game->id = field_whole(s, 15, game->id, UINT64_MAX);
    game->revision = field_whole(s, 17, game->revision, UINT64_MAX / 2);
    field_flag(s, 19, &game->begun);
    game->home = mode_named(pass_name(s, 21, game->home ? game->home->name : NULL).text);
    game->targets = field_int(s, 23, game->targets, 0, MOST_TARGETS);
    CHOICE(s, 25, game->tool, stored_tools);
    POINT(s, 27, game->cursor);
    field_flag(s, 29, &game->cursor_shown);
    pass_count(s, 31, &game->day);
    pass_count(s, 33, &game->rival);
    CHOICE(s, 35, game->piece, stored_pieces);
}

void version2_read(byte_stream *bytes, game_state *game) {
    field_stream s = {.bytes = bytes, .reading = true};
    pass_game(&s, game, 0);
    fields_finish(&s);
}

void version2_write(byte_stream *bytes, const game_state *game, size_t undo_depth) {
    field_stream s = {.bytes = bytes};
    /* Writing puts back each value that it takes, so it changes nothing. */
    pass_game(&s, (game_state *)game, undo_depth);
    fields_finish(&s);
}
