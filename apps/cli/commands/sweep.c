/* `bidama sweep`: many strikes from one scene, a row of CSV each. */
#include "commands/commands.h"
#include "common/options.h"
#include "print/shots.h"
#include "textio/escape.h"
#include "work/pipeline.h"
#include "work/simulate.h"
#include "work/strikes.h"

#include <bidama/io.h>

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#define MAX_TASK_SIZE 256 /* shots */
#define EVENT_BUFFER 64   /* small, so that it stays in the cache */

static const char about[] =
    "Usage: bidama sweep SCENE [OPTIONS]\n\n"
    "Plays every combination of the given values, and prints a row of CSV for each:\n"
    "  direction,cue_speed,side,top,collisions,first_hit,pocketed,time\n"
    "first_hit is the first ball that the struck one meets, and pocketed lists the\n"
    "balls that dropped, in order. VALUES is one number or FROM:TO:COUNT, both ends\n"
    "included. The scene's strike gives whatever is left out.\n";

static const char examples[] =
    "  bidama sweep break.json --direction 90:94:1001 > shots.csv\n"
    "  bidama sweep break.json --cue-speed 2:6:41 --top -0.5:0.5:11 --positions\n"
    "  bidama sweep table.json --shots strokes.csv --rules nine-ball\n"
    "  parallel -k bidama sweep break.json --side 0:0.5:1e6 --shard {}/3 ::: 0 1 2\n";

typedef struct sweep {
    strike_list strikes;
    shot_columns columns;
    const char *rules;
    limits limits;
    partition partition;
    bd_world *world; /* before the strike */
    bd_game *game;   /* with --rules */
    index_range shots;
    uint64_t next, task_size;
} sweep;

/* ---- Playing ---- */

/* A thread's own. It holds one shot's ends, or with a referee a task's. */
typedef struct scratch {
    bd_world *world;
    bd_stroke strokes[MAX_TASK_SIZE];
    bd_outcome outcomes[MAX_TASK_SIZE];
    bd_ball_end ends[];
} scratch;

static void note_events(void *context, bd_events events) {
    scratch *own = context;
    bd_ball_id struck = own->strokes->strike.ball;
    for (size_t i = 0; i < events.count; i++) {
        const bd_event *event = &events.items[i];
        if (event->type == BD_EVENT_POCKET) {
            own->ends[event->a].drop_time = event->time;
        } else if (own->outcomes->first_hit == BD_NO_BALL && event->type == BD_EVENT_BALL &&
                   (event->a == struck || event->b == struck)) {
            own->outcomes->first_hit = event->a == struck ? event->b : event->a;
        }
    }
}

/* Plays the first of the strokes, within the limits. */
static bd_status play_freely(const sweep *sweep, scratch *own, bd_error *refusal, task *task) {
    TRY(bd_world_clone(sweep->world, &own->world, &task->failure));
    bd_outcome *outcome = own->outcomes;
    *outcome = (bd_outcome){.status = bd_world_strike(own->world, &own->strokes->strike, refusal),
                            .first_hit = BD_NO_BALL};
    if (outcome->status != BD_OK) {
        return BD_OK;
    }
    for (size_t i = 0; i < sweep->columns.ball_count; i++) {
        own->ends[i].drop_time = INFINITY;
    }
    observer observer = {.context = own, .on_events = note_events};
    stop_reason stop_reason = STOPPED_REST;
    TRY(simulate(own->world, &sweep->limits, &observer, &stop_reason, &task->failure));
    task->endless += is_endless(stop_reason);
    task->interrupted = stop_reason == STOPPED_INTERRUPTED;
    outcome->collisions = total_collisions(own->world);
    outcome->time = bd_world_time(own->world);
    for (size_t i = 0; sweep->columns.positions && i < sweep->columns.ball_count; i++) {
        bd_ball_state state;
        TRY(bd_world_get_ball(own->world, i, &state, &task->failure));
        own->ends[i].position = state.ball.position;
    }
    return BD_OK;
}

