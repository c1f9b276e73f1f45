/* The floors that are not tables: plain, checkered, and earth with its ring. */
#include "render/scenery/ground.h"

#include "look/bounds.h"
#include "render/scenery/textures.h"

enum {
    EARTH_LINES = 45,
    RING_STEPS = 120
};

static void build_checkers(mesh *m, bd_bounds bounds) {
    mesh_rectangle(m, (mesh_material){LAYER_CHECKERS, render_rgb(0xaeaeae), 1}, bounds, 0);
}

static void build_plain(mesh *m, const render_stage *stage) {
    if (stage->scene && stage->scene->def.period.x > 0) {
        mesh_material paper = {LAYER_UNLIT, render_rgb(0xffffff), 0};
        mesh_rectangle(m, paper, (bd_bounds){{0, 0}, stage->scene->def.period}, 0);
    }
}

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

void floor_build(mesh *m, const render_stage *stage) {
    if (traits_of_stage(stage)->floor == FLOOR_CHECKERS) {
        build_checkers(m, stage->bounds);
    } else if (traits_of_stage(stage)->floor == FLOOR_EARTH) {
        build_earth(m, stage);
    } else {
        build_plain(m, stage);
    }
}
