/* The values of attributes: numbers, lengths, transforms and view boxes. */
#ifndef BD_FORMATS_SVG_VALUES_H
#define BD_FORMATS_SVG_VALUES_H

#include "formats/svg/tree.h"
#include "math/vec.h"

/* Takes (x, y) to x * axes[0] + y * axes[1] + origin. */
typedef struct svg_matrix {
    bd_vec2 axes[2], origin;
} svg_matrix;

static inline bd_vec2 map_vector(const svg_matrix *matrix, bd_vec2 vector) {
    return vec2_add_scaled(vec2_scale(matrix->axes[0], vector.x), matrix->axes[1], vector.y);
}

static inline bd_vec2 map_point(const svg_matrix *matrix, bd_vec2 point) {
    return vec2_add(map_vector(matrix, point), matrix->origin);
}

/* `inner` acts first. */
static inline svg_matrix compose(const svg_matrix *outer, svg_matrix inner) {
    return (svg_matrix){{map_vector(outer, inner.axes[0]), map_vector(outer, inner.axes[1])},
                        map_point(outer, inner.origin)};
}

static inline svg_matrix translation(bd_vec2 offset) {
    return (svg_matrix){{{1, 0}, {0, 1}}, offset};
}

/* An element whose attributes are being read. */
typedef struct svg_source {
    const svg_tree *tree;
    const svg_element *element;
    bd_vec2 viewport; /* the size that percentages refer to */
    bd_error *error;
} svg_source;

/* Its text is NULL if the element has none. */
bd_span bd_svg_value(const svg_source *source, const char *name);

/* Says that an attribute is wrong from `rest` on. */
bd_status bd_svg_refuse(const svg_source *source, const char *name, const char *wanted,
                        bd_span rest);

/* Takes a finite number off `rest`, with the spaces and the comma after it. */
bool bd_svg_take_number(bd_span *rest, double *number);
void bd_svg_skip_separator(bd_span *rest);

/* In user units. `*length` is left alone if the attribute is missing or "auto". */
bd_status bd_svg_length(const svg_source *source, const char *name, double *length);
bd_status bd_svg_lengths(const svg_source *source, const char *x, const char *y, bd_vec2 *pair);

/* Puts a list of transforms inside `*matrix`. */
bd_status bd_svg_transform(const svg_source *source, bd_span text, svg_matrix *matrix);

/* `*size` is left alone if there is no viewBox. */
bd_status bd_svg_view_box(const svg_source *source, bd_vec2 *corner, bd_vec2 *size);

/* Takes a view box into a viewport at the origin, as preserveAspectRatio says. */
svg_matrix bd_svg_fit(const svg_source *source, bd_vec2 corner, bd_vec2 size, bd_vec2 viewport);

#endif
