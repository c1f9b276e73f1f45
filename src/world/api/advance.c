/* Advancing a world within a budget. */
#include "base/error.h"
#include "world/step/loop.h"

bd_budget bd_budget_defaults(void) {
    return (bd_budget){.until = INFINITY, .max_collisions = UINT64_MAX, .max_work = UINT64_MAX};
}

static uint64_t capped_sum(uint64_t a, uint64_t b) {
    return b < UINT64_MAX - a ? a + b : UINT64_MAX;
}

bd_status bd_world_advance(bd_world *world, const bd_budget *budget, bd_stop *stop,
                           bd_error *error) {
    if (!world || !budget) {
        return BD_FAIL_NULL(error, world ? "budget" : "world");
    }
    if (!(budget->until >= world->clock.reading)) {
        return BD_FAIL(error, BD_INVALID, "until is %.17g, but the clock already reads %.17g",
                       budget->until, world->clock.reading);
    }
    if (budget->until > BD_MAX_TIME && budget->until < INFINITY) {
        return BD_FAIL(error, BD_LIMIT, "until is %g, past the time limit of %g", budget->until,
                       BD_MAX_TIME);
    }
    world->recorder.events.count = 0;
    world->recorder.stop_on = budget->stop_on;
    world->recorder.stop_layers = budget->stop_layers;
    run_limits limit = {budget->until, capped_sum(collision_total(world), budget->max_collisions),
                        capped_sum(world->work, budget->max_work)};
    /* With none allowed, there is no instant to finish. */
    limit.collisions = budget->max_collisions == 0 ? 0 : limit.collisions;
    bd_stop reason = BD_STOP_TIME;
    if (!bd_run(world, &limit, &reason)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (stop) {
        *stop = reason;
    }
    return BD_OK;
}

bd_status bd_world_advance_to(bd_world *world, double time, bd_stop *stop, bd_error *error) {
    bd_budget budget = bd_budget_defaults();
    budget.until = time;
    return bd_world_advance(world, &budget, stop, error);
}