static bd_status play_by_rules(const sweep *sweep, scratch *own, size_t count, bd_error *refusal,
                               task *task) {
    task->interrupted = interrupted();
    return bd_play_shots(&(bd_shots){.games = (const bd_game *[]){sweep->game},
                                     .start_count = 1,
                                     .strokes = own->strokes,
                                     .count = count,
                                     .outcomes = own->outcomes,
                                     .ends = own->ends,
                                     .ends_per_shot = sweep->columns.ball_count,
                                     .first_refusal = refusal,
                                     .threads = 1},
                         &task->failure);
}

static bd_status play_and_print(const sweep *sweep, scratch *own, uint64_t first, size_t count,
                                task *task) {
    for (size_t i = 0; i < count; i++) {
        own->strokes[i] = bd_stroke_defaults();
        own->strokes[i].strike = strike_at(&sweep->strikes, first + i);
    }
    bd_error refusal;
    TRY(sweep->game ? play_by_rules(sweep, own, count, &refusal, task)
                    : play_freely(sweep, own, &refusal, task));
    for (size_t i = 0; i < count && !task->interrupted; i++) {
        if (own->outcomes[i].status == BD_NO_MEMORY) {
            return FAIL_NO_MEMORY(&task->failure);
        }
        if (own->outcomes[i].status != BD_OK && task->refused++ == 0) {
            (void)FAIL(&task->refusal, BD_INVALID, "row %" PRIu64 ": %s", first + i + 1,
                       refusal.message);
        }
        put_shot(&task->output, &sweep->columns, &own->strokes[i].strike, &own->outcomes[i],
                 own->ends + i * sweep->columns.ball_count);
    }
    return BD_OK;
}

/* ---- The job ---- */

static bool take_shots(void *context, task *task) {
    sweep *sweep = context;
    uint64_t left = sweep->shots.end - sweep->next;
    /* Tasks start small, in case shots are slow, and end small, so that threads end together. */
    uint64_t size = 1 + left / (4 * sweep->partition.threads);
    sweep->task_size += sweep->task_size < MAX_TASK_SIZE;
    size = size < sweep->task_size ? size : sweep->task_size;
    task->items = (index_range){sweep->next, sweep->next + (left > 0 ? size : 0)};
    sweep->next = task->items.end;
    task->share = (double)(sweep->next - sweep->shots.first) /
                  (double)(sweep->shots.end - sweep->shots.first);
    return left > 0;
}

static void play_shots(const void *context, task *task, void **memory) {
    const sweep *sweep = context;
    size_t ends = sweep->columns.ball_count * (sweep->game ? MAX_TASK_SIZE : 1);
    *memory = *memory ? *memory : calloc(1, sizeof(scratch) + ends * sizeof(bd_ball_end));
    if (!*memory) {
        (void)FAIL_NO_MEMORY(&task->failure);
        return;
    }
    size_t step = sweep->game ? (size_t)(task->items.end - task->items.first) : 1;
    for (uint64_t shot = task->items.first; shot < task->items.end; shot += step) {
        if (play_and_print(sweep, *memory, shot, step, task) != BD_OK || task->interrupted) {
            task->items.end = shot;
        }
    }
}

static void release_scratch(void *memory) {
    bd_world_destroy(memory ? ((scratch *)memory)->world : NULL);
    free(memory);
}

static bd_status start_game(sweep *sweep, const bd_document *document, bd_error *error) {
    TRY(bd_document_to_game(document, sweep->rules, &sweep->game, error));
    bd_turn turn = bd_game_turn(sweep->game);
    if (turn.winner != BD_NOBODY || turn.question) {
        return FAIL(error, BD_INVALID, "the saved match %s, so no shot can be judged",
                    turn.question ? "awaits a choice" : "is over");
    }
    if (document->scene.has_strike && document->scene.strike.ball != (bd_ball_id)turn.cue_ball) {
        return FAIL(error, BD_INVALID,
                    "the strike is on balls[%" PRIu64 "], but the cue ball is balls[%d]",
                    document->scene.strike.ball, turn.cue_ball);
    }
    return BD_OK;
}

static bd_status start_world(sweep *sweep, bd_document document, bd_error *error) {
    document.scene.has_strike = false;
    TRY(bd_document_to_world(&document, &sweep->world, error));
    TRY(check_limits(sweep->world, &sweep->limits, error));
    return bd_world_record(sweep->world, BD_RECORD_CONTACTS, EVENT_BUFFER, error);
}

