/* Adding, changing and removing balls. All that can fail comes before the first change. */
#include "base/error.h"
#include "physics/cue.h"
#include "world/api/overlap.h"
#include "world/api/read.h"
#include "world/api/validate.h"
#include "world/state/holding.h"
#include "world/state/trajectory.h"

bd_ball bd_ball_defaults(void) {
    return (bd_ball){.radius = 0.5, .mass = 1, .pocket = BD_IN_PLAY};
}

bd_strike bd_strike_defaults(void) {
    return (bd_strike){.cue_mass = BD_AUTO, .end_mass = BD_AUTO};
}

static bool reserve_change(bd_world *world, const bd_ball *ball) {
    return vec3_is_zero(ball->spin) || bd_enable_phases(&world->balls, &world->allocator);
}

static bool reserve_tags(bd_world *world, bd_tags tags) {
    return (tags.user == 0 && tags.layer == 0 && tags.ignores == 0) ||
           bd_enable_column(&world->balls, COLUMN_TAGS, &world->allocator);
}

static void store_tags(bd_world *world, uint32_t slot, bd_tags tags) {
    if (world->balls.has_tags) {
        world->balls.tags.items[slot] = tags;
    }
}

static void note_change(bd_world *world, uint32_t slot) {
    body_of(world, slot)->version++;
    bd_note_edit(world, slot);
}

static void set_going(bd_world *world, uint32_t slot, bd_ball ball) {
    if (!world->balls.has_flights) {
        bd_set_trajectory(world, slot, ball.velocity, ball.spin);
        return;
    }
    if (ball.height == 0 && ball.climb < 0) {
        ball.climb =
            bd_land_on_slate(&world->physics, -ball.climb, ball.radius, &ball.velocity, &ball.spin);
    }
    bd_set_flight(world, slot, ball.velocity, ball.spin, ball.climb);
}

static void take_out(bd_world *world, uint32_t slot) {
    bd_begin_edit(world);
    bd_take_out_of_play(world, slot);
}

static void put_down(bd_world *world, uint32_t slot, const bd_ball *ball) {
    take_out(world, slot);
    body *self = body_of(world, slot);
    self->position = ball->position;
    if (world->balls.has_laps) {
        world->balls.laps.items[slot] = vec2(0, 0);
    }
    set_wrapped_position(world, slot, wrap_position(world->period, ball->position));
    self->radius = ball->radius;
    self->mass = ball->mass;
    info_of(world, slot)->pocket = ball->pocket;
    if (ball->pocket == BD_IN_PLAY) {
        if (world->balls.has_flights) {
            world->balls.flights.items[slot].vertical.height = ball->height;
        }
        set_going(world, slot, *ball);
        bd_partition_insert(&world->broadphase, &world->balls, slot, world->clock.now);
    }
    note_change(world, slot);
}

static bd_status blame(bd_status status, bd_ball_id id, bd_error *error) {
    if (error) {
        error->subject = (bd_item){BD_ITEM_BALL, 0, id};
    }
    return status;
}

