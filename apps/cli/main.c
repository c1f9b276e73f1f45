/* The `bidama` command: finds the subcommand and hands over. */
#include "commands/commands.h"
#include "textio/escape.h"
#include "textio/span.h"

#include <signal.h>
#include <stdio.h>

const char *started_as;

typedef struct command {
    const char *name, *summary;
    int (*main)(int argc, char **argv);
} command;

static const command commands[] = {
    {"play", "open the game, or watch a scene", play_main},
    {"new", "print a ready-made scene", new_main},
    {"run", "simulate a scene, or a batch of them", run_main},
    {"sweep", "play many strikes from one scene, on all cores", sweep_main},
    {"cross", "find where segments meet, exactly", cross_main},
    {"split", "cut lines into pieces wherever they meet", split_main},
    {"render", "draw a scene in 3D to a PNG file", render_main},
};

#define COMMAND_COUNT (sizeof commands / sizeof *commands)

static void put_help(bd_output *output) {
    bd_put(output, "bidama: marbles, billiards and exact collisions\n\n"
                   "Usage: bidama COMMAND [ARGUMENTS]\n\nCommands:\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        bd_put_format(output, "  %-8s%s\n", commands[i].name, commands[i].summary);
    }
    bd_put(output, "\n`bidama COMMAND --help` explains one; `bidama --version` gives the version.\n"
                   "The exit status is 0 when done, 2 for bad input or usage, and otherwise 1.\n\n"
                   "Examples:\n"
                   "  bidama play eight-ball\n"
                   "  bidama new marble | bidama run - --until 2\n"
                   "  bidama new nine-ball > break.json\n"
                   "  bidama run break.json --svg break.svg\n"
                   "  bidama sweep break.json --direction 98:102:1001 > shots.csv\n"
                   "  bidama cross 0 0 2 2 0 2 2 0\n");
}

static void put_version(bd_output *output) {
    bd_put_format(output, "bidama %s\n", bd_version());
}

static int print(void (*put)(bd_output *output)) {
    bd_output output;
    int status = start_output(&output, "-");
    if (status == STATUS_DONE) {
        put(&output);
        status = finish_output(&output);
    }
    return status;
}

static int dispatch(int argc, char **argv) {
    const char *names[COMMAND_COUNT];
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(argv[0], commands[i].name) == 0) {
            return commands[i].main(argc, argv);
        }
        names[i] = commands[i].name;
    }
    size_t size = strlen(argv[0]);
    const char *nearest = has_suffix(argv[0], ".json")
                              ? "run"
                              : names[bd_nearest_word(argv[0], size, names, COMMAND_COUNT)];
    return REFUSE("unknown command \"%s\"; did you mean `bidama %s`? See `bidama --help`",
                  bd_excerpt_of(argv[0], size).text, nearest);
}

int main(int argc, char **argv) {
    started_as = argv[0];
    /* A closed pipe or a size limit then fails the write, which is reported like a full disk. */
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    if (argc < 2) {
        bd_output help = {0};
        put_help(&help);
        (void)fwrite(help.text, 1, help.size, stderr);
        bd_output_discard(&help);
        return STATUS_BAD_INPUT;
    }
    if (strcmp(argv[1], "help") == 0 && argc > 2) {
        return dispatch(2, (char *[]){argv[2], "--help", NULL});
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0) {
        return print(put_help);
    }
    if (strcmp(argv[1], "--version") == 0) {
        return print(put_version);
    }
    return dispatch(argc - 1, argv + 1);
}
