/* A document's lifetime and notes. */
#include "formats/scene/notes.h"
#include "math/random.h"
#include "textio/escape.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

bd_document bd_document_defaults(void) {
    return (bd_document){.scene = bd_scene_defaults()};
}

static void free_label(const bd_label *label) {
    free((void *)label->name);
    free((void *)label->color);
}

static void free_member(const bd_meta_member *member) {
    free(member->key);
    free(member->text);
    free(member->json);
}

void bd_document_free(bd_document *document) {
    if (!document) {
        return;
    }
    bd_scene_free(&document->scene);
    bd_notes *notes = document->notes;
    document->notes = NULL;
    if (!notes) {
        return;
    }
    for (size_t i = 0; i < notes->label_room; i++) {
        free_label(&notes->labels[i].label);
    }
    for (size_t i = 0; i < notes->meta_count; i++) {
        free_member(&notes->meta[i]);
    }
    free(notes->labels);
    free(notes->meta);
    free(notes->schema);
    free(notes);
}

bd_notes *bd_document_notes(bd_document *document) {
    if (!document->notes) {
        document->notes = calloc(1, sizeof *document->notes);
    }
    return document->notes;
}

/* The key's entry, or the free one where it would go. */
static keyed_label *find_label(keyed_label *labels, size_t room, ball_key key) {
    size_t at = (size_t)mix_bits(key.id + (key.epoch << 40)) & (room - 1);
    while (labels[at].used && !is_same_key(labels[at].key, key)) {
        at = (at + 1) & (room - 1);
    }
    return &labels[at];
}

bd_label bd_document_label(const bd_document *document, size_t ball) {
    const bd_notes *notes = document ? document->notes : NULL;
    if (!notes || notes->label_count == 0) {
        return (bd_label){0};
    }
    return find_label(notes->labels, notes->label_room, key_of_index(&document->scene, ball))
        ->label;
}

static bool make_room_for_label(bd_notes *notes) {
    if (2 * notes->label_count < notes->label_room) {
        return true;
    }
    size_t room = notes->label_room ? 2 * notes->label_room : 8;
    keyed_label *labels = calloc(room, sizeof *labels);
    if (!labels) {
        return false;
    }
    for (size_t i = 0; i < notes->label_room; i++) {
        if (notes->labels[i].used) {
            *find_label(labels, room, notes->labels[i].key) = notes->labels[i];
        }
    }
    free(notes->labels);
    notes->labels = labels;
    notes->label_room = room;
    return true;
}

bd_status bd_document_set_label(bd_document *document, size_t ball, const bd_label *label,
                                bd_error *error) {
    if (!document || !label) {
        return FAIL_NULL(error, document ? "label" : "document");
    }
    if (ball >= document->scene.ball_count) {
        return FAIL(error, BD_NOT_FOUND, "the scene has no ball %zu", ball);
    }
    bd_label copy = *label;
    copy.name = label->name ? strdup(label->name) : NULL;
    copy.color = label->color ? strdup(label->color) : NULL;
    bool copied = (copy.name || !label->name) && (copy.color || !label->color);
    bd_notes *notes = copied ? bd_document_notes(document) : NULL;
    if (!notes || !make_room_for_label(notes)) {
        free_label(&copy);
        return FAIL_NO_MEMORY(error);
    }
    ball_key key = key_of_index(&document->scene, ball);
    keyed_label *entry = find_label(notes->labels, notes->label_room, key);
    notes->label_count += !entry->used;
    free_label(&entry->label);
    *entry = (keyed_label){true, key, copy};
    return BD_OK;
}

const char *bd_document_meta(const bd_document *document, const char *key) {
    const bd_notes *notes = document && key ? document->notes : NULL;
    for (size_t i = notes ? notes->meta_count : 0; i-- > 0;) {
        if (strcmp(notes->meta[i].key, key) == 0) {
            return notes->meta[i].text;
        }
    }
    return NULL;
}

static bool make_room_for_member(bd_notes *notes) {
    if (notes->meta_count < notes->meta_room) {
        return true;
    }
    size_t room = 2 * notes->meta_room + 4;
    bd_meta_member *meta = reallocarray(notes->meta, room, sizeof *meta);
    if (meta) {
        notes->meta = meta;
        notes->meta_room = room;
    }
    return meta != NULL;
}

bd_status bd_add_meta_member(bd_document *document, bd_meta_member member, bd_error *error) {
    bd_notes *notes = member.key && member.json ? bd_document_notes(document) : NULL;
    if (!notes || !make_room_for_member(notes)) {
        free_member(&member);
        return FAIL_NO_MEMORY(error);
    }
    notes->meta[notes->meta_count++] = member;
    notes->has_meta = true;
    return BD_OK;
}

/* Removes the members with this key from among the first `count`. */
static void remove_members(bd_notes *notes, const char *key, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < notes->meta_count; i++) {
        if (i < count && strcmp(notes->meta[i].key, key) == 0) {
            free_member(&notes->meta[i]);
        } else {
            notes->meta[kept++] = notes->meta[i];
        }
    }
    notes->meta_count = kept;
}

bd_status bd_document_set_meta(bd_document *document, const char *key, const char *text,
                               bd_error *error) {
    if (!document || !key) {
        return FAIL_NULL(error, document ? "key" : "document");
    }
    size_t old_count = document->notes ? document->notes->meta_count : 0;
    if (text) {
        bd_output json = {0};
        bd_put_json_string(&json, key, strlen(key));
        bd_put(&json, ": ");
        bd_put_json_string(&json, text, strlen(text));
        bd_meta_member member = {.text = strdup(text), .json = bd_output_take(&json)};
        member.key = member.text ? strdup(key) : NULL;
        TRY(bd_add_meta_member(document, member, error));
    }
    if (old_count > 0) {
        remove_members(document->notes, key, old_count);
    }
    return BD_OK;
}

typedef struct item_name {
    char text[128];
} item_name;

static item_name name_item(const bd_document *document, bd_item item) {
    item_name name;
    const char *given = bd_document_label(document, (size_t)item.id).name;
    if (item.kind == BD_ITEM_BALL && given) {
        (void)snprintf(name.text, sizeof name.text, "ball %" PRIu64 " (\"%s\")", item.id,
                       EXCERPT(given));
    } else if (item.kind == BD_ITEM_WALL && document->scene.walls[item.id].point_count > 2) {
        (void)snprintf(name.text, sizeof name.text, "wall %" PRIu64 " (segment %" PRIu32 ")",
                       item.id, item.segment);
    } else {
        static const char *const kinds[] = {"item", "ball", "wall", "pocket", "sensor"};
        (void)snprintf(name.text, sizeof name.text, "%s %" PRIu64, kinds[item.kind], item.id);
    }
    return name;
}

bd_status bd_document_to_world(const bd_document *document, bd_world **world, bd_error *error) {
    if (!document) {
        return FAIL_NULL(error, "document");
    }
    bd_status status = bd_scene_to_world(&document->scene, world, error);
    if (status == BD_OK || !error || error->subject.kind == BD_ITEM_NONE) {
        return status;
    }
    bd_error plain = *error;
    item_name subject = name_item(document, plain.subject);
    if (status == BD_OVERLAP) {
        (void)snprintf(error->message, sizeof error->message,
                       "%s overlaps %s by more than 0.1%% of their contact distance", subject.text,
                       name_item(document, plain.other).text);
    } else {
        (void)snprintf(error->message, sizeof error->message, "%s: %.380s", subject.text,
                       plain.message);
    }
    return status;
}
