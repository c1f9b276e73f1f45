/* Compiling the shaders, and the buffer, draw and texture calls that the passes share. */
#include "render/gl/gl.h"

#include "render/embedded.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_ATTRIBUTES = 4,
    VEC4_SIZE = 4 * sizeof(float)
};

static const struct {
    const unsigned char *source;
    const char *options;
} shader_sources[PROGRAM_COUNT] = {
    [PROGRAM_PLAIN] = {embedded_surface, ""},
    [PROGRAM_PLAIN_CUT] = {embedded_surface, "#define CUT\n"},
    [PROGRAM_TEXTURED] = {embedded_surface, "#define TEXTURED\n"},
    [PROGRAM_TEXTURED_CUT] = {embedded_surface, "#define TEXTURED\n#define CUT\n"},
    [PROGRAM_EDGE] = {embedded_surface, "#define EDGE\n"},
    [PROGRAM_EDGE_CUT] = {embedded_surface, "#define EDGE\n#define CUT\n"},
    [PROGRAM_CHECKERS] = {embedded_surface, "#define CHECKERS\n"},
    [PROGRAM_PLANKS] = {embedded_surface, "#define PLANKS\n"},
    [PROGRAM_LINE] = {embedded_line, ""},
    [PROGRAM_SHADOW] = {embedded_shadow, ""},
    [PROGRAM_BALL] = {embedded_ball, ""},
    [PROGRAM_GLASS] = {embedded_ball, "#define GLASS\n"},
    [PROGRAM_GHOST] = {embedded_ball, "#define GHOST\n"},
    [PROGRAM_SPRITE] = {embedded_sprite, ""},
    [PROGRAM_SHAPE] = {embedded_overlay, ""},
    [PROGRAM_GLYPH] = {embedded_overlay, "#define GLYPH\n"},
    [PROGRAM_PICTURE] = {embedded_overlay, "#define PICTURE\n"},
};

static bool refuse(bd_error *error, const char *what, const char *detail) {
    if (error) {
        *error = (bd_error){.status = BD_INVALID};
        (void)snprintf(error->message, sizeof error->message, "%s: %s", what, detail);
    }
    return false;
}

/* The first line of a shader in this context; NULL if the context is too old. */
static const char *language(void) {
    static const char es[] = "#version 300 es\nprecision highp float;\n";
#ifdef __EMSCRIPTEN__
    return es;
#else
    if (epoxy_is_desktop_gl()) {
        return epoxy_gl_version() >= 33 ? "#version 330 core\n" : NULL;
    }
    return epoxy_gl_version() >= 30 ? es : NULL;
#endif
}

static bool attach_shader(GLuint program, gl_program which, GLenum stage, bd_error *error) {
    const char *parts[] = {
        language(),
        stage == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                  : "#define VARYING in\n",
        shader_sources[which].options,
        (const char *)embedded_common,
        (const char *)shader_sources[which].source,
    };
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, sizeof parts / sizeof parts[0], parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[400] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
    }
    glDeleteShader(shader);
    return compiled || refuse(error, "the OpenGL driver refused a shader", log);
}

static bool build_program(GLuint program, gl_program which, bd_error *error) {
    if (!attach_shader(program, which, GL_VERTEX_SHADER, error) ||
        !attach_shader(program, which, GL_FRAGMENT_SHADER, error)) {
        return false;
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[400] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        return refuse(error, "the OpenGL driver could not link a shader", log);
    }
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, 0);
    }
    return true;
}

static bool is_software(void) {
    const char *name = (const char *)glGetString(GL_RENDERER);
    return name &&
           (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "SwiftShader"));
}

bool gl_open(gl_device *device, bd_error *error) {
    *device = (gl_device){0};
    if (!language()) {
        const char *found = (const char *)glGetString(GL_VERSION);
        return refuse(error, "OpenGL 3.3 or OpenGL ES 3 is needed, and the driver offers",
                      found ? found : "none");
    }
    device->is_software = is_software();
    glGenVertexArrays(1, &device->layout);
    glGenBuffers(1, &device->uniforms);
    glGenBuffers(1, &device->stream);
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        device->programs[i] = glCreateProgram();
        if (!build_program(device->programs[i], (gl_program)i, error)) {
            gl_close(device);
            return false;
        }
    }
#ifndef __EMSCRIPTEN__
    if (epoxy_is_desktop_gl()) {
        glEnable(GL_PROGRAM_POINT_SIZE);
    }
#endif
    return true;
}

void gl_close(gl_device *device) {
    for (int i = 0; i < PROGRAM_COUNT; i++) {
        glDeleteProgram(device->programs[i]);
    }
    glDeleteVertexArrays(1, &device->layout);
    glDeleteBuffers(1, &device->uniforms);
    glDeleteBuffers(1, &device->stream);
    *device = (gl_device){0};
}

void gl_begin_frame(const gl_device *device, const gl_uniforms *uniforms) {
    glBindVertexArray(device->layout);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, device->uniforms);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *uniforms, uniforms, GL_STREAM_DRAW);
    glViewport(0, 0, (GLsizei)uniforms->screen[0], (GLsizei)uniforms->screen[1]);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_CULL_FACE);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
}

void gl_fill(GLuint buffer, const render_list *list, size_t item_size) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(list->count * item_size), list->items,
                 GL_DYNAMIC_DRAW);
}

static void point_at_items(size_t item_size, size_t first, GLuint divisor) {
    for (GLuint i = 0; i < MAX_ATTRIBUTES; i++) {
        size_t offset = (size_t)i * VEC4_SIZE;
        if (offset >= item_size) {
            glDisableVertexAttribArray(i);
            continue;
        }
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer */
        const void *start = (const void *)(first * item_size + offset);
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, (GLsizei)item_size, start);
        glVertexAttribDivisor(i, divisor);
    }
}

void gl_draw(GLenum mode, size_t item_size, size_t first, size_t count) {
    if (count > 0) {
        point_at_items(item_size, first, 0);
        glDrawArrays(mode, 0, (GLsizei)count);
    }
}

void gl_draw_quads(size_t item_size, size_t first, size_t count) {
    if (count > 0) {
        point_at_items(item_size, first, 1);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)count);
    }
}

GLuint gl_texture(int size, const uint8_t *pixels, gl_filter filter) {
    static const GLint shrinking[] = {GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST,
                                      GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR};
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, size, size, 0, GL_RED, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    filter >= FILTER_QUICK ? GL_LINEAR : GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking[filter]);
    if (filter != FILTER_NONE) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
    return texture;
}
