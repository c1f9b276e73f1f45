/* The glyph cache: a hash table over a texture that is packed in shelves. */
#include "render/text/atlas.h"

#include <math.h>
#include <string.h>

enum {
    SIZE_STEPS = 8 /* sizes are rounded to this many a pixel */
};

void atlas_begin_frame(glyph_atlas *atlas) {
    if (atlas->shelf_y > ATLAS_SIZE / 2 || atlas->entry_count > ATLAS_SLOTS / 2) {
        memset(atlas->entries, 0, sizeof atlas->entries);
        atlas->entry_count = atlas->shelf_x = atlas->shelf_y = atlas->shelf_height = 0;
    }
}

static bool make_room(glyph_atlas *atlas, font_box box) {
    if (box.width > ATLAS_SIZE || atlas->entry_count >= ATLAS_SLOTS * 7 / 8) {
        return false;
    }
    if (atlas->shelf_x + box.width > ATLAS_SIZE) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    return atlas->shelf_y + box.height <= ATLAS_SIZE;
}

const atlas_entry *atlas_find(glyph_atlas *atlas, font_glyph glyph, double size, int shift) {
    if (!(size >= 1 && size <= ATLAS_SIZE)) {
        return NULL;
    }
    uint64_t steps = (uint64_t)round(size * SIZE_STEPS);
    uint64_t key = steps << 32 | (uint64_t)glyph.index << 8 | (uint64_t)shift << 1 | glyph.bold;
    uint64_t slot = (key * 0x9e3779b97f4a7c15U >> 40) % ATLAS_SLOTS;
    while (atlas->entries[slot].key && atlas->entries[slot].key != key) {
        slot = (slot + 1) % ATLAS_SLOTS;
    }
    atlas_entry *entry = &atlas->entries[slot];
    if (entry->key) {
        return entry;
    }

    size = (double)steps / SIZE_STEPS;
    double offset = (double)shift / ATLAS_SHIFTS;
    font_box box = font_measure(glyph, size, offset);
    if (!make_room(atlas, box)) {
        return NULL;
    }
    *entry = (atlas_entry){key, box, atlas->shelf_x, atlas->shelf_y};
    font_paint(glyph, size, offset, &atlas->pixels[entry->y * ATLAS_SIZE + entry->x], ATLAS_SIZE);
    atlas->entry_count++;
    atlas->shelf_x += box.width;
    if (box.height > atlas->shelf_height) {
        atlas->shelf_height = box.height;
    }
    if (entry->y < atlas->first_changed_row) {
        atlas->first_changed_row = entry->y;
    }
    return entry;
}
