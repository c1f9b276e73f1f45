/* The top level of a scene file. */
#include "formats/scene/read.h"

#include "formats/scene/notes.h"
#include "formats/scene/parts.h"
#include "formats/scene/ranges.h"
#include "textio/escape.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct partial_scene {
    bd_document document;
    bd_ball defaults;
    bool has_version;
} partial_scene;

static bd_status check_not_later(bd_reader *reader) {
    const bd_token *token = &reader->token;
    if (token->type == BD_TOKEN_NUMBER && token->number > BD_FORMAT_VERSION) {
        return FAIL_AT(reader->error, token->place,
                       "the scene is in format version %s, and this program knows up to version "
                       "%d; use a later bidama",
                       bd_excerpt_of(token->text, token->size).text, BD_FORMAT_VERSION);
    }
    return BD_OK;
}

static bd_status read_version(bd_reader *reader, void *target) {
    *(bool *)target = true;
    TRY(check_not_later(reader));
    double version = 0;
    return bd_read_number(reader, &version);
}

static bd_status read_defaults(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"radius", bd_read_number, offsetof(bd_ball, radius), &size_range, false},
        {"mass", bd_read_number, offsetof(bd_ball, mass), &size_range, false},
        {0},
    };
    return bd_read_object(reader, fields, target, NULL);
}

static bd_status read_balls(bd_reader *reader, void *target) {
    return bd_read_list(reader, bd_read_ball, target);
}

static bd_status read_walls(bd_reader *reader, void *target) {
    return bd_read_list(reader, bd_read_wall, target);
}

static bd_status read_pockets(bd_reader *reader, void *target) {
    return bd_read_list(reader, bd_read_pocket, target);
}

static bd_status read_sensors(bd_reader *reader, void *target) {
    return bd_read_list(reader, bd_read_sensor, target);
}

static bd_status read_strike(bd_reader *reader, void *target) {
    bd_scene *scene = target;
    scene->has_strike = true;
    return bd_read_strike(reader, &scene->strike);
}

static bd_status read_schema(bd_reader *reader, void *target) {
    bd_notes *notes = bd_document_notes(target);
    if (!notes) {
        return FAIL_NO_MEMORY(reader->error);
    }
    return bd_read_text(reader, &notes->schema);
}

/* Reads the member whose key is the reader's token. What it fills in is the caller's to free. */
static bd_status read_meta_member(bd_reader *reader, bd_meta_member *member, bd_output *json) {
    const bd_token *token = &reader->token;
    member->key = strdup(token->text);
    TRY(bd_json_skip(reader->json, token, json, reader->error));
    TRY(bd_read_token(reader));
    if (token->type == BD_TOKEN_STRING) {
        member->text = strdup(token->text);
        if (!member->text) {
            return FAIL_NO_MEMORY(reader->error);
        }
    }
    return bd_json_skip(reader->json, token, json, reader->error);
}

static bd_status read_meta(bd_reader *reader, void *target) {
    TRY(bd_expect(reader, BD_TOKEN_OBJECT, "an object in braces"));
    bd_notes *notes = bd_document_notes(target);
    if (!notes) {
        return FAIL_NO_MEMORY(reader->error);
    }
    notes->has_meta = true;
    TRY(bd_read_token(reader));
    while (reader->token.type != BD_TOKEN_CLOSE) {
        bd_meta_member member = {0};
        bd_output json = {0};
        bd_status status = read_meta_member(reader, &member, &json);
        member.json = bd_output_take(&json);
        bd_status added = bd_add_meta_member(target, member, status ? NULL : reader->error);
        TRY(status ? status : added);
        TRY(bd_read_token(reader));
    }
    return BD_OK;
}

static bd_status skip_value(bd_reader *reader, void *target) {
    (void)target;
    return bd_json_skip(reader->json, &reader->token, NULL, reader->error);
}

/* Settles what depends on keys that may come in any order. */
static bd_status complete(partial_scene *made, bd_error *error) {
    bd_scene *scene = &made->document.scene;
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_ball *ball = &scene->balls[i];
        ball->radius = ball->radius > 0 ? ball->radius : made->defaults.radius;
        ball->mass = ball->mass > 0 ? ball->mass : made->defaults.mass;
        if ((ball->height != 0 || ball->climb != 0) && !scene->def.physics.has_slate) {
            return FAIL(error, BD_INVALID,
                        "balls[%zu] has a \"%s\", which needs \"slate\" in \"physics\"", i,
                        ball->height != 0 ? "height" : "climb");
        }
        if (ball->pocket != BD_IN_PLAY && (size_t)ball->pocket >= scene->pocket_count) {
            return FAIL(error, BD_INVALID,
                        "balls[%zu].pocketed is %d, but there is no such pocket (the first is 0)",
                        i, (int)ball->pocket);
        }
    }
    if (scene->has_strike && scene->strike.ball >= scene->ball_count) {
        return FAIL(error, BD_INVALID,
                    "strike.ball is %" PRIu64 ", but there is no such ball (the first is 0)",
                    scene->strike.ball);
    }
    return BD_OK;
}

