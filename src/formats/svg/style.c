/* Reading CSS declarations and rules, and deciding which of them wins. */
#include "formats/svg/style.h"

#include <stdlib.h>

/* A priority is a rank in its upper half, and the place in the sheet in its lower. */
enum {
    RANK_ATTRIBUTE = 0,
    RANK_ANY = 1, /* to which a selector's parts add */
    RANK_NAME = 1,
    RANK_CLASS = 2,
    RANK_ID = 4,
    RANK_INLINE = 8,
    RANK_IMPORTANT = 16
};

static const char *const property_names[SVG_PROPERTIES] = {
    "display",   "visibility",       "opacity",   "fill", "fill-opacity",
    "transform", "transform-origin", "clip-path", "mask"};

typedef struct rule {
    bd_span element; /* its name, or empty for any */
    char mark;       /* '.', '#' or 0 */
    bd_span label;   /* the class or id */
    svg_style style;
} rule;

static bd_span without_space(bd_span text) {
    skip_space(&text);
    while (text.size > 0 && is_space(text.text[text.size - 1])) {
        text.size--;
    }
    return text;
}

/* Takes what comes before the mark off `rest`, and the mark. */
static bd_span take_until(bd_span *rest, char mark) {
    const char *found = rest->size > 0 ? memchr(rest->text, mark, rest->size) : NULL;
    bd_span before = {rest->text, found ? (size_t)(found - rest->text) : rest->size};
    *rest = span_from(*rest, before.size + (found != NULL));
    return without_space(before);
}

static void offer(svg_style *style, size_t property, bd_span value, uint64_t priority) {
    if (value.size > 0 && priority >= style->priorities[property]) {
        style->values[property] = value;
        style->priorities[property] = priority;
    }
}

static void offer_all(svg_style *style, const svg_style *other, uint64_t bonus) {
    for (size_t i = 0; i < SVG_PROPERTIES; i++) {
        offer(style, i, other->values[i], other->priorities[i] + bonus);
    }
}

/* Returns whether any of them matters. */
static bool read_declarations(bd_span text, uint64_t priority, svg_style *style) {
    bool matters = false;
    while (text.size > 0) {
        bd_span rest = take_until(&text, ';');
        bd_span name = take_until(&rest, ':'), value = take_until(&rest, '!');
        for (size_t i = 0; i < SVG_PROPERTIES; i++) {
            if (is_word(name, property_names[i])) {
                offer(style, i, value,
                      priority + (rest.size > 0 ? (uint64_t)RANK_IMPORTANT << 32 : 0));
                matters = true;
            }
        }
    }
    return matters;
}

/* ---- The style sheets ---- */

static bd_span take_identifier(bd_span *rest) {
    bd_span word = {rest->text, 0};
    while (word.size < rest->size && !strchr(" \t\r\n.#:[>+~*", word.text[word.size])) {
        word.size++;
    }
    *rest = span_from(*rest, word.size);
    return word;
}

static void add_rule(svg_sheet *sheet, bd_span selector, const svg_style *declared) {
    selector = span_from(selector, starts_with(selector, "*"));
    rule added = {.element = take_identifier(&selector), .label = {"", 0}};
    if (starts_with(selector, ".") || starts_with(selector, "#")) {
        added.mark = selector.text[0];
        selector = span_from(selector, 1);
        added.label = take_identifier(&selector);
    }
    uint64_t rank = RANK_ANY + (added.element.size > 0 ? RANK_NAME : 0U) +
                    (added.mark == '.' ? RANK_CLASS : 0U) + (added.mark == '#' ? RANK_ID : 0U);
    offer_all(&added.style, declared, rank << 32);
    sheet->unread_count += selector.size > 0;
    bd_put_bytes(&sheet->rules, (const char *)&added, selector.size > 0 ? 0 : sizeof added);
}

/* From inside an opening brace. Takes all up to the one that closes it off `rest`. */
static bd_span take_block(bd_span *rest) {
    bd_span block = {rest->text, 0};
    for (size_t depth = 1; block.size < rest->size; block.size++) {
        depth += block.text[block.size] == '{';
        if (block.text[block.size] == '}' && --depth == 0) {
            break;
        }
    }
    *rest = span_from(*rest, block.size + (block.size < rest->size));
    return block;
}

