#include "options.h"

#include "render/headless/files.h"
#include "storage/settings.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    SMALLEST_SIDE = 100,
    LARGEST_SIDE = 16384
};

static const char help[] =
    "Usage: bidama play [MODE | SCENE | LINK] [OPTIONS]\n"
    "\n"
    "Opens the game. F1 shows the controls, and Esc or q quits.\n"
    "\n"
    "Modes: marble (the default), chain, ring, eight-ball, nine-ball,\n"
    "three-cushion and practice. A scene file is shown in motion; one with cloth\n"
    "can be played on. A link replays a shared shot.\n"
    "\n"
    "Options:\n"
    "  --seed N             deal the same targets and racks each time\n"
    "  --size WIDTHxHEIGHT  of the window (default 1280x720)\n"
    "  --record FILE        append each shot as a line that `bidama run` replays\n"
    "  --targets N          in chain mode, 1 to 100 (default 7)\n"
    "  --opponent WHO       human, easy, medium or hard\n"
    "  --lang LANGUAGE      en or ja (default: by the locale)\n"
    "  --resume             go on with the last game\n"
    "  -h, --help           show this help\n"
    "\n"
    "Examples:\n"
    "  bidama play nine-ball --opponent hard\n"
    "  bidama play chain --targets 20 --seed 1 --record shots.jsonl\n"
    "  bidama new gas | bidama play -\n";

static const struct option flags[] = {
    {"seed", required_argument, NULL, 'S'},     {"size", required_argument, NULL, 'Z'},
    {"record", required_argument, NULL, 'R'},   {"targets", required_argument, NULL, 'T'},
    {"opponent", required_argument, NULL, 'O'}, {"lang", required_argument, NULL, 'L'},
    {"resume", no_argument, NULL, 'C'},         {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'V'},        {NULL, 0, NULL, 0},
};

void complain(const char *format, ...) {
    va_list values;
    va_start(values, format);
    (void)fputs("bidama play: ", stderr);
    (void)vfprintf(stderr, format, values);
    (void)fputc('\n', stderr);
    va_end(values);
}

static bool is_count(const char *text, uint64_t least, uint64_t most, uint64_t *count) {
    char *end = NULL;
    errno = 0;
    *count = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && !*end && errno == 0 && *count >= least &&
           *count <= most;
}

/* Returns what the value should have been, or NULL if it is right. */
static const char *take_flag(int flag, const char *value, play_options *options) {
    uint64_t targets = 0;
    switch (flag) {
    case 'S':
        return is_count(value, 0, UINT64_MAX, &options->game.seed) ? NULL
                                                                   : "a whole number, 0 or more";
    case 'Z':
        options->size_given =
            size_parse(value, SMALLEST_SIDE, LARGEST_SIDE, &options->width, &options->height);
        return options->size_given ? NULL : "a size such as 1280x720, each side from 100 to 16384";
    case 'T':
        if (!is_count(value, 1, GAME_MAX_TARGETS, &targets)) {
            return "a whole number from 1 to 100";
        }
        options->game.targets = (int)targets;
        return NULL;
    case 'O':
        options->game.opponent = value;
        return settings_value_named(SETTING_OPPONENT, value) >= 0 ? NULL
                                                                  : "human, easy, medium or hard";
    case 'L':
        options->game.language = value;
        return settings_value_named(SETTING_LANGUAGE, value) >= 0 ? NULL : "en or ja";
    case 'R':
        options->record_path = value;
        return value[0] ? NULL : "the name of a file";
    default:
        options->resume = true;
        return NULL;
    }
}

static bool is_link(const char *word) {
    const char *mark = strrchr(word, '#');
    const char *fragment = mark ? mark + 1 : word;
    bool tagged = strncmp(fragment, "bidama", 6) == 0 && isdigit((unsigned char)fragment[6]);
    return tagged || strstr(word, "://") != NULL;
}

static bool take_operand(const char *word, play_options *options) {
    if (game_has_mode(word)) {
        options->game.mode = word;
    } else if (access(word, F_OK) != 0 && is_link(word)) {
        options->game.link = word;
    } else if (access(word, F_OK) != 0 && strcmp(word, "-") != 0 && !strpbrk(word, "./")) {
        complain("\"%s\" is neither a mode nor a file; the modes are marble, chain, ring, "
                 "eight-ball, nine-ball, three-cushion and practice",
                 word);
        return false;
    } else {
        options->scene_path = word;
    }
    return true;
}

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

bool play_options_parse(int argc, char **argv, play_options *options, int *status) {
    *options = (play_options){.game.seed = fresh_seed(), .width = 1280, .height = 720};
    *status = STATUS_USAGE;
    int flag = 0;
    int index = 0;
    while ((flag = getopt_long(argc, argv, ":h", flags, &index)) != -1) {
        if (flag == 'h' || flag == 'V') {
            bool written = fputs(flag == 'h' ? help : "bidama " BD_VERSION "\n", stdout) >= 0 &&
                           fflush(stdout) == 0;
            *status = written ? STATUS_DONE : STATUS_FAILED;
            return false;
        }
        if (flag == ':' || flag == '?') {
            complain(flag == ':' ? "%s needs a value"
                                 : "unknown option %s; see `bidama play --help`",
                     argv[optind - 1]);
            return false;
        }
        const char *wanted = take_flag(flag, optarg, options);
        if (wanted) {
            complain("--%s takes %s, not \"%s\"", flags[index].name, wanted, optarg);
            return false;
        }
    }
    if (argc - optind > !options->resume) {
        complain("\"%s\" is one too many: give a mode, a scene, a link or --resume",
                 argv[argc - 1]);
        return false;
    }
    return optind == argc || take_operand(argv[optind], options);
}
