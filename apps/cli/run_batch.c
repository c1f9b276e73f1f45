/* `bidama run` on a file with a scene on each line. */
#include "run.h"

#include "command.h"

#include "textio/escape.h"

#include <inttypes.h>

#define MAX_SNIFFED (1 << 20) /* bytes that are looked at to tell a batch from a scene */

typedef struct batch {
    const run_options *options;
    bd_input *input;
    uint64_t seen;  /* lines that are not blank */
    stretch scenes; /* this shard's, by that count */
    uint64_t stride;
    bool is_empty;
} batch;

static bool is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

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
        size_t blank = 0;
        while (blank < line->size && is_space(line->text[blank])) {
            blank++;
        }
        if (!line->text || blank < line->size) {
            return BD_OK;
        }
    }
}

static bool take_line(void *context, parcel *parcel) {
    batch *batch = context;
    bd_span line = {0};
    do {
        if (batch->seen == batch->scenes.end) {
            return false;
        }
        if (next_scene_line(batch->input, &line, &parcel->failure) != BD_OK) {
            parcel->items = (stretch){0, 0};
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
    parcel->items = (stretch){number, number + 1};
    parcel->share = batch->options->division.shards > 1 && batch->stride == 1
                        ? -1
                        : bd_input_progress(batch->input);
    bd_put_bytes(&parcel->input, line.text, line.size);
    if (parcel->input.failure) {
        (void)FAIL_NO_MEMORY(&parcel->failure);
    }
    return true;
}

static bd_status run_scene(const run_options *options, parcel *parcel, result *result,
                           bd_error *error) {
    TRY(bd_document_parse(parcel->input.text, parcel->input.size, &result->document, error));
    TRY(start_result(result, &options->limits, 0, error));
    audience audience = {.context = result, .see_events = list_events};
    TRY(simulate_as_asked(options, result, &audience, error));
    parcel->endless = is_endless(result->ending);
    parcel->cut_short = result->ending == ENDING_INTERRUPTED;
    if (parcel->cut_short) {
        parcel->items.end = parcel->items.first;
        return BD_OK;
    }
    return put_result(&parcel->output, result, error);
}

static void refuse_line(parcel *parcel, const bd_error *error) {
    uint64_t line = parcel->items.first;
    const char own_line[] = "line 1,"; /* to the reader, each scene is a file of one line */
    bool placed = strncmp(error->message, own_line, strlen(own_line)) == 0;
    (void)FAIL(&parcel->refusal, error->status, "line %" PRIu64 "%s%s", line, placed ? "," : ": ",
               error->message + (placed ? strlen(own_line) : 0));
    bd_put(&parcel->output, "{\"error\": ");
    bd_put_json_string(&parcel->output, parcel->refusal.message, strlen(parcel->refusal.message));
    bd_put_format(&parcel->output, ", \"line\": %" PRIu64 "}\n", line);
}

static void run_line(const void *context, parcel *parcel, void **scratch) {
    (void)scratch;
    if (parcel->failure.status != BD_OK) {
        return;
    }
    const run_options *options = ((const batch *)context)->options;
    result result = {.document = bd_document_defaults(), .form = options->form};
    result.form.json = result.form.one_line = true;
    bd_error error;
    bd_status status = run_scene(options, parcel, &result, &error);
    free_result(&result);
    if (status != BD_OK) {
        parcel->output.size = 0;
    }
    if (status == BD_NO_MEMORY || status == BD_IO) {
        parcel->failure = error;
    } else if (status != BD_OK) {
        refuse_line(parcel, &error);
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
    const division *division = &options->division;
    batch->scenes = (stretch){division->shard, UINT64_MAX};
    batch->stride = division->shards;
    if (division->shards > 1 && strcmp(options->path, "-") != 0 &&
        bd_input_progress(batch->input) >= 0) {
        uint64_t count = 0;
        TRY(count_scenes(options->path, &count, error));
        batch->scenes = shard_of(division, count);
        batch->stride = 1;
        batch->is_empty = count == 0;
    }
    return BD_OK;
}

int run_batch(const run_options *options, bd_input *input) {
    if (options->svg_path || options->frames_path) {
        return REFUSE("--svg and --frames take one scene, not a batch; for its first line, try "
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
    job job = {"scenes", &batch, take_line, run_line, NULL};
    PROCEED(run_pipeline(&job, &options->division, &output));
    if (batch.is_empty) {
        (void)FAIL(&error, BD_INVALID, "the input is empty");
        return input_failed(options->path, &error);
    }
    return STATUS_DONE;
}
