/* Turning yajl's callbacks into a stream of tokens, each with its line and column. */
#include "formats/json/tokens.h"

#include "formats/json/syntax_errors.h"
#include "textio/escape.h"
#include "textio/number.h"

#include <bidama/io.h>

#include <stdlib.h>
#include <yajl/yajl_parse.h>

#define PIECE 8192
#define MAX_TOKEN_MIB 64 /* yajl cannot survive a failed allocation, so keep its needs small */

/* Follows the text behind the parser, to tell where each token starts. */
typedef struct cursor {
    bd_place place;
    bool after_cr;
    bool in_token;
    bd_place token_place;
    char first, separator; /* the token's first byte, and the comma or colon before it */
} cursor;

struct bd_json {
    bd_input *input;
    yajl_handle parser;
    bd_span piece;        /* that is being parsed */
    size_t cursor_offset; /* how much of it the cursor has passed */
    size_t pending;       /* the size so far of a token that has not ended */
    cursor cursor;
    size_t depth; /* of the parser */
    bool has_value, ended;

    /* The tokens of one piece, and their texts one after another. */
    bd_output tokens, texts;
    size_t next_token, next_text;
    size_t depth_given;
    bd_error failure; /* which comes after them */
};

static void advance_cursor(bd_json *json, size_t offset) {
    cursor at = json->cursor;
    size_t end = offset < json->piece.size ? offset : json->piece.size;
    for (size_t i = json->cursor_offset; i < end; i++) {
        char byte = json->piece.text[i];
        if (byte == '\n' || byte == '\r') {
            at.place = (bd_place){at.place.line + !(at.after_cr && byte == '\n'), 1};
        } else {
            if (!at.in_token && (byte == ',' || byte == ':')) {
                at.separator = byte;
            } else if (!at.in_token && byte != ' ' && (byte < '\t' || byte > '\r')) {
                at.in_token = true;
                at.token_place = at.place;
                at.first = byte;
            }
            at.place.column += (byte & 0xc0) != 0x80;
        }
        at.after_cr = byte == '\r';
    }
    json->cursor_offset = end > json->cursor_offset ? end : json->cursor_offset;
    json->cursor = at;
}

/* The usual case, at a fraction of the cost: up to `end` there are only commas and spaces, and then
 * a token of `size` ASCII characters. */
static inline bool pass_plain_token(bd_json *json, size_t end, size_t size) {
    cursor *at = &json->cursor;
    if (at->in_token || end > json->piece.size || end < json->cursor_offset + size) {
        return false;
    }
    for (size_t i = json->cursor_offset; i < end - size; i++) {
        if (json->piece.text[i] != ',' && json->piece.text[i] != ' ') {
            return false;
        }
    }
    at->place.column += end - json->cursor_offset;
    at->token_place = (bd_place){at->place.line, at->place.column - size};
    at->after_cr = false;
    json->cursor_offset = end;
    return true;
}

static size_t depth_after(bd_token_type type, size_t depth) {
    return depth + (type == BD_TOKEN_OBJECT || type == BD_TOKEN_ARRAY) - (type == BD_TOKEN_CLOSE);
}

static inline int push(void *context, bd_token_type type, const void *text, size_t size) {
    bd_json *json = context;
    size_t end = yajl_get_bytes_consumed(json->parser);
    bool is_plain = type == BD_TOKEN_NUMBER || type == BD_TOKEN_ARRAY || type == BD_TOKEN_CLOSE;
    if (!is_plain || !pass_plain_token(json, end, type == BD_TOKEN_NUMBER ? size : 1)) {
        advance_cursor(json, end);
    }
    bd_token token = {.type = type, .place = json->cursor.token_place, .size = size};
    json->cursor.in_token = false;
    json->cursor.first = json->cursor.separator = '\0';
    json->has_value = true;
    json->depth = depth_after(type, json->depth);
    if (json->depth > BD_MAX_NESTING) {
        bd_set_error(&json->failure, BD_LIMIT, token.place,
                     "the nesting is deeper than the limit of %d", BD_MAX_NESTING);
        return false;
    }
    bd_put_bytes(&json->tokens, (const char *)&token, sizeof token);
    bd_put_bytes(&json->texts, text, size);
    bd_put_char(&json->texts, '\0');
    return true;
}

static int on_null(void *json) {
    return push(json, BD_TOKEN_NULL, NULL, 0);
}

