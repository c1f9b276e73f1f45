/* Glyphs, each painted at exactly the size in pixels that it is shown at, and kept for the next
 * frame. No GL. */
#ifndef BD_GAME_RENDER_TEXT_ATLAS_H
#define BD_GAME_RENDER_TEXT_ATLAS_H

#include "render/text/font.h"

enum {
    ATLAS_SIZE = 2048,
    ATLAS_SLOTS = 8192,
    ATLAS_SHIFTS = 3 /* places within a pixel that a glyph may start at */
};

typedef struct atlas_entry {
    uint64_t key; /* 0 for a free slot */
    font_box box;
    int x, y;
} atlas_entry;

typedef struct glyph_atlas {
    uint8_t pixels[ATLAS_SIZE * ATLAS_SIZE];
    atlas_entry entries[ATLAS_SLOTS];
    int entry_count;
    int shelf_x, shelf_y, shelf_height; /* where the next glyph goes */
    int first_changed_row;              /* since the GPU's copy was made; ATLAS_SIZE for none */
} glyph_atlas;

/* Call between frames. It starts afresh when over half full, so that a frame has room. */
void atlas_begin_frame(glyph_atlas *atlas);

/* NULL if there is no room. `shift` is below ATLAS_SHIFTS. */
const atlas_entry *atlas_find(glyph_atlas *atlas, font_glyph glyph, double size, int shift);

#endif
