/* The slots of the host's store, and what goes into which. */
#include "keep.h"

#include "storage/link.h"
#include "turn.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SLOT_PREFIX "game."
#define PREVIOUS ".previous"
#define LAST_SLOT "progress" /* holds the name of the slot last played; in release 1, the game */

/* ---- Texts ---- */

static void replace_text(char **place, char *text) {
    free(*place);
    *place = text;
}

static bool is_same(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

static slot slot_named(const char *first, const char *second, const char *third) {
    slot named;
    (void)snprintf(named.name, sizeof named.name, "%.40s%.13s%.9s", first, second, third);
    return named;
}

static slot slot_of(const game_mode *mode) {
    slot named;
    (void)snprintf(named.name, sizeof named.name, SLOT_PREFIX "%s", mode ? mode->name : "visit");
    return named;
}

static slot own_slot(const session *s, const char *suffix) {
    return slot_named(slot_of(s->game.home ? NULL : s->game.mode).name, suffix, "");
}

void keep_free(session *s) {
    session_free_store(s);
    free(s->keeper.text);
    free(s->keeper.summary);
}

/* ---- Reading ---- */

/* A text that cannot be read may be a later version's, so it is copied aside before it is lost. */
static bool parse(session *s, const char *name, const char *text, game_state *game) {
    link_status status = text ? link_read_saved(text, game) : LINK_ABSENT;
    if (text && status != LINK_OK) {
        slot aside = slot_named(name, ".damaged", "");
        char *already = session_load(s, aside.name);
        if (!is_same(already, text)) {
            session_store(s, aside.name, text);
            s->keeper.complaint = status == LINK_NEWER ? SAY_PROGRESS_NEWER : SAY_PROGRESS_DAMAGED;
        }
        free(already);
    }
    return status == LINK_OK;
}

typedef bool game_test(const game_state *stored, const game_state *open);

static bool is_any(const game_state *stored, const game_state *open) {
    return stored || open;
}

static bool is_another(const game_state *stored, const game_state *open) {
    return stored->id != open->id && stored->begun;
}

static bool is_further(const game_state *stored, const game_state *open) {
    return stored->id == open->id && stored->revision > open->revision;
}

/* Returns the text, for the caller to free like `game`, if that passes the test; otherwise NULL. */
static char *read_game(session *s, const char *name, game_test *wanted, game_state *game) {
    char *text = session_load(s, name);
    bool is_own = wanted != is_any && is_same(text, s->keeper.text);
    if (!is_own && parse(s, name, text, game)) {
        if (wanted(game, &s->game)) {
            return text;
        }
        game_state_free(game);
    }
    free(text);
    return NULL;
}

static bool holds(session *s, const char *name, game_test *wanted) {
    game_state game;
    char *text = read_game(s, name, wanted, &game);
    bool found = text != NULL;
    if (found) {
        game_state_free(&game);
    }
    free(text);
    return found;
}

/* The game without its history is quick to write, and differs after any change. */
static char *summarize(const session *s) {
    char *summary = NULL;
    return link_write(&s->game, 0, &summary) == LINK_OK ? summary : NULL;
}

static void note_kept(session *s, char *text) {
    replace_text(&s->keeper.text, text);
    replace_text(&s->keeper.summary, text ? summarize(s) : NULL);
    s->keeper.undo_depth = s->game.history.count;
}

static bool is_under_way(const game_state *stored, const game_state *open) {
    (void)open;
    return stored->begun && stored->phase != PHASE_OVER && !game_round_is_over(stored);
}

void keep_survey(session *s) {
    s->keeper.modes_begun = 0;
    for (size_t i = 0; mode_at(i); i++) {
        bool is_open = !s->game.home && s->game.mode == mode_at(i);
        bool begun = is_open ? is_under_way(&s->game, NULL)
                             : holds(s, slot_of(mode_at(i)).name, is_under_way);
        s->keeper.modes_begun |= (unsigned)begun << i;
    }
}

static void take_up(session *s, game_state *game, char *text) {
    turn_take_up(s, game);
    note_kept(s, text);
    session_load_record(s);
    s->keeper.is_placed = false;
    s->keeper.has_previous = holds(s, own_slot(s, "").name, is_another) ||
                             holds(s, own_slot(s, PREVIOUS).name, is_another);
    char *visit = session_load(s, slot_of(NULL).name);
    s->keeper.has_visit = visit != NULL;
    free(visit);
}

static bool open_from(session *s, const char *name, game_test *wanted) {
    game_state game;
    char *text = read_game(s, name, wanted, &game);
    if (text) {
        take_up(s, &game, text);
    }
    return text != NULL;
}

bool keep_open(session *s, const game_mode *mode) {
    return open_from(s, slot_of(mode).name, is_any);
}

bool keep_open_day(session *s, int day) {
    game_state game;
    char *text = read_game(s, slot_of(NULL).name, is_any, &game);
    bool found = text && game.mode == s->game.mode && game.day == day;
    if (found) {
        take_up(s, &game, text);
    } else if (text) {
        game_state_free(&game);
        free(text);
    }
    return found;
}

bool keep_open_previous(session *s) {
    bool opened = open_from(s, own_slot(s, "").name, is_another) ||
                  open_from(s, own_slot(s, PREVIOUS).name, is_another);
    if (opened) {
        note_kept(s, NULL); /* so that it is written to the front of its slot */
    }
    return opened;
}

bool session_catch_up(session *s) {
    char *text = session_load(s, own_slot(s, "").name);
    bool untouched = !text || is_same(text, s->keeper.text);
    free(text);
    if (untouched || !(open_from(s, own_slot(s, "").name, is_further) ||
                       open_from(s, own_slot(s, PREVIOUS).name, is_further))) {
        return false;
    }
    NOTIFY(s, SAY_PLAYED_ELSEWHERE);
    return true;
}

bool keep_open_last(session *s) {
    if (open_from(s, STORE_WINDOW, is_any)) {
        session_catch_up(s);
        return true;
    }
    char *name = session_load(s, LAST_SLOT);
    bool is_slot = name && strncmp(name, SLOT_PREFIX, strlen(SLOT_PREFIX)) == 0;
    bool opened =
        is_slot && !strchr(name, '/') && open_from(s, slot_named(name, "", "").name, is_any);
    free(name);
    return opened;
}

/* ---- Writing ---- */

void keep_open_new(session *s, game_state *game) {
    /* The same seed may deal again, even at the same time, but not over the same stored text. */
    char *there = session_load(s, slot_of(game->home ? NULL : game->mode).name);
    uint64_t id = s->seed + (uint64_t)(1e6 * s->host.clock(s->host.context));
    for (const char *c = there; c && *c; c++) {
        id = (id ^ (unsigned char)*c) * 0x100000001b3U;
    }
    free(there);
    game->id = id;
    game->revision = 0;
    take_up(s, game, NULL);
}

/* A store that is full may still take the game with less of its history. */
static bool write_game(session *s) {
    slot own = own_slot(s, "");
    game_state other;
    char *text = read_game(s, own.name, is_another, &other);
    if (text) {
        game_state_free(&other);
        session_store(s, own_slot(s, PREVIOUS).name, text);
        s->keeper.has_previous = true;
    }
    s->game.revision++;
    bool stored = false;
    for (size_t depth = s->game.history.count;; depth /= 2) {
        replace_text(&text, NULL);
        link_write(&s->game, depth, &text);
        stored = text && session_store(s, own.name, text);
        if (stored || depth == 0) {
            break;
        }
    }
    if (!stored && s->game.history.count > 0) {
        replace_text(&text, NULL);
        if (link_write(&s->game, HISTORY_DEPTH, &text) == LINK_OK) {
            session_store(s, own.name, text); /* to be held, at least */
        }
    }
    note_kept(s, text);
    s->keeper.has_visit = s->keeper.has_visit || s->game.home;
    return stored;
}

/* Says where a reload of this window, and a new window, go on. A visit that has only been looked at
 * is no place for a new window. */
static void mark_place(session *s, bool changed) {
    if (s->keeper.text && (changed || !s->keeper.is_placed)) {
        session_store(s, STORE_WINDOW, s->keeper.text);
        char *last = session_load(s, LAST_SLOT);
        slot own = own_slot(s, "");
        if ((!s->game.home || s->game.begun) && !is_same(last, own.name) && !s->keeper.is_failing) {
            session_store(s, LAST_SLOT, own.name);
        }
        free(last);
    }
    s->keeper.is_placed = true;
}

void session_keep(session *s) {
    keeper *k = &s->keeper;
    /* The position before the computer's stroke is stored, and it would play the same from there.
     */
    if (!s->game.mode || s->game.phase == PHASE_WINDUP) {
        return;
    }
    char *summary = summarize(s);
    bool changed =
        summary && (!is_same(summary, k->summary) || k->undo_depth != s->game.history.count);
    bool failing = !summary && s->game.mode->style != PLAY_WATCH;
    free(summary);
    if (changed && !session_catch_up(s)) {
        failing = !write_game(s) && s->host.store;
    }
    if (failing && !k->is_failing) {
        k->complaint = SAY_GAME_NOT_SAVED;
    }
    k->is_failing = failing || (k->is_failing && !changed);
    mark_place(s, changed);
    if (k->complaint) {
        sentence_add(&s->notice, session_language(s), k->complaint);
        k->complaint = SAY_NOTHING;
    }
}

/* ---- Settings, and the start ---- */

static int read_settings(const session *s, settings *into) {
    char *text = session_load(s, STORE_SETTINGS);
    *into = settings_defaults();
    int damaged = text ? settings_parse(text, into) : 0;
    free(text);
    return damaged;
}

bool keep_setting(session *s, setting which, int value) {
    settings stored;
    char text[SETTINGS_TEXT_SIZE];
    read_settings(s, &stored);
    stored.value[which] = value;
    settings_format(&stored, text);
    return session_store(s, STORE_SETTINGS, text) || !s->host.store;
}

int keep_start(session *s) {
    int damaged = read_settings(s, &s->settings);
    char *text = session_load(s, LAST_SLOT);
    game_state game;
    if (text && strncmp(text, SLOT_PREFIX, strlen(SLOT_PREFIX)) != 0 &&
        parse(s, LAST_SLOT, text, &game)) {
        keep_open_new(s, &game);
        s->keeper.is_failing = !write_game(s);
        session_store(s, s->keeper.is_failing ? STORE_WINDOW : LAST_SLOT,
                      s->keeper.is_failing ? text : own_slot(s, "").name);
    }
    free(text);
    return damaged;
}
