/* Triangles and their smoothed edges, sorted into layers. No GL. */
#ifndef BD_GAME_RENDER_GEOMETRY_MESH_H
#define BD_GAME_RENDER_GEOMETRY_MESH_H

#include "look/look.h"
#include "render/list.h"

#include <bidama/presets.h>

/* The GPU has single precision, so it is given (point - origin) / unit. */
typedef struct stage_space {
    bd_vec2 origin;
    double unit;
} stage_space;

static inline void space_store(stage_space space, bd_vec3 point, float *out) {
    out[0] = (float)((point.x - space.origin.x) / space.unit);
    out[1] = (float)((point.y - space.origin.y) / space.unit);
    out[2] = (float)(point.z / space.unit);
}

/* In the order of drawing, which is mostly from the top down, so that hidden pixels are skipped.
 */
typedef enum mesh_layer {
    LAYER_BACKDROP, /* the room's planks: behind all else, so they need no depth */
    LAYER_PANEL,    /* a board's back, likewise */
    LAYER_LINER,    /* the pockets' leather, which alone is drawn out of turn, last */
    LAYER_GLOSS,
    LAYER_METAL_CUT, /* a CUT layer discards its pixels over the pockets, which is slower */
    LAYER_WOOD_CUT,
    LAYER_WOOD,
    LAYER_CHECKERS,
    LAYER_MATTE,
    LAYER_MATTE_CUT,
    LAYER_UNLIT,
    LAYER_MATTE_DECALS, /* decals are translucent, and lie on another surface */
    LAYER_DECALS,
    LAYER_COUNT
} mesh_layer;

/* The inputs of shaders/surface.glsl. */
typedef struct mesh_vertex {
    float position[4], normal[4];
    render_color color;
} mesh_vertex;

typedef struct edge_vertex {
    mesh_vertex vertex;
    float other[4];
} edge_vertex;

/* A side of a face. It is antialiased when it is a silhouette: the face is toward the eye, and its
 * neighbor is turned away or nearly so. A crease has no neighbor, and always counts. */
typedef struct mesh_edge {
    mesh_vertex ends[2];
    bd_vec3 face, neighbor; /* their normals */
} mesh_edge;

typedef struct mesh {
    stage_space space;
    render_list faces[LAYER_COUNT], edges[LAYER_COUNT];
} mesh;

typedef struct mesh_point {
    bd_vec3 at, normal;
    bd_vec2 uv;
    render_color color;
} mesh_point;

typedef struct mesh_material {
    mesh_layer layer;
    render_color color;
    double tile; /* the size of one repeat of the texture; 0 for none */
} mesh_material;

void mesh_clear(mesh *m, stage_space space);
void mesh_free(mesh *m);
bool mesh_failed(const mesh *m);

render_color color_scaled(render_color color, double brightness);
render_color color_mixed(render_color from, render_color to, double amount);

/* A point of a surface that faces up. */
mesh_point mesh_floor_point(mesh_material material, bd_vec2 at, double height);

/* The corners go counter-clockwise, seen from outside. */
void mesh_quad(mesh *m, mesh_layer layer, const mesh_point corners[4]);

/* The same, with its sides smoothed. */
void mesh_smooth_quad(mesh *m, mesh_layer layer, const mesh_point corners[4]);

/* Fills `strips` with the edge_vertex triangles that smooth a layer, seen from `eye` in stage
 * space. */
void mesh_find_edges(const mesh *m, mesh_layer layer, bd_vec3 eye, render_list *strips);

/* A level, convex, counter-clockwise polygon, with smoothed edges if it is opaque. */
void mesh_polygon(mesh *m, mesh_material material, const bd_vec2 *points, size_t count,
                  double height);
void mesh_rectangle(mesh *m, mesh_material material, bd_bounds bounds, double height);
void mesh_disc(mesh *m, mesh_material material, bd_vec2 center, double radius, double height);

/* A level grid whose colors come from a function of the place. Its lines are at `xs` and `ys`. */
typedef struct mesh_grid {
    const double *xs, *ys;
    size_t x_count, y_count;
    double height;
    render_color (*color_at)(const void *context, bd_vec2 at);
    const void *context;
} mesh_grid;

void mesh_fill_grid(mesh *m, mesh_material material, const mesh_grid *grid);

/* A point of a path, and the normal to its right. At a mitered corner `out` is longer than 1. */
typedef struct path_frame {
    bd_vec2 at, out;
} path_frame;

typedef enum joint_kind {
    SMOOTH,
    CREASE,
    MERGED /* the last point, where the profile runs smoothly into another surface */
} joint_kind;

/* A point of a cross-section. Going along a level section in the direction of `out`, the surface
 * faces up. */
typedef struct profile_point {
    double out, height;
    double shade; /* scales the brightness; in a layer of decals, the opacity */
    joint_kind kind;
} profile_point;

typedef struct mesh_profile {
    const profile_point *points;
    size_t count;
} mesh_profile;

#define PROFILE(points) ((mesh_profile){(points), sizeof(points) / sizeof(points)[0]})

/* Sweeps a cross-section along a path that has `out` on its right. */
void mesh_sweep(mesh *m, mesh_material material, mesh_profile profile, const path_frame *path,
                size_t count);

typedef struct mesh_arc {
    bd_vec2 center;
    double from, to; /* in degrees */
    size_t steps;    /* at most MAX_ARC_STEPS */
} mesh_arc;

enum {
    MAX_ARC_STEPS = 180
};

/* Revolves a cross-section about a vertical axis. */
void mesh_revolve(mesh *m, mesh_material material, mesh_profile profile, mesh_arc arc);

/* The frame at a corner of a counter-clockwise polygon. */
path_frame mesh_miter(const bd_vec2 *points, size_t count, size_t index);

/* Sweeps a cross-section round a counter-clockwise polygon, mitering its corners. */
void mesh_outline(mesh *m, mesh_material material, mesh_profile profile, const bd_vec2 *points,
                  size_t count);

/* The same round a box, in arcs about its corners. */
void mesh_around(mesh *m, mesh_material material, mesh_profile profile, bd_bounds box);

#endif
