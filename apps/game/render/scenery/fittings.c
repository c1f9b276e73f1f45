/* Bumpers, holes and the lamps of sensors. */
#include "render/scenery/ground.h"

#include "look/bounds.h"

#define BRASS 0xdcb04e

static mesh_arc around(bd_vec2 center) {
    return (mesh_arc){center, 0, 360, 36};
}

/* An ivory cap with a brass stud, on a post that is there already. */
void bumper_build(mesh *m, const wall_style *style, bd_vec2 center, double radius) {
    double r = radius, top = 1.02 * style->height;
    const profile_point cap[] = {{0.28 * r, top + 0.2 * r, 1.05, SMOOTH},
                                 {0.55 * r, top + 0.15 * r, 1, SMOOTH},
                                 {0.7 * r, top, 0.85, SMOOTH}};
    const profile_point stud[] = {{0, top + 0.34 * r, 1.3, SMOOTH},
                                  {0.18 * r, top + 0.3 * r, 1.1, SMOOTH},
                                  {0.3 * r, top + 0.18 * r, 0.7, SMOOTH}};
    mesh_revolve(m, (mesh_material){LAYER_GLOSS, render_rgb(0xf7efdc), 0}, PROFILE(cap),
                 around(center));
    mesh_revolve(m, (mesh_material){LAYER_GLOSS, render_rgb(BRASS), 0}, PROFILE(stud),
                 around(center));
}

void hole_build(mesh *m, const wall_style *style, const bd_pocket *pocket) {
    double r = pocket->radius;
    const profile_point wall[] = {
        {0.6 * r, 0, 0, SMOOTH}, {0.9 * r, 0, 0.4, SMOOTH}, {r, 0, 1, SMOOTH}};
    const profile_point rim[] = {{0.97 * r, 0, 0.55, SMOOTH},
                                 {1.04 * r, 0.08 * r, 1.2, SMOOTH},
                                 {1.13 * r, 0.08 * r, 1.1, SMOOTH},
                                 {1.2 * r, 0, 0.65, SMOOTH}};
    mesh_disc(m,
              (mesh_material){LAYER_DECALS, render_rgb(style->has_brass ? 0x07080a : 0x14161a), 0},
              pocket->center, r, 0);
    mesh_revolve(
        m, (mesh_material){LAYER_DECALS, render_rgba(style->has_brass ? BRASS : 0x8a929c, 0.3), 0},
        PROFILE(wall), around(pocket->center));
    if (style->has_brass) {
        mesh_revolve(m, (mesh_material){LAYER_GLOSS, render_rgb(BRASS), 0}, PROFILE(rim),
                     around(pocket->center));
    }
}

static void build_lamp(mesh *m, const bd_sensor *sensor, render_color color, double glow) {
    double r = sensor->radius;
    const profile_point lens[] = {{0, 0, 0.75 + 0.25 * glow, SMOOTH},
                                  {r, 0, 0.55 + 0.35 * glow, SMOOTH},
                                  {r, 0, 0.55 * glow, SMOOTH},
                                  {1.35 * r, 0, 0.2 * glow, SMOOTH},
                                  {2.1 * r, 0, 0, SMOOTH}};
    const profile_point core[] = {
        {0, 0, glow, SMOOTH}, {0.4 * r, 0, 0.7 * glow, SMOOTH}, {0.9 * r, 0, 0, SMOOTH}};
    mesh_revolve(m, (mesh_material){LAYER_DECALS, color, 0}, PROFILE(lens), around(sensor->center));
    mesh_revolve(m, (mesh_material){LAYER_DECALS, render_rgb(0xfffbe6), 0}, PROFILE(core),
                 around(sensor->center));
}

void sensor_build(mesh *m, render_list *lines, const wall_style *style, const bd_sensor *sensor,
                  double glow) {
    render_color color = color_mixed(render_rgb(0xe8892a), render_rgb(0xffc83c), glow);
    /* Dashes set a line apart from a wall. */
    render_line line = {color, 2 + 2 * glow, sensor->radius > 0 ? 0 : style->height / 2, 0};
    if (sensor->radius > 0) {
        if (style->stands) {
            build_lamp(m, sensor, color_scaled(color, 0.65 + 0.35 * glow), glow);
        }
        lines_add_circle(lines, m->space, sensor->center, sensor->radius, 48, line);
        return;
    }
    lines_add_path(lines, m->space, sensor->points, sensor->point_count, line);
    if (sensor->closed && sensor->point_count > 2) {
        bd_vec2 last[] = {sensor->points[sensor->point_count - 1], sensor->points[0]};
        lines_add_path(lines, m->space, last, 2, line);
    }
}
