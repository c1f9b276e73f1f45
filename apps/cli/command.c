#include "command.h"

#include <stdarg.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>

void say(const char *format, ...) {
    char message[8192];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    (void)fprintf(stderr, "bidama: %s\n", message);
}

int input_failed(const char *path, const bd_error *error) {
    if (path) {
        say("%s: %s", strcmp(path, "-") == 0 ? "standard input" : path, error->message);
    } else {
        say("%s", error->message);
    }
    return error->status == BD_NO_MEMORY ? STATUS_FAILED : STATUS_BAD_INPUT;
}

int failed(const bd_error *error) {
    say("%s", error->message);
    return STATUS_FAILED;
}

int start_output(bd_output *output, const char *path) {
    bd_error error;
    return bd_output_open(output, path, &error) == BD_OK ? STATUS_DONE : failed(&error);
}

int finish_output(bd_output *output) {
    bd_error error;
    return bd_output_close(output, &error) == BD_OK ? STATUS_DONE : failed(&error);
}

bool has_suffix(const char *path, const char *suffix) {
    size_t size = strlen(path);
    return size >= strlen(suffix) && strcasecmp(path + size - strlen(suffix), suffix) == 0;
}

bool is_same_file(const char *path, const char *other) {
    struct stat first;
    struct stat second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
