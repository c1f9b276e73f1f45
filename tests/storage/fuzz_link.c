/* Any text is refused or read. Whatever is read can be written again, and played on. */
#include "storage/link.h"

#include <rules/opponent.h>

#include <stdlib.h>
#include <string.h>

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static uint64_t play_a_little(const bd_scene *scene) {
    bd_world *world = NULL;
    require(bd_scene_to_world(scene, &world, NULL) == BD_OK);
    bd_budget budget = bd_budget_defaults();
    budget.max_work = 100;
    bd_world_advance(world, &budget, NULL, NULL);
    uint64_t hash = bd_world_hash(world);
    bd_world_destroy(world);
    return hash;
}

static void think_a_little(const table *t) {
    bd_opponent *opponent = NULL;
    if (bd_opponent_create(&t->match, &t->scene, BD_LEVEL_EASY, 1, &opponent, NULL) == BD_OK) {
        bd_opponent_think(opponent, 1);
        bd_opponent_destroy(opponent);
    }
}

static void try_text(const char *text) {
    static game_state game;
    static game_state copy;
    if (link_read_saved(text, &game) != LINK_OK) {
        return;
    }
    char *again = NULL;
    require(link_write(&game, HISTORY_DEPTH, &again) == LINK_OK);
    require(link_read(again, &copy) == LINK_OK);
    require(play_a_little(&game_shown_table(&game)->scene) ==
            play_a_little(&game_shown_table(&copy)->scene));
    if (game.mode->style == PLAY_MATCH) {
        think_a_little(&game.table);
    }
    free(again);
    game_state_free(&copy);
    game_state_free(&game);
}

/* The input is tried as a link's text, and as the bytes of each version, to get past the checksum.
 */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, data, size);
    try_text(text);
    byte_stream bytes = {.data = (uint8_t *)text, .size = size};
    for (unsigned version = 1; version <= 2; version++) {
        bytes.at = size;
        require(bytes_to_text(&bytes, version, &text) == LINK_OK);
        try_text(text);
        free(text);
    }
    free(bytes.data);
    return 0;
}
