/* Reading JSON objects by a table of their fields, with messages that name the place. */
#ifndef BD_FORMATS_SCENE_FIELDS_H
#define BD_FORMATS_SCENE_FIELDS_H

#include "formats/json/tokens.h"

#define BD_MAX_FIELDS 32
#define BD_MAX_STEPS 8

/* One step of a path such as balls[3].mass: a key, or without one an index. */
typedef struct bd_step {
    const char *key;
    size_t index;
} bd_step;

typedef struct bd_range {
    double least, most;
    bool above, below; /* that end itself is left out */
    bool whole;
    bool is_limit;     /* a limit of the library, rather than a matter of sense */
    const char *words; /* what follows "must be" */
} bd_range;

typedef struct bd_reader {
    bd_json *json;
    bd_token token;        /* the last one read */
    const bd_range *range; /* of the numbers in the field that is being read */
    bd_step path[BD_MAX_STEPS];
    size_t depth;
    bd_error *error;
} bd_reader;

/* Reads the value that starts at the reader's token into `target`. */
typedef bd_status bd_value_reader(bd_reader *reader, void *target);

typedef struct bd_field {
    const char *key; /* NULL ends a table */
    bd_value_reader *read;
    size_t offset; /* of its target within the object's */
    const bd_range *range;
    bool required;
} bd_field;

bd_value_reader bd_read_number, bd_read_vec2, bd_read_vec3, bd_read_flag;

/* Into a `const char *`, which the caller frees. */
bd_value_reader bd_read_text;

/* Sets bit i of `*given` for field i, unless that is NULL. */
bd_status bd_read_object(bd_reader *reader, const bd_field *fields, void *target, unsigned *given);

/* Calls `read_item` with the same target for each item. */
bd_status bd_read_list(bd_reader *reader, bd_value_reader *read_item, void *target);

static inline bd_status bd_read_token(bd_reader *reader) {
    return bd_json_next(reader->json, &reader->token, reader->error);
}

/* Fails unless the reader's token is of this type, which `words` describe. */
bd_status bd_expect(bd_reader *reader, bd_token_type type, const char *words);

/* For `return BD_REFUSE(reader, place, "must be ...")`, which puts the path in front. */
void bd_describe_value(const bd_reader *reader, bd_status status, bd_place place,
                       const char *format, ...) PRINTF_LIKE(4, 5);
#define BD_REFUSE(reader, place, ...)                                                              \
    (bd_describe_value(reader, BD_INVALID, place, __VA_ARGS__), BD_INVALID)

#endif
