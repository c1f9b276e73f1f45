/* Nodes as counts, CSV or GeoJSON, each with the features that meet there. */
#include "hits/nodes.h"

#include "common/files.h"
#include "common/messages.h"
#include "textio/escape.h"

typedef struct node_printer {
    bd_output output;
    bd_output names; /* of one cell */
    const crossing_list *list;
    const listing *listing;
    bd_nodes nodes;
} node_printer;

static const char *suffix_of(const node_printer *printer, size_t file) {
    return printer->list->file_count == 1 ? "" : file ? "_b" : "_a";
}

/* The features of one file at a node: their indices, or with `as_names` their names. */
static void put_features(node_printer *printer, const bd_node *node, size_t file, bool as_names) {
    const bd_drawing *drawing = &printer->list->drawings[file];
    bool is_json = printer->listing->geojson, joins = as_names && !is_json;
    bd_output *output = joins ? &printer->names : &printer->output;
    size_t start = file ? printer->list->drawings[0].count : 0;
    printer->names.size = 0;
    for (size_t i = 0, last = SIZE_MAX; i < node->count; i++) {
        size_t segment = printer->nodes.segments[node->first + i] - start;
        if (segment >= drawing->count || drawing->features[segment] == last) {
            continue;
        }
        bd_put(output, last == SIZE_MAX ? "" : is_json ? ", " : as_names ? "; " : " ");
        last = drawing->features[segment];
        if (as_names) {
            bd_property name = name_of(printer->listing, drawing, segment);
            bd_put(output, is_json ? name.json : name.text);
        } else {
            bd_put_count(output, last);
        }
    }
    if (joins) {
        bd_put_char(output, '\0');
        printer->output.failure = output->failure ? output->failure : printer->output.failure;
        bd_put_csv_text(&printer->output, output->failure ? "" : output->text);
    }
}

static size_t list_count(const node_printer *printer) {
    return printer->list->file_count * (printer->listing->name ? 2 : 1);
}

static void put_list_name(node_printer *printer, size_t list) {
    size_t files = printer->list->file_count;
    bd_put(&printer->output, list < files ? "features" : "names");
    bd_put(&printer->output, suffix_of(printer, list >= files ? list - files : list));
}

static void put_node(node_printer *printer, const bd_node *node) {
    bd_output *output = &printer->output;
    bool is_json = printer->listing->geojson;
    bd_put_number_after(
        output,
        is_json ? "{\"type\": \"Feature\", \"geometry\": {\"type\": \"Point\", \"coordinates\": ["
                : "",
        node->point.x);
    bd_put_number_after(output, is_json ? ", " : ",", node->point.y);
    bd_put(output, is_json ? "]}, \"properties\": {\"kind\": \"" : ",");
    bd_put(output, bd_meet_kind_name(node->kind));
    bd_put_count_after(output, is_json ? "\", \"degree\": " : ",", node->degree);
    for (size_t i = 0, files = printer->list->file_count; i < list_count(printer); i++) {
        bd_put(output, is_json ? ", \"" : ",");
        if (is_json) {
            put_list_name(printer, i);
            bd_put(output, "\": [");
        }
        put_features(printer, node, i >= files ? i - files : i, i >= files);
        bd_put(output, is_json ? "]" : "");
    }
    bd_put(output, is_json ? "}}" : "");
}

static void put_nodes(node_printer *printer, bool strict) {
    bd_output *output = &printer->output;
    bool is_json = printer->listing->geojson;
    if (is_json) {
        open_collection(output, printer->list);
    } else {
        bd_put(output, "x,y,kind,degree");
    }
    for (size_t i = 0; !is_json && i < list_count(printer); i++) {
        bd_put_char(output, ',');
        put_list_name(printer, i);
    }
    for (size_t i = 0, printed = 0; i < printer->nodes.count && !output->failure; i++) {
        if (!strict || printer->nodes.items[i].kind == BD_MEET_CROSS) {
            bd_put(output, printed++ > 0 && is_json ? ",\n" : "\n");
            put_node(printer, &printer->nodes.items[i]);
        }
    }
    bd_put(output, is_json ? "\n]}\n" : "\n");
}

static void put_node_counts(node_printer *printer, bool strict) {
    bd_crossing_counts counts = {0};
    for (size_t i = 0; i < printer->nodes.count; i++) {
        bd_meet_kind kind = printer->nodes.items[i].kind;
        counts.cross += kind == BD_MEET_CROSS;
        counts.touch += kind == BD_MEET_TOUCH && !strict;
        counts.overlap += kind == BD_MEET_OVERLAP && !strict;
    }
    put_counts(&printer->output, printer->list, counts);
}

int print_nodes(const crossing_list *list, const listing *listing, bool strict) {
    const bd_lines sets[] = {bd_drawing_lines(&list->drawings[0]),
                             bd_drawing_lines(&list->drawings[1])};
    bd_network network = bd_network_defaults();
    network.sets = sets;
    network.set_count = list->file_count;
    node_printer printer = {.list = list, .listing = listing};
    bd_error error;
    if (bd_find_nodes(&network, &printer.nodes, &error) != BD_OK) {
        return input_failed(NULL, &error);
    }
    int status = start_output(&printer.output, "-");
    if (status == STATUS_DONE) {
        (listing->count ? put_node_counts : put_nodes)(&printer, strict);
        status = finish_output(&printer.output);
    }
    bd_output_discard(&printer.names);
    bd_nodes_free(&printer.nodes);
    return status;
}
