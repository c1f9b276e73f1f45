/* Loading a drawing: the public calls, which hand over to the reader of its format. */
#include "formats/builder/curves.h"
#include "formats/drawing/overlay.h"
#include "formats/drawing/readers.h"
#include "formats/scene/read.h"
#include "formats/svg/read.h"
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
        free(drawing->crs);
        bd_details_free(drawing->details);
        *drawing = (bd_drawing){0};
    }
}

bd_lines bd_drawing_lines(const bd_drawing *drawing) {
    return drawing
               ? (bd_lines){drawing->segments, drawing->count, drawing->joints, drawing->features}
               : (bd_lines){0};
}

/* A post has no outline in a scene, so it gives no segment. */
static bd_status add_round(drawing_builder *builder, const bd_wall *wall, bd_error *error) {
    bd_wall_extras extras = wall->extras ? *wall->extras : (bd_wall_extras){0};
    double from = extras.arc_from, to = extras.arc_to;
    if (bd_keeps_round_walls(builder)) {
        bd_add_round_wall(builder, (bd_round_wall){wall->center, wall->radius, from, to, 0});
        return BD_OK;
    }
    if (from == to) {
        builder->drawing.point_count++;
        return BD_OK;
    }
    ellipse_arc arc = {wall->center, {{wall->radius, 0}, {0, wall->radius}}, from, to - from};
    bd_builder_add_point(builder, vec3_flat(bd_point_on_ellipse(&arc, from)), NEW_VERTEX, true);
    return bd_draw_ellipse_arc(builder, &arc,
                               bd_point_on_ellipse(&arc, to - from < 360 ? to : from), error);
}

static bd_status read_scene(bd_input *input, drawing_builder *builder, bd_error *error) {
    bd_document document;
    TRY(bd_read_document(input, &document, error));
    bd_status status = BD_OK;
    for (; status == BD_OK && builder->feature < document.scene.wall_count; builder->feature++) {
        const bd_wall *wall = &document.scene.walls[builder->feature];
        if (wall->radius > 0) {
            status = add_round(builder, wall, error);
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
    return status;
}

static bd_status read_as_format(bd_input *input, drawing_builder *builder, bd_error *error) {
    if (builder->drawing.format == BD_DRAWING_AUTO) {
        TRY(bd_detect_drawing(input, builder->path, &builder->drawing.format, error));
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
    case BD_DRAWING_SVG:
        return bd_read_svg(input, builder, error);
    default:
        return FAIL(error, BD_INVALID, "the format is not a bd_drawing_format");
    }
}

/* From `text`, unless the builder has a path. */
static bd_status read_drawing(drawing_builder *builder, bd_span text, bd_error *error) {
    bd_input *input = NULL;
    TRY(builder->path ? bd_input_open(builder->path, &input, error)
                      : bd_input_from_memory(text.text, text.size, &input, error));
    bd_status status = read_as_format(input, builder, error);
    bd_input_close(input);
    return status;
}

/* `*at` is left at the drawing that failed. */
static bd_status build_all(drawing_builder *builders, size_t count, bd_span text, size_t *at,
                           bd_error *error) {
    bd_plane plane = builders->options->plane;
    if ((unsigned)plane > BD_PLANE_YZ) {
        return FAIL(error, BD_INVALID, "the plane is not a bd_plane");
    }
    const bd_drawing_extras *extras = builders->options->extras;
    if (extras && !(extras->tolerance >= 0)) {
        return FAIL(error, BD_INVALID, "the tolerance must be 0 or more");
    }
    bool has_rows = false;
    for (*at = 0; *at < count; ++*at) {
        TRY(read_drawing(&builders[*at], text, error));
        bd_compare_crs(builders, &builders[*at]);
        has_rows |= builders[*at].drawing.format == BD_DRAWING_ROWS;
    }
    if (builders->options->columns && !has_rows) {
        bd_builder_notify(builders, "--columns has no effect, since this is no table");
    }
    for (*at = 0; *at < count; ++*at) {
        bd_plane *own = &builders[*at].drawing.plane;
        *own = plane;
        TRY(plane == BD_PLANE_AUTO ? bd_choose_plane(builders, count, *at, own, error) : BD_OK);
    }
    for (*at = 0; *at < count; ++*at) {
        TRY(bd_builder_finish(&builders[*at], builders[*at].drawing.plane, error));
        bd_check_meridian(&builders[*at]);
    }
    return BD_OK;
}

static bd_status read_drawings(const char *const *paths, size_t count, bd_span text,
                               const bd_drawing_options *options, bd_drawing *drawings,
                               bd_error *error) {
    bd_drawing_options chosen = options ? *options : bd_drawing_options_defaults();
    drawing_builder *builders = calloc(count, sizeof *builders);
    if (!builders) {
        return FAIL_NO_MEMORY(error);
    }
    for (size_t i = 0; i < count; i++) {
        builders[i] = (drawing_builder){&chosen, paths[i], .drawing.format = chosen.format};
    }
    size_t at = 0;
    bd_status status = build_all(builders, count, text, &at, error);
    for (size_t i = 0; i < count; i++) {
        if (status == BD_OK) {
            drawings[i] = builders[i].drawing;
            builders[i].drawing = (bd_drawing){0};
        }
        bd_builder_free(&builders[i]);
    }
    free(builders);
    if (status != BD_OK && error) {
        error->subject.id = at;
    }
    return status;
}

bd_status bd_drawings_load(const char *const *paths, size_t count,
                           const bd_drawing_options *options, bd_drawing *drawings,
                           bd_error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!paths || !paths[i] || !drawings) {
            return FAIL_NULL(error, drawings ? "path" : "drawing");
        }
    }
    return count > 0 ? read_drawings(paths, count, (bd_span){0}, options, drawings, error) : BD_OK;
}

bd_status bd_drawing_load(const char *path, const bd_drawing_options *options, bd_drawing *drawing,
                          bd_error *error) {
    return bd_drawings_load(&path, 1, options, drawing, error);
}

bd_status bd_drawing_parse(const char *text, size_t size, const bd_drawing_options *options,
                           bd_drawing *drawing, bd_error *error) {
    if ((!text && size > 0) || !drawing) {
        return FAIL_NULL(error, drawing ? "text" : "drawing");
    }
    return read_drawings((const char *[]){NULL}, 1, (bd_span){text, size}, options, drawing, error);
}
