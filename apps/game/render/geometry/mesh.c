/* Building meshes from polygons, grids and swept profiles, and finding their silhouettes. */
#include "render/geometry/mesh.h"

#include "look/bounds.h"

#define NO_NEIGHBOR ((bd_vec3){0, 0, 0})

enum {
    ROUND_STEPS = 40,
    CORNER_STEPS = 6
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
    return (render_color){(float)lerp(from.r, to.r, amount), (float)lerp(from.g, to.g, amount),
                          (float)lerp(from.b, to.b, amount), (float)lerp(from.a, to.a, amount)};
}

static mesh_vertex vertex_of(const mesh *m, const mesh_point *point) {
    bd_vec3 n = point->normal;
    double scale = 1 / vec3_length(n);
    mesh_vertex vertex = {
        .position = {0, 0, 0, (float)point->uv.x},
        .normal = {(float)(n.x * scale), (float)(n.y * scale), (float)(n.z * scale),
                   (float)point->uv.y},
        .color = point->color,
    };
    space_store(m->space, point->at, vertex.position);
    return vertex;
}

void mesh_quad(mesh *m, mesh_layer layer, const mesh_point corners[4]) {
    static const int order[] = {0, 1, 2, 0, 2, 3};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        mesh_vertex vertex = vertex_of(m, &corners[order[i]]);
        LIST_ADD(&m->faces[layer], vertex);
    }
}

static void add_edge(mesh *m, mesh_layer layer, const mesh_point *from, const mesh_point *to,
                     bd_vec3 face, bd_vec3 neighbor) {
    mesh_edge edge = {{vertex_of(m, from), vertex_of(m, to)}, face, neighbor};
    LIST_ADD(&m->edges[layer], edge);
}

void mesh_smooth_quad(mesh *m, mesh_layer layer, const mesh_point corners[4]) {
    mesh_quad(m, layer, corners);
    for (int i = 0; i < 4; i++) {
        add_edge(m, layer, &corners[i], &corners[(i + 1) % 4], corners[i].normal, NO_NEIGHBOR);
    }
}

void mesh_find_edges(const mesh *m, mesh_layer layer, bd_vec3 eye, render_list *strips) {
    static const float sides[] = {-1, 1, 2, -1, 2, -2};
    const mesh_edge *edges = m->edges[layer].items;
    render_list_clear(strips);
    for (size_t i = 0; i < m->edges[layer].count; i++) {
        const float *at = edges[i].ends[0].position;
        bd_vec3 to_eye = vec3_sub(eye, (bd_vec3){at[0], at[1], at[2]});
        double grazing = 0.3 * vec3_length(to_eye);
        if (vec3_dot(edges[i].face, to_eye) <= 0 || vec3_dot(edges[i].neighbor, to_eye) > grazing) {
            continue;
        }
        for (size_t k = 0; k < COUNT_OF(sides); k++) {
            bool is_far = fabsf(sides[k]) > 1;
            const float *other = edges[i].ends[!is_far].position;
            edge_vertex vertex = {edges[i].ends[is_far], {other[0], other[1], other[2], sides[k]}};
            LIST_ADD(strips, vertex);
        }
    }
}

mesh_point mesh_floor_point(mesh_material material, bd_vec2 at, double height) {
    bd_vec2 uv = vec2_scale(at, material.tile > 0 ? 1 / material.tile : 0);
    return (mesh_point){vec3_at(at, height), {0, 0, 1}, uv, material.color};
}

void mesh_polygon(mesh *m, mesh_material material, const bd_vec2 *points, size_t count,
                  double height) {
    for (size_t i = 0; i < count; i++) {
        mesh_point first = mesh_floor_point(material, points[0], height);
        mesh_point from = mesh_floor_point(material, points[i], height);
        mesh_point to = mesh_floor_point(material, points[(i + 1) % count], height);
        if (i > 0 && i + 1 < count) {
            mesh_vertex triangle[] = {vertex_of(m, &first), vertex_of(m, &from), vertex_of(m, &to)};
            render_list_append(&m->faces[material.layer], triangle, 3, sizeof triangle[0]);
        }
        if (material.color.a >= 1) {
            add_edge(m, material.layer, &from, &to, from.normal, NO_NEIGHBOR);
        }
    }
}

