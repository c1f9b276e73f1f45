/* Filling in a bd_error. */
#ifndef BD_BASE_ERROR_H
#define BD_BASE_ERROR_H

#include <bidama/base.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define BD_PRINTF(text, values) __attribute__((format(printf, text, values)))
#else
#define BD_PRINTF(text, values)
#endif

/* Does nothing with a null `error`. */
void bd_describe(bd_error *error, bd_status status, const char *format, ...) BD_PRINTF(3, 4);

/* For `return BD_FAIL(error, BD_INVALID, "...")`. A macro, so that analyzers see the status. */
#define BD_FAIL(error, status, ...) (bd_describe(error, status, __VA_ARGS__), (bd_status)(status))
#define BD_FAIL_NO_MEMORY(error) BD_FAIL(error, BD_NO_MEMORY, "out of memory")
#define BD_FAIL_NULL(error, name) BD_FAIL(error, BD_INVALID, "%s: %s is null", __func__, name)

/* Returns from the caller unless `call` gives BD_OK. */
#define BD_TRY(call)                                                                               \
    do {                                                                                           \
        bd_status tried = (call);                                                                  \
        if (tried != BD_OK) {                                                                      \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

#endif
