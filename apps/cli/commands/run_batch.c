/* `bidama run` on a file with a scene on each line. */
#include "commands/run.h"
#include "common/files.h"
#include "common/messages.h"
#include "textio/escape.h"

#include <inttypes.h>

#define MAX_SNIFFED (1 << 20) /* bytes that are looked at to tell a batch from a scene */

typedef struct batch {
    const run_options *options;
    bd_input *input;
    uint64_t seen;      /* lines that are not blank */
    index_range scenes; /* this shard's, by that count */
    uint64_t stride;
    bool is_empty;
} batch;

/* Within one scene, a brace that opens never follows one that closes, and no text spans lines. */
bool looks_like_batch(bd_input *input) {
    bd_span ahead = {0};
    char last = '\0';
    bool new_line = false;
    for (size_t at = 0; at < MAX_SNIFFED; at++) {
        if (at == ahead.size &&
            (bd_input_peek(input, at + 1, &ahead, NULL) != BD_OK || at == ahead.size)) {
            break;
        }
        char letter = ahead.text[at];
        if (is_space(letter)) {
            new_line |= last != '\0' && (letter == '\n' || letter == '\r');
        } else if (new_line) {
            return last == '}' && letter == '{';
        } else {
            last = letter;
        }
    }
    return false;
}

static bd_status next_scene_line(bd_input *input, bd_span *line, bd_error *error) {
    for (;;) {
        TRY(bd_input_line(input, line, error));
        bd_span rest = *line;
        skip_space(&rest);
        if (!line->text || rest.size > 0) {
            return BD_OK;
        }
    }
}

static bool take_scene(void *context, task *task) {
    batch *batch = context;
    bd_span line = {0};
    do {
        if (batch->seen == batch->scenes.end) {
            return false;
        }
        if (next_scene_line(batch->input, &line, &task->failure) != BD_OK) {
            task->items = (index_range){0, 0};
            return true; /* so that the failure is told in its turn */
        }
        batch->seen += line.text != NULL;
        batch->is_empty = batch->seen == 0;
    } while (line.text && batch->seen <= batch->scenes.first);
    if (!line.text) {
        return false;
    }
    batch->scenes.first += batch->stride;
    uint64_t number = bd_input_line_number(batch->input);
    task->items = (index_range){number, number + 1};
    task->share = batch->options->partition.shards > 1 && batch->stride == 1
                      ? -1
                      : bd_input_progress(batch->input);
    bd_put_bytes(&task->input, line.text, line.size);
    if (task->input.failure) {
        (void)FAIL_NO_MEMORY(&task->failure);
    }
    return true;
}

static bd_status run_scene(const run_options *options, task *task, result *result,
                           bd_error *error) {
    TRY(bd_document_parse(task->input.text, task->input.size, &result->document, error));
    TRY(start_result(result, &options->limits, 0, error));
    observer observer = {.context = result, .on_events = list_events};
    TRY(simulate_as_asked(options, result, &observer, error));
    task->endless = is_endless(result->stop_reason);
    task->interrupted = result->stop_reason == STOPPED_INTERRUPTED;
    if (task->interrupted) {
        task->items.end = task->items.first;
        return BD_OK;
    }
    return put_result(&task->output, result, error);
}

static void refuse_line(task *task, const bd_error *error) {
    uint64_t line = task->items.first;
    task->refused = 1;
    const char own_line[] = "line 1,"; /* to the reader, each scene is a file of one line */
    bool placed = strncmp(error->message, own_line, strlen(own_line)) == 0;
    (void)FAIL(&task->refusal, error->status, "line %" PRIu64 "%s%s", line, placed ? "," : ": ",
               error->message + (placed ? strlen(own_line) : 0));
    bd_put(&task->output, "{\"error\": ");
    bd_put_json_string(&task->output, task->refusal.message, strlen(task->refusal.message));
    bd_put_format(&task->output, ", \"line\": %" PRIu64 "}\n", line);
}

static void run_line(const void *context, task *task, void **scratch) {
    (void)scratch;
    if (task->failure.status != BD_OK) {
        return;
    }
    const run_options *options = ((const batch *)context)->options;
    result result = {.document = bd_document_defaults(), .form = options->form};
    result.form.json = result.form.one_line = true;
    bd_error error;
    bd_status status = run_scene(options, task, &result, &error);
    free_result(&result);
    if (status != BD_OK) {
        task->output.size = 0;
    }
    if (status == BD_NO_MEMORY || status == BD_IO) {
        task->failure = error;
    } else if (status != BD_OK) {
        refuse_line(task, &error);
    }
}

static bd_status count_scenes(const char *path, uint64_t *count, bd_error *error) {
    bd_input *input = NULL;
    TRY(bd_input_open(path, &input, error));
    bd_span line = {0};
    bd_status status = BD_OK;
    while ((status = next_scene_line(input, &line, error)) == BD_OK && line.text) {
        ++*count;
    }
    bd_input_close(input);
    return status;
}

/* A file's shard is a run of its lines. A stream cannot be counted, so there it is every Nth. */
static bd_status choose_scenes(batch *batch, bd_error *error) {
    const run_options *options = batch->options;
    const partition *partition = &options->partition;
    batch->scenes = (index_range){partition->shard, UINT64_MAX};
    batch->stride = partition->shards;
    if (partition->shards > 1 && strcmp(options->path, "-") != 0 &&
        bd_input_progress(batch->input) >= 0) {
        uint64_t count = 0;
        TRY(count_scenes(options->path, &count, error));
        batch->scenes = shard_of(partition, count);
        batch->stride = 1;
        batch->is_empty = count == 0;
    }
    return BD_OK;
}

int run_batch(const run_options *options, bd_input *input) {
    if (options->files[FIGURE] || writes_frames(options)) {
        return REFUSE(
            "--svg, --frames and --xyz take one scene, not a batch; for its first line, try "
            "`sed -n 1p FILE | bidama run -`");
    }
    batch batch = {.options = options, .input = input};
    bd_error error;
    if (choose_scenes(&batch, &error) != BD_OK) {
        return input_failed(options->path, &error);
    }
    bd_output output;
    PROCEED(start_output(&output, "-"));
    /* A stream may be waiting for its next line, and then Ctrl-C must not wait with it. */
    if (bd_input_progress(input) >= 0) {
        catch_interrupts();
    }
    job job = {"scenes", &batch, take_scene, run_line, NULL};
    PROCEED(run_pipeline(&job, &options->partition, &output));
    if (batch.is_empty) {
        (void)FAIL(&error, BD_INVALID, "the input is empty");
        return input_failed(options->path, &error);
    }
    return STATUS_DONE;
}
