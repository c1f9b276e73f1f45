/* Encoding a PNG with stb_image_write. */
#include "platform/headless/png.h"

#include "common/files.h"
#include "common/messages.h"

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

typedef struct png_file {
    const char *path;
    bd_status status;
    bd_error error;
} png_file;

/* stb hands over the whole file in one call, or makes none if memory runs out. */
static void write_file(void *context, void *bytes, int size) {
    png_file *file = context;
    file->status = replace_file(file->path, bytes, (size_t)size, &file->error);
}

int png_save(const char *path, const uint8_t *rgb, pixel_size size) {
    png_file file = {path, BD_NO_MEMORY, {.message = "there is not enough memory for the picture"}};
    stbi_write_png_to_func(write_file, &file, size.width, size.height, 3, rgb, 3 * size.width);
    return file.status == BD_OK ? STATUS_DONE : failed(&file.error);
}
