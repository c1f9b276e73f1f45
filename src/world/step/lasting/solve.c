/* The stages of solving an island in lasting contact. */
#include "world/step/lasting/solve.h"

#include "physics/lasting/stages.h"
#include "physics/lasting/timing.h"
#include "world/state/epoch.h"
#include "world/step/lasting/commit.h"
#include "world/step/lasting/gather.h"
#include "world/step/predict/predict.h"

enum {
    WORK_PER_STEP = 64,
    MENDS_PER_WORK = 32,
    ROWS_PER_WORK = 64 /* that the solver gets through in about a microsecond */
};

static bool begin(bd_world *world) {
    uint32_t seed = world->lasting.seed;
    seed = seed != NOTHING && support_of(world, seed)->due ? seed : bd_next_due(world);
    double scale = pressing_scale(&world->physics);
    const body *self = body_of(world, seed);
    /* Pieces are short, and the clock has to tell their ends apart. */
    double speed = vec2_l1_norm(self->velocity) + sqrt(scale * self->radius);
    if (is_time_coarse(world, world->clock.now, speed, self->radius)) {
        bd_move_epoch(world, world->clock.now);
        return true;
    }
    world->lasting.seed = NOTHING;
    world->lasting.stage = LASTING_GATHER;
    world->lasting.cursor = 0;
    return bd_begin_gathering(world, seed);
}

static bool gather(bd_world *world) {
    lasting_work *job = &world->lasting;
    piece *step = &job->step;
    for (int i = 0; i < WORK_PER_STEP && job->cursor < step->bodies.count; i++, world->work++) {
        if (!bd_gather_around(world, job->cursor++)) {
            return false;
        }
    }
    if (job->cursor < step->bodies.count) {
        return true;
    }
    if (!bd_solver_reserve(&step->solver, step->bodies.count, step->contacts.count,
                           world->physics.has_cloth, &world->allocator)) {
        return false;
    }
    step->skin = min_of(step->skin, skin_for(&world->physics, step->contacts.count + 1));
    bd_piece_plan(step, &world->physics);
    bd_solver_link_rows(&step->solver);
    job->stage = LASTING_IMPULSES;
    return true;
}

/* True once the solver has converged, or has had all the effort that it gets. */
static bool run_solver(bd_world *world) {
    lasting_work *job = &world->lasting;
    force_solver *solver = &job->step.solver;
    if (solver->suspect_count > 0) {
        size_t mended = bd_solver_mend(solver, (size_t)WORK_PER_STEP * MENDS_PER_WORK);
        world->work += mended / MENDS_PER_WORK;
        job->cursor += mended;
        return solver->suspect_count == 0 ||
               job->cursor >= MOST_MENDS_PER_BALL * solver->body_count;
    }
    bool rough = job->step.skin > 0;
    uint32_t most = !rough                           ? MOST_EXACT_SWEEPS
                    : job->stage == LASTING_IMPULSES ? MOST_ROUGH_IMPULSE_SWEEPS
                                                     : MOST_ROUGH_SWEEPS;
    size_t rows = 0;
    bool done = false;
    while (!done && rows < (size_t)WORK_PER_STEP * ROWS_PER_WORK) {
        done = bd_solver_sweep(solver) || solver->sweeps >= most ||
               solver->idle_sweeps >= MOST_IDLE_SWEEPS;
        rows += solver->rows.count + solver->cloth.count + 1;
    }
    world->work += rows / ROWS_PER_WORK;
    job->cursor = 0;
    if (done && rough) {
        bd_solver_begin_mending(solver);
    }
    return done && solver->suspect_count == 0;
}

static void predict_some(bd_world *world) {
    lasting_work *job = &world->lasting;
    for (int i = 0; i < WORK_PER_STEP && job->cursor < job->step.bodies.count; i++, world->work++) {
        const piece_body *ball = &job->step.bodies.items[job->cursor++];
        /* One that the caller has changed since is predicted for that. */
        if (body_of(world, ball->ball)->version == ball->version) {
            reschedule(world, ball->ball);
        }
    }
    if (job->cursor == job->step.bodies.count) {
        job->step.bodies.count = 0;
        job->stage = LASTING_IDLE;
    }
}

static bool take_step(bd_world *world) {
    lasting_work *job = &world->lasting;
    switch (job->stage) {
    case LASTING_IDLE:
        return begin(world);
    case LASTING_GATHER:
        return gather(world);
    case LASTING_IMPULSES:
        if (run_solver(world)) {
            bd_piece_find_forces(&job->step, &world->physics);
            job->stage = LASTING_FORCES;
        }
        return true;
    case LASTING_FORCES:
        if (!run_solver(world)) {
            return true;
        }
        job->stage = LASTING_PREDICT;
        job->cursor = 0;
        return bd_commit_piece(world);
    default:
        predict_some(world);
        return true;
    }
}

bool bd_continue_solve(bd_world *world) {
    if (take_step(world)) {
        return true;
    }
    bd_abandon_solve(world);
    return false;
}
