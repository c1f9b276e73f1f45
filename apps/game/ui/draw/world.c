/* The balls, the cue, and the lines on the floor. */
#include "draw.h"

#include "model/games/marble.h"
#include "session/aim.h"
#include "session/turn.h"

#define FOLLOW_THROUGH 0.35 /* seconds for which the cue stays after a stroke */

enum {
    PATH_ROOM = 4096
};

static render_color chalk(const screen *ui, double opacity) {
    render_stage stage = table_stage(game_shown_table(ui->game));
    return render_rgba(stage_is_dark(&stage) ? 0xffffff : 0x20242c, opacity);
}

static void draw_balls(const screen *ui) {
    /* A sample of a crowd covers as much of the floor as all of it would. */
    double swell = sqrt(fmax(1, ui->crowd.one_in));
    const table *t = game_shown_table(ui->game);
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (!crowd_shows(&ui->crowd, i)) {
            continue;
        }
        render_ball ball;
        bool visible = false;
        if (game_shows_shot(ui->game)) {
            visible = playback_ball(&ui->game->shot, i, &ball);
            ball.look.color.a *= (float)turn_fade(ui->session, i);
        } else {
            ball = table_dress_ball(t, i, NULL);
            visible = t->scene.balls[i].pocket == BD_IN_PLAY;
        }
        if (visible && ball.look.color.a > 0) {
            ball.radius *= swell;
            ball.center.z *= swell;
            draw_ball(ui->renderer, &ball);
        }
    }
}

/* The ball's own color, made light enough to show on cloth. */
static render_color path_color(const screen *ui, size_t ball) {
    render_color color = game_shown_table(ui->game)->looks[ball].color;
    stage_floor ground = table_traits(game_shown_table(ui->game))->floor;
    float white = ground == FLOOR_CLOTH || ground == FLOOR_PANEL ? 0.42F : 0;
    return (render_color){color.r + (1 - color.r) * white, color.g + (1 - color.g) * white,
                          color.b + (1 - color.b) * white, 0.9F};
}

static void draw_ghost(const screen *ui, size_t index, bd_vec2 at) {
    double radius = ui->game->table.scene.balls[index].radius;
    render_ball ghost = {.center = vec3_at(at, radius),
                         .radius = radius,
                         .look = {FINISH_GHOST, path_color(ui, index), 0}};
    draw_ball(ui->renderer, &ghost);
}

/* How many balls of lower number the previewed shot also sends into a pocket. */
static int count_drops_before(const screen *ui, size_t index, int32_t pocket) {
    int count = 0;
    for (size_t i = 0; i < index; i++) {
        bd_ball_state state;
        count += ui->game->table.scene.balls[i].pocket == BD_IN_PLAY &&
                 bd_world_get_ball(ui->session->preview.world, i, &state, NULL) == BD_OK &&
                 state.ball.pocket == pocket;
    }
    return count;
}

/* A ring where a ball will stop, or around the pocket that it will drop into. */
static void draw_destination(const screen *ui, size_t index, bd_vec2 end, render_line line) {
    bd_ball_state state;
    if (!ui->session->preview.whole || !mode_is_struck(ui->game->mode) ||
        bd_world_get_ball(ui->session->preview.world, index, &state, NULL) != BD_OK) {
        return;
    }
    if (state.ball.pocket == BD_IN_PLAY) {
        draw_circle(ui->renderer, end, state.ball.radius, line);
    } else {
        bd_vec2 at;
        if (camera_project(&ui->view.camera,
                           vec3_at(ui->game->table.scene.pockets[state.ball.pocket].center, 0),
                           &at)) {
            /* Side by side, or a pot would hide the cue ball that follows it in. */
            double inward = at.x < ui->layout.size.x / 2 ? 28 : -28;
            at.x += inward * count_drops_before(ui, index, state.ball.pocket);
            overlay_ring(ui->renderer, at, 13, 2,
                         render_rgb(index == ui->game->table.aim.ball ? 0xff5a4e : ACCENT));
            overlay_ball(ui->renderer, at, 10, ui->game->table.looks[index]);
        }
    }
}

