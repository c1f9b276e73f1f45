/* The balls, the cue, and the lines on the floor. */
#include "draw.h"

#include "aim.h"
#include "flow.h"

#define FOLLOW_THROUGH 0.35 /* seconds for which the cue stays after a stroke */

enum {
    PATH_ROOM = 1024
};

static bool is_dark(const game *g) {
    render_stage stage = table_stage(game_shown_table(g));
    return stage_is_dark(&stage);
}

static render_color chalk(const game *g, double opacity) {
    return render_rgba(is_dark(g) ? 0xffffff : 0x20242c, opacity);
}

static void draw_balls(const game *g) {
    /* A sample of a crowd covers as much of the floor as all of it would. */
    double swell = sqrt(fmax(1, g->crowd.one_in));
    const table *t = game_shown_table(g);
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (!crowd_shows(&g->crowd, i)) {
            continue;
        }
        render_ball ball;
        bool visible = false;
        if (game_shows_shot(g)) {
            visible = playback_ball(&g->shot, i, &ball);
            ball.look.color.a *= (float)flow_fade(g, i);
        } else {
            ball = table_dress_ball(t, i, NULL);
            visible = t->scene.balls[i].pocket == BD_IN_PLAY;
        }
        if (visible && ball.look.color.a > 0) {
            ball.radius *= swell;
            ball.center.z *= swell;
            draw_ball(g->renderer, &ball);
        }
    }
}

/* The ball's own color, made light enough to show on cloth. */
static render_color path_color(const game *g, size_t ball) {
    render_color color = g->table.looks[ball].color;
    float white = is_dark(g) ? 0.42F : 0;
    return (render_color){color.r + (1 - color.r) * white, color.g + (1 - color.g) * white,
                          color.b + (1 - color.b) * white, 0.9F};
}

static void draw_ghost(const game *g, size_t index, bd_vec2 at) {
    double radius = g->table.scene.balls[index].radius;
    render_ball ghost = {.center = vec3_at(at, radius),
                         .radius = radius,
                         .look = {FINISH_GHOST, path_color(g, index), 0}};
    draw_ball(g->renderer, &ghost);
}

/* A ring where a ball will stop, or around the pocket that it will drop into. */
static void draw_destination(const game *g, size_t index, bd_vec2 end, render_line line) {
    bd_ball_state state;
    if (!g->preview.whole || mode_is_flicked(g->mode) ||
        bd_world_get_ball(g->preview.world, index, &state, NULL) != BD_OK) {
        return;
    }
    if (state.ball.pocket == BD_IN_PLAY) {
        draw_circle(g->renderer, end, state.ball.radius, line);
    } else {
        bd_vec2 screen;
        if (camera_project(&g->view.camera,
                           vec3_at(g->table.scene.pockets[state.ball.pocket].center, 0), &screen)) {
            overlay_ring(g->renderer, screen, 13, 2,
                         render_rgb(index == g->table.aim.ball ? 0xff5a4e : ACCENT));
            overlay_ball(g->renderer, screen, 10, g->table.looks[index]);
        }
    }
}

static void draw_preview(const game *g) {
    const preview *p = &g->preview;
    bool whole = g->settings.value[game_preview_setting(g)] == PREVIEW_FULL;
    double contact = p->has_contact ? p->contact.time : INFINITY;
    bd_vec2 points[PATH_ROOM];
    for (size_t i = 0; i < p->ball_count; i++) {
        bool struck = i == p->struck;
        size_t count = preview_path(p, i, whole ? INFINITY : contact, points, PATH_ROOM);
        if (count >= 2) {
            render_line line = {
                .color = path_color(g, i), .width = struck ? 2.4 : 1.9, .fade = whole ? 0.3 : 0};
            draw_path(g->renderer, points, count, line);
            line.fade = 0;
            if (whole) {
                draw_destination(g, i, points[count - 1], line);
            }
        }
    }
    size_t count = preview_path(p, (size_t)p->struck, contact, points, PATH_ROOM);
    if (p->has_contact && p->contact.type != BD_EVENT_POCKET && count >= 2) {
        draw_ghost(g, (size_t)p->struck, points[count - 1]);
    }
}

/* With the paths off, a short line still shows which way the stroke goes. */
static void draw_aim_line(const game *g) {
    const bd_ball *ball = table_cue_ball(&g->table);
    bd_vec2 ahead = vec2_scale(bd_direction(g->table.aim.direction), 9 * ball->radius);
    bd_vec2 points[] = {ball->position, vec2_add(ball->position, ahead)};
    draw_path(g->renderer, points, 2, (render_line){.color = chalk(g, 0.7), .width = 2, .fade = 1});
}

/* The pointer alone aims a marble, so its hint is a line to follow. */
static void draw_marble_hint(const game *g) {
    bd_vec2 points[] = {{0, 0}, g->marble_hint.first_contact};
    draw_path(g->renderer, points, 2,
              (render_line){.color = render_rgb(0xd9480f), .width = 3, .dash = 0.3});
}