static int run_sweep(sweep *sweep, const char *path, bd_document *document) {
    bd_error error;
    if (bd_document_load(path, document, &error) != BD_OK ||
        start_world(sweep, *document, &error) != BD_OK ||
        (sweep->rules && start_game(sweep, document, &error) != BD_OK)) {
        return input_failed(path, &error);
    }
    if (sweep->game) {
        document->scene.strike.ball = (bd_ball_id)bd_game_turn(sweep->game).cue_ball;
    }
    PROCEED(prepare_strikes(&sweep->strikes, &document->scene, sweep->world));
    sweep->columns.elevation = sweep->strikes.has_elevation;
    sweep->columns.ball_count = document->scene.ball_count;
    bd_document_free(document);
    sweep->shots = shard_of(&sweep->partition, sweep->strikes.count);
    sweep->next = sweep->shots.first;
    bd_output output;
    PROCEED(start_output(&output, "-"));
    if (sweep->partition.shard == 0) {
        put_shot_header(&output, &sweep->columns);
    }
    catch_interrupts();
    job job = {"shots", sweep, take_shots, play_shots, release_scratch};
    return run_pipeline(&job, &sweep->partition, &output);
}

static int check_options(sweep *sweep, const char *path) {
    if (sweep->rules && (sweep->limits.has_until || sweep->limits.has_max_collisions)) {
        return REFUSE(
            "--rules judges whole shots, so it cannot go with --until or --max-collisions");
    }
    if (sweep->strikes.path && strcmp(sweep->strikes.path, "-") == 0 && strcmp(path, "-") == 0) {
        return REFUSE("the scene and --shots cannot both be standard input");
    }
    return check_partition(&sweep->partition);
}

int sweep_main(int argc, char **argv) {
    sweep sweep = {0};
    axis *axes = sweep.strikes.axes;
    const char *games[16] = {NULL};
    for (size_t i = 0; bd_rules_name(i) && i < 15; i++) {
        games[i] = bd_rules_name(i);
    }
    const option options[] = {
        {axis_options[DIRECTION], "VALUES", "degrees, counter-clockwise from +x",
         .text = &axes[DIRECTION].text},
        {axis_options[CUE_SPEED], "VALUES", "the cue's speed", .text = &axes[CUE_SPEED].text},
        {axis_options[SIDE], "VALUES", "the tip's offset to the right, in radii",
         .text = &axes[SIDE].text},
        {axis_options[TOP], "VALUES", "the tip's offset upward, in radii", .text = &axes[TOP].text},
        {axis_options[ELEVATION], "VALUES", "how far the cue is raised, in degrees",
         .text = &axes[ELEVATION].text},
        {"--shots", "FILE",
         "take the strokes from the rows of a CSV file, with\nthe output's names for the columns",
         .text = &sweep.strikes.path, .nonempty = true},
        {"--rules", "GAME",
         "judge each shot, as at eight-ball or snooker, and add\nfoul,points,shoots_again,pockets",
         &sweep.columns.rules, .text = &sweep.rules, .words = games},
        {"--positions", NULL, "add where the balls end: x0,y0,x1,y1,...",
         .given = &sweep.columns.positions},
        UNTIL_OPTION(&sweep.limits),
        MAX_COLLISIONS_OPTION(&sweep.limits),
        THREADS_OPTION(&sweep.partition),
        SHARD_OPTION(&sweep.partition),
        {0},
    };
    const usage usage = {"sweep", about, options, .examples = examples};
    operands operands;
    int status = STATUS_DONE;
    if (!parse_options(&usage, argc, argv, &operands, &status)) {
        return status;
    }
    PROCEED(expect_one_operand(&usage, operands, "a scene file, or - for standard input"));
    PROCEED(check_options(&sweep, operands.items[0]));
    bd_document document = bd_document_defaults();
    status = run_sweep(&sweep, operands.items[0], &document);
    bd_document_free(&document);
    bd_output_discard(&sweep.strikes.rows);
    bd_game_destroy(sweep.game);
    bd_world_destroy(sweep.world);
    return status;
}
