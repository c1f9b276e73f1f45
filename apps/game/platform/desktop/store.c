/* Reading and writing the files that keep settings and games. */
#include "store.h"

#include "common/files.h"
#include "common/messages.h"
#include "storage/settings.h"
#include "textio/input.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    LARGEST_FILE = 1 << 25
};

static bool is_settings(const char *name) {
    return strcmp(name, STORE_SETTINGS) == 0;
}

/* A window here is never reloaded. */
static bool is_kept(const char *name) {
    return strcmp(name, STORE_WINDOW) != 0;
}

static bool path_of(const char *name, char path[PATH_MAX]) {
    const char *folder = getenv(is_settings(name) ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME");
    bool named = folder && folder[0] == '/';
    const char *base = named ? folder : getenv("HOME");
    const char *under = named ? "" : is_settings(name) ? "/.config" : "/.local/state";
    return base && base[0] &&
           snprintf(path, PATH_MAX, "%s%s/bidama/%s", base, under, name) < PATH_MAX;
}

static void report_damage(const char *path, const char *text, bd_span read) {
    settings parsed = settings_defaults();
    int line = settings_parse(text, &parsed);
    if (line == 0) {
        return;
    }
    char copy[PATH_MAX + 16];
    (void)snprintf(copy, sizeof copy, "%s.damaged", path);
    bool kept = replace_file(copy, read.text, read.size, NULL) == BD_OK;
    say("%s: line %d is damaged, so usual settings fill in%s%s", path, line,
        kept ? "; a copy is in " : "", kept ? copy : "");
}

char *store_load(void *context, const char *name) {
    (void)context;
    char path[PATH_MAX];
    if (!is_kept(name) || !path_of(name, path) || access(path, F_OK) != 0) {
        return NULL;
    }
    bd_input *input = NULL;
    bd_span read = {"", 0};
    bd_error error = OUT_OF_MEMORY;
    bool ok = bd_input_open(path, &input, &error) == BD_OK &&
              bd_input_peek(input, LARGEST_FILE, &read, &error) == BD_OK;
    char *text = ok ? calloc(read.size + 1, 1) : NULL;
    /* A stray zero must not end the text, or damage after it would pass unseen. */
    for (size_t i = 0; text && i < read.size; i++) {
        text[i] = (char)(read.text[i] ? read.text[i] : '?');
    }
    if (!text) {
        say("%s: %s", path, error.message);
    } else if (is_settings(name)) {
        report_damage(path, text, read);
    }
    bd_input_close(input);
    return text;
}

bool store_save(void *context, const char *name, const char *text) {
    (void)context;
    char path[PATH_MAX];
    if (!is_kept(name) || !path_of(name, path)) {
        return !is_kept(name);
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700); /* most are there already; writing the file tells if one is missing */
        *slash = '/';
    }
    return replace_file(path, text, strlen(text), NULL) == BD_OK;
}
