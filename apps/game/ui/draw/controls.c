/* Buttons, sliders and the spin dial. */
#include "draw.h"

#include "session/aim.h"

#include <stdio.h>

static render_text small_text(render_color color, render_align align) {
    return (render_text){.size = 11.5, .color = color, .align = align};
}

static void draw_button(const screen *ui, const control *c, const theme *colors) {
    bool bright = c->enabled && (c->style == STYLE_PRIMARY || c->selected);
    overlay_box(ui->renderer, c->box, CORNER, bright ? render_rgb(ACCENT) : colors->button);
    render_text style = {.size = c->action == ACT_SHOOT ? 18 : 14.5,
                         .color = bright ? render_rgb(DARK_INK) : colors->ink,
                         .align = ALIGN_CENTER,
                         .bold = bright};
    draw_label(ui, box_middle(c->box), say(ui, c->label), style, c->box.width - 10);
}

static void draw_level(const screen *ui, const control *c, const theme *colors) {
    char number[16];
    (void)snprintf(number, sizeof number, "%d", c->value);
    bool is_won = ui->session->record >> c->value & 1;
    overlay_box(ui->renderer, c->box, CORNER, is_won ? render_rgb(WON) : colors->button);
    if (c->selected) {
        overlay_outline(ui->renderer, c->box, CORNER, 2, render_rgb(ACCENT));
    }
    draw_label(ui, box_middle(c->box), number,
               (render_text){.size = 18, .color = colors->ink, .align = ALIGN_CENTER, .bold = true},
               c->box.width);
}

static void draw_icon_button(const screen *ui, const control *c, const theme *colors) {
    bd_vec2 middle = box_middle(c->box);
    render_color ink = c->selected ? render_rgb(DARK_INK) : colors->ink;
    if (c->selected) {
        overlay_box(ui->renderer, box_inset(c->box, 2), CORNER - 2, render_rgb(ACCENT));
    }
    draw_icon(ui, c, vec2(middle.x, middle.y - 7), ink);
    if (c->action == ACT_RAMPS) {
        const char count[] = {(char)('0' + ui->game->table.board.ramps), '\0'};
        draw_label(ui, vec2(middle.x, middle.y - 7), count,
                   (render_text){.size = 17, .color = ink, .align = ALIGN_CENTER, .bold = true},
                   c->box.width);
    }
    draw_label(ui, vec2(middle.x, middle.y + 13), say(ui, c->label), small_text(ink, ALIGN_CENTER),
               c->box.width - 3);
}

static void draw_dial(const screen *ui, const control *c, const theme *colors) {
    const table *t = game_shown_table(ui->game);
    bd_vec2 center = control_dial_center(c);
    double radius = control_dial_radius(c);
    render_color guide = render_rgba(0, 0.2);
    overlay_ball(ui->renderer, center, radius,
                 (render_look){FINISH_PLAIN, render_rgb(c->enabled ? 0xf4f1e6 : 0x8a8a88), 0});
    overlay_ring(ui->renderer, center, radius * AIM_MAX_OFFSET, 1, guide);
    overlay_line(ui->renderer, vec2_sub(center, vec2(radius, 0)), vec2_add(center, vec2(radius, 0)),
                 1, guide);
    overlay_line(ui->renderer, vec2_sub(center, vec2(0, radius)), vec2_add(center, vec2(0, radius)),
                 1, guide);
    overlay_disc(ui->renderer, vec2_add_scaled(center, vec2(t->aim.side, -t->aim.top), radius), 7,
                 render_rgb(0xd8342a));
    draw_label(ui, vec2(center.x, center.y + radius + 11), say(ui, c->label),
               small_text(colors->faint, ALIGN_CENTER), c->box.width);
}

/* The name and the reading of a slider. */
static void draw_reading(const screen *ui, const control *c, const char *reading,
                         const theme *colors) {
    render_rect box = c->box;
    render_text strong = {.size = 13, .color = colors->ink, .align = ALIGN_CENTER, .bold = true};
    if (box.height > box.width) {
        draw_label(ui, vec2(box.x + box.width / 2, box.y + 10), reading, strong, box.width);
        draw_label(ui, vec2(box.x + box.width / 2, box.y + box.height - 9), say(ui, c->label),
                   small_text(colors->faint, ALIGN_CENTER), box.width);
    } else {
        strong.align = ALIGN_RIGHT;
        draw_label(ui, vec2(box.x + 10, box.y + 12), say(ui, c->label),
                   small_text(colors->faint, ALIGN_LEFT), box.width / 2);
        draw_label(ui, vec2(box.x + box.width - 10, box.y + 12), reading, strong, box.width / 2);
    }
}

