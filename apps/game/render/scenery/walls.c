/* Walls and pockets that are no part of a table: as boards, posts and holes, or as flat lines. */
#include "render/scenery/ground.h"

#include "look/bounds.h"
#include "look/outline.h"
#include "render/geometry/lines.h"
#include "render/scenery/table.h"

/* More pieces than this are a map or a maze, which reads better flat and is far quicker so. */
#define MAX_STANDING 600

/* On a board they are mostly small pegs, which are drawn with few sides. */
#define MAX_STANDING_ON_PANEL 2500

static double typical_radius(const render_stage *stage) {
    const bd_scene *scene = stage->scene;
    if (!scene || scene->ball_count == 0) {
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
    const profile_point stud[] = {{0, top + 0.45 * radius, 1.35, SMOOTH},
                                  {0.55 * radius, top + 0.3 * radius, 1, SMOOTH},
                                  {radius, top - bevel, 0.7, CREASE},
                                  {radius, 0, 0.6, SMOOTH}};
    const profile_point shade[] = {
        {radius, 0, 1, SMOOTH}, {radius + 0.3 * top, 0, 0.3, SMOOTH}, {radius + top, 0, 0, SMOOTH}};
    size_t sides = radius < style->small_radius ? 12 : 40;
    mesh_revolve(m, style->post,
                 style->has_brass && radius < 3 * top ? PROFILE(stud) : PROFILE(post),
                 (mesh_arc){center, 0, 360, sides});
    if (vec2_is_zero(style->cast)) {
        mesh_revolve(m, style->shadow, PROFILE(shade), (mesh_arc){center, 0, 360, sides});
        return;
    }
    const profile_point cast[] = {{0, 0, 1, SMOOTH},
                                  {fmax(radius - 0.2 * top, radius / 2), 0, 1, SMOOTH},
                                  {radius + 0.45 * top, 0, 0, SMOOTH}};
    mesh_revolve(m, style->shadow, PROFILE(cast),
                 (mesh_arc){vec2_add(center, style->cast), 0, 360, sides});
}

/* Whether an end of a wall is where an arc runs on into another wall, so that it needs no cap. */
static bool is_joint(const wall_style *style, const bd_wall *wall, bd_vec2 end) {
    for (size_t i = 0; style->scene && i < style->scene->wall_count; i++) {
        const bd_wall *other = &style->scene->walls[i];
        size_t last = other != wall && (wall_is_arc(wall) || wall_is_arc(other))
                          ? wall_segment_count(other)
                          : 0;
        if (last > 0 && fmin(vec2_distance(wall_point(other, 0), end),
                             vec2_distance(wall_point(other, last), end)) < style->half_width) {
            return true;
        }
    }
    return false;
}

/* Half a circle, counter-clockwise from `degrees`. */
static void build_arc_end(mesh *m, const wall_style *style, bd_vec2 at, double degrees) {
    double top = style->height;
    const profile_point end[] = {{0, top, 1.15, SMOOTH},
                                 {style->half_width, top, 1.15, CREASE},
                                 {style->half_width, 0, 0.85, SMOOTH}};
    const profile_point shade[] = {
        {0, 0, 1, SMOOTH}, {0.3 * top, 0, 0.35, SMOOTH}, {top, 0, 0, SMOOTH}};
    mesh_revolve(m, style->material, PROFILE(end), (mesh_arc){at, degrees, degrees + 180, 4});
    mesh_revolve(m, style->shadow, PROFILE(shade),
                 (mesh_arc){vec2_add(at, style->cast), degrees, degrees + 180, 8});
}

static void build_arc(mesh *m, const wall_style *style, const bd_wall *wall) {
    double top = style->height;
    double inner = fmax(wall->radius - style->half_width, 0);
    double outer = wall->radius + style->half_width;
    const profile_point section[] = {{inner, 0, 0.85, SMOOTH},
                                     {inner, top, 1.15, CREASE},
                                     {outer, top, 1.15, CREASE},
                                     {outer, 0, 0.85, SMOOTH}};
    const profile_point shade[] = {{fmax(wall->radius - top, 0), 0, 0, SMOOTH},
                                   {fmax(wall->radius - 0.3 * top, 0), 0, 0.35, SMOOTH},
                                   {wall->radius, 0, 1, SMOOTH},
                                   {wall->radius + 0.3 * top, 0, 0.35, SMOOTH},
                                   {wall->radius + top, 0, 0, SMOOTH}};
    mesh_arc arc = {wall->center, wall->extras->arc_from, wall->extras->arc_to,
                    wall_segment_count(wall)};
    mesh_revolve(m, style->material, PROFILE(section), arc);
    for (size_t end = 0; end <= arc.steps && arc.to - arc.from < 360; end += arc.steps) {
        if (!is_joint(style, wall, wall_point(wall, end))) {
            build_arc_end(m, style, wall_point(wall, end), end ? arc.to : arc.from - 180);
        }
    }
    arc.center = vec2_add(arc.center, style->cast);
    mesh_revolve(m, style->shadow, PROFILE(shade), arc);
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

/* Where the shade goes after the last point of an open wall: back, or on into an arc. */
static bd_vec2 past_end(const wall_style *style, const bd_wall *wall, bd_vec2 from, bd_vec2 end) {
    return is_joint(style, wall, end) ? vec2_lerp(from, end, 2) : from;
}

/* Along the right of a segment, and round its end as far as the right of the way on to `next`. */
static void build_shade(mesh *m, const wall_style *style, bd_vec2 from, bd_vec2 to, bd_vec2 next) {
    const profile_point shade[] = {
        {0, 0, 1, SMOOTH}, {0.3 * style->height, 0, 0.35, SMOOTH}, {style->height, 0, 0, SMOOTH}};
    bd_vec2 along = vec2_toward(from, to);
    bd_vec2 onward = vec2_toward(to, next);
    bool turns_back = vec2_distance(next, from) == 0;
    from = vec2_add(from, style->cast);
    to = vec2_add(to, style->cast);
    path_frame side[] = {{from, vec2_right(along)}, {to, vec2_right(along)}};
    mesh_sweep(m, style->shadow, PROFILE(shade), side, 2);
    double start = atan2(along.y, along.x) / DEGREE - 90;
    double turn =
        turns_back ? 180 : atan2(vec2_cross(along, onward), vec2_dot(along, onward)) / DEGREE;
    if (turn > 0) {
        mesh_revolve(m, style->shadow, PROFILE(shade),
                     (mesh_arc){to, start, start + turn, (size_t)ceil(turn / 25)});
    }
}

static void build_standing(mesh *m, const wall_style *style, const bd_wall *wall) {
    if (wall_is_arc(wall)) {
        build_arc(m, style, wall);
        return;
    }
    if (wall->radius > 0) {
        build_post(m, style, wall->center, wall->radius);
        if (wall_kicks(wall)) {
            bumper_build(m, style, wall->center, wall->radius);
        }
        return;
    }
    size_t count = wall->point_count;
    for (size_t i = 0; i < wall_segment_count(wall); i++) {
        bd_vec2 from = wall->points[i];
        bd_vec2 to = wall->points[(i + 1) % count];
        if (vec2_distance(from, to) > 0) {
            build_board(m, style, from, to);
            build_shade(m, style, from, to,
                        wall->closed || i + 2 < count ? wall->points[(i + 2) % count]
                                                      : past_end(style, wall, from, to));
            build_shade(m, style, to, from,
                        wall->closed || i > 0 ? wall->points[(i + count - 1) % count]
                                              : past_end(style, wall, to, from));
        }
    }
}

static void build_flat(render_list *lines, stage_space space, render_line line,
                       const bd_wall *wall) {
    if (wall_is_arc(wall)) {
        bd_vec2 points[MAX_OUTLINE_ARC_STEPS + 1];
        for (size_t i = 0; i <= wall_segment_count(wall); i++) {
            points[i] = wall_point(wall, i);
        }
        lines_add_path(lines, space, points, wall_segment_count(wall) + 1, line);
        return;
    }
    if (wall->radius > 0) {
        lines_add_circle(lines, space, wall->center, wall->radius, 20, line);
        return;
    }
    lines_add_path(lines, space, wall->points, wall->point_count, line);
    if (wall->closed && wall->point_count > 2) {
        bd_vec2 last[] = {wall->points[wall->point_count - 1], wall->points[0]};
        lines_add_path(lines, space, last, 2, line);
    }
}

wall_style walls_choose_style(const render_stage *stage, double unit) {
    const stage_traits *traits = traits_of_stage(stage);
    const bd_scene *scene = stage->scene;
    size_t pieces = scene ? scene->pocket_count : 0;
    for (size_t i = 0; scene && i < scene->wall_count; i++) {
        pieces += scene->walls[i].radius > 0 ? 1 : wall_segment_count(&scene->walls[i]);
    }
    double radius = typical_radius(stage);
    bool is_panel = traits->floor == FLOOR_PANEL;
    bool are_few = pieces <= (is_panel ? MAX_STANDING_ON_PANEL : MAX_STANDING);
    bool is_dark = stage_is_dark(stage);
    return (wall_style){.scene = scene,
                        .stands = are_few && radius > unit / 400,
                        .has_holes = are_few,
                        .has_brass = is_panel,
                        .height = 1.25 * radius,
                        .half_width = is_panel ? clamp(unit / 250, 0.2 * radius, 0.35 * radius)
                                               : (is_dark ? 0.15 : 0.07) * radius,
                        .material = {LAYER_GLOSS, render_rgb(traits->boards), 0},
                        .post = {LAYER_GLOSS, render_rgb(traits->posts), 0},
                        .shadow = {LAYER_DECALS, render_rgba(0x000000, is_dark ? 0.4 : 0.25), 0},
                        .flat = {render_rgb(is_panel ? traits->boards : 0x39424e), 1.25, 0, 0},
                        .cast = vec2_scale(upright_shadow(stage_up(stage)), 0.75 * radius),
                        .small_radius = is_panel ? unit / 80 : 0};
}

void wall_build(mesh *m, render_list *lines, const wall_style *style, const bd_wall *wall) {
    wall_style own = *style;
    if (wall_kicks(wall) || wall_moves(wall)) {
        own.flat.color = render_rgb(wall_kicks(wall) ? BUMPER_RED : 0x3fc4b4);
        own.has_brass = false;
        own.material.color = own.post.color = own.flat.color;
    }
    if (style->stands) {
        build_standing(m, &own, wall);
    } else {
        build_flat(lines, m->space, own.flat, wall);
    }
}

void walls_build(mesh *m, render_list *lines, const wall_style *style, const render_stage *stage) {
    const bd_scene *scene = stage->scene;
    for (size_t i = 0; scene && i < scene->wall_count; i++) {
        if (!stage_is_cushion(stage, &scene->walls[i]) && !wall_moves(&scene->walls[i])) {
            wall_build(m, lines, style, &scene->walls[i]);
        }
    }
    for (size_t i = 0; scene && i < scene->pocket_count; i++) {
        const bd_pocket *pocket = &scene->pockets[i];
        if (table_has_pocket(stage, i)) {
            continue;
        }
        if (style->has_holes) {
            hole_build(m, style, pocket);
        } else {
            lines_add_circle(lines, m->space, pocket->center, pocket->radius, 20, style->flat);
        }
    }
}
