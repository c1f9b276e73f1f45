/* The help: the aim of the game, how to play it, and its keys. */
#include "draw.h"

/* Which games have a key. */
enum {
    FLICKED = 1 << PLAY_FLICK,
    MATCH = 1 << PLAY_MATCH,
    PRACTICE = 1 << PLAY_PRACTICE,
    DROPPED = 1 << PLAY_DROP,
    BUILT = 1 << 22,
    WATCHED = 1 << PLAY_WATCH,
    WITH_PUSH_OUT = 1 << 16,
    ON_VISIT = 1 << 17,
    ESC_QUITS = 1 << 18,
    ESC_CANCELS_OR_QUITS = 1 << 19,
    ESC_CANCELS_OR_OPENS_MENU = 1 << 20,
    POURED = 1 << 21,
    WITH_POCKETS = 1 << 28,
    STRUCK = MATCH | PRACTICE,
    PLAYED = FLICKED | STRUCK | DROPPED,
    ALL = PLAYED | WATCHED
};

static const struct {
    const char *keys;
    phrase meaning;
    int modes;
} key_list[] = {
    {"Space", SAY_KEY_DEAL, FLICKED},
    {"Left Right", SAY_KEY_AIM, PLAYED},
    {"Enter", SAY_KEY_LAUNCH, DROPPED},
    {"1  4  5", SAY_KEY_RAMP_TOOLS, DROPPED},
    {"[  ]  J", SAY_KEY_LEVELS, DROPPED},
    {"3", SAY_KEY_PIECE, BUILT},
    {"7", SAY_RAMPS_ALLOWED, BUILT},
    {"Tab", SAY_KEY_NEXT_BALL, STRUCK},
    {"Up Down", SAY_POWER, STRUCK | BUILT},
    {"WASD  C", SAY_KEY_SPIN, STRUCK},
    {"E  X", SAY_KEY_ELEVATION, STRUCK},
    {"Space", SAY_KEY_SHOOT, STRUCK},
    {"Space", SAY_PAUSE, WATCHED},
    {"B", SAY_MOVE_BALL, MATCH},
    {"K", SAY_PICK, WITH_POCKETS},
    {"O", SAY_PUSH_OUT, WITH_PUSH_OUT},
    {"1 - 6", SAY_KEY_TOOLS, PRACTICE | BUILT},
    {"Arrows", SAY_KEY_CURSOR, PRACTICE | DROPPED},
    {"Space", SAY_KEY_USE_ON_BOARD, DROPPED},
    {"Space Tab", SAY_KEY_USE, PRACTICE},
    {"Ctrl+S", SAY_SAVE, PRACTICE | BUILT},
    {"H", SAY_HINT, PLAYED},
    {"P", SAY_PREVIEW, PLAYED},
    {"V", SAY_VIEW, STRUCK | WATCHED},
    {"+  -", SAY_KEY_ZOOM, DROPPED | STRUCK | WATCHED},
    {"U", SAY_UNDO, PLAYED},
    {"R", SAY_REPLAY, ALL},
    {"Left Right", SAY_KEY_SCRUB, STRUCK | WATCHED},
    {"F  G", SAY_KEY_SPEED, ALL},
    {"Enter", SAY_SKIP, STRUCK},
    {"L", SAY_SHARE, ALL},
    {"N", SAY_NEW_GAME, PLAYED},
    {"N", SAY_POUR, POURED},
    {"T", SAY_TODAY, FLICKED},
    {"Y", SAY_HOME, ON_VISIT},
    {"M", SAY_MENU, ALL},
    {"F1  ?", SAY_HELP, ALL},
    {"Esc", SAY_QUIT, ESC_QUITS},
    {"Esc", SAY_KEY_CANCEL, ESC_CANCELS_OR_QUITS},
    {"Esc", SAY_KEY_CANCEL_OR_MENU, ESC_CANCELS_OR_OPENS_MENU},
};

