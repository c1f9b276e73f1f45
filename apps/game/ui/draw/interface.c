/* All that lies over the table. */
#include "draw.h"

void draw_label(const screen *ui, bd_vec2 at, const char *text, render_text style, double room) {
    double width = text_measure(text, style).x;
    style.size *= width > room ? room / width : 1;
    overlay_text(ui->renderer, vec2(at.x, at.y - style.size * TEXT_LINE_HEIGHT / 2), text, style);
}

static theme dark_theme(void) {
    return (theme){render_rgb(0xf4f2ec), render_rgb(0xb0b5bd), render_rgba(0x23272f, 0.92),
                   render_rgb(0x343a45), render_rgba(0xffffff, 0.14)};
}

/* On the white sky of the flicked games. */
static theme light_theme(void) {
    return (theme){render_rgb(0x20242c), render_rgb(0x555b66), render_rgba(0xffffff, 0.92),
                   render_rgb(0xe4e6ea), render_rgba(0x000000, 0.09)};
}

/* Points from the edge of the window to each side that has a target out of view. */
static void draw_target_arrows(const screen *ui) {
    const table *t = &ui->game->table;
    bd_vec2 size = ui->layout.size;
    bool hidden[2] = {false, false};
    for (size_t i = 1; i < t->scene.ball_count; i++) {
        bd_vec2 at;
        bool ahead = camera_project(&ui->view.camera, table_dress_ball(t, i, NULL).center, &at);
        if (!ahead || at.x < 0 || at.x > size.x) {
            hidden[at.x > size.x / 2] = true;
        }
    }
    for (int side = 0; side < 2; side++) {
        double way = side ? 1 : -1;
        bd_vec2 tip = {side ? size.x - 12 : 12, size.y / 2};
        if (hidden[side]) {
            overlay_arrow(ui->renderer, vec2(tip.x - way * 52, tip.y), tip, 9,
                          render_rgb(0x00a000));
        }
    }
}

static void draw_marble_status(const screen *ui, const theme *colors) {
    render_rect box = ui->layout.status;
    render_text style = {.size = 18, .color = colors->ink, .bold = true};
    draw_label(ui, vec2(box.x, box.y + 10), status_score(ui).text, style, box.width);
    style =
        (render_text){.size = box.width < 300 ? 14 : 16, .color = colors->faint, .wrap = box.width};
    overlay_text(ui->renderer, vec2(box.x, box.y + 24), status_of(ui).text, style);
}

static void draw_status(const screen *ui, const theme *colors) {
    render_rect box = ui->layout.status;
    sentence status = status_of(ui);
    if (!status.text[0]) {
        return;
    }
    bool foul = status_tells_of_foul(ui);
    render_text style = status_style(ui, box.width);
    style.color = colors->ink;
    bd_vec2 size = text_measure(status.text, style);
    double middle = box.x + box.width / 2;
    render_rect pill = {middle - size.x / 2 - 12, box.y, size.x + 24, size.y + 8};
    overlay_box(ui->renderer, pill, CORNER, foul ? render_rgba(0x8c2118, 0.94) : colors->plate);
    overlay_text(ui->renderer, vec2(middle, box.y + 4), status.text, style);
    if (ui->session->computer.thinker) {
        double done = bd_opponent_progress(ui->session->computer.thinker) * size.x;
        overlay_box(ui->renderer, (render_rect){pill.x + 12, pill.y + pill.height - 3, done, 2}, 1,
                    render_rgb(ACCENT));
    }
}

static void draw_heading(const screen *ui, const theme *colors) {
    render_rect box = ui->layout.dialog;
    phrase reason = SAY_NOTHING;
    sentence title = status_heading(ui, &reason);
    double middle = box.x + box.width / 2;
    draw_label(ui, vec2(middle, box.y + 28), title.text,
               (render_text){.size = 22, .color = colors->ink, .align = ALIGN_CENTER, .bold = true},
               box.width - 24);
    draw_label(ui, vec2(middle, box.y + 58), say(ui, reason),
               (render_text){.size = 15, .color = colors->faint, .align = ALIGN_CENTER},
               box.width - 24);
}

static void draw_dialog(const screen *ui) {
    const layout *l = &ui->layout;
    theme colors = dark_theme();
    if (ui->panel != PANEL_NONE) {
        overlay_box(ui->renderer, (render_rect){-2, -2, l->size.x + 4, l->size.y + 4}, 0,
                    render_rgba(0, 0.45));
    }
    overlay_box(ui->renderer, l->dialog, CORNER + 4,
                render_rgba(0x171a21, ui->panel != PANEL_NONE ? 1 : 0.94));
    if (ui->panel == PANEL_HELP) {
        draw_help(ui, &colors);
    } else if (ui->panel == PANEL_NONE) {
        draw_heading(ui, &colors);
    }
    for (int i = 0; i < l->caption_count; i++) {
        overlay_text(ui->renderer, l->captions[i].at, say(ui, l->captions[i].text),
                     (render_text){.size = 12.5, .color = colors.faint});
    }
    for (int i = l->first_in_dialog; i < l->control_count; i++) {
        draw_control(ui, i, &colors);
    }
}

void draw_interface(const screen *ui) {
    const layout *l = &ui->layout;
    theme colors = ui->game->mode->style == PLAY_FLICK ? light_theme() : dark_theme();
    for (int i = 0; i < l->plate_count; i++) {
        overlay_box(ui->renderer, l->plates[i], CORNER, colors.plate);
    }
    if (ui->game->mode->style == PLAY_FLICK) {
        if (ui->game->phase == PHASE_AIM ||
            (ui->game->phase == PHASE_WAIT && ui->game->table.is_dealt)) {
            draw_target_arrows(ui);
        }
        draw_marble_status(ui, &colors);
    } else {
        draw_status(ui, &colors);
    }
    if (l->score.width > 0) {
        draw_score(ui, &colors);
    }
    for (int i = 0; i < l->first_in_dialog; i++) {
        draw_control(ui, i, &colors);
    }
    if (l->dialog.width > 0) {
        draw_dialog(ui);
    }
}
