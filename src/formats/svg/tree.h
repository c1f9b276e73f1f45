/* An SVG file as a tree of elements, which `use` may refer to in any order. */
#ifndef BD_FORMATS_SVG_TREE_H
#define BD_FORMATS_SVG_TREE_H

#include "textio/input.h"

/* Elements refer to each other by index. The root is 0, so 0 also stands for none. */
typedef struct svg_element {
    size_t name; /* an offset in `text`; its attributes' names and values follow it */
    size_t attribute_count;
    size_t size; /* of its markup */
    size_t first_child, next_sibling;
    uint64_t line;
} svg_element;

/* Start from zeros. */
typedef struct svg_tree {
    bd_output elements; /* an array of svg_element */
    bd_output text;     /* terminated strings */
    bd_output css;      /* the content of the `style` elements */
    struct svg_id *ids; /* sorted */
    size_t id_count;
} svg_tree;

/* Nothing outside the input is ever read. Free the tree whatever the outcome. */
bd_status bd_svg_parse(bd_input *input, svg_tree *tree, bd_error *error);
void bd_svg_free(svg_tree *tree);

static inline const svg_element *svg_element_at(const svg_tree *tree, size_t index) {
    return (const svg_element *)(const void *)tree->elements.text + index;
}

static inline size_t svg_element_count(const svg_tree *tree) {
    return tree->elements.size / sizeof(svg_element);
}

static inline const char *svg_name(const svg_tree *tree, const svg_element *element) {
    return tree->text.text + element->name;
}

static inline bool svg_is(const svg_tree *tree, const svg_element *element, const char *name) {
    return strcmp(svg_name(tree, element), name) == 0;
}

/* Its value, or NULL. "xlink:href" goes by "href". */
const char *bd_svg_attribute(const svg_tree *tree, const svg_element *element, const char *name);

/* What a `use` refers to, or NULL if that is not in this file. */
const svg_element *bd_svg_target(const svg_tree *tree, const svg_element *use);

#endif
