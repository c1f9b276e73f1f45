/* Naming balls by their numbers and pockets by their places. */
#include "print/names.h"

#include "textio/escape.h"
#include "work/bounds.h"

#define PLACES 9 /* in three rows of three */

void put_ball_name(bd_output *output, const bd_document *document, uint64_t ball) {
    bd_label label = bd_document_label(document, (size_t)ball);
    if (label.has_number) {
        bd_put_number_after(output, "the ", label.number);
    } else {
        bd_put_count_after(output, "ball ", ball);
    }
    if (label.name) {
        bd_put_format(output, " (%s)", EXCERPT(label.name));
    }
}

static int third_of(double value, double low, double high) {
    double third = (high - low) / 3;
    return value < low + third ? 0 : value > high - third ? 2 : 1;
}

static int place_of(bd_bounds bounds, bd_vec2 point) {
    return 3 * third_of(point.y, bounds.min.y, bounds.max.y) +
           third_of(point.x, bounds.min.x, bounds.max.x);
}

void put_pocket_name(bd_output *output, const bd_scene *scene, uint64_t pocket) {
    static const char *const places[PLACES] = {"bottom left", "bottom middle", "bottom right",
                                               "middle left", "middle",        "middle right",
                                               "top left",    "top middle",    "top right"};
    size_t count = scene->pocket_count <= PLACES ? scene->pocket_count : 0, sharing = 0;
    bd_bounds bounds = no_bounds();
    for (size_t i = 0; i < count; i++) {
        widen(&bounds, scene->pockets[i].center, scene->pockets[i].radius);
    }
    int place = place_of(bounds, scene->pockets[pocket].center);
    for (size_t i = 0; i < count; i++) {
        sharing += place_of(bounds, scene->pockets[i].center) == place;
    }
    if (count > 1 && sharing == 1) {
        bd_put_format(output, "the %s pocket", places[place]);
    } else {
        bd_put_count_after(output, "pocket ", pocket);
    }
}
