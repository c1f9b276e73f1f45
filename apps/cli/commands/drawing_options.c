/* Loading a drawing as the options say. */
#include "commands/drawing_options.h"

#include "common/messages.h"

/* In the order of their enumerations, after the automatic choice. */
static const char *const formats[] = {"rows", "geojson", "wkt", "obj", "scene", NULL};
static const char *const planes[] = {"xy", "xz", "yz", NULL};

option format_option(drawing_choice *choice) {
    return (option){
        "--format",
        "NAME",
        "rows, geojson, wkt, obj or scene; otherwise told by\nthe suffix and the content",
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
    bd_drawing_options options = drawing_options_of(choice);
    bd_error error;
    if (bd_drawings_load((const char *const *)paths, count, &options, drawings, &error) != BD_OK) {
        return input_failed(paths[error.subject.id], &error);
    }
    return STATUS_DONE;
}
