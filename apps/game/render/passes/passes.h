/* The renderer's state, and the passes that draw a frame. A lost context takes the GL objects but
 * not the data behind them, so each pass has an `open` that makes its objects anew. */
#ifndef BD_GAME_RENDER_PASSES_PASSES_H
#define BD_GAME_RENDER_PASSES_PASSES_H

#include "render/geometry/mesh.h"
#include "render/gl/gl.h"
#include "render/render.h"
#include "render/scenery/ground.h"
#include "render/scenery/textures.h"
#include "render/text/atlas.h"

/* A mesh's copy on the GPU. */
typedef struct mesh_buffers {
    GLuint faces[LAYER_COUNT];
    bool is_current;
} mesh_buffers;

typedef struct scenery {
    render_stage stage; /* without its scene */
    bd_vec2 up;         /* stage_up, kept from the scene */
    mesh mesh;
    render_list lines;
    wall_style walls;
    render_list moving; /* the indices of the walls that the mesh leaves out */
    float holes[MAX_HOLES][4];
    mesh_buffers buffers;
    GLuint line_buffer, textures[TEXTURE_COUNT];
} scenery;

typedef struct ball_pass {
    render_list impostors, sprites;
    GLuint buffer, numbers;
} ball_pass;

typedef struct cue_pass {
    mesh shape;
    mesh_buffers buffers;
    float model[4][4];
    bd_vec3 eye; /* in the shape's own space */
    double opacity;
} cue_pass;

typedef struct overlay_pass {
    render_list vertices, runs;
    glyph_atlas atlas;
    GLuint texture;
} overlay_pass;

struct renderer {
    gl_device device;
    scenery scenery;
    ball_pass balls;
    cue_pass cue;
    overlay_pass overlay;
    GLuint pictures[PICTURE_SLOTS];

    /* This frame's. */
    render_camera camera;
    camera_axes axes;
    int width, height;
    double density; /* pixels a point */
    double focal;   /* in pixels */
    mesh props;     /* moving walls, sensors and tints */
    render_list lines, strips;
};

void mesh_buffers_open(mesh_buffers *buffers);
void mesh_buffers_close(mesh_buffers *buffers);
void mesh_buffers_fill(mesh_buffers *buffers, const mesh *m);

/* Where a mesh is drawn in this frame. */
typedef struct mesh_pose {
    const float *model; /* to stage space; NULL if it is there already */
    bd_vec3 eye;        /* in the mesh's space */
    double opacity;
} mesh_pose;

void surface_draw_faces(renderer *r, const mesh *m, mesh_layer layer, GLuint buffer,
                        mesh_pose pose);
void surface_draw_edges(renderer *r, const mesh *m, mesh_layer layer, mesh_pose pose);

void scenery_open(scenery *s);
void scenery_close(scenery *s);
void scenery_light(const scenery *s, gl_uniforms *uniforms);
void scenery_draw(renderer *r);

bool balls_open(ball_pass *balls);
void balls_close(ball_pass *balls);
void balls_draw_shadows(renderer *r);
void balls_draw(renderer *r);

void cue_build(mesh *shape);
void cue_draw(renderer *r);

void pictures_close(GLuint pictures[PICTURE_SLOTS]);

void overlay_begin(overlay_pass *overlay);
void overlay_draw(renderer *r);

#endif
