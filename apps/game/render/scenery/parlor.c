/* The marble's room at dusk: a checkered board of maple and cherry, let into a floor of tatami
 * mats, with paper screens all round. A unit is a marble's width, so a mat is 56 by 112. */
#include "render/scenery/ground.h"

#include "look/bounds.h"

#define MAT 56.0
#define HEM 1.1      /* the cloth along a mat's long sides */
#define SUNK (-0.04) /* the mats, under the board */
#define BORDER 0.7   /* of the board */
#define SILL 1.6     /* the height of the beam under the screens */
#define WAINSCOT 7.0 /* and of their wooden foot */
#define DARK_ABOVE 46.0

enum {
    SCREENS_A_WALL = 4,
    PANES_ACROSS = 4,
    PANES_UP = 6,
    BOARD_LINES = 7
};

/* A lamp hangs over the board. */
static double lamplight(const render_stage *stage, bd_vec2 at) {
    double away = vec2_distance(at, bounds_center(stage->bounds)) / 28;
    return 0.3 + 0.72 / (1 + away * away);
}

static render_color board_color(const void *stage, bd_vec2 at) {
    return color_scaled(render_rgb(0xcfa873), lamplight(stage, at));
}

static void build_board(mesh *m, const render_stage *stage) {
    double xs[BOARD_LINES], ys[BOARD_LINES];
    for (int i = 0; i < BOARD_LINES; i++) {
        xs[i] = lerp(stage->bounds.min.x, stage->bounds.max.x, i / (BOARD_LINES - 1.0));
        ys[i] = lerp(stage->bounds.min.y, stage->bounds.max.y, i / (BOARD_LINES - 1.0));
    }
    mesh_fill_grid(m, (mesh_material){.layer = LAYER_CHECKERS, .tile = 1},
                   &(mesh_grid){xs, ys, BOARD_LINES, BOARD_LINES, 0, board_color, stage});
    const profile_point inlay[] = {{0, 0, 1, SMOOTH}, {0.07, 0, 1, SMOOTH}};
    const profile_point frame[] = {{0.07, 0, 1.1, SMOOTH}, {BORDER, 0, 1, SMOOTH}};
    const profile_point shade[] = {
        {BORDER, 0, 1, SMOOTH}, {BORDER + 0.25, 0, 0.35, SMOOTH}, {BORDER + 1.4, 0, 0, SMOOTH}};
    bd_vec2 corners[4];
    bounds_corners(stage->bounds, corners);
    mesh_outline(m, (mesh_material){LAYER_GLOSS, render_rgb(0xe0b95c), 0}, PROFILE(inlay), corners,
                 4);
    mesh_outline(m, (mesh_material){LAYER_WOOD, render_rgb(0x4c2715), 2.5}, PROFILE(frame), corners,
                 4);
    mesh_outline(m, (mesh_material){LAYER_DECALS, render_rgba(0x100a04, 0.45), 0}, PROFILE(shade),
                 corners, 4);
}

/* `along` is the unit vector of its length. The rushes run across it. */
static void build_mat(mesh *m, const render_stage *stage, bd_vec2 center, bd_vec2 along,
                      double tone) {
    const int rows = 8, columns = 4;
    for (int cell = 0; cell < rows * columns; cell++) {
        mesh_point corners[4];
        for (int i = 0; i < 4; i++) {
            int row = cell / columns + (i == 1 || i == 2), column = cell % columns + (i >= 2);
            bd_vec2 place = {MAT * (2.0 * row / rows - 1), MAT * ((double)column / columns - 0.5)};
            bd_vec2 at =
                vec2_add_scaled(vec2_add_scaled(center, along, place.x), vec2_left(along), place.y);
            corners[i] =
                (mesh_point){vec3_at(at, SUNK),
                             {0, 0, 1},
                             vec2_divide(place, 7),
                             color_scaled(render_rgb(0x9c8f5c), tone * lamplight(stage, at))};
        }
        mesh_quad(m, LAYER_MATTE, corners);
    }
    for (int way = -1; way <= 1; way += 2) {
        path_frame hem[9];
        for (size_t i = 0; i < COUNT_OF(hem); i++) {
            bd_vec2 out = vec2_scale(vec2_right(along), way);
            hem[i] = (path_frame){vec2_add_scaled(vec2_add_scaled(center, out, MAT / 2), along,
                                                  way * MAT * ((double)i / 4 - 1)),
                                  out};
        }
        const profile_point cloth[] = {{-HEM, SUNK / 2, 1, SMOOTH}, {0, SUNK / 2, 0.7, SMOOTH}};
        mesh_sweep(m, (mesh_material){LAYER_GLOSS, render_rgb(0x141c26), 0}, PROFILE(cloth), hem,
                   COUNT_OF(hem));
    }
}

