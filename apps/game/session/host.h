/* What a session asks of the machine that it runs on. It touches no file, clock or device itself.
 */
#ifndef GAME_HOST_H
#define GAME_HOST_H

#include "model/deadline.h"
#include "model/table.h"

typedef enum store_slot {
    STORE_SETTINGS, /* a few lines of text */
    STORE_PROGRESS  /* the game in progress, as the fragment of a link */
} store_slot;

/* Only `clock` is required: the game does without whatever is NULL. Text is UTF-8. */
typedef struct host {
    void *context; /* the first argument of every call */

    /* Seconds from any start, never going back. It bounds the work done in a frame. */
    double (*clock)(void *context);

    /* Keeps a text for game_options of the next start. False if it could not. */
    bool (*store)(void *context, store_slot slot, const char *text);

    /* Hands the user a link that ends in "#" and `fragment`. False if it could not. It is called
     * from within game_input, since browsers open the clipboard only to a gesture. */
    bool (*share)(void *context, const char *fragment);

    /* Saves a table as a scene file, and puts its name, or else what went wrong, in `message`.
     * Without it the table is shared as a link. */
    bool (*save_table)(void *context, const char *mode, const table *t, char *message, size_t size);

    /* Told of each shot at its release. Running its scene replays it. False if it was not kept. */
    bool (*record)(void *context, const char *mode, const table *shot);

    /* Passes the clipboard's text to game_open_link. */
    void (*paste)(void *context);

    /* Without it the game offers no way to quit, as in a browser. */
    void (*quit)(void *context);
} host;

static inline deadline deadline_in(const host *h, double seconds) {
    return (deadline){h->clock, h->context, h->clock(h->context) + seconds};
}

#endif
