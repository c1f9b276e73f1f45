/* Doubles to and from decimal text, exactly and whatever the locale. */
#ifndef TEXTIO_NUMBER_H
#define TEXTIO_NUMBER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_NUMBER_SIZE 32 /* room for any number and its terminator */

/* The fewest digits that read back as `value`: "1", "-0.25", "1e-7", "-0.0", "inf", "nan". Returns
 * the length. */
size_t bd_format_number(char text[BD_NUMBER_SIZE], double value);
size_t bd_format_count(char text[BD_NUMBER_SIZE], uint64_t count);

/* Reads the nearest double to the number that starts at `text`, and returns where it ends, or NULL
 * if there is none. It takes "+1", ".5", "5." and "1E3", with `point` as the decimal mark, but not
 * spaces, "nan" or "inf". A number too large for a double gives an infinity. */
const char *bd_parse_number(const char *text, const char *end, char point, double *value);

#ifdef __cplusplus
}
#endif

#endif
