/* Where the camera is, and its easing. */
#include "screen.h"

#define AIMING_PITCH 36.0
#define WATCHING_PITCH 46.0
#define BOARD_TILT 12.0
#define DEGREES_DRAGGED 0.25

void view_reset(view *v) {
    *v = (view){.camera = v->camera, .lens.zoom = 1, .watch_lens.zoom = 1, .pitch = AIMING_PITCH};
}

bool view_is_overhead(const screen *ui) {
    if (ui->game->mode->style == PLAY_DROP) {
        return true;
    }
    return ui->game->mode->style != PLAY_FLICK &&
           (session_value(ui->session, SETTING_VIEW) == VIEW_OVERHEAD ||
            ui->game->tool != TOOL_AIM || ui->game->phase == PHASE_CHOOSE);
}

/* A scene under gravity stands upright. */
static bool is_board(const screen *ui) {
    render_stage stage = table_stage(game_shown_table(ui->game));
    return !vec2_is_zero(stage_up(&stage));
}

static bool is_behind_cue(const screen *ui) {
    return !view_is_overhead(ui) && mode_is_struck(ui->game->mode) && ui->game->phase == PHASE_AIM;
}

const lens *view_lens(const screen *ui) {
    bool follows_shot =
        !view_is_overhead(ui) && !is_behind_cue(ui) && mode_is_struck(ui->game->mode);
    return follows_shot ? &ui->view.watch_lens : &ui->view.lens;
}

static lens *lens_in_use(screen *ui) {
    return view_lens(ui) == &ui->view.lens ? &ui->view.lens : &ui->view.watch_lens;
}

/* The stage, and on open ground also wherever the balls have rolled or are going. */
static bd_bounds extent_of(const screen *ui) {
    const table *t = game_shown_table(ui->game);
    render_stage stage = table_stage(t);
    bd_bounds extent = stage_extent(&stage);
    for (size_t i = 0; ui->game->mode->style == PLAY_PRACTICE && i < t->scene.ball_count; i++) {
        const bd_ball *ball = &t->scene.balls[i];
        if (ball->pocket == BD_IN_PLAY) {
            extent = bounds_with_disc(extent, ball->position, 2 * ball->radius);
        }
    }
    bd_bounds action = ui->game->shot.action;
    bool is_open_ground = table_traits(t)->floor == FLOOR_PALE;
    bool has_run_ahead = game_shows_shot(ui->game) && ui->game->shot.scouted;
    if (is_open_ground && has_run_ahead && action.min.x <= action.max.x) {
        double margin = 2 * t->scene.balls[0].radius;
        extent = bounds_with_disc(bounds_with_disc(extent, action.min, margin), action.max, margin);
    }
    return extent;
}

/* How far the table reaches beyond the cue ball, along the aim. */
static double room_ahead(const screen *ui) {
    bd_vec2 corners[4];
    bounds_corners(extent_of(ui), corners);
    bd_vec2 from = table_cue_ball(&ui->game->table)->position;
    double room = 0;
    for (int i = 0; i < 4; i++) {
        room = fmax(room, vec2_dot(vec2_sub(corners[i], from),
                                   bd_direction(ui->game->table.aim.direction)));
    }
    return room;
}

static render_camera aiming_camera(const screen *ui) {
    const layout *l = &ui->layout;
    const bd_ball *ball = table_cue_ball(&ui->game->table);
    /* From straight behind, a raised cue would hide the shot, and a jump would show as a line. */
    double aside = (l->upright ? 14 : 28) * smoothstep(10, 30, ui->game->table.aim.elevation);
    double span = bounds_diagonal(ui->game->table.bounds);
    /* Wide enough that the whole length of the table fits below the score. */
    double focal_length = l->free.height * (l->upright ? 1.38 : 1.9);
    render_camera camera = {
        .target = vec3_at(ball->position, ball->radius),
        .distance = fmax(span * (l->upright ? 0.62 : 0.56), 16 * ball->radius) / ui->view.lens.zoom,
        .heading = ui->game->table.aim.direction + aside,
        .pitch = ui->view.pitch + (l->upright ? 10 : 0),
        .fov = 2 * atan(l->size.y / 2 / focal_length) / DEGREE,
        .size = l->size,
    };
    /* The cue ball sits just low enough to show all that lies ahead of it. */
    bd_vec2 tilt = bd_direction(camera.pitch);
    double room = room_ahead(ui);
    double rise = focal_length * room * tilt.y / (camera.distance + room * tilt.x);
    bd_vec2 seat = {box_middle(l->free).x,
                    l->free.y + l->free.height * clamp(0.03 + rise / l->free.height, 0.45, 0.8)};
    camera.shift = vec2_sub(seat, vec2_scale(l->size, 0.5));
    return camera;
}

