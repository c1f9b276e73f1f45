/* `bidama render`: choosing the camera and the times, and saving a picture of each. */
#include "platform/headless/command.h"

#include "common/files.h"
#include "common/messages.h"
#include "common/scene_looks.h"
#include "look/bounds.h"
#include "platform/headless/animation.h"
#include "platform/headless/offscreen.h"
#include "platform/headless/png.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_FRAMES = 10000
};

typedef struct picture_options {
    const char *scene, *png;
    const char *view; /* "" for the look's usual one */
    pixel_size size;
    double until; /* NAN if not given */
    double fps;   /* 0 for one picture */
    bool paths;
} picture_options;

typedef struct render_job {
    picture_options options;
    animation animation;
    offscreen *screen;
    renderer *renderer;
    render_camera camera;
} render_job;

static int fail_with(const char *message) {
    say("%s", message);
    return STATUS_FAILED;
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
    double density = fmax(1, fmin(s->options.size.width / 1280.0, s->options.size.height / 720.0));
    render_camera camera = {
        .size = {s->options.size.width / density, s->options.size.height / density}};
    const bd_scene *scene = &s->animation.document->scene;
    bd_vec2 up = stage_up(&s->animation.stage);
    if (strcmp(s->options.view, "player") == 0 && vec2_is_zero(up) && scene->ball_count > 0) {
        return player_camera(scene, camera);
    }
    const stage_traits *traits = traits_of_stage(&s->animation.stage);
    bool from_top =
        *s->options.view ? strcmp(s->options.view, "top") == 0 : traits->floor == FLOOR_PALE;
    bd_vec2 span = bounds_size(bounds);
    bool turned = traits->has_rails && (camera.size.x > camera.size.y) != (span.x > span.y);
    camera.heading = turned ? 180 : 90;
    camera.pitch = from_top ? 90 : 42;
    camera.fov = from_top ? 14 : 30;
    if (!vec2_is_zero(up)) {
        camera_face_board(&camera, up, from_top ? 0 : 12);
    }
    double margin = 0.03 * fmin(camera.size.x, camera.size.y);
    camera_fit(
        &camera, bounds,
        (render_rect){margin, margin, camera.size.x - 2 * margin, camera.size.y - 2 * margin});
    return camera;
}

static int save_picture(render_job *s, const char *path) {
    if (is_same_file(path, s->options.scene)) {
        return REFUSE("%s: the picture would replace the scene; give it another name", path);
    }
    renderer_begin(s->renderer, &s->camera, s->options.size.width, s->options.size.height);
    animation_draw(&s->animation, s->renderer);
    if (!renderer_end(s->renderer)) {
        return fail_with("there is not enough memory to draw the scene");
    }
    return png_save(path, offscreen_read(s->screen), s->options.size);
}

static int save_still(render_job *s, double time) {
    bd_error error;
    if (animation_advance(&s->animation, time, &error) != BD_OK) {
        return input_failed(s->options.scene, &error);
    }
    bd_bounds bounds = stage_extent(&s->animation.stage);
    /* A ball that has fallen off a board is not followed. */
    const bd_scene *scene = &s->animation.document->scene;
    bool is_fenced = traits_of_stage(&s->animation.stage)->has_rails || scene->def.period.x > 0 ||
                     (!vec2_is_zero(scene->def.physics.gravity) && scene->wall_count > 0);
    s->camera =
        choose_camera(s, is_fenced ? bounds : animation_include_balls(&s->animation, bounds));
    return save_picture(s, s->options.png);
}

static int save_frames(render_job *s, double start, double end) {
    double count = floor((end - start) * s->options.fps + 1e-9) + 1;
    if (count > MAX_FRAMES) {
        return REFUSE("that is over 10,000 frames; lower --fps or --until");
    }
    const char *png = s->options.png;
    size_t stem = strlen(png) - (has_suffix(png, ".png") ? 4 : 0);
    s->camera = choose_camera(s, stage_extent(&s->animation.stage));
    int status = STATUS_DONE;
    for (int frame = 0; frame < (int)count && status == STATUS_DONE; frame++) {
        bd_error error;
        char path[FILENAME_MAX];
        if (snprintf(path, sizeof path, "%.*s-%04d.png", (int)stem, png, frame) >= FILENAME_MAX) {
            return fail_with("the name of --png is too long");
        }
        status = animation_advance(&s->animation, start + frame / s->options.fps, &error) == BD_OK
                     ? save_picture(s, path)
                     : input_failed(s->options.scene, &error);
    }
    return status;
}