/* A wall of the room, seen from inside with `along` to the left. */
typedef struct room_wall {
    const render_stage *stage;
    bd_vec2 middle, along;
} room_wall;

/* The paper glows with the last of the day, and all else stands dark against it. */
static render_color wall_color(const room_wall *wall, uint32_t color, double x, double height) {
    double sun = 0.5 + 0.5 * vec2_dot(vec2_toward(bounds_center(wall->stage->bounds),
                                                  vec2_add_scaled(wall->middle, wall->along, x)),
                                      bd_direction(75));
    render_color lit = color_scaled(render_rgb(color), 0.45 + 0.55 * sun * sun);
    return color_mixed(lit, stage_background(wall->stage), smoothstep(2, DARK_ABOVE, height));
}

/* An upright rectangle, which stands `proud` of the wall. */
static void build_panel(mesh *m, const room_wall *wall, uint32_t color, bd_bounds box,
                        double proud) {
    bd_vec2 inward = vec2_left(wall->along);
    const bd_vec2 places[] = {{box.max.x, box.min.y}, box.min, {box.min.x, box.max.y}, box.max};
    mesh_point corners[4];
    for (int i = 0; i < 4; i++) {
        bd_vec2 at =
            vec2_add_scaled(vec2_add_scaled(wall->middle, wall->along, places[i].x), inward, proud);
        corners[i] = (mesh_point){vec3_at(at, places[i].y),
                                  vec3_flat(inward),
                                  {0, 0},
                                  wall_color(wall, color, places[i].x, places[i].y)};
    }
    (proud > 0 ? mesh_smooth_quad : mesh_quad)(m, LAYER_UNLIT, corners);
}

static void build_screens(mesh *m, const room_wall *wall) {
    const uint32_t paper = 0xffc27d, lath = 0x5a361c, timber = 0x3a2214;
    const double pane = MAT / PANES_ACROSS, rise = (DARK_ABOVE - WAINSCOT) / PANES_UP;
    for (int column = 0; column < SCREENS_A_WALL * PANES_ACROSS; column++) {
        double x = column * pane - 2 * MAT;
        bool is_stile = column % PANES_ACROSS == 0;
        double half = column == 0 ? 4 : is_stile ? 1.3 : 0.2;
        build_panel(m, wall, 0x6a4024, (bd_bounds){{x, SILL}, {x + pane, WAINSCOT}}, 0);
        build_panel(m, wall, timber, (bd_bounds){{x, SUNK}, {x + pane, SILL}}, 0.8);
        for (int row = 0; row < PANES_UP; row++) {
            double z = WAINSCOT + row * rise;
            build_panel(m, wall, paper, (bd_bounds){{x, z}, {x + pane, z + rise}}, 0);
            build_panel(m, wall, row ? lath : timber,
                        (bd_bounds){{x, z - (row ? 0.2 : 1)}, {x + pane, z + 0.2}}, 0.3);
            build_panel(
                m, wall, is_stile ? timber : lath,
                (bd_bounds){{x - half, row == 0 && is_stile ? SILL : z}, {x + half, z + rise}},
                0.6);
        }
    }
}

/* The mats lie like bricks, with the board in the middle of one. No marble reaches the screens. */
void parlor_build(mesh *m, const render_stage *stage) {
    bd_vec2 center = bounds_center(stage->bounds);
    build_board(m, stage);
    build_mat(m, stage, center, vec2(0, 1), 1);
    for (int way = -1; way <= 1; way += 2) {
        for (int i = -1; i <= 1; i += 2) {
            build_mat(m, stage, vec2_add(center, vec2(way * MAT, i * MAT)), vec2(0, 1),
                      0.97 + 0.03 * i);
            build_mat(m, stage, vec2_add(center, vec2(way * 2 * MAT, i * MAT)), vec2(0, 1),
                      0.97 - 0.03 * i);
        }
        build_mat(m, stage, vec2_add(center, vec2(0, way * 2 * MAT)), vec2(0, 1), 0.93);
    }
    for (int side = 0; side < 4; side++) {
        bd_vec2 out = bd_direction(90 * side);
        build_screens(m,
                      &(room_wall){stage, vec2_add_scaled(center, out, 2 * MAT), vec2_left(out)});
    }
}
