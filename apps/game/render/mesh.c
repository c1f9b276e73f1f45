#include "mesh.h"

#include "vector.h"

enum {
    ROUND_STEPS = 40 /* in a full turn */
};

void mesh_clear(mesh *m, stage_space space) {
    m->space = space;
    for (int i = 0; i < LAYER_COUNT; i++) {
        render_list_clear(&m->faces[i]);
        render_list_clear(&m->edges[i]);
    }
}

void mesh_free(mesh *m) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        render_list_free(&m->faces[i]);
        render_list_free(&m->edges[i]);
    }
}

bool mesh_failed(const mesh *m) {
    bool failed = false;
    for (int i = 0; i < LAYER_COUNT; i++) {
        failed = failed || m->faces[i].failed || m->edges[i].failed;
    }
    return failed;
}

render_color color_scaled(render_color color, double brightness) {
    float k = (float)brightness;
    return (render_color){color.r * k, color.g * k, color.b * k, color.a};
}

render_color color_mixed(render_color from, render_color to, double amount) {
    return (render_color){(float)blend(from.r, to.r, amount), (float)blend(from.g, to.g, amount),
                          (float)blend(from.b, to.b, amount), (float)blend(from.a, to.a, amount)};
}

static mesh_vertex vertex_of(const mesh *m, const mesh_point *point) {
    bd_vec3 n = point->normal;
    double scale = (1 + point->grain) / sqrt(v3_dot(n, n));
    mesh_vertex vertex = {
        .position = {0, 0, 0, (float)point->uv.x},
        .normal = {(float)(n.x * scale), (float)(n.y * scale), (float)(n.z * scale),
                   (float)point->uv.y},
        .color = point->color,
    };
    space_store(m->space, point->at, vertex.position);
    return vertex;
}

static void add_quad(render_list *list, const mesh_vertex v[4]) {
    mesh_vertex triangles[] = {v[0], v[1], v[2], v[0], v[2], v[3]};
    render_list_append(list, triangles, COUNT_OF(triangles), sizeof triangles[0]);
}

void mesh_quad(mesh *m, mesh_layer layer, const mesh_point corners[4]) {
    mesh_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = vertex_of(m, &corners[i]);
    }
    add_quad(&m->faces[layer], vertices);
}

void mesh_edge(mesh *m, mesh_layer layer, const mesh_point *from, const mesh_point *to) {
    static const float sides[4] = {-1, 1, 2, -2};
    mesh_vertex vertices[4];
    for (int i = 0; i < 4; i++) {
        vertices[i] = vertex_of(m, i < 2 ? from : to);
        space_store(m->space, (i < 2 ? to : from)->at, vertices[i].other);
        vertices[i].other[3] = sides[i];
    }
    add_quad(&m->edges[layer], vertices);
}

mesh_point mesh_level_point(mesh_paint paint, bd_vec2 at, double height) {
    bd_vec2 uv = v2_step((bd_vec2){0, 0}, at, paint.tile > 0 ? 1 / paint.tile : 0);
    return (mesh_point){v3_at(at, height), {0, 0, 1}, uv, paint.color, paint.grain};
}

void mesh_polygon(mesh *m, mesh_paint paint, const bd_vec2 *points, size_t count, double height) {
    for (size_t i = 0; i < count; i++) {
        mesh_point first = mesh_level_point(paint, points[0], height);
        mesh_point from = mesh_level_point(paint, points[i], height);
        mesh_point to = mesh_level_point(paint, points[(i + 1) % count], height);
        if (i > 0 && i + 1 < count) {
            mesh_vertex triangle[] = {vertex_of(m, &first), vertex_of(m, &from), vertex_of(m, &to)};
            render_list_append(&m->faces[paint.layer], triangle, 3, sizeof triangle[0]);
        }
        if (paint.color.a >= 1) {
            mesh_edge(m, paint.layer, &from, &to);
        }
    }
}

void mesh_rectangle(mesh *m, mesh_paint paint, bd_bounds bounds, double height) {
    bd_vec2 corners[4];
    bounds_corners(bounds, corners);
    mesh_polygon(m, paint, corners, 4, height);
}

void mesh_disc(mesh *m, mesh_paint paint, bd_vec2 center, double radius, double height) {
    bd_vec2 points[ROUND_STEPS];
    for (int i = 0; i < ROUND_STEPS; i++) {
        points[i] = v2_step(center, bd_direction(360.0 * i / ROUND_STEPS), radius);
    }
    mesh_polygon(m, paint, points, ROUND_STEPS, height);
}