static bd_status read_scene(bd_reader *reader, partial_scene *made) {
    static const bd_range versions = {1, BD_FORMAT_VERSION, .whole = true,
                                      .words = "a format version, such as 1"};
    static const bd_field fields[] = {
        {"balls", read_balls, offsetof(partial_scene, document), NULL, true},
        {"walls", read_walls, offsetof(partial_scene, document), NULL, false},
        {"pockets", read_pockets, offsetof(partial_scene, document), NULL, false},
        {"sensors", read_sensors, offsetof(partial_scene, document), NULL, false},
        {"bidama", read_version, offsetof(partial_scene, has_version), &versions, false},
        {"time", bd_read_number, offsetof(partial_scene, document.scene.def.time),
         &clock_reading_range, false},
        {"defaults", read_defaults, offsetof(partial_scene, defaults), NULL, false},
        {"periodic", bd_read_vec2, offsetof(partial_scene, document.scene.def.period),
         &extent_range, false},
        {"physics", bd_read_physics, offsetof(partial_scene, document.scene.def.physics), NULL,
         false},
        {"strike", read_strike, offsetof(partial_scene, document.scene), NULL, false},
        {"meta", read_meta, offsetof(partial_scene, document), NULL, false},
        {"$schema", read_schema, offsetof(partial_scene, document), NULL, false},
        {"report", skip_value, 0, NULL, false},
        {0},
    };
    TRY(bd_read_token(reader));
    TRY(bd_read_object(reader, fields, made, NULL));
    TRY(bd_read_token(reader));
    if (reader->token.type != BD_TOKEN_END) {
        return FAIL_AT(reader->error, reader->token.place,
                       "more follows the end of the scene; several scenes go one to a line, in "
                       "a file named *.jsonl");
    }
    return complete(made, reader->error);
}

/* What was refused may be fine in a later format, and then that is the thing to say. */
static void look_for_later_version(bd_reader *reader) {
    bd_token *token = &reader->token;
    bool is_version = false;
    while (bd_json_depth(reader->json) > 0 && bd_json_next(reader->json, token, NULL) == BD_OK) {
        if (is_version) {
            (void)check_not_later(reader);
            return;
        }
        is_version = token->type == BD_TOKEN_KEY && bd_json_depth(reader->json) == 1 &&
                     strcmp(token->text, "bidama") == 0;
    }
}

bd_status bd_read_document(bd_input *input, bd_document *document, bd_error *error) {
    bd_reader reader = {.error = error};
    TRY(bd_json_open(input, true, 1, &reader.json, error));
    partial_scene made = {.document = bd_document_defaults(), .defaults = bd_ball_defaults()};
    bd_status status = read_scene(&reader, &made);
    if (status == BD_INVALID && !made.has_version) {
        look_for_later_version(&reader);
    }
    bd_json_close(reader.json);
    if (status != BD_OK) {
        bd_document_free(&made.document);
        return status;
    }
    *document = made.document;
    return BD_OK;
}

static bd_status read_and_close(bd_input *input, bd_document *document, bd_error *error) {
    bd_status status = bd_read_document(input, document, error);
    bd_input_close(input);
    return status;
}

bd_status bd_document_parse(const char *text, size_t size, bd_document *document, bd_error *error) {
    if (!text || !document) {
        return FAIL_NULL(error, text ? "document" : "text");
    }
    bd_input *input = NULL;
    TRY(bd_input_from_memory(text, size, &input, error));
    return read_and_close(input, document, error);
}

bd_status bd_document_load(const char *path, bd_document *document, bd_error *error) {
    if (!path || !document) {
        return FAIL_NULL(error, path ? "document" : "path");
    }
    bd_input *input = NULL;
    TRY(bd_input_open(path, &input, error));
    return read_and_close(input, document, error);
}

bd_status bd_document_read(bd_text_source *source, void *context, bd_document *document,
                           bd_error *error) {
    if (!source || !document) {
        return FAIL_NULL(error, source ? "document" : "source");
    }
    bd_input *input = NULL;
    TRY(bd_input_from_source(source, context, &input, error));
    return read_and_close(input, document, error);
}
