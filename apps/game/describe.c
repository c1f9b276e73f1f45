/* The game's state as JSON, for tests that drive a real window or page. */
#include "aim.h"
#include "flow.h"
#include "ui/status.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    ROOM = 32768,
    MOST_BALLS = 32
};

static const char *const phases[] = {"wait",   "aim",  "choose", "think",
                                     "windup", "shot", "replay", "over"};
static const char *const panels[] = {"none", "menu", "help"};
static const char *const tools[] = {"aim", "move", "add", "remove", "wall"};
static const char *const actions[ACT_COUNT] = {
    "none", "menu",  "help",      "close",    "undo",     "replay",   "view", "paths",
    "hint", "share", "paste",     "shoot",    "pause",    "slow",     "fast", "done",
    "tool", "clear", "save",      "push_out", "option",   "new_game", "mode", "set",
    "quit", "power", "elevation", "spin",     "fine_aim", "scrub"};

__attribute__((format(printf, 2, 3))) static void put(char *text, const char *format, ...) {
    size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text + used, ROOM - used, format, values);
    va_end(values);
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void put_hash(char *text, const char *name, bool known, uint64_t hash) {
    if (known) {
        put(text, "\"%s\":\"%016" PRIx64 "\",", name, hash);
    } else {
        put(text, "\"%s\":null,", name);
    }
}

static void put_status(char *text, const game *g) {
    sentence status = status_of(g);
    put(text, "\"status\":\"");
    for (const char *c = status.text; *c; c++) {
        bool plain = (unsigned char)*c >= ' ' && *c != '"' && *c != '\\';
        put(text, plain ? "%c" : "\\u%04x", *c);
    }
    put(text, "\",");
}

/* Each is [x, y, in play, screen x, screen y]. */
static void put_balls(char *text, const game *g) {
    const bd_scene *scene = &g->table.scene;
    put(text, "\"ball_count\":%zu,\"wall_count\":%zu,\"balls\":[", scene->ball_count,
        scene->wall_count);
    for (size_t i = 0; i < scene->ball_count && i < MOST_BALLS; i++) {
        const bd_ball *ball = &scene->balls[i];
        bd_vec2 screen = {0, 0};
        if (g->view.placed) {
            camera_project(&g->view.camera,
                           (bd_vec3){ball->position.x, ball->position.y, ball->radius}, &screen);
        }
        put(text, "%s[%.17g,%.17g,%s,%.1f,%.1f]", i ? "," : "", ball->position.x, ball->position.y,
            truth(ball->pocket == BD_IN_PLAY), screen.x * g->layout.scale,
            screen.y * g->layout.scale);
    }
    put(text, "],");
}

/* Those that can be used, each as [x, y, width, height] in points. */
static void put_controls(char *text, const game *g) {
    const layout *l = &g->layout;
    const char *comma = "";
    put(text, "\"controls\":{");
    for (int i = g->panel == PANEL_NONE ? 0 : l->first_in_dialog; i < l->control_count; i++) {
        const control *c = &l->controls[i];
        if (!c->enabled) {
            continue;
        }
        put(text, "%s\"%s", comma, actions[c->action]);
        if (c->action == ACT_MODE || c->action == ACT_TOOL) {
            put(text, ":%s",
                c->action == ACT_MODE ? mode_name((game_mode)c->value) : tools[c->value]);
        } else if (c->action == ACT_SET || c->action == ACT_OPTION) {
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
    const table *t = &g->table;
    tally score = flow_tally(g);
    text[0] = '\0';
    put(text, "{\"mode\":\"%s\",\"phase\":\"%s\",\"panel\":\"%s\",\"tool\":\"%s\",",
        mode_name(g->mode), phases[g->phase], panels[g->panel], tools[g->tool]);
    put(text, "\"resting\":%s,\"inputs\":%lu,\"language\":\"%s\",\"size\":[%d,%d],",
        truth(!game_needs_frame(g)), g->inputs, game_language(g) == LANGUAGE_JAPANESE ? "ja" : "en",
        g->width, g->height);
    put(text, "\"shots\":%d,\"hits\":%d,\"moved\":%d,\"player\":%d,\"undo_depth\":%zu,",
        score.shots, score.hits, score.moved, t->match.player, g->history.count);
    put(text,
        "\"turned\":%.17g,\"direction\":%.17g,\"cue_speed\":%.17g,\"side\":%g,\"top\":%g,"
        "\"elevation\":%g,",
        t->turned, t->aim.direction, t->aim.cue_speed, t->aim.side, t->aim.top, t->aim.elevation);
    put(text, "\"zoom\":%g,\"clock\":%.17g,\"end\":%.17g,\"speed\":%g,\"paused\":%s,", g->view.zoom,
        g->shot.clock, g->shot.end, g->shot.speed, truth(g->shot.paused));
    bool over = game_shows_shot(g) && playback_is_over(&g->shot);
    put_hash(text, "hash", g->shot.scouted, g->shot.hash);
    put_hash(text, "shown_hash", over, over ? bd_world_hash(g->shot.shown) : 0);
    put_hash(text, "preview_hash", game_shows_preview(g) && !g->preview_stale && g->preview.whole,
             g->preview.hash);
    put_status(text, g);
    put_balls(text, g);
    put_controls(text, g);
    put(text, "}");
    return text;
}
