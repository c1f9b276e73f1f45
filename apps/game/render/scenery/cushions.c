/* A pool cushion is convex: a rail, and at each end a round jaw and a facing. So it is drawn as the
 * hull of the walls that lie between two pockets. */
#include "render/scenery/table.h"

#include "look/bounds.h"

#include <stdlib.h>

enum {
    CUSHIONS = 6,
    MAX_POINTS = 256,
    JAW_STEPS = 24
};

typedef struct point_set {
    bd_vec2 points[MAX_POINTS];
    size_t count;
} point_set;

static bool is_on_cloth(bd_bounds bounds, bd_vec2 point) {
    bounds = bounds_grown(bounds, -1e-6);
    return point.x > bounds.min.x && point.x < bounds.max.x && point.y > bounds.min.y &&
           point.y < bounds.max.y;
}

static bd_vec2 wall_middle(const bd_wall *wall) {
    return wall->radius > 0 ? wall->center : vec2_midpoint(wall->points[0], wall->points[1]);
}

bool table_owns_wall(const render_stage *stage, const bd_wall *wall) {
    if (wall->radius > 0) {
        return !is_on_cloth(bounds_grown(stage->bounds, wall->radius), wall->center);
    }
    for (size_t i = 0; i + 1 < wall->point_count; i++) {
        bd_vec2 from = wall->points[i];
        bd_vec2 to = wall->points[i + 1];
        if (is_on_cloth(stage->bounds, from) || is_on_cloth(stage->bounds, to) ||
            is_on_cloth(stage->bounds, vec2_midpoint(from, to))) {
            return false;
        }
    }
    return wall->point_count >= 2;
}

/* Which cushion a point belongs to, and the way from the cloth into that cushion. */
static int cushion_at(bd_bounds bounds, bd_vec2 point, bd_vec2 *back) {
    bd_vec2 offset = vec2_sub(point, bounds_center(bounds));
    bd_vec2 size = bounds_size(bounds);
    if (fabs(offset.y) - size.y / 2 > fabs(offset.x) - size.x / 2) {
        *back = (bd_vec2){0, copysign(1, offset.y)};
        return offset.y > 0;
    }
    *back = (bd_vec2){copysign(1, offset.x), 0};
    return 2 + 2 * (offset.x > 0) + (offset.y > 0);
}

static void add_point(point_set *set, bd_vec2 point) {
    if (set->count < MAX_POINTS) {
        set->points[set->count++] = point;
    }
}

static void add_wall(point_set *set, const bd_wall *wall, bd_bounds bounds, bd_vec2 back) {
    if (wall->radius > 0) {
        for (int i = 0; i < JAW_STEPS; i++) {
            bd_vec2 out = bd_direction(360.0 * i / JAW_STEPS);
            add_point(set, vec2_add_scaled(wall->center, out, wall->radius));
        }
        return;
    }
    double edge = fmax(vec2_dot(bounds.min, back), vec2_dot(bounds.max, back));
    for (size_t i = 0; i < wall->point_count; i++) {
        bd_vec2 point = wall->points[i];
        double to_back = edge + CUSHION_WIDTH - vec2_dot(point, back);
        add_point(set, vec2_add_scaled(point, back, fmin(to_back, 0)));
        add_point(set, vec2_add_scaled(point, back, to_back));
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

void table_build_cushions(mesh *m, const render_stage *stage, render_color cloth) {
    mesh_material material = {LAYER_MATTE, cloth, CLOTH_TILE};
    mesh_material shadow = {LAYER_DECALS, render_rgba(0x000000, 0.45), 0};
    const bd_scene *scene = stage->scene;
    if (!scene || scene->pocket_count == 0) {
        build_carom_cushion(m, stage->bounds, material, shadow);
        return;
    }
    for (int cushion = 0; cushion < CUSHIONS; cushion++) {
        point_set set = {.count = 0};
        bd_vec2 back = {0, 0};
        for (size_t i = 0; i < scene->wall_count; i++) {
            const bd_wall *wall = &scene->walls[i];
            bd_vec2 way;
            if (table_owns_wall(stage, wall) &&
                cushion_at(stage->bounds, wall_middle(wall), &way) == cushion) {
                back = way;
                add_wall(&set, wall, stage->bounds, back);
            }
        }
        path_frame path[MAX_POINTS];
        size_t count = find_front(&set, back, path);
        build_pool_cushion(m, path, count, material, shadow);
    }
}