/* Ends a path where it falls out of a board. Returns how many points are left. */
static size_t keep_on_board(const screen *ui, bd_vec2 *points, size_t count) {
    double bottom = ui->game->table.bounds.min.y;
    for (size_t i = 1; i < count && ui->game->mode->style == PLAY_DROP; i++) {
        if (points[i].y < bottom && points[i - 1].y >= bottom) {
            points[i] = vec2_lerp(points[i - 1], points[i],
                                  (points[i - 1].y - bottom) / (points[i - 1].y - points[i].y));
            return i + 1;
        }
    }
    return count;
}

static void draw_preview(const screen *ui) {
    const preview *p = &ui->session->preview;
    bool whole = session_value(ui->session, SETTING_PREVIEW) == PREVIEW_FULL;
    double contact = p->has_contact ? p->contact.time : INFINITY;
    bd_vec2 points[PATH_ROOM];
    for (size_t i = 0; i < p->ball_count; i++) {
        bool struck = i == p->struck;
        size_t count = preview_path(p, i, whole ? INFINITY : contact, points, PATH_ROOM);
        count = keep_on_board(ui, points, count);
        if (count >= 2) {
            render_line line = {
                .color = path_color(ui, i), .width = struck ? 2.4 : 1.9, .fade = whole ? 0.3 : 0};
            bd_vec2 end = points[count - 1];
            count = draw_exit(ui, i, points, count);
            draw_path(ui->renderer, points, count, line);
            draw_hops(ui, i, whole ? INFINITY : contact, line.color);
            line.fade = 0;
            if (whole && vec2_distance(end, points[count - 1]) == 0) {
                draw_destination(ui, i, points[count - 1], line);
            }
        }
    }
    size_t count = preview_path(p, (size_t)p->struck, contact, points, PATH_ROOM);
    if (p->has_contact && p->contact.type != BD_EVENT_POCKET && count >= 2 &&
        !(whole && ui->game->mode->style == PLAY_DROP)) {
        draw_ghost(ui, (size_t)p->struck, points[count - 1]);
    }
}

/* With the paths off, a short line still shows which way the stroke goes. */
static void draw_aim_line(const screen *ui) {
    const bd_ball *ball = table_cue_ball(&ui->game->table);
    bd_vec2 ahead = vec2_scale(bd_direction(ui->game->table.aim.direction), 9 * ball->radius);
    bd_vec2 points[] = {ball->position, vec2_add(ball->position, ahead)};
    draw_path(ui->renderer, points, 2,
              (render_line){.color = chalk(ui, 0.7), .width = 2, .fade = 1});
}

static void draw_marble_aim(const screen *ui) {
    bd_vec2 points[] = {{0, 0}, marble_velocity(ui->game->table.turned)};
    draw_path(ui->renderer, points, 2,
              (render_line){.color = path_color(ui, 0), .width = 3, .fade = 1});
}

/* The pointer alone aims a marble, so its hint is a line to follow. */
static void draw_marble_hint(const screen *ui) {
    bd_vec2 points[] = {{0, 0}, ui->session->computer.marble_hint.first_contact};
    draw_path(ui->renderer, points, 2,
              (render_line){.color = render_rgb(0xd9480f), .width = 3, .dash = 0.3});
}

/* Rings the balls that may be hit first, where that is only some of them. */
static void draw_targets(const screen *ui) {
    const table *t = &ui->game->table;
    const bd_rules *rules = bd_match_rules(&t->match);
    bool restricted =
        rules->game_ball && (!rules->has_groups || t->match.group[0] != BD_GROUP_OPEN);
    bd_ball_set targets = restricted ? bd_match_direct_targets(&t->match, &t->scene) : 0;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (i < BD_MATCH_MAX_BALLS && (targets >> i & 1)) {
            const bd_ball *ball = &t->scene.balls[i];
            draw_circle(ui->renderer, ball->position, 1.5 * ball->radius,
                        (render_line){.color = render_rgba(ACCENT, 0.8), .width = 1.5});
        }
    }
}

