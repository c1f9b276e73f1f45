/* What the parts of `bidama cross` share. */
#ifndef BD_CLI_CROSS_H
#define BD_CLI_CROSS_H

#include "textio/output.h"

#include <bidama/presets.h>
#include <bidama/segment_io.h>

/* The --format and --plane options as typed, or NULL. */
typedef struct drawing_choice {
    const char *format, *plane;
} drawing_choice;

#define FORMAT_HELP                                                                                \
    "rows, geojson, wkt, obj or scene; otherwise told by\nthe suffix and the content"
#define PLANE_HELP "xy, xz or yz: how to see 3D input that is not flat"

/* The functions here that return an int return an exit status. */
int load_drawing(const char *path, drawing_choice choice, bd_drawing *drawing);

void widen_to_drawing(bd_bounds *bounds, const bd_drawing *drawing);

/* Prints a line for eight numbers, or for each row of a file. */
int print_one_pair(const double numbers[8], bool lines, bool strict);
int print_pairs(const char *path, bool lines, bool strict);

/* The pairs that meet in one file, or between two. Only their indices are kept: working a point out
 * again costs less than sorting it. */
typedef struct survey {
    char *const *paths;
    size_t file_count;
    bd_drawing drawings[2];
    uint64_t *pairs; /* a in the upper half, b in the lower */
    size_t pair_count, pair_capacity;
    bd_crossing_counts counts;
} survey;

/* Fills the counts, and with `keep_pairs` the pairs, in order. */
int take_survey(survey *survey, bool strict, bool neighbors, bool keep_pairs);
bd_crossing crossing_at(const survey *survey, size_t index);

void put_counts(bd_output *output, const survey *survey);
void put_csv(bd_output *output, const survey *survey);
void put_geojson(bd_output *output, const survey *survey);
int save_picture(const char *path, const survey *survey);

#endif
