#include "simulate.h"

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
    const audience *audience;
    uint64_t max_collisions;
    double start_time;
    bd_error *error;
} run;

static run start_run(bd_world *world, const limits *limits, const audience *audience,
                     bd_error *error) {
    uint64_t fallback = limits->has_until ? UINT64_MAX : DEFAULT_MAX_COLLISIONS;
    return (run){.world = world,
                 .limits = limits,
                 .audience = audience,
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
    progress_show(run->audience->progress, share, collisions);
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
    if (run->audience->see_events) {
        run->audience->see_events(run->audience->context, bd_world_events(run->world));
    }
    if (run->audience->progress) {
        show_progress(run);
    }
    return BD_OK;
}

static ending ending_of(const run *run, bd_stop stop) {
    if (stop == BD_STOP_TIME && !run->limits->has_until &&
        bd_world_time(run->world) == BD_MAX_TIME) {
        return ENDING_OUT_OF_TIME;
    }
    if (stop != BD_STOP_COLLISIONS) {
        return stop == BD_STOP_TIME   ? ENDING_UNTIL
               : stop == BD_STOP_REST ? ENDING_REST
                                      : ENDING_APART;
    }
    if (run->limits->has_until && bd_world_time(run->world) >= run->limits->until) {
        return ENDING_UNTIL;
    }
    return run->limits->has_max_collisions ? ENDING_MAX_COLLISIONS : ENDING_DEFAULT_LIMIT;
}

static bd_status advance(const run *run, double until, ending *ending) {
    uint64_t patience = IDLE_WORK + IDLE_WORK_PER_BALL * (uint64_t)bd_world_ball_count(run->world);
    for (uint64_t idle = 0; idle < patience || until < INFINITY;) {
        if (interrupted()) {
            *ending = ENDING_INTERRUPTED;
            return BD_OK;
        }
        uint64_t before = total_collisions(run->world);
        bd_stop stop = BD_STOP_WORK;
        TRY(advance_slice(run, until, &stop));
        if (stop != BD_STOP_WORK && stop != BD_STOP_EVENTS) {
            *ending = ending_of(run, stop);
            return BD_OK;
        }
        idle =
            total_collisions(run->world) > before ? 0 : idle + (stop == BD_STOP_WORK ? SLICE : 0);
    }
    *ending = ENDING_NO_CONTACT;
    return BD_OK;
}

bd_status simulate(bd_world *world, const limits *limits, const audience *audience, ending *ending,
                   bd_error *error) {
    run run = start_run(world, limits, audience, error);
    return advance(&run, limits->has_until ? limits->until : INFINITY, ending);
}

/* A frame would carry the clock past the last change, so a copy goes ahead to see when that is. */
static bd_status scout(const run *run, double *end, ending *ending) {
    bd_world *copy = NULL;
    audience audience = {.progress = run->audience->progress};
    TRY(bd_world_clone(run->world, &copy, run->error));
    bd_status status = bd_world_record(copy, 0, 0, run->error);
    if (status == BD_OK) {
        status = simulate(copy, run->limits, &audience, ending, run->error);
    }
    *end = bd_world_time(copy);
    bd_world_destroy(copy);
    return status;
}

static bd_status check_frame_count(const run *run, double frames, ending foreseen) {
    double rows = frames * (double)bd_world_ball_count(run->world);
    if (is_endless(foreseen) && rows > MAX_UNASKED_ROWS) {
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
                             ending *ending) {
    const audience *audience = run->audience;
    *ending = ENDING_UNTIL;
    for (*count = 0;; ++*count) {
        double time = run->start_time + (double)*count / fps; /* summed lengths would drift */
        if (time >= end) {
            return BD_OK;
        }
        if (*count > 0) {
            TRY(advance(run, time, ending));
        }
        if (*ending == ENDING_UNTIL && audience->see_frame &&
            !audience->see_frame(audience->context, run->world, *count)) {
            *ending = ENDING_INTERRUPTED;
        }
        if (*ending != ENDING_UNTIL) {
            return BD_OK;
        }
    }
}

bd_status simulate_in_frames(bd_world *world, const limits *limits, double fps,
                             const audience *audience, ending *ending, bd_error *error) {
    run run = start_run(world, limits, audience, error);
    double end = limits->until;
    enum ending foreseen = ENDING_UNTIL;
    if (!limits->has_until || limits->has_max_collisions) {
        TRY(scout(&run, &end, &foreseen));
    }
    end = foreseen == ENDING_INTERRUPTED ? run.start_time : end;
    double duration = end - run.start_time;
    if (audience->see_frame) {
        TRY(check_frame_count(&run, duration * fps, foreseen));
    } else if (duration * fps > MAX_UNSEEN_FRAMES) {
        fps = MAX_UNSEEN_FRAMES / duration; /* billions of idle frames would show nothing more */
    }
    uint64_t frames = 0;
    TRY(play_frames(&run, fps, end, &frames, ending));
    if (*ending == ENDING_UNTIL) {
        double last = limits->has_until ? limits->until : INFINITY;
        TRY(advance(&run, foreseen == ENDING_NO_CONTACT ? end : last, ending));
        *ending = *ending == ENDING_UNTIL ? foreseen : *ending;
    }
    if (audience->see_frame) {
        audience->see_frame(audience->context, world, frames);
    }
    return BD_OK;
}