/* Marks the pot that is being picked, or the call that the stroke would make. */
static void draw_pick(const screen *ui) {
    const table *t = game_shown_table(ui->game);
    pot_choice shown = t->pick;
    if (ui->game->mode->style == PLAY_MATCH && ui->game->tool != TOOL_PICK) {
        bd_match match = ui->game->phase == PHASE_AIM ? table_with_call(t) : t->match;
        if (match.called_ball != NO_CALL) {
            shown = (pot_choice){true, match.calls_shots || shown.has_pocket, match.called_ball,
                                 match.calls_shots ? match.called_pocket : shown.pocket};
        }
    }
    const bd_ball *ball = &t->scene.balls[shown.has_ball ? shown.ball : 0];
    render_color color = render_rgb(0x6fe3ff);
    bd_vec3 center = vec3_at(ball->position, ball->radius);
    bd_vec2 at;
    if (shown.has_ball && camera_project(&ui->view.camera, center, &at)) {
        overlay_ring(ui->renderer, at, ball->radius * camera_scale_at(&ui->view.camera, center) + 4,
                     2, color);
    }
    if (shown.has_ball && shown.has_pocket &&
        camera_project(&ui->view.camera, vec3_flat(t->scene.pockets[shown.pocket].center), &at)) {
        overlay_ring(ui->renderer, at, 19, 2.5, color);
    }
}

static void draw_hand(const screen *ui) {
    const table *t = &ui->game->table;
    const bd_ball *ball = table_cue_ball(t);
    bool moving = ui->game->tool == TOOL_MOVE || edit_is_under_way(ui->session);
    draw_circle(ui->renderer, ball->position, 1.9 * ball->radius,
                (render_line){.color = chalk(ui, 0.7), .width = 1.5, .dash = ball->radius / 2});
    if (t->match.hand == BD_HAND_KITCHEN) {
        bd_bounds kitchen = {t->bounds.min, {t->bounds.max.x, bd_match_head_string(&t->match)}};
        bd_vec2 string[] = {{kitchen.min.x, kitchen.max.y}, kitchen.max};
        draw_path(ui->renderer, string, 2, (render_line){.color = chalk(ui, 0.35), .width = 1});
        if (moving) {
            draw_area(ui->renderer, kitchen, chalk(ui, 0.1));
        }
    }
}

static void draw_edit(const screen *ui) {
    double radius = table_cue_ball(&ui->game->table)->radius;
    render_line line = {.color = render_rgb(ACCENT), .width = 3};
    if (ui->session->edit.using_tool && ui->game->tool == TOOL_WALL) {
        bd_vec2 ends[] = {ui->session->edit.start, ui->game->cursor};
        draw_path(ui->renderer, ends, 2, line);
    }
    if (ui->game->cursor_shown) {
        draw_circle(ui->renderer, ui->game->cursor, 1.5 * radius, line);
    }
}

/* Marbles are shot by thumb, so an arrow stands in for the cue. `pull` is in radii. */
static void draw_flick(const screen *ui, double pull) {
    const bd_ball *ball = table_cue_ball(&ui->game->table);
    bd_vec2 back = vec2_scale(bd_direction(ui->game->table.aim.direction), -ball->radius);
    bd_vec2 tail;
    bd_vec2 tip;
    if (camera_project(&ui->view.camera,
                       vec3_at(vec2_add_scaled(ball->position, back, 1.8 + pull / 4), ball->radius),
                       &tip) &&
        camera_project(
            &ui->view.camera,
            vec3_at(vec2_add_scaled(ball->position, back, 4.5 + pull * 0.6), ball->radius),
            &tail)) {
        overlay_arrow(ui->renderer, tail, tip, clamp(vec2_distance(tail, tip) / 6, 3, 9),
                      render_rgb(0xffffff));
    }
}

