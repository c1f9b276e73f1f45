/* The mean pressure over a run, for `run --pressure`. */
#ifndef BD_CLI_PRINT_PRESSURE_H
#define BD_CLI_PRINT_PRESSURE_H

#include "textio/output.h"

#include <bidama/scene.h>

/* Refuses a scene that has no area and no walls to have a pressure on. */
bd_status check_pressure(const bd_scene *scene, bd_error *error);

/* As a member of the report, or as a line for people. The world has recorded BD_RECORD_PRESSURE. */
void put_pressure(bd_output *output, const bd_scene *scene, const bd_world *world, bool as_json);

#endif
