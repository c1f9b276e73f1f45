#include "world/streak.h"

#include "world/gather.h"

/* How many times a ball may be settled at one instant before each next remedy is tried. */
enum {
    STALLS_TO_PART_ALL = 3,
    STALLS_TO_ROLL = 6,
    STALLS_TO_FREEZE = 12,
    HOPS_TO_FREEZE = HOP_LIMIT + 100
};

/* The ball's counts as they stand now. */
static tag counts_of(const bd_world *world, uint32_t ball) {
    tag label = world->tags.items[ball];
    const body *self = &world->bodies.items[ball];
    if (label.streak_version != self->version) {
        label.streak_version = self->version;
        label.streak = label.hops = label.stalls = 0;
    }
    label.stalls = self->time == world->now ? label.stalls : 0;
    return label;
}

static uint16_t longer_streak(const bd_world *world, const mover *movers, const contact *touch) {
    uint16_t own = counts_of(world, movers[touch->a].ball).streak;
    uint16_t other = touch->b == FIXED ? 0 : counts_of(world, movers[touch->b].ball).streak;
    return own > other ? own : other;
}

/* Impacts at one instant are a wave going through, however slow, and no landing from a bounce. */
static bool is_landing(const bd_world *world, const mover *movers, const contact *touch) {
    const body *bodies = world->bodies.items;
    bool has_flown = bodies[movers[touch->a].ball].time < world->now &&
                     (touch->b == FIXED || bodies[movers[touch->b].ball].time < world->now);
    return has_flown && touch->closing <= 1.5 * bd_hop_speed(cloth_of(world), movers, touch);
}

lasting_kind bd_lasting_kind(const bd_world *world, const cluster *group) {
    bool pressed = world->physics.has_cloth;
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        uint16_t streak = is_contact_cramped(world, group->movers, touch)
                              ? longer_streak(world, group->movers, touch)
                              : 0;
        if (streak >= STREAK_LIMIT) {
            return LASTING_STREAK;
        }
        pressed = pressed && streak > 0 && is_landing(world, group->movers, touch);
    }
    return pressed ? LASTING_PRESSED : NOT_LASTING;
}

static void lengthen(tag *label, double restitution) {
    double streak = label->streak + 1 + STREAK_PER_LOSS * (1 - restitution);
    label->streak = (uint16_t)min_of(streak + 0.5, STREAK_LIMIT);
}

void bd_count_bounce(bd_world *world, const cluster *group) {
    tag *tags = world->tags.items;
    for (size_t i = 0; i < group->mover_count; i++) {
        tags[group->movers[i].ball] = counts_of(world, group->movers[i].ball);
        group->movers[i].softest = 1;
    }
    for (size_t k = 0; k < group->contact_count; k++) {
        const contact *touch = &group->contacts[k];
        bool cramped = is_contact_cramped(world, group->movers, touch);
        for (int side = 0; side < (touch->b == FIXED ? 1 : 2); side++) {
            mover *ball = &group->movers[side == 0 ? touch->a : touch->b];
            ball->softest = min_of(ball->softest, touch->restitution);
            if (!cramped) {
                tags[ball->ball].streak = tags[ball->ball].hops = 0;
            }
        }
    }
    for (size_t i = 0; i < group->mover_count; i++) {
        lengthen(&tags[group->movers[i].ball], group->movers[i].softest);
    }
}

void bd_count_settling(bd_world *world, uint32_t ball) {
    tag label = counts_of(world, ball);
    lengthen(&label, 1);
    label.hops = label.hops < HOPS_TO_FREEZE ? (uint16_t)(label.hops + 1) : label.hops;
    label.stalls = label.stalls < STALLS_TO_FREEZE ? (uint8_t)(label.stalls + 1) : label.stalls;
    world->tags.items[ball] = label;
}

remedy bd_choose_remedy(const bd_world *world, const cluster *group) {
    int stalls = 0;
    int hops = 0;
    for (size_t i = 0; i < group->mover_count; i++) {
        tag label = counts_of(world, group->movers[i].ball);
        stalls = label.stalls > stalls ? label.stalls : stalls;
        hops = world->physics.has_cloth && label.hops > hops ? label.hops : hops;
    }
    if (stalls >= STALLS_TO_FREEZE || hops >= HOPS_TO_FREEZE) {
        return REMEDY_FREEZE;
    }
    if (stalls >= STALLS_TO_ROLL || hops >= HOP_LIMIT) {
        return REMEDY_ROLL;
    }
    return stalls >= STALLS_TO_PART_ALL ? REMEDY_PART_ALL : REMEDY_YIELD;
}
