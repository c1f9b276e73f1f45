/* Finding a way to win a board: for a hint, and to prove that a level can be won.
 *
 * It tries every whole degree of the launcher. Then it breeds from the best moves so far, by laying
 * a ramp across the marble's path or nudging one, until a move wins with room for a slip. Its
 * effort is counted in shots, so it finds the same move on every machine. */
#ifndef GAME_DROP_SOLVER_H
#define GAME_DROP_SOLVER_H

#include "drop.h"
#include "model/deadline.h"

/* All that the player decides. */
typedef struct drop_move {
    double direction;
    int ramp_count;
    bd_vec2 ramps[DROP_MOST_RAMPS][2];
} drop_move;

typedef struct drop_solution {
    bool wins;
    drop_move move;
    /* The share of small slips that still win: the aim off by 1 to 4 degrees, or one end of a ramp
     * on the next point of the grid. */
    double margin;
    int shots; /* that the search played */
} drop_solution;

typedef struct drop_solver drop_solver;

/* It copies the board, without the player's ramps. NULL if memory runs out. */
drop_solver *drop_solver_create(const table *t);
void drop_solver_destroy(drop_solver *solver); /* takes NULL too */

/* True once the search is over. */
bool drop_solver_work(drop_solver *solver, deadline limit);
drop_solution drop_solver_best(const drop_solver *solver);

/* Sets the aim, and replaces the player's ramps. False if memory runs out. */
bool drop_make_move(table *t, const drop_move *move);

#endif
