/* An OpenGL or OpenGL ES context from EGL, with a framebuffer of its own. */
#include "platform/headless/offscreen.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ADVICE " (on Debian or Ubuntu, install libegl1, libgl1, libgles2 and libgl1-mesa-dri)"

struct offscreen {
    EGLDisplay display;
    EGLContext context;
    int width, height;
    uint8_t *rgba, *rgb;
};

static EGLDisplay open_display(void) {
    EGLDisplay display = EGL_NO_DISPLAY;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
        if (display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL)) {
            return display;
        }
    }
    display = eglGetDisplay(EGL_DEFAULT_DISPLAY);
    return display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) ? display
                                                                           : EGL_NO_DISPLAY;
}

static bool make_context(offscreen *screen, offscreen_api api) {
    static const EGLint desktop[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                     EGL_NONE}; /* the core profile */
    static const EGLint embedded[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (!eglBindAPI(api == OFFSCREEN_GL ? EGL_OPENGL_API : EGL_OPENGL_ES_API)) {
        return false;
    }
    screen->context = eglCreateContext(screen->display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT,
                                       api == OFFSCREEN_GL ? desktop : embedded);
    return screen->context != EGL_NO_CONTEXT &&
           eglMakeCurrent(screen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, screen->context);
}

static void attach(const offscreen *screen, GLenum format, GLenum attachment) {
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorage(GL_RENDERBUFFER, format, screen->width, screen->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
}

/* libepoxy loads these at the first GL call, and aborts if it cannot. They are left loaded for it.
 */
static bool has_library(offscreen_api api) {
    return api == OFFSCREEN_GLES
               ? dlopen("libGLESv2.so.2", RTLD_LAZY) != NULL
               : dlopen("libGL.so.1", RTLD_LAZY) || dlopen("libOpenGL.so.0", RTLD_LAZY);
}

/* NULL, or what went wrong. */
static const char *set_up(offscreen *screen, offscreen_api api) {
    size_t pixels = (size_t)screen->width * (size_t)screen->height;
    screen->rgba = calloc(pixels, 4);
    screen->rgb = calloc(pixels, 3);
    if (!screen->rgba || !screen->rgb) {
        return "there is not enough memory for a picture of that size";
    }
    if (!epoxy_has_egl()) {
        return "drawing with no display needs EGL, which is missing" ADVICE;
    }
    screen->display = open_display();
    if (screen->display == EGL_NO_DISPLAY) {
        return "EGL found no OpenGL driver" ADVICE;
    }
    if (!has_library(api) || !make_context(screen, api)) {
        return "neither OpenGL 3.3 nor OpenGL ES 3 is to be had" ADVICE;
    }
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(screen, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(screen, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return "the OpenGL driver cannot draw a picture of that size";
    }
    return NULL;
}

offscreen *offscreen_open(offscreen_api api, int width, int height, bd_error *error) {
    offscreen *screen = calloc(1, sizeof *screen);
    const char *problem = "there is not enough memory";
    if (screen) {
        screen->width = width;
        screen->height = height;
        problem = set_up(screen, api);
    }
    if (!problem) {
        return screen;
    }
    *error = (bd_error){.status = BD_IO};
    (void)snprintf(error->message, sizeof error->message, "%s", problem);
    offscreen_close(screen);
    return NULL;
}

/* The display is left initialized: it is one for the whole process, and others may be using it. */
void offscreen_close(offscreen *screen) {
    if (!screen) {
        return;
    }
    if (screen->context != EGL_NO_CONTEXT) {
        eglMakeCurrent(screen->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(screen->display, screen->context);
    }
    free(screen->rgba);
    free(screen->rgb);
    free(screen);
}

const uint8_t *offscreen_read(offscreen *screen) {
    glReadPixels(0, 0, screen->width, screen->height, GL_RGBA, GL_UNSIGNED_BYTE, screen->rgba);
    uint8_t *out = screen->rgb;
    for (size_t row = (size_t)screen->height; row-- > 0;) {
        const uint8_t *in = &screen->rgba[4 * row * (size_t)screen->width];
        for (int column = 0; column < screen->width; column++, in += 4, out += 3) {
            memcpy(out, in, 3);
        }
    }
    return screen->rgb;
}
