/* A billiard table's bed, rails, pockets and legs, and the room around it. */
#include "render/scenery/table.h"

#include "look/bounds.h"

#define ROOM_FLOOR (-0.76)
#define PLANK_WIDTH 0.11
#define WOOD_TILE 0.16

enum {
    BED_LINES = 9,
    ROOM_RINGS = 13,
    RAIL_STEPS = 4 /* lighting is worked out at this many places along a rail */
};

static const profile_point rail_top[] = {
    {0, CUSHION_TOP, 0.45, SMOOTH},
    {0.004, RAIL_HEIGHT, 0.95, CREASE},
    {RAIL_WIDTH - 0.022, RAIL_HEIGHT, 1, SMOOTH},
    {RAIL_WIDTH - 0.008, RAIL_HEIGHT - 0.004, 1.1, SMOOTH},
    {RAIL_WIDTH, RAIL_HEIGHT - 0.018, 0.9, SMOOTH},
    {RAIL_WIDTH, -0.012, 0.8, SMOOTH},
};

static const profile_point apron[] = {
    {RAIL_WIDTH - 0.01, -0.005, 0.3, SMOOTH},
    {RAIL_WIDTH - 0.012, -0.05, 0.66, SMOOTH},
    {RAIL_WIDTH - 0.022, -0.19, 0.5, SMOOTH},
};

/* Where the lamps fall off, toward the rails. */
static render_color lit_cloth(const void *context, bd_vec2 at) {
    const table_plan *table = context;
    bd_vec2 offset = vec2_sub(at, bounds_center(table->bounds));
    bd_vec2 size = bounds_size(table->bounds);
    double across = 2 * offset.x / size.x;
    double along = 2 * offset.y / size.y;
    return color_scaled(render_rgb(traits_of_stage(table->stage)->cloth),
                        1.06 * (1 - 0.13 * across * across) * (1 - 0.17 * along * along));
}

/* Only the border can have pockets in it, so only it takes the slower shader that cuts holes. */
static void build_bed(mesh *m, const table_plan *table) {
    double border = 0.035;
    for (size_t i = 0; i < table->pocket_count; i++) {
        const bd_pocket *pocket = &table->pockets[i];
        const table_side *side = &table->sides[table_side_at(table, pocket->center)];
        border = fmax(border, pocket->radius + 0.002 -
                                  vec2_dot(vec2_sub(pocket->center, side->from), side->out));
    }
    bd_bounds inner = bounds_grown(table->bounds, -border);
    bd_bounds outer = bounds_grown(table->bounds, CUSHION_WIDTH + 0.01);
    double xs[BED_LINES + 2] = {outer.min.x};
    double ys[BED_LINES + 2] = {outer.min.y};
    for (int i = 0; i < BED_LINES; i++) {
        xs[i + 1] = lerp(inner.min.x, inner.max.x, i / (BED_LINES - 1.0));
        ys[i + 1] = lerp(inner.min.y, inner.max.y, i / (BED_LINES - 1.0));
    }
    xs[BED_LINES + 1] = outer.max.x;
    ys[BED_LINES + 1] = outer.max.y;

    mesh_material material = {.layer = LAYER_MATTE, .tile = CLOTH_TILE};
    mesh_fill_grid(m, material,
                   &(mesh_grid){xs + 1, ys + 1, BED_LINES, BED_LINES, 0, lit_cloth, table});
    material.layer = LAYER_MATTE_CUT;
    for (size_t end = 0; end <= BED_LINES; end += BED_LINES) {
        mesh_fill_grid(m, material,
                       &(mesh_grid){xs, ys + end, BED_LINES + 2, 2, 0, lit_cloth, table});
        mesh_fill_grid(m, material,
                       &(mesh_grid){xs + end, ys + 1, 2, BED_LINES, 0, lit_cloth, table});
    }
}

/* The stretch of a side that has pockets in it, from its start; empty if `from` is past `to`. */
typedef struct stretch {
    double from, to;
} stretch;

static stretch pocket_stretch(const table_plan *table, size_t side) {
    stretch found = {INFINITY, -INFINITY};
    for (size_t i = 0; i < table->pocket_count; i++) {
        double offset = table_pocket_offset(table, side, i);
        double reach = fmax(0.08, table->pockets[i].radius + POCKET_RIM);
        found = (stretch){fmin(found.from, offset - reach), fmax(found.to, offset + reach)};
    }
    return found;
}

static void build_diamonds(mesh *m, const table_plan *table, size_t index) {
    mesh_material pearl = {LAYER_DECALS, render_rgb(0xf1e9d6), 0};
    const table_side *side = &table->sides[index];
    stretch pockets = pocket_stretch(table, index);
    int parts = side->length > 1.5 * table->sides[(index + 1) % 4].length ? 8 : 4;
    for (int i = 1; i < parts; i++) {
        double offset = side->length * i / parts;
        if (offset > pockets.from && offset < pockets.to) {
            continue;
        }
        bd_vec2 center = vec2_add_scaled(side->from, side->along, offset);
        center = vec2_add_scaled(center, side->out, 0.0937); /* the WPA's 3 11/16 inches */
        bd_vec2 points[] = {vec2_add_scaled(center, side->out, 0.0115),
                            vec2_add_scaled(center, side->along, 0.0065),
                            vec2_add_scaled(center, side->out, -0.0115),
                            vec2_add_scaled(center, side->along, -0.0065)};
        mesh_polygon(m, pearl, points, 4, RAIL_HEIGHT);
    }
}

