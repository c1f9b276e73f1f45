/* The renderer's life, and the order of a frame. */
#include "render/passes/passes.h"

#include "look/bounds.h"
#include "render/geometry/lines.h"

#include <stdlib.h>
#include <string.h>

/* Of the distance to the camera's target. There is no far plane. */
#define NEAR_PLANE 0.02

static bool no_memory(bd_error *error) {
    if (error) {
        *error =
            (bd_error){.status = BD_NO_MEMORY, .message = "there is not enough memory to draw"};
    }
    return false;
}

bool renderer_restore(renderer *r, bd_error *error) {
    r->overlay.texture = r->balls.numbers = r->balls.buffer = 0;
    memset(r->pictures, 0, sizeof r->pictures);
    if (!gl_open(&r->device, error)) {
        return false;
    }
    scenery_open(&r->scenery);
    mesh_buffers_open(&r->cue.buffers);
    return balls_open(&r->balls) || no_memory(error);
}

renderer *renderer_create(bd_error *error) {
    renderer *r = calloc(1, sizeof *r);
    if (!r) {
        no_memory(error);
        return NULL;
    }
    r->scenery.mesh.space.unit = 1;
    cue_build(&r->cue.shape);
    if (!renderer_restore(r, error)) {
        renderer_destroy(r);
        return NULL;
    }
    return r;
}

void renderer_destroy(renderer *r) {
    if (!r) {
        return;
    }
    if (r->device.layout) {
        glDeleteTextures(1, &r->overlay.texture);
        mesh_buffers_close(&r->cue.buffers);
        pictures_close(r->pictures);
        balls_close(&r->balls);
        scenery_close(&r->scenery);
        gl_close(&r->device);
    }
    render_list *lists[] = {
        &r->scenery.lines,    &r->scenery.moving, &r->balls.impostors, &r->balls.sprites,
        &r->overlay.vertices, &r->overlay.runs,   &r->lines,           &r->strips};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        render_list_free(lists[i]);
    }
    mesh_free(&r->scenery.mesh);
    mesh_free(&r->cue.shape);
    mesh_free(&r->props);
    free(r);
}

void renderer_begin(renderer *r, const render_camera *camera, int width, int height) {
    r->camera = *camera;
    r->axes = camera_get_axes(camera);
    r->width = width > 1 ? width : 1;
    r->height = height > 1 ? height : 1;
    r->density = camera->size.y > 0 ? r->height / camera->size.y : 1;
    r->focal = camera_focal_length(camera) * r->density;
    r->cue.opacity = 0;
    mesh_clear(&r->props, r->scenery.mesh.space);
    render_list_clear(&r->lines);
    render_list_clear(&r->balls.impostors);
    render_list_clear(&r->balls.sprites);
    overlay_begin(&r->overlay);
}

void draw_path(renderer *r, const bd_vec2 *points, size_t count, render_line line) {
    lines_add_path(&r->lines, r->scenery.mesh.space, points, count, line);
}

void draw_circle(renderer *r, bd_vec2 center, double radius, render_line line) {
    /* Enough steps to stay within a tenth of a pixel of the circle. */
    double pixels = radius * camera_scale_at(&r->camera, vec3_at(center, 0)) * r->density;
    double steps = pixels > 0 ? clamp(7 * sqrt(pixels), 12, MAX_CIRCLE_STEPS) : MAX_CIRCLE_STEPS;
    lines_add_circle(&r->lines, r->scenery.mesh.space, center, radius, (size_t)steps, line);
}

void draw_area(renderer *r, bd_bounds area, render_color color) {
    mesh_rectangle(&r->props, (mesh_material){LAYER_DECALS, color, 0}, area, 0);
}

/* One row of the matrix, which measures along `axis` from the eye and adds `offset`. */
static void set_row(gl_uniforms *uniforms, int row, bd_vec3 axis, bd_vec3 eye, double offset) {
    uniforms->to_clip[0][row] = (float)axis.x;
    uniforms->to_clip[1][row] = (float)axis.y;
    uniforms->to_clip[2][row] = (float)axis.z;
    uniforms->to_clip[3][row] = (float)(offset - vec3_dot(axis, eye));
}

static void set_view(const renderer *r, gl_uniforms *uniforms) {
    stage_space space = r->scenery.mesh.space;
    bd_vec3 eye = vec3_scale(vec3_sub(r->axes.eye, vec3_at(space.origin, 0)), 1 / space.unit);
    bd_vec3 across = vec3_scale(r->axes.right, 2 * r->focal / r->width);
    bd_vec3 up = vec3_scale(r->axes.up, 2 * r->focal / r->height);
    across =
        vec3_add_scaled(across, r->axes.forward, 2 * r->camera.shift.x * r->density / r->width);
    up = vec3_add_scaled(up, r->axes.forward, -2 * r->camera.shift.y * r->density / r->height);
    set_row(uniforms, 0, across, eye, 0);
    set_row(uniforms, 1, up, eye, 0);
    set_row(uniforms, 2, r->axes.forward, eye, -2 * NEAR_PLANE * r->camera.distance / space.unit);
    set_row(uniforms, 3, r->axes.forward, eye, 0);
    space_store(space, r->axes.eye, uniforms->eye);
    uniforms->screen[0] = (float)r->width;
    uniforms->screen[1] = (float)r->height;
    uniforms->screen[2] = (float)r->density;
}

bool renderer_end(renderer *r) {
    gl_uniforms uniforms;
    scenery_light(&r->scenery, &uniforms);
    set_view(r, &uniforms);
    gl_begin_frame(&r->device, &uniforms);
    render_color background = stage_background(&r->scenery.stage);
    glClearColor(background.r, background.g, background.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    scenery_draw(r);
    balls_draw_shadows(r);
    glUseProgram(r->device.programs[PROGRAM_LINE]);
    gl_fill(r->device.stream, &r->lines, sizeof(line_segment));
    gl_draw_quads(sizeof(line_segment), 0, r->lines.count);
    balls_draw(r);
    cue_draw(r);
    overlay_draw(r);

    return !(r->lines.failed || r->balls.impostors.failed || r->balls.sprites.failed ||
             r->overlay.vertices.failed || r->overlay.runs.failed || mesh_failed(&r->props));
}
