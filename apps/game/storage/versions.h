/* The versions of the link format. A version that has been released never changes its meaning, and
 * takes nothing from the presets or from the order of an enumeration. */
#ifndef GAME_VERSIONS_H
#define GAME_VERSIONS_H

#include "bytes.h"
#include "model/game_state.h"

/* The readers fill an empty game, but leave its shot unopened. They report through `bytes`. */
void version1_read(byte_stream *bytes, bool saved, game_state *game);
void version2_read(byte_stream *bytes, game_state *game);
void version2_write(byte_stream *bytes, const game_state *game, size_t undo_depth);

/* A value is stored as its place in one of these lists. Add at their ends, and never reorder. */
static const int stored_table_sizes[] = {BD_TABLE_9FT, BD_TABLE_7FT, BD_TABLE_8FT};
static const int stored_hands[] = {BD_HAND_NONE, BD_HAND_ANYWHERE, BD_HAND_KITCHEN,
                                   BD_HAND_OUTSIDE_RING, BD_HAND_D};
static const int stored_questions[] = {BD_QUESTION_NONE,           BD_QUESTION_WEAK_BREAK,
                                       BD_QUESTION_EIGHT_ON_BREAK, BD_QUESTION_EIGHT_ON_FOUL_BREAK,
                                       BD_QUESTION_PUSH_OUT,       BD_QUESTION_AFTER_FOUL};
static const int stored_groups[] = {BD_GROUP_OPEN, BD_GROUP_SOLIDS, BD_GROUP_STRIPES};
static const int stored_endings[] = {BD_ENDING_NONE,           BD_ENDING_GAME_BALL,
                                     BD_ENDING_EARLY_EIGHT,    BD_ENDING_FOUL_ON_EIGHT,
                                     BD_ENDING_THREE_FOULS,    BD_ENDING_SCORE,
                                     BD_ENDING_UNCALLED_EIGHT, BD_ENDING_EIGHT_OFF_TABLE};
static const int stored_opponents[] = {OPPONENT_HUMAN, BD_LEVEL_EASY, BD_LEVEL_MEDIUM,
                                       BD_LEVEL_HARD};
static const int stored_finishes[] = {FINISH_PLAIN, FINISH_DOTTED, FINISH_SOLID, FINISH_STRIPED,
                                      FINISH_GLASS, FINISH_TINTED, FINISH_GHOST, FINISH_SIMPLE};

#endif
