/* From the game's state to calls of the renderer. */
#ifndef GAME_DRAW_H
#define GAME_DRAW_H

#include "state.h"

#define ACCENT 0xffc548
#define CORNER 10.0

typedef struct theme {
    render_color ink, faint, plate, button, lit;
} theme;

void draw_world(const game *g);
void draw_interface(const game *g);

/* ---- Parts of the interface ---- */

void draw_control(const game *g, int index, const theme *colors);
void draw_icon(const game *g, const control *c, bd_vec2 center, render_color ink);
void draw_score(const game *g, const theme *colors);
void draw_help(const game *g, const theme *colors);

/* One line, centered in height on `at`, and made smaller if it is wider than `room`. */
void draw_label(const game *g, bd_vec2 at, const char *text, render_text style, double room);

static inline render_color faded(render_color color, double share) {
    color.a *= (float)share;
    return color;
}

#endif
