/* The start screen: the name, and a picture of each game. */
#include "draw.h"

#include "model/drop/levels.h"
#include "model/games/marble.h"
#include "session/open.h"

#define PICTURED_LEVEL 6
#define TILE_WORDS 42.0 /* their height, under the picture */

/* A low tile has its words beside the picture. */
static bool is_low(render_rect tile) {
    return tile.height < 2.3 * TILE_WORDS;
}

static render_rect picture_box(render_rect tile) {
    return is_low(tile) ? (render_rect){tile.x, tile.y, 0.38 * tile.width, tile.height}
                        : (render_rect){tile.x, tile.y, tile.width, tile.height - TILE_WORDS};
}

static bd_vec2 picture_size(const screen *ui) {
    render_rect box = picture_box(ui->layout.controls[ui->layout.first_in_dialog].box);
    double pixels = ui->layout.scale * ui->density;
    return vec2(ceil(box.width * pixels), ceil(box.height * pixels));
}

static size_t first_lacking(const screen *ui) {
    bool resized = vec2_distance(picture_size(ui), ui->picture_size) > 0;
    return resized ? 0 : ui->pictures_drawn;
}

bool start_screen_lacks_picture(const screen *ui) {
    return ui->panel == PANEL_MENU && mode_at(first_lacking(ui)) != NULL;
}

/* The rack, a band across a board, or else the whole stage. */
static bd_bounds subject_of(const game_state *game) {
    const table *t = &game->table;
    bd_bounds rack = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 1; i < t->scene.ball_count; i++) {
        rack = bounds_with_disc(rack, t->scene.balls[i].position, 1.5 * t->scene.balls[i].radius);
    }
    if (table_traits(t)->floor == FLOOR_PANEL) {
        bd_vec2 size = bounds_size(t->bounds);
        double y = t->bounds.max.y - 0.36 * size.y;
        return (bd_bounds){{t->bounds.min.x + 0.08 * size.x, y},
                           {t->bounds.max.x - 0.08 * size.x, y}};
    }
    return game->mode->style == PLAY_MATCH ? rack : t->bounds;
}

/* Moves the balls and sets the camera, so that the game is seen at its best. */
static render_camera pose(game_state *game, bd_vec2 size) {
    table *t = &game->table;
    render_camera camera = {.heading = 62, .pitch = 34, .fov = 30, .distance = 1, .size = size};
    if (game->mode->style == PLAY_DROP && !game->mode->builds &&
        drop_level_build(PICTURED_LEVEL, t)) {
        t->scene.balls[0].position = vec2_add(t->scene.sensors[0].center, vec2(-0.5, -0.9));
    } else if (game_shows_shot(game)) {
        game_state_rewind(game);
    }
    render_stage stage = table_stage(t);
    if (game->mode->style == PLAY_FLICK) {
        t->deal = 1;
        marble_deal(t, game->mode, game_target_count(game));
        t->scene.balls[0].position = vec2_scale(t->scene.balls[1].position, 0.6);
        camera = marble_camera_at(size, 70 - bearing(vec2(0, 0), t->scene.balls[1].position), 0.3);
        camera.target = vec3_at(vec2_scale(t->scene.balls[1].position, 0.72), 0.5);
        camera.fov = 36;
        return camera;
    }
    if (!vec2_is_zero(stage_up(&stage))) {
        camera_face_board(&camera, stage_up(&stage), 12);
    } else if (game->mode->style == PLAY_PRACTICE) {
        camera.heading = 180;
        camera.pitch = 55;
    }
    camera_fit(&camera, subject_of(game),
               box_inset((render_rect){0, 0, size.x, size.y}, 0.08 * size.y));
    return camera;
}

