/* Loading a drawing as the options say. */
#include "commands/drawing_options.h"

#include "common/messages.h"

#include <string.h>

/* In the order of their enumerations, after the automatic choice. */
static const char *const formats[] = {"rows", "geojson", "wkt", "obj", "scene", "svg", NULL};
static const char *const planes[] = {"xy", "xz", "yz", NULL};

option format_option(drawing_choice *choice) {
    return (option){
        "--format",
        "NAME",
        "rows, geojson, wkt, obj, scene or svg; otherwise told\nby the suffix and the content",
        &choice->has_format,
        .words = formats,
        .choice = &choice->format};
}

option plane_option(drawing_choice *choice) {
    return (option){
        "--plane",          "PLANE",         "xy, xz or yz: how to see 3D input that is not flat",
        &choice->has_plane, .words = planes, .choice = &choice->plane};
}

option columns_option(drawing_choice *choice) {
    return (option){"--columns", "LIST",
                    "a table's columns for x1,y1,x2,y2, or its column of\nWKT: their names, or "
                    "their numbers from 1",
                    .text = &choice->columns};
}

option tolerance_option(drawing_choice *choice) {
    return (option){
        "--tolerance", "D",
        "how far segments may stray from the curve that they\nreplace; 1/10000 of an SVG's page",
        .number = &choice->extras.tolerance, .positive = true};
}

static void say_notice(void *context, const char *path, const char *message) {
    (void)context;
    say("%s: %s", input_name(path), message);
}

bd_drawing_options drawing_options_of(drawing_choice choice) {
    bd_drawing_options options = bd_drawing_options_defaults();
    options.format = (bd_drawing_format)(choice.format + choice.has_format);
    options.plane = (bd_plane)(choice.plane + choice.has_plane);
    options.columns = choice.columns;
    options.notify = say_notice;
    return options;
}

int load_drawings(char *const *paths, size_t count, drawing_choice choice, bd_drawing *drawings) {
    size_t from_input = 0;
    for (size_t i = 0; i < count; i++) {
        from_input += strcmp(paths[i], "-") == 0;
    }
    if (from_input > 1) {
        return REFUSE("only one of the files can be standard input");
    }
    bd_drawing_options options = drawing_options_of(choice);
    options.extras = &choice.extras;
    bd_error error;
    if (bd_drawings_load((const char *const *)paths, count, &options, drawings, &error) != BD_OK) {
        return input_failed(paths[error.subject.id], &error);
    }
    for (size_t i = 0; i < count && !choice.extras.round_walls; i++) {
        if (drawings[i].count == 0) {
            say("%s has no segments", strcmp(paths[i], "-") ? paths[i] : "the input");
        }
    }
    return STATUS_DONE;
}