static void draw_stick(const screen *ui) {
    const table *t = game_shown_table(ui->game);
    const bd_ball *ball = table_cue_ball(t);
    double power = aim_power(ui->session, t);
    bool held = ui->stroke_key || ui->grip.kind == GRIP_STROKE || is_holding(ui, ACT_SHOOT);
    double pull = 0.4 + power * (held ? 9 : 3);
    /* A cue that has risen by itself stands between the eye and the shot. */
    double risen = view_is_overhead(ui) ? 0 : table_stroke(t).elevation - t->aim.elevation;
    double opacity = 1 - 0.65 * smoothstep(15, 25, risen);
    if (ui->game->phase == PHASE_WINDUP) {
        pull = 0.4 + power * 9 * clamp(2.5 * ui->session->computer.windup - 1.4, 0, 1);
    } else if (game_shows_shot(ui->game)) {
        pull = -fmin(ui->game->shot.clock * t->aim.cue_speed / ball->radius / 2, 3 * power);
        opacity = 1 - ui->game->shot.clock / FOLLOW_THROUGH;
    }
    if (table_traits(t)->is_shot_by_thumb && !game_shows_shot(ui->game)) {
        draw_flick(ui, pull);
    } else if (!table_traits(t)->is_shot_by_thumb && opacity > 0) {
        render_cue cue = {vec3_at(ball->position, ball->radius),
                          ball->radius,
                          t->aim.direction,
                          table_stroke(t).elevation,
                          t->aim.side,
                          t->aim.top,
                          pull * ball->radius,
                          opacity};
        draw_cue(ui->renderer, &cue);
    }
}

static bool shows_stick(const screen *ui) {
    if (!mode_is_struck(ui->game->mode) || ui->game->tool != TOOL_AIM ||
        edit_is_under_way(ui->session)) {
        return false;
    }
    return game_shows_shot(ui->game)
               ? ui->game->shot.table.scene.has_strike
               : ui->game->phase == PHASE_AIM || ui->game->phase == PHASE_WINDUP;
}

/* Where the balls stopped for whoever shared the shot, if they now stop elsewhere. */
static void draw_shared_end(const screen *ui) {
    const shot_end *end = &ui->game->shared_end;
    const table *t = &ui->game->shot.table;
    for (size_t i = 0; i < end->ball_count; i++) {
        double radius = t->scene.balls[i].radius;
        if (end->balls[i].pocket == BD_IN_PLAY) {
            draw_ball(ui->renderer, &(render_ball){vec3_at(end->balls[i].position, radius), radius,
                                                   .look = {FINISH_GHOST, path_color(ui, i), 0}});
        }
    }
}

static void draw_sensors(const screen *ui) {
    const table *t = game_shown_table(ui->game);
    uint32_t lit = game_shows_shot(ui->game) ? ui->game->shot.result.lit
                   : t->board.has_result     ? t->board.result.lit
                                             : 0;
    for (size_t i = 0; i < t->scene.sensor_count; i++) {
        draw_sensor(ui->renderer, &t->scene.sensors[i], i < DROP_MOST_TARGETS && (lit >> i & 1));
    }
}

void draw_world(const screen *ui) {
    draw_sensors(ui);
    draw_moving_walls(ui->renderer, &game_shown_table(ui->game)->scene,
                      game_shows_shot(ui->game) ? ui->game->shot.shown : NULL);
    draw_balls(ui);
    if (ui->game->phase == PHASE_REPLAY &&
        shot_end_differs(&ui->game->shared_end, &ui->game->shot)) {
        draw_shared_end(ui);
    }
    if (shows_stick(ui)) {
        draw_stick(ui);
    }
    if (session_shows_preview(ui->session) && !ui->session->preview_stale &&
        !(ui->game->mode->style == PLAY_MATCH && ui->game->tool == TOOL_MOVE)) {
        draw_preview(ui);
    } else if (ui->game->phase == PHASE_AIM && shows_stick(ui)) {
        draw_aim_line(ui);
    } else if (ui->game->phase == PHASE_AIM && ui->game->mode->style == PLAY_FLICK) {
        draw_marble_aim(ui);
    }
    if (marble_hint_is_ready(&ui->session->computer.marble_hint)) {
        draw_marble_hint(ui);
    }
    if (mode_is_struck(ui->game->mode) &&
        (ui->game->phase == PHASE_AIM || ui->game->phase == PHASE_WINDUP)) {
        draw_pick(ui);
    }
    if (ui->game->phase == PHASE_AIM && ui->game->mode->style == PLAY_MATCH) {
        draw_targets(ui);
        if (ui->game->table.match.hand != BD_HAND_NONE) {
            draw_hand(ui);
        }
    } else if (ui->game->mode->style == PLAY_DROP) {
        draw_board(ui);
    } else if (ui->game->phase == PHASE_AIM && ui->game->tool != TOOL_AIM) {
        draw_edit(ui);
    }
}
