/* A simulated newcomer, by whom the easy level is measured. It shares no code with the computer. */
#ifndef BD_TESTS_RULES_NEWCOMER_H
#define BD_TESTS_RULES_NEWCOMER_H

#include <bidama/rules.h>

/* Looks at the paths of a few plain strokes, takes the first that scores or else is no foul, and
 * plays it up to 3 degrees and 20% off. It always plays on from where it is left. */
bd_move newcomer_move(const bd_game *game, uint64_t *random);

#endif
