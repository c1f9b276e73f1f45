/* A billiard table's bed, rails, pockets and legs, and the room around it. */
#include "render/scenery/table.h"

#include "look/bounds.h"

#define ROOM_FLOOR (-0.76)
#define PLANK_WIDTH 0.11
#define CAP_LENGTH 0.115 /* of a corner's metal, along each rail */
#define WOOD_TILE 0.16

enum {
    BED_LINES = 9,
    ROOM_RINGS = 13,
    CORNER_STEPS = 6,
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

render_color table_cloth(const render_stage *stage) {
    return render_rgb(stage->kind == STAGE_CAROM ? 0x2278c4 : 0x1f9159);
}

/* Where the lamps fall off, toward the rails. */
static render_color lit_cloth(const void *context, bd_vec2 at) {
    const render_stage *stage = context;
    bd_vec2 offset = vec2_sub(at, bounds_center(stage->bounds));
    bd_vec2 size = bounds_size(stage->bounds);
    double across = 2 * offset.x / size.x;
    double along = 2 * offset.y / size.y;
    return color_scaled(table_cloth(stage),
                        1.06 * (1 - 0.13 * across * across) * (1 - 0.17 * along * along));
}

/* Only the border can have pockets in it, so only it takes the slower shader that cuts holes. */
static void build_bed(mesh *m, const render_stage *stage) {
    bd_bounds inner = bounds_grown(stage->bounds, -0.035);
    bd_bounds outer = bounds_grown(stage->bounds, CUSHION_WIDTH + 0.01);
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
                   &(mesh_grid){xs + 1, ys + 1, BED_LINES, BED_LINES, 0, lit_cloth, stage});
    material.layer = LAYER_MATTE_CUT;
    for (size_t end = 0; end <= BED_LINES; end += BED_LINES) {
        mesh_fill_grid(m, material,
                       &(mesh_grid){xs, ys + end, BED_LINES + 2, 2, 0, lit_cloth, stage});
        mesh_fill_grid(m, material,
                       &(mesh_grid){xs + end, ys + 1, 2, BED_LINES, 0, lit_cloth, stage});
    }
}

static bd_vec2 place_on(bd_bounds bounds, double across, double along) {
    return (bd_vec2){lerp(bounds.min.x, bounds.max.x, across),
                     lerp(bounds.min.y, bounds.max.y, along)};
}

static void build_markings(mesh *m, const render_stage *stage) {
    static const profile_point spot[] = {
        {0, 0, 1, SMOOTH}, {0.003, 0, 1, SMOOTH}, {0.006, 0, 0, SMOOTH}};
    static const profile_point line[] = {
        {-0.004, 0, 0, SMOOTH}, {0, 0, 0.35, SMOOTH}, {0.004, 0, 0, SMOOTH}};
    mesh_material chalk = {LAYER_DECALS, render_rgba(0xffffff, 0.4), 0};
    bool is_pool = stage->kind == STAGE_POOL;
    for (int quarter = 1; quarter <= 3; quarter += is_pool ? 2 : 1) {
        mesh_arc round = {place_on(stage->bounds, 0.5, quarter / 4.0), 0, 360, 10};
        mesh_revolve(m, chalk, PROFILE(spot), round);
    }
    if (is_pool) {
        path_frame head_string[] = {{place_on(stage->bounds, 1, 0.25), {0, 1}},
                                    {place_on(stage->bounds, 0, 0.25), {0, 1}}};
        mesh_sweep(m, chalk, PROFILE(line), head_string, 2);
    }
}

