#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "png.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef __clang_analyzer__
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

static void write_bytes(void *file, void *bytes, int size) {
    (void)fwrite(bytes, 1, (size_t)size, file); /* a failure stays with the stream */
}

static bool write_to(FILE *file, const uint8_t *rgb, int width, int height) {
    if (!stbi_write_png_to_func(write_bytes, file, width, height, 3, rgb, 3 * width)) {
        errno = ENOMEM;
        return false;
    }
    return fflush(file) == 0 && !ferror(file);
}

static bool write_file(const char *path, const uint8_t *rgb, int width, int height) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = write_to(file, rgb, width, height);
    return fclose(file) == 0 && written;
}

bool png_save(const char *path, const uint8_t *rgb, int width, int height) {
    if (path[0] == '-' && !path[1]) {
        return write_to(stdout, rgb, width, height);
    }
    /* A device, a pipe or a link is written through, not replaced. */
    struct stat found;
    bool exists = lstat(path, &found) == 0;
    if (exists && !S_ISREG(found.st_mode)) {
        return write_file(path, rgb, width, height);
    }
    if (exists && access(path, W_OK) != 0) {
        return false;
    }
    char partial[FILENAME_MAX];
    if (snprintf(partial, sizeof partial, "%s.%ld.part", path, (long)getpid()) >= FILENAME_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (write_file(partial, rgb, width, height) && rename(partial, path) == 0) {
        return true;
    }
    int cause = errno;
    (void)remove(partial);
    errno = cause;
    return false;
}
