/* What a document keeps beside its scene. */
#ifndef BD_FORMATS_SCENE_NOTES_H
#define BD_FORMATS_SCENE_NOTES_H

#include <bidama/io.h>

typedef struct bd_meta_member {
    char *key;
    char *text; /* the value if it is a string, or NULL */
    char *json; /* the key and the value, as they are written */
} bd_meta_member;

typedef struct bd_notes {
    char *schema;
    bd_label *labels; /* balls beyond them have none */
    size_t label_count;
    bool has_meta;
    bd_meta_member *meta;
    size_t meta_count, meta_room;
} bd_notes;

/* Creates them if there are none. NULL if memory has run out. */
bd_notes *bd_document_notes(bd_document *document);

/* Takes over the member's texts, even if it fails. */
bd_status bd_add_meta_member(bd_document *document, bd_meta_member member, bd_error *error);

#endif