void mesh_rectangle(mesh *m, mesh_material material, bd_bounds bounds, double height) {
    bd_vec2 corners[4];
    bounds_corners(bounds, corners);
    mesh_polygon(m, material, corners, 4, height);
}

void mesh_disc(mesh *m, mesh_material material, bd_vec2 center, double radius, double height) {
    bd_vec2 points[ROUND_STEPS];
    for (int i = 0; i < ROUND_STEPS; i++) {
        points[i] = vec2_add_scaled(center, bd_direction(360.0 * i / ROUND_STEPS), radius);
    }
    mesh_polygon(m, material, points, ROUND_STEPS, height);
}

void mesh_fill_grid(mesh *m, mesh_material material, const mesh_grid *grid) {
    for (size_t row = 0; row + 1 < grid->y_count; row++) {
        for (size_t column = 0; column + 1 < grid->x_count; column++) {
            bd_bounds cell = {{grid->xs[column], grid->ys[row]},
                              {grid->xs[column + 1], grid->ys[row + 1]}};
            bd_vec2 corners[4];
            mesh_point points[4];
            bounds_corners(cell, corners);
            for (int i = 0; i < 4; i++) {
                material.color = grid->color_at(grid->context, corners[i]);
                points[i] = mesh_floor_point(material, corners[i], grid->height);
            }
            mesh_quad(m, material.layer, points);
        }
    }
}

static bool is_wood(mesh_layer layer) {
    return layer == LAYER_WOOD || layer == LAYER_WOOD_CUT;
}

/* The normal, as (out, up), of the band from point `band` to the next. */
static bd_vec2 band_normal(mesh_profile profile, size_t band) {
    const profile_point *knot = &profile.points[band];
    bd_vec2 along =
        vec2_toward((bd_vec2){knot[0].out, knot[0].height}, (bd_vec2){knot[1].out, knot[1].height});
    return vec2_left(along);
}

/* Point `index` of the profile, placed at a frame of the path, as a corner of `band`. */
static mesh_point swept_point(mesh_material material, mesh_profile profile, size_t band,
                              size_t index, path_frame frame) {
    const profile_point *knot = &profile.points[index];
    bd_vec2 normal = band_normal(profile, band);
    if (knot->kind != CREASE && index > 0 && index + 1 < profile.count) {
        normal = vec2_midpoint(band_normal(profile, index - 1), band_normal(profile, index));
    }
    bd_vec2 out = vec2_normalize(frame.out);
    bd_vec2 at = vec2_add_scaled(frame.at, frame.out, knot->out);
    mesh_point point = mesh_floor_point(material, at, knot->height);
    point.normal = (bd_vec3){out.x * normal.x, out.y * normal.x, normal.y};
    if (is_wood(material.layer)) {
        /* The wood's fibers, along u, follow the path. */
        point.uv = (bd_vec2){vec2_cross(out, at) / material.tile / 6,
                             (vec2_dot(out, at) - knot->height) / material.tile};
    } else if (material.layer == LAYER_MATTE) {
        point.uv = vec2_add_scaled(point.uv, out, -knot->height / material.tile);
    }
    if (material.layer >= LAYER_MATTE_DECALS) {
        point.color.a *= (float)knot->shade;
    } else {
        point.color = color_scaled(material.color, knot->shade);
    }
    return point;
}

typedef struct sweep {
    mesh_profile profile;
    const path_frame *path;
    size_t count;
} sweep;

/* Of the face of a band between frame `index` and the next. */
static bd_vec3 face_normal(const sweep *s, size_t band, size_t index) {
    bd_vec2 normal = band_normal(s->profile, band);
    double reach = (s->profile.points[band].out + s->profile.points[band + 1].out) / 2;
    const path_frame *at = &s->path[index];
    bd_vec2 out = vec2_right(vec2_toward(vec2_add_scaled(at[0].at, at[0].out, reach),
                                         vec2_add_scaled(at[1].at, at[1].out, reach)));
    return (bd_vec3){out.x * normal.x, out.y * normal.x, normal.y};
}

static bool is_closed(const sweep *s) {
    const path_frame *last = &s->path[s->count - 1];
    return vec2_distance(s->path[0].at, last->at) == 0 &&
           vec2_distance(s->path[0].out, last->out) == 0;
}

