/* What the two forms of `bidama run` share. */
#ifndef BD_CLI_COMMANDS_RUN_H
#define BD_CLI_COMMANDS_RUN_H

#include "print/result.h"
#include "textio/input.h"
#include "work/pipeline.h"

/* The files that a run can write beside its result. */
typedef enum run_file_kind {
    CSV_FRAMES,
    XYZ_FRAMES,
    FIGURE,
    RUN_FILES
} run_file_kind;

typedef struct run_options {
    const char *path;
    limits limits;
    double fps;
    bool has_fps, batch, unwrapped;
    result_form form;
    const char *files[RUN_FILES]; /* each a path, or NULL */
    partition partition;
} run_options;

static inline bool writes_frames(const run_options *options) {
    return options->files[CSV_FRAMES] || options->files[XYZ_FRAMES];
}

/* In frames or not, as the options say. */
bd_status simulate_as_asked(const run_options *options, result *result, const observer *observer,
                            bd_error *error);

/* Whether the input, which is left unread, holds several scenes, one to a line. */
bool looks_like_batch(bd_input *input);

int run_batch(const run_options *options, bd_input *input);

#endif
