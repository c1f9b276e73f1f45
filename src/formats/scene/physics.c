/* The keys of a scene file's physics and strike. */
#include "formats/scene/parts.h"
#include "formats/scene/ranges.h"

static bd_status read_friction(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"base", bd_read_number, offsetof(bd_friction, base), &coefficient_range, false},
        {"extra", bd_read_number, offsetof(bd_friction, extra), &coefficient_range, false},
        {"decay", bd_read_number, offsetof(bd_friction, decay), &rate_range, false},
        {0},
    };
    if (reader->token.type == BD_TOKEN_OBJECT) {
        return bd_read_object(reader, fields, target, NULL);
    }
    return bd_read_number(reader, &((bd_friction *)target)->base);
}

static bd_status read_cloth(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"slide", bd_read_number, offsetof(bd_cloth, slide), &coefficient_range, false},
        {"roll", bd_read_number, offsetof(bd_cloth, roll), &coefficient_range, false},
        {"spin_decay", bd_read_number, offsetof(bd_cloth, spin_decay), &rate_range, false},
        {"gravity", bd_read_number, offsetof(bd_cloth, gravity), &rate_range, false},
        {0},
    };
    bd_physics *physics = target;
    physics->has_cloth = true;
    return bd_read_object(reader, fields, &physics->cloth, NULL);
}

static bd_status read_cushion(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"half_speed", bd_read_number, offsetof(bd_cushion, half_speed), &forward_speed_range,
         false},
        {"sideways_restitution", bd_read_number, offsetof(bd_cushion, sideways_restitution),
         &fraction_range, false},
        {0},
    };
    return bd_read_object(reader, fields, target, NULL);
}

static bd_status read_slate(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"restitution", bd_read_number, offsetof(bd_slate, restitution), &fraction_range, false},
        {"min_hop", bd_read_number, offsetof(bd_slate, min_hop), &coefficient_range, false},
        {0},
    };
    bd_physics *physics = target;
    physics->has_slate = true;
    return bd_read_object(reader, fields, &physics->slate, NULL);
}

bd_status bd_read_physics(bd_reader *reader, void *target) {
#define FIELD(name, read, range)                                                                   \
    { #name, read, offsetof(bd_physics, name), range, false }
    static const bd_field fields[] = {
        {"cloth", read_cloth, 0, NULL, false},
        FIELD(gravity, bd_read_vec2, &acceleration_range),
        {"slate", read_slate, 0, NULL, false},
        FIELD(ball_restitution, bd_read_number, &fraction_range),
        FIELD(wall_restitution, bd_read_number, &fraction_range),
        FIELD(ball_friction, read_friction, &coefficient_range),
        FIELD(wall_friction, bd_read_number, &coefficient_range),
        FIELD(cushion_height, bd_read_number, &nose_height_range),
        FIELD(cushion, read_cushion, NULL),
        {0},
    };
#undef FIELD
    const unsigned cloth_and_gravity = 1 | 2;
    bd_place start = reader->token.place;
    unsigned given = 0;
    TRY(bd_read_object(reader, fields, target, &given));
    if ((given & cloth_and_gravity) == cloth_and_gravity) {
        return BD_REFUSE(reader, start,
                         "has both \"gravity\", which is for an upright board, and \"cloth\", "
                         "which is for a level table; keep one");
    }
    const bd_physics *physics = target;
    if (physics->has_slate && !physics->has_cloth) {
        return BD_REFUSE(reader, start, "has a \"slate\", which needs \"cloth\" on it");
    }
    return BD_OK;
}

static bd_status read_ball_index(bd_reader *reader, void *target) {
    double index = 0;
    TRY(bd_read_number(reader, &index));
    *(bd_ball_id *)target = (bd_ball_id)index;
    return BD_OK;
}

bd_status bd_read_strike(bd_reader *reader, void *target) {
    static const bd_field fields[] = {
        {"ball", read_ball_index, offsetof(bd_strike, ball), &item_index_range, false},
        {"cue_speed", bd_read_number, offsetof(bd_strike, cue_speed), &forward_speed_range, true},
        {"direction", bd_read_number, offsetof(bd_strike, direction), &finite_range, true},
        {"side", bd_read_number, offsetof(bd_strike, side), &offset_range, false},
        {"top", bd_read_number, offsetof(bd_strike, top), &offset_range, false},
        {"elevation", bd_read_number, offsetof(bd_strike, elevation), &elevation_range, false},
        {"cue_mass", bd_read_number, offsetof(bd_strike, cue_mass), &size_range, false},
        {"end_mass", bd_read_number, offsetof(bd_strike, end_mass), &size_range, false},
        {0},
    };
    bd_place start = reader->token.place;
    bd_strike *strike = target;
    TRY(bd_read_object(reader, fields, strike, NULL));
    if (strike->side * strike->side + strike->top * strike->top >= 1) {
        return BD_REFUSE(reader, start, "misses the ball: side^2 + top^2 must be below 1");
    }
    return BD_OK;
}
