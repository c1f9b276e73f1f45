/* A pool cushion is convex: a rail, and at each end a round jaw and a facing. So it is drawn as the
 * hull of the walls that lie between two pockets. */
#include "render/scenery/table.h"

#include "look/bounds.h"
#include "look/outline.h"

#include <stdlib.h>

enum {
    MAX_POINTS = 512,
    JAW_STEPS = 24
};

typedef struct point_set {
    bd_vec2 points[MAX_POINTS];
    size_t count;
} point_set;

static void add_point(point_set *set, bd_vec2 point) {
    if (set->count < MAX_POINTS) {
        set->points[set->count++] = point;
    }
}

/* Whether a point belongs to the cushion of `side` that comes after `pockets_before` pockets. */
static bool is_in_cushion(const table_plan *table, bd_vec2 point, size_t side,
                          size_t pockets_before) {
    double offset = vec2_dot(vec2_sub(point, table->sides[side].from), table->sides[side].along);
    size_t passed = 0;
    for (size_t i = 0; i < table->pocket_count; i++) {
        passed += table_pocket_offset(table, side, i) < offset;
    }
    return table_side_at(table, point) == side && passed == pockets_before;
}

/* Slides a point along the unit vector `way` until it is behind the liner of every pocket. A facing
 * may reach into a pocket, where no ball ever meets it, and its tip would poke through. */
static bd_vec2 out_of_pockets(const table_plan *table, bd_vec2 point, bd_vec2 way) {
    for (size_t i = 0; i < table->pocket_count; i++) {
        bd_vec2 offset = vec2_sub(point, table->pockets[i].center);
        double radius = table->pockets[i].radius - LINER_INSET / 2;
        double inside = radius * radius - vec2_dot(offset, offset);
        double ahead = vec2_dot(offset, way);
        if (inside > 0) {
            point = vec2_add_scaled(point, way, sqrt(ahead * ahead + inside) - ahead);
        }
    }
    return point;
}

/* Adds a point, no deeper than the cushion's back, and the point of the back that is behind it.
 * `inward` leads from it along its wall. */
static void add_with_back(point_set *set, const table_plan *table, const table_side *side,
                          bd_vec2 point, bd_vec2 inward) {
    point = out_of_pockets(table, point, inward);
    double to_back = CUSHION_WIDTH - vec2_dot(vec2_sub(point, side->from), side->out);
    bd_vec2 along = vec2_scale(side->along, copysign(1, vec2_dot(inward, side->along)));
    if (to_back > 0) {
        add_point(set, point);
    }
    add_point(set, out_of_pockets(table, vec2_add_scaled(point, side->out, to_back), along));
}

static void add_wall(point_set *set, const table_plan *table, const bd_wall *wall, size_t side,
                     size_t pockets_before) {
    bd_vec2 center = vec2_divide(wall->center, table->scale);
    if (wall_is_post(wall) && is_in_cushion(table, center, side, pockets_before)) {
        for (int i = 0; i < JAW_STEPS; i++) {
            bd_vec2 out = bd_direction(360.0 * i / JAW_STEPS);
            add_with_back(set, table, &table->sides[side],
                          vec2_add_scaled(center, out, wall->radius / table->scale),
                          vec2_scale(out, -1));
        }
    }
    for (size_t i = 0; i < wall_segment_count(wall); i++) {
        bd_vec2 from = vec2_divide(wall_point(wall, i), table->scale);
        bd_vec2 to = vec2_divide(wall_point(wall, i + 1), table->scale);
        if (is_in_cushion(table, vec2_midpoint(from, to), side, pockets_before)) {
            add_with_back(set, table, &table->sides[side], from, vec2_toward(from, to));
            add_with_back(set, table, &table->sides[side], to, vec2_toward(to, from));
        }
    }
}

