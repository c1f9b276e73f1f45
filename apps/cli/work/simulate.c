/* Advancing a world in slices or in frames, and telling why it stopped. */
#include "work/simulate.h"

#include "textio/error.h"
#include "textio/number.h"

#include <math.h>

#define SLICE 16384        /* of work between looks at Ctrl-C and the progress bar */
#define IDLE_WORK 10000000 /* with no collision, after which a scene counts as endless */
#define IDLE_WORK_PER_BALL 100
#define MAX_FRAMES 1e10 /* that are written */
#define MAX_UNSEEN_FRAMES 1e7
#define MAX_UNASKED_ROWS 1e7 /* of frames written for a scene that only a default limit ends */

typedef struct run {
    bd_world *world;
    const limits *limits;
    const observer *observer;
    uint64_t max_collisions;
    double start_time;
    bd_error *error;
} run;

static run start_run(bd_world *world, const limits *limits, const observer *observer,
                     bd_error *error) {
    uint64_t fallback = limits->has_until ? UINT64_MAX : DEFAULT_MAX_COLLISIONS;
    return (run){.world = world,
                 .limits = limits,
                 .observer = observer,
                 .max_collisions = limits->has_max_collisions ? limits->max_collisions : fallback,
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
        if (interrupted()) {
            *stop_reason = STOPPED_INTERRUPTED;
            return BD_OK;
        }
        uint64_t before = total_collisions(run->world);
        bd_stop stop = BD_STOP_WORK;
        TRY(advance_slice(run, until, &stop));
        if (stop != BD_STOP_WORK && stop != BD_STOP_EVENTS) {
            *stop_reason = reason_for(run, stop);
            return BD_OK;
        }
        idle =
            total_collisions(run->world) > before ? 0 : idle + (stop == BD_STOP_WORK ? SLICE : 0);
    }
    *stop_reason = STOPPED_NO_CONTACT;
    return BD_OK;
}

bd_status simulate(bd_world *world, const limits *limits, const observer *observer,
                   stop_reason *stop_reason, bd_error *error) {
    run run = start_run(world, limits, observer, error);
    return advance(&run, limits->has_until ? limits->until : INFINITY, stop_reason);
}

/* Runs a clone to see when the run ends, since a frame would carry the clock past that time. */
static bd_status find_end_time(const run *run, double *end, stop_reason *stop_reason) {
    bd_world *copy = NULL;
    observer observer = {.progress = run->observer->progress};
    TRY(bd_world_clone(run->world, &copy, run->error));
    bd_status status = bd_world_record(copy, 0, 0, run->error);
    if (status == BD_OK) {
        status = simulate(copy, run->limits, &observer, stop_reason, run->error);
    }
    *end = bd_world_time(copy);
    bd_world_destroy(copy);
    return status;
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

/* Shows each frame before `end`, and sets `*count` to how many were shown. */
static bd_status play_frames(const run *run, double fps, double end, uint64_t *count,
                             stop_reason *stop_reason) {
    const observer *observer = run->observer;
    *stop_reason = STOPPED_UNTIL;
    for (*count = 0;; ++*count) {
        double time = run->start_time + (double)*count / fps; /* summed lengths would drift */
        if (time >= end) {
            return BD_OK;
        }
        if (*count > 0) {
            TRY(advance(run, time, stop_reason));
        }
        if (*stop_reason == STOPPED_UNTIL && observer->on_frame &&
            !observer->on_frame(observer->context, run->world, *count)) {
            *stop_reason = STOPPED_INTERRUPTED;
        }
        if (*stop_reason != STOPPED_UNTIL) {
            return BD_OK;
        }
    }
}

bd_status simulate_in_frames(bd_world *world, const limits *limits, double fps,
                             const observer *observer, stop_reason *stop_reason, bd_error *error) {
    run run = start_run(world, limits, observer, error);
    double end = limits->until;
    enum stop_reason predicted = STOPPED_UNTIL;
    if (!limits->has_until || limits->has_max_collisions) {
        TRY(find_end_time(&run, &end, &predicted));
    }
    end = predicted == STOPPED_INTERRUPTED ? run.start_time : end;
    double duration = end - run.start_time;
    if (observer->on_frame) {
        TRY(check_frame_count(&run, duration * fps, predicted));
    } else if (duration * fps > MAX_UNSEEN_FRAMES) {
        fps = MAX_UNSEEN_FRAMES / duration; /* billions of idle frames would show nothing more */
    }
    uint64_t frames = 0;
    TRY(play_frames(&run, fps, end, &frames, stop_reason));
    if (*stop_reason == STOPPED_UNTIL) {
        double last = limits->has_until ? limits->until : INFINITY;
        TRY(advance(&run, predicted == STOPPED_NO_CONTACT ? end : last, stop_reason));
        *stop_reason = *stop_reason == STOPPED_UNTIL ? predicted : *stop_reason;
    }
    if (observer->on_frame) {
        observer->on_frame(observer->context, world, frames);
    }
    return BD_OK;
}