static int on_boolean(void *json, int value) {
    return push(json, value ? BD_TOKEN_TRUE : BD_TOKEN_FALSE, NULL, 0);
}

static int on_number(void *json, const char *text, size_t size) {
    return push(json, BD_TOKEN_NUMBER, text, size);
}

static int on_string(void *json, const unsigned char *text, size_t size) {
    return push(json, BD_TOKEN_STRING, text, size);
}

static int on_key(void *json, const unsigned char *text, size_t size) {
    return push(json, BD_TOKEN_KEY, text, size);
}

static int on_object(void *json) {
    return push(json, BD_TOKEN_OBJECT, NULL, 0);
}

static int on_array(void *json) {
    return push(json, BD_TOKEN_ARRAY, NULL, 0);
}

static int on_close(void *json) {
    return push(json, BD_TOKEN_CLOSE, NULL, 0);
}

bd_status bd_json_open(bd_input *input, bool many, uint64_t first_line, bd_json **json,
                       bd_error *error) {
    static const yajl_callbacks callbacks = {
        .yajl_null = on_null,
        .yajl_boolean = on_boolean,
        .yajl_number = on_number,
        .yajl_string = on_string,
        .yajl_start_map = on_object,
        .yajl_map_key = on_key,
        .yajl_end_map = on_close,
        .yajl_start_array = on_array,
        .yajl_end_array = on_close,
    };
    bd_json *made = calloc(1, sizeof *made);
    yajl_handle parser = made ? yajl_alloc(&callbacks, NULL, made) : NULL;
    if (!parser) {
        free(made);
        return FAIL_NO_MEMORY(error);
    }
    yajl_config(parser, yajl_dont_validate_strings, 1);
    yajl_config(parser, yajl_allow_multiple_values, many);
    made->input = input;
    made->parser = parser;
    made->cursor.place = (bd_place){first_line, 1};
    *json = made;
    return BD_OK;
}

void bd_json_close(bd_json *json) {
    if (json) {
        yajl_free(json->parser);
        bd_output_discard(&json->tokens);
        bd_output_discard(&json->texts);
        free(json);
    }
}

static bd_status fail_syntax(bd_json *json, const char *complaint) {
    const cursor *at = &json->cursor;
    return FAIL_AT(&json->failure, at->in_token ? at->token_place : at->place, "%s",
                   bd_explain_syntax(complaint, at->first, at->separator));
}

static bd_status fail_as_yajl_says(bd_json *json) {
    /* yajl has stepped back over what it refused, at times to just before it. */
    advance_cursor(json, yajl_get_bytes_consumed(json->parser));
    while (!json->cursor.in_token && json->cursor_offset < json->piece.size) {
        advance_cursor(json, json->cursor_offset + 1);
    }
    unsigned char *complaint = yajl_get_error(json->parser, 0, NULL, 0);
    bd_status status = fail_syntax(json, complaint ? (const char *)complaint : "");
    yajl_free_error(json->parser, complaint);
    return status;
}

static bd_status finish(bd_json *json) {
    json->ended = true;
    if (!json->has_value && !json->cursor.in_token && !json->cursor.separator) {
        return FAIL(&json->failure, BD_INVALID, "the input is empty");
    }
    if (yajl_complete_parse(json->parser) != yajl_status_ok) {
        return fail_as_yajl_says(json);
    }
    /* yajl overlooks an unfinished string after the last value. */
    return json->cursor.in_token ? fail_syntax(json, "trailing garbage") : BD_OK;
}

static bd_status parse_piece(bd_json *json) {
    /* yajl scans an unfinished token again with each piece, so the pieces grow with it. */
    size_t most = PIECE + json->pending;
    TRY(bd_input_peek(json->input, most, &json->piece, &json->failure));
    json->piece.size = json->piece.size < most ? json->piece.size : most;
    json->cursor_offset = 0;
    if (json->piece.size == 0) {
        return finish(json);
    }
    const char *separator = memchr(json->piece.text, BD_RECORD_SEPARATOR, json->piece.size);
    if (separator == json->piece.text && json->depth == 0 && !json->cursor.in_token) {
        bd_input_skip(json->input, 1);
        return BD_OK;
    }
    if (separator && separator > json->piece.text) {
        json->piece.size = (size_t)(separator - json->piece.text);
    }
    yajl_status status =
        yajl_parse(json->parser, (const unsigned char *)json->piece.text, json->piece.size);
    if (status != yajl_status_ok) {
        return status == yajl_status_error ? fail_as_yajl_says(json) : json->failure.status;
    }
    advance_cursor(json, json->piece.size);
    bd_input_skip(json->input, json->piece.size);
    json->pending = json->tokens.size == 0 ? json->pending + json->piece.size : 0;
    if (json->pending > (size_t)MAX_TOKEN_MIB << 20) {
        bd_set_error(&json->failure, BD_LIMIT, json->cursor.token_place,
                     "one value is longer than the limit of %d MiB", MAX_TOKEN_MIB);
    }
    return json->failure.status;
}

