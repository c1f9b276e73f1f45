/* The built-in font, a glyph at a time. Sizes are of the em. */
#ifndef BD_GAME_RENDER_TEXT_FONT_H
#define BD_GAME_RENDER_TEXT_FONT_H

#include <stdbool.h>
#include <stdint.h>

#define FONT_CAP_HEIGHT 0.73

typedef struct font_glyph {
    bool bold;
    int index; /* 0 for a character that the font lacks, which is drawn as a box */
} font_glyph;

/* In pixels from the pen's place on the baseline, with y down. */
typedef struct font_box {
    int x, y, width, height;
} font_box;

font_glyph font_find(bool bold, uint32_t character);

/* In ems. */
double font_advance(font_glyph glyph);
double font_kerning(font_glyph first, font_glyph second);

/* `shift` is the part of a pixel by which the pen is to the right. */
font_box font_measure(font_glyph glyph, double size, double shift);
void font_paint(font_glyph glyph, double size, double shift, uint8_t *corner, int stride);

#endif
