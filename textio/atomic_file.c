/* Replacing a file through a temporary one beside it, and appending to one. */
#include "textio/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_LINKS 40
#define MAX_ATTEMPTS 1000

struct bd_atomic_file {
    int descriptor;
    bool owns_descriptor;
    char path[PATH_MAX];
    char final[PATH_MAX];     /* the path with links followed, which is what gets replaced */
    char temporary[PATH_MAX]; /* empty when writing in place */
};

/* Replaces the last part of `path`, or all of it if `name` is absolute. */
static int set_name(char *path, const char *name) {
    const char *slash = name[0] == '/' ? NULL : strrchr(path, '/');
    size_t folder_size = slash ? (size_t)(slash - path) + 1 : 0;
    size_t room = PATH_MAX - folder_size;
    return (size_t)snprintf(path + folder_size, room, "%s", name) < room ? 0 : ENAMETOOLONG;
}

/* Unlike realpath, it also follows a link to a file that is not there yet. */
static int follow_links(char *path) {
    for (int i = 0; i < MAX_LINKS; i++) {
        char link[PATH_MAX];
        ssize_t size = readlink(path, link, sizeof link - 1);
        if (size < 0) {
            return 0;
        }
        link[size] = '\0';
        int failure = set_name(path, link);
        if (failure) {
            return failure;
        }
    }
    return ELOOP;
}

static int create_temporary(bd_atomic_file *file) {
    int failure = EEXIST;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && failure == EEXIST; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".bidama-%ld-%d.tmp", (long)getpid(), attempt);
        memcpy(file->temporary, file->final, PATH_MAX);
        failure = set_name(file->temporary, name);
        if (!failure) {
            file->descriptor = open(file->temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            failure = file->descriptor < 0 ? errno : 0;
        }
    }
    if (failure) {
        file->temporary[0] = '\0';
    }
    return failure;
}

/* `old` describes the file that is there, or is NULL. */
static int open_temporary(bd_atomic_file *file, const struct stat *old) {
    if (old && access(file->path, W_OK) != 0) {
        return errno;
    }
    memcpy(file->final, file->path, PATH_MAX);
    int failure = follow_links(file->final);
    if (!failure) {
        failure = create_temporary(file);
    }
    if (!failure && old) {
        /* Not every user may give a file away, and then it is enough that the mode is kept. */
        (void)!fchown(file->descriptor, old->st_uid, old->st_gid);
        (void)fchmod(file->descriptor, old->st_mode & 0777);
    }
    return failure;
}

static bool is_open_as(int file, const struct stat *facts) {
    struct stat other;
    return fstat(file, &other) == 0 && other.st_dev == facts->st_dev &&
           other.st_ino == facts->st_ino;
}

static int open_file(bd_atomic_file *file) {
    if (strcmp(file->path, "-") == 0) {
        file->descriptor = STDOUT_FILENO;
        return 0;
    }
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (!exists && (errno != ENOENT || file->path[0] == '\0')) {
        return errno;
    }
    /* Replacing the file behind /dev/stdout would lose whatever else is printed there. */
    for (int standard = STDOUT_FILENO; exists && standard <= STDERR_FILENO; standard++) {
        if (is_open_as(standard, &old)) {
            file->descriptor = standard;
            return 0;
        }
    }
    file->owns_descriptor = true;
    if (exists && !S_ISREG(old.st_mode)) {
        file->descriptor = open(file->path, O_WRONLY | O_CLOEXEC);
        return file->descriptor < 0 ? errno : 0;
    }
    return open_temporary(file, exists ? &old : NULL);
}

int bd_atomic_file_open(const char *path, bd_atomic_file **file) {
    bd_atomic_file *made = calloc(1, sizeof *made);
    if (!made) {
        return ENOMEM;
    }
    made->descriptor = -1;
    int failure = set_name(made->path, path);
    if (!failure) {
        failure = open_file(made);
    }
    if (failure) {
        bd_atomic_file_free(made);
        return failure;
    }
    *file = made;
    return 0;
}

static int write_all(int file, const char *text, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, text, size);
        if (written < 0 && errno != EINTR) {
            return errno;
        }
        if (written > 0) {
            text += written;
            size -= (size_t)written;
        }
    }
    return 0;
}

int bd_atomic_file_write(bd_atomic_file *file, const char *text, size_t size) {
    return write_all(file->descriptor, text, size);
}

int bd_atomic_file_commit(bd_atomic_file *file) {
    if (file->temporary[0] == '\0') {
        return 0;
    }
    /* Some file systems tell of a full disk only now. */
    if (fsync(file->descriptor) != 0 && errno != EINVAL) {
        return errno;
    }
    if (rename(file->temporary, file->final) != 0) {
        return errno;
    }
    file->temporary[0] = '\0';
    return 0;
}

void bd_atomic_file_free(bd_atomic_file *file) {
    if (!file) {
        return;
    }
    if (file->owns_descriptor && file->descriptor >= 0) {
        close(file->descriptor);
    }
    if (file->temporary[0] != '\0') {
        unlink(file->temporary);
    }
    free(file);
}

const char *bd_atomic_file_path(const bd_atomic_file *file) {
    return file->path;
}

const char *bd_atomic_file_temporary_path(const bd_atomic_file *file) {
    return file->temporary;
}

/* Follows links, and then finds the folder that holds the name at the end of `resolved`. */
static bool locate(const char *path, char resolved[PATH_MAX], struct stat *folder) {
    char beside[PATH_MAX];
    resolved[0] = '\0';
    return set_name(resolved, path) == 0 && follow_links(resolved) == 0 &&
           set_name(memcpy(beside, resolved, strlen(resolved) + 1), ".") == 0 &&
           stat(beside, folder) == 0;
}

static const char *last_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

bool bd_is_same_destination(const char *path, const char *other) {
    char first[PATH_MAX], second[PATH_MAX];
    struct stat a, b;
    return locate(path, first, &a) && locate(other, second, &b) && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino && strcmp(last_name(first), last_name(second)) == 0;
}

static bool ends_in_mid_line(const char *path, off_t size) {
    char last = '\n';
    int file = size > 0 ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file >= 0) {
        (void)!pread(file, &last, 1, size - 1);
        close(file);
    }
    return last != '\n';
}

int bd_append_to_file(const char *path, const char *text, size_t size) {
    if (strcmp(path, "-") == 0) {
        return write_all(STDOUT_FILENO, text, size);
    }
    int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        return errno;
    }
    struct stat old;
    bool regular = fstat(file, &old) == 0 && S_ISREG(old.st_mode);
    int failure = regular && ends_in_mid_line(path, old.st_size) ? write_all(file, "\n", 1) : 0;
    if (!failure) {
        failure = write_all(file, text, size);
    }
    if (failure && regular) {
        (void)!ftruncate(file, old.st_size);
    }
    if (close(file) != 0 && !failure) {
        failure = errno;
    }
    return failure;
}