void mesh_fill_grid(mesh *m, mesh_paint paint, const mesh_grid *grid) {
    for (size_t row = 0; row + 1 < grid->y_count; row++) {
        for (size_t column = 0; column + 1 < grid->x_count; column++) {
            bd_bounds cell = {{grid->xs[column], grid->ys[row]},
                              {grid->xs[column + 1], grid->ys[row + 1]}};
            bd_vec2 corners[4];
            mesh_point points[4];
            bounds_corners(cell, corners);
            for (int i = 0; i < 4; i++) {
                paint.color = grid->color_at(grid->context, corners[i]);
                points[i] = mesh_level_point(paint, corners[i], grid->height);
            }
            mesh_quad(m, paint.layer, points);
        }
    }
}

/* The normal, as (out, up), of the band from rib `band` to the next. */
static bd_vec2 band_normal(mesh_profile profile, size_t band) {
    const mesh_rib *rib = &profile.ribs[band];
    bd_vec2 along =
        v2_toward((bd_vec2){rib[0].out, rib[0].height}, (bd_vec2){rib[1].out, rib[1].height});
    return (bd_vec2){-along.y, along.x};
}

/* Where a rib of a band is at a station. */
static mesh_point swept_point(mesh_paint paint, mesh_profile profile, size_t band, size_t index,
                              mesh_station station) {
    const mesh_rib *rib = &profile.ribs[index];
    bd_vec2 normal = band_normal(profile, band);
    if (!rib->sharp && index > 0 && index + 1 < profile.count) {
        normal = v2_middle(band_normal(profile, index - 1), band_normal(profile, index));
    }
    bd_vec2 out = v2_toward((bd_vec2){0, 0}, station.out);
    bd_vec2 at = v2_step(station.at, station.out, rib->out);
    mesh_point point = mesh_level_point(paint, at, rib->height);
    point.normal = (bd_vec3){out.x * normal.x, out.y * normal.x, normal.y};
    if (paint.grain > 0) {
        /* The wood's fibers, along u, follow the path. */
        point.uv = (bd_vec2){v2_cross(out, at) / paint.tile / 6,
                             (v2_dot(out, at) - rib->height) / paint.tile};
    } else if (paint.tile > 0) {
        point.uv = v2_step(point.uv, out, -rib->height / paint.tile);
    }
    if (paint.layer >= LAYER_MATTE_MARKS) {
        point.color.a *= (float)rib->shade;
    } else {
        point.color = color_scaled(paint.color, rib->shade);
    }
    return point;
}

void mesh_sweep(mesh *m, mesh_paint paint, mesh_profile profile, const mesh_station *path,
                size_t count) {
    /* Backward, so that where edges meet on the screen the upper one is drawn last. */
    for (size_t band = profile.count - 1; band-- > 0;) {
        for (size_t i = 0; i + 1 < count; i++) {
            mesh_point corners[4] = {
                swept_point(paint, profile, band, band, path[i]),
                swept_point(paint, profile, band, band + 1, path[i]),
                swept_point(paint, profile, band, band + 1, path[i + 1]),
                swept_point(paint, profile, band, band, path[i + 1]),
            };
            mesh_quad(m, paint.layer, corners);
            if (paint.layer >= LAYER_MATTE_MARKS) {
                continue;
            }
            mesh_edge(m, paint.layer, &corners[1], &corners[2]);
            if (band == 0) {
                mesh_edge(m, paint.layer, &corners[0], &corners[3]);
            }
            /* Only a steep band can be an outline between two stations. */
            if (i == 0 || fabs(band_normal(profile, band).x) > 0.9) {
                mesh_edge(m, paint.layer, &corners[0], &corners[1]);
            }
            if (i + 2 == count) {
                mesh_edge(m, paint.layer, &corners[3], &corners[2]);
            }
        }
    }
}

void mesh_turn(mesh *m, mesh_paint paint, mesh_profile profile, bd_vec2 center, double from,
               double to) {
    mesh_station path[ROUND_STEPS + 1];
    size_t steps = (size_t)clamp(ceil((to - from) / 360 * ROUND_STEPS), 1, ROUND_STEPS);
    for (size_t i = 0; i <= steps; i++) {
        path[i] = (mesh_station){center, bd_direction(blend(from, to, (double)i / (double)steps))};
    }
    mesh_sweep(m, paint, profile, path, steps + 1);
}

mesh_station mesh_miter(const bd_vec2 *points, size_t count, size_t index) {
    bd_vec2 at = points[index % count];
    bd_vec2 before = v2_right(v2_toward(points[(index + count - 1) % count], at));
    bd_vec2 after = v2_right(v2_toward(at, points[(index + 1) % count]));
    double stretch = 1 / fmax(1 + v2_dot(before, after), 0.5);
    return (mesh_station){at, {(before.x + after.x) * stretch, (before.y + after.y) * stretch}};
}

void mesh_outline(mesh *m, mesh_paint paint, mesh_profile profile, const bd_vec2 *points,
                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        mesh_station side[] = {mesh_miter(points, count, i), mesh_miter(points, count, i + 1)};
        mesh_sweep(m, paint, profile, side, 2);
    }
}