static void draw_slider(const screen *ui, const control *c, double share, render_color fill,
                        const theme *colors) {
    track rail = control_track(c);
    bd_vec2 knob = vec2_lerp(rail.from, rail.to, clamp(share, 0, 1));
    double width = c->action == ACT_POWER ? 12 : 5;
    overlay_line(ui->renderer, rail.from, rail.to, width, colors->lit);
    overlay_line(ui->renderer, rail.from, knob, width, faded(fill, c->enabled ? 1 : 0.5));
    overlay_disc(ui->renderer, knob, width / 2 + 4.5,
                 c->enabled ? colors->ink : render_rgb(0x70757d));
}

/* A thumb wheel, whose ridges move with the aim. */
static void draw_wheel(const screen *ui, const control *c, const theme *colors) {
    const double spacing = 10;
    track rail = control_track(c);
    double span = rail.to.x - rail.from.x;
    double offset = spacing - fmod(fabs(game_shown_table(ui->game)->aim.direction) * 50, spacing);
    for (int i = 0; offset + i * spacing < span; i++) {
        double x = offset + i * spacing;
        double height = 1 - pow(2 * x / span - 1, 2);
        bd_vec2 half = {0, 3 + 4 * height};
        bd_vec2 at = {rail.from.x + x, rail.from.y + 1};
        overlay_line(ui->renderer, vec2_sub(at, half), vec2_add(at, half), 1.5,
                     faded(colors->ink, 0.15 + 0.6 * height));
    }
}

static void draw_dragged(const screen *ui, const control *c, const theme *colors) {
    const table *t = game_shown_table(ui->game);
    char reading[32] = "";
    if (c->action == ACT_SPIN) {
        draw_dial(ui, c, colors);
        return;
    }
    if (c->action == ACT_POWER) {
        double power = aim_power(ui->session, t);
        render_color heat = {(float)fmin(1, 0.35 + 1.2 * power),
                             (float)fmin(0.8, 1.45 - 1.1 * power), 0.28F, 1};
        draw_slider(ui, c, power, heat, colors);
        (void)snprintf(reading, sizeof reading, "%.0f%%", 100 * power);
    } else if (c->action == ACT_ELEVATION) {
        draw_slider(ui, c, table_stroke(t).elevation / AIM_MAX_ELEVATION, render_rgb(0x7fb6ff),
                    colors);
        (void)snprintf(reading, sizeof reading, "%.0f°", table_stroke(t).elevation);
    } else if (c->action == ACT_FINE_AIM) {
        draw_wheel(ui, c, colors);
        (void)snprintf(reading, sizeof reading, "%.2f°", t->aim.direction);
    } else {
        double whole = playback_length(&ui->game->shot);
        draw_slider(ui, c, whole > 0 ? ui->game->shot.clock / whole : 1, render_rgb(ACCENT),
                    colors);
        if (ui->game->shot.speed != 1) {
            (void)snprintf(reading, sizeof reading, "×%.2g", ui->game->shot.speed);
        }
    }
    draw_reading(ui, c, reading, colors);
}

void draw_control(const screen *ui, int index, const theme *colors) {
    const control *c = &ui->layout.controls[index];
    theme own = *colors;
    if (!c->enabled) {
        own.ink = faded(own.ink, 0.35);
        own.faint = faded(own.faint, 0.5);
    }
    if (c->style == STYLE_DRAGGED) {
        draw_dragged(ui, c, &own);
        return;
    }
    if (c->style == STYLE_MODE) {
        draw_mode_tile(ui, c, &own);
    } else if (c->style == STYLE_LEVEL) {
        draw_level(ui, c, &own);
    } else if (c->style == STYLE_ICON) {
        draw_icon_button(ui, c, &own);
    } else {
        draw_button(ui, c, &own);
    }
    const grip *held = &ui->grip;
    bool pressed = held->kind == GRIP_CONTROL && held->control.action == c->action &&
                   held->control.value == c->value && box_holds(c->box, held->last);
    if (c->enabled && (pressed || index == ui->hovered)) {
        overlay_box(ui->renderer, c->box, CORNER, faded(colors->lit, pressed ? 2 : 1));
    }
    if (index == ui->focused) {
        overlay_outline(ui->renderer, box_inset(c->box, -1.5), CORNER + 1, 2.5, colors->ink);
    }
}
