/* Texts in the host's store, and the records among them. */
#include "session.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A text that the host would not store, held so that it lasts at least as long as this run. */
struct unstored {
    slot slot;
    char *text;
    struct unstored *next;
};

static char *copy_of(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static struct unstored *find_unstored(const session *s, const char *name) {
    struct unstored *held = s->keeper.unstored;
    while (held && strcmp(held->slot.name, name) != 0) {
        held = held->next;
    }
    return held;
}

char *session_load(const session *s, const char *name) {
    const struct unstored *held = find_unstored(s, name);
    if (held && held->text) {
        return copy_of(held->text);
    }
    return s->host.load ? s->host.load(s->host.context, name) : NULL;
}

bool session_store(session *s, const char *name, const char *text) {
    bool stored = s->host.store && s->host.store(s->host.context, name, text);
    struct unstored *held = find_unstored(s, name);
    if (!stored && !held && (held = malloc(sizeof *held)) != NULL) {
        *held = (struct unstored){.next = s->keeper.unstored};
        (void)snprintf(held->slot.name, sizeof held->slot.name, "%s", name);
        s->keeper.unstored = held;
    }
    if (held) {
        free(held->text);
        held->text = stored ? NULL : copy_of(text);
    }
    return stored;
}

void session_free_store(session *s) {
    keeper *k = &s->keeper;
    while (k->unstored) {
        struct unstored *next = k->unstored->next;
        free(k->unstored->text);
        free(k->unstored);
        k->unstored = next;
    }
}

static slot record_slot(const game_state *game) {
    const game_mode *mode = game->mode->builds ? mode_for_files(PLAY_DROP) : game->mode;
    slot named;
    (void)snprintf(named.name, sizeof named.name, "record.%s.%d", mode->name,
                   game->day ? 0 : game_target_count(game));
    return named;
}

/* The text is the record and its day, so that another day starts from nothing. */
static int load_record(const session *s, int *day) {
    char *text = session_load(s, record_slot(&s->game).name);
    char *rest = text;
    long value = text ? strtol(text, &rest, 10) : 0;
    *day = text ? (int)clamp((double)strtol(rest, NULL, 10), 0, MOST_TALLY) : 0;
    free(text);
    return *day == s->game.day ? (int)clamp((double)value, 0, MOST_TALLY) : 0;
}

void session_load_record(session *s) {
    s->record = load_record(s, &(int){0});
}

void session_raise_record(session *s, int value, int (*better)(int, int)) {
    int day = 0;
    char text[32];
    s->record = better(better(load_record(s, &day), s->record), value);
    (void)snprintf(text, sizeof text, "%d %d\n", s->record, s->game.day);
    if (day <= s->game.day) {
        session_store(s, record_slot(&s->game).name, text);
    }
}