/* Rings the balls that may be hit first, where that is only some of them. */
static void draw_targets(const game *g) {
    const table *t = &g->table;
    bool restricted = g->mode == MODE_NINE_BALL ||
                      (g->mode == MODE_EIGHT_BALL && t->match.group[0] != BD_GROUP_OPEN);
    bd_ball_set targets = restricted ? bd_match_targets(&t->match, &t->scene) : 0;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (i < BD_MATCH_MAX_BALLS && (targets >> i & 1)) {
            const bd_ball *ball = &t->scene.balls[i];
            draw_circle(g->renderer, ball->position, 1.5 * ball->radius,
                        (render_line){.color = render_rgba(ACCENT, 0.8), .width = 1.5});
        }
    }
}

static void draw_hand(const game *g) {
    const table *t = &g->table;
    const bd_ball *ball = table_cue_ball(t);
    bool moving = g->tool == TOOL_MOVE || edit_is_under_way(g);
    draw_circle(g->renderer, ball->position, 1.9 * ball->radius,
                (render_line){.color = chalk(g, 0.7), .width = 1.5, .dash = ball->radius / 2});
    if (t->match.hand == BD_HAND_KITCHEN) {
        bd_bounds kitchen = {t->bounds.min, {t->bounds.max.x, bd_match_head_string(&t->match)}};
        bd_vec2 string[] = {{kitchen.min.x, kitchen.max.y}, kitchen.max};
        draw_path(g->renderer, string, 2, (render_line){.color = chalk(g, 0.35), .width = 1});
        if (moving) {
            draw_area(g->renderer, kitchen, chalk(g, 0.1));
        }
    }
}

static void draw_edit(const game *g) {
    double radius = table_cue_ball(&g->table)->radius;
    render_line line = {.color = render_rgb(ACCENT), .width = 3};
    if (g->edit.drawing) {
        bd_vec2 ends[] = {g->edit.wall_start, g->edit.cursor};
        draw_path(g->renderer, ends, 2, line);
    }
    if (g->edit.cursor_shown) {
        draw_circle(g->renderer, g->edit.cursor, 1.5 * radius, line);
    }
}

/* Marbles are shot by thumb, so an arrow stands in for the cue. `pull` is in radii. */
static void draw_flick(const game *g, double pull) {
    const bd_ball *ball = table_cue_ball(&g->table);
    bd_vec2 back = vec2_scale(bd_direction(g->table.aim.direction), -ball->radius);
    bd_vec2 tail;
    bd_vec2 tip;
    if (camera_project(
            &g->view.camera,
            vec3_at(vec2_add(ball->position, vec2_scale(back, 1.8 + pull / 4)), ball->radius),
            &tip) &&
        camera_project(
            &g->view.camera,
            vec3_at(vec2_add(ball->position, vec2_scale(back, 4.5 + pull * 0.6)), ball->radius),
            &tail)) {
        overlay_arrow(g->renderer, tail, tip, clamp(vec2_distance(tail, tip) / 6, 3, 9),
                      render_rgb(0xffffff));
    }
}

static void draw_stick(const game *g) {
    const table *t = game_shown_table(g);
    const bd_ball *ball = table_cue_ball(t);
    double power = aim_power(g, t);
    bool held = g->stroke_key || g->grip.kind == GRIP_STROKE ||
                (g->grip.kind == GRIP_CONTROL && g->grip.control.action == ACT_SHOOT);
    double pull = 0.4 + power * (held ? 9 : 3);
    double opacity = 1;
    if (g->phase == PHASE_WINDUP) {
        pull = 0.4 + power * 9 * clamp(2.5 * g->windup - 1.4, 0, 1);
    } else if (game_shows_shot(g)) {
        pull = -fmin(g->shot.clock * t->aim.cue_speed / ball->radius / 2, 3 * power);
        opacity = 1 - g->shot.clock / FOLLOW_THROUGH;
    }
    if (t->stage == STAGE_EARTH && !game_shows_shot(g)) {
        draw_flick(g, pull);
    } else if (t->stage != STAGE_EARTH && opacity > 0) {
        render_cue cue = {vec3_at(ball->position, ball->radius),
                          ball->radius,
                          t->aim.direction,
                          t->aim.elevation,
                          t->aim.side,
                          t->aim.top,
                          pull * ball->radius,
                          opacity};
        draw_cue(g->renderer, &cue);
    }
}

static bool shows_stick(const game *g) {
    if (!mode_is_struck(g->mode) || g->tool != TOOL_AIM || edit_is_under_way(g)) {
        return false;
    }
    return game_shows_shot(g) ? g->shot.table.scene.has_strike
                              : g->phase == PHASE_AIM || g->phase == PHASE_WINDUP;
}

void draw_world(const game *g) {
    draw_balls(g);
    if (shows_stick(g)) {
        draw_stick(g);
    }
    if (game_shows_preview(g) && !g->preview_stale &&
        !(mode_is_match(g->mode) && g->tool == TOOL_MOVE)) {
        draw_preview(g);
    } else if (g->phase == PHASE_AIM && shows_stick(g)) {
        draw_aim_line(g);
    }
    if (marble_hint_is_ready(&g->marble_hint)) {
        draw_marble_hint(g);
    }
    if (g->phase == PHASE_AIM && mode_is_match(g->mode)) {
        draw_targets(g);
        if (g->table.match.hand != BD_HAND_NONE) {
            draw_hand(g);
        }
    } else if (g->phase == PHASE_AIM && g->tool != TOOL_AIM) {
        draw_edit(g);
    }
}
