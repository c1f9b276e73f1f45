/* From the game's state to calls of the renderer. */
#ifndef GAME_DRAW_H
#define GAME_DRAW_H

#include "ui/screen.h"

#define ACCENT 0xffc548
#define DARK_INK 0x1b1405 /* on the accent */
#define WON 0x1f7a4a
#define CORNER 10.0

typedef struct theme {
    render_color ink, faint, plate, button, lit;
} theme;

void draw_world(const screen *ui);
void draw_board(const screen *ui);
void draw_interface(const screen *ui);

/* Draws the next picture that the start screen lacks, which takes the renderer's stage. */
bool start_screen_lacks_picture(const screen *ui);
void draw_next_picture(screen *ui);

/* Hands over each text of the help, in the order of reading. */
void help_list(const screen *ui, void (*take)(void *context, const char *text), void *context);

/* ---- Parts of the interface ---- */

void draw_control(const screen *ui, int index, const theme *colors);
void draw_icon(const screen *ui, const control *c, bd_vec2 center, render_color ink);
void draw_score(const screen *ui, const theme *colors);
void draw_start_screen(const screen *ui, const theme *colors);
void draw_mode_tile(const screen *ui, const control *c, const theme *colors);
void draw_help(const screen *ui, const theme *colors);

/* One line, centered in height on `at`, and made smaller if it is wider than `room`. */
void draw_label(const screen *ui, bd_vec2 at, const char *text, render_text style, double room);

static inline render_color faded(render_color color, double share) {
    color.a *= (float)share;
    return color;
}

/* The previewed hops of a ball that begin before `until`. */
void draw_hops(const screen *ui, size_t ball, double until, render_color color);

/* Cuts a path where it leaves the table, and crosses that spot out. Returns the points left. */
size_t draw_exit(const screen *ui, size_t ball, bd_vec2 *points, size_t count);

#endif
