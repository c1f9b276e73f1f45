/* Any text is refused or read. Whatever is read can be written again, and played on. */
#include "storage/link_bytes.h"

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

static void think_a_little(const game_link *link) {
    bd_opponent *opponent = NULL;
    if (bd_opponent_create(&link->match, &link->scene, BD_LEVEL_EASY, 1, &opponent, NULL) ==
        BD_OK) {
        bd_opponent_think(opponent, 1);
        bd_opponent_destroy(opponent);
    }
}

static void try_text(const char *text) {
    game_link link;
    if (link_decode(text, &link) != LINK_OK) {
        return;
    }
    char *again = NULL;
    game_link copy;
    require(link_encode(&link, &again) == LINK_OK);
    require(link_decode(again, &copy) == LINK_OK);
    require(play_a_little(&link.scene) == play_a_little(&copy.scene));
    if (link.has_match) {
        think_a_little(&link);
    }
    free(again);
    bd_scene_free(&copy.scene);
    bd_scene_free(&link.scene);
}

/* The input is tried as a link's text, and as its bytes, to get past the checksum. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    memcpy(text, data, size);
    try_text(text);
    free(text);
    require(link_to_base64(data, size, &text) == LINK_OK);
    try_text(text);
    free(text);
    return 0;
}
