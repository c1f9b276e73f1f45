/* `bidama play` and `bidama render` hand over to the game, so that this program needs no graphics
 * library. */
#include "commands/commands.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

#define GAME "bidama-game"

enum {
    GAME_PATH_SIZE = PATH_MAX + sizeof GAME
};

/* Beside this program. With no /proc, as in a chroot, the name that it was started by tells where
 * that is. A bare name came from a search of PATH, so the game's is left to one too. */
static void find_game(char path[GAME_PATH_SIZE]) {
    bool found =
        realpath("/proc/self/exe", path) || (strchr(started_as, '/') && realpath(started_as, path));
    size_t folder_size = found ? strlen(path) : 0;
    while (folder_size > 0 && path[folder_size - 1] != '/') {
        folder_size--;
    }
    memcpy(path + folder_size, GAME, sizeof GAME);
}

/* `first` goes before the arguments, unless it is NULL. */
static int start_game(char *first, int argc, char **argv) {
    char path[GAME_PATH_SIZE];
    find_game(path);
    char **arguments = calloc((size_t)argc + 2, sizeof *arguments);
    if (arguments) {
        arguments[0] = path;
        arguments[1] = first;
        memcpy(arguments + (first ? 2 : 1), argv + 1, (size_t)(argc - 1) * sizeof *arguments);
        execvp(path, arguments);
    }
    if (errno == ENOENT) {
        say("`%s` needs the game, and %s is missing; build with -DBIDAMA_GAME=ON", argv[0], path);
    } else {
        say("cannot start %s: %s", path, strerror(errno));
    }
    free(arguments);
    return STATUS_FAILED;
}

int play_main(int argc, char **argv) {
    return start_game(NULL, argc, argv);
}

int render_main(int argc, char **argv) {
    return start_game("--render", argc, argv);
}
