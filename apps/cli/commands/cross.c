/* `bidama cross`: which segments meet, and where. */
#include "commands/commands.h"
#include "commands/drawing_options.h"
#include "common/options.h"
#include "hits/nodes.h"
#include "hits/pairs.h"
#include "svg/crossings_figure.h"
#include "textio/span.h"

#include <stdlib.h>

static const char about[] =
    "Usage: bidama cross X0 Y0 X1 Y1 X2 Y2 X3 Y3   one pair of segments\n"
    "       bidama cross --pairs FILE              a pair on each row\n"
    "       bidama cross FILE [FILE2]              all pairs in a file, or between two\n\n"
    "Tells exactly which segments meet: cross, touch, overlap or none. Each coordinate is\n"
    "the double nearest the true one. A FILE holds rows of x1, y1, x2, y2, or is GeoJSON,\n"
    "WKT, OBJ, SVG or a scene; - is standard input. All pairs are listed as CSV.\n";

static const char examples[] = "  bidama cross 0 0 2 2 0 2 2 0\n"
                               "  bidama cross borders.geojson --count --svg borders.svg\n"
                               "  bidama cross roads.wkt rivers.wkt --strict --geojson\n"
                               "  bidama cross streets.geojson --nodes --name name\n";

typedef struct request {
    bool pairs, lines, strict, neighbors, nodes;
    listing listing;
    const char *svg;
    drawing_choice choice;
} request;

static int check_file_request(const request *request, operands files) {
    if (request->lines) {
        return REFUSE("--lines goes with eight numbers or with --pairs");
    }
    if (request->listing.count && request->listing.geojson) {
        return REFUSE("choose one of --count and --geojson");
    }
    if (request->nodes && (request->neighbors || request->listing.vertices)) {
        return REFUSE("--neighbors and --vertices are for pairs of segments, not for --nodes");
    }
    for (size_t i = 0; request->svg && i < files.count; i++) {
        if (is_same_file(request->svg, files.items[i])) {
            return REFUSE("--svg would overwrite the input, %s", request->svg);
        }
    }
    return STATUS_DONE;
}

/* One of two files may well call its features otherwise, so that is only told. */
static int check_name(const char *name, const crossing_list *list) {
    size_t lacking = 0;
    for (size_t file = 0; file < list->file_count; file++) {
        const bd_drawing_details *details = list->drawings[file].details;
        const char *names[64];
        size_t count = 0, i = 0;
        for (; i < details->feature_count && !bd_feature_property(&details->features[i], name);
             i++) {
            for (size_t k = 0; k < details->features[i].property_count && count < 64; k++) {
                names[count++] = details->features[i].properties[k].name;
            }
        }
        if (i > 0 && i == details->feature_count) {
            const char *nearest =
                count ? names[bd_nearest_word(name, strlen(name), names, count)] : "";
            say("%s: no feature has the property \"%s\"%s%s%s", input_name(list->paths[file]),
                EXCERPT(name), count ? "; the nearest is \"" : "", EXCERPT(nearest),
                count ? "\"" : "");
            lacking++;
        }
    }
    return lacking == list->file_count ? STATUS_BAD_INPUT : STATUS_DONE;
}

static int report_crossings(const request *request, crossing_list *list) {
    const listing *listing = &request->listing;
    drawing_choice choice = request->choice;
    choice.extras.details = listing->name || listing->vertices;
    PROCEED(load_drawings(list->paths, list->file_count, choice, list->drawings));
    PROCEED(listing->name ? check_name(listing->name, list) : STATUS_DONE);
    if (!request->nodes || request->svg) {
        PROCEED(find_crossings(list, request->strict, request->neighbors,
                               !listing->count || request->svg));
    }
    if (request->svg) {
        PROCEED(save_crossings_figure(request->svg, list));
        if (strcmp(request->svg, "-") == 0) {
            return STATUS_DONE;
        }
    }
    if (request->nodes) {
        return print_nodes(list, listing, request->strict);
    }
    bd_output output;
    PROCEED(start_output(&output, "-"));
    put_crossings(&output, list, listing);
    return finish_output(&output);
}

static int cross_files(const request *request, operands files) {
    PROCEED(check_file_request(request, files));
    crossing_list list = {.paths = files.items, .file_count = files.count};
    int status = report_crossings(request, &list);
    bd_drawing_free(&list.drawings[0]);
    bd_drawing_free(&list.drawings[1]);
    free(list.pairs);
    return status;
}

static int cross_pairs(const request *request, const usage *usage, operands operands) {
    if (request->listing.count || request->listing.geojson || request->listing.name ||
        request->listing.vertices || request->nodes || request->choice.extras.tolerance > 0 ||
        request->svg || request->neighbors || request->choice.has_format ||
        request->choice.has_plane || (request->choice.columns && !request->pairs)) {
        return REFUSE("single pairs take only --lines and --strict; the other options are for "
                      "all the pairs in a file");
    }
    if (request->pairs) {
        PROCEED(expect_one_operand(usage, operands, "a file with eight numbers a row"));
        bd_drawing_options options = drawing_options_of(request->choice);
        return print_pairs(operands.items[0], &options, request->lines, request->strict);
    }
    double numbers[8];
    for (size_t i = 0; i < 8; i++) {
        const char *text = operands.items[i];
        if (!parse_number(text, strlen(text), &numbers[i])) {
            return REFUSE("%c%zu is \"%s\", which is not a finite number", "XY"[i % 2], i / 2,
                          EXCERPT(text));
        }
    }
    return print_one_pair(numbers, request->lines, request->strict);
}

int cross_main(int argc, char **argv) {
    request request = {0};
    const option options[] = {
        {"--pairs", NULL, "FILE has eight numbers a row; print a line for each",
         .given = &request.pairs},
        {"--lines", NULL, "take a pair as infinite lines: cross, parallel or same",
         .given = &request.lines},
        {"--strict", NULL, "keep only the kind cross", .given = &request.strict},
        {"--neighbors", NULL, "also list the touches at a polyline's own joints",
         .given = &request.neighbors},
        {"--nodes", NULL, "list each place once, with the features that meet there",
         .given = &request.nodes},
        {"--name", "PROPERTY", "also name the features, by that property or column",
         .text = &request.listing.name},
        {"--vertices", NULL, "also give each segment's part and vertex in its feature",
         .given = &request.listing.vertices},
        {"--count", NULL, "print only how many there are of each kind, as JSON",
         .given = &request.listing.count},
        {"--geojson", NULL, "print GeoJSON instead of CSV", .given = &request.listing.geojson},
        {"--svg", "FILE", "also draw the segments, with their meetings marked",
         .text = &request.svg},
        tolerance_option(&request.choice),
        plane_option(&request.choice),
        format_option(&request.choice),
        columns_option(&request.choice),
        {0},
    };
    const usage usage = {"cross", about, options, .examples = examples};
    operands operands;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    if (request.pairs || operands.count == 8) {
        return cross_pairs(&request, &usage, operands);
    }
    if (operands.count == 0 || operands.count > 2) {
        return REFUSE("cross takes eight numbers, or one or two files, but got %zu arguments. See "
                      "`bidama cross --help`",
                      operands.count);
    }
    return cross_files(&request, operands);
}
