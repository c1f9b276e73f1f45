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

static void draw_headline(const screen *ui, const char *text, const theme *colors) {
    const layout *l = &ui->layout;
    overlay_box(ui->renderer, l->score, CORNER, colors->plate);
    draw_label(ui, box_middle(l->score), text,
               (render_text){.size = 17, .color = colors->ink, .align = ALIGN_CENTER, .bold = true},
               l->score.width - 20);
}

static void draw_footnote(const screen *ui, const theme *colors) {
    sentence note = marble_footnote(ui);
    render_text style = {.size = 13, .color = colors->faint};
    render_rect box = ui->layout.footnote;
    box.width = fmin(box.width, text_measure(note.text, style).x + 20);
    if (note.text[0] && box.width > 20) {
        overlay_box(ui->renderer, box, CORNER, colors->plate);
        draw_label(ui, vec2(box.x + 10, box_middle(box).y), note.text, style, box.width - 20);
    }
}

static void draw_status(const screen *ui, const theme *colors) {
    render_rect box = ui->layout.status;
    sentence status = status_of(ui);
    if (!status.text[0]) {
        return;
    }
    bool solved = drop_is_solved(game_shown_table(ui->game)) && !game_shows_shot(ui->game);
    bool foul = status_tells_of_foul(ui);
    render_text style = status_style(ui, box.width);
    style.color = colors->ink;
    bd_vec2 size = text_measure(status.text, style);
    double middle = box.x + box.width / 2;
    render_rect pill = {middle - size.x / 2 - 12, box.y, size.x + 24, size.y + 8};
    overlay_box(ui->renderer, pill, CORNER,
                foul     ? render_rgba(0x8c2118, 0.94)
                : solved ? render_rgb(WON)
                         : colors->plate);
    overlay_text(ui->renderer, vec2(middle, box.y + 4), status.text, style);
    if (ui->session->computer.thinker) {
        double done = bd_opponent_progress(ui->session->computer.thinker) * size.x;
        overlay_box(ui->renderer, (render_rect){pill.x + 12, pill.y + pill.height - 3, done, 2}, 1,
                    render_rgb(ACCENT));
    }
}

static void draw_heading(const screen *ui, render_rect box, const theme *colors) {
    heading text = status_heading(ui);
    double middle = box.x + box.width / 2;
    draw_label(ui, vec2(middle, box.y + 28), text.title.text,
               (render_text){.size = 22, .color = colors->ink, .align = ALIGN_CENTER, .bold = true},
               box.width - 24);
    draw_label(ui, vec2(middle, box.y + 58), text.reason.text,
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
        draw_heading(ui, l->dialog, &colors);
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
    theme colors = dark_theme();
    if (ui->panel == PANEL_MENU) {
        draw_start_screen(ui, &colors);
        return;
    }
    for (int i = 0; i < l->plate_count; i++) {
        overlay_box(ui->renderer, l->plates[i], CORNER, colors.plate);
    }
    draw_status(ui, &colors);
    if (ui->game->mode->style == PLAY_FLICK) {
        draw_headline(ui, marble_score(ui).text, &colors);
        draw_footnote(ui, &colors);
        if (l->result.width > 0) {
            overlay_box(ui->renderer, l->result, CORNER + 4, render_rgb(WON));
            draw_heading(ui, l->result, &(theme){.ink = colors.ink, .faint = colors.ink});
        }
    } else if (ui->game->mode->style == PLAY_DROP && l->score.width > 0) {
        draw_headline(ui, drop_title(ui).text, &colors);
    } else if (l->score.width > 0) {
        draw_score(ui, &colors);
    }
    for (int i = 0; i < l->first_in_dialog; i++) {
        draw_control(ui, i, &colors);
    }
    if (l->dialog.width > 0) {
        draw_dialog(ui);
    }
}
