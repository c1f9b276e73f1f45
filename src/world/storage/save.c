/* A world as bytes: a signature, the format's version, the sections and a checksum. */
#include "base/error.h"
#include "math/random.h"
#include "world/storage/sections.h"

#define SIGNATURE 0x0a57616d61646962U /* "bidamaW" and a line feed */
#define FORMAT_VERSION 1
#define CHECKSUM_BYTES 8

static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    stream words = {.source = bytes, .size = size};
    uint64_t sum = size;
    while (words.offset < size) {
        sum = mix_bits(sum + 1 + bd_pass_number(&words, 0, size - words.offset < 8 ? 1 : 8));
    }
    return sum;
}

static void pass_def(stream *s, bd_world_def *def) {
    bd_physics *physics = &def->physics;
    PASS_REALS(s, physics->ball_restitution);
    PASS_REALS(s, physics->wall_restitution);
    PASS_REALS(s, physics->ball_friction);
    PASS_REALS(s, physics->wall_friction);
    PASS_REALS(s, physics->cushion_height);
    PASS_REALS(s, physics->cushion);
    PASS_REALS(s, physics->gravity);
    PASS_WHOLE(s, physics->has_cloth, 1);
    if (physics->has_cloth) {
        PASS_REALS(s, physics->cloth);
    }
    PASS_WHOLE(s, physics->has_slate, 1);
    if (physics->has_slate) {
        PASS_REALS(s, physics->slate);
    }
    PASS_REALS(s, def->period);
}

static void pass_clock(stream *s, world_clock *clock) {
    PASS_REALS(s, clock->epoch);
    PASS_REALS(s, clock->epoch_rest);
    PASS_WHOLE(s, clock->epoch_collisions, 8);
    PASS_REALS(s, clock->now);
    PASS_REALS(s, clock->last_change);
    PASS_REALS(s, clock->shown);
    PASS_REALS(s, clock->reading);
    PASS_REALS(s, clock->reached);
    PASS_REALS(s, clock->reached_reading);
    bd_stream_expect(s, clock->now >= 0 && clock->shown >= clock->now && clock->shown < HORIZON,
                     "the clock is not valid");
}

static void pass_recorder(stream *s, recorder *log) {
    PASS_WHOLE(s, log->collisions.ball, 8);
    PASS_WHOLE(s, log->collisions.wall, 8);
    PASS_WHOLE(s, log->last_resorts, 8);
    PASS_WHOLE(s, log->flags, 1);
    uint64_t capacity =
        bd_pass_number(s, log->capacity < UINT32_MAX ? log->capacity : UINT32_MAX, 4);
    if (is_reading(s)) {
        log->capacity = (size_t)capacity;
    }
    bd_stream_expect(s, log->flags == 0 || log->capacity > 0, "events have no room");
    PASS_WHOLE(s, log->sums_pressure, 1);
    PASS_REALS(s, log->pressure_since);
    PASS_REALS(s, log->pressure.kinetic_integral);
    PASS_REALS(s, log->pressure.virial);
    PASS_REALS(s, log->pressure.wall_impulse);
}

static void pass_origin(stream *s, world_origin *origin) {
    PASS_WHOLE(s, origin->epoch, 8);
    PASS_WHOLE(s, origin->unchanged_kinds, 4);
    PASS_COUNT(s, origin->keys, 16);
    for (size_t i = 0; i < origin->keys.count; i++) {
        PASS_WHOLE(s, origin->keys.items[i].epoch, 8);
        PASS_WHOLE(s, origin->keys.items[i].id, 8);
    }
}

static void pass_world(stream *s, bd_world *world) {
    pass_clock(s, &world->clock);
    pass_recorder(s, &world->recorder);
    PASS_WHOLE(s, world->work, 8);
    PASS_WHOLE(s, world->schedule.ball_over_pocket, 1);
    bd_pass_items(s, world);
    bd_pass_balls(s, world);
    pass_origin(s, &world->origin);
    if (bd_pass_number(s, SCHEDULE_VERSION, 4) == SCHEDULE_VERSION) {
        bd_pass_schedule(s, world);
        bd_stream_expect(s, s->offset == s->size, "it goes on past its end");
    }
}

static size_t write_world(const bd_world *world, uint8_t *bytes) {
    stream out = {.allocator = &world->allocator};
    out.target = bytes;
    bd_pass_number(&out, SIGNATURE, 8);
    bd_pass_number(&out, FORMAT_VERSION, 4);
    pass_def(&out, &(bd_world_def){.physics = world->physics, .period = world->period});
    pass_world(&out, (bd_world *)world);
    bd_pass_number(&out, bytes ? checksum_of(bytes, out.offset) : 0, CHECKSUM_BYTES);
    return out.offset;
}

bd_status bd_world_save(const bd_world *world, void *bytes, size_t room, size_t *size,
                        bd_error *error) {
    if (!world || !size) {
        return BD_FAIL_NULL(error, world ? "size" : "world");
    }
    *size = write_world(world, NULL);
    if (bytes && *size > room) {
        return BD_FAIL(error, BD_LIMIT, "the world takes %llu bytes, and there is room for %llu",
                       (unsigned long long)*size, (unsigned long long)room);
    }
    if (bytes) {
        write_world(world, bytes);
    }
    return BD_OK;
}

/* Leaves the stream at the first section, and ending before the checksum. */
static bd_status open_stream(stream *in, bd_error *error) {
    if (bd_pass_number(in, 0, 8) != SIGNATURE) {
        return BD_FAIL(error, BD_INVALID, "these bytes are not a saved world");
    }
    uint64_t version = bd_pass_number(in, 0, 4);
    stream end = *in;
    end.offset = in->size - CHECKSUM_BYTES;
    if (in->status != BD_OK || end.offset < in->offset ||
        bd_pass_number(&end, 0, CHECKSUM_BYTES) !=
            checksum_of(in->source, in->size - CHECKSUM_BYTES)) {
        return BD_FAIL(error, BD_INVALID,
                       "the saved world is damaged or cut short: its checksum is wrong");
    }
    if (version != FORMAT_VERSION) {
        return BD_FAIL(error, BD_INVALID,
                       "the saved world has format %lu, and this release knows only %d",
                       (unsigned long)version, FORMAT_VERSION);
    }
    in->size -= CHECKSUM_BYTES;
    return BD_OK;
}

bd_status bd_world_load(const void *bytes, size_t size, const bd_allocator *allocator,
                        bd_world **world, bd_error *error) {
    if (!bytes || !world) {
        return BD_FAIL_NULL(error, bytes ? "world" : "bytes");
    }
    bd_world_def def = bd_world_defaults();
    def.allocator = allocator ? *allocator : def.allocator;
    stream in = {.source = bytes, .size = size, .allocator = &def.allocator};
    BD_TRY(open_stream(&in, error));
    pass_def(&in, &def);
    bd_world *made = NULL;
    BD_TRY(bd_world_create(&def, &made, error));
    pass_world(&in, made);
    if (in.status != BD_OK) {
        bd_world_destroy(made);
        return in.status == BD_NO_MEMORY
                   ? BD_FAIL_NO_MEMORY(error)
                   : BD_FAIL(error, BD_INVALID, "the saved world is damaged: %s", in.fault);
    }
    *world = made;
    return BD_OK;
}
