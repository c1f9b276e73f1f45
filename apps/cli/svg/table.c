/* Drawing the ground, the walls, the pockets and the sensors. */
#include "svg/table.h"

#include <math.h>

#define CLOTH "#2a7d5b"
#define CUSHION "#1e6648"
#define CUSHION_WIDTH 0.0508 /* these three are a real table's, in meters */
#define FRAME_WIDTH 0.145
#define TABLE_LENGTH 2.54

bool is_on_cloth(table_look look) {
    return look == LOOK_POOL || look == LOOK_CAROM || look == LOOK_SNOOKER;
}

const char *foreground_on(table_look look) {
    return is_on_cloth(look) ? "#fff" : "#1c2128";
}

static double ring_radius(void) {
    bd_preset ring = bd_preset_defaults(BD_PRESET_RING);
    return bd_preset_bounds(&ring).max.x;
}

/* The bounds of the rails, which are the walls at least a quarter as long as the longest. False if
 * the look has no frame, or the rails span no area to put one around. */
static bool find_surface(const bd_scene *scene, table_look look, bd_bounds *surface) {
    double longest = 0;
    for (size_t i = 0; is_on_cloth(look) && i < scene->wall_count; i++) {
        longest = fmax(longest, scene->walls[i].radius > 0 ? 0 : length_of(&scene->walls[i]));
    }
    *surface = no_bounds();
    for (size_t i = 0; longest > 0 && i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        for (size_t k = length_of(wall) >= longest / 4 ? wall->point_count : 0; k-- > 0;) {
            widen(surface, wall->points[k], 0);
        }
    }
    return surface->min.x < surface->max.x && surface->min.y < surface->max.y;
}

/* Grown by a width in meters, which is scaled for a table that is plainly in other units. */
static bd_bounds around(bd_bounds surface, double width) {
    double scale = longer_side(surface) / TABLE_LENGTH;
    width *= scale > 0.5 && scale < 2 ? 1 : scale;
    widen(&surface, surface.min, width);
    widen(&surface, surface.max, width);
    return surface;
}

static bd_wall shape_of(const bd_sensor *sensor) {
    return (bd_wall){sensor->points, sensor->point_count, sensor->closed, sensor->center,
                     .radius = sensor->radius};
}

bd_bounds table_bounds(const bd_scene *scene, table_look look) {
    bd_bounds surface;
    bd_bounds bounds =
        find_surface(scene, look, &surface) ? around(surface, FRAME_WIDTH) : no_bounds();
    if (look == LOOK_EARTH) {
        widen(&bounds, (bd_vec2){0, 0}, ring_radius());
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        widen_to_wall(&bounds, &scene->walls[i]);
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        widen(&bounds, scene->pockets[i].center, scene->pockets[i].radius);
    }
    for (size_t i = 0; i < scene->sensor_count; i++) {
        bd_wall shape = shape_of(&scene->sensors[i]);
        widen_to_wall(&bounds, &shape);
    }
    return bounds;
}

static void fill_rectangle(const plot *plot, bd_bounds bounds, const char *color, int rounding) {
    open_rectangle(plot, bounds);
    bd_put_format(plot->output, " rx=\"%d\" fill=\"%s\"/>\n", rounding, color);
}

/* The sights divide the short rails into four and the long ones into eight. */
static void put_diamonds(const plot *plot, bd_bounds surface) {
    bd_bounds line = around(surface, (CUSHION_WIDTH + FRAME_WIDTH) / 2);
    bool upright = surface.max.y - surface.min.y >= surface.max.x - surface.min.x;
    bd_put(plot->output, "<g fill=\"#f1e7d0\">\n");
    for (int i = 1; i < 8; i++) {
        double x = surface.min.x + (surface.max.x - surface.min.x) * i / 8;
        double y = surface.min.y + (surface.max.y - surface.min.y) * i / 8;
        const bd_vec2 sights[] = {
            {line.min.x, y}, {line.max.x, y}, {x, line.min.y}, {x, line.max.y}};
        for (int k = 0; k < 4; k++) {
            if (i % 2 == 0 || (k < 2) == upright) {
                open_circle(plot, sights[k], 0, 4);
                bd_put(plot->output, "/>\n");
            }
        }
    }
    bd_put(plot->output, "</g>\n");
}

/* Clears the cushion between a pocket's two facings: the single segments that lie beside it. */
static void put_mouth(const plot *plot, const bd_scene *scene, const bd_pocket *pocket) {
    const bd_vec2 *facings[2];
    size_t count = 0;
    for (size_t i = 0; i < scene->wall_count && count < 2; i++) {
        const bd_vec2 *ends = scene->walls[i].points;
        if (scene->walls[i].point_count == 2 &&
            fmax(distance(ends[0], pocket->center), distance(ends[1], pocket->center)) <
                3 * pocket->radius) {
            facings[count++] = ends;
        }
    }
    /* The facings may run either way, and one of these two outlines does not cross itself. */
    for (int turned = 0; count == 2 && turned < 2; turned++) {
        const bd_vec2 outline[] = {facings[0][0], facings[0][1], facings[1][!turned],
                                   facings[1][turned]};
        bd_put(plot->output, "<path fill=\"" CLOTH "\" d=\"");
        for (size_t k = 0; k < 4; k++) {
            put_point(plot, k == 0 ? 'M' : 'L', outline[k]);
        }
        bd_put(plot->output, "Z\"/>\n");
    }
}

