/* The CSV of a sweep. */
#ifndef BD_CLI_PRINT_SHOTS_H
#define BD_CLI_PRINT_SHOTS_H

#include "textio/output.h"

#include <bidama/rules.h>

/* Those that a flag asks for. */
typedef struct shot_columns {
    bool elevation, rules, positions;
    size_t ball_count;
} shot_columns;

void put_shot_header(bd_output *output, const shot_columns *columns);

/* `ends` has an item for each ball. A shot that failed has only its strike. */
void put_shot(bd_output *output, const shot_columns *columns, const bd_strike *strike,
              const bd_outcome *outcome, const bd_ball_end *ends);

#endif
