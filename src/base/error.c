/* Writing an error's message. */
#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void bd_describe(bd_error *error, bd_status status, const char *format, ...) {
    if (!error) {
        return;
    }
    *error = (bd_error){.status = status};
    va_list values;
    va_start(values, format);
    (void)vsnprintf(error->message, sizeof error->message, format, values);
    va_end(values);
}
