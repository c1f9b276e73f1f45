/* Any bytes are refused with a message, or give a scene that survives writing and reading. */
#include "gather.h"

#include "textio/escape.h"

#include <stdlib.h>

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void check_message(const bd_error *error) {
    require(error->message[0] != '\0' && bd_is_utf8(error->message, strlen(error->message)));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bd_document document;
    bd_error error = {0};
    if (bd_document_parse(size > 0 ? (const char *)data : "", size, &document, &error) != BD_OK) {
        check_message(&error);
        return 0;
    }
    bd_world *world = NULL;
    if (bd_document_to_world(&document, &world, &error) != BD_OK) {
        check_message(&error);
    }
    bd_world_destroy(world);

    char *line = text_of(&document, BD_WRITE_ONE_LINE);
    char *page = text_of(&document, 0);
    bd_document copy;
    require(line && page && strchr(line, '\n')[1] == '\0');
    require(bd_document_parse(page, strlen(page), &copy, NULL) == BD_OK);
    char *again = text_of(&copy, BD_WRITE_ONE_LINE);
    require(again && strcmp(line, again) == 0);
    free(line);
    free(page);
    free(again);
    bd_document_free(&document);
    bd_document_free(&copy);
    return 0;
}
