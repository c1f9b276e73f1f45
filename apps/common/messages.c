/* Messages on standard error. */
#include "common/messages.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *program_name = "bidama";

void say(const char *format, ...) {
    char message[8192];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    (void)fprintf(stderr, "%s: %s\n", program_name, message);
}

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

int input_failed(const char *path, const bd_error *error) {
    if (path) {
        say("%s: %s", input_name(path), error->message);
    } else {
        say("%s", error->message);
    }
    return error->status == BD_NO_MEMORY ? STATUS_FAILED : STATUS_BAD_INPUT;
}

int failed(const bd_error *error) {
    say("%s", error->message);
    return STATUS_FAILED;
}
