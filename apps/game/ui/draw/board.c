/* What a board of Drop has beside its scene: the launcher, the ramps, and where walls will go. */
#include "draw.h"

static void draw_launcher(const screen *ui, const table *t) {
    const bd_ball *marble = &t->scene.balls[0];
    render_line line = {.color = render_rgba(ACCENT, 0.9), .width = 2};
    draw_circle(ui->renderer, marble->position, 1.7 * marble->radius, line);
    bd_vec2 way = vec2_scale(bd_direction(t->aim.direction), marble->radius);
    double length = 3.5 + 4 * t->aim.cue_speed / DROP_TOP_SPEED;
    bd_vec2 tail;
    bd_vec2 tip;
    if (drop_has_launcher(t) && !game_shows_shot(ui->game) &&
        camera_project(&ui->view.camera,
                       vec3_at(vec2_add_scaled(marble->position, way, 1.7), marble->radius),
                       &tail) &&
        camera_project(&ui->view.camera,
                       vec3_at(vec2_add_scaled(marble->position, way, length), marble->radius),
                       &tip)) {
        overlay_arrow(ui->renderer, tail, tip, clamp(vec2_distance(tail, tip) / 9, 2.5, 6),
                      line.color);
    }
}

/* An outline of the wall where it will stop, or be in two seconds, and a line to there. */
static void draw_course(const screen *ui, const bd_wall *wall, double dash) {
    bd_vec2 offset =
        vec2_scale(wall->extras->velocity, wall->extras->duration > 0 ? wall->extras->duration : 2);
    render_line line = {.color = render_rgba(0x8fd6ff, 0.55), .width = 1.5, .dash = dash};
    bd_vec2 points[MAX_OUTLINE_ARC_STEPS + 1];
    size_t count = (size_t)fmin((double)wall_segment_count(wall), MAX_OUTLINE_ARC_STEPS);
    bd_vec2 middle = wall->center;
    if (count > 0) {
        middle = vec2_midpoint(wall_point(wall, count / 2), wall_point(wall, (count + 1) / 2));
        for (size_t i = 0; i <= count; i++) {
            points[i] = vec2_add(wall_point(wall, i), offset);
        }
        draw_path(ui->renderer, points, count + 1, line);
    }
    draw_path(ui->renderer, (bd_vec2[]){middle, vec2_add(middle, offset)}, 2, line);
}

/* The player's ramps have handles, to tell them from the walls that are fixed. */
static void draw_handles(const screen *ui, const bd_wall *ramp, double height) {
    for (size_t i = 0; i < ramp->point_count; i++) {
        bd_vec2 at;
        if (camera_project(&ui->view.camera, vec3_at(ramp->points[i], height), &at)) {
            overlay_disc(ui->renderer, at, 5, render_rgb(ACCENT));
            overlay_ring(ui->renderer, at, 10, 1.5, render_rgba(ACCENT, 0.6));
        }
    }
}

void draw_board(const screen *ui) {
    const table *t = game_shown_table(ui->game);
    double radius = t->scene.balls[0].radius;
    draw_launcher(ui, t);
    for (size_t i = 0; i < t->scene.wall_count && !game_shows_shot(ui->game); i++) {
        const bd_wall *wall = &t->scene.walls[i];
        if ((int)i >= t->board.fixed_walls) {
            draw_handles(ui, wall, radius);
        } else if (wall->extras && !vec2_is_zero(wall->extras->velocity)) {
            draw_course(ui, wall, radius / 2);
        }
    }
    if (ui->game->cursor_shown && ui->game->tool != TOOL_AIM && !game_shows_shot(ui->game)) {
        draw_circle(ui->renderer, ui->game->cursor, radius,
                    (render_line){.color = render_rgb(0xffffff), .width = 3});
    }
}
