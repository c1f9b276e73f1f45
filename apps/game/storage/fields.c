/* A field is a varint of its tag times four plus its kind, and then its value. A zero ends a
 * record. */
#include "fields.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef enum field_kind {
    KIND_WHOLE = 0,      /* a varint */
    KIND_REAL = 1,       /* the eight bytes of a double */
    KIND_REAL_AGAIN = 2, /* a varint: the place of an earlier one */
    KIND_RECORD = 3      /* fields */
} field_kind;

static void put_header(field_stream *s, unsigned tag, field_kind kind) {
    bytes_put_varint(s->bytes, 4 * tag + kind);
}

static void note_real(field_stream *s, uint64_t bits) {
    if (s->real_count == s->real_room) {
        uint64_t *reals = realloc(s->reals, (2 * s->real_room + 256) * sizeof *reals);
        if (!reals) {
            bytes_fail(s->bytes, LINK_NO_MEMORY);
            return;
        }
        s->reals = reals;
        s->real_room = 2 * s->real_room + 256;
    }
    s->reals[s->real_count++] = bits;
}

static uint64_t take_value(field_stream *s, field_kind kind) {
    uint64_t value =
        kind == KIND_REAL ? bytes_take_word(s->bytes) : bytes_take_varint(s->bytes, UINT64_MAX);
    if (kind == KIND_REAL) {
        note_real(s, value);
    } else if (kind == KIND_REAL_AGAIN && value < s->real_count) {
        return s->reals[value];
    } else if (kind == KIND_REAL_AGAIN) {
        bytes_fail(s->bytes, LINK_DAMAGED);
    }
    return value;
}

/* What a field that is passed over holds does not matter, whatever its tags. */
static void skip_value(field_stream *s, field_kind kind) {
    size_t depth = 0;
    for (bool ends = false; s->bytes->status == LINK_OK;) {
        if (ends) {
            depth--;
        } else if (kind == KIND_RECORD) {
            depth++;
        } else {
            take_value(s, kind);
        }
        if (depth == 0) {
            return;
        }
        uint64_t header = bytes_take_varint(s->bytes, UINT32_MAX);
        ends = header == 0;
        kind = (field_kind)(header % 4);
    }
}

/* Moves up to the value of the field with this tag. False if the record has none, or no more. */
static bool find(field_stream *s, unsigned tag, field_kind *kind) {
    for (;;) {
        size_t start = s->bytes->at;
        uint64_t header = bytes_take_varint(s->bytes, UINT32_MAX);
        *kind = (field_kind)(header % 4);
        if (header == 0 || header / 4 > tag) {
            s->bytes->at = start;
            return false;
        }
        if (header / 4 == tag) {
            return true;
        }
        if (header / 4 % 2 == 0) {
            bytes_fail(s->bytes, LINK_NEWER);
        }
        skip_value(s, *kind);
    }
}

static bool find_of_kind(field_stream *s, unsigned tag, field_kind wanted, uint64_t *value) {
    field_kind kind = KIND_WHOLE;
    if (!find(s, tag, &kind)) {
        return false;
    }
    if ((kind == KIND_REAL_AGAIN ? KIND_REAL : kind) != wanted) {
        bytes_fail(s->bytes, LINK_DAMAGED);
    } else if (value) {
        *value = take_value(s, kind);
    }
    return s->bytes->status == LINK_OK;
}

bool record_open(field_stream *s, unsigned tag, bool present) {
    if (s->reading) {
        return find_of_kind(s, tag, KIND_RECORD, NULL);
    }
    if (present) {
        put_header(s, tag, KIND_RECORD);
    }
    return present && s->bytes->status == LINK_OK;
}

void record_close(field_stream *s) {
    field_kind kind = KIND_WHOLE;
    if (s->reading) {
        find(s, UINT_MAX, &kind);
        bytes_take_varint(s->bytes, 0);
    } else {
        bytes_put_varint(s->bytes, 0);
    }
}

void fields_finish(field_stream *s) {
    record_close(s);
    free(s->reals);
}

uint64_t field_whole(field_stream *s, unsigned tag, uint64_t value, uint64_t most) {
    if (s->reading) {
        value = 0;
        find_of_kind(s, tag, KIND_WHOLE, &value);
    } else if (value != 0) {
        put_header(s, tag, KIND_WHOLE);
        bytes_put_varint(s->bytes, value);
    }
    if (value > most) {
        bytes_fail(s->bytes, s->reading ? LINK_DAMAGED : LINK_TOO_BIG);
    }
    return s->reading && value > most ? 0 : value;
}

int field_int(field_stream *s, unsigned tag, int value, int least, int most) {
    return least + (int)field_whole(s, tag, (uint64_t)(value - least), (uint64_t)(most - least));
}

int field_choice(field_stream *s, unsigned tag, int value, const int *list, size_t count) {
    uint64_t place = 0;
    while (place < count && list[place] != value) {
        place++;
    }
    place = field_whole(s, tag, place, UINT64_MAX);
    if (place >= count && (tag % 2 == 0 || !s->reading)) {
        bytes_fail(s->bytes, LINK_NEWER);
    }
    return place < count ? list[place] : s->reading ? list[0] : value;
}

void field_flag(field_stream *s, unsigned tag, bool *flag) {
    *flag = field_whole(s, tag, *flag, 1) != 0;
}

static uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static void put_real(field_stream *s, unsigned tag, double value) {
    uint64_t bits = bits_of(value);
    uint32_t *place = &s->place_by_hash[(bits * 0x9e3779b97f4a7c15U >> 40) % REAL_SLOTS];
    bool again = *place < s->real_count && s->reals[*place] == bits;
    put_header(s, tag, again ? KIND_REAL_AGAIN : KIND_REAL);
    if (again) {
        bytes_put_varint(s->bytes, *place);
    } else {
        *place = (uint32_t)s->real_count;
        bytes_put_word(s->bytes, bits);
        note_real(s, bits);
    }
}

void field_real(field_stream *s, unsigned tag, double *value, double usual) {
    uint64_t bits = bits_of(usual);
    if (s->reading) {
        find_of_kind(s, tag, KIND_REAL, &bits);
        memcpy(value, &bits, sizeof bits);
    } else if (bits_of(*value) != bits) {
        put_real(s, tag, *value);
    }
}

void field_reals(field_stream *s, unsigned tag, double *const *values, size_t count) {
    bool any = false;
    for (size_t i = 0; i < count && !s->reading; i++) {
        any = any || bits_of(*values[i]) != 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (s->reading) {
            field_real(s, tag, values[i], 0);
        } else if (any) {
            put_real(s, tag, *values[i]);
        }
    }
}

void field_name(field_stream *s, unsigned tag, char *name, size_t size) {
    size_t length = 0;
    while (length < size - 1) {
        name[length] = (char)field_whole(s, tag, (unsigned char)name[length], '~');
        if (name[length] < ' ') {
            break;
        }
        length++;
    }
    name[length] = '\0';
}
