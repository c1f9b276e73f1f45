/* Replacing a file, and reading a size. */
#include "files.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
}

bool file_replace(const char *path, const void *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_file(path, bytes, size);
    }
    if (exists && access(path, W_OK) != 0) {
        return false;
    }
    char target[PATH_MAX];
    path = realpath(path, target) ? target : path;
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.%ld.tmp", path, (long)getpid()) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    if (write_file(draft, bytes, size)) {
        if (exists) {
            chmod(draft, old.st_mode & 0777); /* some file systems have no modes to keep */
        }
        if (rename(draft, path) == 0) {
            return true;
        }
    }
    int cause = errno;
    (void)remove(draft);
    errno = cause;
    return false;
}

/* Returns what follows the number, or NULL. */
static const char *read_side(const char *text, int least, int most, int *side) {
    char *end = NULL;
    long value = strtol(text, &end, 10);
    if (!isdigit((unsigned char)*text) || value < least || value > most) {
        return NULL;
    }
    *side = (int)value;
    return end;
}

bool size_parse(const char *text, int least, int most, int *width, int *height) {
    text = read_side(text, least, most, width);
    if (!text || tolower((unsigned char)*text) != 'x') {
        return false;
    }
    text = read_side(text + 1, least, most, height);
    return text && !*text;
}
