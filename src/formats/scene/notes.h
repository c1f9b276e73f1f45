/* What a document keeps beside its scene. */
#ifndef BD_FORMATS_SCENE_NOTES_H
#define BD_FORMATS_SCENE_NOTES_H

#include "scene/history.h"

#include <bidama/io.h>

typedef struct bd_meta_member {
    char *key;
    char *text; /* the value if it is a string, or NULL */
    char *json; /* the key and the value, as they are written */
} bd_meta_member;

typedef struct keyed_label {
    bool used;
    ball_key key;
    bd_label label;
} keyed_label;

typedef struct bd_notes {
    char *schema;
    /* A hash table with linear probing, at most half full. A removed ball's label stays, since an
     * earlier clone of the world may bring the ball back. */
    keyed_label *labels;
    size_t label_count, label_room; /* the room is a power of two */
    bool has_meta;
    bd_meta_member *meta;
    size_t meta_count, meta_room;
} bd_notes;

/* Creates them if there are none. NULL if memory has run out. */
bd_notes *bd_document_notes(bd_document *document);

/* Takes over the member's texts, even if it fails. */
bd_status bd_add_meta_member(bd_document *document, bd_meta_member member, bd_error *error);

#endif
