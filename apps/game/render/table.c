#include "table.h"

#include "vector.h"

#define ROOM_FLOOR (-0.76)
#define CAP_LENGTH 0.115 /* of a corner's metal, along each rail */
#define WOOD_TILE 0.16

enum {
    BED_LINES = 17,
    ROOM_LINES = 33
};

static const mesh_rib rail_top[] = {
    {0, RAIL_HEIGHT - 0.003, 0.55, false},
    {0.002, RAIL_HEIGHT, 0.9, false},
    {0.006, RAIL_HEIGHT, 1, false},
    {RAIL_WIDTH - 0.024, RAIL_HEIGHT, 1, false},
    {RAIL_WIDTH - 0.013, RAIL_HEIGHT - 0.002, 1.05, false},
    {RAIL_WIDTH - 0.004, RAIL_HEIGHT - 0.009, 1, false},
    {RAIL_WIDTH, RAIL_HEIGHT - 0.022, 0.9, false},
    {RAIL_WIDTH, -0.012, 0.8, true},
    {RAIL_WIDTH - 0.01, -0.014, 0.3, true},
    {RAIL_WIDTH - 0.012, -0.04, 0.62, false},
    {RAIL_WIDTH - 0.022, -0.19, 0.5, false},
};

render_color table_cloth(const render_stage *stage) {
    return render_rgb(stage->kind == STAGE_CAROM ? 0x2278c4 : 0x1f9159);
}

/* Where the lamps fall off, toward the rails. */
static render_color lit_cloth(const void *context, bd_vec2 at) {
    const render_stage *stage = context;
    bd_vec2 offset = v2_sub(at, v2_middle(stage->bounds.min, stage->bounds.max));
    bd_vec2 size = v2_sub(stage->bounds.max, stage->bounds.min);
    double across = 2 * offset.x / size.x;
    double along = 2 * offset.y / size.y;
    return color_scaled(table_cloth(stage),
                        1.06 * (1 - 0.13 * across * across) * (1 - 0.17 * along * along));
}

/* Only the border can have holes in it, and only it pays for the test. */
static void build_bed(mesh *m, const render_stage *stage) {
    bd_bounds inner = bounds_grown(stage->bounds, -0.06);
    bd_bounds outer = bounds_grown(stage->bounds, CUSHION_WIDTH + 0.01);
    double xs[BED_LINES + 2] = {outer.min.x};
    double ys[BED_LINES + 2] = {outer.min.y};
    for (int i = 0; i < BED_LINES; i++) {
        xs[i + 1] = blend(inner.min.x, inner.max.x, i / (BED_LINES - 1.0));
        ys[i + 1] = blend(inner.min.y, inner.max.y, i / (BED_LINES - 1.0));
    }
    xs[BED_LINES + 1] = outer.max.x;
    ys[BED_LINES + 1] = outer.max.y;

    mesh_paint paint = {.layer = LAYER_MATTE, .tile = CLOTH_TILE};
    mesh_fill_grid(m, paint,
                   &(mesh_grid){xs + 1, ys + 1, BED_LINES, BED_LINES, 0, lit_cloth, stage});
    paint.layer = LAYER_MATTE_CUT;
    for (size_t end = 0; end <= BED_LINES; end += BED_LINES) {
        mesh_fill_grid(m, paint, &(mesh_grid){xs, ys + end, BED_LINES + 2, 2, 0, lit_cloth, stage});
        mesh_fill_grid(m, paint, &(mesh_grid){xs + end, ys + 1, 2, BED_LINES, 0, lit_cloth, stage});
    }
}

static bd_vec2 place_on(bd_bounds bounds, double across, double along) {
    return (bd_vec2){blend(bounds.min.x, bounds.max.x, across),
                     blend(bounds.min.y, bounds.max.y, along)};
}

