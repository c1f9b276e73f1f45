/* Formatting the message of a bd_error. */
#include "textio/error.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

void bd_set_error(bd_error *error, bd_status status, bd_place place, const char *format, ...) {
    if (!error) {
        return;
    }
    *error = (bd_error){.status = status};
    char *text = error->message;
    int size = place.column ? sprintf(text, "line %" PRIu64 ", column %" PRIu64 ": ", place.line,
                                      place.column)
               : place.line ? sprintf(text, "line %" PRIu64 ": ", place.line)
                            : 0;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(text + size, sizeof error->message - (size_t)size, format, values);
    va_end(values);
}
