/* What stands still in a picture: the ground, the walls and the pockets. */
#ifndef BD_CLI_PICTURE_TABLE_H
#define BD_CLI_PICTURE_TABLE_H

#include "picture_view.h"

#include "common/table_look.h"

bool is_on_cloth(table_look look);
bd_bounds table_bounds(const bd_scene *scene, table_look look);

/* The color of lines and text that show well on this ground. */
const char *ink_on(table_look look);

void put_table(const view *view, const bd_scene *scene, table_look look);

#endif