/* A table lies the way that fills the window best. A scene keeps its y upward. */
static double overhead_heading(const screen *ui) {
    bool is_table = table_traits(game_shown_table(ui->game))->has_rails;
    return is_table && ui->layout.free.width > ui->layout.free.height ? 180 : 90;
}

/* Since the end of a shot is known at its start, the camera can hold just where it will happen. */
static bd_bounds subject_of(const screen *ui) {
    bd_bounds whole = extent_of(ui);
    if (view_is_overhead(ui) || ui->game->mode->style == PLAY_WATCH || !game_shows_shot(ui->game) ||
        !ui->game->shot.scouted) {
        return whole;
    }
    bd_bounds action = ui->game->shot.action;
    double span = bounds_diagonal(whole);
    bd_vec2 margin = {fmax(0.05 * span, (0.35 * span - (action.max.x - action.min.x)) / 2),
                      fmax(0.05 * span, (0.35 * span - (action.max.y - action.min.y)) / 2)};
    return (bd_bounds){bounds_clamp(whole, vec2_sub(action.min, margin)),
                       bounds_clamp(whole, vec2_add(action.max, margin))};
}

static render_camera whole_camera(const screen *ui) {
    const view *v = &ui->view;
    render_camera camera = {.heading = overhead_heading(ui),
                            .pitch = 90,
                            .fov = 20,
                            .distance = 1,
                            .size = ui->layout.size};
    if (!view_is_overhead(ui)) {
        camera.heading = v->watch_heading + v->orbit;
        camera.pitch = WATCHING_PITCH + v->orbit_pitch + (ui->layout.upright ? 14 : 0);
        camera.fov = ui->layout.upright ? 60 : 36;
    }
    render_stage stage = table_stage(game_shown_table(ui->game));
    if (is_board(ui)) {
        camera_face_board(&camera, stage_up(&stage), view_is_overhead(ui) ? 0 : BOARD_TILT);
    }
    camera_fit(&camera, subject_of(ui), ui->layout.free);
    camera.distance /= view_lens(ui)->zoom;
    camera.target = vec3_add(camera.target, vec3_flat(view_lens(ui)->pan));
    return camera;
}

static bool is_near(const render_camera *a, const render_camera *b) {
    double moved = fabs(a->target.x - b->target.x) + fabs(a->target.y - b->target.y) +
                   fabs(a->distance - b->distance);
    double turned = fabs(remainder(a->heading - b->heading, 360)) + fabs(a->pitch - b->pitch) +
                    fabs(a->fov - b->fov);
    return !(moved > 5e-4 * b->distance || turned > 0.02 ||
             vec2_distance(a->shift, b->shift) > 0.3);
}

void view_update(screen *ui, double seconds) {
    view *v = &ui->view;
    if (ui->game->phase == PHASE_AIM || !v->placed) {
        v->watch_heading =
            mode_is_struck(ui->game->mode) ? game_shown_table(ui->game)->aim.direction : 90;
        v->orbit = 0;
        v->watch_lens = (lens){.zoom = 1};
    }
    /* A ball that is dragged must not drag the camera, and the floor with it. */
    if (ui->grip.kind == GRIP_EDIT && ui->game->tool == TOOL_AIM && v->placed) {
        v->settled = true;
        return;
    }
    render_camera goal = ui->game->mode->style == PLAY_FLICK ? marble_camera(ui)
                         : is_behind_cue(ui)                 ? aiming_camera(ui)
                                                             : whole_camera(ui);
    double rate = ui->grip.kind == GRIP_FLICK    ? 12
                  : ui->grip.kind != GRIP_NONE   ? 24
                  : ui->game->phase == PHASE_AIM ? 9
                                                 : 5;
    v->camera = v->placed ? camera_blend(&v->camera, &goal, 1 - exp(-rate * seconds)) : goal;
    v->settled = is_near(&v->camera, &goal);
    v->camera = v->settled ? goal : v->camera;
    v->placed = true;
}

