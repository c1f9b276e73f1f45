/* What the parts of version 2 share. */
#ifndef GAME_VERSION2_H
#define GAME_VERSION2_H

#include "fields.h"
#include "versions.h"

#define REALS(s, tag, ...)                                                                         \
    field_reals(s, tag, (double *[]){__VA_ARGS__}, COUNT_OF(((double *[]){__VA_ARGS__})))
#define POINT(s, tag, point) REALS(s, tag, &(point).x, &(point).y)
#define CHOICE(s, tag, place, list)                                                                \
    ((place) = (__typeof__(place))field_choice(s, tag, (int)(place), list, COUNT_OF(list)))

static inline bool has_room(field_stream *s, bool ok) {
    if (!ok) {
        bytes_fail(s->bytes, LINK_NO_MEMORY);
    }
    return ok;
}

static inline bool is_below_limit(field_stream *s, size_t index, size_t limit) {
    if (index >= limit) {
        bytes_fail(s->bytes, LINK_TOO_BIG);
    }
    return index < limit;
}

/* Enters the next record of a list. `count` matters only in writing. */
static inline bool open_item(field_stream *s, unsigned tag, size_t index, size_t count,
                             size_t limit) {
    return record_open(s, tag, index < count) && is_below_limit(s, index, limit);
}

void version2_pass_scene(field_stream *s, table *t);

#endif
