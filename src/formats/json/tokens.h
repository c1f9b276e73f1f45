/* JSON as a stream of tokens, so that a reader can follow the shape of its format in plain loops
 * while only a piece of the file is in memory. yajl does the parsing. */
#ifndef BD_FORMATS_JSON_TOKENS_H
#define BD_FORMATS_JSON_TOKENS_H

#include "textio/error.h"
#include "textio/input.h"
#include "textio/output.h"

/* Stands before each value of a JSON text sequence (RFC 7464), and is passed over. */
#define BD_RECORD_SEPARATOR '\x1e'

typedef enum bd_token_type {
    BD_TOKEN_END, /* of the input, after a whole value */
    BD_TOKEN_NULL,
    BD_TOKEN_FALSE,
    BD_TOKEN_TRUE,
    BD_TOKEN_NUMBER,
    BD_TOKEN_STRING,
    BD_TOKEN_KEY,
    BD_TOKEN_OBJECT,
    BD_TOKEN_ARRAY,
    BD_TOKEN_CLOSE /* of an object or an array */
} bd_token_type;

typedef struct bd_token {
    bd_token_type type;
    bd_place place; /* where it starts */
    double number;  /* infinite if it is too large for a double */
    /* A string or key, decoded but not checked to be UTF-8, or a number as written. It has a
     * terminator, and lasts until the next token is read. */
    const char *text;
    size_t size;
} bd_token;

typedef struct bd_json bd_json;

/* With `many`, several values may follow one another. `first_line` is the number of the input's
 * first line. The input stays the caller's. */
bd_status bd_json_open(bd_input *input, bool many, uint64_t first_line, bd_json **json,
                       bd_error *error);

/* Takes NULL too. */
void bd_json_close(bd_json *json);

/* Tokens always come in a well-formed order. Bad syntax, an empty input and nesting deeper than
 * BD_MAX_NESTING fail, with their place. */
bd_status bd_json_next(bd_json *json, bd_token *token, bd_error *error);

/* Reads the rest of the value that starts with `first`. Unless `copy` is NULL, the whole value is
 * written there on one line. */
bd_status bd_json_skip(bd_json *json, const bd_token *first, bd_output *copy, bd_error *error);

/* Fails unless a string or key is valid UTF-8. */
bd_status bd_json_check_text(const bd_token *token, bd_error *error);

/* How many lists and objects are open after the last token. */
size_t bd_json_depth(const bd_json *json);

/* For a message: "a number", "text", "a list" and so on. */
const char *bd_token_description(const bd_token *token);

#endif
