/* Walking the elements that are shown, through groups, viewports and `use`. */
#include "formats/svg/read.h"

#include "formats/svg/shapes.h"
#include "formats/svg/style.h"

#include <stdlib.h>

#define ELEMENT_SIZE 32 /* bytes that any copied element counts for, beside its markup */

typedef enum omission {
    OMITTED_TEXT,
    OMITTED_IMAGE,
    OMITTED_HIDDEN,
    OMITTED_USE,
    OMITTED_CLIPPING,
    OMITTED_ORIGIN,
    OMITTED_SELECTOR,
    OMISSIONS
} omission;

static const char *const omission_names[OMISSIONS] = {
    "text, which is read only once it is converted to paths",
    "images and foreign objects",
    "hidden shapes and groups",
    "`use` of what is not in the file",
    "clipping and masks, so their shapes are whole",
    "transform-origin",
    "CSS selectors of more than a name, class or id"};

typedef struct svg_reader {
    svg_tree tree;
    svg_sheet sheet;
    drawing_builder *builder;
    size_t omitted[OMISSIONS];
    bd_error *error;
} svg_reader;

/* What an element hands down. */
typedef struct context {
    svg_matrix matrix;
    bd_vec2 viewport;
    bd_vec2 use_size; /* a `use`'s width and height, for its target alone; negative if not given */
    bd_span layer;
    bool has_fill, has_clear_fill, is_visible, is_used;
    int depth;
} context;

static bd_status refuse_depth(const svg_reader *reader, const svg_element *element) {
    return FAIL_WITH(reader->error, BD_LIMIT, ((bd_place){element->line, 0}),
                     "`use` refers to itself, or nests elements past the limit of %d",
                     BD_MAX_NESTING);
}

/* ---- The limit on `use` ---- */

/* Sets `weights[index]` to the size of an element with all that it holds and stands for. */
static bd_status weigh(const svg_reader *reader, size_t index, int depth, double *weights) {
    const svg_tree *tree = &reader->tree;
    const svg_element *element = svg_element_at(tree, index);
    if (depth > BD_MAX_NESTING) {
        return refuse_depth(reader, element);
    }
    if (weights[index] > 0) {
        return BD_OK;
    }
    double weight = (double)(element->size + ELEMENT_SIZE);
    for (size_t child = element->first_child; child;
         child = svg_element_at(tree, child)->next_sibling) {
        TRY(weigh(reader, child, depth + 1, weights));
        weight += weights[child];
    }
    const svg_element *target = svg_is(tree, element, "use") ? bd_svg_target(tree, element) : NULL;
    if (target) {
        size_t used = (size_t)(target - svg_element_at(tree, 0));
        TRY(weigh(reader, used, depth + 1, weights));
        weight += weights[used];
    }
    weights[index] = weight;
    return BD_OK;
}

static bd_status check_copies(const svg_reader *reader) {
    size_t count = svg_element_count(&reader->tree);
    double *weights = calloc(count, sizeof *weights);
    if (!weights) {
        return FAIL_NO_MEMORY(reader->error);
    }
    bd_status status = weigh(reader, 0, 0, weights);
    double copies = weights[0] - (double)(reader->tree.text.size + count * ELEMENT_SIZE);
    free(weights);
    if (status == BD_OK && copies > BD_MAX_SVG_COPIES) {
        return FAIL(reader->error, BD_LIMIT, "`use` copies more than the limit of %d MB of markup",
                    BD_MAX_SVG_COPIES / 1000000);
    }
    return status;
}

/* ---- Elements ---- */

static bd_status read_element(svg_reader *reader, const svg_element *element, context context);

static bool is_zero(bd_span value) {
    double number = 1;
    return value.size > 0 && bd_svg_take_number(&value, &number) && number <= 0;
}

static bool is_set(bd_span value) {
    return value.size > 0 && !is_word(value, "none");
}

