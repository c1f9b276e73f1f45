/* The game's state as JSON, for tests that drive a real window or page. */
#include "game.h"

#include "parts.h"
#include "ui/draw/draw.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROOM = 32768,
    MOST_BALLS = 32
};

/* clang-format off */
static const char *const phases[] = {[PHASE_WAIT] = "wait", [PHASE_AIM] = "aim",
    [PHASE_CHOOSE] = "choose", [PHASE_THINK] = "think", [PHASE_WINDUP] = "windup",
    [PHASE_SHOT] = "shot", [PHASE_REPLAY] = "replay", [PHASE_OVER] = "over"};
static const char *const panels[] = {[PANEL_NONE] = "none", [PANEL_MENU] = "menu",
    [PANEL_HELP] = "help", [PANEL_LEVELS] = "levels",    [PANEL_SETTINGS] = "settings"};
static const char *const tools[] = {[TOOL_AIM] = "aim", [TOOL_MOVE] = "move", [TOOL_ADD] = "add",
    [TOOL_REMOVE] = "remove", [TOOL_WALL] = "wall", [TOOL_PICK] = "pick"};
static const char *const actions[ACT_COUNT] = {[ACT_NONE] = "none", [ACT_MENU] = "menu",
    [ACT_HELP] = "help", [ACT_CLOSE] = "close", [ACT_UNDO] = "undo", [ACT_REPLAY] = "replay",
    [ACT_VIEW] = "view", [ACT_PATHS] = "paths", [ACT_HINT] = "hint", [ACT_SHARE] = "share",
    [ACT_PASTE] = "paste", [ACT_SHOOT] = "shoot", [ACT_PAUSE] = "pause", [ACT_SLOW] = "slow",
    [ACT_FAST] = "fast", [ACT_DONE] = "done", [ACT_TOOL] = "tool", [ACT_CLEAR] = "clear",
    [ACT_SAVE] = "save", [ACT_PUSH_OUT] = "push_out", [ACT_OPTION] = "option",
    [ACT_NEW_GAME] = "new_game", [ACT_MODE] = "mode", [ACT_SET] = "set", [ACT_QUIT] = "quit",
    [ACT_POWER] = "power", [ACT_ELEVATION] = "elevation", [ACT_SPIN] = "spin",
    [ACT_FINE_AIM] = "fine_aim", [ACT_SCRUB] = "scrub",
    [ACT_PREVIOUS_GAME] = "previous_game", [ACT_LAST_VISIT] = "last_visit", [ACT_HOME] = "home",
    [ACT_SETTINGS] = "settings", [ACT_TODAY] = "today", [ACT_LEVELS] = "levels",
    [ACT_LEVEL] = "level", [ACT_BUILD] = "build", [ACT_PIECE] = "piece", [ACT_RAMPS] = "ramps"};
/* clang-format on */

#define TRUTH(value) ((value) ? "true" : "false")

__attribute__((format(printf, 2, 3))) static void put(char *text, const char *format, ...) {
    size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text + used, ROOM - used, format, values);
    va_end(values);
}

static void put_hash(char *text, const char *name, bool known, uint64_t hash) {
    if (known) {
        put(text, "\"%s\":\"%016" PRIx64 "\",", name, hash);
    } else {
        put(text, "\"%s\":null,", name);
    }
}

static void put_escaped(void *text, const char *words) {
    for (const char *c = words; *c; c++) {
        bool plain = (unsigned char)*c >= ' ' && *c != '"' && *c != '\\';
        put(text, plain ? "%c" : "\\u%04x", *c);
    }
}

static void put_line(void *text, const char *words) {
    put_escaped(text, words);
    put(text, "\\n");
}

static void put_status(char *text, const game *g) {
    const layout *l = &g->ui.layout;
    put(text, "\"status\":\"");
    put_escaped(text, status_of(&g->ui).text);
    put(text, "\",\"help\":\"");
    if (g->ui.panel == PANEL_HELP) {
        help_list(&g->ui, put_line, text);
    }
    put(text, "\",\"status_bottom\":%.1f,\"table_top\":%.1f,",
        (l->status.y + status_height(&g->ui, l->status.width)) * l->scale, l->free.y * l->scale);
}

static void put_game(char *text, const game_state *game) {
    const bd_match *match = &game->table.match;
    put(text, "\"visit\":%s,\"best\":%d,\"opponent\":%d,\"computer\":%d,\"push_out\":%s,",
        TRUTH(game->home), game->table.tally.best, game->opponent, game->computer,
        TRUTH(match->push_out));
    put(text, "\"level\":%d,\"solved\":%s,", game->table.board.level,
        TRUTH(drop_is_solved(&game->table)));
    put(text, "\"score\":[%d,%d],\"cursor\":[%.17g,%.17g,%s],", match->score[0], match->score[1],
        game->cursor.x, game->cursor.y, TRUTH(game->cursor_shown));
}

