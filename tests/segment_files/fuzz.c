/* Any bytes give a sound drawing or a message, and both ways to search the drawing agree. */
#include "formats/table/table.h"
#include "geometry/all_pairs/crossings.h"
#include "geometry/predicates/orientation.h"

#include <bidama/segment_io.h>

#include <stdlib.h>
#include <string.h>

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void check_drawing(const bd_drawing *drawing) {
    for (size_t i = 0; i < drawing->count; i++) {
        const bd_segment *segment = &drawing->segments[i];
        require(segment_is_finite(segment));
        require(!drawing->joints || !same_point(segment->from, segment->to));
        require(i == 0 || drawing->features[i - 1] <= drawing->features[i]);
    }
    bd_crossing_query query = {.segments = drawing->segments, .joints = drawing->joints};
    query.count = drawing->count < 12 ? drawing->count : 12;
    bd_crossing_counts scanned, swept;
    require(bd_search_crossings(&query, SEARCH_SCAN, NULL, NULL, &scanned, NULL) == BD_OK);
    require(bd_search_crossings(&query, SEARCH_SWEEP, NULL, NULL, &swept, NULL) == BD_OK);
    require(memcmp(&scanned, &swept, sizeof swept) == 0);
}

static bd_status check_pair(void *context, const table_row *row, bd_error *error) {
    (void)context;
    (void)error;
    for (size_t i = 0; i < MOST_POINTS; i++) {
        require(!row->geometry.text && isfinite(row->points[i][0]) && isfinite(row->points[i][1]));
    }
    return BD_OK;
}

static void check_notice(void *context, const char *message) {
    (void)context;
    require(message[0] && !strchr(message, '\n'));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *text = (const char *)bytes;
    bd_drawing_options options = {.format = size % 4 ? FORMAT : BD_DRAWING_AUTO};
    options.plane = size % 3 ? BD_PLANE_AUTO : BD_PLANE_XZ;
    bd_drawing drawing;
    bd_error error = {0};
    bd_status status = bd_drawing_parse(text, size, &options, &drawing, &error);
    if (status == BD_OK) {
        check_drawing(&drawing);
        bd_drawing_free(&drawing);
    } else {
        require(error.status == status && error.message[0] && !strchr(error.message, '\n'));
    }
    bd_input *input = NULL;
    if (options.format == BD_DRAWING_ROWS &&
        bd_input_from_memory(text, size, &input, NULL) == BD_OK) {
        table_request request = {MOST_POINTS, .visit = check_pair, .notify = check_notice};
        (void)bd_read_table(input, &request, NULL);
        bd_input_close(input);
    }
    return 0;
}