static int kind_of(const screen *ui) {
    const game_mode *mode = ui->game->mode;
    bool pushes_out = mode->style == PLAY_MATCH && mode_rules(mode)->has_push_out;
    int escape = !ui->session->host.quit     ? ESC_CANCELS_OR_OPENS_MENU
                 : mode->style == PLAY_FLICK ? ESC_QUITS
                                             : ESC_CANCELS_OR_QUITS;
    return 1 << mode->style | (pushes_out ? WITH_PUSH_OUT : 0) | (ui->game->home ? ON_VISIT : 0) |
           (mode->style == PLAY_WATCH && mode_can_start(mode) ? POURED : 0) |
           (action_is_enabled(ui, ACT_TOOL, TOOL_PICK) ? WITH_POCKETS : 0) |
           (mode->builds ? BUILT : 0) | escape;
}

static sentence how_to_play(const screen *ui) {
    play_style style = ui->game->mode->style;
    sentence how = {""};
    ADD(ui, &how,
        style == PLAY_FLICK                                ? SAY_HOW_FLICK
        : style == PLAY_DROP                               ? SAY_HOW_DROP
        : style == PLAY_WATCH                              ? SAY_HOW_WATCH
        : table_traits(&ui->game->table)->is_shot_by_thumb ? SAY_HOW_THUMB
                                                           : SAY_HOW_STRIKE);
    if (style != PLAY_FLICK) {
        ADD(ui, &how, ui->touch ? SAY_HOW_ZOOM_TOUCH : SAY_HOW_ZOOM_MOUSE);
    }
    return how;
}

void help_list(const screen *ui, void (*take)(void *context, const char *text), void *context) {
    take(context, translate(ui, ui->game->mode->goal));
    take(context, how_to_play(ui).text);
    for (size_t i = 0; i < COUNT_OF(key_list) && !ui->touch; i++) {
        if (key_list[i].modes & kind_of(ui)) {
            take(context, key_list[i].keys);
            take(context, say(ui, key_list[i].meaning));
        }
    }
}

static int keys_shown(const screen *ui) {
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(key_list) && !ui->touch; i++) {
        count += (key_list[i].modes & kind_of(ui)) != 0;
    }
    return count;
}

static void draw_keys(const screen *ui, render_rect box, int columns, const theme *colors) {
    int rows = (keys_shown(ui) + columns - 1) / columns;
    double step = fmin(30, box.height / rows);
    double width = box.width / columns;
    double size = fmin(14, step * 0.68);
    for (int i = 0, shown = 0; i < (int)COUNT_OF(key_list); i++) {
        if (key_list[i].modes & kind_of(ui)) {
            int column = shown / rows;
            bd_vec2 at = {box.x + column * width, box.y + (shown++ % rows + 0.5) * step};
            draw_label(ui, at, key_list[i].keys,
                       (render_text){.size = size, .color = render_rgb(ACCENT), .bold = true}, 70);
            at.x += 78;
            draw_label(ui, at, say(ui, key_list[i].meaning),
                       (render_text){.size = size, .color = colors->ink}, width - 86);
        }
    }
}

void draw_help(const screen *ui, const theme *colors) {
    render_rect box = box_inset(ui->layout.dialog, 20);
    draw_label(ui, vec2(box.x, box.y + 10), translate(ui, ui->game->mode->title),
               (render_text){.size = 22, .color = colors->ink, .bold = true}, box.width - 100);
    sentence how = how_to_play(ui);
    bool cramped = !ui->touch && (ui->layout.upright || ui->layout.size.y < 480);
    render_text style = {.size = cramped ? 13 : 15, .color = colors->ink, .wrap = box.width};
    bd_vec2 at = {box.x, box.y + 38};
    at.y += overlay_text(ui->renderer, at, translate(ui, ui->game->mode->goal), style).y + 8;
    style.color = colors->faint;
    at.y += overlay_text(ui->renderer, at, how.text, style).y + 10;
    if (keys_shown(ui) > 0) {
        draw_keys(ui, (render_rect){box.x, at.y, box.width, box.y + box.height + 8 - at.y},
                  ui->layout.upright ? 1 : 3, colors);
    }
}
