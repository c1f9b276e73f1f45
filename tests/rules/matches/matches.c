/* Whole games between two players, with the break alternating.
 *
 * usage: matches GAMES [FIRST SECOND [RULES]]    a player is newcomer, easy, medium or hard
 *
 * By default hard plays easy at every game. It fails if a game does not end, if a move is refused,
 * if hard wins under 90% against easy, or if the newcomer's share against easy is not about half.
 * Times are only reported. */
#include "newcomer.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MAX_TURNS = 2000,
    NEWCOMER = 3
};

static const char *const names[] = {[BD_LEVEL_EASY] = "easy",
                                    [BD_LEVEL_MEDIUM] = "medium",
                                    [BD_LEVEL_HARD] = "hard",
                                    [NEWCOMER] = "newcomer"};
static int games = 1;
static int players[2] = {BD_LEVEL_HARD, BD_LEVEL_EASY};
static const char *only_rules;

typedef struct tally {
    int wins, shots, scored, fouls;
    int run_outs; /* games won before the other had a shot */
    double seconds, longest;
} tally;

static void take_turn(bd_game *game, int player, uint64_t seed, tally *own) {
    clock_t start = clock();
    bd_move move;
    if (player == NEWCOMER) {
        move = newcomer_move(game, &seed);
    } else {
        assert_ok(bd_game_think(game, (bd_level)player, seed, &move, NULL));
    }
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    if (bd_game_turn(game).question) {
        assert_ok(bd_game_choose(game, move.option, NULL));
        return;
    }
    bd_verdict verdict;
    assert_ok(bd_game_play(game, &move.stroke, &verdict, NULL));
    own->shots++;
    own->scored += verdict.points > 0;
    own->fouls += verdict.foul != BD_FOUL_NONE;
    own->seconds += seconds;
    own->longest = fmax(own->longest, seconds);
}

static void play_game(const char *rules, uint64_t seed, tally tallies[2]) {
    bd_game_def def = bd_game_defaults(rules);
    def.seed = seed;
    def.breaker = (int)(seed % 2);
    bd_game *game = NULL;
    assert_ok(bd_game_create(&def, &game, NULL));
    bool has_played[2] = {false, false};
    bd_turn turn = bd_game_turn(game);
    for (uint64_t count = 0; turn.winner == BD_NOBODY; count++, turn = bd_game_turn(game)) {
        assert_true(count < MAX_TURNS);
        take_turn(game, players[turn.player], seed * MAX_TURNS + count, &tallies[turn.player]);
        has_played[turn.player] = true;
    }
    tallies[turn.winner].wins++;
    tallies[turn.winner].run_outs += !has_played[1 - turn.winner];
    bd_game_destroy(game);
}

/* Returns the first player's share of the wins. */
static double play_games(const char *rules) {
    tally tallies[2] = {{0}, {0}};
    for (uint64_t seed = 0; seed < (uint64_t)games; seed++) {
        play_game(rules, seed, tallies);
    }
    for (int i = 0; i < 2; i++) {
        const tally *own = &tallies[i];
        double shots = fmax(own->shots, 1);
        printf(
            "%s, %s: won %d of %d, %d in one visit; of %d shots %.0f%% scored and %.0f%% fouled; "
            "thought %.3f s a shot, at most %.3f s\n",
            rules, names[players[i]], own->wins, games, own->run_outs, own->shots,
            100 * own->scored / shots, 100 * own->fouls / shots, own->seconds / shots,
            own->longest);
    }
    return (double)tallies[0].wins / games;
}

TEST(every_game_ends_and_the_levels_hold) {
    for (size_t i = 0; bd_rules_name(i); i++) {
        if (only_rules && strcmp(only_rules, bd_rules_name(i)) != 0) {
            continue;
        }
        double share = play_games(bd_rules_name(i));
        if (players[0] == BD_LEVEL_HARD && players[1] == BD_LEVEL_EASY) {
            assert_true(share >= 0.9);
        } else if (players[0] == NEWCOMER && players[1] == BD_LEVEL_EASY) {
            assert_near(share, 0.5, 0.05 + 3 * 0.5 / sqrt(games)); /* three standard errors */
        }
    }
}

int main(int argc, char **argv) {
    games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : games;
    for (int i = 0; i < 2 && i + 2 < argc; i++) {
        for (players[i] = NEWCOMER; strcmp(argv[i + 2], names[players[i]]) != 0; players[i]--) {
            if (players[i] == 0) {
                fprintf(stderr, "a player is newcomer, easy, medium or hard\n");
                return 2;
            }
        }
    }
    only_rules = argc > 4 ? argv[4] : NULL;
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_ends_and_the_levels_hold)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
