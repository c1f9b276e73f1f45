/* The game's picture, in what OpenGL 3.3, OpenGL ES 3 and WebGL 2 share.
 *
 *     renderer_set_stage(r, &stage);               when the table or its walls change
 *     renderer_begin(r, &camera, width, height);   each frame
 *     draw_ball(r, &ball); overlay_text(r, ...);   in any order
 *     renderer_end(r);                             draws into the bound framebuffer
 *
 * The context needs a 24-bit depth buffer, and no multisampling: edges are smoothed here. */
#ifndef BD_GAME_RENDER_RENDER_H
#define BD_GAME_RENDER_RENDER_H

#include "look/look.h"
#include "look/stage.h"
#include "render/camera.h"

typedef struct renderer renderer;

/* Needs a current context. NULL on failure, with what is missing in `error`. */
renderer *renderer_create(bd_error *error);
void renderer_destroy(renderer *r);

/* Builds everything again in a new context, after the old one was lost. The stage is kept. */
bool renderer_restore(renderer *r, bd_error *error);

/* Copies what it needs. Quick enough to call on each edit of a table. False if out of memory. */
bool renderer_set_stage(renderer *r, const render_stage *stage);

/* The size is in pixels, and the camera's in points: their ratio is the pixel density. */
void renderer_begin(renderer *r, const render_camera *camera, int width, int height);

/* False if memory ran out, so that something was left out of the picture. */
bool renderer_end(renderer *r);

enum {
    PICTURE_SLOTS = 16
};

/* Like renderer_end, but keeps the frame for overlay_picture instead of showing it. */
bool renderer_end_as_picture(renderer *r, size_t slot);

/* False until one is drawn, and again after renderer_restore. */
bool renderer_has_picture(const renderer *r, size_t slot);

/* ---- In the world ---- */

/* Balls out of view cost almost nothing, and small ones are drawn simply, so pass them all. */
void draw_ball(renderer *r, const render_ball *ball);

/* The stage leaves out the walls that have a velocity in its scene. This draws them where they are
 * in a world made from that scene, or with NULL where the scene has them. */
void draw_moving_walls(renderer *r, const bd_scene *scene, const bd_world *world);

/* A lamp in the floor, from dull at 0 to lit at 1. */
void draw_sensor(renderer *r, const bd_sensor *sensor, double glow);

typedef struct render_cue {
    bd_vec3 ball; /* the center of the ball that it addresses */
    double ball_radius;
    double direction, elevation, side, top; /* as in bd_strike */
    double pull;                            /* from tip to ball; below 0 it follows through */
    double opacity;
} render_cue;

/* At most one a frame. On a table its butt is lifted as far as it takes to clear the rail. */
void draw_cue(renderer *r, const render_cue *cue);

typedef struct render_line {
    render_color color;
    double width; /* in points, at any distance */
    double dash;  /* the length of a dash and of a gap, in the world; 0 for a solid line */
    double fade;  /* how much of its opacity is gone at its end, from 0 to 1 */
} render_line;

/* Lines on the floor, under the balls. */
void draw_path(renderer *r, const bd_vec2 *points, size_t count, render_line line);
void draw_circle(renderer *r, bd_vec2 center, double radius, render_line line);

/* A tint on the floor, such as where a ball in hand may go. */
void draw_area(renderer *r, bd_bounds area, render_color color);

/* ---- Over the world, in points, each over the one before ---- */

void overlay_box(renderer *r, render_rect box, double corner_radius, render_color color);
void overlay_outline(renderer *r, render_rect box, double corner_radius, double width,
                     render_color color);
void overlay_disc(renderer *r, bd_vec2 center, double radius, render_color color);
void overlay_ring(renderer *r, bd_vec2 center, double radius, double width, render_color color);
void overlay_line(renderer *r, bd_vec2 from, bd_vec2 to, double width, render_color color);
void overlay_arrow(renderer *r, bd_vec2 from, bd_vec2 to, double width, render_color color);
void overlay_triangle(renderer *r, bd_vec2 a, bd_vec2 b, bd_vec2 c, render_color color);

/* A kept frame, stretched over the box. */
void overlay_picture(renderer *r, render_rect box, double corner_radius, size_t slot);

/* A shaded ball with its number or stripe, for a score panel or the spin dial. */
void overlay_ball(renderer *r, bd_vec2 center, double radius, render_look look);

typedef enum render_align {
    ALIGN_LEFT,
    ALIGN_CENTER,
    ALIGN_RIGHT
} render_align;

typedef struct render_text {
    double size; /* the em, in points; a line is TEXT_LINE_HEIGHT of these high */
    render_color color;
    render_align align; /* which part of each line is at the given x */
    double wrap;        /* lines break to fit this width, in English and Japanese; 0 for never */
    bool bold;
} render_text;

#define TEXT_LINE_HEIGHT 1.4

/* UTF-8, with '\n' for a new line. `at.y` is the top of the first line, and letters sit in the
 * middle of their line. Returns the width and height, as text_measure does.
 *
 * The font holds Latin-1, kana, and every character written out in the C files under apps/game
 * and src/rules that M+ 1 has. */
bd_vec2 overlay_text(renderer *r, bd_vec2 at, const char *text, render_text style);

/* Needs no renderer and no GL, so layouts can be tested without them. */
bd_vec2 text_measure(const char *text, render_text style);

/* Whether the font has every character of `text`. */
bool text_is_covered(const char *text);

#endif
