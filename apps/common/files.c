/* Opening and closing a program's output files. */
#include "common/files.h"

#include "common/messages.h"
#include "textio/atomic_file.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define MAX_OPEN_OUTPUTS 8

/* Of the latest outputs. A name holds the process's id, so a stale one is nobody else's file. */
static char temporary_paths[MAX_OPEN_OUTPUTS][PATH_MAX];
static size_t output_count;

void die_of_signal(int number) {
    for (size_t i = 0; i < MAX_OPEN_OUTPUTS; i++) {
        (void)unlink(temporary_paths[i]);
    }
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* Signals that the program handles or ignores, as under nohup, are left alone. */
static void swap_handlers(void (*from)(int), void (*to)(int)) {
    static const int fatal[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGPIPE,
                                SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
        struct sigaction action;
        if (sigaction(fatal[i], NULL, &action) == 0 && action.sa_handler == from) {
            (void)signal(fatal[i], to);
        }
    }
}

/* Signals wait until the temporary file's name is noted. Opening a pipe makes none, and may block.
 */
static bd_status open_output(bd_output *output, const char *path, bd_error *error) {
    struct stat facts;
    if (strcmp(path, "-") == 0 || (stat(path, &facts) == 0 && !S_ISREG(facts.st_mode))) {
        return bd_output_open(output, path, error);
    }
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    swap_handlers(SIG_DFL, die_of_signal);
    bd_status status = bd_output_open(output, path, error);
    if (status == BD_OK) {
        (void)snprintf(temporary_paths[output_count++ % MAX_OPEN_OUTPUTS], PATH_MAX, "%s",
                       bd_atomic_file_temporary_path(output->file));
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return status;
}

bd_status replace_file(const char *path, const void *bytes, size_t size, bd_error *error) {
    bd_output output;
    bd_status status = open_output(&output, path, error);
    if (status == BD_OK) {
        bd_put_bytes(&output, bytes, size);
        status = bd_output_close(&output, error);
    }
    swap_handlers(die_of_signal, SIG_DFL); /* SDL installs its own only over the default */
    return status;
}

int start_output(bd_output *output, const char *path) {
    bd_error error;
    return open_output(output, path, &error) == BD_OK ? STATUS_DONE : failed(&error);
}

int finish_output(bd_output *output) {
    bd_error error;
    return bd_output_close(output, &error) == BD_OK ? STATUS_DONE : failed(&error);
}

bool pass_to_output(void *output, const char *text, size_t size) {
    bd_put_bytes(output, text, size);
    return !((bd_output *)output)->failure;
}

bool has_suffix(const char *path, const char *suffix) {
    size_t size = strlen(path);
    return size >= strlen(suffix) && strcasecmp(path + size - strlen(suffix), suffix) == 0;
}

/* `standard` is the descriptor that "-" stands for. */
static bool find_regular_file(const char *path, int standard, struct stat *facts) {
    return (strcmp(path, "-") == 0 ? fstat(standard, facts) : stat(path, facts)) == 0 &&
           S_ISREG(facts->st_mode);
}

static bool are_one_file(const char *output, const char *other, int others_standard) {
    struct stat a, b;
    return find_regular_file(output, STDOUT_FILENO, &a) &&
           find_regular_file(other, others_standard, &b) && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool is_same_file(const char *output, const char *input) {
    return are_one_file(output, input, STDIN_FILENO);
}

bool is_same_output(const char *path, const char *other) {
    if (strcmp(path, "-") == 0 || strcmp(other, "-") == 0) {
        return strcmp(path, other) == 0 || are_one_file(path, other, STDOUT_FILENO);
    }
    return bd_is_same_destination(path, other) || are_one_file(path, other, STDOUT_FILENO);
}
