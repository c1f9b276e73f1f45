/* What a session asks of the machine. It touches no file, clock or device itself. */
#ifndef GAME_HOST_H
#define GAME_HOST_H

#include "model/deadline.h"
#include "model/table.h"

/* Two names in the store that a host treats specially. */
#define STORE_SETTINGS "settings" /* a few lines of text, which people may edit */
#define STORE_WINDOW "window"     /* for a reload of this window, and needed by no other */

/* Only `clock` is required: the game does without whatever is NULL. Text is UTF-8. */
typedef struct host {
    void *context; /* the first argument of every call */

    /* Seconds from any start, never going back. It bounds the work done in a frame. */
    double (*clock)(void *context);

    /* The date, as YYYYMMDD. Without it there is no deal of the day. */
    int (*today)(void *context);

    /* Keeps a text under a name, for later runs and for other windows. False if it could not. */
    bool (*store)(void *context, const char *name, const char *text);

    /* The text under a name, from malloc; NULL if there is none. */
    char *(*load)(void *context, const char *name);

    /* Hands the user a link that ends in "#" and `fragment`, and now or later calls
     * game_link_copied. It is called from within game_input, since browsers open the clipboard only
     * to a gesture. */
    void (*share)(void *context, const char *fragment);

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
