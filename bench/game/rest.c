/* Starting the game as a process, and reading its CPU time. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include "rest.h"

#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

enum {
    SETTLING_SECONDS = 8,
    MEASURED_SECONDS = 4
};

static double seconds_of(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double cpu_at_rest(void) {
    char *arguments[] = {GAME_PROGRAM, "eight-ball", "--size", "1280x720", NULL};
    pid_t game = 0;
    if (posix_spawn(&game, GAME_PROGRAM, NULL, NULL, arguments, environ) != 0) {
        return -1;
    }
    double share = -1;
    clockid_t clock = 0;
    if (clock_getcpuclockid(game, &clock) == 0) {
        sleep(SETTLING_SECONDS);
        double before = seconds_of(clock);
        sleep(MEASURED_SECONDS);
        share = (seconds_of(clock) - before) / MEASURED_SECONDS;
    }
    if (waitpid(game, NULL, WNOHANG) != 0) {
        return -1;
    }
    kill(game, SIGTERM);
    waitpid(game, NULL, 0);
    return share;
}
