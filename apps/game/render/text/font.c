/* The embedded fonts' metrics and bitmaps, through stb_truetype. */
#include "render/text/font.h"

#include "render/embedded.h"

#include <stddef.h>

#include <stb_truetype.h>

static const stbtt_fontinfo *face(bool bold) {
    static stbtt_fontinfo faces[2];
    if (!faces[bold].data) {
        stbtt_InitFont(&faces[bold], bold ? embedded_bold : embedded_regular, 0);
    }
    return &faces[bold];
}

static float scale_for(font_glyph glyph, double size) {
    return stbtt_ScaleForMappingEmToPixels(face(glyph.bold), (float)size);
}

font_glyph font_find(bool bold, uint32_t character) {
    return (font_glyph){bold, stbtt_FindGlyphIndex(face(bold), (int)character)};
}

double font_advance(font_glyph glyph) {
    int advance = 0;
    stbtt_GetGlyphHMetrics(face(glyph.bold), glyph.index, &advance, NULL);
    return advance * (double)scale_for(glyph, 1);
}

double font_kerning(font_glyph first, font_glyph second) {
    return stbtt_GetGlyphKernAdvance(face(first.bold), first.index, second.index) *
           (double)scale_for(first, 1);
}

font_box font_measure(font_glyph glyph, double size, double shift) {
    float scale = scale_for(glyph, size);
    font_box box;
    int right = 0;
    int bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(face(glyph.bold), glyph.index, scale, scale, (float)shift, 0,
                                    &box.x, &box.y, &right, &bottom);
    box.width = right - box.x;
    box.height = bottom - box.y;
    return box;
}

void font_paint(font_glyph glyph, double size, double shift, uint8_t *corner, int stride) {
    float scale = scale_for(glyph, size);
    font_box box = font_measure(glyph, size, shift);
    stbtt_MakeGlyphBitmapSubpixel(face(glyph.bold), corner, box.width, box.height, stride, scale,
                                  scale, (float)shift, 0, glyph.index);
}
