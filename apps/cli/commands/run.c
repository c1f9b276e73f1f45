/* `bidama run`: its options, and the run of one scene. */
#include "commands/run.h"

#include "commands/commands.h"
#include "common/options.h"
#include "print/frames.h"
#include "svg/run_figure.h"

#include <stdlib.h>
#include <unistd.h>

static const char about[] =
    "Usage: bidama run SCENE [OPTIONS]\n\n"
    "Simulates a scene file, or with - standard input, and prints a summary. Ctrl-C\n"
    "prints the state reached. A .jsonl file is a batch: it has a scene on each line,\n"
    "and gives a line of JSON for each, in order.\n";

static const char examples[] = "  bidama new marble | bidama run - --until 2 --events\n"
                               "  bidama run break.json --svg break.svg --frames break.csv\n"
                               "  bidama run gas.json --until 100 --json > later.json\n"
                               "  bidama run shots.jsonl --summary > results.jsonl\n";

typedef struct single_run {
    const run_options *options;
    result result;
    bd_output files[RUN_FILES];
    bd_vec2 *unwrapped; /* room for each ball's position, if frames in a periodic box need it */
    bool has_frame;
    trails trails;
} single_run;

bd_status simulate_as_asked(const run_options *options, result *result, const observer *observer,
                            bd_error *error) {
    if (options->has_fps || writes_frames(options)) {
        return simulate_in_frames(result->world, &options->limits, options->fps, observer,
                                  &result->stop_reason, error);
    }
    return simulate(result->world, &options->limits, observer, &result->stop_reason, error);
}

static void on_events(void *context, bd_events events) {
    single_run *run = context;
    list_events(&run->result, events);
    if (run->options->files[FIGURE]) {
        extend_trails(&run->trails, events);
    }
}

static bool on_frame(void *context, const bd_world *world, uint64_t number) {
    single_run *run = context;
    run->has_frame = true;
    if (run->unwrapped) {
        bd_columns columns = {.unwrapped.first = run->unwrapped};
        (void)bd_world_get_balls(world, &columns, bd_world_ball_count(world), NULL);
    }
    frame frame = {&run->result.document, world, number, run->unwrapped};
    if (run->options->files[XYZ_FRAMES]) {
        put_xyz_frame(&run->files[XYZ_FRAMES], &frame);
    }
    if (run->options->files[CSV_FRAMES]) {
        frame.positions = run->options->unwrapped ? run->unwrapped : NULL;
        put_csv_frame(&run->files[CSV_FRAMES], &frame);
    }
    return !run->files[CSV_FRAMES].failure && !run->files[XYZ_FRAMES].failure;
}

