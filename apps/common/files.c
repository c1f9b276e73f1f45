/* Opening and closing a program's output files. */
#include "common/files.h"

#include "common/messages.h"

#include <strings.h>
#include <sys/stat.h>

bd_status replace_file(const char *path, const void *bytes, size_t size, bd_error *error) {
    bd_output output;
    TRY(bd_output_open(&output, path, error));
    bd_put_bytes(&output, bytes, size);
    return bd_output_close(&output, error);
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