static void build_rail_piece(mesh *m, mesh_material material, mesh_profile profile, bd_vec2 from,
                             bd_vec2 to, size_t steps) {
    path_frame path[RAIL_STEPS + 1];
    for (size_t i = 0; i <= steps; i++) {
        path[i] = (path_frame){vec2_lerp(from, to, (double)i / (double)steps),
                               vec2_right(vec2_toward(from, to))};
    }
    mesh_sweep(m, material, profile, path, steps + 1);
}

/* Of a corner's metal, along each rail. It is long enough to hold the pocket. */
static double cap_length(const table_plan *table) {
    double length = table->pocket_count > 0 ? 0.115 : 0.012;
    for (size_t i = 0; i < table->pocket_count; i++) {
        const bd_pocket *pocket = &table->pockets[i];
        if (isnan(table_pocket_offset(table, table_side_at(table, pocket->center), i))) {
            length = fmax(length, CUSHION_WIDTH + pocket->radius);
        }
    }
    return length;
}

/* One side, with the corner at its start. */
static void build_rail(mesh *m, const table_plan *table, size_t side) {
    bd_vec2 backs[4];
    bounds_corners(bounds_grown(table->bounds, CUSHION_WIDTH), backs);
    bd_vec2 from = backs[side];
    bd_vec2 to = backs[(side + 1) % 4];
    const stage_traits *traits = traits_of_stage(table->stage);
    mesh_material wood = {LAYER_WOOD, render_rgb(traits->rails), WOOD_TILE};
    mesh_material metal = {LAYER_METAL_CUT, render_rgb(traits->corners), 0};
    double cap = cap_length(table);
    bd_vec2 along = table->sides[side].along;
    double heading = atan2(along.y, along.x) / DEGREE;
    bd_vec2 start = vec2_add_scaled(from, along, cap);
    bd_vec2 end = vec2_add_scaled(to, along, -cap);
    stretch pockets = pocket_stretch(table, side);
    mesh_revolve(m, metal, PROFILE(rail_top), (mesh_arc){from, heading - 180, heading - 90, 8});
    build_rail_piece(m, metal, PROFILE(rail_top), from, start, 1);
    build_rail_piece(m, metal, PROFILE(rail_top), end, to, 1);
    if (pockets.from < pockets.to) {
        bd_vec2 before_pocket = vec2_add_scaled(from, along, CUSHION_WIDTH + pockets.from);
        bd_vec2 after_pocket = vec2_add_scaled(from, along, CUSHION_WIDTH + pockets.to);
        build_rail_piece(m, wood, PROFILE(rail_top), start, before_pocket, RAIL_STEPS);
        build_rail_piece(m, wood, PROFILE(rail_top), after_pocket, end, RAIL_STEPS);
        build_rail_piece(m, (mesh_material){LAYER_WOOD_CUT, wood.color, WOOD_TILE},
                         PROFILE(rail_top), before_pocket, after_pocket, 1);
    } else {
        build_rail_piece(m, wood, PROFILE(rail_top), start, end, RAIL_STEPS);
    }
    build_rail_piece(m, wood, PROFILE(apron), from, to, 1);
    mesh_revolve(m, (mesh_material){LAYER_GLOSS, wood.color, 0}, PROFILE(apron),
                 (mesh_arc){from, heading - 180, heading - 90, 8});
}

/* The arc of a pocket's edge that lies in the rails, and not over the bed. */
static mesh_arc arc_in_rails(const table_plan *table, const bd_pocket *pocket) {
    size_t nearest = table_side_at(table, pocket->center);
    double middle = 90.0 * (double)nearest - 90;
    mesh_arc arc = {pocket->center, middle, middle, 18};
    for (size_t i = 0; i < 3; i++) {
        const table_side *side = &table->sides[(nearest + 3 + i) % 4];
        double beyond = vec2_dot(vec2_sub(pocket->center, side->from), side->out) - CUSHION_WIDTH;
        if (beyond > -pocket->radius) {
            double spread = acos(clamp(-beyond / pocket->radius, -1, 1)) / DEGREE;
            double outward = middle + 90.0 * (double)i - 90;
            arc.from = fmin(arc.from, outward - spread);
            arc.to = fmax(arc.to, outward + spread);
        }
    }
    return arc;
}

/* Closes an end of a liner, so that nothing shows between it and the cushion. `way` is 1 where the
 * end faces counter-clockwise, and otherwise -1. */
