/* A perspective camera. Pure arithmetic: it needs no GL.
 *
 * Screen positions are in points, from the top left corner, with y down. A point is what the
 * pointer is measured in; it may be several pixels. */
#ifndef BD_GAME_RENDER_CAMERA_H
#define BD_GAME_RENDER_CAMERA_H

#include <bidama/presets.h>

typedef struct render_rect {
    double x, y, width, height;
} render_rect;

/* Every field can be eased on its own, so a blend of two cameras is a camera. The far plane is
 * chosen by the renderer. */
typedef struct render_camera {
    bd_vec3 target;  /* the point looked at */
    double distance; /* of the eye from the target; above 0 */
    double heading;  /* of the look, in degrees counter-clockwise from +x; overhead, screen-up */
    double pitch;    /* degrees below level: 0 is level, 90 is straight down; it may go past */
    double fov;      /* vertical field of view of the whole window, in degrees */
    bd_vec2 size;    /* of the window */
    bd_vec2 shift;   /* of the target from the middle of the window, to make room for panels */
} render_camera;

/* Unit vectors, and the eye that they start from. */
typedef struct camera_axes {
    bd_vec3 eye, right, up, forward;
} camera_axes;

camera_axes camera_get_axes(const render_camera *camera);

/* The size in points of a thing of size 1, at a depth of 1. */
double camera_focal_length(const render_camera *camera);

/* False for a point that is not in front of the eye. `*screen` is then far outside the window, on
 * the side to turn toward. */
bool camera_project(const render_camera *camera, bd_vec3 point, bd_vec2 *screen);

/* Where the ray through a screen position meets the level plane at `height`; false if never. */
bool camera_unproject(const render_camera *camera, bd_vec2 screen, double height, bd_vec2 *point);

/* The size in points of a thing of size 1 at `point`; 0 behind the eye. */
double camera_scale_at(const render_camera *camera, bd_vec3 point);

/* Keeps heading, pitch, fov and size, and sets the rest so that `bounds`, on the floor, fills
 * `area` of the window. */
void camera_fit(render_camera *camera, bd_bounds bounds, render_rect area);

/* Sets heading, pitch and fov to look at the floor as at a board on a wall, with `up` up the
 * screen, from `tilt` degrees above. Call camera_fit next. */
void camera_face_board(render_camera *camera, bd_vec2 up, double tilt);

/* `from` at 0 and `to` at 1, turning the short way round. The size is that of `to`. */
render_camera camera_blend(const render_camera *from, const render_camera *to, double amount);

#endif
