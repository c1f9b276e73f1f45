/* Keeping each ball's collapse score, and its count of rounds that made no headway. */
#include "world/step/contacts/collapse.h"

#include "world/step/contacts/island.h"

/* The ball's counts as they stand now. */
static body_info counts_of(const bd_world *world, uint32_t ball) {
    body_info info = world->balls.infos.items[ball];
    const body *self = body_of(world, ball);
    if (info.collapse_version != self->version) {
        info.collapse_version = self->version;
        info.collapse_score = info.stalls = 0;
    }
    info.stalls = self->time == world->clock.now ? info.stalls : 0;
    return info;
}

static uint16_t higher_score(const bd_world *world, const contact_body *bodies,
                             const contact *touch) {
    uint16_t own = counts_of(world, bodies[touch->a].ball).collapse_score;
    uint16_t other = touch->b == FIXED ? 0 : counts_of(world, bodies[touch->b].ball).collapse_score;
    return own > other ? own : other;
}

bool bd_is_collapsing(const bd_world *world, const island *group) {
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        if (is_rapid_repeat(world, group->bodies, touch) &&
            higher_score(world, group->bodies, touch) >= COLLAPSE_LIMIT) {
            return true;
        }
    }
    return false;
}

static void raise_score(body_info *info, double restitution) {
    double collapse_score = info->collapse_score + 1 + COLLAPSE_PER_LOSS * (1 - restitution);
    info->collapse_score = (uint16_t)min_of(collapse_score + 0.5, COLLAPSE_LIMIT);
}

void bd_count_bounce(bd_world *world, const island *group) {
    body_info *infos = world->balls.infos.items;
    for (size_t i = 0; i < group->body_count; i++) {
        infos[group->bodies[i].ball] = counts_of(world, group->bodies[i].ball);
        group->bodies[i].softest = 1;
    }
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        bool rapid = is_rapid_repeat(world, group->bodies, touch);
        for (int side = 0; side < (touch->b == FIXED ? 1 : 2); side++) {
            contact_body *ball = &group->bodies[side == 0 ? touch->a : touch->b];
            ball->softest = min_of(ball->softest, touch->restitution);
            if (!vec2_is_zero(touch->wall_velocity)) {
                ball->softest = min_of(ball->softest, CRUSH_RESTITUTION);
            }
            if (!rapid) {
                infos[ball->ball].collapse_score = 0;
            }
        }
    }
    for (size_t i = 0; i < group->body_count; i++) {
        raise_score(&infos[group->bodies[i].ball], group->bodies[i].softest);
    }
}

void bd_count_stall(bd_world *world, uint32_t ball) {
    body_info info = counts_of(world, ball);
    raise_score(&info, 1);
    info.stalls = info.stalls < MOST_COLLAPSE_STALLS ? (uint8_t)(info.stalls + 1) : info.stalls;
    *info_of(world, ball) = info;
}

int bd_stalls(const bd_world *world, const island *group) {
    int most = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        int stalls = counts_of(world, group->bodies[i].ball).stalls;
        most = stalls > most ? stalls : most;
    }
    return most;
}
