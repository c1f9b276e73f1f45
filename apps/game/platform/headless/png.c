/* Encoding a PNG with stb_image_write. */
#include "platform/headless/png.h"

#include "render/headless/files.h"
#include "render/list.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

static void keep_bytes(void *list, void *bytes, int size) {
    render_list_append(list, bytes, (size_t)size, 1);
}

bool png_save(const char *path, const uint8_t *rgb, int width, int height) {
    render_list png = {0};
    bool saved = false;
    if (!stbi_write_png_to_func(keep_bytes, &png, width, height, 3, rgb, 3 * width) || png.failed) {
        errno = ENOMEM;
    } else if (strcmp(path, "-") == 0) {
        saved = fwrite(png.items, 1, png.count, stdout) == png.count && fflush(stdout) == 0;
    } else {
        saved = file_replace(path, png.items, png.count);
    }
    render_list_free(&png);
    return saved;
}