static int set_up_drawing(render_job *s) {
    bd_error error;
    s->screen = offscreen_open(OFFSCREEN_GL, s->options.size.width, s->options.size.height, &error);
    if (!s->screen) {
        s->screen =
            offscreen_open(OFFSCREEN_GLES, s->options.size.width, s->options.size.height, &error);
    }
    s->renderer = s->screen ? renderer_create(&error) : NULL;
    if (!s->renderer) {
        return fail_with(error.message);
    }
    if (!renderer_set_stage(s->renderer, &s->animation.stage)) {
        return fail_with("there is not enough memory to draw the walls");
    }
    return STATUS_DONE;
}

static int render_document(render_job *s, const bd_document *document) {
    bd_error error;
    if (animation_open(&s->animation, document, s->options.paths, &error) != BD_OK) {
        return input_failed(s->options.scene, &error);
    }
    warn_of_unknown_looks(document);
    double start = document->scene.def.time;
    double end = isnan(s->options.until) ? start : s->options.until;
    if (end < start) {
        return REFUSE("--until is before the scene's own time");
    }
    if (isnan(s->options.until) && (s->options.paths || s->options.fps > 0) &&
        animation_find_end(&s->animation, &end, &error) != BD_OK) {
        return input_failed(s->options.scene, &error);
    }
    PROCEED(set_up_drawing(s));
    return s->options.fps > 0 ? save_frames(s, start, end) : save_still(s, end);
}

static const char about[] =
    "Usage: bidama render SCENE --png FILE [options]\n"
    "\n"
    "Draws a scene as the game shows it. It needs no display and no graphics card.\n"
    "SCENE may be - for standard input, and FILE - for standard output.\n"
    "With --paths or --fps and no --until, the scene runs until nothing more can happen.\n";

static const char examples[] =
    "  bidama new eight-ball | bidama render - --png rack.png\n"
    "  bidama render break.json --png paths.png --paths --view top\n"
    "  bidama render break.json --png frame.png --fps 30 --until 4 --size 640x360\n";

static int render_file(render_job *s) {
    if (!s->options.png) {
        return REFUSE("it needs --png FILE, for the picture");
    }
    if (s->options.fps > 0 && strcmp(s->options.png, "-") == 0) {
        return REFUSE("--fps writes many files, so --png cannot be -");
    }
    bd_error error;
    bd_document document = bd_document_defaults();
    if (bd_document_load(s->options.scene, &document, &error) != BD_OK) {
        return input_failed(s->options.scene, &error);
    }
    int status = render_document(s, &document);
    renderer_destroy(s->renderer);
    offscreen_close(s->screen);
    animation_close(&s->animation);
    bd_document_free(&document);
    return status;
}

int render_command(int argc, char **argv) {
    static const char *const views[] = {"top", "angled", "player", NULL};
    render_job job = {.options = {.view = "", .size = {1280, 720}, .until = NAN}};
    picture_options *o = &job.options;
    const option options[] = {
        {"--png", "FILE", "where the picture goes", .text = &o->png, .nonempty = true},
        {"--size", "WIDTHxHEIGHT", "in pixels, from 16 to 8192 a side; 1280x720", .size = &o->size,
         .least = 16, .most = 8192},
        {"--view", "VIEW", "top, angled, or player (from behind the ball to play)",
         .text = &o->view, .words = views},
        {"--until", "T", "run the scene first, until its clock reads T", .number = &o->until},
        {"--paths", NULL, "draw where the balls have been", .given = &o->paths},
        {"--fps", "N",
         "write a frame for every 1/N of the scene's time:\nshot.png becomes shot-0000.png, "
         "shot-0001.png, ...",
         .number = &o->fps, .positive = true},
        {0},
    };
    const usage command = {"render", about, options, examples, false};
    program_name = "bidama render";
    operands files;
    int status = STATUS_DONE;
    if (!parse_options(&command, argc, argv, &files, &status)) {
        return status;
    }
    PROCEED(expect_one_operand(&command, files, "a scene file, or - for standard input"));
    o->scene = files.items[0];
    return render_file(&job);
}
