/* The public call that splits lines: its checks, the grid's units, and the order of the steps. */
#include "base/error.h"
#include "geometry/predicates/orientation.h"
#include "geometry/split/pieces.h"
#include "geometry/split/steps.h"

bd_split_options bd_split_options_defaults(void) {
    return (bd_split_options){0};
}

/* The grid as a whole number over a power of ten if it is one, so that three steps of 0.1 give 0.3
 * and not 0.30000000000000004. */
typedef struct fraction {
    double numerator, denominator;
} fraction;

static fraction as_decimal(double grid) {
    double power = 1;
    for (int digits = 0; digits <= 22; digits++) {
        double whole = floor(grid * power + 0.5);
        if (whole / power == grid && whole < 1e9) {
            return (fraction){whole, power};
        }
        power *= 10;
    }
    return (fraction){grid, 1};
}

/* Also drops the edges of no length. Returns the largest coordinate. */
static double scale_edges(edge_list *edges, double factor, double divisor) {
    size_t kept = 0;
    double largest = 0;
    for (size_t i = 0; i < edges->segments.count; i++) {
        bd_segment edge = edges->segments.items[i];
        edge.from = vec2_divide(vec2_scale(edge.from, factor), divisor);
        edge.to = vec2_divide(vec2_scale(edge.to, factor), divisor);
        largest = max_of(largest, max_of(max_of(fabs(edge.from.x), fabs(edge.from.y)),
                                         max_of(fabs(edge.to.x), fabs(edge.to.y))));
        if (!same_point(edge.from, edge.to)) {
            edges->origins.items[kept] = edges->origins.items[i];
            edges->segments.items[kept++] = edge;
        }
    }
    edges->segments.count = edges->origins.count = kept;
    return largest;
}

static bd_status snap_to_grid(edge_list *edges, double grid, bd_error *error) {
    fraction step = as_decimal(grid);
    if (scale_edges(edges, step.denominator, step.numerator) > BD_MAX_GRID_STEPS) {
        return BD_FAIL(error, BD_LIMIT,
                       "the grid is too fine: a point is over 1e15 steps of it from the origin");
    }
    BD_TRY(bd_join_near_misses(edges, error));
    BD_TRY(bd_snap_to_whole_numbers(edges, error));
    (void)scale_edges(edges, step.numerator, step.denominator);
    return BD_OK;
}

static bd_status split_edges(edge_list *edges, bd_split_options options, bd_pieces *pieces,
                             bd_error *error) {
    size_t count = edges->origins.count;
    size_t line_count = count > 0 ? (size_t)edges->origins.items[count - 1].line + 1 : 0;
    if (scale_edges(edges, 1, 1) > BD_MAX_SPLIT_COORDINATE) {
        return BD_FAIL(error, BD_LIMIT, "a coordinate is past the limit of 1e307 for splitting");
    }
    if (options.grid > 0) {
        BD_TRY(snap_to_grid(edges, options.grid, error));
    }
    /* Also after a grid, whose multiples are rounded to doubles. */
    BD_TRY(bd_cut_at_meetings(edges, error));
    return bd_chain_pieces(edges, line_count, options.merge, pieces, error);
}

bd_status bd_split(const bd_network *network, const bd_split_options *options, bd_pieces *pieces,
                   bd_error *error) {
    if (!network || !pieces) {
        return BD_FAIL_NULL(error, network ? "pieces" : "network");
    }
    bd_split_options chosen = options ? *options : bd_split_options_defaults();
    if (!(chosen.grid >= 0 && chosen.grid <= BD_MAX_SPLIT_COORDINATE)) {
        return BD_FAIL(error, BD_INVALID, "the grid must be from 0 to 1e307");
    }
    edge_list edges = {.allocator = &network->allocator};
    bd_status status = bd_edges_gather(&edges, network, error);
    status = status == BD_OK ? split_edges(&edges, chosen, pieces, error) : status;
    bd_edges_free(&edges);
    return status;
}
