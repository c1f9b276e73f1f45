/* The flags of `bidama render`. */
#ifndef BD_GAME_PLATFORM_HEADLESS_OPTIONS_H
#define BD_GAME_PLATFORM_HEADLESS_OPTIONS_H

#include <bidama/base.h>

typedef enum picture_view {
    VIEW_USUAL,
    VIEW_TOP,
    VIEW_ANGLED,
    VIEW_PLAYER
} picture_view;

typedef struct picture_options {
    const char *scene, *png;
    int width, height;
    picture_view view;
    double until; /* NAN if not given */
    double fps;   /* 0 for one picture */
    bool paths, help;
} picture_options;

extern const char picture_help[];

/* False for bad usage, with the reason in `error`. */
bool picture_options_read(int argc, char **argv, picture_options *options, bd_error *error);

#endif
