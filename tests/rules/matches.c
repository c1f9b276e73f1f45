/* Computer against computer, with the break alternating.
 *
 * usage: matches GAMES [STRONGER WEAKER [GAME]]     levels from 0 to 2; by default 2 against 0
 *
 * It fails if a game does not end, if a position is ever invalid, or if the top level wins less
 * than 90% of its eight-ball games against the lowest. Times are only reported. */
#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MAX_TURNS = 1000
};

static int games = 1;
static bd_level levels[2] = {BD_LEVEL_HARD, BD_LEVEL_EASY};

typedef struct tally {
    int wins, shots, scored, fouls;
    double seconds, longest;
} tally;

static void take_turn(table *t, uint64_t seed, tally *player) {
    clock_t start = clock();
    bd_plan plan = think(t, levels[t->match.player], seed, 50);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    bool only_chooses = t->match.question != BD_QUESTION_NONE;
    assert_ok(bd_plan_prepare(&plan, &t->match, &t->scene, NULL));
    if (only_chooses) {
        return;
    }
    bd_verdict verdict;
    assert_ok(bd_match_play(&t->match, &t->scene, &plan.played, &verdict, NULL));
    assert_playable(t);
    player->shots++;
    player->scored += verdict.points > 0;
    player->fouls += verdict.foul != BD_FOUL_NONE;
    player->seconds += seconds;
    player->longest = fmax(player->longest, seconds);
}

/* Returns the first player's wins. */
static int play_games(bd_preset_kind kind) {
    tally players[2] = {{0}, {0}};
    for (uint64_t game = 0; game < (uint64_t)games; game++) {
        table *t = racked(kind, game);
        t->match.player = t->match.breaker = (int)(game % 2);
        for (uint64_t turn = 0; t->match.winner == BD_NOBODY; turn++) {
            assert_true(turn < MAX_TURNS);
            take_turn(t, game * MAX_TURNS + turn, &players[t->match.player]);
        }
        players[t->match.winner].wins++;
    }
    for (int i = 0; i < 2; i++) {
        const tally *player = &players[i];
        double shots = fmax(player->shots, 1);
        printf("level %d: won %d of %d; of %d shots %.0f%% scored and %.0f%% fouled; "
               "thought %.3f s a shot, at most %.3f s\n",
               (int)levels[i], player->wins, games, player->shots, 100 * player->scored / shots,
               100 * player->fouls / shots, player->seconds / shots, player->longest);
    }
    return players[0].wins;
}

TEST(eight_ball) {
    int wins = play_games(BD_PRESET_EIGHT_BALL);
    if (levels[0] == BD_LEVEL_HARD && levels[1] == BD_LEVEL_EASY) {
        assert_true(wins >= 0.9 * games);
    }
}

TEST(nine_ball) {
    play_games(BD_PRESET_NINE_BALL);
}

TEST(three_cushion) {
    play_games(BD_PRESET_THREE_CUSHION);
}

TEST(snooker) {
    play_games(BD_PRESET_SNOOKER);
}

TEST(ring) {
    play_games(BD_PRESET_RING);
}

int main(int argc, char **argv) {
    games = argc > 1 ? (int)strtol(argv[1], NULL, 10) : games;
    for (int i = 0; i < 2 && i + 2 < argc; i++) {
        levels[i] = (bd_level)strtol(argv[i + 2], NULL, 10);
    }
    if (argc > 4) {
        cmocka_set_test_filter(argv[4]);
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(eight_ball), cmocka_unit_test(nine_ball),
                                       cmocka_unit_test(three_cushion), cmocka_unit_test(snooker),
                                       cmocka_unit_test(ring)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
