/* The ranges and limits of everything that the caller gives. */
#include "world/api/validate.h"

#include "base/error.h"

static bd_status at_most(const char *name, double value, double limit, bd_error *error) {
    if (!isfinite(value)) {
        return BD_FAIL(error, BD_INVALID, "%s must be finite, not %g", name, value);
    }
    if (fabs(value) > limit) {
        return BD_FAIL(error, BD_LIMIT, "%s has %g, past the limit of %g", name, value, limit);
    }
    return BD_OK;
}

static bd_status point_at_most(const char *name, bd_vec2 point, double limit, bd_error *error) {
    BD_TRY(at_most(name, point.x, limit, error));
    return at_most(name, point.y, limit, error);
}

static bd_status from_zero_to(const char *name, double value, double limit, bd_error *error) {
    if (value < 0) {
        return BD_FAIL(error, BD_INVALID, "%s must be 0 or more, not %g", name, value);
    }
    return at_most(name, value, limit, error);
}

static bd_status not_negative(const char *name, double value, bd_error *error) {
    return from_zero_to(name, value, BD_MAX_SIZE, error);
}

static bd_status a_size(const char *name, double value, bd_error *error) {
    if (value <= 0) {
        return BD_FAIL(error, BD_INVALID, "%s must be above 0, not %g", name, value);
    }
    if (value < BD_MIN_SIZE) {
        return BD_FAIL(error, BD_LIMIT, "%s is %g, below the limit of %g", name, value,
                       BD_MIN_SIZE);
    }
    return at_most(name, value, BD_MAX_SIZE, error);
}

static bd_status a_restitution(const char *name, double value, bd_error *error) {
    if (!(value >= 0 && value <= 1)) {
        return BD_FAIL(error, BD_INVALID, "%s must be from 0 to 1, not %g", name, value);
    }
    return BD_OK;
}

static bd_status a_speed(const char *name, bd_vec3 velocity, bd_error *error) {
    BD_TRY(point_at_most(name, vec3_xy(velocity), BD_MAX_SPEED, error));
    BD_TRY(at_most(name, velocity.z, BD_MAX_SPEED, error));
    return at_most(name, vec3_length(velocity), BD_MAX_SPEED, error);
}

static bd_status validate_physics(const bd_physics *physics, bd_error *error) {
    BD_TRY(a_restitution("ball_restitution", physics->ball_restitution, error));
    BD_TRY(a_restitution("wall_restitution", physics->wall_restitution, error));
    BD_TRY(not_negative("ball_friction", physics->ball_friction.base, error));
    BD_TRY(not_negative("ball_friction's extra", physics->ball_friction.extra, error));
    BD_TRY(from_zero_to("ball_friction's decay", physics->ball_friction.decay, BD_MAX_RATE, error));
    BD_TRY(not_negative("wall_friction", physics->wall_friction, error));
    BD_TRY(
        from_zero_to("the cushion's half_speed", physics->cushion.half_speed, BD_MAX_SPEED, error));
    BD_TRY(a_restitution("the cushion's sideways_restitution",
                         physics->cushion.sideways_restitution, error));
    if (!(physics->cushion_height > 0 && physics->cushion_height < 2)) {
        return BD_FAIL(error, BD_INVALID, "cushion_height must be above 0 and below 2, not %g",
                       physics->cushion_height);
    }
    BD_TRY(point_at_most("gravity", physics->gravity, BD_MAX_GRAVITY, error));
    if (physics->has_slate) {
        BD_TRY(a_restitution("the slate's restitution", physics->slate.restitution, error));
        BD_TRY(not_negative("the slate's min_hop", physics->slate.min_hop, error));
    }
    if (!physics->has_cloth) {
        return physics->has_slate ? BD_FAIL(error, BD_INVALID, "a slate needs cloth") : BD_OK;
    }
    if (!vec2_is_zero(physics->gravity)) {
        return BD_FAIL(error, BD_INVALID,
                       "gravity in the plane cannot go with cloth: leave one out");
    }
    BD_TRY(not_negative("the cloth's slide", physics->cloth.slide, error));
    BD_TRY(not_negative("the cloth's roll", physics->cloth.roll, error));
    BD_TRY(from_zero_to("the cloth's spin_decay", physics->cloth.spin_decay, BD_MAX_RATE, error));
    return from_zero_to("the cloth's gravity", physics->cloth.gravity, BD_MAX_RATE, error);
}

bd_status bd_validate_def(const bd_world_def *def, bd_error *error) {
    BD_TRY(validate_physics(&def->physics, error));
    BD_TRY(at_most("time", def->time, BD_MAX_TIME, error));
    BD_TRY(point_at_most("the periodic box", def->period, BD_MAX_COORDINATE, error));
    if (!vec2_is_zero(def->period) && !(def->period.x > 0 && def->period.y > 0)) {
        return BD_FAIL(error, BD_INVALID, "both sides of the periodic box must be above 0");
    }
    return BD_OK;
}

