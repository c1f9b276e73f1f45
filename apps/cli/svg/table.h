/* What stands still in a figure: the ground, the walls and the pockets. */
#ifndef BD_CLI_SVG_TABLE_H
#define BD_CLI_SVG_TABLE_H

#include "common/table_look.h"
#include "svg/plot.h"

bool is_on_cloth(table_look look);
bd_bounds table_bounds(const bd_scene *scene, table_look look);

/* The color of lines and text that show well on this ground. */
const char *foreground_on(table_look look);

#define BUMPER_STYLE "stroke=\"#e8590c\" stroke-width=\"3\""
#define SENSOR_STYLE "stroke=\"#3fa7e0\" stroke-width=\"1.5\" stroke-dasharray=\"7 5\""

bool is_moving_wall(const bd_wall *wall);
bool is_bumper(const bd_wall *wall);

/* `scene` is where the run started, and `world` where it ended. */
void put_table(const plot *plot, const bd_scene *scene, const bd_world *world, table_look look);

#endif