static void blank_comments(char *text, size_t size) {
    for (size_t i = 0; i + 1 < size; i++) {
        if (text[i] == '/' && text[i + 1] == '*') {
            size_t end = i + 3;
            while (end < size && !(text[end - 1] == '*' && text[end] == '/')) {
                end++;
            }
            memset(text + i, ' ', (end < size ? end + 1 : size) - i);
        }
    }
}

static int compare_spans(bd_span a, bd_span b) {
    return a.size != b.size ? (a.size < b.size ? -1 : 1) : memcmp(a.text, b.text, a.size);
}

static int by_selector(const void *first, const void *second) {
    const rule *a = first, *b = second;
    int order = a->mark != b->mark ? a->mark - b->mark : compare_spans(a->label, b->label);
    return order ? order : compare_spans(a->element, b->element);
}

/* Leaves one rule for each selector. */
static void sort_rules(svg_sheet *sheet) {
    rule *rules = (rule *)(void *)sheet->rules.text;
    size_t count = sheet->rules.size / sizeof *rules, kept = 0;
    qsort(rules, count, sizeof *rules, by_selector);
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && by_selector(&rules[kept - 1], &rules[i]) == 0) {
            offer_all(&rules[kept - 1].style, &rules[i].style, 0);
        } else {
            rules[kept++] = rules[i];
        }
    }
    sheet->rules.size = kept * sizeof *rules;
}

bool bd_svg_read_sheet(svg_tree *tree, svg_sheet *sheet) {
    blank_comments(tree->css.text, tree->css.size);
    bd_span rest = {tree->css.text, tree->css.size};
    for (uint32_t place = 0; rest.size > 0; place++) {
        bd_span selectors = take_until(&rest, '{'), block = take_block(&rest);
        while (starts_with(selectors, "@") && memchr(selectors.text, ';', selectors.size)) {
            (void)take_until(&selectors, ';'); /* as @import, which has no block */
            skip_space(&selectors);
        }
        svg_style declared = {0};
        bool matters = !starts_with(selectors, "@") && read_declarations(block, place, &declared);
        while (matters && selectors.size > 0) {
            add_rule(sheet, take_until(&selectors, ','), &declared);
        }
    }
    if (sheet->rules.size > 0) {
        sort_rules(sheet);
    }
    return !sheet->rules.failure;
}

/* ---- An element's style ---- */

static void apply_rules(const svg_sheet *sheet, const char *element, char mark, bd_span label,
                        svg_style *style) {
    for (size_t named = 0; named < 2 && sheet->rules.size > 0; named++) {
        rule key = {{element, named * strlen(element)}, mark, .label = label};
        const rule *found = bsearch(&key, sheet->rules.text, sheet->rules.size / sizeof key,
                                    sizeof key, by_selector);
        if (found) {
            offer_all(style, &found->style, 0);
        }
    }
}

svg_style bd_svg_style(const svg_sheet *sheet, const svg_source *source) {
    svg_style style = {0};
    for (size_t i = 0; i < SVG_PROPERTIES; i++) {
        offer(&style, i, bd_svg_value(source, property_names[i]), RANK_ATTRIBUTE);
    }
    const char *element = svg_name(source->tree, source->element);
    apply_rules(sheet, element, 0, (bd_span){"", 0}, &style);
    for (bd_span classes = bd_svg_value(source, "class"); classes.size > 0;) {
        apply_rules(sheet, element, '.', take_word(&classes), &style);
    }
    bd_span id = bd_svg_value(source, "id");
    if (id.size > 0) {
        apply_rules(sheet, element, '#', id, &style);
    }
    (void)read_declarations(bd_svg_value(source, "style"), (uint64_t)RANK_INLINE << 32, &style);
    for (size_t i = 0; i < SVG_PROPERTIES; i++) {
        style.values[i].size = is_word(style.values[i], "inherit") ? 0 : style.values[i].size;
    }
    return style;
}
