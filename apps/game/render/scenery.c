/* Drawing and lighting the stage. */
#include "state.h"

#include "ground.h"
#include "lines.h"
#include "table.h"
#include "vector.h"

#include <stdlib.h>
#include <string.h>

void mesh_buffers_open(mesh_buffers *buffers) {
    glGenBuffers(LAYER_COUNT, buffers->faces);
    glGenBuffers(LAYER_COUNT, buffers->edges);
    buffers->is_current = false;
}

void mesh_buffers_close(mesh_buffers *buffers) {
    glDeleteBuffers(LAYER_COUNT, buffers->faces);
    glDeleteBuffers(LAYER_COUNT, buffers->edges);
}

void mesh_buffers_fill(mesh_buffers *buffers, const mesh *m) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        gl_fill(buffers->faces[i], &m->faces[i], sizeof(mesh_vertex));
        gl_fill(buffers->edges[i], &m->edges[i], sizeof(mesh_vertex));
    }
    buffers->is_current = true;
}

void scenery_open(scenery *s) {
    mesh_buffers_open(&s->buffers);
    glGenBuffers(1, &s->line_buffer);
    memset(s->grains, 0, sizeof s->grains);
}

void scenery_close(scenery *s) {
    mesh_buffers_close(&s->buffers);
    glDeleteBuffers(1, &s->line_buffer);
    glDeleteTextures(GRAIN_COUNT, s->grains);
}

static void find_holes(scenery *s, const render_stage *stage) {
    size_t count = stage->scene && stage_is_dark(stage) ? stage->scene->pocket_count : 0;
    memset(s->holes, 0, sizeof s->holes);
    for (size_t i = 0; i < count && i < MOST_HOLES; i++) {
        const bd_pocket *pocket = &stage->scene->pockets[i];
        double radius = pocket->radius / s->still.space.unit;
        space_store(s->still.space, v3_at(pocket->center, 0), s->holes[i]);
        s->holes[i][2] = (float)(radius * radius);
    }
}

bool renderer_set_stage(renderer *r, const render_stage *stage) {
    scenery *s = &r->scenery;
    double unit = v2_distance(stage->bounds.min, stage->bounds.max) / 2;
    stage_space space = {v2_middle(stage->bounds.min, stage->bounds.max), unit > 0 ? unit : 1};
    mesh_clear(&s->still, space);
    render_list_clear(&s->lines);
    if (stage_is_dark(stage)) {
        table_build(&s->still, stage);
    } else {
        floor_build(&s->still, stage);
    }
    walls_build(&s->still, &s->lines, stage);
    find_holes(s, stage);
    s->stage = *stage;
    s->stage.scene = NULL;
    s->buffers.is_current = false;
    return !mesh_failed(&s->still) && !s->lines.failed;
}

void scenery_light(const scenery *s, gl_uniforms *uniforms) {
    /* Three lamps hang over a table. Elsewhere the light is far off, behind the left shoulder. */
    static const gl_uniforms indoors = {.lamp = {0, 0, 0.95F, 1.25F},
                                        .lamp_shape = {0.24F, 0.2F, 0.62F},
                                        .sky = {0.14F, 0.13F, 0.13F, 0.42F}};
    static const gl_uniforms outdoors = {.lamp = {-75, -40, 100, 1.6F},
                                         .lamp_shape = {0.27F, 0.27F, 0},
                                         .sky = {0.7F, 0.82F, 1, 0.36F},
                                         .ground = {0.5F, 0.35F, 0.17F}};
    static const gl_uniforms studio = {.lamp = {-70, -60, 100, 1.3F},
                                       .lamp_shape = {0.36F, 0.3F, 0},
                                       .sky = {0.95F, 0.95F, 0.98F, 0.22F},
                                       .ground = {0.45F, 0.45F, 0.46F}};
    *uniforms = s->stage.kind == STAGE_EARTH ? outdoors : studio;
    if (stage_is_dark(&s->stage)) {
        render_color cloth = table_cloth(&s->stage);
        *uniforms = indoors;
        uniforms->ground[0] = cloth.r * cloth.r;
        uniforms->ground[1] = cloth.g * cloth.g;
        uniforms->ground[2] = cloth.b * cloth.b;
    }
    memcpy(uniforms->holes, s->holes, sizeof s->holes);
}