bd_status bd_json_next(bd_json *json, bd_token *token, bd_error *error) {
    while (json->next_token == json->tokens.size) {
        if (json->failure.status != BD_OK) {
            return FAIL(error, json->failure.status, "%s", json->failure.message);
        }
        if (json->ended) {
            *token = (bd_token){.type = BD_TOKEN_END, .place = json->cursor.place, .text = ""};
            return BD_OK;
        }
        json->tokens.size = json->texts.size = json->next_token = json->next_text = 0;
        (void)parse_piece(json);
        if (json->tokens.failure || json->texts.failure) {
            json->tokens.size = 0;
            (void)FAIL_NO_MEMORY(&json->failure);
        }
    }
    memcpy(token, json->tokens.text + json->next_token, sizeof *token);
    token->text = json->texts.text + json->next_text;
    json->next_token += sizeof *token;
    json->next_text += token->size + 1;
    json->depth_given = depth_after(token->type, json->depth_given);
    if (token->type == BD_TOKEN_NUMBER) {
        bd_parse_number(token->text, token->text + token->size, '.', &token->number);
    }
    return BD_OK;
}

size_t bd_json_depth(const bd_json *json) {
    return json->depth_given;
}

bd_status bd_json_check_text(const bd_token *token, bd_error *error) {
    if (!bd_is_utf8(token->text, token->size)) {
        return FAIL_AT(error, token->place,
                       "this text is in an unknown encoding; save the file as UTF-8");
    }
    return BD_OK;
}

/* All of a scalar or a key, or the opening of a list or an object. */
static bd_status copy_token(const bd_token *token, bd_output *copy, bd_error *error) {
    if (token->type == BD_TOKEN_STRING || token->type == BD_TOKEN_KEY) {
        TRY(bd_json_check_text(token, error));
        bd_put_json_string(copy, token->text, token->size);
        bd_put(copy, token->type == BD_TOKEN_KEY ? ": " : "");
    } else if (token->type == BD_TOKEN_OBJECT || token->type == BD_TOKEN_ARRAY) {
        bd_put_char(copy, token->type == BD_TOKEN_OBJECT ? '{' : '[');
    } else {
        bd_put(copy, token->type == BD_TOKEN_NUMBER ? token->text : bd_token_description(token));
    }
    return BD_OK;
}

bd_status bd_json_skip(bd_json *json, const bd_token *first, bd_output *copy, bd_error *error) {
    bd_token_type type = first->type;
    if (copy) {
        TRY(copy_token(first, copy, error));
    }
    if (type != BD_TOKEN_OBJECT && type != BD_TOKEN_ARRAY) {
        return BD_OK;
    }
    for (const char *separator = "";;) {
        bd_token token = {.text = ""};
        TRY(bd_json_next(json, &token, error));
        if (token.type == BD_TOKEN_CLOSE) {
            break;
        }
        if (copy) {
            bd_put(copy, separator);
        }
        separator = token.type == BD_TOKEN_KEY ? "" : ", ";
        TRY(bd_json_skip(json, &token, copy, error));
    }
    if (copy) {
        bd_put_char(copy, type == BD_TOKEN_OBJECT ? '}' : ']');
    }
    return BD_OK;
}

const char *bd_token_description(const bd_token *token) {
    static const char *const descriptions[] = {
        [BD_TOKEN_END] = "the end",     [BD_TOKEN_NULL] = "null",
        [BD_TOKEN_FALSE] = "false",     [BD_TOKEN_TRUE] = "true",
        [BD_TOKEN_NUMBER] = "a number", [BD_TOKEN_STRING] = "text",
        [BD_TOKEN_KEY] = "a key",       [BD_TOKEN_OBJECT] = "an object",
        [BD_TOKEN_ARRAY] = "a list",    [BD_TOKEN_CLOSE] = "a closing bracket"};
    return descriptions[token->type];
}