static void put_frame(const plot *plot, const bd_scene *scene, bd_bounds surface) {
    fill_rectangle(plot, around(surface, FRAME_WIDTH), "#6b4226", 14);
    fill_rectangle(plot, around(surface, CUSHION_WIDTH), CUSHION, 0);
    fill_rectangle(plot, surface, CLOTH, 0);
    put_diamonds(plot, surface);
    for (size_t i = 0; i < scene->pocket_count; i++) {
        put_mouth(plot, scene, &scene->pockets[i]);
    }
}

/* Leaves the element open for more attributes. */
static void open_shape(const plot *plot, const bd_wall *wall) {
    if (wall->radius > 0 && !is_arc(wall)) {
        open_circle(plot, wall->center, wall->radius, 1);
        return;
    }
    bd_put(plot->output, "<path d=\"");
    if (is_arc(wall)) {
        put_arc(plot, wall->center, wall->radius, wall->extras->arc_from, wall->extras->arc_to);
    }
    for (size_t k = 0; k < wall->point_count; k++) {
        put_point(plot, k == 0 ? 'M' : 'L', wall->points[k]);
    }
    bd_put(plot->output, wall->closed ? "Z\"" : "\"");
}

bool is_moving_wall(const bd_wall *wall) {
    return wall->extras && (wall->extras->velocity.x != 0 || wall->extras->velocity.y != 0);
}

bool is_bumper(const bd_wall *wall) {
    return wall->extras && wall->extras->kick > 0;
}

/* Each is drawn where it ended, and one that moved also faintly where it started. */
static void put_walls(const plot *plot, const bd_scene *scene, const bd_world *world, bool on_cloth,
                      bool framed) {
    bd_output *output = plot->output;
    bd_put_format(output, "<g id=\"walls\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\">\n",
                  on_cloth ? "#123f2c" : "#30363d", framed ? "1" : "2");
    for (size_t i = 0; i < scene->wall_count; i++) {
        bd_wall wall = scene->walls[i];
        if (is_moving_wall(&wall)) {
            open_shape(plot, &wall);
            bd_put(output, " stroke-dasharray=\"2 4\" opacity=\"0.5\"/>\n");
            (void)bd_world_get_wall(world, i, &wall, NULL);
        }
        open_shape(plot, &wall);
        bool is_post = wall.radius > 0 && !is_arc(&wall);
        bd_put(output, !is_post ? "" : on_cloth ? " fill=\"" CUSHION "\"" : " fill=\"#afb8c1\"");
        bd_put(output, is_bumper(&wall)    ? " " BUMPER_STYLE
                       : is_post && framed ? " stroke=\"none\""
                                           : "");
        bd_put(output, "/>\n");
    }
    bd_put(output, "</g>\n");
}

static void put_sensors(const plot *plot, const bd_scene *scene) {
    bd_put(plot->output, "<g id=\"sensors\" fill=\"none\" " SENSOR_STYLE ">\n");
    for (size_t i = 0; i < scene->sensor_count; i++) {
        bd_wall shape = shape_of(&scene->sensors[i]);
        open_shape(plot, &shape);
        bd_put(plot->output, "/>\n");
    }
    bd_put(plot->output, "</g>\n");
}

void put_table(const plot *plot, const bd_scene *scene, const bd_world *world, table_look look) {
    bd_bounds surface;
    bool framed = find_surface(scene, look, &surface);
    const char *ground = is_on_cloth(look) ? CLOTH : look == LOOK_EARTH ? "#ead9b9" : "#f6f8fa";
    fill_rectangle(plot, plot->shown, framed ? "#fff" : ground, 0);
    if (framed) {
        put_frame(plot, scene, surface);
    } else if (look == LOOK_EARTH) {
        open_circle(plot, (bd_vec2){0, 0}, ring_radius(), 1);
        bd_put(plot->output, " fill=\"none\" stroke=\"#a5875a\" stroke-width=\"2\"/>\n");
    }
    bd_put_format(plot->output, "<g id=\"pockets\" fill=\"%s\">\n",
                  is_on_cloth(look) ? "#101416" : "#57606a");
    for (size_t i = 0; i < scene->pocket_count; i++) {
        open_circle(plot, scene->pockets[i].center, scene->pockets[i].radius, 2);
        bd_put(plot->output, "/>\n");
    }
    bd_put(plot->output, "</g>\n");
    put_walls(plot, scene, world, is_on_cloth(look), framed);
    if (scene->sensor_count > 0) {
        put_sensors(plot, scene);
    }
}