/* The view of a whole scene may be moved only as far as its zoom hides. */
static void set_pan(screen *ui, bd_vec2 pan) {
    bd_bounds extent = extent_of(ui);
    double share = fmax(0, 1 - 1 / view_lens(ui)->zoom) / 2;
    bd_vec2 most = vec2_scale(bounds_size(extent), share);
    lens_in_use(ui)->pan = bounds_clamp((bd_bounds){vec2_scale(most, -1), most}, pan);
}

static void zoom_toward(screen *ui, double factor, const bd_vec2 *spot) {
    lens *v = lens_in_use(ui);
    render_camera before = whole_camera(ui);
    double zoom = clamp(v->zoom * factor,
                        view_is_overhead(ui) && ui->game->mode->style != PLAY_WATCH ? 1 : 0.4,
                        ui->game->mode->style == PLAY_WATCH ? 10000 : 6);
    bd_vec2 offset = spot ? vec2_sub(*spot, vec2(before.target.x, before.target.y)) : vec2(0, 0);
    bd_vec2 pan = vec2_add_scaled(v->pan, offset, 1 - v->zoom / zoom);
    v->zoom = zoom;
    set_pan(ui, pan);
}

void view_zoom(screen *ui, double factor, bd_vec2 about) {
    bd_vec2 spot;
    if (ui->game->mode->style != PLAY_FLICK && ui->panel == PANEL_NONE) {
        render_camera goal = whole_camera(ui);
        zoom_toward(ui, factor, camera_unproject(&goal, about, 0, &spot) ? &spot : NULL);
    }
}

void view_zoom_on_cue_ball(screen *ui, double factor) {
    if (ui->game->mode->style != PLAY_FLICK) {
        const bd_vec2 *spot = ui->game->mode->style == PLAY_WATCH ? NULL
                              : ui->game->tool == TOOL_AIM
                                  ? &table_cue_ball(&ui->game->table)->position
                                  : &ui->game->cursor;
        zoom_toward(ui, factor, spot);
    }
}

void view_reveal(screen *ui, bd_vec2 spot) {
    render_camera goal = whole_camera(ui);
    render_rect box =
        box_inset(ui->layout.free, 0.15 * fmin(ui->layout.free.width, ui->layout.free.height));
    bd_bounds seen = {{box.x, box.y}, {box.x + box.width, box.y + box.height}};
    bd_vec2 at;
    bd_vec2 nearest;
    if (camera_project(&goal, vec3_flat(spot), &at) &&
        camera_unproject(&goal, bounds_clamp(seen, at), 0, &nearest)) {
        set_pan(ui, vec2_add(view_lens(ui)->pan, vec2_sub(spot, nearest)));
    }
}

bd_vec2 view_on_floor(const screen *ui, bd_vec2 step) {
    bd_vec2 up = bd_direction(is_board(ui) ? ui->view.camera.heading : overhead_heading(ui));
    return vec2_sub(vec2_scale(vec2(up.y, -up.x), step.x), vec2_scale(up, step.y));
}

void view_look(screen *ui, bd_vec2 drag) {
    view *v = &ui->view;
    if (view_is_overhead(ui) || is_board(ui)) {
        double scale = camera_scale_at(&v->camera, v->camera.target);
        set_pan(ui, vec2_sub(v->lens.pan, vec2_scale(view_on_floor(ui, drag), 1 / scale)));
    } else if (is_behind_cue(ui)) {
        v->pitch = clamp(v->pitch + drag.y * DEGREES_DRAGGED, 8, 70);
    } else {
        v->orbit -= drag.x * DEGREES_DRAGGED;
        v->orbit_pitch = clamp(v->orbit_pitch + drag.y * DEGREES_DRAGGED, -34, 30);
    }
}
