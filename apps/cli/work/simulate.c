/* Advancing a world in slices or in frames, and telling why it stopped. */
#include "work/simulate.h"

#include "textio/error.h"
#include "textio/number.h"

#include <math.h>

#define SLICE 16384        /* of work between looks at Ctrl-C and the progress bar */
#define IDLE_WORK 10000000 /* with no collision, after which a scene counts as endless */
#define IDLE_WORK_PER_BALL 100
#define MAX_FRAMES 1e10 /* that are written */
#define MAX_UNSEEN_FRAMES 10000000
#define MAX_UNASKED_ROWS 1e7 /* of frames written for a scene that only a default limit ends */

typedef struct run {
    bd_world *world;
    const limits *limits;
    const observer *observer;
    uint64_t max_collisions, max_work; /* as the world counts them */
    double start_time;
    bd_error *error;
    struct frame_player *follower; /* or NULL: plays the frames that this run is sure to outlast */
} run;

/* Takes a world from frame to frame. */
typedef struct frame_player {
    run run;
    double fps;
    uint64_t count;          /* of the frames played */
    stop_reason stop_reason; /* STOPPED_UNTIL while it goes on */
} frame_player;

static bd_status play_frames(frame_player *player, double end, stop_reason predicted);

static run start_run(bd_world *world, const limits *limits, const observer *observer,
                     bd_error *error) {
    uint64_t fallback = limits->has_until ? UINT64_MAX : DEFAULT_MAX_COLLISIONS;
    uint64_t work = bd_world_counters(world).work + DEFAULT_MAX_WORK +
                    DEFAULT_MAX_WORK_PER_BALL * (uint64_t)bd_world_ball_count(world);
    return (run){.world = world,
                 .limits = limits,
                 .observer = observer,
                 .max_collisions = limits->has_max_collisions ? limits->max_collisions : fallback,
                 .max_work = limits->has_until || limits->has_max_collisions ? UINT64_MAX : work,
                 .start_time = bd_world_time(world),
                 .error = error};
}

bd_status check_limits(const bd_world *world, const limits *limits, bd_error *error) {
    if (limits->has_until && limits->until < bd_world_time(world)) {
        char time[BD_NUMBER_SIZE];
        bd_format_number(time, bd_world_time(world));
        return FAIL(error, BD_INVALID,
                    "--until is a reading of the clock, and the scene's already reads %s", time);
    }
    if (limits->has_until && limits->until > BD_MAX_TIME) {
        return FAIL(error, BD_LIMIT, "--until is past the clock's limit of 1e100");
    }
    return BD_OK;
}

static void show_progress(const run *run) {
    const limits *limits = run->limits;
    uint64_t collisions = total_collisions(run->world);
    double share = limits->has_until ? (bd_world_time(run->world) - run->start_time) /
                                           (limits->until - run->start_time)
                                     : -1;
    if (limits->has_max_collisions) {
        share = fmax(share, (double)collisions / (double)limits->max_collisions);
    }
    progress_show(run->observer->progress, share, collisions);
}

static bd_status advance_slice(const run *run, double until, bd_stop *stop) {
    uint64_t done = total_collisions(run->world);
    bd_budget budget = bd_budget_defaults();
    budget.until = until;
    budget.max_work = SLICE;
    if (run->max_collisions != UINT64_MAX) {
        budget.max_collisions = done < run->max_collisions ? run->max_collisions - done : 0;
    }
    TRY(bd_world_advance(run->world, &budget, stop, run->error));
    if (run->observer->on_events) {
        run->observer->on_events(run->observer->context, bd_world_events(run->world));
    }
    if (run->observer->progress) {
        show_progress(run);
    }
    return BD_OK;
}

static stop_reason reason_for(const run *run, bd_stop stop) {
    if (stop == BD_STOP_TIME && !run->limits->has_until &&
        bd_world_time(run->world) == BD_MAX_TIME) {
        return STOPPED_OUT_OF_TIME;
    }
    if (stop == BD_STOP_CRUSHED) {
        return STOPPED_CRUSHED;
    }
    if (stop != BD_STOP_COLLISIONS) {
        return stop == BD_STOP_TIME   ? STOPPED_UNTIL
               : stop == BD_STOP_REST ? STOPPED_REST
                                      : STOPPED_APART;
    }
    if (run->limits->has_until && bd_world_time(run->world) >= run->limits->until) {
        return STOPPED_UNTIL;
    }
    return run->limits->has_max_collisions ? STOPPED_MAX_COLLISIONS : STOPPED_DEFAULT_LIMIT;
}

static bd_status advance(const run *run, double until, stop_reason *stop_reason) {
    uint64_t max_idle_work =
        IDLE_WORK + IDLE_WORK_PER_BALL * (uint64_t)bd_world_ball_count(run->world);
    for (uint64_t idle = 0; idle < max_idle_work || until < INFINITY;) {
        if (interrupted() || (run->follower && run->follower->stop_reason != STOPPED_UNTIL)) {
            *stop_reason = STOPPED_INTERRUPTED;
            return BD_OK;
        }
        uint64_t before = total_collisions(run->world);
        double slice_start = bd_world_time(run->world);
        bd_stop stop = BD_STOP_WORK;
        TRY(advance_slice(run, until, &stop));
        if (stop != BD_STOP_WORK && stop != BD_STOP_EVENTS) {
            *stop_reason = reason_for(run, stop);
            return BD_OK;
        }
        if (until == INFINITY && run->max_work != UINT64_MAX &&
            bd_world_counters(run->world).work >= run->max_work) {
            /* The instant is finished, so that a run in frames can end in the same state. */
            TRY(advance(run, bd_world_time(run->world), stop_reason));
            *stop_reason = *stop_reason == STOPPED_UNTIL ? STOPPED_DEFAULT_WORK : *stop_reason;
            return BD_OK;
        }
        bool collided = total_collisions(run->world) > before;
        idle = collided ? 0 : idle + (stop == BD_STOP_WORK ? SLICE : 0);
        /* The clock may yet be set back to the last collision, but no further. */
        if (collided && run->follower) {
            TRY(play_frames(run->follower, slice_start, STOPPED_UNTIL));
        }
    }
    *stop_reason = STOPPED_NO_CONTACT;
    return BD_OK;
}

