/* Any text as a game's state: it is refused, or the game can be written again and played on. */
#include <bidama/bidama.h>

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char state[BD_GAME_STATE_SIZE] = "";
    bd_game *rack = NULL, *game = NULL;
    bd_game_def def = bd_game_defaults(size > 0 ? bd_rules_name(data[0] % 8) : NULL);
    if (size >= sizeof state || bd_game_create(&def, &rack, NULL) != BD_OK) {
        return 0;
    }
    def.scene = bd_game_scene(rack);
    def.state = memcpy(state, data + 1, size - 1);
    if (bd_game_create(&def, &game, NULL) == BD_OK) {
        bd_stroke stroke = bd_stroke_defaults();
        stroke.strike = def.scene->strike;
        (void)bd_game_choose(game, bd_game_turn(game).options[0], NULL);
        (void)bd_game_play(game, &stroke, NULL, NULL);
        bd_game_state(game, state);
    }
    bd_game_destroy(game);
    bd_game_destroy(rack);
    return 0;
}