static void add_swept_edges(mesh *m, mesh_layer layer, const sweep *s, size_t band, size_t index,
                            const mesh_point corners[4]) {
    bd_vec3 face = face_normal(s, band, index);
    size_t last = s->count - 2;
    bool is_loop = is_closed(s);
    joint_kind end = s->profile.points[band + 1].kind;
    bool ends_band = band + 2 == s->profile.count || end == CREASE;
    /* Wood is joined to something at both ends, and an edge has no grain, so it would show. */
    if (!is_wood(layer)) {
        bd_vec3 before =
            index > 0 || is_loop ? face_normal(s, band, (index + last) % (last + 1)) : NO_NEIGHBOR;
        bd_vec3 after =
            index < last || is_loop ? face_normal(s, band, (index + 1) % (last + 1)) : NO_NEIGHBOR;
        add_edge(m, layer, &corners[0], &corners[1], face, before);
        add_edge(m, layer, &corners[2], &corners[3], face, after);
    }
    if (end != MERGED) {
        add_edge(m, layer, &corners[1], &corners[2], face,
                 ends_band ? NO_NEIGHBOR : face_normal(s, band + 1, index));
    }
    add_edge(m, layer, &corners[3], &corners[0], face,
             band == 0 ? NO_NEIGHBOR : face_normal(s, band - 1, index));
}

void mesh_sweep(mesh *m, mesh_material material, mesh_profile profile, const path_frame *path,
                size_t count) {
    /* From the bottom up, so that where edges meet on the screen the upper one is drawn last. */
    bool descends = profile.points[0].height > profile.points[profile.count - 1].height;
    for (size_t done = 0; done + 1 < profile.count; done++) {
        size_t band = descends ? profile.count - 2 - done : done;
        for (size_t i = 0; i + 1 < count; i++) {
            mesh_point corners[4] = {
                swept_point(material, profile, band, band, path[i]),
                swept_point(material, profile, band, band + 1, path[i]),
                swept_point(material, profile, band, band + 1, path[i + 1]),
                swept_point(material, profile, band, band, path[i + 1]),
            };
            mesh_quad(m, material.layer, corners);
            if (material.layer > LAYER_BACKDROP && material.layer < LAYER_UNLIT) {
                add_swept_edges(m, material.layer, &(sweep){profile, path, count}, band, i,
                                corners);
            }
        }
    }
}

void mesh_revolve(mesh *m, mesh_material material, mesh_profile profile, mesh_arc arc) {
    path_frame path[MAX_ARC_STEPS + 1];
    for (size_t i = 0; i <= arc.steps; i++) {
        double angle = lerp(arc.from, arc.to, (double)i / (double)arc.steps);
        path[i] = (path_frame){arc.center, bd_direction(angle)};
    }
    mesh_sweep(m, material, profile, path, arc.steps + 1);
}

path_frame mesh_miter(const bd_vec2 *points, size_t count, size_t index) {
    bd_vec2 at = points[index % count];
    bd_vec2 before = vec2_right(vec2_toward(points[(index + count - 1) % count], at));
    bd_vec2 after = vec2_right(vec2_toward(at, points[(index + 1) % count]));
    double stretch = 1 / fmax(1 + vec2_dot(before, after), 0.5);
    return (path_frame){at, vec2_scale(vec2_add(before, after), stretch)};
}

void mesh_outline(mesh *m, mesh_material material, mesh_profile profile, const bd_vec2 *points,
                  size_t count) {
    for (size_t i = 0; i < count; i++) {
        path_frame side[] = {mesh_miter(points, count, i), mesh_miter(points, count, i + 1)};
        mesh_sweep(m, material, profile, side, 2);
    }
}

void mesh_around(mesh *m, mesh_material material, mesh_profile profile, bd_bounds box) {
    bd_vec2 corners[4];
    bounds_corners(box, corners);
    path_frame path[4 * (CORNER_STEPS + 1) + 1];
    for (size_t i = 0; i < COUNT_OF(path); i++) {
        size_t corner = i / (CORNER_STEPS + 1);
        double turns = (double)corner + (double)(i % (CORNER_STEPS + 1)) / CORNER_STEPS;
        path[i] = (path_frame){corners[corner % 4], bd_direction(180 + 90 * turns)};
    }
    mesh_sweep(m, material, profile, path, COUNT_OF(path));
}
