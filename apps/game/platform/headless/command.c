/* `bidama render`: choosing the camera and the times, and saving a picture of each. */
#include "platform/headless/command.h"

#include "math/vec.h"
#include "platform/headless/animation.h"
#include "platform/headless/offscreen.h"
#include "platform/headless/options.h"
#include "platform/headless/png.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum {
    DONE = 0,
    FAILED = 1,
    BAD_INPUT = 2,
    MAX_FRAMES = 10000
};

typedef struct render_job {
    picture_options options;
    animation animation;
    offscreen *screen;
    renderer *renderer;
    render_camera camera;
} render_job;

static int complain(int status, const char *subject, const char *message) {
    (void)fprintf(stderr, "bidama render: %s%s%s\n", subject ? subject : "", subject ? ": " : "",
                  message);
    return status;
}

static int refuse_scene(const picture_options *options, const bd_error *error) {
    const char *name = strcmp(options->scene, "-") == 0 ? "standard input" : options->scene;
    return complain(error->status == BD_NO_MEMORY ? FAILED : BAD_INPUT, name, error->message);
}

static render_camera player_camera(const bd_scene *scene, render_camera camera) {
    const bd_ball *ball = &scene->balls[scene->has_strike ? scene->strike.ball : 0];
    camera.heading = 90;
    if (scene->has_strike) {
        camera.heading = scene->strike.direction;
    } else if (ball->velocity.x != 0 || ball->velocity.y != 0) {
        camera.heading = atan2(ball->velocity.y, ball->velocity.x) / DEGREE;
    }
    camera.target =
        vec3_at(vec2_add_scaled(ball->position, bd_direction(camera.heading), 8 * ball->radius), 0);
    camera.distance = 32 * ball->radius;
    camera.pitch = 21;
    camera.fov = 40;
    return camera;
}

static render_camera choose_camera(const render_job *s, bd_bounds bounds) {
    /* Lines keep their weight in a larger picture. */
    double density = fmax(1, fmin(s->options.width / 1280.0, s->options.height / 720.0));
    render_camera camera = {.size = {s->options.width / density, s->options.height / density}};
    const bd_scene *scene = &s->animation.document->scene;
    if (s->options.view == VIEW_PLAYER && scene->ball_count > 0) {
        return player_camera(scene, camera);
    }
    bool is_plain = s->animation.stage.kind == STAGE_PLAIN;
    bool from_top = s->options.view == VIEW_TOP || (s->options.view == VIEW_USUAL && is_plain);
    bool turned = stage_is_dark(&s->animation.stage) && camera.size.x > camera.size.y;
    camera.heading = turned ? 180 : 90;
    camera.pitch = from_top ? 90 : 42;
    camera.fov = from_top ? 14 : 30;
    double margin = 0.03 * fmin(camera.size.x, camera.size.y);
    camera_fit(
        &camera, bounds,
        (render_rect){margin, margin, camera.size.x - 2 * margin, camera.size.y - 2 * margin});
    return camera;
}

static bool is_same_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static int save_picture(render_job *s, const char *path) {
    if (is_same_file(path, s->options.scene)) {
        return complain(BAD_INPUT, path,
                        "the picture would replace the scene; give it another name");
    }
    renderer_begin(s->renderer, &s->camera, s->options.width, s->options.height);
    animation_draw(&s->animation, s->renderer);
    if (!renderer_end(s->renderer)) {
        return complain(FAILED, NULL, "there is not enough memory to draw the scene");
    }
    if (!png_save(path, offscreen_read(s->screen), s->options.width, s->options.height)) {
        return complain(FAILED, path, strerror(errno));
    }
    return DONE;
}

static int save_still(render_job *s, double time) {
    bd_error error;
    if (animation_advance(&s->animation, time, &error) != BD_OK) {
        return refuse_scene(&s->options, &error);
    }
    bd_bounds bounds = stage_extent(&s->animation.stage);
    bool is_fenced =
        stage_is_dark(&s->animation.stage) || s->animation.document->scene.def.period.x > 0;
    s->camera =
        choose_camera(s, is_fenced ? bounds : animation_include_balls(&s->animation, bounds));
    return save_picture(s, s->options.png);
}

static int save_frames(render_job *s, double start, double end) {
    double count = floor((end - start) * s->options.fps + 1e-9) + 1;
    if (count > MAX_FRAMES) {
        return complain(BAD_INPUT, NULL, "that is over 10,000 frames; lower --fps or --until");
    }
    const char *png = s->options.png;
    size_t stem = strlen(png);
    stem -= stem >= 4 && strcasecmp(&png[stem - 4], ".png") == 0 ? 4 : 0;
    s->camera = choose_camera(s, stage_extent(&s->animation.stage));
    int status = DONE;
    for (int frame = 0; frame < (int)count && status == DONE; frame++) {
        bd_error error;
        char path[FILENAME_MAX];
        if (snprintf(path, sizeof path, "%.*s-%04d.png", (int)stem, png, frame) >= FILENAME_MAX) {
            return complain(FAILED, png, strerror(ENAMETOOLONG));
        }
        status = animation_advance(&s->animation, start + frame / s->options.fps, &error) == BD_OK
                     ? save_picture(s, path)
                     : refuse_scene(&s->options, &error);
    }
    return status;
}

static int set_up_drawing(render_job *s) {
    bd_error error;
    s->screen = offscreen_open(OFFSCREEN_GL, s->options.width, s->options.height, &error);
    if (!s->screen) {
        s->screen = offscreen_open(OFFSCREEN_GLES, s->options.width, s->options.height, &error);
    }
    s->renderer = s->screen ? renderer_create(&error) : NULL;
    if (!s->renderer) {
        return complain(FAILED, NULL, error.message);
    }
    if (!renderer_set_stage(s->renderer, &s->animation.stage)) {
        return complain(FAILED, NULL, "there is not enough memory to draw the walls");
    }
    return DONE;
}

static int render_document(render_job *s, const bd_document *document) {
    bd_error error;
    if (animation_open(&s->animation, document, s->options.paths, &error) != BD_OK) {
        return refuse_scene(&s->options, &error);
    }
    double start = document->scene.def.time;
    double end = isnan(s->options.until) ? start : s->options.until;
    if (end < start) {
        return complain(BAD_INPUT, NULL, "--until is before the scene's own time");
    }
    if (isnan(s->options.until) && (s->options.paths || s->options.fps > 0) &&
        animation_find_end(&s->animation, &end, &error) != BD_OK) {
        return refuse_scene(&s->options, &error);
    }
    int status = set_up_drawing(s);
    if (status != DONE) {
        return status;
    }
    return s->options.fps > 0 ? save_frames(s, start, end) : save_still(s, end);
}

int render_command(int argc, char **argv) {
    render_job s = {0};
    bd_error error;
    if (!picture_options_read(argc, argv, &s.options, &error)) {
        complain(BAD_INPUT, NULL, error.message);
        (void)fputs("Try: bidama render --help\n", stderr);
        return BAD_INPUT;
    }
    if (s.options.help) {
        return fputs(picture_help, stdout) >= 0 && fflush(stdout) == 0 ? DONE : FAILED;
    }
    bd_document document = bd_document_defaults();
    if (bd_document_load(s.options.scene, &document, &error) != BD_OK) {
        return refuse_scene(&s.options, &error);
    }
    int status = render_document(&s, &document);
    renderer_destroy(s.renderer);
    offscreen_close(s.screen);
    animation_close(&s.animation);
    bd_document_free(&document);
    return status;
}