/* A texture is made when it is first needed. */
static void bind_grain(scenery *s, grain_kind kind) {
    if (!s->grains[kind]) {
        int size = 0;
        uint8_t *pixels = grain_make(kind, &size);
        s->grains[kind] = pixels ? gl_texture(size, pixels, true) : 0;
        free(pixels);
    }
    glBindTexture(GL_TEXTURE_2D, s->grains[kind]);
}

void scenery_use_layer(renderer *r, mesh_layer layer, const float *model, double opacity) {
    static const float unmoved[] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
    static const gl_program programs[LAYER_COUNT] = {
        [LAYER_GLOSS] = PROGRAM_GLOSS,       [LAYER_GLOSS_CUT] = PROGRAM_GLOSS_CUT,
        [LAYER_MATTE] = PROGRAM_MATTE,       [LAYER_MATTE_CUT] = PROGRAM_MATTE_CUT,
        [LAYER_CHECKERS] = PROGRAM_CHECKERS, [LAYER_FLAT] = PROGRAM_FLAT,
        [LAYER_MATTE_MARKS] = PROGRAM_MATTE, [LAYER_MARKS] = PROGRAM_FLAT};
    gl_program which = programs[layer];
    GLuint program = r->device.programs[which];
    glUseProgram(program);
    glUniformMatrix4fv(glGetUniformLocation(program, "model"), 1, GL_FALSE,
                       model ? model : unmoved);
    glUniform1f(glGetUniformLocation(program, "opacity"), (float)opacity);
    if (which == PROGRAM_GLOSS || which == PROGRAM_GLOSS_CUT) {
        bind_grain(&r->scenery, GRAIN_WOOD);
    } else if (which == PROGRAM_MATTE || which == PROGRAM_MATTE_CUT) {
        bind_grain(&r->scenery, r->scenery.stage.kind == STAGE_EARTH ? GRAIN_EARTH : GRAIN_CLOTH);
    }
}

static void draw_layer(renderer *r, mesh_layer layer, GLuint buffer, const render_list *vertices) {
    if (vertices->count > 0) {
        scenery_use_layer(r, layer, NULL, 1);
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        gl_draw(GL_TRIANGLES, sizeof(mesh_vertex), 0, vertices->count);
    }
}

void scenery_draw(renderer *r) {
    scenery *s = &r->scenery;
    if (!s->buffers.is_current) {
        mesh_buffers_fill(&s->buffers, &s->still);
        gl_fill(s->line_buffer, &s->lines, sizeof(line_segment));
    }

    /* Faces are set back a little, so that edges and all that lies on the floor win over them. */
    glDisable(GL_BLEND);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.2F, 16);
    for (mesh_layer i = 0; i < LAYER_MATTE_MARKS; i++) {
        draw_layer(r, i, s->buffers.faces[i], &s->still.faces[i]);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);

    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (mesh_layer i = LAYER_MATTE_MARKS; i-- > 0;) {
        draw_layer(r, i, s->buffers.edges[i], &s->still.edges[i]);
    }
    for (mesh_layer i = LAYER_MATTE_MARKS; i < LAYER_COUNT; i++) {
        draw_layer(r, i, s->buffers.faces[i], &s->still.faces[i]);
        draw_layer(r, i, s->buffers.edges[i], &s->still.edges[i]);
    }
    gl_fill(r->device.stream, &r->marks.faces[LAYER_MARKS], sizeof(mesh_vertex));
    draw_layer(r, LAYER_MARKS, r->device.stream, &r->marks.faces[LAYER_MARKS]);

    glUseProgram(r->device.programs[PROGRAM_LINE]);
    glBindBuffer(GL_ARRAY_BUFFER, s->line_buffer);
    gl_draw_quads(sizeof(line_segment), 0, s->lines.count);
}
