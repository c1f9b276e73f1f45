/* Exit statuses, and the messages on standard error that go with them. */
#ifndef COMMON_MESSAGES_H
#define COMMON_MESSAGES_H

#include "textio/error.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* a failed write, no memory, an interruption */
    STATUS_BAD_INPUT = 2
};

/* What each message starts with: "bidama", unless the program sets another, as "bidama play". */
extern const char *program_name;

/* Prints "bidama: ..." and a line end to standard error. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);

/* For `return REFUSE("...")`. */
#define REFUSE(...) (say(__VA_ARGS__), STATUS_BAD_INPUT)

/* What to call an input in a message: its path, or for "-" "standard input". */
const char *input_name(const char *path);

/* For a failure to read or to accept input: says "PATH: message", or with a null `path` the message
 * alone. Returns STATUS_BAD_INPUT, unless memory ran out. */
int input_failed(const char *path, const bd_error *error);

/* For any other failure: says the message and returns STATUS_FAILED. */
int failed(const bd_error *error);

/* Returns from the caller unless `call` gives STATUS_DONE. */
#define PROCEED(call)                                                                              \
    do {                                                                                           \
        int reached = (call);                                                                      \
        if (reached != STATUS_DONE) {                                                              \
            return reached;                                                                        \
        }                                                                                          \
    } while (0)

#endif
