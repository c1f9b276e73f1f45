/* Storing the balls, with the islands of lasting contact that they are in. */
#include "world/api/validate.h"
#include "world/storage/sections.h"

static void pass_body(stream *s, body *self, body_info *info) {
    PASS_REALS(s, self->position);
    PASS_REALS(s, self->velocity);
    PASS_REALS(s, self->time);
    PASS_REALS(s, self->radius);
    PASS_REALS(s, self->mass);
    PASS_WHOLE(s, self->version, 4);
    PASS_WHOLE(s, info->generation, 4);
    PASS_WHOLE(s, info->pocket, 4);
    PASS_WHOLE(s, info->collapse_version, 4);
    PASS_WHOLE(s, info->collapse_score, 2);
    PASS_WHOLE(s, info->stalls, 1);
    if (info->pocket == REMOVED) {
        PASS_WHOLE(s, info->next, 4);
    }
    if (is_reading(s)) {
        self->place = info->pocket == BD_IN_PLAY ? UNFILED : OUT_OF_PLAY;
    }
}

static void pass_phase(stream *s, phase *current) {
    PASS_REALS(s, current->acceleration);
    bd_pass_time(s, &current->end);
    PASS_REALS(s, current->spin);
    PASS_WHOLE(s, current->motion, 1);
}

static void pass_support(stream *s, support *own, uint32_t ball) {
    PASS_WHOLE(s, own->held, 1);
    PASS_WHOLE(s, own->due, 1);
    PASS_WHOLE(s, own->queued, 1);
    PASS_WHOLE(s, own->undisturbed, 1);
    PASS_WHOLE(s, own->lossless, 1);
    PASS_WHOLE(s, own->quiet_pieces, 2);
    PASS_WHOLE(s, own->failed_pieces, 2);
    PASS_WHOLE(s, own->leader, 4);
    PASS_WHOLE(s, own->next_member, 4);
    PASS_WHOLE(s, own->next_queued, 4);
    PASS_REALS(s, own->skin);
    PASS_REALS(s, own->agitation);
    PASS_REALS(s, own->credit);
    PASS_REALS(s, own->spin_rate);
    if (own->leader == ball) {
        PASS_REALS(s, own->island.start);
        bd_pass_time(s, &own->island.shortest);
        PASS_WHOLE(s, own->island.is_cut_short, 1);
        PASS_REALS(s, own->island.excess);
        PASS_REALS(s, own->island.mass);
    }
    PASS_WHOLE(s, own->hold_count, 1);
    bool is_sound = own->hold_count <= MOST_HOLDS && own->skin >= 0 && own->skin <= THICKEST_SKIN;
    for (size_t i = 0;
         bd_stream_expect(s, is_sound, "a contact is not valid") && i < own->hold_count; i++) {
        PASS_WHOLE(s, own->keys[i], 4);
        PASS_REALS(s, own->holds[i].force);
        PASS_REALS(s, own->holds[i].overlap);
        PASS_WHOLE(s, own->holds[i].reported, 1);
        PASS_WHOLE(s, own->holds[i].grips, 1);
    }
}

static void pass_columns(stream *s, body_set *balls, uint32_t ball) {
    if (balls->has_phases) {
        pass_phase(s, &balls->phases.items[ball]);
    }
    if (balls->has_supports) {
        pass_support(s, &balls->supports.items[ball], ball);
    }
    if (balls->has_flights) {
        PASS_REALS(s, balls->flights.items[ball].vertical);
        PASS_WHOLE(s, balls->flights.items[ball].hops, 4);
    }
    if (balls->has_tags) {
        pass_tags(s, &balls->tags.items[ball]);
    }
    if (balls->has_crossings) {
        bd_pass_time(s, &balls->crossings.items[ball].time);
        PASS_WHOLE(s, balls->crossings.items[ball].collider, 4);
    }
    if (balls->has_orientations) {
        PASS_REALS(s, balls->orientations.items[ball]);
    }
    if (balls->has_laps) {
        PASS_REALS(s, balls->laps.items[ball]);
    }
}

/* The physics and the walls may have called for some columns already. */
static void pass_kept_columns(stream *s, body_set *balls) {
    const bool kept[COLUMN_COUNT] = {[COLUMN_PHASES] = balls->has_phases,
                                     [COLUMN_SUPPORTS] = balls->has_supports,
                                     [COLUMN_FLIGHTS] = balls->has_flights,
                                     [COLUMN_TAGS] = balls->has_tags,
                                     [COLUMN_CROSSINGS] = balls->has_crossings,
                                     [COLUMN_ORIENTATIONS] = balls->has_orientations,
                                     [COLUMN_LAPS] = balls->has_laps};
    for (int which = 0; which < COLUMN_COUNT; which++) {
        bool is_kept = bd_pass_number(s, kept[which], 1);
        bool is_sound = which == COLUMN_FLIGHTS ? is_kept == kept[which] : is_kept || !kept[which];
        if (is_reading(s) && bd_stream_expect(s, is_sound, "the balls do not fit the physics") &&
            is_kept) {
            bd_stream_expect_memory(
                s, which == COLUMN_SUPPORTS
                       ? bd_enable_supports(balls, s->allocator)
                       : bd_enable_column(balls, (body_column)which, s->allocator));
        }
    }
}

