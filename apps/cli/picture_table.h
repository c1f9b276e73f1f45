/* What stands still in a picture: the ground, the walls and the pockets. */
#ifndef BD_CLI_PICTURE_TABLE_H
#define BD_CLI_PICTURE_TABLE_H

#include "picture_view.h"

#include <bidama/io.h>

typedef enum ground {
    GROUND_PLAIN,
    GROUND_CLOTH,
    GROUND_TABLE, /* cloth in a wooden frame */
    GROUND_RING
} ground;

ground ground_of(const bd_document *document);
bd_bounds table_bounds(const bd_scene *scene, ground ground);

/* The color of lines and text that show well on this ground. */
const char *ink_on(ground ground);

void put_table(const view *view, const bd_scene *scene, ground ground);

#endif
