/* Walls and pockets that are no part of a table: as boards, posts and holes, or as flat lines. */
#include "render/scenery/ground.h"

#include "look/bounds.h"
#include "render/geometry/lines.h"
#include "render/scenery/table.h"

/* More pieces than this are a map or a maze, which reads better flat and is far quicker so. */
#define MAX_STANDING 600

#define FLAT_WALL ((render_line){render_rgb(0x39424e), 1.25, 0, 0})

typedef struct wall_style {
    double height, half_width;
    mesh_material material, shadow;
} wall_style;

static double typical_radius(const render_stage *stage) {
    const bd_scene *scene = stage->scene;
    if (scene->ball_count == 0) {
        return bounds_diagonal(stage->bounds) / 100;
    }
    double sum = 0;
    for (size_t i = 0; i < scene->ball_count; i++) {
        sum += log(scene->balls[i].radius);
    }
    return exp(sum / (double)scene->ball_count);
}

static void build_post(mesh *m, const wall_style *style, bd_vec2 center, double radius) {
    double top = style->height * 1.02; /* over any wall that runs into it */
    double bevel = fmin(radius, top) * 0.15;
    const profile_point post[] = {{0, top, 1.1, SMOOTH},
                                  {radius - bevel, top, 1.1, CREASE},
                                  {radius, top - bevel, 1.05, CREASE},
                                  {radius, 0, 0.85, SMOOTH}};
    const profile_point shade[] = {
        {radius, 0, 1, SMOOTH}, {radius + 0.3 * top, 0, 0.3, SMOOTH}, {radius + top, 0, 0, SMOOTH}};
    mesh_revolve(m, style->material, PROFILE(post), (mesh_arc){center, 0, 360, 40});
    mesh_revolve(m, style->shadow, PROFILE(shade), (mesh_arc){center, 0, 360, 40});
}

/* The engine's walls have no thickness. This much is enough to see, and hides little of a ball. */
static void build_board(mesh *m, const wall_style *style, bd_vec2 from, bd_vec2 to) {
    double top = style->height;
    const profile_point side[] = {{0, top, 1.05, SMOOTH}, {0, 0, 0.85, SMOOTH}};
    bd_vec2 along = vec2_toward(from, to);
    bd_vec2 right = vec2_right(along);
    double half = style->half_width;
    from = vec2_add_scaled(from, along, -half);
    to = vec2_add_scaled(to, along, half);
    bd_vec2 corners[] = {vec2_add_scaled(from, right, half), vec2_add_scaled(to, right, half),
                         vec2_add_scaled(to, right, -half), vec2_add_scaled(from, right, -half)};
    for (int i = 0; i < 4; i++) {
        bd_vec2 out = vec2_right(vec2_toward(corners[i], corners[(i + 1) % 4]));
        path_frame path[] = {{corners[i], out}, {corners[(i + 1) % 4], out}};
        mesh_sweep(m, style->material, PROFILE(side), path, 2);
    }
    mesh_material lid = style->material;
    lid.color = color_scaled(lid.color, 1.15);
    mesh_polygon(m, lid, corners, 4, top);
}

/* Along the right of a segment, and round its end as far as the right of the way on to `next`. */
static void build_shade(mesh *m, const wall_style *style, bd_vec2 from, bd_vec2 to, bd_vec2 next) {
    const profile_point shade[] = {
        {0, 0, 1, SMOOTH}, {0.3 * style->height, 0, 0.35, SMOOTH}, {style->height, 0, 0, SMOOTH}};
    bd_vec2 along = vec2_toward(from, to);
    bd_vec2 onward = vec2_toward(to, next);
    path_frame side[] = {{from, vec2_right(along)}, {to, vec2_right(along)}};
    mesh_sweep(m, style->shadow, PROFILE(shade), side, 2);
    double start = atan2(along.y, along.x) / DEGREE - 90;
    double turn = vec2_distance(next, from) == 0
                      ? 180
                      : atan2(vec2_cross(along, onward), vec2_dot(along, onward)) / DEGREE;
    if (turn > 0) {
        mesh_revolve(m, style->shadow, PROFILE(shade),
                     (mesh_arc){to, start, start + turn, (size_t)ceil(turn / 25)});
    }
}

static void build_standing(mesh *m, const wall_style *style, const bd_wall *wall) {
    if (wall->radius > 0) {
        build_post(m, style, wall->center, wall->radius);
        return;
    }
    size_t count = wall->point_count;
    for (size_t i = 0; i < wall_segment_count(wall); i++) {
        bd_vec2 from = wall->points[i];
        bd_vec2 to = wall->points[(i + 1) % count];
        if (vec2_distance(from, to) > 0) {
            build_board(m, style, from, to);
            build_shade(m, style, from, to,
                        wall->closed || i + 2 < count ? wall->points[(i + 2) % count] : from);
            build_shade(m, style, to, from,
                        wall->closed || i > 0 ? wall->points[(i + count - 1) % count] : to);
        }
    }
}

static void build_flat(render_list *lines, stage_space space, const bd_wall *wall) {
    if (wall->radius > 0) {
        lines_add_circle(lines, space, wall->center, wall->radius, 20, FLAT_WALL);
        return;
    }
    lines_add_path(lines, space, wall->points, wall->point_count, FLAT_WALL);
    if (wall->closed && wall->point_count > 2) {
        bd_vec2 last[] = {wall->points[wall->point_count - 1], wall->points[0]};
        lines_add_path(lines, space, last, 2, FLAT_WALL);
    }
}

static void build_hole(mesh *m, const bd_pocket *pocket) {
    double r = pocket->radius;
    const profile_point rim[] = {
        {0.6 * r, 0, 0, SMOOTH}, {0.9 * r, 0, 0.4, SMOOTH}, {r, 0, 1, SMOOTH}};
    mesh_disc(m, (mesh_material){LAYER_DECALS, render_rgb(0x14161a), 0}, pocket->center, r, 0);
    mesh_revolve(m, (mesh_material){LAYER_DECALS, render_rgba(0x8a929c, 0.3), 0}, PROFILE(rim),
                 (mesh_arc){pocket->center, 0, 360, 40});
}

void walls_build(mesh *m, render_list *lines, const render_stage *stage) {
    const bd_scene *scene = stage->scene;
    if (!scene) {
        return;
    }
    bool on_table = traits_of_stage(stage)->has_rails;
    size_t pieces = scene->pocket_count;
    for (size_t i = 0; i < scene->wall_count; i++) {
        pieces += scene->walls[i].radius > 0 ? 1 : wall_segment_count(&scene->walls[i]);
    }
    double radius = typical_radius(stage);
    bool standing = pieces <= MAX_STANDING && radius > m->space.unit / 400;
    wall_style style = {1.25 * radius,
                        (on_table ? 0.15 : 0.07) * radius,
                        {LAYER_GLOSS, render_rgb(traits_of_stage(stage)->boards), 0},
                        {LAYER_DECALS, render_rgba(0x000000, on_table ? 0.4 : 0.25), 0}};

    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        if (stage_is_cushion(stage, wall)) {
            continue;
        }
        if (standing) {
            build_standing(m, &style, wall);
        } else {
            build_flat(lines, m->space, wall);
        }
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        if (table_has_pocket(stage, i)) {
            continue;
        }
        if (pieces <= MAX_STANDING) {
            build_hole(m, pocket);
        } else {
            lines_add_circle(lines, m->space, pocket->center, pocket->radius, 20, FLAT_WALL);
        }
    }
}
