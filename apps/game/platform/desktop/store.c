#include "store.h"

#include "options.h"
#include "render/headless/files.h"
#include "storage/settings.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LARGEST_FILE = 1 << 20
};

static const struct {
    const char *variable, *under_home, *name;
} places[] = {
    [STORE_SETTINGS] = {"XDG_CONFIG_HOME", "/.config", "settings"},
    [STORE_PROGRESS] = {"XDG_STATE_HOME", "/.local/state", "progress"},
};

static bool path_of(store_slot slot, char path[PATH_MAX]) {
    const char *folder = getenv(places[slot].variable);
    bool named = folder && folder[0] == '/';
    const char *base = named ? folder : getenv("HOME");
    return base && base[0] &&
           snprintf(path, PATH_MAX, "%s%s/bidama/%s", base, named ? "" : places[slot].under_home,
                    places[slot].name) < PATH_MAX;
}

/* Every name and word is ASCII, so of UTF-16 the low bytes will do. A stray zero must not end the
 * text, or damage after it would pass unseen. */
static void make_plain(char *text, size_t size) {
    bool little = size >= 2 && memcmp(text, "\xff\xfe", 2) == 0;
    bool wide = little || (size >= 2 && memcmp(text, "\xfe\xff", 2) == 0);
    size_t kept = 0;
    for (size_t i = wide ? 2 : 0; i + wide < size; i += 1 + wide) {
        char low = text[i + (wide && !little)];
        bool foreign = wide && text[i + little] != '\0';
        text[kept++] = (char)(low == '\0' || foreign ? '?' : low);
    }
    text[kept] = '\0';
}

static void report_damage(const char *path, const char *text, const char *bytes, size_t size) {
    settings parsed = settings_defaults();
    int line = settings_parse(text, &parsed);
    if (line == 0) {
        return;
    }
    char copy[PATH_MAX + 16];
    (void)snprintf(copy, sizeof copy, "%s.damaged", path);
    bool kept = file_replace(copy, bytes, size);
    complain("%s: line %d is damaged, so usual settings fill in%s%s", path, line,
             kept ? "; a copy is in " : "", kept ? copy : "");
}

char *store_load(store_slot slot) {
    char path[PATH_MAX];
    if (!path_of(slot, path)) {
        return NULL;
    }
    FILE *file = fopen(path, "rb");
    char *bytes = file ? malloc(LARGEST_FILE) : NULL;
    size_t size = bytes ? fread(bytes, 1, LARGEST_FILE, file) : 0;
    char *text = bytes && !ferror(file) ? malloc(size + 1) : NULL;
    if (text) {
        memcpy(text, bytes, size);
        make_plain(text, size);
    } else if (errno != ENOENT) {
        complain("%s cannot be read: %s", path, strerror(errno));
    }
    if (text && slot == STORE_SETTINGS) {
        report_damage(path, text, bytes, size);
    }
    if (file) {
        (void)fclose(file);
    }
    free(bytes);
    return text;
}

bool store_save(store_slot slot, const char *text) {
    char path[PATH_MAX];
    if (!path_of(slot, path)) {
        return false;
    }
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0700); /* most are there already; writing the file tells if one is missing */
        *slash = '/';
    }
    return file_replace(path, text, strlen(text));
}
