/* The floors that are not tables: plain, checkered, earth with its ring, and a framed panel. */
#include "render/scenery/ground.h"

#include "look/bounds.h"
#include "render/scenery/textures.h"

enum {
    EARTH_LINES = 45,
    RING_STEPS = 120
};

static double ring_radius(const render_stage *stage) {
    return (stage->bounds.max.x - stage->bounds.min.x) / 2;
}

/* Trodden earth around the ring, grass beyond it, and haze in the distance. */
static render_color earth_color(const void *context, bd_vec2 at) {
    const render_stage *stage = context;
    bd_vec2 p = vec2_sub(at, bounds_center(stage->bounds));
    p = vec2_scale(p, 1 / ring_radius(stage));
    double away = vec2_length(p);
    double patches = value_noise(p.x * 1.3, p.y * 1.3, 64, 1) - 0.5;
    double mottles = value_noise(p.x * 4.1, p.y * 4.1, 64, 2) - 0.5;

    render_color color = color_mixed(render_rgb(0xb8966a), render_rgb(0x9a7850),
                                     0.25 + 0.35 * patches + 0.5 * smoothstep(0.8, 2.2, away));
    color = color_mixed(color, render_rgb(0x62803e),
                        smoothstep(2.4, 4, away + 1.5 * patches + mottles));
    color = color_scaled(color, 1 + 0.06 * mottles);
    return color_mixed(color, stage_background(stage), smoothstep(4, 24, away));
}

/* A chalk line: its opacity wavers, but its middle is the true circle. */
static void build_ring(mesh *m, mesh_material earth, bd_vec2 center, double radius) {
    double width = radius * 0.011;
    const profile_point stroke[] = {{radius - 1.5 * width, 0, 0, SMOOTH},
                                    {radius - 0.5 * width, 0, 1, SMOOTH},
                                    {radius + 0.5 * width, 0, 1, SMOOTH},
                                    {radius + 1.5 * width, 0, 0, SMOOTH}};
    earth.layer = LAYER_MATTE_DECALS;
    for (int i = 0; i < RING_STEPS; i++) {
        path_frame path[] = {{center, bd_direction(360.0 * i / RING_STEPS)},
                             {center, bd_direction(360.0 * (i + 1) / RING_STEPS)}};
        earth.color =
            render_rgba(0xfaf5e8, 0.7 + 0.25 * value_noise(i / 6.0, 0, RING_STEPS / 6, 3));
        mesh_sweep(m, earth, PROFILE(stroke), path, 2);
    }
}

static void build_earth(mesh *m, const render_stage *stage) {
    bd_vec2 center = bounds_center(stage->bounds);
    double radius = ring_radius(stage);
    double xs[EARTH_LINES];
    double ys[EARTH_LINES];
    for (int i = 0; i < EARTH_LINES; i++) {
        /* Fine near the ring and coarse far from it, out to 27 radii. */
        double offset = radius * sinh(4 * (2.0 * i / (EARTH_LINES - 1) - 1));
        xs[i] = center.x + offset;
        ys[i] = center.y + offset;
    }
    mesh_material earth = {.layer = LAYER_MATTE, .tile = radius * 1.1};
    mesh_fill_grid(m, earth, &(mesh_grid){xs, ys, EARTH_LINES, EARTH_LINES, 0, earth_color, stage});
    build_ring(m, earth, center, radius);
}

/* Pale wood in a dark frame, which casts a soft shadow on both sides. */
static void build_panel(mesh *m, const render_stage *stage) {
    double unit = traits_of_stage(stage)->margin * bounds_diagonal(stage->bounds) / 4;
    bd_bounds panel = bounds_grown(stage->bounds, 2 * unit);
    const profile_point frame[] = {{0, 0, 0.7, SMOOTH},
                                   {0.1 * unit, 0.9 * unit, 1, CREASE},
                                   {0.5 * unit, 1.2 * unit, 1.15, SMOOTH},
                                   {1.5 * unit, 1.2 * unit, 1.1, SMOOTH},
                                   {1.9 * unit, 0.9 * unit, 0.9, CREASE},
                                   {2 * unit, 0, 0.7, SMOOTH}};
    const profile_point shade[] = {
        {-2 * unit, 0, 0, SMOOTH}, {-0.6 * unit, 0, 0.3, SMOOTH}, {0, 0, 1, SMOOTH},
        {2 * unit, 0, 1, SMOOTH},  {2.7 * unit, 0, 0.35, SMOOTH}, {4.5 * unit, 0, 0, SMOOTH}};
    bd_vec2 corners[4];
    bounds_corners(panel, corners);
    mesh_material maple = {LAYER_PANEL, render_rgb(0xf0dab2), 30 * unit};
    mesh_point points[4];
    for (int i = 0; i < 4; i++) {
        points[i] = mesh_floor_point(maple, corners[i], 0);
        bd_vec2 at = vec2_divide(vec2_sub(corners[i], panel.min), maple.tile);
        points[i].uv = vec2(at.y / 6, at.x); /* the fibers run along y */
    }
    mesh_quad(m, maple.layer, points);
    mesh_material walnut = {LAYER_WOOD, render_rgb(traits_of_stage(stage)->boards), 8 * unit};
    mesh_outline(m, walnut, PROFILE(frame), corners, 4);
    mesh_outline(m, (mesh_material){LAYER_DECALS, render_rgba(0x1a0e04, 0.3), 0}, PROFILE(shade),
                 corners, 4);
}

void floor_build(mesh *m, const render_stage *stage) {
    stage_floor floor = traits_of_stage(stage)->floor;
    if (floor == FLOOR_CHECKERS) {
        mesh_rectangle(m, (mesh_material){LAYER_CHECKERS, render_rgb(0xaeaeae), 1}, stage->bounds,
                       0);
    } else if (floor == FLOOR_EARTH) {
        build_earth(m, stage);
    } else if (floor == FLOOR_PANEL) {
        build_panel(m, stage);
    } else if (stage->scene && stage->scene->def.period.x > 0) {
        mesh_material paper = {LAYER_UNLIT, render_rgb(0xffffff), 0};
        mesh_rectangle(m, paper, (bd_bounds){{0, 0}, stage->scene->def.period}, 0);
    }
}