bd_status simulate(bd_world *world, const limits *limits, const observer *observer,
                   stop_reason *stop_reason, bd_error *error) {
    run run = start_run(world, limits, observer, error);
    return advance(&run, limits->has_until ? limits->until : INFINITY, stop_reason);
}

static bd_status check_frame_count(const run *run, double frames, stop_reason predicted) {
    double rows = frames * (double)bd_world_ball_count(run->world);
    if (is_endless(predicted) && rows > MAX_UNASKED_ROWS) {
        return FAIL(run->error, BD_INVALID,
                    "the scene does not end, so --frames needs --until or --max-collisions");
    }
    if (frames > MAX_FRAMES) {
        return FAIL(run->error, BD_LIMIT,
                    "that is over the limit of 1e10 frames; lower --fps or --until");
    }
    return BD_OK;
}

/* Plays the frames before `end`. */
static bd_status play_frames(frame_player *player, double end, stop_reason predicted) {
    const run *run = &player->run;
    const observer *observer = run->observer;
    if (observer->on_frame) {
        TRY(check_frame_count(run, (end - run->start_time) * player->fps, predicted));
    }
    /* Billions of frames that nobody sees would show nothing more. */
    while (player->stop_reason == STOPPED_UNTIL &&
           (observer->on_frame || player->count < MAX_UNSEEN_FRAMES)) {
        double time =
            run->start_time + (double)player->count / player->fps; /* summed lengths would drift */
        if (time >= end) {
            break;
        }
        if (player->count > 0) {
            TRY(advance(run, time, &player->stop_reason));
        }
        if (player->stop_reason == STOPPED_UNTIL) {
            bool going = !observer->on_frame ||
                         observer->on_frame(observer->context, run->world, player->count);
            player->stop_reason = going ? STOPPED_UNTIL : STOPPED_INTERRUPTED;
            player->count++;
        }
    }
    return BD_OK;
}

/* Runs a clone ahead to see when the run ends, since a frame would carry the clock past that time.
 * The frames follow it closely, so that Ctrl-C finds them up to date. Only where they may turn out
 * to be endless, and be refused, do they wait; then Ctrl-C leaves the clone's state. */
static bd_status find_end_time(frame_player *player, double *end, stop_reason *predicted) {
    run ahead = player->run;
    bool waits = ahead.observer->on_frame && !ahead.limits->has_max_collisions;
    observer silent = {.progress = waits ? ahead.observer->progress : NULL};
    ahead.world = NULL;
    ahead.observer = &silent;
    ahead.follower = waits ? NULL : player;
    TRY(bd_world_clone(player->run.world, &ahead.world, ahead.error));
    bd_status status = bd_world_record(ahead.world, 0, 0, ahead.error);
    if (status == BD_OK) {
        status =
            advance(&ahead, ahead.limits->has_until ? ahead.limits->until : INFINITY, predicted);
    }
    *end = bd_world_time(ahead.world);
    if (status == BD_OK && *predicted == STOPPED_INTERRUPTED) {
        player->stop_reason = STOPPED_INTERRUPTED;
        status = player->count == 0 ? bd_world_clone(ahead.world, &player->run.world, ahead.error)
                                    : BD_OK;
    }
    bd_world_destroy(ahead.world);
    return status;
}

bd_status simulate_in_frames(bd_world *world, const limits *limits, double fps,
                             const observer *observer, stop_reason *stop_reason, bd_error *error) {
    frame_player player = {start_run(world, limits, observer, error), fps, 0, STOPPED_UNTIL};
    double end = limits->until;
    enum stop_reason predicted = STOPPED_UNTIL;
    if (!limits->has_until || limits->has_max_collisions) {
        TRY(find_end_time(&player, &end, &predicted));
    }
    if (player.stop_reason == STOPPED_UNTIL) {
        TRY(play_frames(&player, end, predicted));
    }
    *stop_reason = player.stop_reason;
    if (*stop_reason == STOPPED_UNTIL) {
        double last = limits->has_until ? limits->until : INFINITY;
        bool is_cut = predicted == STOPPED_NO_CONTACT || predicted == STOPPED_DEFAULT_WORK;
        player.run.max_work = UINT64_MAX; /* the clone has shown where it ends */
        TRY(advance(&player.run, is_cut ? end : last, stop_reason));
        *stop_reason = *stop_reason == STOPPED_UNTIL ? predicted : *stop_reason;
    }
    bool has_moved_on =
        player.count == 0
            ? predicted != STOPPED_INTERRUPTED
            : bd_world_time(world) > player.run.start_time + (double)(player.count - 1) / fps;
    if (observer->on_frame && (has_moved_on || *stop_reason != STOPPED_INTERRUPTED)) {
        observer->on_frame(observer->context, world, player.count);
    }
    return BD_OK;
}
