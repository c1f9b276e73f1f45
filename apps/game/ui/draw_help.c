/* The help: the aim of the game, how to play it, and its keys. */
#include "draw.h"

enum {
    FLICKED = 1,
    MATCH = 2,
    NINE_BALL = 4,
    PRACTICE = 8,
    WATCHED = 16,
    STRUCK = MATCH | NINE_BALL | PRACTICE,
    PLAYED = FLICKED | STRUCK,
    ALL = PLAYED | WATCHED
};

static const struct {
    const char *keys;
    phrase meaning;
    int modes;
} key_list[] = {
    {"Space", SAY_KEY_DEAL, FLICKED},
    {"Left Right", SAY_KEY_AIM, PLAYED},
    {"Tab", SAY_KEY_NEXT_BALL, STRUCK},
    {"Up Down", SAY_POWER, STRUCK},
    {"WASD  C", SAY_KEY_SPIN, STRUCK},
    {"E  X", SAY_KEY_ELEVATION, STRUCK},
    {"Space", SAY_KEY_SHOOT, STRUCK},
    {"Space", SAY_PAUSE, WATCHED},
    {"B", SAY_MOVE_BALL, MATCH | NINE_BALL},
    {"O", SAY_PUSH_OUT, NINE_BALL},
    {"1 - 6", SAY_KEY_TOOLS, PRACTICE},
    {"Ctrl+S", SAY_SAVE, PRACTICE},
    {"H", SAY_HINT, PLAYED},
    {"P", SAY_PREVIEW, PLAYED},
    {"V", SAY_VIEW, STRUCK | WATCHED},
    {"+  -", SAY_KEY_ZOOM, STRUCK | WATCHED},
    {"U", SAY_UNDO, PLAYED},
    {"R", SAY_REPLAY, ALL},
    {"Left Right", SAY_KEY_SCRUB, STRUCK | WATCHED},
    {"F  G", SAY_KEY_SPEED, ALL},
    {"Enter", SAY_SKIP, STRUCK},
    {"L", SAY_SHARE, ALL},
    {"N", SAY_NEW_GAME, PLAYED},
    {"M", SAY_MENU, ALL},
    {"F1  ?", SAY_HELP, ALL},
    {"Esc", SAY_KEY_CANCEL, ALL},
};

enum {
    KEY_COUNT = sizeof key_list / sizeof *key_list
};

static int kind_of(game_mode mode) {
    if (mode_is_match(mode)) {
        return mode == MODE_NINE_BALL ? NINE_BALL : MATCH;
    }
    return mode_is_flicked(mode) ? FLICKED : mode == MODE_PRACTICE ? PRACTICE : WATCHED;
}

static int keys_shown(const game *g) {
    int count = 0;
    for (int i = 0; i < KEY_COUNT && !g->touch; i++) {
        count += (key_list[i].modes & kind_of(g->mode)) != 0;
    }
    return count;
}

static void draw_keys(const game *g, render_rect box, int columns, const theme *colors) {
    int rows = (keys_shown(g) + columns - 1) / columns;
    double step = fmin(30, box.height / rows);
    double width = box.width / columns;
    double size = fmin(14, step * 0.68);
    for (int i = 0, shown = 0; i < KEY_COUNT; i++) {
        if (key_list[i].modes & kind_of(g->mode)) {
            int column = shown / rows;
            bd_vec2 at = {box.x + column * width, box.y + (shown++ % rows + 0.5) * step};
            draw_label(g, at, key_list[i].keys,
                       (render_text){.size = size, .color = render_rgb(ACCENT), .bold = true}, 70);
            at.x += 78;
            draw_label(g, at, say(g, key_list[i].meaning),
                       (render_text){.size = size, .color = colors->ink}, width - 86);
        }
    }
}

void draw_help(const game *g, const theme *colors) {
    render_rect box = box_inset(g->layout.dialog, 20);
    draw_label(g, (bd_vec2){box.x, box.y + 10}, say(g, phrase_after(SAY_MARBLE, (int)g->mode)),
               (render_text){.size = 22, .color = colors->ink, .bold = true}, box.width - 100);
    sentence how = {""};
    sentence_add(&how, game_language(g),
                 mode_is_flicked(g->mode) ? SAY_HOW_FLICK
                 : g->mode == MODE_SCENE  ? SAY_HOW_WATCH
                                          : SAY_HOW_STRIKE);
    if (!mode_is_flicked(g->mode)) {
        sentence_add(&how, game_language(g), g->touch ? SAY_HOW_ZOOM_TOUCH : SAY_HOW_ZOOM_MOUSE);
    }
    bool cramped = !g->touch && (g->layout.upright || g->layout.size.y < 480);
    render_text style = {.size = cramped ? 13 : 15, .color = colors->ink, .wrap = box.width};
    bd_vec2 at = {box.x, box.y + 38};
    at.y +=
        overlay_text(g->renderer, at, say(g, phrase_after(SAY_GOAL_MARBLE, (int)g->mode)), style)
            .y +
        8;
    style.color = colors->faint;
    at.y += overlay_text(g->renderer, at, how.text, style).y + 10;
    if (keys_shown(g) > 0) {
        draw_keys(g, (render_rect){box.x, at.y, box.width, box.y + box.height + 8 - at.y},
                  g->layout.upright ? 1 : 3, colors);
    }
}