static bd_status fits_the_box(const bd_world *world, double radius, bd_error *error) {
    if (is_periodic(world->period) && 4 * radius > min_of(world->period.x, world->period.y)) {
        return BD_FAIL(error, BD_INVALID,
                       "a radius of %g needs a periodic box with sides of at least %g", radius,
                       4 * radius);
    }
    return BD_OK;
}

bd_status bd_validate_motion(const bd_world *world, const bd_ball *ball, bd_error *error) {
    BD_TRY(a_size("radius", ball->radius, error));
    BD_TRY(a_size("mass", ball->mass, error));
    BD_TRY(a_speed("velocity", vec3_flat(ball->velocity), error));
    BD_TRY(point_at_most("spin", vec3_xy(ball->spin), BD_MAX_SPEED / BD_MIN_SIZE, error));
    BD_TRY(at_most("spin", ball->spin.z, BD_MAX_SPEED / BD_MIN_SIZE, error));
    BD_TRY(a_speed("the surface speed from spin", vec3_scale(ball->spin, ball->radius), error));
    if (!world->physics.has_slate && (ball->height != 0 || ball->climb != 0)) {
        return BD_FAIL(error, BD_INVALID, "a ball's height and climb need a slate");
    }
    BD_TRY(from_zero_to("height", ball->height, BD_MAX_RADII_AWAY * ball->radius, error));
    BD_TRY(at_most("climb", ball->climb, BD_MAX_SPEED, error));
    size_t pockets = item_count(&world->items, BD_ITEM_POCKET);
    if (ball->pocket != BD_IN_PLAY && (uint32_t)ball->pocket >= pockets) {
        return BD_FAIL(error, BD_INVALID, "pocketed is %ld, but there are %lu pockets",
                       (long)ball->pocket, (unsigned long)pockets);
    }
    return fits_the_box(world, ball->radius, error);
}

bd_status bd_validate_ball(const bd_world *world, const bd_ball *ball, bd_error *error) {
    BD_TRY(bd_validate_motion(world, ball, error));
    BD_TRY(point_at_most("position", ball->position, INFINITY, error));
    bd_vec2 radii = vec2_divide(ball->position, ball->radius);
    if (!is_within(radii, BD_MAX_RADII_AWAY)) {
        return BD_FAIL(error, BD_LIMIT,
                       "position (%g, %g) is past the limit of %g radii from the origin",
                       ball->position.x, ball->position.y, BD_MAX_RADII_AWAY);
    }
    return BD_OK;
}

bd_status bd_validate_strike(const bd_strike *strike, bd_error *error) {
    BD_TRY(not_negative("cue_speed", strike->cue_speed, error));
    BD_TRY(at_most("direction", strike->direction, INFINITY, error));
    if (!(strike->side * strike->side + strike->top * strike->top < 1)) {
        return BD_FAIL(error, BD_INVALID,
                       "side %g and top %g miss the ball: their squares must add up to less than 1",
                       strike->side, strike->top);
    }
    if (!(strike->elevation >= 0 && strike->elevation < 90)) {
        return BD_FAIL(error, BD_INVALID, "elevation must be from 0 to below 90, not %g",
                       strike->elevation);
    }
    if (strike->cue_mass != BD_AUTO) {
        BD_TRY(a_size("cue_mass", strike->cue_mass, error));
    }
    return strike->end_mass == BD_AUTO ? BD_OK : a_size("end_mass", strike->end_mass, error);
}

static bd_status a_fixed_point(const bd_world *world, const char *name, bd_vec2 point,
                               bd_error *error) {
    BD_TRY(point_at_most(name, point, BD_MAX_COORDINATE, error));
    if (is_periodic(world->period) &&
        !boxes_meet((box){point, point}, (box){{0, 0}, world->period})) {
        return BD_FAIL(error, BD_INVALID, "%s (%g, %g) lies outside the periodic box", name,
                       point.x, point.y);
    }
    return BD_OK;
}

bd_status bd_validate_tags(bd_tags tags, bd_error *error) {
    if (tags.layer > 31) {
        return BD_FAIL(error, BD_INVALID, "layer must be from 0 to 31, not %lu",
                       (unsigned long)tags.layer);
    }
    return BD_OK;
}

