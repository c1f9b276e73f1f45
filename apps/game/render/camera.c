/* Projecting, unprojecting, and fitting a box in the view. */
#include "render/camera.h"

#include "look/bounds.h"

enum {
    FIT_ROUNDS = 40
};

camera_axes camera_get_axes(const render_camera *camera) {
    bd_vec2 heading = bd_direction(camera->heading);
    bd_vec2 pitch = bd_direction(camera->pitch);
    camera_axes axes;
    axes.forward = (bd_vec3){heading.x * pitch.x, heading.y * pitch.x, -pitch.y};
    axes.right = (bd_vec3){heading.y, -heading.x, 0};
    axes.up = (bd_vec3){heading.x * pitch.y, heading.y * pitch.y, pitch.x};
    axes.eye = vec3_add_scaled(camera->target, axes.forward, -camera->distance);
    return axes;
}

double camera_focal_length(const render_camera *camera) {
    bd_vec2 half = bd_direction(camera->fov / 2);
    return camera->size.y / 2 * half.x / half.y;
}

static bd_vec2 target_on_screen(const render_camera *camera) {
    return vec2_add_scaled(camera->shift, camera->size, 0.5);
}

bool camera_project(const render_camera *camera, bd_vec3 point, bd_vec2 *screen) {
    camera_axes axes = camera_get_axes(camera);
    bd_vec3 offset = vec3_sub(point, axes.eye);
    bd_vec2 across = {vec3_dot(offset, axes.right), -vec3_dot(offset, axes.up)};
    double depth = vec3_dot(offset, axes.forward);
    if (!(depth > 0)) {
        double far_outside = 100 * (camera->size.x + camera->size.y);
        *screen = vec2_add_scaled(target_on_screen(camera), vec2_normalize(across), far_outside);
        return false;
    }
    *screen =
        vec2_add_scaled(target_on_screen(camera), across, camera_focal_length(camera) / depth);
    return true;
}

bool camera_unproject(const render_camera *camera, bd_vec2 screen, double height, bd_vec2 *point) {
    camera_axes axes = camera_get_axes(camera);
    bd_vec2 across = vec2_sub(screen, target_on_screen(camera));
    double focal = camera_focal_length(camera);
    bd_vec3 ray = vec3_add_scaled(axes.forward, axes.right, across.x / focal);
    ray = vec3_add_scaled(ray, axes.up, -across.y / focal);
    double depth = (height - axes.eye.z) / ray.z;
    if (!(depth > 0) || !isfinite(depth)) {
        return false;
    }
    *point = (bd_vec2){axes.eye.x + ray.x * depth, axes.eye.y + ray.y * depth};
    return true;
}

double camera_scale_at(const render_camera *camera, bd_vec3 point) {
    camera_axes axes = camera_get_axes(camera);
    double depth = vec3_dot(vec3_sub(point, axes.eye), axes.forward);
    return depth > 0 ? camera_focal_length(camera) / depth : 0;
}

/* False if a corner is behind the eye. */
static bool bounds_on_screen(const render_camera *camera, bd_bounds bounds, bd_bounds *seen) {
    *seen = (bd_bounds){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    bd_vec2 corners[4];
    bounds_corners(bounds, corners);
    for (int i = 0; i < 4; i++) {
        bd_vec2 at;
        if (!camera_project(camera, vec3_flat(corners[i]), &at)) {
            return false;
        }
        *seen = bounds_with_disc(*seen, at, 0);
    }
    return true;
}

void camera_fit(render_camera *camera, bd_bounds bounds, render_rect area) {
    double span = bounds_diagonal(bounds);
    span = span > 0 ? span : 1;
    camera->target = vec3_at(bounds_center(bounds), 0);
    camera->shift = (bd_vec2){0, 0};

    /* What is seen only shrinks as the eye backs away, so bisect, on a logarithmic scale. */
    double too_near = span * 1e-3;
    double far_enough = span * 1e6;
    bd_bounds seen;
    for (int i = 0; i < FIT_ROUNDS; i++) {
        camera->distance = too_near * sqrt(far_enough / too_near);
        bool fits = bounds_on_screen(camera, bounds, &seen) &&
                    seen.max.x - seen.min.x <= area.width && seen.max.y - seen.min.y <= area.height;
        *(fits ? &far_enough : &too_near) = camera->distance;
    }
    camera->distance = far_enough;
    if (bounds_on_screen(camera, bounds, &seen)) {
        bd_vec2 middle = {area.x + area.width / 2, area.y + area.height / 2};
        camera->shift = vec2_sub(middle, bounds_center(seen));
    }
}

void camera_face_board(render_camera *camera, bd_vec2 up, double tilt) {
    camera->heading = atan2(up.y, up.x) / DEGREE;
    camera->pitch = 90 + tilt;
    camera->fov = 20;
}

render_camera camera_blend(const render_camera *from, const render_camera *to, double amount) {
    render_camera camera = *to;
    camera.target = vec3_add_scaled(from->target, vec3_sub(to->target, from->target), amount);
    camera.distance = lerp(from->distance, to->distance, amount);
    camera.heading = to->heading - remainder(to->heading - from->heading, 360) * (1 - amount);
    camera.pitch = lerp(from->pitch, to->pitch, amount);
    camera.fov = lerp(from->fov, to->fov, amount);
    camera.shift = vec2_lerp(from->shift, to->shift, amount);
    return camera;
}