static bd_status inherit(svg_reader *reader, const svg_source *source, const svg_style *style,
                         context *context) {
    const bd_span *values = style->values;
    if (values[SVG_FILL].size > 0) {
        context->has_fill = is_set(values[SVG_FILL]) && !is_word(values[SVG_FILL], "transparent");
    }
    if (values[SVG_FILL_OPACITY].size > 0) {
        context->has_clear_fill = is_zero(values[SVG_FILL_OPACITY]);
    }
    if (values[SVG_VISIBILITY].size > 0) {
        context->is_visible = is_word(values[SVG_VISIBILITY], "visible");
    }
    reader->omitted[OMITTED_CLIPPING] += is_set(values[SVG_CLIP_PATH]) || is_set(values[SVG_MASK]);
    reader->omitted[OMITTED_ORIGIN] +=
        is_set(values[SVG_TRANSFORM]) && is_set(values[SVG_TRANSFORM_ORIGIN]);
    return bd_svg_transform(source, values[SVG_TRANSFORM], &context->matrix);
}

/* Inkscape marks its layers. Other programs save theirs as the outermost groups that have names. */
static void name_layer(const svg_source *source, context *context) {
    static const char *const names[] = {"inkscape:label", "data-name", "id"};
    if (context->layer.size == 0 || is_word(bd_svg_value(source, "inkscape:groupmode"), "layer")) {
        context->layer.size = 0;
        for (size_t i = 0; i < 3 && context->layer.size == 0; i++) {
            context->layer = bd_svg_value(source, names[i]);
        }
    }
}

static bd_status read_shape(svg_reader *reader, const svg_source *source, svg_shape *draw,
                            const context *context) {
    drawing_builder *builder = reader->builder;
    svg_pen pen = {builder, source, .matrix = context->matrix};
    TRY(draw(&pen, context->has_fill && !context->has_clear_fill));
    const bd_span values[] = {bd_svg_value(source, "id"), context->layer};
    for (size_t i = 0; i < 2 && wants_details(builder); i++) {
        if (values[i].size > 0) {
            bd_details_add_text(&builder->details, builder->feature, i ? "layer" : "id", values[i]);
        }
    }
    builder->feature++;
    return BD_OK;
}

static bd_status read_use(svg_reader *reader, const svg_source *source, context context) {
    const svg_element *target = bd_svg_target(&reader->tree, source->element);
    bd_vec2 offset = {0, 0};
    TRY(bd_svg_lengths(source, "x", "y", &offset));
    TRY(bd_svg_lengths(source, "width", "height", &context.use_size));
    context.matrix = compose(&context.matrix, translation(offset));
    context.is_used = true;
    reader->omitted[OMITTED_USE] += !target;
    return target ? read_element(reader, target, context) : BD_OK;
}

/* For an `svg` inside another, or a `symbol`. */
static bd_status enter_viewport(const svg_source *source, bd_vec2 use_size, context *context) {
    bd_vec2 offset = {0, 0}, size = context->viewport, corner = {0, 0}, box = {0, 0};
    TRY(bd_svg_lengths(source, "x", "y", &offset));
    TRY(bd_svg_lengths(source, "width", "height", &size));
    TRY(bd_svg_view_box(source, &corner, &box));
    size = vec2(use_size.x < 0 ? size.x : use_size.x, use_size.y < 0 ? size.y : use_size.y);
    context->matrix = compose(&context->matrix, translation(offset));
    context->viewport = size;
    if (box.x > 0 && box.y > 0 && size.x > 0 && size.y > 0) {
        context->matrix = compose(&context->matrix, bd_svg_fit(source, corner, box, size));
        context->viewport = box;
    }
    return BD_OK;
}

/* A `switch` shows its first child that needs no extension. Illustrator wraps drawings in one. */
static bd_status read_children(svg_reader *reader, const svg_element *parent, context context) {
    const svg_tree *tree = &reader->tree;
    for (size_t index = parent->first_child; index;) {
        const svg_element *child = svg_element_at(tree, index);
        index = child->next_sibling;
        if (!bd_svg_attribute(tree, child, "requiredExtensions")) {
            TRY(read_element(reader, child, context));
            bool is_note = svg_is(tree, child, "title") || svg_is(tree, child, "desc");
            index = svg_is(tree, parent, "switch") && !is_note ? 0 : index;
        }
    }
    return BD_OK;
}

