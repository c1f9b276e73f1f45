/* Drawing the layers of a mesh. */
#include "render/passes/passes.h"

#include <stdlib.h>

/* As in shaders/surface.glsl. */
typedef enum surface_light {
    LIGHT_NONE,
    LIGHT_MATTE,
    LIGHT_GLOSS,
    LIGHT_METAL
} surface_light;

static const struct {
    gl_program faces, edges;
    surface_light light;
} materials[LAYER_COUNT] = {
    [LAYER_BACKDROP] = {PROGRAM_PLANKS, PROGRAM_EDGE, LIGHT_NONE},
    [LAYER_LINER] = {PROGRAM_PLAIN, PROGRAM_EDGE, LIGHT_GLOSS},
    [LAYER_GLOSS] = {PROGRAM_PLAIN, PROGRAM_EDGE, LIGHT_GLOSS},
    [LAYER_METAL_CUT] = {PROGRAM_PLAIN_CUT, PROGRAM_EDGE_CUT, LIGHT_METAL},
    [LAYER_WOOD_CUT] = {PROGRAM_TEXTURED_CUT, PROGRAM_EDGE_CUT, LIGHT_GLOSS},
    [LAYER_WOOD] = {PROGRAM_TEXTURED, PROGRAM_EDGE, LIGHT_GLOSS},
    [LAYER_MATTE] = {PROGRAM_TEXTURED, PROGRAM_EDGE, LIGHT_MATTE},
    [LAYER_MATTE_CUT] = {PROGRAM_TEXTURED_CUT, PROGRAM_EDGE_CUT, LIGHT_MATTE},
    [LAYER_CHECKERS] = {PROGRAM_CHECKERS, PROGRAM_EDGE, LIGHT_NONE},
    [LAYER_PANEL] = {PROGRAM_TEXTURED, PROGRAM_EDGE, LIGHT_NONE},
    [LAYER_UNLIT] = {PROGRAM_PLAIN, PROGRAM_EDGE, LIGHT_NONE},
    [LAYER_MATTE_DECALS] = {PROGRAM_TEXTURED, PROGRAM_EDGE, LIGHT_MATTE},
    [LAYER_DECALS] = {PROGRAM_PLAIN, PROGRAM_EDGE, LIGHT_NONE},
};

void mesh_buffers_open(mesh_buffers *buffers) {
    glGenBuffers(LAYER_COUNT, buffers->faces);
    buffers->is_current = false;
}

void mesh_buffers_close(mesh_buffers *buffers) {
    glDeleteBuffers(LAYER_COUNT, buffers->faces);
}

void mesh_buffers_fill(mesh_buffers *buffers, const mesh *m) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        gl_fill(buffers->faces[i], &m->faces[i], sizeof(mesh_vertex));
    }
    buffers->is_current = true;
}

/* A texture is made when it is first needed. */
static void bind_texture(renderer *r, texture_kind kind) {
    scenery *s = &r->scenery;
    if (!s->textures[kind]) {
        /* In software the filter is half the cost of a frame, and cloth is too fine to need one. */
        gl_filter filter = FILTER_SMOOTH;
        if (r->device.is_software) {
            filter = kind == TEXTURE_CLOTH ? FILTER_ROUGH : FILTER_QUICK;
        }
        int size = 0;
        uint8_t *pixels = texture_make(kind, &size);
        s->textures[kind] = pixels ? gl_texture(size, pixels, filter) : 0;
        free(pixels);
    }
    glBindTexture(GL_TEXTURE_2D, s->textures[kind]);
}

static void use_program(const renderer *r, gl_program which, mesh_layer layer, mesh_pose pose) {
    static const float unmoved[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    GLuint program = r->device.programs[which];
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "model"), 1, GL_FALSE,
                       pose.model ? pose.model : unmoved);
    glUniform2f(glGetUniformLocation(program, "finish"), (float)materials[layer].light,
                (float)pose.opacity);
}

void surface_draw_faces(renderer *r, const mesh *m, mesh_layer layer, GLuint buffer,
                        mesh_pose pose) {
    if (m->faces[layer].count == 0) {
        return;
    }
    use_program(r, materials[layer].faces, layer, pose);
    if (layer == LAYER_WOOD || layer == LAYER_WOOD_CUT) {
        bind_texture(r, TEXTURE_WOOD);
    } else if (layer == LAYER_PANEL || layer == LAYER_CHECKERS) {
        bind_texture(r, layer == LAYER_PANEL ? TEXTURE_WAVES : TEXTURE_PALE_WOOD);
    } else if (materials[layer].light == LIGHT_MATTE) {
        stage_floor floor = traits_of_stage(&r->scenery.stage)->floor;
        bind_texture(r, floor == FLOOR_EARTH      ? TEXTURE_EARTH
                        : floor == FLOOR_CHECKERS ? TEXTURE_TATAMI
                                                  : TEXTURE_CLOTH);
    }
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    gl_draw(GL_TRIANGLES, sizeof(mesh_vertex), 0, m->faces[layer].count);
}

void surface_draw_edges(renderer *r, const mesh *m, mesh_layer layer, mesh_pose pose) {
    mesh_find_edges(m, layer, pose.eye, &r->strips);
    if (r->strips.count > 0) {
        use_program(r, materials[layer].edges, layer, pose);
        gl_fill(r->device.stream, &r->strips, sizeof(edge_vertex));
        gl_draw(GL_TRIANGLES, sizeof(edge_vertex), 0, r->strips.count);
    }
}
