/* Breaking text into lines, and placing its glyphs. No GL. */
#ifndef BD_GAME_RENDER_TEXT_TEXT_H
#define BD_GAME_RENDER_TEXT_TEXT_H

#include "render/render.h"
#include "render/text/font.h"

/* `pen` is on the baseline, in points from the place that the text was given. */
typedef void glyph_placer(void *context, font_glyph glyph, bd_vec2 pen);

/* Returns the width and height. `place` may be NULL. */
bd_vec2 text_lay_out(const char *text, render_text style, glyph_placer *place, void *context);

#endif
