/* Reading the flags. */
#include "platform/headless/options.h"

#include "render/headless/files.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LEAST_SIDE = 16,
    MAX_SIDE = 8192
};

const char picture_help[] =
    "Usage: bidama render SCENE --png FILE [options]\n"
    "\n"
    "Draws a scene as the game shows it. It needs no display and no graphics card.\n"
    "SCENE may be - for standard input, and FILE - for standard output.\n"
    "\n"
    "  --png FILE            where the picture goes\n"
    "  --size WIDTHxHEIGHT   in pixels, from 16 to 8192 a side; 1280x720\n"
    "  --view VIEW           top, angled, or player (from behind the ball to be played)\n"
    "  --until T             run the scene first, until its clock reads T\n"
    "  --paths               draw where the balls have been\n"
    "  --fps N               write a frame for every 1/N of the scene's time: shot.png becomes\n"
    "                        shot-0000.png, shot-0001.png, ...\n"
    "\n"
    "With --paths or --fps and no --until, the scene runs until nothing more can happen.\n"
    "\n"
    "Examples:\n"
    "  bidama new eight-ball | bidama render - --png rack.png\n"
    "  bidama render break.json --png paths.png --paths --view top\n"
    "  bidama render break.json --png frame.png --fps 30 --until 4 --size 640x360\n";

static bool refuse(bd_error *error, const char *before, const char *word, const char *after) {
    *error = (bd_error){.status = BD_INVALID};
    (void)snprintf(error->message, sizeof error->message, "%s%s%s", before, word, after);
    return false;
}

static bool read_number(const char *text, double *number) {
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

static bool read_png(const char *text, picture_options *options) {
    options->png = text;
    return text[0] != '\0';
}

static bool read_size(const char *text, picture_options *options) {
    return size_parse(text, LEAST_SIDE, MAX_SIDE, &options->width, &options->height);
}

static bool read_view(const char *text, picture_options *options) {
    static const char *const names[] = {
        [VIEW_TOP] = "top", [VIEW_ANGLED] = "angled", [VIEW_PLAYER] = "player"};
    for (picture_view view = VIEW_TOP; view <= VIEW_PLAYER; view++) {
        if (strcmp(text, names[view]) == 0) {
            options->view = view;
            return true;
        }
    }
    return false;
}

static bool read_until(const char *text, picture_options *options) {
    return read_number(text, &options->until);
}

static bool read_fps(const char *text, picture_options *options) {
    return read_number(text, &options->fps) && options->fps > 0;
}

typedef struct valued_flag {
    const char *name, *wanted;
    bool (*read)(const char *text, picture_options *options);
} valued_flag;

static const valued_flag valued_flags[] = {
    {"--png", "--png needs a file name", read_png},
    {"--size", "--size needs WIDTHxHEIGHT, each from 16 to 8192", read_size},
    {"--view", "--view needs top, angled or player", read_view},
    {"--until", "--until needs a number", read_until},
    {"--fps", "--fps needs a number above 0", read_fps},
};

/* Takes `--flag value` and `--flag=value`. */
static bool read_valued_flag(int argc, char **argv, int *index, picture_options *options,
                             bd_error *error) {
    const char *word = argv[*index];
    size_t length = strcspn(word, "=");
    for (size_t i = 0; i < sizeof valued_flags / sizeof valued_flags[0]; i++) {
        const valued_flag *flag = &valued_flags[i];
        if (strlen(flag->name) != length || strncmp(word, flag->name, length) != 0) {
            continue;
        }
        if (!word[length] && (*index + 1 == argc || strncmp(argv[*index + 1], "--", 2) == 0)) {
            return refuse(error, flag->wanted, "", "");
        }
        const char *value = word[length] ? &word[length + 1] : argv[++*index];
        return flag->read(value, options) || refuse(error, flag->wanted, ", not ", value);
    }
    return refuse(error, "there is no option ", word, "");
}

bool picture_options_read(int argc, char **argv, picture_options *options, bd_error *error) {
    *options = (picture_options){.width = 1280, .height = 720, .until = NAN};
    bool flags_ended = false;
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (flags_ended || word[0] != '-' || !word[1]) {
            if (options->scene) {
                return refuse(error, "it draws one scene, and ", word, " is a second");
            }
            options->scene = word;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            options->help = true;
            return true;
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (strcmp(word, "--paths") == 0) {
            options->paths = true;
        } else if (!read_valued_flag(argc, argv, &i, options, error)) {
            return false;
        }
    }
    if (!options->scene) {
        return refuse(error, "it needs a scene file, or - for standard input", "", "");
    }
    if (!options->png) {
        return refuse(error, "it needs --png FILE, for the picture", "", "");
    }
    if (options->fps > 0 && strcmp(options->png, "-") == 0) {
        return refuse(error, "--fps writes many files, so --png cannot be -", "", "");
    }
    return true;
}
