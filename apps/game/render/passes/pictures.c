/* Frames that are drawn into textures, to be shown in the overlay of later ones. */
#include "render/passes/passes.h"

void pictures_close(GLuint pictures[PICTURE_SLOTS]) {
    glDeleteTextures(PICTURE_SLOTS, pictures);
}

static void make_picture(GLuint *picture, int width, int height) {
    if (!*picture) {
        glGenTextures(1, picture);
    }
    glBindTexture(GL_TEXTURE_2D, *picture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glBindTexture(GL_TEXTURE_2D, 0);
}

bool renderer_end_as_picture(renderer *r, size_t slot) {
    if (slot >= PICTURE_SLOTS) {
        return false;
    }
    GLint screen = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &screen);
    make_picture(&r->pictures[slot], r->width, r->height);
    GLuint target = 0, depth = 0;
    glGenRenderbuffers(1, &depth);
    glBindRenderbuffer(GL_RENDERBUFFER, depth);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH_COMPONENT24, r->width, r->height);
    glGenFramebuffers(1, &target);
    glBindFramebuffer(GL_FRAMEBUFFER, target);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, r->pictures[slot],
                           0);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depth);
    bool is_drawn =
        glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE && renderer_end(r);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)screen);
    glDeleteFramebuffers(1, &target);
    glDeleteRenderbuffers(1, &depth);
    return is_drawn;
}

bool renderer_has_picture(const renderer *r, size_t slot) {
    return slot < PICTURE_SLOTS && r->pictures[slot] != 0;
}
