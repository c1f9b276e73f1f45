/* Printing the pairs that meet. */
#ifndef BD_CLI_HITS_CROSSINGS_H
#define BD_CLI_HITS_CROSSINGS_H

#include "textio/output.h"
#include "work/crossing_list.h"

/* What to print. With `name` or `vertices`, the drawings must have their details. */
typedef struct listing {
    bool count, geojson, vertices;
    const char *name; /* the property that names a feature, or NULL */
} listing;

void put_crossings(bd_output *output, const crossing_list *list, const listing *listing);
void put_counts(bd_output *output, const crossing_list *list, bd_crossing_counts counts);

/* A FeatureCollection, up to its first feature. */
void open_collection(bd_output *output, const crossing_list *list);

/* The name of a segment's feature, which is null if it has none. */
bd_property name_of(const listing *listing, const bd_drawing *drawing, size_t segment);

#endif