void draw_next_picture(screen *ui) {
    size_t index = first_lacking(ui);
    ui->picture_size = picture_size(ui);
    ui->pictures_drawn = index + 1;
    game_state game = game_state_empty(mode_at(index));
    if (session_lay_table(ui->session, 0, &game)) {
        render_camera camera = pose(&game, ui->picture_size);
        render_stage stage = table_stage(&game.table);
        renderer_set_stage(ui->renderer, &stage);
        renderer_begin(ui->renderer, &camera, (int)camera.size.x, (int)camera.size.y);
        for (size_t i = 0; i < game.table.scene.ball_count; i++) {
            render_ball ball = table_dress_ball(&game.table, i, NULL);
            draw_ball(ui->renderer, &ball);
        }
        for (size_t i = 0; i < game.table.scene.sensor_count; i++) {
            draw_sensor(ui->renderer, &game.table.scene.sensors[i], i == 0);
        }
        draw_moving_walls(ui->renderer, &game.table.scene, NULL);
        renderer_end_as_picture(ui->renderer, index);
    }
    game_state_free(&game);
}

static void draw_badge(const screen *ui, render_rect tile) {
    render_text style = {
        .size = 11, .color = render_rgb(DARK_INK), .align = ALIGN_CENTER, .bold = true};
    double width = fmin(text_measure(say(ui, SAY_IN_PROGRESS), style).x + 14, tile.width - 10);
    render_rect badge = {tile.x + tile.width - width - 5, tile.y + 5, width, 19};
    overlay_box(ui->renderer, badge, 9.5, render_rgb(ACCENT));
    draw_label(ui, box_middle(badge), say(ui, SAY_IN_PROGRESS), style, width - 8);
}

void draw_mode_tile(const screen *ui, const control *c, const theme *colors) {
    const game_mode *mode = mode_at((size_t)c->value);
    render_rect tile = c->box;
    render_rect picture = picture_box(tile);
    overlay_box(ui->renderer, tile, CORNER, colors->plate);
    if (renderer_has_picture(ui->renderer, (size_t)c->value)) {
        overlay_picture(ui->renderer, picture, CORNER, (size_t)c->value);
    }
    const char *about = translate(ui, mode->about);
    render_text name = {.size = 15, .color = colors->ink, .bold = true};
    render_text line = {.size = 12, .color = colors->faint};
    if (is_low(tile)) {
        line = (render_text){
            .size = 10.5, .color = colors->faint, .wrap = tile.width - picture.width - 10};
        bd_vec2 at = {tile.x + picture.width + 7,
                      box_middle(tile).y - text_measure(about, line).y / 2};
        draw_label(ui, at, translate(ui, mode->title), name, line.wrap);
        overlay_text(ui->renderer, vec2(at.x, at.y + 10), about, line);
    } else {
        bd_vec2 at = {tile.x + 9, tile.y + picture.height + 13};
        draw_label(ui, at, translate(ui, mode->title), name, tile.width - 18);
        draw_label(ui, vec2(at.x, at.y + 17), about, line, tile.width - 18);
    }
    if (ui->session->keeper.modes_begun >> c->value & 1) {
        draw_badge(ui, picture);
    }
    if (c->selected) {
        overlay_outline(ui->renderer, tile, CORNER, 2, render_rgb(ACCENT));
    }
}

void draw_start_screen(const screen *ui, const theme *colors) {
    const layout *l = &ui->layout;
    render_rect head = l->heading;
    overlay_box(ui->renderer, box_inset(l->dialog, -2), 0, render_rgb(0x14171c));
    double middle = box_middle(head).y;
    render_text style = {.size = 0.62 * head.height, .color = colors->ink, .bold = true};
    overlay_ball(ui->renderer, vec2(head.x + 0.4 * head.height, middle), 0.34 * head.height,
                 look_of_marble(1));
    double x = head.x + 0.95 * head.height;
    draw_label(ui, vec2(x, middle), "bidama", style, head.width);
    x += text_measure("bidama", style).x + 14;
    style = (render_text){
        .size = l->upright ? 12 : 15, .color = colors->faint, .wrap = head.x + head.width - x};
    overlay_text(ui->renderer,
                 vec2(x, middle + 2 - text_measure(say(ui, SAY_TAGLINE), style).y / 2),
                 say(ui, SAY_TAGLINE), style);
    for (int i = l->first_in_dialog; i < l->control_count; i++) {
        draw_control(ui, i, colors);
    }
}
