/* The nearest of some words, by edit distance. */
#include "textio/span.h"

#define LONGEST 48 /* letters beyond these are not compared */

static size_t least_of(size_t a, size_t b) {
    return a < b ? a : b;
}

/* An edit distance in which leaving letters out of `word` is cheap, since people abbreviate: "vel"
 * is nearer to "velocity" than to "name". */
static size_t distance(const char *text, size_t size, const char *word) {
    const size_t omission = 1;
    const size_t other_edit = 4;
    size_t row[LONGEST + 1];
    for (size_t i = 0; i <= size; i++) {
        row[i] = i * other_edit;
    }
    for (; *word; word++) {
        size_t diagonal = row[0];
        row[0] += omission;
        for (size_t i = 1; i <= size; i++) {
            size_t replaced =
                diagonal + (lower_case(text[i - 1]) == lower_case(*word) ? 0 : other_edit + 1);
            diagonal = row[i];
            row[i] = least_of(replaced, least_of(row[i] + omission, row[i - 1] + other_edit));
        }
    }
    return row[size];
}

size_t bd_nearest_word(const char *text, size_t size, const char *const *words, size_t count) {
    size_t nearest = 0;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t cost = distance(text, least_of(size, LONGEST), words[i]);
        if (cost < least) {
            least = cost;
            nearest = i;
        }
    }
    return nearest;
}
