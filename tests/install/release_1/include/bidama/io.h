/* Scene files. This header belongs to libbidama-io, which takes its memory from malloc.
 *
 * Numbers are written so that they read back as the same double, whatever the locale. */
#ifndef BIDAMA_IO_H
#define BIDAMA_IO_H

#include <bidama/presets.h>
#include <bidama/scene.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_FORMAT_VERSION                                                                          \
    1                      /* the newest scene format that is read, and the one that is written    \
                            */
#define BD_MAX_NESTING 256 /* of arrays and objects in a file */

/* A scene, with the parts of its file that the physics ignores: labels, `meta` and `$schema`.
 * To save a scene of your own, put it in an empty document, which then owns it. */
typedef struct bd_document {
    bd_scene scene;
    struct bd_notes *notes; /* private */
    uint64_t reserved[4];
} bd_document;

/* An empty document. It owns no memory. */
BD_API bd_document bd_document_defaults(void);

/* Frees the scene and the notes, and leaves the document empty. Takes NULL too. */
BD_API void bd_document_free(bd_document *document);

/* ---- Reading. These fill `document` without freeing what it held. ---- */

/* Reads JSON in UTF-8, UTF-16 or UTF-32. The path "-" is standard input. A message gives the line
 * and column of a mistake, and leaves naming the file to the caller. */
BD_API bd_status bd_document_load(const char *path, bd_document *document, bd_error *error);
BD_API bd_status bd_document_parse(const char *text, size_t size, bd_document *document,
                                   bd_error *error);

/* Puts up to `room` more bytes in `bytes` and returns how many: 0 at the end, or -1 on failure. */
typedef ptrdiff_t bd_text_source(void *context, char *bytes, size_t room);

BD_API bd_status bd_document_read(bd_text_source *source, void *context, bd_document *document,
                                  bd_error *error);

/* A preset, with its balls' names, numbers and colors, and its kind as "mode" in `meta`. */
BD_API bd_status bd_document_from_preset(const bd_preset *preset, bd_document *document,
                                         bd_error *error);

/* bd_scene_to_world, with balls called by their names in a message. Reading checks each value on
 * its own; overlaps are found here. */
BD_API bd_status bd_document_to_world(const bd_document *document, bd_world **world,
                                      bd_error *error);

/* ---- Writing ---- */

/* Replaces the file only once the new one is whole. The path "-" is standard output. */
BD_API bd_status bd_document_save(const bd_document *document, const char *path, bd_error *error);

/* Adds the scene to a file as one line, creating the file if need be. */
BD_API bd_status bd_document_append(const bd_document *document, const char *path, bd_error *error);

/* Takes the text piece by piece. Returning false ends the writing with BD_IO. */
typedef bool bd_text_sink(void *context, const char *text, size_t size);

enum {
    BD_WRITE_ONE_LINE = 1,
    BD_WRITE_UNCLOSED = 2 /* without the last brace and line end, so that a `report` can follow */
};

/* `style` is a sum of BD_WRITE_ flags. */
BD_API bd_status bd_document_write(const bd_document *document, unsigned style, bd_text_sink *sink,
                                   void *context, bd_error *error);

/* ---- Notes. Text is UTF-8, is copied on the way in, and on the way out stays valid until it is
 * replaced or the document is freed. ---- */

/* How a ball is shown. All zero is no label. */
typedef struct bd_label {
    const char *name;  /* or NULL */
    const char *color; /* or NULL; as in CSS: "#rrggbb", "#rgb" or a name */
    double number;     /* with has_number */
    bool has_number;
    uint32_t reserved[3];
} bd_label;

/* `ball` is an index in the scene's balls. */
BD_API bd_label bd_document_label(const bd_document *document, size_t ball);
BD_API bd_status bd_document_set_label(bd_document *document, size_t ball, const bd_label *label,
                                       bd_error *error);

/* A member of `meta` that is a string, such as the game's "mode"; otherwise NULL. Members of other
 * types are kept and written back. */
BD_API const char *bd_document_meta(const bd_document *document, const char *key);

/* Sets a member of `meta` to a string, or with NULL removes it. */
BD_API bd_status bd_document_set_meta(bd_document *document, const char *key, const char *text,
                                      bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