static bd_status read_element(svg_reader *reader, const svg_element *element, context context) {
    static const char *const groups[] = {"g", "a", "switch", "svg", NULL};
    static const char *const texts[] = {"text", "flowroot", NULL};
    static const char *const images[] = {"image", "foreignobject", NULL};
    svg_source source = {&reader->tree, element, context.viewport, reader->error};
    bd_span name = {svg_name(&reader->tree, element), strlen(svg_name(&reader->tree, element))};
    bool is_symbol = context.is_used && is_word(name, "symbol");
    svg_shape *shape = bd_svg_shape_named(name.text);
    reader->omitted[OMITTED_TEXT] += is_one_of(name, texts);
    reader->omitted[OMITTED_IMAGE] += is_one_of(name, images);
    if (!shape && !is_symbol && !is_one_of(name, groups) && !is_word(name, "use")) {
        return BD_OK;
    }
    if (context.depth++ > BD_MAX_NESTING) {
        return refuse_depth(reader, element);
    }
    bd_vec2 use_size = context.use_size;
    context.use_size = vec2(-1, -1);
    context.is_used = false;
    svg_style style = bd_svg_style(&reader->sheet, &source);
    bool is_hidden =
        is_word(style.values[SVG_DISPLAY], "none") || is_zero(style.values[SVG_OPACITY]);
    TRY(is_hidden ? BD_OK : inherit(reader, &source, &style, &context));
    if (is_hidden || (shape && !context.is_visible)) {
        reader->omitted[OMITTED_HIDDEN]++;
        return BD_OK;
    }
    if (shape || is_word(name, "use")) {
        return shape ? read_shape(reader, &source, shape, &context)
                     : read_use(reader, &source, context);
    }
    if (is_word(name, "g")) {
        name_layer(&source, &context);
    } else if (is_symbol || (is_word(name, "svg") && context.depth > 1)) {
        TRY(enter_viewport(&source, use_size, &context));
    }
    return read_children(reader, element, context);
}

/* ---- The page ---- */

static bd_status read_page(svg_reader *reader) {
    const svg_element *root = svg_element_at(&reader->tree, 0);
    if (!svg_is(&reader->tree, root, "svg")) {
        return FAIL_ON_LINE(reader->error, root->line, "the outermost element is <%s>, not <svg>",
                            EXCERPT(svg_name(&reader->tree, root)));
    }
    TRY(bd_svg_read_sheet(&reader->tree, &reader->sheet) ? BD_OK : FAIL_NO_MEMORY(reader->error));
    TRY(check_copies(reader));
    svg_source source = {&reader->tree, root, {0, 0}, reader->error};
    bd_vec2 corner = {0, 0}, size = {0, 0};
    TRY(bd_svg_value(&source, "viewBox").size > 0
            ? bd_svg_view_box(&source, &corner, &size)
            : bd_svg_lengths(&source, "width", "height", &size));
    if (size.x > 0 && size.y > 0 && vec2_l1_norm(corner) + vec2_l1_norm(size) < INFINITY) {
        reader->builder->details.page = (bd_bounds){{corner.x, 0}, {corner.x + size.x, size.y}};
    }
    context context = {{{{1, 0}, {0, -1}}, {0, corner.y + size.y}},
                       size,
                       {-1, -1},
                       .has_fill = true,
                       .is_visible = true};
    return read_element(reader, root, context);
}

static void tell_omissions(svg_reader *reader) {
    reader->omitted[OMITTED_SELECTOR] = reader->sheet.unread_count;
    for (size_t i = 0; i < OMISSIONS; i++) {
        if (reader->omitted[i] > 0) {
            bd_error notice;
            (void)FAIL(&notice, BD_INVALID, "passed over %s: %zu", omission_names[i],
                       reader->omitted[i]);
            bd_builder_notify(reader->builder, notice.message);
        }
    }
}

bd_status bd_read_svg(bd_input *input, drawing_builder *builder, bd_error *error) {
    svg_reader reader = {.builder = builder, .error = error};
    bd_status status = bd_svg_parse(input, &reader.tree, error);
    status = status == BD_OK ? read_page(&reader) : status;
    if (status == BD_OK) {
        tell_omissions(&reader);
    }
    bd_svg_free(&reader.tree);
    bd_output_discard(&reader.sheet.rules);
    return status;
}
