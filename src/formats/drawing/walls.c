/* A drawing as the walls of a scene. */
#include "textio/error.h"

#include <bidama/segment_io.h>

#include <stdlib.h>

static bool is_same_point(bd_vec2 a, bd_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

/* Whether segment `index` goes on from the one before it. */
static bool continues(const bd_drawing *drawing, size_t index) {
    return drawing->joints && drawing->features[index] == drawing->features[index - 1] &&
           drawing->joints[index].from == drawing->joints[index - 1].to &&
           is_same_point(drawing->segments[index].from, drawing->segments[index - 1].to);
}

/* Adds the line that starts at segment `*next`, and moves that past it. */
static bd_status add_polyline(bd_scene *scene, const bd_drawing *drawing, size_t *next,
                              bd_vec2 *points, bd_error *error) {
    size_t count = 0;
    points[count++] = drawing->segments[*next].from;
    do {
        points[count++] = drawing->segments[(*next)++].to;
    } while (*next < drawing->count && continues(drawing, *next));
    bd_wall wall = bd_wall_defaults();
    wall.points = points;
    wall.closed = count > 3 && is_same_point(points[0], points[count - 1]);
    wall.point_count = count - wall.closed;
    return is_same_point(points[0], points[1]) ? BD_OK : bd_scene_add_wall(scene, &wall, error);
}

static bd_status add_round_wall(bd_scene *scene, const bd_round_wall *round, bd_error *error) {
    bd_wall_extras extras = {.arc_from = round->arc_from, .arc_to = round->arc_to};
    bd_wall wall = bd_wall_defaults();
    wall.center = round->center;
    wall.radius = round->radius;
    wall.extras = round->arc_from < round->arc_to ? &extras : NULL;
    return bd_scene_add_wall(scene, &wall, error);
}

bd_status bd_scene_add_drawing(bd_scene *scene, const bd_drawing *drawing, bd_error *error) {
    if (!scene || !drawing) {
        return FAIL_NULL(error, scene ? "drawing" : "scene");
    }
    bd_vec2 *points = calloc(drawing->count + 1, sizeof *points);
    if (!points) {
        return FAIL_NO_MEMORY(error);
    }
    const bd_drawing_details *details = drawing->details;
    size_t round_count = details ? details->round_wall_count : 0;
    bd_status status = BD_OK;
    for (size_t segment = 0, round = 0;
         status == BD_OK && (segment < drawing->count || round < round_count);) {
        if (round < round_count &&
            (segment == drawing->count ||
             details->round_walls[round].feature < drawing->features[segment])) {
            status = add_round_wall(scene, &details->round_walls[round++], error);
        } else {
            status = add_polyline(scene, drawing, &segment, points, error);
        }
    }
    free(points);
    return status;
}
