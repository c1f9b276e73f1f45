/* The few things that every pass asks of GL. */
#ifndef BD_GAME_RENDER_GL_GL_H
#define BD_GAME_RENDER_GL_GL_H

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

#include "render/list.h"

#include <bidama/base.h>

typedef enum gl_program {
    PROGRAM_PLAIN,
    PROGRAM_PLAIN_CUT, /* with holes at the pockets */
    PROGRAM_TEXTURED,
    PROGRAM_TEXTURED_CUT,
    PROGRAM_EDGE,
    PROGRAM_EDGE_CUT,
    PROGRAM_CHECKERS,
    PROGRAM_PLANKS,
    PROGRAM_LINE,
    PROGRAM_SHADOW,
    PROGRAM_BALL,
    PROGRAM_GLASS,
    PROGRAM_GHOST,
    PROGRAM_SPRITE,
    PROGRAM_SHAPE,
    PROGRAM_GLYPH,
    PROGRAM_PICTURE,
    PROGRAM_COUNT
} gl_program;

enum {
    MAX_HOLES = 6
};

/* The uniform block of shaders/common.glsl, which describes the fields. */
typedef struct gl_uniforms {
    float to_clip[4][4];
    float eye[4], screen[4], lamp[4], lamp_shape[4], sky[4], ground[4], squares[4];
    float holes[MAX_HOLES][4];
} gl_uniforms;

/* What belongs to one context and is shared by the passes. */
typedef struct gl_device {
    GLuint programs[PROGRAM_COUNT];
    GLuint layout, uniforms;
    GLuint stream; /* a vertex buffer for what changes every frame */
    bool is_software;
} gl_device;

bool gl_open(gl_device *device, bd_error *error);
void gl_close(gl_device *device);

/* Sets the state that all passes assume. */
void gl_begin_frame(const gl_device *device, const gl_uniforms *uniforms);

/* Binds `buffer` and fills it with a list's items. */
void gl_fill(GLuint buffer, const render_list *list, size_t item_size);

/* Every vertex is a row of vec4s. These draw a run of the bound buffer's items: as vertices, or as
 * one four-cornered strip an item. */
void gl_draw(GLenum mode, size_t item_size, size_t first, size_t count);
void gl_draw_quads(size_t item_size, size_t first, size_t count);

typedef enum gl_filter {
    FILTER_NONE,  /* and no mipmaps */
    FILTER_ROUGH, /* one texel of one mipmap */
    FILTER_QUICK, /* four texels of one mipmap */
    FILTER_SMOOTH /* four texels each of two */
} gl_filter;

/* A square texture of one channel that repeats, left bound. */
GLuint gl_texture(int size, const uint8_t *pixels, gl_filter filter);

#endif
