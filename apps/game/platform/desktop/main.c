/* bidama-game: the game in a window, or with --render a picture without one. */
#include "common/files.h"
#include "platform/headless/command.h"
#include "scene_files.h"
#include "speaker.h"
#include "store.h"
#include "window.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    SPEAKER_PATIENCE = 1000, /* milliseconds at rest before the sound device is closed */
    USUAL_REFRESH = 60
};

typedef struct desktop {
    play_options options;
    game *game;
    window window;
    speaker speaker;
    char title[96];
    bool quitting;
    int status;
} desktop;

static double read_clock(void *context) {
    (void)context;
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static int read_date(void *context) {
    (void)context;
    struct tm date = {0};
    localtime_r(&(time_t){time(NULL)}, &date);
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

/* The link is printed too, since a clipboard may not outlive the game. */
static void share(void *context, const char *fragment) {
    const desktop *d = context;
    const char *page = getenv("BIDAMA_PAGE");
    size_t size = (page ? strlen(page) : 0) + strlen(fragment) + 2;
    char *link = malloc(size);
    if (!link) {
        game_link_copied(d->game, false);
        return;
    }
    (void)snprintf(link, size, "%s%s%s", page ? page : "", page ? "#" : "", fragment);
    bool copied = SDL_SetClipboardText(link) == 0;
    if (!d->options.record_path || strcmp(d->options.record_path, "-") != 0) {
        (void)puts(link);
        (void)fflush(stdout);
    }
    free(link);
    game_link_copied(d->game, copied);
}

static void paste(void *context) {
    const desktop *d = context;
    char *text = SDL_GetClipboardText();
    game_open_link(d->game, text ? text : "");
    SDL_free(text);
}

static bool record(void *context, const char *mode, const table *t) {
    desktop *d = context;
    bd_error error;
    if (scene_file_append(mode, t, d->options.record_path, &error)) {
        return true;
    }
    say("%s: %s", d->options.record_path, error.message);
    d->status = STATUS_FAILED;
    return false;
}

static void play_sound(void *context, sound_impact impact) {
    desktop *d = context;
    if (d->window.handle) {
        speaker_play(&d->speaker, impact);
    }
}

static void set_title(void *context, const char *title, const char *language) {
    (void)language;
    desktop *d = context;
    SDL_strlcpy(d->title, title, sizeof d->title);
    if (d->window.handle) {
        SDL_SetWindowTitle(d->window.handle, title);
    }
}

static void quit(void *context) {
    ((desktop *)context)->quitting = true;
}

static const char *locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < SDL_arraysize(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && name[0]) {
            return name;
        }
    }
    return NULL;
}

/* Better to hear of it now than after the first shot. */
static bool can_record(const char *path) {
    if (!path || strcmp(path, "-") == 0) {
        return true;
    }
    FILE *file = fopen(path, "ab");
    if (!file) {
        say("cannot record to %s: %s", path, strerror(errno));
    }
    return file && fclose(file) == 0;
}

static void create_game(desktop *d) {
    const platform machine = {{.context = d,
                               .clock = read_clock,
                               .today = read_date,
                               .store = store_save,
                               .load = store_load,
                               .share = share,
                               .save_table = scene_file_save,
                               .record = d->options.record_path ? record : NULL,
                               .paste = paste,
                               .quit = quit},
                              play_sound,
                              .set_title = set_title};
    const char *path = d->options.scene_path;

    game_options options = d->options.game;

    options.locale = locale_name();
    loaded_scene loaded = {bd_document_defaults(), NULL};
    bd_error error;
    if (!path || scene_file_load(path, &loaded, &options, &error)) {
        d->game = game_create(&machine, &options, &error);
    }
    if (!d->game) {
        d->status = input_failed(path, &error);
    }
    scene_file_free(&loaded);
}

static void take_event(desktop *d, const SDL_Event *event) {
    d->quitting = d->quitting || event->type == SDL_QUIT;
    window_pass_event(&d->window, d->game, event);
}

/* Sleeps until the next input. */
static void rest(desktop *d) {
    SDL_Event event;
    int waited = d->speaker.device ? SDL_WaitEventTimeout(&event, SPEAKER_PATIENCE) : 0;
    if (!waited && speaker_rest(&d->speaker)) {
        waited = SDL_WaitEvent(&event);
    }
    if (waited) {
        take_event(d, &event);
    }
}

/* Where swapping does not wait for the screen, this does. */
static void pace(const desktop *d, double frame_start) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(d->window.handle), &mode);
    double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH);
    double spare = frame_start + 0.9 * period - read_clock(NULL);
    if (spare > 0) {
        SDL_Delay((Uint32)(1000 * spare));
    }
}

static void run(desktop *d) {
    const char *state_path = getenv("BIDAMA_TEST_STATE"); /* for the tests to wait on */
    window_measure(&d->window, d->game);
    while (!d->quitting) {
        if (!game_needs_frame(d->game)) {
            rest(d);
        }
        SDL_Event event;
        while (!d->quitting && SDL_PollEvent(&event)) {
            take_event(d, &event);
        }
        if (game_needs_frame(d->game)) {
            double now = read_clock(NULL);
            game_update(d->game, now);
            game_draw(d->game);
            SDL_GL_SwapWindow(d->window.handle);
            pace(d, now);
        }
        if (state_path) {
            const char *state = game_describe(d->game);
            replace_file(state_path, state, strlen(state), NULL);
        }
    }
}

static bool start_graphics(desktop *d) {
    bd_error error;
    if (!window_open(&d->window, &d->options, d->title)) {
        return false;
    }
    if (!game_start_graphics(d->game, &error)) {
        say("%s", error.message);
        return false;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "--render") == 0) {
        return render_command(argc - 1, argv + 1);
    }
    program_name = "bidama play";
    desktop d = {0};
    if (!play_options_parse(argc, argv, &d.options, &d.status)) {
        return d.status;
    }

    create_game(&d);
    if (!d.game) {
        return d.status;
    }
    if (can_record(d.options.record_path) && start_graphics(&d)) {
        run(&d);
    } else {
        d.status = STATUS_FAILED;
    }
    game_suspend(d.game);
    game_destroy(d.game);
    speaker_close(&d.speaker);
    window_close(&d.window);
    return d.status;
}
