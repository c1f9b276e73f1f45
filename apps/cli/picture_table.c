#include "picture_table.h"

#define CLOTH "#2a7d5b"
#define CUSHION "#1e6648"
#define CUSHION_WIDTH 0.0508 /* of a preset table, in meters */
#define FRAME_WIDTH 0.145
#define POOL_RAILS 6

static bool has_mode(const bd_document *document, const char *mode) {
    const char *own = bd_document_meta(document, "mode");
    return own && strcmp(own, mode) == 0;
}

/* Whether the first `count` walls are single segments. */
static bool starts_with_segments(const bd_scene *scene, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i == scene->wall_count || scene->walls[i].point_count != 2) {
            return false;
        }
    }
    return true;
}

/* The presets list six rails, and then two facings for each. */
static bool is_pool_table(const bd_scene *scene) {
    return scene->pocket_count == POOL_RAILS && starts_with_segments(scene, 3 * POOL_RAILS);
}

ground ground_of(const bd_document *document) {
    const bd_scene *scene = &document->scene;
    if (!scene->def.physics.has_cloth) {
        return GROUND_PLAIN;
    }
    if (has_mode(document, "ring")) {
        return GROUND_RING;
    }
    bool is_carom = has_mode(document, "three-cushion") && starts_with_segments(scene, 4);
    bool is_pool = bd_document_meta(document, "mode") && is_pool_table(scene);
    return is_carom || is_pool ? GROUND_TABLE : GROUND_CLOTH;
}

const char *ink_on(ground ground) {
    return ground == GROUND_CLOTH || ground == GROUND_TABLE ? "#fff" : "#1c2128";
}

static double ring_radius(void) {
    bd_preset ring = bd_preset_defaults(BD_PRESET_RING);
    return bd_preset_bounds(&ring).max.x;
}

/* The playing surface of a table, grown by `margin`. */
static bd_bounds around_rails(const bd_scene *scene, double margin) {
    bd_bounds bounds = no_bounds();
    for (size_t i = 0; i < (is_pool_table(scene) ? POOL_RAILS : 4); i++) {
        widen(&bounds, scene->walls[i].points[0], margin);
        widen(&bounds, scene->walls[i].points[1], margin);
    }
    return bounds;
}

bd_bounds table_bounds(const bd_scene *scene, ground ground) {
    bd_bounds bounds = ground == GROUND_TABLE ? around_rails(scene, FRAME_WIDTH) : no_bounds();
    if (ground == GROUND_RING) {
        widen(&bounds, (bd_vec2){0, 0}, ring_radius());
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        if (wall->radius > 0) {
            widen(&bounds, wall->center, wall->radius);
        }
        for (size_t k = 0; k < wall->point_count; k++) {
            widen(&bounds, wall->points[k], 0);
        }
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        widen(&bounds, scene->pockets[i].center, scene->pockets[i].radius);
    }
    return bounds;
}

static void fill_rectangle(const view *view, bd_bounds bounds, const char *color, int rounding) {
    open_rectangle(view, bounds);
    bd_put_format(view->output, " rx=\"%d\" fill=\"%s\"/>\n", rounding, color);
}

/* The sights divide the short rails into four and the long ones into eight. */
static void put_diamonds(const view *view, const bd_scene *scene) {
    bd_bounds surface = around_rails(scene, 0);
    bd_bounds line = around_rails(scene, (CUSHION_WIDTH + FRAME_WIDTH) / 2);
    bd_put(view->output, "<g fill=\"#f1e7d0\">\n");
    for (int i = 1; i < 8; i++) {
        double x = surface.min.x + (surface.max.x - surface.min.x) * i / 8;
        double y = surface.min.y + (surface.max.y - surface.min.y) * i / 8;
        const bd_vec2 sights[] = {
            {line.min.x, y}, {line.max.x, y}, {x, line.min.y}, {x, line.max.y}};
        for (int k = 0; k < (i % 2 == 0 ? 4 : 2); k++) {
            open_circle(view, sights[k], 0, 4);
            bd_put(view->output, "/>\n");
        }
    }
    bd_put(view->output, "</g>\n");
}