static bd_status validate_arc(const item_def *def, bd_error *error) {
    double from = def->extras.arc_from;
    double to = def->extras.arc_to;
    if (def->wall.radius == 0) {
        return BD_FAIL(error, BD_INVALID, "an arc needs a center and a radius");
    }
    /* The sum may round below a full turn that was typed exactly. */
    if (!(from < to && to <= (from + 360) + 1e-12 && isfinite(from))) {
        return BD_FAIL(error, BD_INVALID,
                       "arc [%g, %g] must run counter-clockwise: to a larger angle, by at most 360",
                       from, to);
    }
    return BD_OK;
}

static bd_status validate_extras(const bd_world *world, const item_def *def, bd_error *error) {
    const bd_wall_extras *extras = &def->extras;
    if (is_arc(def)) {
        BD_TRY(validate_arc(def, error));
    }
    bool is_hollow = is_arc(def) || def->kind == BD_ITEM_SENSOR;
    if (is_periodic(world->period) && is_hollow &&
        def->wall.radius > min_of(world->period.x, world->period.y) / 2) {
        return BD_FAIL(error, BD_LIMIT, "a circle of radius %g is wider than the periodic box",
                       def->wall.radius);
    }
    BD_TRY(a_speed("velocity", vec3_flat(extras->velocity), error));
    if (is_periodic(world->period) && !vec2_is_zero(extras->velocity)) {
        return BD_FAIL(error, BD_INVALID, "a wall in a periodic box cannot have a velocity");
    }
    BD_TRY(from_zero_to("duration", extras->duration, BD_MAX_TIME, error));
    BD_TRY(from_zero_to("height", extras->height, BD_MAX_COORDINATE, error));
    BD_TRY(from_zero_to("kick", extras->kick, BD_MAX_SPEED, error));
    BD_TRY(from_zero_to("max_speed", def->max_speed, BD_MAX_SPEED, error));
    return bd_validate_tags(extras->tags, error);
}

bd_status bd_validate_item(const bd_world *world, const item_def *def, bd_error *error) {
    const bd_wall *wall = &def->wall;
    const char *name = kind_name(def->kind);
    BD_TRY(validate_extras(world, def, error));
    if (wall->restitution != BD_AUTO) {
        BD_TRY(a_restitution("restitution", wall->restitution, error));
    }
    if (wall->friction != BD_AUTO) {
        BD_TRY(not_negative("friction", wall->friction, error));
    }
    if (wall->radius != 0 && wall->point_count > 0) {
        return BD_FAIL(error, BD_INVALID, "a %s has either points or a radius, not both", name);
    }
    if (wall->radius != 0 || def->kind == BD_ITEM_POCKET) {
        BD_TRY(a_size("radius", wall->radius, error));
        return a_fixed_point(world, "center", item_point(def, 0), error);
    }
    if (wall->point_count < 2 || !wall->points) {
        return BD_FAIL(error, BD_INVALID, "a %s needs at least two points, or a radius", name);
    }
    if (wall->point_count > BD_MAX_SEGMENTS) {
        return BD_FAIL(error, BD_LIMIT, "a %s is past the limit of %d segments", name,
                       BD_MAX_SEGMENTS);
    }
    const char *point = def->kind == BD_ITEM_WALL ? "a wall's point" : "a sensor's point";
    for (size_t i = 0; i < wall->point_count; i++) {
        BD_TRY(a_fixed_point(world, point, item_point(def, i), error));
    }
    return BD_OK;
}

bd_status bd_validate_probe(const bd_world *world, bd_probe probe, bd_error *error) {
    BD_TRY(point_at_most("position", probe.position, BD_MAX_COORDINATE, error));
    BD_TRY(not_negative("radius", probe.radius, error));
    return fits_the_box(world, probe.radius, error);
}

bd_status bd_find_ball(const bd_world *world, bd_ball_id id, uint32_t *ball, bd_error *error) {
    *ball = (uint32_t)id;
    if (*ball < slot_count(world) && id_of(world, *ball) == id &&
        info_of(world, *ball)->pocket != REMOVED) {
        return BD_OK;
    }
    bool removed = *ball < slot_count(world) && id < id_of(world, *ball);
    return BD_FAIL(error, BD_NOT_FOUND, removed ? "ball %llu was removed" : "there is no ball %llu",
                   (unsigned long long)id);
}

bd_status bd_find_item(const bd_world *world, bd_item_kind kind, size_t index, bool may_be_removed,
                       bd_error *error) {
    if (!world) {
        return BD_FAIL(error, BD_INVALID, "the world is null");
    }
    bool exists = index < item_count(&world->items, kind);
    if (exists && (may_be_removed || !record_of(&world->items, kind, index)->removed)) {
        return BD_OK;
    }
    return BD_FAIL(error, BD_NOT_FOUND, exists ? "%s %llu was removed" : "there is no %s %llu",
                   kind_name(kind), (unsigned long long)index);
}
