/* Reading the numbers, texts, lists and objects of a scene file, and checking their ranges. */
#include "formats/scene/fields.h"

#include "textio/escape.h"
#include "textio/span.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

void bd_describe_value(const bd_reader *reader, bd_status status, bd_place place,
                       const char *format, ...) {
    char path[BD_MAX_STEPS * 24] = "the scene";
    size_t size = 0;
    for (size_t i = 0; i < reader->depth; i++) {
        bd_step step = reader->path[i];
        char *end = path + size;
        size_t room = sizeof path - size;
        size += (size_t)(step.key ? snprintf(end, room, "%s%s", i > 0 ? "." : "", step.key)
                                  : snprintf(end, room, "[%zu]", step.index));
    }
    char complaint[300];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(complaint, sizeof complaint, format, values);
    va_end(values);
    bd_set_error(reader->error, status, place, "%s %s", path, complaint);
}

bd_status bd_expect(bd_reader *reader, bd_token_type type, const char *words) {
    if (reader->token.type != type) {
        return BD_REFUSE(reader, reader->token.place, "must be %s, not %s", words,
                         bd_token_description(&reader->token));
    }
    return BD_OK;
}

static bool is_within(const bd_range *range, double value) {
    return (range->above ? value > range->least : value >= range->least) &&
           (range->below ? value < range->most : value <= range->most) &&
           (!range->whole || value == floor(value));
}

bd_status bd_read_number(bd_reader *reader, void *target) {
    TRY(bd_expect(reader, BD_TOKEN_NUMBER, "a number"));
    const bd_token *token = &reader->token;
    const bd_range *range = reader->range;
    if (!is_within(range, token->number)) {
        bool senseless = range->least >= 0 && token->number <= 0;
        bd_status status = range->is_limit && !senseless ? BD_LIMIT : BD_INVALID;
        bd_describe_value(reader, status, token->place, "is %s, but must be %s",
                          bd_excerpt_of(token->text, token->size).text, range->words);
        return status;
    }
    *(double *)target = token->number;
    return BD_OK;
}

static bd_status read_numbers(bd_reader *reader, double *numbers, size_t count) {
    const char *words = count == 2 ? "a list of 2 numbers" : "a list of 3 numbers";
    TRY(bd_expect(reader, BD_TOKEN_ARRAY, words));
    bd_place start = reader->token.place;
    for (size_t i = 0; i <= count; i++) {
        TRY(bd_read_token(reader));
        if ((reader->token.type == BD_TOKEN_CLOSE) != (i == count)) {
            return BD_REFUSE(reader, start, "must be %s, and has %s", words,
                             i == count ? "more" : "fewer");
        }
        if (i < count) {
            reader->path[reader->depth++] = (bd_step){.index = i};
            TRY(bd_read_number(reader, &numbers[i]));
            reader->depth--;
        }
    }
    return BD_OK;
}

bd_status bd_read_vec2(bd_reader *reader, void *target) {
    double numbers[2] = {0};
    TRY(read_numbers(reader, numbers, 2));
    *(bd_vec2 *)target = (bd_vec2){numbers[0], numbers[1]};
    return BD_OK;
}

bd_status bd_read_vec3(bd_reader *reader, void *target) {
    double numbers[3] = {0};
    TRY(read_numbers(reader, numbers, 3));
    *(bd_vec3 *)target = (bd_vec3){numbers[0], numbers[1], numbers[2]};
    return BD_OK;
}

bd_status bd_read_flag(bd_reader *reader, void *target) {
    bool value = reader->token.type == BD_TOKEN_TRUE;
    *(bool *)target = value;
    return value ? BD_OK : bd_expect(reader, BD_TOKEN_FALSE, "true or false");
}

bd_status bd_read_text(bd_reader *reader, void *target) {
    const bd_token *token = &reader->token;
    TRY(bd_expect(reader, BD_TOKEN_STRING, "text in double quotes"));
    TRY(bd_json_check_text(token, reader->error));
    if (strlen(token->text) != token->size) {
        return BD_REFUSE(reader, token->place, "must not hold a null character");
    }
    const char *copy = strdup(token->text);
    *(const char **)target = copy;
    return copy ? BD_OK : FAIL_NO_MEMORY(reader->error);
}

static bd_status refuse_key(const bd_reader *reader, const bd_field *fields) {
    const char *keys[BD_MAX_FIELDS] = {0};
    size_t count = 0;
    for (; fields[count].key; count++) {
        keys[count] = fields[count].key;
    }
    const bd_token *token = &reader->token;
    return BD_REFUSE(reader, token->place, "has an unknown key \"%s\"; the nearest known is \"%s\"",
                     bd_excerpt_of(token->text, token->size).text,
                     keys[bd_nearest_word(token->text, token->size, keys, count)]);
}

static bool is_key(const bd_token *token, const char *key) {
    return token->text[0] == key[0] && strlen(key) == token->size && strcmp(token->text, key) == 0;
}

static bd_status read_member(bd_reader *reader, const bd_field *fields, char *target,
                             unsigned *given) {
    const bd_field *field = fields;
    while (field->key && !is_key(&reader->token, field->key)) {
        field++;
    }
    if (!field->key) {
        return refuse_key(reader, fields);
    }
    unsigned bit = 1U << (field - fields);
    if (*given & bit) {
        return BD_REFUSE(reader, reader->token.place, "has a repeated key \"%s\"", field->key);
    }
    *given |= bit;
    TRY(bd_read_token(reader));
    reader->path[reader->depth++] = (bd_step){.key = field->key};
    reader->range = field->range;
    TRY(field->read(reader, target + field->offset));
    reader->depth--;
    return BD_OK;
}

bd_status bd_read_object(bd_reader *reader, const bd_field *fields, void *target, unsigned *given) {
    TRY(bd_expect(reader, BD_TOKEN_OBJECT, "an object in braces"));
    bd_place start = reader->token.place;
    unsigned seen = 0;
    TRY(bd_read_token(reader));
    while (reader->token.type != BD_TOKEN_CLOSE) {
        TRY(read_member(reader, fields, target, &seen));
        TRY(bd_read_token(reader));
    }
    for (unsigned i = 0; fields[i].key; i++) {
        if (fields[i].required && !(seen >> i & 1)) {
            return BD_REFUSE(reader, start, "lacks \"%s\"", fields[i].key);
        }
    }
    if (given) {
        *given = seen;
    }
    return BD_OK;
}

bd_status bd_read_list(bd_reader *reader, bd_value_reader *read_item, void *target) {
    TRY(bd_expect(reader, BD_TOKEN_ARRAY, "a list in brackets"));
    TRY(bd_read_token(reader));
    for (size_t i = 0; reader->token.type != BD_TOKEN_CLOSE; i++) {
        reader->path[reader->depth++] = (bd_step){.index = i};
        TRY(read_item(reader, target));
        reader->depth--;
        TRY(bd_read_token(reader));
    }
    return BD_OK;
}
