/* CSS colors, as a ball's `color` gives them. */
#ifndef COMMON_COLOR_H
#define COMMON_COLOR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct css_color {
    uint32_t rgb;   /* 0xrrggbb, in sRGB */
    double opacity; /* 0 to 1 */
} css_color;

/* Takes a color's name, #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), rgba(), hsl() or hsla(), in any
 * letter case. For anything else, NULL too, it returns false and leaves `*color` alone. */
bool css_color_parse(const char *text, css_color *color);

#endif
