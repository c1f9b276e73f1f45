/* `bidama split`: lines cut into pieces wherever they meet. */
#include "commands/commands.h"
#include "commands/drawing_options.h"

#include <stdlib.h>

static const char about[] =
    "Usage: bidama split FILE... [OPTIONS]\n\n"
    "Cuts every line where it meets another or itself, and prints the pieces as GeoJSON,\n"
    "each with its source's properties. Afterwards, pieces meet only at their ends or are\n"
    "identical. A FILE is anything that `bidama cross` reads; - is standard input.\n";

static const char examples[] = "  bidama split roads.geojson rails.geojson > network.geojson\n"
                               "  bidama split plan.svg --grid 0.5 --merge --to svg > clean.svg\n"
                               "  bidama split curves.obj --to obj > joined.obj\n";

static const char *const format_names[] = {"geojson", "wkt", "obj", "csv", "svg", NULL};
static const bd_drawing_format formats[] = {BD_DRAWING_GEOJSON, BD_DRAWING_WKT, BD_DRAWING_OBJ,
                                            BD_DRAWING_ROWS, BD_DRAWING_SVG};

typedef struct request {
    drawing_choice choice;
    bd_split_options options;
    int format;
} request;

static int print_pieces(const request *request, const bd_pieces *pieces, const bd_drawing *drawings,
                        size_t count) {
    size_t points = 0;
    for (size_t i = 0; i < count; i++) {
        points += drawings[i].point_count;
    }
    if (points > 0) {
        say("lone points and round posts are left out: %zu", points);
    }
    if (pieces->lost_count > 0) {
        say("lines that have no length%s are left out: %zu",
            request->options.grid > 0 ? " on the grid" : "", pieces->lost_count);
    }
    bd_output output;
    PROCEED(start_output(&output, "-"));
    bd_error error;
    if (bd_pieces_write(pieces, drawings, count, formats[request->format], pass_to_output, &output,
                        &error) != BD_OK &&
        !output.failure) {
        bd_output_discard(&output);
        return failed(&error);
    }
    return finish_output(&output);
}

static int split_files(const request *request, operands files, bd_drawing *drawings,
                       bd_lines *sets) {
    PROCEED(load_drawings(files.items, files.count, request->choice, drawings));
    for (size_t i = 0; i < files.count; i++) {
        sets[i] = bd_drawing_lines(&drawings[i]);
    }
    bd_network network = bd_network_defaults();
    network.sets = sets;
    network.set_count = files.count;
    bd_pieces pieces;
    bd_error error;
    if (bd_split(&network, &request->options, &pieces, &error) != BD_OK) {
        return input_failed(NULL, &error);
    }
    int status = print_pieces(request, &pieces, drawings, files.count);
    bd_pieces_free(&pieces);
    return status;
}

int split_main(int argc, char **argv) {
    request request = {.choice.extras.details = true, .options = bd_split_options_defaults()};
    const option options[] = {
        {"--to", "FORMAT", "geojson, the default, or wkt, obj, csv or svg", .words = format_names,
         .choice = &request.format},
        {"--merge", NULL, "keep one of each set of identical pieces",
         .given = &request.options.merge},
        {"--grid", "G",
         "move all points to multiples of G, and join a free\nend to a line within G/2",
         .number = &request.options.grid, .positive = true},
        tolerance_option(&request.choice),
        plane_option(&request.choice),
        format_option(&request.choice),
        columns_option(&request.choice),
        {0},
    };
    const usage usage = {"split", about, options, .examples = examples};
    operands files;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &files, &status)) {
        return status;
    }
    if (files.count == 0) {
        return REFUSE("split needs a file of lines. See `bidama split --help`");
    }
    bd_drawing *drawings = calloc(files.count, sizeof *drawings);
    bd_lines *sets = calloc(files.count, sizeof *sets);
    status = drawings && sets ? split_files(&request, files, drawings, sets)
                              : (say("out of memory"), STATUS_FAILED);
    for (size_t i = 0; drawings && i < files.count; i++) {
        bd_drawing_free(&drawings[i]);
    }
    free(drawings);
    free(sets);
    return status;
}