static bool is_sound_ball(const bd_world *world, uint32_t ball) {
    const body *self = body_of(world, ball);
    bool in_play = self->place != OUT_OF_PLAY;
    bd_ball size = {
        .radius = self->radius, .mass = self->mass, .pocket = info_of(world, ball)->pocket};
    if (size.pocket != REMOVED && bd_validate_motion(world, &size, NULL) != BD_OK) {
        return false;
    }
    bd_vec2 center = path_at(world, ball, world->clock.shown).position;
    box near = box_grown((box){{0, 0}, world->period}, vec2_l1_norm(world->period));
    if (in_play && is_periodic(world->period) && !boxes_meet((box){center, center}, near)) {
        return false;
    }
    bool held = is_held(&world->balls, ball);
    bool due = world->balls.has_supports && support_of(world, ball)->due;
    bool flies =
        world->balls.has_phases && world->balls.phases.items[ball].motion == BD_MOTION_FLYING;
    return (phase_end(world, ball) == INFINITY || held || world->physics.has_cloth) &&
           (!flies || is_aloft(world, ball)) && (in_play || !(held || due));
}

/* Each of these lists has to end, within the slots. */
static bool has_sound_lists(const bd_world *world) {
    size_t slots = slot_count(world);
    size_t steps = 0;
    for (uint32_t ball = world->balls.free_slot; ball != NOTHING;
         ball = info_of(world, ball)->next) {
        if (ball >= slots || info_of(world, ball)->pocket != REMOVED || ++steps > slots) {
            return false;
        }
    }
    if (!world->balls.has_supports) {
        return world->lasting.first_queued == NOTHING && world->lasting.seed == NOTHING;
    }
    size_t queued = 0;
    size_t members = 0;
    for (uint32_t ball = 0; ball < slots; ball++) {
        queued += support_of(world, ball)->queued;
        members += support_of(world, ball)->leader != NOTHING;
    }
    for (uint32_t ball = world->lasting.first_queued; ball != NOTHING;
         ball = support_of(world, ball)->next_queued) {
        if (ball >= slots || !support_of(world, ball)->queued || queued-- == 0) {
            return false;
        }
    }
    for (uint32_t leader = 0; leader < slots; leader++) {
        uint32_t ball = support_of(world, leader)->leader == leader ? leader : NOTHING;
        for (; ball != NOTHING; ball = support_of(world, ball)->next_member) {
            if (ball >= slots || support_of(world, ball)->leader != leader ||
                !support_of(world, ball)->held || members-- == 0) {
                return false;
            }
        }
    }
    return queued == 0 && members == 0 &&
           (world->lasting.seed < slots || world->lasting.seed == NOTHING);
}

void bd_pass_balls(stream *s, bd_world *world) {
    body_set *balls = &world->balls;
    PASS_COUNT(s, balls->bodies, 64);
    PASS_COUNT(s, balls->infos, 64);
    if (!bd_stream_expect(
            s, balls->infos.count == slot_count(world) && slot_count(world) <= BD_MAX_BALLS,
            "the number of balls is not valid")) {
        return;
    }
    pass_kept_columns(s, balls);
    for (uint32_t ball = 0; ball < slot_count(world) && s->status == BD_OK; ball++) {
        pass_body(s, body_of(world, ball), info_of(world, ball));
        pass_columns(s, balls, ball);
    }
    PASS_WHOLE(s, balls->free_slot, 4);
    PASS_WHOLE(s, balls->any_perched, 1);
    PASS_WHOLE(s, world->lasting.first_queued, 4);

    /* An island that is half solved will start again, from the same ball. */
    const lasting_work *job = &world->lasting;
    uint32_t seed = job->step.bodies.count > 0 && job->stage != LASTING_PREDICT
                        ? job->step.bodies.items[0].ball
                        : job->seed;
    PASS_WHOLE(s, seed, 4);
    if (!is_reading(s) || s->status != BD_OK) {
        return;
    }
    world->lasting.seed = seed;
    balls->any_perched &= balls->has_flights;
    for (uint32_t ball = 0; ball < slot_count(world); ball++) {
        balls->count += info_of(world, ball)->pocket != REMOVED;
        bd_stream_expect(s, is_sound_ball(world, ball), "a ball is not valid");
    }
    bd_stream_expect(s, has_sound_lists(world), "a list of balls is broken");
}