static void build_diamonds(mesh *m, bd_vec2 from, bd_vec2 to, int parts, bool has_side_pocket) {
    mesh_material pearl = {LAYER_DECALS, render_rgb(0xf1e9d6), 0};
    bd_vec2 along = vec2_toward(from, to);
    bd_vec2 out = vec2_right(along);
    for (int i = 1; i < parts; i++) {
        if (has_side_pocket && 2 * i == parts) {
            continue;
        }
        bd_vec2 center = vec2_lerp(from, to, (double)i / parts);
        center = vec2_add_scaled(center, out, 0.0937); /* the WPA's 3 11/16 inches from the nose */
        bd_vec2 points[] = {
            vec2_add_scaled(center, out, 0.0115), vec2_add_scaled(center, along, 0.0065),
            vec2_add_scaled(center, out, -0.0115), vec2_add_scaled(center, along, -0.0065)};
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

/* One side, with the corner at its start. */
static void build_rail(mesh *m, bd_vec2 from, bd_vec2 to, bool has_pockets) {
    mesh_material wood = {LAYER_WOOD, render_rgb(has_pockets ? 0x68321a : 0x774625), WOOD_TILE};
    mesh_material metal = {LAYER_METAL_CUT, render_rgb(has_pockets ? 0x77797e : 0x9c7c42), 0};
    double cap = has_pockets ? CAP_LENGTH : 0.012;
    bd_vec2 along = vec2_toward(from, to);
    double heading = atan2(along.y, along.x) / DEGREE;
    bd_vec2 start = vec2_add_scaled(from, along, cap);
    bd_vec2 end = vec2_add_scaled(to, along, -cap);
    bd_vec2 before_pocket = vec2_add_scaled(vec2_midpoint(from, to), along, -0.08);
    bd_vec2 after_pocket = vec2_add_scaled(vec2_midpoint(from, to), along, 0.08);
    mesh_revolve(m, metal, PROFILE(rail_top), (mesh_arc){from, heading - 180, heading - 90, 8});
    build_rail_piece(m, metal, PROFILE(rail_top), from, start, 1);
    build_rail_piece(m, metal, PROFILE(rail_top), end, to, 1);
    if (has_pockets && fabs(along.y) > 0.5) {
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

static void build_rails(mesh *m, const render_stage *stage, bool has_pockets) {
    bd_vec2 noses[4];
    bd_vec2 backs[4];
    bounds_corners(stage->bounds, noses);
    bounds_corners(bounds_grown(stage->bounds, CUSHION_WIDTH), backs);
    for (int side = 0; side < 4; side++) {
        bool is_long = side % 2 == 1;
        build_rail(m, backs[side], backs[(side + 1) % 4], has_pockets);
        build_diamonds(m, noses[side], noses[(side + 1) % 4], is_long ? 8 : 4,
                       is_long && has_pockets);
    }
}

/* The angles between which a circle lies in the rails, and not over the bed. */
static bool arc_in_rails(bd_bounds bed, bd_vec2 center, double radius, double *from, double *to) {
    bd_vec2 offset = vec2_sub(center, bounds_center(bed));
    bd_vec2 size = bounds_size(bed);
    double past_side = fabs(offset.x) - size.x / 2;
    double past_end = fabs(offset.y) - size.y / 2;
    if (past_side < -radius) {
        return false;
    }
    double side_angle = offset.x > 0 ? 0 : 180;
    double spread = acos(clamp(-past_side / radius, -1, 1)) / DEGREE;
    *from = side_angle - spread;
    *to = side_angle + spread;
    if (past_end > -radius) {
        double end_angle = side_angle + ((offset.x > 0) == (offset.y > 0) ? 90 : -90);
        spread = acos(clamp(-past_end / radius, -1, 1)) / DEGREE;
        *from = fmin(*from, end_angle - spread);
        *to = fmax(*to, end_angle + spread);
    }
    return true;
}

static void build_pocket(mesh *m, const render_stage *stage, const bd_pocket *pocket) {
    double r = pocket->radius;
    const profile_point well[] = {
        {0, -0.13, 0.1, SMOOTH}, {r, -0.12, 0.15, CREASE}, {r, -0.012, 0.7, SMOOTH}};
    const profile_point lip[] = {{r - 0.005, -0.022, 0.15, SMOOTH},
                                 {r - 0.004, -0.004, 0.7, SMOOTH},
                                 {r, 0, 0.92, SMOOTH},
                                 {r + 0.004, 0, 1, MERGED}};
    const profile_point liner[] = {{r - 0.0055, -0.025, 0.22, SMOOTH},
                                   {r - 0.004, RAIL_HEIGHT - 0.002, 1, SMOOTH},
                                   {r + 0.001, RAIL_HEIGHT + 0.003, 1.3, SMOOTH},
                                   {r + POCKET_RIM, RAIL_HEIGHT + 0.001, 1, SMOOTH}};
    bd_vec2 mouth = {clamp(pocket->center.x, stage->bounds.min.x, stage->bounds.max.x),
                     clamp(pocket->center.y, stage->bounds.min.y, stage->bounds.max.y)};
    mesh_material dark = {LAYER_UNLIT, render_rgb(0x151211), 0};
    mesh_material cloth = {LAYER_MATTE, lit_cloth(stage, mouth), CLOTH_TILE};
    mesh_material leather = {LAYER_GLOSS, render_rgb(0x241d1a), 0};
    mesh_revolve(m, dark, PROFILE(well), (mesh_arc){pocket->center, 0, 360, 12});
    double from = 0;
    double to = 0;
    if (arc_in_rails(bounds_grown(stage->bounds, CUSHION_WIDTH), pocket->center, r, &from, &to)) {
        mesh_revolve(m, leather, PROFILE(liner), (mesh_arc){pocket->center, from - 4, to + 4, 18});
    }
    mesh_revolve(m, cloth, PROFILE(lip), (mesh_arc){pocket->center, to, from + 360, 12});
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
static void build_room(mesh *m, const render_stage *stage) {
    profile_point light[ROOM_RINGS];
    for (int i = 0; i < ROOM_RINGS; i++) {
        double t = i / (ROOM_RINGS - 1.0);
        double away = 0.1 + t + 2 * t * t;
        double brightness = 1 + 3.1 * smoothstep(0.1, 0.95, away) * smoothstep(3.1, 0.2, away);
        light[i] = (profile_point){away, ROOM_FLOOR, brightness, SMOOTH};
    }
    mesh_material floor = {LAYER_BACKDROP, stage_background(stage), PLANK_WIDTH};
    bd_vec2 corners[4];
    bounds_corners(stage->bounds, corners);
    path_frame path[4 * (CORNER_STEPS + 1) + 1];
    for (size_t i = 0; i < COUNT_OF(path); i++) {
        size_t corner = i / (CORNER_STEPS + 1);
        double turns = (double)corner + (double)(i % (CORNER_STEPS + 1)) / CORNER_STEPS;
        path[i] = (path_frame){corners[corner % 4], bd_direction(180 + 90 * turns)};
    }
    mesh_sweep(m, floor, PROFILE(light), path, COUNT_OF(path));
}

void table_build(mesh *m, const render_stage *stage) {
    size_t pocket_count = stage->scene ? stage->scene->pocket_count : 0;
    table_build_cushions(m, stage, table_cloth(stage));
    build_rails(m, stage, pocket_count > 0);
    for (size_t i = 0; i < pocket_count; i++) {
        build_pocket(m, stage, &stage->scene->pockets[i]);
    }
    build_bed(m, stage);
    build_markings(m, stage);
    build_legs(m, stage->bounds);
    build_room(m, stage);
}
