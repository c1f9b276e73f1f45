/* The preview of balls in the air, and of those that leave the table. */
#include "draw.h"

typedef struct hop_style {
    const screen *ui;
    double radius;
    render_color color;
} hop_style;

/* An arch over the line on the cloth, and a ring where the ball comes down. */
static void draw_hop(const void *context, const path_piece *hop, double seconds) {
    const int steps = 16;
    const hop_style *style = context;
    const table *t = &style->ui->game->table;
    double gravity = t->scene.def.physics.cloth.gravity;
    if (hop->vertical.height + pow(hop->vertical.climb, 2) / (2 * gravity) < style->radius / 4) {
        return;
    }
    bd_vec2 from = {0, 0}, to = {0, 0}, place = hop->point;
    for (int step = 0; step <= steps; step++, from = to) {
        double time = seconds * step / steps;
        double height = hop->vertical.height + (hop->vertical.climb - gravity * time / 2) * time;
        place = vec2_add_scaled(hop->point, hop->velocity, time);
        if (!bounds_contain(bounds_grown(t->bounds, 6 * style->radius), place) ||
            !camera_project(&style->ui->view.camera, vec3_at(place, height), &to)) {
            return;
        }
        if (step > 0) {
            overlay_line(style->ui->renderer, from, to, 1.6, style->color);
        }
    }
    draw_circle(style->ui->renderer, place, style->radius / 2,
                (render_line){.color = style->color, .width = 1.6});
}

void draw_hops(const screen *ui, size_t ball, double until, render_color color) {
    preview_hops(&ui->session->preview, ball, until, draw_hop,
                 &(hop_style){ui, ui->game->table.scene.balls[ball].radius, color});
}

size_t draw_exit(const screen *ui, size_t ball, bd_vec2 *points, size_t count) {
    const table *t = &ui->game->table;
    bd_bounds rails = bounds_grown(t->bounds, 4 * t->scene.balls[ball].radius);
    for (size_t i = 1; i < count && t->scene.def.physics.has_slate && table_traits(t)->has_rails;
         i++) {
        if (bounds_contain(rails, points[i])) {
            continue;
        }
        bd_vec2 outside = points[i], at;
        points[i] = points[i - 1];
        for (int halving = 0; halving < 20; halving++) {
            bd_vec2 middle = vec2_midpoint(points[i], outside);
            *(bounds_contain(rails, middle) ? &points[i] : &outside) = middle;
        }
        for (int way = -1; way <= 1 && camera_project(&ui->view.camera, vec3_flat(points[i]), &at);
             way += 2) {
            overlay_line(ui->renderer, vec2_add(at, vec2(-7, 7 * way)),
                         vec2_add(at, vec2(7, -7 * way)), 3, render_rgb(0xff5a4e));
        }
        return i + 1;
    }
    return count;
}
