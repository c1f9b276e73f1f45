/* Resolving a contact that has come due. The world's `now` is its time, and its entry is out of the
 * calendar. */
#ifndef BD_WORLD_ROUND_H
#define BD_WORLD_ROUND_H

#include "world/state.h"

/* The usual case, in which the two touch nothing else. It bounces them and predicts; if that shows
 * them to be crowded after all, it puts them back and returns false. */
bool bd_try_lone_impact(bd_world *world, const entry *due);

/* One round of all the contacts that close at this instant. Those that close as a result come due
 * at once, and are the next round. False if memory runs out: the balls are in a true state then,
 * but the calendar has to be made again. */
bool bd_play_round(bd_world *world, const entry *due);

#endif
