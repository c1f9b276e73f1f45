/* The strikes of a sweep: every combination of some values, or the rows of a file. */
#ifndef BD_CLI_WORK_STRIKES_H
#define BD_CLI_WORK_STRIKES_H

#include "textio/output.h"

#include <bidama/scene.h>

/* In the order of the columns. The last varies fastest. */
enum {
    DIRECTION,
    CUE_SPEED,
    SIDE,
    TOP,
    ELEVATION,
    AXES
};

extern const char *const axis_options[AXES];

typedef struct axis {
    const char *text; /* as given, or NULL */
    double from, to;
    uint64_t count;
} axis;

typedef struct strike_list {
    axis axes[AXES];
    const char *path; /* of the file, or NULL */
    bd_output rows;   /* the file's, as AXES doubles each */
    bd_strike usual;
    bool has_elevation; /* it was asked for, so it gets a column */
    uint64_t count;
} strike_list;

/* Takes the axes' texts or the path, and from the scene's strike whatever they leave out. `world`
 * is the scene's. Returns an exit status. */
int prepare_strikes(strike_list *list, const bd_scene *scene, const bd_world *world);

bd_strike strike_at(const strike_list *list, uint64_t index);

#endif
