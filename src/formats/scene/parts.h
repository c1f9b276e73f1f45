/* Readers for the parts of a scene file. */
#ifndef BD_FORMATS_SCENE_PARTS_H
#define BD_FORMATS_SCENE_PARTS_H

#include "formats/scene/fields.h"

/* Each adds one to a bd_document. A ball's radius and mass are 0 if they are left out. */
bd_value_reader bd_read_ball, bd_read_wall, bd_read_pocket, bd_read_sensor;

/* Each fills in the struct of its name. */
bd_value_reader bd_read_physics, bd_read_strike;

#endif
