/* Opening a window with a GL context, and translating its events. */
#include "window.h"

#include <string.h>

#define DRIVER_ADVICE                                                                              \
    "the game needs OpenGL 3.3 or OpenGL ES 3 (on Debian and Ubuntu: libgl1 and libgl1-mesa-dri)"

static bool start_video(void) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    /* With no display SDL falls back to a window that nobody can see or close. */
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    bool unseen = (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0) &&
                  !SDL_getenv("SDL_VIDEODRIVER");
    if (!started || unseen) {
        say("there is no display to open a window on (%s); `bidama render` draws a scene "
            "without one",
            started ? "neither DISPLAY nor WAYLAND_DISPLAY leads to one" : SDL_GetError());
    }
    return started && !unseen;
}

static bool try_context(window *w, const char *title, int width, int height, bool embedded) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        embedded ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, embedded ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    int centered = (int)SDL_WINDOWPOS_CENTERED;
    w->handle =
        SDL_CreateWindow(title, centered, centered, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    w->context = w->handle ? SDL_GL_CreateContext(w->handle) : NULL;
    if (w->handle && !w->context) {
        SDL_DestroyWindow(w->handle);
        w->handle = NULL;
    }
    return w->context != NULL;
}

static bool find_function(void *library, const char *name, void *function) {
    void *address = library ? SDL_LoadFunction(library, name) : NULL;
    memcpy(function, (const void *)&address, sizeof address);
    return address != NULL;
}

/* What the desktop asks programs to draw for, or else what the server was told. SDL knows only the
 * monitor's own size, which many do not report. Xlib is loaded as SDL loads it, at run time. */
static double x11_dpi(void) {
    void *(*open_display)(const char *) = NULL;
    int (*close_display)(void *) = NULL;
    char *(*resource)(void *, const char *, const char *) = NULL;
    int (*pixels)(void *, int) = NULL;
    int (*millimeters)(void *, int) = NULL;
    void *xlib = SDL_LoadObject("libX11.so.6");
    bool found = find_function(xlib, "XOpenDisplay", (void *)&open_display) &&
                 find_function(xlib, "XCloseDisplay", (void *)&close_display) &&
                 find_function(xlib, "XGetDefault", (void *)&resource) &&
                 find_function(xlib, "XDisplayWidth", (void *)&pixels) &&
                 find_function(xlib, "XDisplayWidthMM", (void *)&millimeters);
    void *display = found ? open_display(NULL) : NULL;
    double dpi = 0;
    if (display) {
        const char *asked = resource(display, "Xft", "dpi");
        int width = millimeters(display, 0);
        dpi = asked ? SDL_atof(asked) : width > 0 ? 25.4 * pixels(display, 0) / width : 0;
        close_display(display);
    }
    SDL_UnloadObject(xlib);
    return dpi;
}

/* X11 measures windows in pixels whatever their size, and leaves scaling to each program. Other
 * systems measure them in points. */
static float scale_of_screen(void) {
    double dpi = strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? x11_dpi() : 0;
    return (float)clamp(floor(4 * dpi / 96 + 0.1) / 4, 1, 4);
}

bool window_open(window *w, const play_options *options, const char *title) {
    if (!start_video()) {
        return false;
    }
    w->scale = scale_of_screen();
    int width = options->size.width;
    int height = options->size.height;
    SDL_Rect screen;
    if (!options->size_given && SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        width = SDL_min((int)((float)width * w->scale), screen.w);
        height = SDL_min((int)((float)height * w->scale), screen.h);
    }
    if (!try_context(w, title, width, height, false)) {
        char reason[256];
        SDL_strlcpy(reason, SDL_GetError(), sizeof reason);
        if (!try_context(w, title, width, height, true)) {
            say(DRIVER_ADVICE ": %s", reason);
            return false;
        }
    }
    SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput(); /* or an input method would keep the letter keys to itself */
    return true;
}

void window_close(window *w) {
    if (w->context) {
        SDL_GL_DeleteContext(w->context);
    }
    if (w->handle) {
        SDL_DestroyWindow(w->handle);
    }
    SDL_Quit();
}

void window_measure(const window *w, game *g) {
    int points = 1;
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(w->handle, &points, NULL);
    SDL_GL_GetDrawableSize(w->handle, &width, &height);
    game_resize(g, width, height, w->scale * (float)width / (float)SDL_max(points, 1));
}

