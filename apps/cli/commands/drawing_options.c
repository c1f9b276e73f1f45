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

int load_drawing(const char *path, drawing_choice choice, bd_drawing *drawing) {
    bd_drawing_options options = bd_drawing_options_defaults();
    options.format = (bd_drawing_format)(choice.format + choice.has_format);
    options.plane = (bd_plane)(choice.plane + choice.has_plane);
    bd_error error;
    return bd_drawing_load(path, &options, drawing, &error) == BD_OK ? STATUS_DONE
                                                                     : input_failed(path, &error);
}
