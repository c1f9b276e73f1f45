/* Dissolving islands, and the list of the balls that are due to be solved. */
#include "world/state/holding.h"

#include "physics/lasting/energy.h"

static void make_due(bd_world *world, uint32_t ball) {
    support *own = support_of(world, ball);
    own->due = true;
    if (!own->queued) {
        own->queued = true;
        own->next_queued = world->lasting.first_queued;
        world->lasting.first_queued = ball;
    }
}

uint32_t bd_next_due(bd_world *world) {
    uint32_t *first = &world->lasting.first_queued;
    while (*first != NOTHING && !support_of(world, *first)->due) {
        support_of(world, *first)->queued = false;
        *first = support_of(world, *first)->next_queued;
    }
    return *first;
}

typedef enum piece_end {
    PIECE_RAN_OUT,
    PIECE_DISTURBED,
    PIECE_FAILED /* its own forces let a contact close */
} piece_end;

static void dissolve(bd_world *world, uint32_t ball, piece_end end) {
    uint32_t member = is_held(&world->balls, ball) ? support_of(world, ball)->leader : NOTHING;
    if (member == NOTHING) {
        return;
    }
    const held_island *group = &support_of(world, member)->island;
    double credit = max_of(-excess_at(&group->excess, world->clock.now - group->start), 0);
    double length = world->clock.now - group->start;
    bool in_vain =
        end == PIECE_FAILED || group->is_cut_short ? length < group->shortest : length == 0;
    for (; member != NOTHING; member = support_of(world, member)->next_member) {
        support *own = support_of(world, member);
        own->leader = NOTHING;
        own->credit = credit * (body_of(world, member)->mass / group->mass);
        own->undisturbed = end == PIECE_RAN_OUT;
        /* A wedge that friction jams can have one good piece after every few that fail, and the
         * very shortest succeeds even in a jam. */
        bool is_telling = length > 2 * group->shortest || own->failed_pieces > FAILURES_TO_SLIP;
        int after_success =
            own->skin == 0 && own->failed_pieces > 0 ? own->failed_pieces - is_telling : 0;
        own->failed_pieces = (uint16_t)(in_vain ? own->failed_pieces + 1 : after_success);
        make_due(world, member);
    }
}

void bd_dissolve_island(bd_world *world, uint32_t ball) {
    dissolve(world, ball, PIECE_DISTURBED);
}

void bd_end_piece(bd_world *world, uint32_t ball) {
    dissolve(world, ball, PIECE_RAN_OUT);
}

bool bd_land(bd_world *world, uint32_t ball, uint32_t other) {
    if (!bd_enable_supports(&world->balls, &world->allocator)) {
        return false;
    }
    const uint32_t pair[2] = {other, ball};
    for (int i = 0; i < 2; i++) {
        support *own = support_of(world, pair[i]);
        if (!own->held && !own->due) {
            bool again = body_of(world, pair[i])->time == world->clock.now;
            own->failed_pieces = again ? (uint16_t)(own->failed_pieces + 1) : 0;
        }
        dissolve(world, pair[i], PIECE_FAILED);
        make_due(world, pair[i]);
    }
    return true;
}

void bd_disturb(bd_world *world, uint32_t ball, bd_vec2 velocity_change) {
    support *own = support_of(world, ball);
    own->agitation = max_of(own->agitation, vec2_length(velocity_change));
    dissolve(world, ball, PIECE_DISTURBED);
}

void bd_abandon_solve(bd_world *world) {
    const piece *step = &world->lasting.step;
    for (size_t i = 0; i < step->bodies.count; i++) {
        info_of(world, step->bodies.items[i].ball)->island_index = 0;
    }
    world->lasting.seed = step->bodies.count > 0 ? step->bodies.items[0].ball : world->lasting.seed;
    world->lasting.step.bodies.count = 0;
    world->lasting.stage = LASTING_IDLE;
}

void bd_begin_edit(bd_world *world) {
    clock_begin_edit(&world->clock);
    if (world->lasting.stage != LASTING_PREDICT) {
        bd_abandon_solve(world);
    }
}