/* Each is [x, y, in play, screen x, screen y]. */
static void put_balls(char *text, const game *g) {
    const bd_scene *scene = &g->session.game.table.scene;
    put(text, "\"ball_count\":%zu,\"wall_count\":%zu,\"balls\":[", scene->ball_count,
        scene->wall_count);
    for (size_t i = 0; i < scene->ball_count && i < MOST_BALLS; i++) {
        const bd_ball *ball = &scene->balls[i];
        bd_vec2 at = {0, 0};
        if (g->ui.view.placed) {
            camera_project(&g->ui.view.camera,
                           (bd_vec3){ball->position.x, ball->position.y, ball->radius}, &at);
        }
        put(text, "%s[%.17g,%.17g,%s,%.1f,%.1f]", i ? "," : "", ball->position.x, ball->position.y,
            TRUTH(ball->pocket == BD_IN_PLAY), at.x * g->ui.layout.scale,
            at.y * g->ui.layout.scale);
    }
    put(text, "],");
}

/* Those that can be used, each as [x, y, width, height] in points. */
static void put_controls(char *text, const game *g) {
    const layout *l = &g->ui.layout;
    const char *comma = "";
    put(text, "\"controls\":{");
    for (int i = 0; i < l->control_count; i++) {
        const control *c = &l->controls[i];
        if (!c->exposed || c->guard > 0) {
            continue;
        }
        put(text, "%s\"%s", comma, actions[c->action]);
        if (c->action == ACT_MODE || c->action == ACT_TOOL) {
            put(text, ":%s",
                c->action == ACT_MODE ? mode_at((size_t)c->value)->name : tools[c->value]);
        } else if (c->action == ACT_LEVEL) {
            put(text, ":%d", c->value);
        } else if (c->action == ACT_SET || c->action == ACT_OPTION || c->action == ACT_PIECE) {
            put(text, ":%s", words_in(LANGUAGE_ENGLISH, c->label));
        }
        put(text, "\":[%.1f,%.1f,%.1f,%.1f]", c->box.x * l->scale, c->box.y * l->scale,
            c->box.width * l->scale, c->box.height * l->scale);
        comma = ",";
    }
    put(text, "}");
}

const char *game_describe(game *g) {
    g->description = g->description ? g->description : malloc(ROOM);
    char *text = g->description;
    if (!text) {
        return "{}";
    }
    const session *s = &g->session;
    const playback *shot = &s->game.shot;
    const table *t = &s->game.table;
    tally score = t->tally;
    text[0] = '\0';
    put(text, "{\"mode\":\"%s\",\"phase\":\"%s\",\"panel\":\"%s\",\"tool\":\"%s\",",
        s->game.mode->name, phases[s->game.phase], panels[g->ui.panel], tools[s->game.tool]);
    put(text, "\"resting\":%s,\"inputs\":%lu,\"language\":\"%s\",\"size\":[%d,%d],",
        TRUTH(!game_needs_frame(g)), g->inputs, language_code(session_language(s)), g->ui.width,
        g->ui.height);
    put(text, "\"guarded\":%s,", TRUTH(layout_is_guarded(&g->ui.layout)));
    put(text, "\"shots\":%d,\"hits\":%d,\"moved\":%d,\"player\":%d,\"undo_depth\":%zu,",
        score.shots, score.hits, score.moved, t->match.player, s->game.history.count);
    put(text,
        "\"turned\":%.17g,\"direction\":%.17g,\"cue_speed\":%.17g,\"side\":%g,\"top\":%g,"
        "\"elevation\":%g,",
        t->turned, t->aim.direction, t->aim.cue_speed, t->aim.side, t->aim.top, t->aim.elevation);
    put(text, "\"zoom\":%g,\"clock\":%.17g,\"end\":%.17g,\"speed\":%g,\"paused\":%s,",
        view_lens(&g->ui)->zoom, shot->clock, shot->end, shot->speed, TRUTH(shot->paused));
    bool over = game_shows_shot(&s->game) && playback_is_over(shot);
    put_hash(text, "hash", shot->scouted, shot->hash);
    put_hash(text, "shown_hash", over, over ? bd_world_hash(shot->shown) : 0);
    put_hash(text, "preview_hash",
             session_shows_preview(s) && !s->preview_stale && s->preview.whole, s->preview.hash);
    put_game(text, &s->game);
    put_status(text, g);
    put_balls(text, g);
    put_controls(text, g);
    put(text, "}");
    return text;
}
