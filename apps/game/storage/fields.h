/* Records of tagged fields, the stuff of version 2.
 *
 * The same calls write and read, so that a format is laid down once. Call them in the order of
 * their tags. A field that has its usual value is left out, so a new field costs nothing until it
 * is used. A reader passes over an unknown field whose tag is odd, and refuses one whose tag is
 * even as LINK_NEWER. So give an even tag to whatever changes how a game plays. */
#ifndef GAME_FIELDS_H
#define GAME_FIELDS_H

#include "bytes.h"

enum {
    REAL_SLOTS = 4096
};

/* Set `bytes` and `reading`, and leave the rest zero. */
typedef struct field_stream {
    byte_stream *bytes;
    bool reading;
    /* Each real number is spelled out once, and then told by its place among these. */
    uint64_t *reals;
    size_t real_count, real_room;
    uint32_t place_by_hash[REAL_SLOTS];
} field_stream;

/* Ends the outermost record. */
void fields_finish(field_stream *s);

/* Enters a record: in writing if it is `present`, and in reading if it is there. A list is the same
 * tag again. */
bool record_open(field_stream *s, unsigned tag, bool present);
void record_close(field_stream *s);

/* These take the value to write, and return it, or the one that was read. The usual value is 0,
 * `least`, or the first of `list`. */
uint64_t field_whole(field_stream *s, unsigned tag, uint64_t value, uint64_t most);
int field_int(field_stream *s, unsigned tag, int value, int least, int most);
int field_choice(field_stream *s, unsigned tag, int value, const int *list, size_t count);

void field_flag(field_stream *s, unsigned tag, bool *flag);
void field_real(field_stream *s, unsigned tag, double *value, double usual);

/* Numbers that belong together, such as x and y: all of them, or if all are zero none. */
void field_reals(field_stream *s, unsigned tag, double *const *values, size_t count);

/* A name in ASCII, in `size` bytes with its terminator. */
void field_name(field_stream *s, unsigned tag, char *name, size_t size);

#endif
