/* A run as an SVG figure: the scene on axes, the paths, the impacts and where the balls ended. */
#ifndef BD_CLI_SVG_RUN_FIGURE_H
#define BD_CLI_SVG_RUN_FIGURE_H

#include "svg/trails.h"
#include "textio/output.h"

#include <bidama/io.h>

/* The least that the figure of this scene's run will span, on its longer side. */
double least_figure_size(const bd_scene *scene);

/* `document` holds the scene as it started, and `world` is where it ended. */
void put_run_figure(bd_output *output, const bd_document *document, const bd_world *world,
                    const trails *trails);

#endif