static void build_liner_end(mesh *m, mesh_material leather, mesh_profile liner, bd_vec2 center,
                            double degrees, int way) {
    bd_vec2 out = bd_direction(degrees);
    bd_vec3 normal = vec3_flat(vec2_scale(vec2_left(out), way));
    for (size_t band = 0; band + 1 < liner.count; band++) {
        mesh_point corners[4];
        for (int i = 0; i < 4; i++) {
            const profile_point *point = &liner.points[band + (i == 1 || i == 2)];
            bd_vec3 at = vec3_at(vec2_add_scaled(center, out, point->out),
                                 (i < 2 ? point : liner.points)->height);
            corners[way > 0 ? i : 3 - i] = (mesh_point){at, normal, {0, 0}, leather.color};
        }
        mesh_quad(m, leather.layer, corners);
    }
}

static void build_pocket(mesh *m, const table_plan *table, const bd_pocket *pocket) {
    double r = pocket->radius;
    const profile_point well[] = {
        {0, -0.13, 0.1, SMOOTH}, {r, -0.12, 0.15, CREASE}, {r, -0.012, 0.7, SMOOTH}};
    const profile_point lip[] = {{r - 0.005, -0.022, 0.15, SMOOTH},
                                 {r - 0.004, -0.004, 0.7, SMOOTH},
                                 {r, 0, 0.92, SMOOTH},
                                 {r + 0.004, 0, 1, MERGED}};
    const profile_point liner[] = {{r - 0.0055, -0.025, 0.22, SMOOTH},
                                   {r - LINER_INSET, RAIL_HEIGHT - 0.002, 1, SMOOTH},
                                   {r + 0.001, RAIL_HEIGHT + 0.003, 1.3, SMOOTH},
                                   {r + POCKET_RIM, RAIL_HEIGHT + 0.001, 1, SMOOTH}};
    bd_vec2 mouth = bounds_clamp(table->bounds, pocket->center);
    mesh_material dark = {LAYER_UNLIT, render_rgb(0x151211), 0};
    mesh_material cloth = {LAYER_MATTE, lit_cloth(table, mouth), CLOTH_TILE};
    mesh_material leather = {LAYER_LINER, render_rgb(0x241d1a), 0};
    mesh_revolve(m, dark, PROFILE(well), (mesh_arc){pocket->center, 0, 360, 12});
    mesh_arc back = arc_in_rails(table, pocket);
    if (back.from < back.to) {
        mesh_revolve(m, leather, PROFILE(liner),
                     (mesh_arc){back.center, back.from - 4, back.to + 4, back.steps});
        build_liner_end(m, leather, PROFILE(liner), back.center, back.from - 4, -1);
        build_liner_end(m, leather, PROFILE(liner), back.center, back.to + 4, 1);
    }
    mesh_revolve(m, cloth, PROFILE(lip), (mesh_arc){back.center, back.to, back.from + 360, 12});
}

static void build_legs(mesh *m, bd_bounds bounds) {
    static const profile_point leg[] = {{0.085, -0.14, 0.25, SMOOTH},
                                        {0.08, -0.3, 0.42, SMOOTH},
                                        {0.055, ROOM_FLOOR + 0.07, 0.5, CREASE},
                                        {0.07, ROOM_FLOOR + 0.05, 0.55, SMOOTH},
                                        {0.07, ROOM_FLOOR, 0.3, SMOOTH}};
    mesh_material wood = {LAYER_GLOSS, render_rgb(0x5a2d18), 0};
    bd_vec2 corners[4];
    bounds_corners(bounds_grown(bounds, -0.06), corners);
    for (int i = 0; i < 4; i++) {
        mesh_revolve(m, wood, PROFILE(leg), (mesh_arc){corners[i], 0, 360, 12});
    }
}

/* A pool of lamplight on a wooden floor, around the table's shadow. */
static void build_room(mesh *m, const table_plan *table) {
    profile_point light[ROOM_RINGS];
    for (int i = 0; i < ROOM_RINGS; i++) {
        double t = i / (ROOM_RINGS - 1.0);
        double away = 0.1 + t + 2 * t * t;
        double brightness = 1 + 3.1 * smoothstep(0.1, 0.95, away) * smoothstep(3.1, 0.2, away);
        light[i] = (profile_point){away, ROOM_FLOOR, brightness, SMOOTH};
    }
    mesh_material floor = {LAYER_BACKDROP, stage_background(table->stage), PLANK_WIDTH};
    mesh_around(m, floor, PROFILE(light), table->bounds);
}

void table_build(mesh *m, const table_plan *table) {
    stage_space space = m->space;
    m->space = (stage_space){vec2_divide(space.origin, table->scale), space.unit / table->scale};
    table_build_cushions(m, table);
    for (size_t side = 0; side < 4; side++) {
        build_rail(m, table, side);
        if (!traits_of_stage(table->stage)->has_baulk_line) {
            build_diamonds(m, table, side);
        }
    }
    for (size_t i = 0; i < table->pocket_count; i++) {
        build_pocket(m, table, &table->pockets[i]);
    }
    build_bed(m, table);
    table_build_markings(m, table);
    build_legs(m, table->bounds);
    build_room(m, table);
    m->space = space;
}