static void put_frame(const view *view, const bd_scene *scene) {
    bool is_pool = is_pool_table(scene);
    fill_rectangle(view, around_rails(scene, FRAME_WIDTH), "#6b4226", 14);
    fill_rectangle(view, around_rails(scene, CUSHION_WIDTH), is_pool ? CLOTH : CUSHION, 0);
    fill_rectangle(view, around_rails(scene, 0), CLOTH, 0);
    put_diamonds(view, scene);
}

static void put_pool_cushions(const view *view, const bd_scene *scene) {
    bd_put(view->output, "<path fill=\"" CUSHION "\" d=\"");
    for (size_t i = 0; i < POOL_RAILS; i++) {
        const bd_vec2 *rail = scene->walls[i].points;
        const bd_vec2 *first = scene->walls[POOL_RAILS + 2 * i].points;
        const bd_vec2 *second = scene->walls[POOL_RAILS + 2 * i + 1].points;
        const bd_vec2 outline[] = {first[1], first[0], rail[0], rail[1], second[0], second[1]};
        for (size_t k = 0; k < sizeof outline / sizeof *outline; k++) {
            put_point(view, k == 0 ? 'M' : 'L', outline[k]);
        }
        bd_put_char(view->output, 'Z');
    }
    bd_put(view->output, "\"/>\n");
}

static void put_walls(const view *view, const bd_scene *scene, ground ground) {
    bd_output *output = view->output;
    bool on_cloth = ground == GROUND_TABLE || ground == GROUND_CLOTH;
    bd_put_format(output, "<g id=\"walls\" fill=\"none\" stroke=\"%s\" stroke-width=\"%s\">\n",
                  on_cloth ? "#123f2c" : "#30363d", ground == GROUND_TABLE ? "1" : "2");
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        if (wall->radius > 0) {
            open_circle(view, wall->center, wall->radius, 1);
            bd_put_format(output, " fill=\"%s\"%s/>\n", on_cloth ? CUSHION : "#afb8c1",
                          ground == GROUND_TABLE ? " stroke=\"none\"" : "");
            continue;
        }
        bd_put(output, "<path d=\"");
        for (size_t k = 0; k < wall->point_count; k++) {
            put_point(view, k == 0 ? 'M' : 'L', wall->points[k]);
        }
        bd_put(output, wall->closed ? "Z\"/>\n" : "\"/>\n");
    }
    bd_put(output, "</g>\n");
}

void put_table(const view *view, const bd_scene *scene, ground ground) {
    static const char *const backdrops[] = {[GROUND_PLAIN] = "#f6f8fa",
                                            [GROUND_CLOTH] = CLOTH,
                                            [GROUND_TABLE] = "#fff",
                                            [GROUND_RING] = "#ead9b9"};
    fill_rectangle(view, view->shown, backdrops[ground], 0);
    if (ground == GROUND_TABLE) {
        put_frame(view, scene);
    } else if (ground == GROUND_RING) {
        open_circle(view, (bd_vec2){0, 0}, ring_radius(), 1);
        bd_put(view->output, " fill=\"none\" stroke=\"#a5875a\" stroke-width=\"2\"/>\n");
    }
    bd_put_format(view->output, "<g id=\"pockets\" fill=\"%s\">\n",
                  ground == GROUND_PLAIN ? "#57606a" : "#101416");
    for (size_t i = 0; i < scene->pocket_count; i++) {
        open_circle(view, scene->pockets[i].center, scene->pockets[i].radius, 2);
        bd_put(view->output, "/>\n");
    }
    bd_put(view->output, "</g>\n");
    if (ground == GROUND_TABLE && is_pool_table(scene)) {
        put_pool_cushions(view, scene);
    }
    put_walls(view, scene, ground);
}
