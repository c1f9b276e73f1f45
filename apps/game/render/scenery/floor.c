/* The floors that are not tables: plain, earth with its ring, and a framed panel. */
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

enum {
    PANEL_LINES = 7
};

/* The lamp is in front of the panel, and a little high. */
static render_color panel_color(const void *context, bd_vec2 at) {
    const render_stage *stage = context;
    double reach = bounds_diagonal(stage->bounds) / 2;
    bd_vec2 brightest = vec2_add_scaled(bounds_center(stage->bounds), stage_up(stage), reach / 4);
    double away = vec2_distance(at, brightest) / reach;
    return color_scaled(render_rgb(traits_of_stage(stage)->cloth), 1.15 / (1 + 0.6 * away * away));
}

/* Indigo with a pattern of waves, in walnut with a brass bead, against a lamplit wall. */
static void build_panel(mesh *m, const render_stage *stage) {
    double unit = traits_of_stage(stage)->margin * bounds_diagonal(stage->bounds) / 4;
    bd_bounds panel = bounds_grown(stage->bounds, 0.6 * unit);
    const profile_point bead[] = {{0, 0, 0.6, SMOOTH},
                                  {0.1 * unit, unit, 1, SMOOTH},
                                  {0.3 * unit, 1.2 * unit, 1.25, SMOOTH},
                                  {0.5 * unit, unit, 0.7, SMOOTH}};
    const profile_point frame[] = {{0.5 * unit, unit, 0.7, SMOOTH},
                                   {1.1 * unit, 1.4 * unit, 1.15, SMOOTH},
                                   {2.6 * unit, 1.4 * unit, 1.1, SMOOTH},
                                   {3.2 * unit, unit, 0.85, CREASE},
                                   {3.3 * unit, 0, 0.6, SMOOTH}};
    const profile_point shade[] = {
        {-3 * unit, 0, 0, SMOOTH}, {-unit, 0, 0.3, SMOOTH}, {0, 0, 1, SMOOTH}};
    const profile_point halo[] = {{2 * unit, 0, 0.7, SMOOTH},   {4 * unit, 0, 1, SMOOTH},
                                  {7 * unit, 0, 2.3, SMOOTH},   {18 * unit, 0, 1.8, SMOOTH},
                                  {32 * unit, 0, 1.25, SMOOTH}, {50 * unit, 0, 1, MERGED}};
    double xs[PANEL_LINES], ys[PANEL_LINES];
    for (int i = 0; i < PANEL_LINES; i++) {
        xs[i] = lerp(panel.min.x, panel.max.x, i / (PANEL_LINES - 1.0));
        ys[i] = lerp(panel.min.y, panel.max.y, i / (PANEL_LINES - 1.0));
    }
    mesh_fill_grid(m, (mesh_material){.layer = LAYER_PANEL, .tile = 10 * unit},
                   &(mesh_grid){xs, ys, PANEL_LINES, PANEL_LINES, 0, panel_color, stage});
    const stage_traits *traits = traits_of_stage(stage);
    bd_vec2 corners[4];
    bounds_corners(panel, corners);
    mesh_outline(m, (mesh_material){LAYER_GLOSS, render_rgb(traits->corners), 0}, PROFILE(bead),
                 corners, 4);
    mesh_outline(m, (mesh_material){LAYER_WOOD, render_rgb(traits->rails), 8 * unit},
                 PROFILE(frame), corners, 4);
    mesh_outline(m, (mesh_material){LAYER_DECALS, render_rgba(0x04060c, 0.55), 0}, PROFILE(shade),
                 corners, 4);
    mesh_around(m, (mesh_material){LAYER_UNLIT, stage_background(stage), 0}, PROFILE(halo), panel);
}

void floor_build(mesh *m, const render_stage *stage) {
    stage_floor floor = traits_of_stage(stage)->floor;
    if (floor == FLOOR_CHECKERS) {
        parlor_build(m, stage);
    } else if (floor == FLOOR_EARTH) {
        build_earth(m, stage);
    } else if (floor == FLOOR_PANEL) {
        build_panel(m, stage);
    } else if (stage->scene && stage->scene->def.period.x > 0) {
        mesh_material paper = {LAYER_UNLIT, render_rgb(0xffffff), 0};
        mesh_rectangle(m, paper, (bd_bounds){{0, 0}, stage->scene->def.period}, 0);
    }
}
