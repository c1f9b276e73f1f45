/* Filling in a bd_error, for code that stands outside the core library. */
#ifndef TEXTIO_ERROR_H
#define TEXTIO_ERROR_H

#include <bidama/base.h>

#define PRINTF_LIKE(text, values) __attribute__((format(printf, text, values)))

/* A place in a text. Both count from 1, and a column is a character. 0 stands for unknown. */
typedef struct bd_place {
    uint64_t line, column;
} bd_place;

/* Puts "line L, column C: " in front, as far as they are known. `error` may be NULL. */
void bd_set_error(bd_error *error, bd_status status, bd_place place, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* For `return FAIL(error, BD_IO, "...")`. These are macros, so that analyzers see the status. */
#define FAIL_WITH(error, status, place, ...)                                                       \
    (bd_set_error(error, status, place, __VA_ARGS__), status)
#define FAIL(error, status, ...) FAIL_WITH(error, status, ((bd_place){0, 0}), __VA_ARGS__)
#define FAIL_AT(error, place, ...) FAIL_WITH(error, BD_INVALID, place, __VA_ARGS__)
#define FAIL_ON_LINE(error, line, ...) FAIL_AT(error, ((bd_place){line, 0}), __VA_ARGS__)
#define FAIL_NO_MEMORY(error) FAIL(error, BD_NO_MEMORY, "out of memory")
#define FAIL_NULL(error, name) FAIL(error, BD_INVALID, "%s: %s is null", __func__, name)

/* Returns from the caller unless `call` gives BD_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        bd_status status_of_call = (call);                                                         \
        if (status_of_call != BD_OK) {                                                             \
            return status_of_call;                                                                 \
        }                                                                                          \
    } while (0)

#endif
