/* Reading a drawing from a string, and what should come of it. */
#ifndef BD_TESTS_SEGMENT_FILES_READING_H
#define BD_TESTS_SEGMENT_FILES_READING_H

#include "support/test.h"

#include <bidama/segment_io.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct refusal {
    const char *text, *message;
} refusal;

static inline bd_drawing parsed_in(const char *text, bd_plane plane) {
    bd_drawing_options options = bd_drawing_options_defaults();
    options.plane = plane;
    bd_drawing drawing = {0};
    bd_error error;
    if (bd_drawing_parse(text, strlen(text), &options, &drawing, &error) != BD_OK) {
        fail_msg("%s in:\n%s", error.message, text);
    }
    return drawing;
}

static inline bd_drawing parsed(const char *text) {
    return parsed_in(text, BD_PLANE_AUTO);
}

/* Frees the drawing. `source` is for the message. */
static inline void assert_segments(bd_drawing drawing, const bd_segment *want, size_t count,
                                   const char *source) {
    bool same = drawing.count == count;
    for (size_t i = 0; same && i < count; i++) {
        bd_segment got = drawing.segments[i];
        same = got.from.x == want[i].from.x && got.from.y == want[i].from.y &&
               got.to.x == want[i].to.x && got.to.y == want[i].to.y;
    }
    bd_drawing_free(&drawing);
    if (!same) {
        fail_msg("other segments came of:\n%s", source);
    }
}

static inline void assert_refusals(bd_drawing_format format, const refusal *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bd_drawing_options options = {.format = format};
        bd_drawing drawing;
        bd_error error = {0};
        const char *text = cases[i].text;
        if (bd_drawing_parse(text, strlen(text), &options, &drawing, &error) != BD_INVALID) {
            fail_msg("this was not refused:\n%s", text);
        }
        assert_contains(error.message, cases[i].message);
    }
}

#endif
