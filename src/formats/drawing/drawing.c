/* Loading a drawing: the public calls, which hand over to the reader of its format. */
#include "formats/drawing/readers.h"
#include "formats/scene/read.h"
#include "math/vec.h"
#include "textio/error.h"

#include <stdlib.h>

bd_drawing_options bd_drawing_options_defaults(void) {
    return (bd_drawing_options){.format = BD_DRAWING_AUTO, .plane = BD_PLANE_AUTO};
}

void bd_drawing_free(bd_drawing *drawing) {
    if (drawing) {
        free(drawing->segments);
        free(drawing->features);
        free(drawing->joints);
        *drawing = (bd_drawing){0};
    }
}

static bd_status read_scene(bd_input *input, drawing_builder *builder, bd_error *error) {
    bd_document document;
    TRY(bd_read_document(input, &document, error));
    for (; builder->feature < document.scene.wall_count; builder->feature++) {
        const bd_wall *wall = &document.scene.walls[builder->feature];
        if (wall->radius > 0) {
            builder->drawing.point_count++;
            continue;
        }
        for (size_t i = 0; i < wall->point_count; i++) {
            bd_builder_add_point(builder, vec3_flat(wall->points[i]), NEW_VERTEX, i == 0);
        }
        if (wall->closed) {
            bd_builder_close_ring(builder);
        }
    }
    bd_document_free(&document);
    return BD_OK;
}

static bd_status read_as_format(bd_input *input, const char *path, drawing_builder *builder,
                                bd_error *error) {
    if (builder->drawing.format == BD_DRAWING_AUTO) {
        TRY(bd_detect_drawing(input, path, &builder->drawing.format, error));
    }
    switch (builder->drawing.format) {
    case BD_DRAWING_ROWS:
        return bd_read_rows(input, builder, error);
    case BD_DRAWING_GEOJSON:
        return bd_read_geojson(input, builder, error);
    case BD_DRAWING_WKT:
        return bd_read_wkt(input, builder, error);
    case BD_DRAWING_OBJ:
        return bd_read_obj(input, builder, error);
    case BD_DRAWING_SCENE:
        return read_scene(input, builder, error);
    default:
        return FAIL(error, BD_INVALID, "the format is not a bd_drawing_format");
    }
}

/* Closes the input. */
static bd_status read_drawing(bd_input *input, const char *path, const bd_drawing_options *options,
                              bd_drawing *drawing, bd_error *error) {
    bd_drawing_options chosen = options ? *options : bd_drawing_options_defaults();
    drawing_builder builder = {.drawing.format = chosen.format};
    bd_status status = read_as_format(input, path, &builder, error);
    bd_input_close(input);
    if (status == BD_OK) {
        status = bd_builder_finish(&builder, chosen.plane, drawing, error);
    }
    bd_builder_free(&builder);
    return status;
}

bd_status bd_drawing_load(const char *path, const bd_drawing_options *options, bd_drawing *drawing,
                          bd_error *error) {
    if (!path || !drawing) {
        return FAIL_NULL(error, path ? "drawing" : "path");
    }
    bd_input *input = NULL;
    TRY(bd_input_open(path, &input, error));
    return read_drawing(input, path, options, drawing, error);
}

bd_status bd_drawing_parse(const char *text, size_t size, const bd_drawing_options *options,
                           bd_drawing *drawing, bd_error *error) {
    if ((!text && size > 0) || !drawing) {
        return FAIL_NULL(error, drawing ? "text" : "drawing");
    }
    bd_input *input = NULL;
    TRY(bd_input_from_memory(text, size, &input, error));
    return read_drawing(input, NULL, options, drawing, error);
}