static int compare_points(const void *first, const void *second) {
    const bd_vec2 *a = first;
    const bd_vec2 *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* Andrew's monotone chain, counter-clockwise. `hull` has room for twice the points. */
static size_t convex_hull(point_set *set, bd_vec2 *hull) {
    qsort(set->points, set->count, sizeof set->points[0], compare_points);
    size_t count = 0;
    for (int half = 0; half < 2; half++) {
        size_t start = count;
        for (size_t i = 0; i < set->count; i++) {
            bd_vec2 next = set->points[half ? set->count - 1 - i : i];
            while (count >= start + 2 && vec2_cross(vec2_sub(hull[count - 1], hull[count - 2]),
                                                    vec2_sub(next, hull[count - 1])) < 1e-8) {
                count--;
            }
            hull[count++] = next;
        }
        count--;
    }
    return count;
}

/* The hull without its back, which the rail covers, as a path from one pocket to the next. */
static size_t find_front(point_set *set, bd_vec2 back, path_frame *path) {
    bd_vec2 hull[2 * MAX_POINTS] = {{0, 0}};
    size_t count = set->count >= 3 ? convex_hull(set, hull) : 0;
    for (size_t last = 0; last < count && count >= 3; last++) {
        if (vec2_dot(vec2_right(vec2_toward(hull[last], hull[(last + 1) % count])), back) <
            0.9999) {
            continue;
        }
        for (size_t i = 0; i < count; i++) {
            path[i] = mesh_miter(hull, count, last + 1 + i);
        }
        /* Its ends stay on the rail's edge. */
        path[0].out = vec2_add_scaled(path[0].out, back, -vec2_dot(path[0].out, back));
        path[count - 1].out =
            vec2_add_scaled(path[count - 1].out, back, -vec2_dot(path[count - 1].out, back));
        return count;
    }
    return 0;
}

static void build_pool_cushion(mesh *m, const path_frame *path, size_t count,
                               mesh_material material, mesh_material shadow) {
    static const profile_point nose[] = {{-0.005, CUSHION_TOP, 1, SMOOTH},
                                         {-0.0012, CUSHION_TOP - 0.002, 1.16, SMOOTH},
                                         {0, CUSHION_TOP - 0.006, 1, SMOOTH},
                                         {-0.002, CUSHION_TOP - 0.011, 0.82, SMOOTH},
                                         {-0.006, 0, 0.64, SMOOTH}};
    static const profile_point shade[] = {{-0.016, 0, 1, SMOOTH},
                                          {-0.006, 0, 1, SMOOTH},
                                          {0.005, 0, 0.55, SMOOTH},
                                          {0.018, 0, 0.2, SMOOTH},
                                          {0.05, 0, 0, SMOOTH}};
    mesh_sweep(m, material, PROFILE(nose), path, count);
    mesh_sweep(m, shadow, PROFILE(shade), path, count);
    bd_vec2 top[MAX_POINTS];
    for (size_t i = 0; i < count; i++) {
        top[i] = vec2_add_scaled(path[i].at, path[i].out, nose[0].out);
    }
    mesh_polygon(m, material, top, count, CUSHION_TOP);
}

static void build_carom_cushion(mesh *m, bd_bounds bounds, mesh_material material,
                                mesh_material shadow) {
    static const profile_point nose[] = {{0.006, 0, 0.64, SMOOTH},
                                         {0.002, CUSHION_TOP - 0.011, 0.82, SMOOTH},
                                         {0, CUSHION_TOP - 0.006, 1, SMOOTH},
                                         {0.0012, CUSHION_TOP - 0.002, 1.16, SMOOTH},
                                         {0.005, CUSHION_TOP, 1, CREASE},
                                         {CUSHION_WIDTH, CUSHION_TOP, 1, SMOOTH}};
    static const profile_point shade[] = {{-0.05, 0, 0, SMOOTH},
                                          {-0.018, 0, 0.2, SMOOTH},
                                          {-0.005, 0, 0.55, SMOOTH},
                                          {0.006, 0, 1, SMOOTH},
                                          {0.016, 0, 1, SMOOTH}};
    bd_vec2 corners[4];
    bounds_corners(bounds, corners);
    mesh_outline(m, material, PROFILE(nose), corners, 4);
    mesh_outline(m, shadow, PROFILE(shade), corners, 4);
}

void table_build_cushions(mesh *m, const table_plan *table) {
    mesh_material material = {LAYER_MATTE, render_rgb(traits_of_stage(table->stage)->cloth),
                              CLOTH_TILE};
    mesh_material shadow = {LAYER_DECALS, render_rgba(0x000000, 0.45), 0};
    if (table->pocket_count == 0) {
        build_carom_cushion(m, table->bounds, material, shadow);
        return;
    }
    const bd_scene *scene = table->stage->scene;
    for (size_t side = 0; side < 4; side++) {
        for (size_t pockets_before = 0; pockets_before <= table->pocket_count; pockets_before++) {
            point_set set = {.count = 0};
            for (size_t i = 0; i < scene->wall_count; i++) {
                if (stage_is_cushion(table->stage, &scene->walls[i])) {
                    add_wall(&set, table, &scene->walls[i], side, pockets_before);
                }
            }
            path_frame path[MAX_POINTS];
            size_t count = find_front(&set, table->sides[side].out, path);
            build_pool_cushion(m, path, count, material, shadow);
        }
    }
}
