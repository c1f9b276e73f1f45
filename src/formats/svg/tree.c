/* Building the tree with expat, and finding elements by their ids. */
#include "formats/svg/tree.h"

#include <bidama/io.h>

#include <expat.h>
#include <stdlib.h>

#define PIECE 65536 /* bytes, at least, that expat is given at a time */

typedef struct svg_id {
    const char *name;
    size_t element;
} svg_id;

typedef struct tree_builder {
    svg_tree *tree;
    XML_Parser parser;
    struct {
        size_t element, last_child;
    } open[BD_MAX_NESTING];
    size_t depth;
    bool is_too_deep;
} tree_builder;

static void keep(svg_tree *tree, const char *text) {
    bd_put_bytes(&tree->text, text, strlen(text) + 1);
}

static const char *without_prefix(const char *name, const char *local_name) {
    const char *colon = strchr(name, ':');
    return colon && strcmp(colon + 1, local_name) == 0 ? local_name : name;
}

static bool has_failed(const tree_builder *builder) {
    const svg_tree *tree = builder->tree;
    return builder->is_too_deep || tree->elements.failure || tree->text.failure ||
           tree->css.failure;
}

static void open_element(void *context, const char *name, const char **attributes) {
    tree_builder *builder = context;
    svg_tree *tree = builder->tree;
    svg_element element = {.name = tree->text.size,
                           .line = XML_GetCurrentLineNumber(builder->parser)};
    keep(tree, strncmp(name, "svg:", 4) == 0 ? name + 4 : name);
    for (; *attributes; attributes += 2, element.attribute_count++) {
        keep(tree, without_prefix(attributes[0], "href"));
        keep(tree, strncmp(attributes[1], "data:", 5) == 0 ? "" : attributes[1]); /* an image */
    }
    element.size = tree->text.size - element.name;
    size_t index = svg_element_count(tree);
    bd_put_bytes(&tree->elements, (const char *)&element, sizeof element);
    builder->is_too_deep |= builder->depth == BD_MAX_NESTING;
    if (has_failed(builder)) {
        XML_StopParser(builder->parser, XML_FALSE);
        return;
    }
    if (builder->depth > 0) {
        svg_element *elements = (svg_element *)(void *)tree->elements.text;
        size_t parent = builder->open[builder->depth - 1].element;
        size_t *sibling = &builder->open[builder->depth - 1].last_child;
        *(*sibling ? &elements[*sibling].next_sibling : &elements[parent].first_child) = index;
        *sibling = index;
    }
    builder->open[builder->depth].element = index;
    builder->open[builder->depth++].last_child = 0;
}

static void close_element(void *context, const char *name) {
    tree_builder *builder = context;
    (void)name;
    builder->depth -= !has_failed(builder);
}

static void take_text(void *context, const char *text, int size) {
    tree_builder *builder = context;
    svg_tree *tree = builder->tree;
    if (!has_failed(builder) && builder->depth > 0 &&
        svg_is(tree, svg_element_at(tree, builder->open[builder->depth - 1].element), "style")) {
        bd_put_bytes(&tree->css, text, (size_t)size);
    }
}

static bd_status explain_failure(const tree_builder *builder, bd_error *error) {
    XML_Parser parser = builder->parser;
    bd_place place = {XML_GetCurrentLineNumber(parser), XML_GetCurrentColumnNumber(parser) + 1};
    if (builder->is_too_deep) {
        return FAIL_WITH(error, BD_LIMIT, place, "elements are nested past the limit of %d",
                         BD_MAX_NESTING);
    }
    if (has_failed(builder) || XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY) {
        return FAIL_NO_MEMORY(error);
    }
    bool is_encoding = XML_GetErrorCode(parser) == XML_ERROR_UNKNOWN_ENCODING ||
                       XML_GetErrorCode(parser) == XML_ERROR_INCORRECT_ENCODING;
    return FAIL_AT(error, place, "the XML is wrong: %s%s",
                   XML_ErrorString(XML_GetErrorCode(parser)),
                   is_encoding ? "; save it as UTF-8" : "");
}

/* Expat scans an unfinished tag again with each piece, so the pieces grow with the file. */
static bd_status feed(tree_builder *builder, bd_input *input, bd_error *error) {
    for (size_t wanted = PIECE;; wanted += wanted < (size_t)1 << 26 ? wanted / 4 : 0) {
        bd_span ahead;
        TRY(bd_input_peek(input, wanted, &ahead, error));
        size_t size = ahead.size < wanted ? ahead.size : wanted;
        if (XML_Parse(builder->parser, ahead.text, (int)size, size == 0) != XML_STATUS_OK) {
            return explain_failure(builder, error);
        }
        if (size == 0) {
            return has_failed(builder) ? FAIL_NO_MEMORY(error) : BD_OK;
        }
        bd_input_skip(input, size);
    }
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const svg_id *)a)->name, ((const svg_id *)b)->name);
}

static int by_name_and_place(const void *first, const void *second) {
    const svg_id *a = first, *b = second;
    return by_name(a, b) ? by_name(a, b) : (a->element > b->element) - (a->element < b->element);
}

/* Of elements with one id, the first has it. */
static bd_status list_ids(svg_tree *tree, bd_error *error) {
    svg_id *ids = tree->ids = calloc(svg_element_count(tree) + 1, sizeof *ids);
    if (!ids) {
        return FAIL_NO_MEMORY(error);
    }
    size_t count = 0;
    for (size_t i = 0; i < svg_element_count(tree); i++) {
        ids[count] = (svg_id){bd_svg_attribute(tree, svg_element_at(tree, i), "id"), i};
        count += ids[count].name != NULL;
    }
    qsort(ids, count, sizeof *ids, by_name_and_place);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || by_name(&ids[i], &ids[tree->id_count - 1]) != 0) {
            ids[tree->id_count++] = ids[i];
        }
    }
    return BD_OK;
}

bd_status bd_svg_parse(bd_input *input, svg_tree *tree, bd_error *error) {
    bd_span ahead;
    TRY(bd_input_peek(input, 1, &ahead, error));
    /* Text that has been converted is no longer in the encoding that it declares. */
    tree_builder builder = {
        tree, .parser = XML_ParserCreate(bd_input_is_converted(input) ? "UTF-8" : NULL)};
    if (!builder.parser) {
        return FAIL_NO_MEMORY(error);
    }
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    bd_status status = feed(&builder, input, error);
    XML_ParserFree(builder.parser);
    return status == BD_OK ? list_ids(tree, error) : status;
}

void bd_svg_free(svg_tree *tree) {
    bd_output_discard(&tree->elements);
    bd_output_discard(&tree->text);
    bd_output_discard(&tree->css);
    free(tree->ids);
}

const char *bd_svg_attribute(const svg_tree *tree, const svg_element *element, const char *name) {
    const char *value = svg_name(tree, element);
    for (size_t i = 0; i < element->attribute_count; i++) {
        const char *key = value + strlen(value) + 1;
        value = key + strlen(key) + 1;
        if (strcmp(key, name) == 0) {
            return value;
        }
    }
    return NULL;
}

const svg_element *bd_svg_target(const svg_tree *tree, const svg_element *use) {
    const char *link = bd_svg_attribute(tree, use, "href");
    const svg_id *found = link && link[0] == '#' ? bsearch(&(svg_id){link + 1, 0}, tree->ids,
                                                           tree->id_count, sizeof *found, by_name)
                                                 : NULL;
    return found ? svg_element_at(tree, found->element) : NULL;
}
