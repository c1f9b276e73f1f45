/* The camera of a flicked game. It turns with the aim, and backs off and rises as far as it takes
 * to keep the targets and the action in view. */
#include "screen.h"

#define EYE_BACK 3.0
#define EYE_HEIGHT 1.5
#define FOV 60.0
#define LEAST_FOV_ACROSS 48.0
#define RETREAT_STEP 0.01
#define CLUSTER_RETREAT 0.35 /* seen level, many targets would hide each other */
#define FOLLOWED 24.0        /* from the launch point; a ball further out has left the stage */

render_camera marble_camera_at(bd_vec2 size, double turned, double retreat) {
    double upright_fov = 2 * atan(tan(LEAST_FOV_ACROSS / 2 * DEGREE) * size.y / size.x) / DEGREE;
    bd_vec2 ahead = vec2_scale(bd_direction(90 - turned), 7 * retreat * retreat);
    return (render_camera){.target = vec3_at(ahead, EYE_HEIGHT * (1 - retreat)),
                           .distance = EYE_BACK * pow(16, retreat),
                           .heading = 90 - turned,
                           .pitch = 50 * retreat,
                           .fov = clamp(upright_fov, FOV, 100),
                           .size = size};
}

static bool shows_balls(const screen *ui, const render_camera *camera) {
    const table *t = game_shown_table(ui->game);
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        render_ball ball = table_dress_ball(t, i, NULL);
        bd_vec2 at;
        if (game_shows_shot(ui->game) && !playback_ball(&ui->game->shot, i, &ball)) {
            continue;
        }
        bool seen = camera_project(camera, ball.center, &at);
        double margin = i == 0 ? 0 : 8 + ball.radius * camera_scale_at(camera, ball.center);
        if (hypot(ball.center.x, ball.center.y) < FOLLOWED &&
            !(seen && box_holds(box_inset(ui->layout.free, margin), at))) {
            return false;
        }
    }
    return true;
}

/* A chain runs all over the floor. */
static render_camera floor_camera(const screen *ui) {
    render_camera camera = marble_camera_at(ui->layout.size, 0, 1);
    camera.pitch = ui->layout.upright ? 62 : 46;
    camera_fit(&camera, bounds_grown(game_shown_table(ui->game)->bounds, 0.5), ui->layout.free);
    return camera;
}

render_camera marble_camera(screen *ui) {
    const table *t = game_shown_table(ui->game);
    view *v = &ui->view;
    bool many = ui->game->mode->many_targets;
    if (many && game_shows_shot(ui->game)) {
        return floor_camera(ui);
    }
    /* Within one deal it only backs off, so that aiming does not make it pump. */
    if (!v->placed || v->deal != t->deal) {
        v->retreat = many ? CLUSTER_RETREAT : 0;
        v->deal = t->deal;
    }
    render_camera camera = marble_camera_at(ui->layout.size, t->turned, v->retreat);
    while (v->retreat < 1 && !shows_balls(ui, &camera)) {
        v->retreat += RETREAT_STEP;
        camera = marble_camera_at(ui->layout.size, t->turned, v->retreat);
    }
    return camera;
}
