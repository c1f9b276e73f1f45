/* What a program that draws a scene file takes from its notes. */
#ifndef COMMON_SCENE_LOOKS_H
#define COMMON_SCENE_LOOKS_H

#include "common/table_look.h"

#include <bidama/io.h>

/* From `meta.look`. If that is missing or unknown, from `meta.mode`, or else a board if the scene
 * has gravity. */
table_look table_look_of(const bd_document *document);

/* Warns on standard error of a look or a ball's color that is unknown. Call it once a scene. */
void warn_of_unknown_looks(const bd_document *document);

#endif
