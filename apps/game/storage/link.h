/* A game as one line of text that fits in a URL's fragment. A shared link and a saved game have the
 * same form, and every number keeps its bits. docs/web.md describes it. */
#ifndef GAME_LINK_H
#define GAME_LINK_H

#include "bytes.h"
#include "model/game_state.h"

/* Writes a game with at most the last `undo_depth` positions of its history, in the latest version.
 * The caller frees `*text`. */
link_status link_write(const game_state *game, size_t undo_depth, char **text);

/* Reads the link, of any version, that is somewhere in `text`. With LINK_OK the game can be played,
 * and the caller frees it; its shot may still be endless, so play that on a budget. With LINK_NEWER
 * `game->made_by` holds the version that wrote it, if that could be read. */
link_status link_read(const char *text, game_state *game);

/* The same for a text that was stored and not shared, which version 1 does not tell apart. */
link_status link_read_saved(const char *text, game_state *game);

#endif
