/* Reading a scene from an input that is already open. */
#ifndef BD_FORMATS_SCENE_READ_H
#define BD_FORMATS_SCENE_READ_H

#include "textio/input.h"

#include <bidama/io.h>

/* As bd_document_load. */
bd_status bd_read_document(bd_input *input, bd_document *document, bd_error *error);

#endif
