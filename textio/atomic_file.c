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
#define MAX_DRAFTS 1000

struct bd_atomic_file {
    int file;
    bool owns_file;
    char path[PATH_MAX];
    char final[PATH_MAX]; /* the path with links followed, which is what gets replaced */
    char draft[PATH_MAX]; /* empty when writing in place */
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

static int create_draft(bd_atomic_file *target) {
    int failure = EEXIST;
    for (int attempt = 0; attempt < MAX_DRAFTS && failure == EEXIST; attempt++) {
        char name[64];
        (void)snprintf(name, sizeof name, ".bidama-%ld-%d.tmp", (long)getpid(), attempt);
        memcpy(target->draft, target->final, PATH_MAX);
        failure = set_name(target->draft, name);
        if (!failure) {
            target->file = open(target->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
            failure = target->file < 0 ? errno : 0;
        }
    }
    if (failure) {
        target->draft[0] = '\0';
    }
    return failure;
}

/* `old` describes the file that is there, or is NULL. */
static int open_draft(bd_atomic_file *target, const struct stat *old) {
    if (old && access(target->path, W_OK) != 0) {
        return errno;
    }
    memcpy(target->final, target->path, PATH_MAX);
    int failure = follow_links(target->final);
    if (!failure) {
        failure = create_draft(target);
    }
    if (!failure && old) {
        /* Not every user may give a file away, and then it is enough that the mode is kept. */
        (void)!fchown(target->file, old->st_uid, old->st_gid);
        (void)fchmod(target->file, old->st_mode & 0777);
    }
    return failure;
}

static bool is_open_as(int file, const struct stat *facts) {
    struct stat other;
    return fstat(file, &other) == 0 && other.st_dev == facts->st_dev &&
           other.st_ino == facts->st_ino;
}

static int open_file(bd_atomic_file *target) {
    if (strcmp(target->path, "-") == 0) {
        target->file = STDOUT_FILENO;
        return 0;
    }
    struct stat old;
    bool exists = stat(target->path, &old) == 0;
    if (!exists && (errno != ENOENT || target->path[0] == '\0')) {
        return errno;
    }
    /* Replacing the file behind /dev/stdout would lose whatever else is printed there. */
    for (int standard = STDOUT_FILENO; exists && standard <= STDERR_FILENO; standard++) {
        if (is_open_as(standard, &old)) {
            target->file = standard;
            return 0;
        }
    }
    target->owns_file = true;
    if (exists && !S_ISREG(old.st_mode)) {
        target->file = open(target->path, O_WRONLY | O_CLOEXEC);
        return target->file < 0 ? errno : 0;
    }
    return open_draft(target, exists ? &old : NULL);
}

int bd_atomic_file_open(const char *path, bd_atomic_file **target) {
    bd_atomic_file *made = calloc(1, sizeof *made);
    if (!made) {
        return ENOMEM;
    }
    made->file = -1;
    int failure = set_name(made->path, path);
    if (!failure) {
        failure = open_file(made);
    }
    if (failure) {
        bd_atomic_file_free(made);
        return failure;
    }
    *target = made;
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

int bd_atomic_file_write(bd_atomic_file *target, const char *text, size_t size) {
    return write_all(target->file, text, size);
}

int bd_atomic_file_commit(bd_atomic_file *target) {
    if (target->draft[0] == '\0') {
        return 0;
    }
    /* Some file systems tell of a full disk only now. */
    if (fsync(target->file) != 0 && errno != EINVAL) {
        return errno;
    }
    if (rename(target->draft, target->final) != 0) {
        return errno;
    }
    target->draft[0] = '\0';
    return 0;
}

void bd_atomic_file_free(bd_atomic_file *target) {
    if (!target) {
        return;
    }
    if (target->owns_file && target->file >= 0) {
        close(target->file);
    }
    if (target->draft[0] != '\0') {
        unlink(target->draft);
    }
    free(target);
}

const char *bd_atomic_file_path(const bd_atomic_file *target) {
    return target->path;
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