static void build_markings(mesh *m, const render_stage *stage) {
    mesh_paint chalk = {LAYER_MARKS, render_rgba(0xffffff, 0.4), 0, 0};
    static const mesh_rib spot[] = {{0, 0, 1, false}, {0.003, 0, 1, false}, {0.006, 0, 0, false}};
    mesh_turn(m, chalk, PROFILE(spot), place_on(stage->bounds, 0.5, 0.75), 0, 360);
    mesh_turn(m, chalk, PROFILE(spot), place_on(stage->bounds, 0.5, 0.25), 0, 360);
    if (stage->kind == STAGE_CAROM) {
        mesh_turn(m, chalk, PROFILE(spot), place_on(stage->bounds, 0.5, 0.5), 0, 360);
        return;
    }
    static const mesh_rib line[] = {
        {-0.004, 0, 0, false}, {0, 0, 0.35, false}, {0.004, 0, 0, false}};
    mesh_station head_string[] = {{place_on(stage->bounds, 0, 0.25), {0, 1}},
                                  {place_on(stage->bounds, 1, 0.25), {0, 1}}};
    mesh_sweep(m, chalk, PROFILE(line), head_string, 2);
}

static void build_diamonds(mesh *m, bd_vec2 from, bd_vec2 to, int parts, bool has_side_pocket) {
    mesh_paint pearl = {LAYER_MARKS, render_rgb(0xf1e9d6), 0, 0};
    bd_vec2 along = v2_toward(from, to);
    bd_vec2 out = v2_right(along);
    for (int i = 1; i < parts; i++) {
        if (has_side_pocket && 2 * i == parts) {
            continue;
        }
        bd_vec2 center = v2_step(from, v2_sub(to, from), (double)i / parts);
        center = v2_step(center, out, 0.0937); /* the WPA's 3 11/16 inches from the nose */
        bd_vec2 points[] = {v2_step(center, out, 0.0115), v2_step(center, along, 0.0065),
                            v2_step(center, out, -0.0115), v2_step(center, along, -0.0065)};
        mesh_polygon(m, pearl, points, 4, RAIL_HEIGHT);
    }
}

static void build_rail_piece(mesh *m, mesh_paint paint, bd_vec2 from, bd_vec2 to) {
    bd_vec2 out = v2_right(v2_toward(from, to));
    mesh_station path[] = {{from, out}, {to, out}};
    mesh_sweep(m, paint, PROFILE(rail_top), path, 2);
}

static void build_rails(mesh *m, const render_stage *stage, bool has_pockets) {
    mesh_paint wood = {LAYER_GLOSS_CUT, render_rgb(has_pockets ? 0x6b3319 : 0x7d4a24), WOOD_TILE,
                       1};
    mesh_paint metal = {LAYER_GLOSS_CUT, render_rgb(has_pockets ? 0x7b7c7e : 0x2b211d), 0, 0};
    double cap = has_pockets ? CAP_LENGTH : 0.012;
    bd_vec2 noses[4];
    bd_vec2 backs[4];
    bounds_corners(stage->bounds, noses);
    bounds_corners(bounds_grown(stage->bounds, CUSHION_WIDTH), backs);
    for (int side = 0; side < 4; side++) {
        bd_vec2 from = backs[side];
        bd_vec2 to = backs[(side + 1) % 4];
        bd_vec2 along = v2_toward(from, to);
        build_rail_piece(m, wood, v2_step(from, along, cap), v2_step(to, along, -cap));
        build_rail_piece(m, metal, from, v2_step(from, along, cap));
        build_rail_piece(m, metal, v2_step(to, along, -cap), to);
        mesh_turn(m, metal, PROFILE(rail_top), from, 180 + 90 * side, 270 + 90 * side);
        bool is_long = side % 2 == 1;
        build_diamonds(m, noses[side], noses[(side + 1) % 4], is_long ? 8 : 4,
                       is_long && has_pockets);
    }
}

