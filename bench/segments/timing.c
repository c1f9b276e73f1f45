/* CPU time, temporary files and commands. */
#include "timing.h"

#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

void fail(const char *what) {
    perror(what);
    exit(1);
}

double cpu_seconds(void) {
    struct timespec own;
    struct rusage children;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &own);
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)(own.tv_sec + children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           (double)own.tv_nsec / 1e9 +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

temporary_file open_temporary_file(void) {
    temporary_file file = {.path = "/tmp/bidama-segments-XXXXXX"};
    file.stream = fdopen(mkstemp(file.path), "w+");
    if (!file.stream) {
        fail(file.path);
    }
    return file;
}

void remove_temporary_file(temporary_file *file) {
    (void)fclose(file->stream);
    unlink(file->path);
}

void run_command(char *const *command, FILE *output) {
    pid_t child = 0;
    int status = 0;
    posix_spawn_file_actions_t actions;
    if (fflush(NULL) || ftruncate(fileno(output), 0) || lseek(fileno(output), 0, SEEK_SET) ||
        posix_spawn_file_actions_init(&actions) ||
        posix_spawn_file_actions_adddup2(&actions, fileno(output), STDOUT_FILENO) ||
        posix_spawn(&child, command[0], &actions, NULL, command, environ) ||
        waitpid(child, &status, 0) < 0 || status != 0 || lseek(fileno(output), 0, SEEK_SET)) {
        fail(command[0]);
    }
    posix_spawn_file_actions_destroy(&actions);
}