static int key_of(SDL_Keysym key) {
    static const struct {
        SDL_Keycode code;
        int key;
    } named[] = {
        {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},    {SDLK_UP, KEY_UP},
        {SDLK_DOWN, KEY_DOWN},      {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
        {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},        {SDLK_F1, KEY_F1},
        {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_KP_PLUS, '+'},        {SDLK_KP_MINUS, '-'},
        {SDLK_SEMICOLON, '+'} /* where a Japanese keyboard has it */};
    for (size_t i = 0; i < SDL_arraysize(named); i++) {
        if (named[i].code == key.sym) {
            return named[i].key;
        }
    }
    if (key.sym > 0 && key.sym <= KEY_DELETE) {
        return key.sym;
    }
    /* A layout with no Latin letters has them where a US keyboard does. */
    bool letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return letter ? 'a' + (int)(key.scancode - SDL_SCANCODE_A) : 0;
}

static bool read_key(const window *w, const SDL_KeyboardEvent *key, input_event *input) {
    bool down = key->type == SDL_KEYDOWN;
    if (down && !key->repeat && key->keysym.sym == SDLK_F11) {
        bool full = SDL_GetWindowFlags(w->handle) & SDL_WINDOW_FULLSCREEN;
        SDL_SetWindowFullscreen(w->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    input->type = down ? INPUT_KEY_DOWN : INPUT_KEY_UP;
    input->key = key_of(key->keysym);
    input->repeat = key->repeat;
    input->shift = key->keysym.mod & KMOD_SHIFT;
    input->control = key->keysym.mod & (KMOD_CTRL | KMOD_GUI);
    return input->key != 0 && !(down && (key->keysym.mod & KMOD_LALT));
}

static bool read_finger(window *w, const SDL_TouchFingerEvent *finger, input_event *input) {
    bool down = finger->type == SDL_FINGERDOWN;
    int slot = 0;
    while (slot < MOST_FINGERS &&
           (down ? w->fingers[slot].down
                 : !w->fingers[slot].down || w->fingers[slot].id != finger->fingerId)) {
        slot++;
    }
    if (slot == MOST_FINGERS ||
        SDL_GetTouchDeviceType(finger->touchId) != SDL_TOUCH_DEVICE_DIRECT) {
        return false;
    }
    w->fingers[slot].down = finger->type != SDL_FINGERUP;
    w->fingers[slot].id = finger->fingerId;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(w->handle, &width, &height);
    input->type = down ? INPUT_PRESS : finger->type == SDL_FINGERUP ? INPUT_RELEASE : INPUT_MOVE;
    input->pointer = POINTER_FINGER + slot;
    input->x = finger->x * (float)width;
    input->y = finger->y * (float)height;
    return true;
}

static bool read_input(window *w, const SDL_Event *event, input_event *input) {
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        input->type = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS : INPUT_RELEASE;
        input->pointer = event->button.button == SDL_BUTTON_LEFT ? POINTER_LEFT : POINTER_RIGHT;
        input->x = (float)event->button.x;
        input->y = (float)event->button.y;
        return event->button.button <= SDL_BUTTON_RIGHT;
    case SDL_MOUSEMOTION:
        input->type = INPUT_MOVE;
        input->x = (float)event->motion.x;
        input->y = (float)event->motion.y;
        return true;
    case SDL_MOUSEWHEEL:
        input->type = INPUT_WHEEL;
        input->amount = event->wheel.preciseY;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return read_key(w, &event->key, input);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return read_finger(w, &event->tfinger, input);
    case SDL_WINDOWEVENT:
        input->type = INPUT_CANCEL;
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    default:
        return false;
    }
}

void window_pass_event(window *w, game *g, const SDL_Event *event) {
    input_event input = {.shift = SDL_GetModState() & KMOD_SHIFT};
    if (read_input(w, event, &input)) {
        input.x /= w->scale;
        input.y /= w->scale;
        game_input(g, &input);
    } else if (event->type == SDL_WINDOWEVENT) {
        Uint8 change = event->window.event;
        if (change == SDL_WINDOWEVENT_SIZE_CHANGED || change == SDL_WINDOWEVENT_EXPOSED ||
            change == SDL_WINDOWEVENT_DISPLAY_CHANGED) {
            window_measure(w, g);
        } else if (change == SDL_WINDOWEVENT_FOCUS_GAINED) {
            game_wake(g);
        }
    } else if (event->type == SDL_DROPTEXT || event->type == SDL_DROPFILE) {
        game_open_link(g, event->drop.file);
        SDL_free(event->drop.file);
    }
}