/* The angles between which a circle lies in the rails, and not over the bed. */
static bool arc_in_rails(bd_bounds bed, bd_vec2 center, double radius, double *from, double *to) {
    bd_vec2 offset = v2_sub(center, v2_middle(bed.min, bed.max));
    bd_vec2 size = v2_sub(bed.max, bed.min);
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
    const mesh_rib well[] = {
        {0, -0.13, 0.1, false}, {r - 0.005, -0.12, 0.15, true}, {r - 0.005, -0.012, 0.9, false}};
    const mesh_rib lip[] = {{r - 0.005, -0.022, 0.15, false},
                            {r - 0.005, -0.006, 0.6, false},
                            {r - 0.003, -0.0015, 0.85, false},
                            {r + 0.001, 0, 1, false}};
    const mesh_rib liner[] = {{r - 0.0055, -0.03, 0.25, false},
                              {r - 0.0055, 0.004, 0.5, false},
                              {r - 0.004, RAIL_HEIGHT - 0.002, 1, false},
                              {r - 0.001, RAIL_HEIGHT + 0.003, 1.3, false},
                              {r + 0.009, RAIL_HEIGHT + 0.0035, 1.2, false},
                              {r + 0.014, RAIL_HEIGHT, 0.6, false}};
    mesh_paint dark = {LAYER_FLAT, render_rgb(0x151211), 0, 0};
    mesh_paint cloth = {LAYER_MATTE, lit_cloth(stage, pocket->center), CLOTH_TILE, 0};
    mesh_paint leather = {LAYER_GLOSS, render_rgb(0x241d1a), 0, 0};
    mesh_turn(m, dark, PROFILE(well), pocket->center, 0, 360);
    double from = 0;
    double to = 0;
    if (arc_in_rails(bounds_grown(stage->bounds, CUSHION_WIDTH), pocket->center, r, &from, &to)) {
        mesh_turn(m, leather, PROFILE(liner), pocket->center, from - 3, to + 3);
    }
    mesh_turn(m, cloth, PROFILE(lip), pocket->center, to, from + 360);
}

static void build_legs(mesh *m, bd_bounds bounds) {
    static const mesh_rib leg[] = {{0.085, -0.14, 0.25, false},
                                   {0.08, -0.3, 0.42, false},
                                   {0.055, ROOM_FLOOR + 0.07, 0.5, true},
                                   {0.07, ROOM_FLOOR + 0.05, 0.55, false},
                                   {0.07, ROOM_FLOOR, 0.3, false}};
    mesh_paint wood = {LAYER_GLOSS, render_rgb(0x5a2d18), 0, 0};
    bd_vec2 corners[4];
    bounds_corners(bounds_grown(bounds, -0.06), corners);
    for (int i = 0; i < 4; i++) {
        mesh_turn(m, wood, PROFILE(leg), corners[i], 0, 360);
    }
}

/* A pool of lamplight on a dark floor, with the table's shadow in it. */
static render_color lit_room(const void *context, bd_vec2 at) {
    const render_stage *stage = context;
    bd_bounds table = stage->bounds;
    double away = hypot(at.x - clamp(at.x, table.min.x, table.max.x),
                        at.y - clamp(at.y, table.min.y, table.max.y));
    render_color lit =
        color_mixed(render_rgb(0x34302f), stage_background(stage), ease(0.5, 3, away));
    return color_scaled(lit, blend(0.3, 1, ease(0.1, 0.95, away)));
}

static void build_room(mesh *m, const render_stage *stage) {
    bd_bounds room = bounds_grown(stage->bounds, 3);
    double xs[ROOM_LINES];
    double ys[ROOM_LINES];
    for (int i = 0; i < ROOM_LINES; i++) {
        xs[i] = blend(room.min.x, room.max.x, i / (ROOM_LINES - 1.0));
        ys[i] = blend(room.min.y, room.max.y, i / (ROOM_LINES - 1.0));
    }
    mesh_fill_grid(m, (mesh_paint){.layer = LAYER_FLAT},
                   &(mesh_grid){xs, ys, ROOM_LINES, ROOM_LINES, ROOM_FLOOR, lit_room, stage});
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
