/* Command-line options, parsed and explained from one table. */
#ifndef COMMON_OPTIONS_H
#define COMMON_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct pixel_size {
    int width, height;
} pixel_size;

/* An option with a `value` sets those of its pointers that are not NULL, if it is given. */
typedef struct option {
    const char *name;  /* "--until" */
    const char *value; /* what the help calls its value, or NULL if it takes none */
    const char *help;  /* its lines are at most 56 columns wide; NULL keeps it out of the help */
    bool *given;
    const char **text;
    double *number;       /* any finite number */
    uint64_t *count;      /* a whole number, 0 or more; 1e6 will do */
    pixel_size *size;     /* WIDTHxHEIGHT */
    uint64_t least, most; /* of a count, unless `most` is 0, and of each side of a size */
    bool positive;        /* a number must be above 0 */
    bool nonempty;        /* the text must not be "" */
    /* The words that it takes, in any letter case, ending with NULL. `*choice` becomes the index of
     * the one given, and `*text` its spelling here. */
    const char *const *words;
    int *choice;
} option;

typedef struct usage {
    const char *command;   /* "new walls" */
    const char *about;     /* the help above the options: "Usage: ...", then what it does */
    const option *options; /* ends with a null name */
    const char *examples;  /* the help below them, each line indented by two */
    /* As with getopt_long, the start of a name will do, and a value may start with "--". */
    bool like_getopt;
} usage;

/* The arguments that are not options, in order. "-" and negative numbers are among them. */
typedef struct operands {
    char **items;
    size_t count;
} operands;

/* Takes "--name value" and "--name=value", among the operands in any order, and moves the operands
 * to the front of `argv`. Returns false if the command is to end with `*status`: the help was
 * printed, or a mistake was reported. */
bool parse_options(const usage *usage, int argc, char **argv, operands *operands, int *status);

/* Returns an exit status. `what` describes the operand. */
int expect_one_operand(const usage *usage, operands operands, const char *what);

/* Whole strings, as the options take them. */
bool parse_number(const char *text, size_t size, double *number);
bool parse_count(const char *text, size_t size, uint64_t *count);

#endif
