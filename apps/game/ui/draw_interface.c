/* All that lies over the table. */
#include "draw.h"

#include "flow.h"
#include "status.h"

void draw_label(const game *g, bd_vec2 at, const char *text, render_text style, double room) {
    double width = text_measure(text, style).x;
    style.size *= width > room ? room / width : 1;
    overlay_text(g->renderer, (bd_vec2){at.x, at.y - style.size * TEXT_LINE_HEIGHT / 2}, text,
                 style);
}

static theme dark_theme(void) {
    return (theme){render_rgb(0xf4f2ec), render_rgb(0xb0b5bd), render_rgba(0x23272f, 0.92),
                   render_rgb(0x343a45), render_rgba(0xffffff, 0.14)};
}

/* On the white sky of marble and chain. */
static theme light_theme(void) {
    return (theme){render_rgb(0x20242c), render_rgb(0x555b66), render_rgba(0xffffff, 0.92),
                   render_rgb(0xe4e6ea), render_rgba(0x000000, 0.09)};
}

/* Points from the edge of the window to each side that has a target out of view. */
static void draw_target_arrows(const game *g) {
    const table *t = &g->table;
    bd_vec2 size = g->layout.size;
    bool hidden[2] = {false, false};
    for (size_t i = 1; i < t->scene.ball_count; i++) {
        bd_vec2 screen;
        bool ahead = camera_project(&g->view.camera, table_dress_ball(t, i, NULL).center, &screen);
        if (!ahead || screen.x < 0 || screen.x > size.x) {
            hidden[screen.x > size.x / 2] = true;
        }
    }
    for (int side = 0; side < 2; side++) {
        double way = side ? 1 : -1;
        bd_vec2 tip = {side ? size.x - 12 : 12, size.y / 2};
        if (hidden[side]) {
            overlay_arrow(g->renderer, (bd_vec2){tip.x - way * 52, tip.y}, tip, 9,
                          render_rgb(0x00a000));
        }
    }
}

static void draw_marble_status(const game *g, const theme *colors) {
    render_rect box = g->layout.status;
    tally score = flow_tally(g);
    sentence counts = {""};
    if (g->mode == MODE_CHAIN) {
        size_t dealt = g->table.scene.ball_count - 1;
        sentence_add(&counts, game_language(g), SAY_MOVED, score.moved,
                     dealt ? (int)dealt : g->targets, score.best, score.shots);
    } else {
        sentence_add(&counts, game_language(g), SAY_HITS, score.hits, score.shots);
    }
    render_text style = {.size = 18, .color = colors->ink, .bold = true};
    draw_label(g, (bd_vec2){box.x, box.y + 10}, counts.text, style, box.width);
    style = (render_text){.size = 16, .color = colors->faint, .wrap = box.width};
    overlay_text(g->renderer, (bd_vec2){box.x, box.y + 24}, status_of(g).text, style);
}

static void draw_status(const game *g, const theme *colors) {
    render_rect box = g->layout.status;
    sentence status = status_of(g);
    if (!status.text[0]) {
        return;
    }
    bool foul = g->has_verdict && g->verdict.foul && !g->notice.text[0] && !game_shows_shot(g);
    render_text style = {.size = g->layout.size.y < 500 || g->layout.upright ? 14 : 15,
                         .color = colors->ink,
                         .align = ALIGN_CENTER,
                         .wrap = box.width - 24};
    bd_vec2 size = text_measure(status.text, style);
    double middle = box.x + box.width / 2;
    render_rect pill = {middle - size.x / 2 - 12, box.y, size.x + 24, size.y + 8};
    overlay_box(g->renderer, pill, CORNER, foul ? render_rgba(0x8c2118, 0.94) : colors->plate);
    overlay_text(g->renderer, (bd_vec2){middle, box.y + 4}, status.text, style);
    if (g->thinker) {
        double done = bd_opponent_progress(g->thinker) * size.x;
        overlay_box(g->renderer, (render_rect){pill.x + 12, pill.y + pill.height - 3, done, 2}, 1,
                    render_rgb(ACCENT));
    }
}

static void draw_heading(const game *g, const theme *colors) {
    const bd_match *match = &g->table.match;
    render_rect box = g->layout.dialog;
    sentence title = {""};
    phrase reason = SAY_NOTHING;
    if (g->phase == PHASE_OVER) {
        bool yours = g->computer != BD_NOBODY && match->winner != g->computer;
        sentence_add(&title, game_language(g), yours ? SAY_YOU_WIN : SAY_THEY_WIN,
                     status_player_name(g, match->winner));
        reason = match->ending
                     ? phrase_after(SAY_END_GAME_BALL, (int)match->ending - BD_ENDING_GAME_BALL)
                     : SAY_NOTHING;
    } else {
        sentence_add(&title, game_language(g),
                     g->computer == BD_NOBODY ? SAY_CHOOSES : SAY_YOU_CHOOSE,
                     status_player_name(g, match->player));
        reason = phrase_after(SAY_ASK_WEAK_BREAK, (int)match->question - BD_QUESTION_WEAK_BREAK);
    }
    double middle = box.x + box.width / 2;
    draw_label(g, (bd_vec2){middle, box.y + 28}, title.text,
               (render_text){.size = 22, .color = colors->ink, .align = ALIGN_CENTER, .bold = true},
               box.width - 24);
    draw_label(g, (bd_vec2){middle, box.y + 58}, say(g, reason),
               (render_text){.size = 15, .color = colors->faint, .align = ALIGN_CENTER},
               box.width - 24);
}

static void draw_dialog(const game *g) {
    const layout *l = &g->layout;
    theme colors = dark_theme();
    if (g->panel != PANEL_NONE) {
        overlay_box(g->renderer, (render_rect){-2, -2, l->size.x + 4, l->size.y + 4}, 0,
                    render_rgba(0, 0.45));
    }
    overlay_box(g->renderer, l->dialog, CORNER + 4,
                render_rgba(0x171a21, g->panel != PANEL_NONE ? 1 : 0.94));
    if (g->panel == PANEL_HELP) {
        draw_help(g, &colors);
    } else if (g->panel == PANEL_NONE) {
        draw_heading(g, &colors);
    }
    for (int i = 0; i < l->caption_count; i++) {
        overlay_text(g->renderer, l->captions[i].at, say(g, l->captions[i].text),
                     (render_text){.size = 12.5, .color = colors.faint});
    }
    for (int i = l->first_in_dialog; i < l->control_count; i++) {
        draw_control(g, i, &colors);
    }
}

void draw_interface(const game *g) {
    const layout *l = &g->layout;
    theme colors = mode_is_flicked(g->mode) ? light_theme() : dark_theme();
    for (int i = 0; i < l->plate_count; i++) {
        overlay_box(g->renderer, l->plates[i], CORNER, colors.plate);
    }
    if (mode_is_flicked(g->mode)) {
        if (g->phase == PHASE_AIM || (g->phase == PHASE_WAIT && g->keep_deal)) {
            draw_target_arrows(g);
        }
        draw_marble_status(g, &colors);
    } else {
        draw_status(g, &colors);
    }
    if (l->score.width > 0) {
        draw_score(g, &colors);
    }
    for (int i = 0; i < l->first_in_dialog; i++) {
        draw_control(g, i, &colors);
    }
    if (l->dialog.width > 0) {
        draw_dialog(g);
    }
}
