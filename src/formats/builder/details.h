/* What is kept of a drawing beyond its segments, if the options ask for it: where each segment is
 * in its feature, its heights and measures, the features' properties, and round walls. */
#ifndef BD_FORMATS_BUILDER_DETAILS_H
#define BD_FORMATS_BUILDER_DETAILS_H

#include "textio/span.h"

#include <bidama/segment_io.h>

/* Start from zeros. Running out of memory is told by bd_details_finish. */
typedef struct details_builder {
    bd_output segments;    /* an array of bd_segment_details */
    bd_output attributes;  /* an array of ids and properties, in the order of their features */
    bd_output text;        /* that the attributes refer to */
    bd_output round_walls; /* an array of bd_round_wall */
    bd_bounds page;
} details_builder;

/* Adds a property, or with a null `name.text` the feature's id. `json` is its value; for a string
 * that may be left null, and `text` is the string itself. */
void bd_details_add(details_builder *details, uint32_t feature, bd_span name, bd_span json,
                    bd_span text);

/* A property that is a string. */
void bd_details_add_text(details_builder *details, uint32_t feature, const char *name,
                         bd_span text);

size_t bd_details_attribute_count(const details_builder *details);

/* Takes back the attributes from `first` up to `end`. */
void bd_details_revoke(details_builder *details, size_t first, size_t end);

static inline bd_segment_details *segment_details(const details_builder *details) {
    return (bd_segment_details *)(void *)details->segments.text;
}

/* Hands all over to the result, which is NULL if memory ran out at any time. */
bd_drawing_details *bd_details_finish(details_builder *details, size_t feature_count);

void bd_details_discard(details_builder *details);
void bd_details_free(bd_drawing_details *details);

#endif
