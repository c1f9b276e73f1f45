/* How much CPU the game uses while nothing moves. */
#ifndef BD_BENCH_GAME_REST_H
#define BD_BENCH_GAME_REST_H

/* Starts the game on the display, leaves it alone, and returns the share of a core that it then
 * uses; below 0 if it could not be run. */
double cpu_at_rest(void);

#endif
