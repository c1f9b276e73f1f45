/* Keeping each ball's collapse score, and picking the remedy when its contacts make no headway. */
#include "world/step/contacts/collapse.h"

#include "world/step/contacts/island.h"

/* The ball's counts as they stand now. */
static body_info counts_of(const bd_world *world, uint32_t ball) {
    body_info info = world->balls.infos.items[ball];
    const body *self = body_of(world, ball);
    if (info.collapse_version != self->version) {
        info.collapse_version = self->version;
        info.collapse_score = info.hops = info.stalls = 0;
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

/* Impacts at one instant are a wave going through, however slow, and no landing from a bounce. */
static bool is_landing(const bd_world *world, const contact_body *bodies, const contact *touch) {
    bool has_flown =
        body_of(world, bodies[touch->a].ball)->time < world->clock.now &&
        (touch->b == FIXED || body_of(world, bodies[touch->b].ball)->time < world->clock.now);
    return has_flown &&
           touch->closing <= LANDING_SPEED * bd_hop_speed(cloth_of(world), bodies, touch);
}

lasting_kind bd_lasting_kind(const bd_world *world, const island *group) {
    bool pressed = world->physics.has_cloth;
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        uint16_t collapse_score = is_rapid_repeat(world, group->bodies, touch)
                                      ? higher_score(world, group->bodies, touch)
                                      : 0;
        if (collapse_score >= COLLAPSE_LIMIT) {
            return LASTING_COLLAPSE;
        }
        pressed = pressed && collapse_score > 0 && is_landing(world, group->bodies, touch);
    }
    return pressed ? LASTING_PRESSED : NOT_LASTING;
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
            if (!rapid) {
                infos[ball->ball].collapse_score = infos[ball->ball].hops = 0;
            }
        }
    }
    for (size_t i = 0; i < group->body_count; i++) {
        raise_score(&infos[group->bodies[i].ball], group->bodies[i].softest);
    }
}

void bd_count_settling(bd_world *world, uint32_t ball) {
    body_info info = counts_of(world, ball);
    raise_score(&info, 1);
    info.hops = info.hops < HOPS_TO_FREEZE ? (uint16_t)(info.hops + 1) : info.hops;
    info.stalls = info.stalls < STALLS_TO_FREEZE ? (uint8_t)(info.stalls + 1) : info.stalls;
    world->balls.infos.items[ball] = info;
}

remedy bd_choose_remedy(const bd_world *world, const island *group) {
    int stalls = 0;
    int hops = 0;
    for (size_t i = 0; i < group->body_count; i++) {
        body_info info = counts_of(world, group->bodies[i].ball);
        stalls = info.stalls > stalls ? info.stalls : stalls;
        hops = world->physics.has_cloth && info.hops > hops ? info.hops : hops;
    }
    if (stalls >= STALLS_TO_FREEZE || hops >= HOPS_TO_FREEZE) {
        return REMEDY_FREEZE;
    }
    if (stalls >= STALLS_TO_ROLL || hops >= HOPS_TO_ROLL) {
        return REMEDY_ROLL;
    }
    return stalls >= STALLS_TO_PART_ALL ? REMEDY_PART_ALL : REMEDY_YIELD;
}
