/* The flags of `bidama play`, and what its operand stands for. */
#include "options.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static const char about[] =
    "Usage: bidama play [MODE | SCENE | LINK] [OPTIONS]\n\n"
    "Opens the game. F1 shows the controls, and Esc or q quits. Each mode keeps its\n"
    "own game, and goes on with it.\n\n"
    "A scene file is shown in motion; one with cloth can be played on. A link\n"
    "replays a shared shot. The modes, of which the first is the default, are\n%s.\n";

static const char examples[] = "  bidama play nine-ball --opponent hard\n"
                               "  bidama play chain --targets 20 --seed 1 --record shots.jsonl\n"
                               "  bidama new gas | bidama play -\n";

/* Whether it is meant as a link, even if that turns out to be damaged. */
static bool is_link(const char *word) {
    for (const char *at = word; (at = strstr(at, "bidama")) != NULL; at++) {
        if (isdigit((unsigned char)at[strlen("bidama")]) && (at == word || at[-1] != '/')) {
            return true;
        }
    }
    return strstr(word, "://") != NULL;
}

static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

static int take_operand(const char *word, const char *modes, play_options *options) {
    for (size_t i = 0; game_mode_name(i); i++) {
        if (strcmp(word, game_mode_name(i)) == 0) {
            options->game.mode = word;
            return STATUS_DONE;
        }
    }
    if (access(word, F_OK) != 0 && is_link(word)) {
        options->game.link = word;
    } else if (access(word, F_OK) != 0 && strcmp(word, "-") != 0 && !strpbrk(word, "./")) {
        return REFUSE("\"%s\" is neither a mode nor a file; the modes are %s", word, modes);
    } else {
        options->scene_path = word;
    }
    return STATUS_DONE;
}

bool play_options_parse(int argc, char **argv, play_options *options, int *status) {
    *options = (play_options){.game.seed = fresh_seed(), .size = {1280, 720}};
    char modes[256] = "";
    for (size_t i = 0, used = 0; game_mode_name(i); used = strlen(modes), i++) {
        (void)snprintf(modes + used, sizeof modes - used, i ? ", %s" : "%s", game_mode_name(i));
    }
    char help[sizeof about + sizeof modes];
    (void)snprintf(help, sizeof help, about, modes);
    uint64_t targets = 0;
    bool version = false;
    /* clang-format off */
    const option flags[] = {
        {"--seed", "N", "start a new game, dealt the same each time",
         &options->game.afresh, .count = &options->game.seed},
        {"--size", "WIDTHxHEIGHT", "of the window (default 1280x720)", &options->size_given,
         .size = &options->size, .least = 100, .most = 16384},
        {"--record", "FILE", "append each shot as a line that `bidama run` replays",
         .text = &options->record_path, .nonempty = true},
        {"--targets", "N", "in chain mode, 1 to 100 (default 7)", .count = &targets, .least = 1,
         .most = MOST_TARGETS},
        {"--opponent", "WHO", "human, easy, medium or hard", .text = &options->game.opponent,
         .words = (const char *const[]){"human", "easy", "medium", "hard", NULL}},
        {"--lang", "LANGUAGE", "en or ja (default: by the locale)", .text = &options->game.language,
         .words = (const char *const[]){"auto", "en", "ja", NULL}},
        {"--resume", NULL, "go on with the last game, whatever its mode",
         .given = &options->game.resume},
        {"--menu", NULL, "open on the start screen, which shows every game",
         .given = &options->game.menu},
        {"--version", .given = &version},
        {0}};
    /* clang-format on */
    operands words;
    if (!parse_options(&(usage){"play", help, flags, examples, true}, argc, argv, &words, status)) {
        return false;
    }
    options->game.targets = (int)targets;
    /* A recording starts at the beginning of a game. */
    options->game.afresh = options->game.afresh || options->record_path;
    if (version) {
        *status = puts("bidama " BD_VERSION) >= 0 && !fflush(stdout) ? STATUS_DONE : STATUS_FAILED;
    } else if (words.count > 1) {
        *status = REFUSE("\"%s\" is one too many: give a mode, a scene or a link",
                         words.items[words.count - 1]);
    } else {
        *status = words.count ? take_operand(words.items[0], modes, options) : STATUS_DONE;
    }
    return !version && *status == STATUS_DONE;
}
