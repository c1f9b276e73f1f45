/* Choosing the plane in which 3D drawings are seen, and comparing their coordinate systems. */
#include "formats/drawing/overlay.h"

#include "math/vec.h"
#include "textio/span.h"

static bool is_model(const drawing_builder *builder) {
    return builder->drawing.format == BD_DRAWING_OBJ;
}

static bool is_flat(double thickness, double width, double length) {
    return thickness <= FLATNESS * min_of(width, length);
}

/* The plane in which all the models, or all the others, are flat together; or BD_PLANE_AUTO. */
static bd_plane flat_plane(const drawing_builder *builders, size_t count, bool models) {
    bd_vec3 origin = {0, 0, 0}, extent = {0, 0, 0};
    size_t seen = 0;
    for (const drawing_builder *builder = builders; builder < builders + count; builder++) {
        for (size_t end = 0; is_model(builder) == models && end < 2 * builder->drawing.count;
             end++) {
            bd_vec3 point = bd_builder_end(builder, end);
            origin = seen++ == 0 ? point : origin;
            extent = vec3(max_of(extent.x, fabs(point.x - origin.x)),
                          max_of(extent.y, fabs(point.y - origin.y)),
                          max_of(extent.z, fabs(point.z - origin.z)));
        }
    }
    bool flat_in_xy = is_flat(extent.z, extent.x, extent.y);
    /* A straight line is flat in two planes, and then the format's usual one wins. */
    if (is_flat(extent.y, extent.x, extent.z) && (!flat_in_xy || models)) {
        return BD_PLANE_XZ;
    }
    return flat_in_xy                              ? BD_PLANE_XY
           : is_flat(extent.x, extent.y, extent.z) ? BD_PLANE_YZ
                                                   : BD_PLANE_AUTO;
}

static bd_plane own_plane(const drawing_builder *builder) {
    return builder->heights ? flat_plane(builder, 1, is_model(builder)) : BD_PLANE_XY;
}

/* Modeling programs differ in which axis is up, so a model is compared only with other models. Two
 * floors of one building are not flat together, but agree on their plane. */
static bd_plane plane_of_model(const drawing_builder *builders, size_t count, size_t index) {
    bd_plane plane = own_plane(&builders[index]);
    for (size_t i = 0; i < count; i++) {
        if (i != index && is_model(&builders[i]) && builders[i].drawing.count > 0 &&
            own_plane(&builders[i]) != plane) {
            return flat_plane(builders, count, true);
        }
    }
    return plane;
}

bd_status bd_choose_plane(const drawing_builder *builders, size_t count, size_t index,
                          bd_plane *plane, bd_error *error) {
    if (is_model(&builders[index])) {
        *plane = plane_of_model(builders, count, index);
        return *plane != BD_PLANE_AUTO ? BD_OK
                                       : FAIL(error, BD_INVALID,
                                              "the model is not flat%s, so choose the plane to see "
                                              "it in: xz (from above), xy or yz (--plane)",
                                              own_plane(&builders[index]) == BD_PLANE_AUTO
                                                  ? ""
                                                  : " in the same plane as the other");
    }
    bool has_z = false, z_is_height = false;
    size_t segments = 0;
    for (size_t i = 0; i < count; i++) {
        has_z |= builders[i].heights && !is_model(&builders[i]);
        z_is_height |= builders[i].z_is_height;
        segments += builders[i].drawing.count;
    }
    bd_plane flat = has_z ? flat_plane(builders, count, false) : BD_PLANE_XY;
    *plane = z_is_height || flat == BD_PLANE_AUTO ? BD_PLANE_XY : flat;
    if (z_is_height && flat > BD_PLANE_XY && segments > 1 && index == 0) {
        bd_builder_notify(builders, flat == BD_PLANE_XZ
                                        ? "z is taken as height, and from above all is on one "
                                          "line; --plane xz shows the profile"
                                        : "z is taken as height, and from above all is on one "
                                          "line; --plane yz shows the profile");
    }
    return BD_OK;
}

/* ---- Coordinate reference systems ---- */

bd_span bd_crs_identity(const bd_drawing *drawing) {
    bd_span crs = {drawing->crs, drawing->crs ? strlen(drawing->crs) : 0};
    if (crs.text ? contains(crs, "crs84") : drawing->format == BD_DRAWING_GEOJSON) {
        return (bd_span){"4326", 4};
    }
    if (!contains(crs, "epsg")) {
        return crs;
    }
    while (crs.size > 0 && !is_digit(crs.text[crs.size - 1])) {
        crs.size--;
    }
    size_t start = crs.size;
    while (start > 0 && is_digit(crs.text[start - 1])) {
        start--;
    }
    return span_from(crs, start);
}

void bd_compare_crs(const drawing_builder *first, const drawing_builder *second) {
    bd_span a = bd_crs_identity(&first->drawing), b = bd_crs_identity(&second->drawing);
    if (a.size > 0 && b.size > 0 && !is_same_word(a, b)) {
        bd_error notice;
        (void)FAIL(&notice, BD_INVALID,
                   "its crs is %s%s, but the first file's is %s%s; coordinates are compared as "
                   "they stand, so reproject one (ogr2ogr -t_srs)",
                   is_digit(b.text[0]) ? "EPSG:" : "", QUOTED(b),
                   is_digit(a.text[0]) ? "EPSG:" : "", QUOTED(a));
        bd_builder_notify(second, notice.message);
    }
}

/* With no crs, only a jump between the very edges of the map is taken for one. An edge along the
 * whole width, as under Antarctica, is meant as it is drawn. */
void bd_check_meridian(const drawing_builder *builder) {
    const bd_drawing *drawing = &builder->drawing;
    bool is_unknown = !bd_crs_identity(drawing).text;
    if (!builder->z_is_height || drawing->plane != BD_PLANE_XY) {
        return;
    }
    size_t jumps = 0, first = 0;
    for (size_t i = 0; i < drawing->count; i++) {
        bd_vec2 from = drawing->segments[i].from, to = drawing->segments[i].to;
        if (max_of(fabs(from.x), fabs(to.x)) > 180.001 ||
            max_of(fabs(from.y), fabs(to.y)) > 90.001) {
            return;
        }
        double width = fabs(to.x - from.x);
        bool is_jump = width > (is_unknown ? 300 : 180) && (width < 359.999 || from.y != to.y);
        first = is_jump && jumps++ == 0 ? i : first;
    }
    if (jumps > 0) {
        bd_error notice;
        (void)FAIL(
            &notice, BD_INVALID,
            "segment %zu, of feature %lu, jumps across the 180th meridian (%zu in all). It is "
            "taken the long way round, as on a flat map; to cut such lines there, use "
            "ogr2ogr -wrapdateline",
            first, (unsigned long)drawing->features[first], jumps);
        bd_builder_notify(builder, notice.message);
    }
}