/* Checks that the ball can be put down in a slot, and makes room for that. */
static bd_status admit(bd_world *world, const bd_ball *ball, bd_tags tags, bd_ball_id id,
                       bd_error *error) {
    bd_item subject = {BD_ITEM_BALL, 0, id};
    bd_status status = bd_validate_ball(world, ball, error);
    status = status == BD_OK ? bd_validate_tags(tags, error) : status;
    if (status != BD_OK) {
        return blame(status, id, error);
    }
    /* Laying out again as the world grows keeps the search for overlaps short. */
    bool outgrown =
        world->broadphase.brute_force || world->broadphase.upkeep.added > slot_count(world) / 8 + 8;
    if (outgrown && slot_count(world) > FEW_BALLS && !rebuild_partition(world, true)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    if (ball->pocket == BD_IN_PLAY) {
        obstacles found = bd_find_obstacles(world, ball, tags, (uint32_t)id, !error);
        BD_TRY(bd_refuse_obstacles(world, found, subject, error));
        world->schedule.ball_over_pocket |= found.pocket != NOTHING;
    }
    return reserve_change(world, ball) && reserve_tags(world, tags) &&
                   bd_partition_reserve(&world->broadphase, &world->balls, &world->allocator)
               ? BD_OK
               : BD_FAIL_NO_MEMORY(error);
}

bd_status bd_world_add_ball(bd_world *world, const bd_ball *ball, bd_ball_id *id, bd_error *error) {
    return bd_world_add_tagged_ball(world, ball, (bd_tags){0, 0, 0}, id, error);
}

bd_status bd_world_add_tagged_ball(bd_world *world, const bd_ball *ball, bd_tags tags,
                                   bd_ball_id *id, bd_error *error) {
    if (!world || !ball) {
        return BD_FAIL_NULL(error, world ? "ball" : "world");
    }
    uint32_t slot = next_slot(&world->balls);
    if (slot >= BD_MAX_BALLS) {
        return BD_FAIL(error, BD_LIMIT, "the world is at its limit of %d balls", BD_MAX_BALLS);
    }
    bd_ball_id given = slot < slot_count(world) ? id_of(world, slot) : slot;
    BD_TRY(admit(world, ball, tags, given, error));
    if (!bd_reserve_slot(&world->balls, &world->allocator)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    bd_take_slot(&world->balls);
    store_tags(world, slot, tags);
    put_down(world, slot, ball);
    world->broadphase.upkeep.added++;
    if (id) {
        *id = given;
    }
    return BD_OK;
}

bd_status bd_world_remove_ball(bd_world *world, bd_ball_id id, bd_error *error) {
    if (!world) {
        return BD_FAIL_NULL(error, "world");
    }
    uint32_t slot;
    BD_TRY(bd_find_ball(world, id, &slot, error));
    take_out(world, slot);
    body_of(world, slot)->version++;
    bd_free_slot(&world->balls, slot);
    return BD_OK;
}

bd_status bd_world_set_ball(bd_world *world, bd_ball_id id, const bd_ball *ball, bd_error *error) {
    if (!world || !ball) {
        return BD_FAIL_NULL(error, world ? "ball" : "world");
    }
    uint32_t slot;
    BD_TRY(bd_find_ball(world, id, &slot, error));
    BD_TRY(admit(world, ball, tags_of(&world->balls, slot), id, error));
    put_down(world, slot, ball);
    return BD_OK;
}

bd_status bd_world_set_tags(bd_world *world, bd_ball_id id, bd_tags tags, bd_error *error) {
    bd_ball_state state;
    BD_TRY(bd_world_get_ball(world, id, &state, error));
    BD_TRY(bd_validate_tags(tags, error));
    uint32_t slot = (uint32_t)id;
    bool refilters = state.ball.pocket == BD_IN_PLAY &&
                     (tags.layer != state.tags.layer || tags.ignores != state.tags.ignores);
    if (refilters) {
        obstacles found = bd_find_obstacles(world, &state.ball, tags, slot, !error);
        BD_TRY(bd_refuse_obstacles(world, found, (bd_item){BD_ITEM_BALL, 0, id}, error));
    }
    if (!reserve_tags(world, tags)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    store_tags(world, slot, tags);
    if (refilters) {
        /* What it has passed through so far must not be found in its way. */
        bd_begin_edit(world);
        bd_dissolve_island(world, slot);
        bd_catch_up(world, slot, world->clock.now);
        note_change(world, slot);
    }
    return BD_OK;
}

bd_status bd_world_place_ball(bd_world *world, bd_ball_id id, bd_vec2 position, bd_error *error) {
    bd_ball_state state;
    BD_TRY(bd_world_get_ball(world, id, &state, error));
    bd_ball ball = {.position = position,
                    .radius = state.ball.radius,
                    .mass = state.ball.mass,
                    .pocket = BD_IN_PLAY};
    return bd_world_set_ball(world, id, &ball, error);
}

/* Gives a ball the velocity and spin of `ball`, where it is. */
static bd_status send_off(bd_world *world, bd_ball_id id, const bd_ball *ball, bd_error *error) {
    if (ball->pocket != BD_IN_PLAY) {
        return BD_FAIL(error, BD_INVALID, "ball %llu is in a pocket, and has to be placed first",
                       (unsigned long long)id);
    }
    BD_TRY(bd_validate_motion(world, ball, error));
    if (!reserve_change(world, ball)) {
        return BD_FAIL_NO_MEMORY(error);
    }
    bd_begin_edit(world);
    bd_let_go(world, (uint32_t)id);
    set_going(world, (uint32_t)id, *ball);
    note_change(world, (uint32_t)id);
    return BD_OK;
}

bd_status bd_world_push_ball(bd_world *world, bd_ball_id id, bd_vec2 impulse, bd_error *error) {
    bd_ball_state state;
    BD_TRY(bd_world_get_ball(world, id, &state, error));
    if (!vec2_is_finite(impulse)) {
        return BD_FAIL(error, BD_INVALID, "impulse must be finite");
    }
    state.ball.velocity = vec2_add(state.ball.velocity, vec2_divide(impulse, state.ball.mass));
    return send_off(world, id, &state.ball, error);
}

bd_status bd_world_strike(bd_world *world, const bd_strike *strike, bd_error *error) {
    if (!world || !strike) {
        return BD_FAIL_NULL(error, world ? "strike" : "world");
    }
    bd_ball_state state;
    BD_TRY(bd_world_get_ball(world, strike->ball, &state, error));
    BD_TRY(bd_validate_strike(strike, error));
    double downward = bd_apply_strike(strike, &state.ball);
    state.ball.climb = world->physics.has_slate ? 0 - downward : 0;
    return send_off(world, strike->ball, &state.ball, error);
}

/* Validates the new motion of every ball in play, and then gives it to them. */
static bd_status set_motions(bd_world *world, const bd_columns *columns, bd_error *error) {
    for (int applies = 0; applies < 2; applies++) {
        size_t row = 0;
        for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
             id = bd_world_next_ball(world, id), row++) {
            bd_ball ball = bd_ball_from_columns(world, (uint32_t)id, columns, row);
            if (ball.pocket != BD_IN_PLAY) {
                continue;
            }
            bd_status status = applies ? send_off(world, id, &ball, error)
                                       : bd_validate_motion(world, &ball, error);
            if (status != BD_OK) {
                return blame(status, id, error);
            }
            if (!reserve_change(world, &ball)) {
                return BD_FAIL_NO_MEMORY(error);
            }
        }
    }
    return BD_OK;
}

/* Lifts all the balls out of `copy`, and puts them down in their new places one by one. */
static bd_status set_places(const bd_world *world, bd_world *copy, const bd_columns *columns,
                            bd_error *error) {
    copy->schedule.is_valid = false;
    for (uint32_t slot = 0; slot < slot_count(copy); slot++) {
        take_out(copy, slot);
    }
    size_t row = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id), row++) {
        bd_ball ball = bd_ball_from_columns(world, (uint32_t)id, columns, row);
        if (ball.pocket == BD_IN_PLAY) {
            BD_TRY(bd_world_set_ball(copy, id, &ball, error));
            copy->broadphase.upkeep.added++;
        }
    }
    return BD_OK;
}

bd_status bd_world_set_balls(bd_world *world, const bd_columns *columns, size_t count,
                             bd_error *error) {
    BD_TRY(bd_validate_columns(world, columns, count, error));
    if (!columns->positions.first) {
        return set_motions(world, columns, error);
    }
    bd_world *copy = NULL;
    BD_TRY(bd_world_clone(world, &copy, error));
    bd_status status = set_places(world, copy, columns, error);
    if (status == BD_OK) {
        bd_world old = *world;
        *world = *copy;
        *copy = old;
        /* The events that the caller may be reading stay where they are. */
        copy->recorder.events.raw = world->recorder.events.raw;
        world->recorder.events.raw = old.recorder.events.raw;
    }
    bd_world_destroy(copy);
    return status;
}
