/* Reading a world at its clock. */
#include "world/api/read.h"

#include "base/error.h"
#include "math/random.h"
#include "world/api/validate.h"
#include "world/state/trajectory.h"

#include <string.h>

/* Adding 0 turns -0 into 0, so that equal states look and hash alike. */
static bd_vec2 plain_zeros(bd_vec2 v) {
    return vec2(v.x + 0.0, v.y + 0.0);
}

static bd_ball ball_at_clock(const bd_world *world, uint32_t ball) {
    const body *self = body_of(world, ball);
    path here = path_at(world, ball, world->clock.shown);
    rise up = rise_at(world, ball, world->clock.shown);
    return (bd_ball){.position = plain_zeros(wrap_position(world->period, here.position)),
                     .velocity = plain_zeros(here.velocity),
                     .spin = vec3_add(spin_at(world, ball, world->clock.shown), vec3(0, 0, 0)),
                     .radius = self->radius,
                     .mass = self->mass,
                     .pocket = info_of(world, ball)->pocket,
                     .height = up.height,
                     .climb = up.climb + 0.0};
}

bd_status bd_world_get_ball(const bd_world *world, bd_ball_id id, bd_ball_state *state,
                            bd_error *error) {
    if (!world || !state) {
        return BD_FAIL_NULL(error, world ? "state" : "world");
    }
    uint32_t ball;
    BD_TRY(bd_find_ball(world, id, &ball, error));
    *state = (bd_ball_state){.id = id,
                             .ball = ball_at_clock(world, ball),
                             .acceleration = plain_zeros(path_at(world, ball, 0).acceleration),
                             .orientation = bd_orientation_at(world, ball, world->clock.shown),
                             .motion = motion_of(world, ball),
                             .tags = tags_of(&world->balls, ball)};
    return BD_OK;
}

bd_status bd_validate_columns(const bd_world *world, const bd_columns *columns, size_t count,
                              bd_error *error) {
    if (!world || !columns) {
        return BD_FAIL(error, BD_INVALID, "%s null", world ? "the columns are" : "the world is");
    }
    if (count != world->balls.count) {
        return BD_FAIL(error, BD_INVALID, "the columns have %llu rows, but there are %llu balls",
                       (unsigned long long)count, (unsigned long long)world->balls.count);
    }
    return BD_OK;
}

static inline char *cell_of(bd_column column, size_t row, size_t size) {
    return (char *)column.first +
           (ptrdiff_t)row * (column.stride ? column.stride : (ptrdiff_t)size);
}

static inline void put_cell(bd_column column, size_t row, const void *value, size_t size) {
    if (column.first) {
        memcpy(cell_of(column, row, size), value, size);
    }
}

static inline void take_cell(bd_column column, size_t row, void *value, size_t size) {
    if (column.first) {
        memcpy(value, cell_of(column, row, size), size);
    }
}

bd_ball bd_ball_from_columns(const bd_world *world, uint32_t ball, const bd_columns *columns,
                             size_t row) {
    bd_ball state = ball_at_clock(world, ball);
    take_cell(columns->positions, row, &state.position, sizeof state.position);
    take_cell(columns->velocities, row, &state.velocity, sizeof state.velocity);
    take_cell(columns->spins, row, &state.spin, sizeof state.spin);
    return state;
}

bd_status bd_world_get_balls(const bd_world *world, const bd_columns *columns, size_t count,
                             bd_error *error) {
    BD_TRY(bd_validate_columns(world, columns, count, error));
    size_t row = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id), row++) {
        uint32_t ball = (uint32_t)id;
        bd_ball state = ball_at_clock(world, ball);
        put_cell(columns->positions, row, &state.position, sizeof state.position);
        put_cell(columns->velocities, row, &state.velocity, sizeof state.velocity);
        put_cell(columns->spins, row, &state.spin, sizeof state.spin);
        put_cell(columns->ids, row, &id, sizeof id);
        put_cell(columns->balls, row, &state, sizeof state);
        if (world->balls.has_laps) {
            state.position = vec2_add(path_at(world, ball, world->clock.shown).position,
                                      world->balls.laps.items[ball]);
        }
        put_cell(columns->unwrapped, row, &state.position, sizeof state.position);
    }
    return BD_OK;
}

size_t bd_world_ball_count(const bd_world *world) {
    return world ? world->balls.count : 0;
}

bd_ball_id bd_world_next_ball(const bd_world *world, bd_ball_id after) {
    size_t ball = after == BD_NO_BALL ? 0 : (size_t)(uint32_t)after + 1;
    for (; world && ball < slot_count(world); ball++) {
        if (info_of(world, ball)->pocket != REMOVED) {
            return id_of(world, (uint32_t)ball);
        }
    }
    return BD_NO_BALL;
}

double bd_world_time(const bd_world *world) {
    return world ? world->clock.reading : 0;
}

bd_events bd_world_events(const bd_world *world) {
    return world ? (bd_events){world->recorder.events.items, world->recorder.events.count}
                 : (bd_events){NULL, 0};
}

bd_collisions bd_world_collisions(const bd_world *world) {
    return world ? world->recorder.collisions : (bd_collisions){0, 0};
}

/* Kahan's sum, so that a million terms do not blur what the engine conserves. */
static double sum_over_balls(const bd_world *world,
                             double (*of)(const bd_world *, const bd_ball *)) {
    double sum = 0;
    double lost = 0;
    for (uint32_t ball = 0; world && ball < slot_count(world); ball++) {
        bd_ball state = ball_at_clock(world, ball);
        double term = (state.pocket == BD_IN_PLAY ? of(world, &state) : 0) - lost;
        double next = sum + term;
        lost = (next - sum) - term;
        sum = next;
    }
    return sum;
}

static double kinetic_of(const bd_world *world, const bd_ball *ball) {
    (void)world;
    return kinetic_energy(ball->velocity, ball->spin, ball->radius, ball->mass) +
           ball->mass * ball->climb * ball->climb / 2;
}

static double potential_of(const bd_world *world, const bd_ball *ball) {
    return ball->mass * (world->physics.has_slate
                             ? world->physics.cloth.gravity * ball->height
                             : -vec2_dot(world->physics.gravity, ball->position));
}

double bd_world_energy(const bd_world *world) {
    return sum_over_balls(world, kinetic_of);
}

double bd_world_potential_energy(const bd_world *world) {
    return sum_over_balls(world, potential_of);
}

bd_pressure_sums bd_world_pressure_sums(const bd_world *world) {
    if (!world || !world->recorder.sums_pressure) {
        return (bd_pressure_sums){0};
    }
    bd_pressure_sums sums = world->recorder.pressure;
    sums.duration = world->clock.shown - world->recorder.pressure_since;
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        sums.kinetic_integral += bd_kinetic_integral(world, ball, world->clock.shown);
    }
    return sums;
}

uint64_t bd_world_hash(const bd_world *world) {
    uint64_t hash = 0;
    for (uint32_t ball = 0; world && ball < slot_count(world); ball++) {
        bd_ball state = ball_at_clock(world, ball);
        const double values[] = {
            state.position.x, state.position.y, state.velocity.x, state.velocity.y, state.spin.x,
            state.spin.y,     state.spin.z,     state.pocket,     state.height,     state.climb};
        size_t count = sizeof values / sizeof *values - (is_aloft(world, ball) ? 0 : 2);
        for (size_t i = 0; state.pocket != REMOVED && i < count; i++) {
            uint64_t bits;
            memcpy(&bits, &values[i], sizeof bits);
            hash = mix_bits(hash + 0x9e3779b97f4a7c15U + bits);
        }
    }
    return hash;
}
