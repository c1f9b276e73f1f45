/* What the commands share: their entry points, exit statuses and messages. */
#ifndef BD_CLI_COMMAND_H
#define BD_CLI_COMMAND_H

#include "base/error.h"
#include "formats/text/output.h"

enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* a failed write, no memory, an interruption */
    STATUS_BAD_INPUT = 2
};

/* The program's own argv[0]. */
extern const char *started_as;

/* `argv[0]` is the command's own name. Each returns the exit status. */
int run_main(int argc, char **argv);
int new_main(int argc, char **argv);
int new_walls_main(int argc, char **argv);
int sweep_main(int argc, char **argv);
int cross_main(int argc, char **argv);
int play_main(int argc, char **argv);
int render_main(int argc, char **argv);

/* Prints "bidama: ..." and a line end to standard error. */
void say(const char *format, ...) BD_PRINTF(1, 2);

/* For `return REFUSE("...")`. */
#define REFUSE(...) (say(__VA_ARGS__), STATUS_BAD_INPUT)

/* For a failure to read or to accept input: says "PATH: message", or with a null `path` the message
 * alone. Returns STATUS_BAD_INPUT, unless memory ran out. */
int input_failed(const char *path, const bd_error *error);

/* For any other failure: says the message and returns STATUS_FAILED. */
int failed(const bd_error *error);

/* Opens an output, or says why not and returns STATUS_FAILED. */
int start_output(bd_output *output, const char *path);

/* Closes an output. Returns STATUS_DONE, or says what went wrong and returns STATUS_FAILED. */
int finish_output(bd_output *output);

/* Whether a path ends in `suffix`, in any letter case. */
bool has_suffix(const char *path, const char *suffix);

/* Whether two paths lead to one regular file. */
bool is_same_file(const char *path, const char *other);

/* Returns from the caller unless `call` gives STATUS_DONE. */
#define PROCEED(call)                                                                              \
    do {                                                                                           \
        int reached = (call);                                                                      \
        if (reached != STATUS_DONE) {                                                              \
            return reached;                                                                        \
        }                                                                                          \
    } while (0)

#endif