static bool is_standard_output(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static bool frames_go_to_standard_output(const run_options *options) {
    return is_standard_output(options->files[CSV_FRAMES]) ||
           is_standard_output(options->files[XYZ_FRAMES]);
}

/* The input's start may have been looked at already, and a pipe cannot be opened again. */
static ptrdiff_t pass_input(void *input, char *bytes, size_t room) {
    bd_span ahead;
    if (bd_input_peek(input, 1, &ahead, NULL) != BD_OK) {
        return -1;
    }
    size_t size = ahead.size < room ? ahead.size : room;
    memcpy(bytes, ahead.text, size);
    bd_input_skip(input, size);
    return (ptrdiff_t)size;
}

/* The files are opened first, so that a bad path does not waste a long run. */
static int prepare(single_run *run, bd_input *input) {
    const run_options *options = run->options;
    const bd_scene *scene = &run->result.document.scene;
    bool unwraps = options->unwrapped || options->files[XYZ_FRAMES];
    unsigned record = (options->files[FIGURE] ? BD_RECORD_CONTACTS | BD_RECORD_PATHS : 0U) |
                      (unwraps ? BD_RECORD_LAPS : 0U);
    bd_error error;
    if (bd_document_read(pass_input, input, &run->result.document, &error) != BD_OK ||
        start_result(&run->result, &options->limits, record, &error) != BD_OK) {
        return input_failed(options->path, &error);
    }
    bool is_periodic = scene->def.period.x > 0;
    if (is_periodic && unwraps &&
        !(run->unwrapped = calloc(scene->ball_count + 1, sizeof(bd_vec2)))) {
        say("out of memory");
        return STATUS_FAILED;
    }
    catch_interrupts();
    catch_termination();
    for (size_t i = 0; i < RUN_FILES; i++) {
        PROCEED(options->files[i] ? start_output(&run->files[i], options->files[i]) : STATUS_DONE);
    }
    if (options->files[FIGURE]) {
        start_trails(&run->trails, run->result.world, least_figure_size(scene), has_gravity(scene));
    }
    return STATUS_DONE;
}

static int simulate_single(single_run *run) {
    const run_options *options = run->options;
    progress progress = progress_start("collisions");
    progress.enabled &= !(frames_go_to_standard_output(options) && isatty(STDOUT_FILENO));
    observer observer = {run, on_events, writes_frames(options) ? on_frame : NULL, &progress};
    bd_error error;
    bd_status status = simulate_as_asked(options, &run->result, &observer, &error);
    progress_end(&progress);
    return status == BD_OK ? STATUS_DONE : input_failed(NULL, &error);
}

static int print_result(result *result) {
    bd_output output;
    PROCEED(start_output(&output, "-"));
    bd_error error;
    if (put_result(&output, result, &error) != BD_OK) {
        bd_output_discard(&output);
        return error.status == BD_LIMIT ? input_failed(NULL, &error) : failed(&error);
    }
    return finish_output(&output);
}

static int explain_stop(stop_reason stop_reason) {
    if (stop_reason == STOPPED_DEFAULT_LIMIT) {
        say("stopped at the default limit of %d collisions; to go on, give --until or "
            "--max-collisions",
            DEFAULT_MAX_COLLISIONS);
    } else if (stop_reason == STOPPED_DEFAULT_WORK) {
        say("stopped at the default limit on work, with the balls still moving; to go on, give "
            "--until or --max-collisions");
    } else if (stop_reason == STOPPED_NO_CONTACT) {
        say("stopped at the default limit, since the balls go on without meeting; to go further, "
            "give --until");
    } else if (stop_reason == STOPPED_OUT_OF_TIME) {
        say("the balls slow down but never stop meeting, so the run went on to the clock's limit; "
            "give --until or --max-collisions");
    } else if (stop_reason == STOPPED_CRUSHED) {
        say("stopped, since a moving wall has left a ball no room");
    } else if (stop_reason == STOPPED_INTERRUPTED) {
        say("interrupted");
    }
    return stop_reason == STOPPED_INTERRUPTED ? STATUS_FAILED : STATUS_DONE;
}

/* One output that fails does not keep the others from being written. */
static int write_outputs(single_run *run) {
    const run_options *options = run->options;
    for (size_t i = 0; i < RUN_FILES; i++) {
        if (run->files[i].failure) {
            return finish_output(&run->files[i]); /* it broke off the run, so there is no result */
        }
    }
    if (writes_frames(options) && !run->has_frame) {
        /* Only a copy of the world has run, with nobody following it. */
        say("interrupted while finding where the run ends, so the state reached comes without "
            "frames, figure or events");
        run->result.form.events = false;
        return frames_go_to_standard_output(options) ? STATUS_FAILED
                                                     : STATUS_FAILED | print_result(&run->result);
    }
    if (options->files[FIGURE]) {
        put_run_figure(&run->files[FIGURE], &run->result.document, run->result.world, &run->trails);
    }
    int status = STATUS_DONE;
    for (size_t i = 0; i < RUN_FILES; i++) {
        status |= options->files[i] ? finish_output(&run->files[i]) : STATUS_DONE;
    }
    if (!frames_go_to_standard_output(options) && !is_standard_output(options->files[FIGURE])) {
        status |= print_result(&run->result);
    }
    if (options->files[CSV_FRAMES] && !options->unwrapped &&
        run->result.document.scene.def.period.x > 0) {
        say("the frames' positions are wrapped into the box; to measure displacements, give "
            "--unwrapped");
    }
    status |= explain_stop(run->result.stop_reason);
    return status & STATUS_FAILED ? STATUS_FAILED : status;
}

static int run_single(const run_options *options, bd_input *input) {
    single_run run = {.options = options,
                      .result = {.document = bd_document_defaults(), .form = options->form}};
    int status = prepare(&run, input);
    status = status == STATUS_DONE ? simulate_single(&run) : status;
    status = status == STATUS_DONE ? write_outputs(&run) : status;
    free_trails(&run.trails);
    for (size_t i = 0; i < RUN_FILES; i++) {
        bd_output_discard(&run.files[i]);
    }
    free(run.unwrapped);
    free_result(&run.result);
    return status;
}

static int check_outputs(const run_options *options) {
    static const char *const names[RUN_FILES] = {"--frames", "--xyz", "--svg"};
    const char *const *paths = options->files;
    for (size_t i = 0; i < RUN_FILES; i++) {
        if (is_standard_output(paths[i]) && options->form.json) {
            return REFUSE("--json uses standard output, so %s needs a file", names[i]);
        }
        if (paths[i] && is_same_file(paths[i], options->path)) {
            return REFUSE("%s is the scene itself; give the output another name", paths[i]);
        }
        for (size_t k = 0; paths[i] && k < i; k++) {
            if (paths[k] && is_same_output(paths[i], paths[k])) {
                return REFUSE("%s and %s need different files", names[i], names[k]);
            }
        }
    }
    if (options->unwrapped && !writes_frames(options)) {
        return REFUSE("--unwrapped goes with --frames");
    }
    return STATUS_DONE;
}

static bool is_batch(const run_options *options, bd_input *input) {
    const char *path = options->path;
    return options->batch || has_suffix(path, ".jsonl") || has_suffix(path, ".ndjson") ||
           (!has_suffix(path, ".json") &&
            (options->partition.shard_text || looks_like_batch(input)));
}

static int run_file(const run_options *options) {
    bd_input *input = NULL;
    bd_error error;
    if (bd_input_open(options->path, &input, &error) != BD_OK) {
        return input_failed(options->path, &error);
    }
    int status = STATUS_DONE;
    if (is_batch(options, input)) {
        status = run_batch(options, input);
    } else if (options->partition.shard_text) {
        status = REFUSE("--shard divides a .jsonl batch, and this is one scene");
    } else {
        status = run_single(options, input);
    }
    bd_input_close(input);
    return status;
}

int run_main(int argc, char **argv) {
    run_options run = {.fps = 60};
    const option options[] = {
        UNTIL_OPTION(&run.limits),
        MAX_COLLISIONS_OPTION(&run.limits),
        {"--json", NULL, "print the final scene, which can be run again, and\na report",
         .given = &run.form.json},
        {"--events", NULL, "list the collisions and the other events", .given = &run.form.events},
        {"--summary", NULL, "leave out the scene: only the time and the report",
         .given = &run.form.summary},
        {"--fps", "N",
         "advance in frames of 1/N, as a game does. The result\nis the same to the bit",
         &run.has_fps, .number = &run.fps, .positive = true},
        {"--frames", "FILE", "write every frame's state as CSV, at --fps or 60",
         .text = &run.files[CSV_FRAMES]},
        {"--unwrapped", NULL, "in those frames, follow balls out of a periodic box",
         .given = &run.unwrapped},
        {"--xyz", "FILE", "write every frame as extended XYZ, unwrapped",
         .text = &run.files[XYZ_FRAMES]},
        {"--pressure", NULL, "report the mean pressure over the run", .given = &run.form.pressure},
        {"--svg", "FILE", "draw the walls, the paths and the impacts", .text = &run.files[FIGURE]},
        {"--jsonl", NULL, "read a batch, whatever the file is called", .given = &run.batch},
        THREADS_OPTION(&run.partition),
        SHARD_OPTION(&run.partition),
        {0},
    };
    const usage usage = {"run", about, options, .examples = examples};
    operands operands;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    PROCEED(expect_one_operand(&usage, operands, "a scene file, or - for standard input"));
    run.path = operands.items[0];
    PROCEED(check_partition(&run.partition));
    PROCEED(check_outputs(&run));
    return run_file(&run);
}
