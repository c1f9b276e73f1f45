/* The table of games. */
#include "rules/rule_set.h"

#include <string.h>

extern const bd_rule_set bd_eight_ball, bd_nine_ball, bd_three_cushion, bd_ring, bd_snooker;

static const bd_rule_set *const GAMES[] = {&bd_eight_ball, &bd_nine_ball, &bd_three_cushion,
                                           &bd_ring, &bd_snooker};

#define GAME_COUNT (sizeof GAMES / sizeof(const bd_rule_set *))

const bd_rule_set *bd_rule_set_of(bd_preset_kind kind) {
    for (size_t i = 0; i < GAME_COUNT; i++) {
        if (GAMES[i]->traits.kind == kind) {
            return GAMES[i];
        }
    }
    return NULL;
}

const bd_rules *bd_rules_of(bd_preset_kind kind) {
    const bd_rule_set *game = bd_rule_set_of(kind);
    return game ? &game->traits : NULL;
}

const bd_rules *bd_rules_at(size_t index) {
    return index < GAME_COUNT ? &GAMES[index]->traits : NULL;
}

const bd_rules *bd_rules_named(const char *name) {
    for (size_t i = 0; i < GAME_COUNT; i++) {
        if (strcmp(GAMES[i]->traits.name, name) == 0) {
            return &GAMES[i]->traits;
        }
    }
    return NULL;
}
