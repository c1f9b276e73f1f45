/* Version 1 of the link format. Every pass_ function both writes and reads its part, as
 * link_bytes.h explains. Links that people have shared depend on this order: to change it, raise
 * LINK_VERSION and keep reading this one. */
#include "link_bytes.h"
#include "version1_tables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_GROUP = 16
};

/* ---- Numbers ---- */

static bool same_bits(double a, double b) {
    uint64_t first;
    uint64_t second;
    memcpy(&first, &a, sizeof first);
    memcpy(&second, &b, sizeof second);
    return first == second;
}

/* Real numbers that mostly have their usual values. */
typedef struct group {
    double *fields[MAX_GROUP];
} group;

/* A bit for each field that is unusual, and then those fields. */
static void pass_group(link_stream *stream, group actual, group usual) {
    uint64_t unusual = 0;
    size_t count = 0;
    for (; count < MAX_GROUP && actual.fields[count]; count++) {
        unusual |= (uint64_t)!same_bits(*actual.fields[count], *usual.fields[count]) << count;
    }
    unusual = stream_count(stream, unusual, ((uint64_t)1 << count) - 1);
    for (size_t i = 0; i < count; i++) {
        double *field = actual.fields[i];
        *field = (unusual >> i) & 1 ? stream_real(stream, *field) : *usual.fields[i];
    }
}

static void pass_point(link_stream *stream, bd_vec2 *point) {
    point->x = stream_real(stream, point->x);
    point->y = stream_real(stream, point->y);
}

static size_t pass_size(link_stream *stream, size_t value, size_t most) {
    return (size_t)stream_count(stream, value, most);
}

static int pass_int(link_stream *stream, int value) {
    int64_t passed = stream_signed(stream, value);
    if (passed < INT32_MIN || passed > INT32_MAX) {
        stream_fail(stream, LINK_DAMAGED);
        return 0;
    }
    return (int)passed;
}

static void expect_room(link_stream *stream, bd_status status) {
    if (status != BD_OK) {
        stream_fail(stream, LINK_NO_MEMORY);
    }
}

/* ---- The scene ---- */

static group world_fields(bd_world_def *def) {
    bd_physics *physics = &def->physics;
    return (group){{&def->time, &physics->ball_restitution, &physics->wall_restitution,
                    &physics->ball_friction.base, &physics->ball_friction.extra,
                    &physics->ball_friction.decay, &physics->wall_friction,
                    &physics->cushion_height, &physics->cloth.slide, &physics->cloth.roll,
                    &physics->cloth.spin_decay, &physics->cloth.gravity, &def->period.x,
                    &def->period.y}};
}

static group ball_fields(bd_ball *ball) {
    return (group){{&ball->velocity.x, &ball->velocity.y, &ball->spin.x, &ball->spin.y,
                    &ball->spin.z, &ball->radius, &ball->mass}};
}

static group wall_fields(bd_wall *wall) {
    return (group){
        {&wall->center.x, &wall->center.y, &wall->radius, &wall->restitution, &wall->friction}};
}

static group strike_fields(bd_strike *strike) {
    return (group){{&strike->cue_speed, &strike->direction, &strike->side, &strike->top,
                    &strike->elevation, &strike->cue_mass, &strike->end_mass}};
}

static bool same_point(bd_vec2 a, bd_vec2 b) {
    return same_bits(a.x, b.x) && same_bits(a.y, b.y);
}

static bool same_wall(const bd_wall *a, const bd_wall *b) {
    bool same = a->point_count == b->point_count && a->closed == b->closed &&
                same_point(a->center, b->center) && same_bits(a->radius, b->radius) &&
                same_bits(a->restitution, b->restitution) && same_bits(a->friction, b->friction);
    for (size_t i = 0; same && i < a->point_count; i++) {
        same = same_point(a->points[i], b->points[i]);
    }
    return same;
}

static bool starts_with_walls_of(const bd_scene *scene, const bd_scene *base) {
    bool same = scene->wall_count >= base->wall_count;
    for (size_t i = 0; same && i < base->wall_count; i++) {
        same = same_wall(&scene->walls[i], &base->walls[i]);
    }
    return same;
}

static bool starts_with_pockets_of(const bd_scene *scene, const bd_scene *base) {
    bool same = scene->pocket_count >= base->pocket_count;
    for (size_t i = 0; same && i < base->pocket_count; i++) {
        same = same_point(scene->pockets[i].center, base->pockets[i].center) &&
               same_bits(scene->pockets[i].radius, base->pockets[i].radius);
    }
    return same;
}

/* Returns how many points the wall has. */
static size_t pass_wall(link_stream *stream, bd_scene *scene, size_t index, size_t most_points) {
    bd_wall usual = {.restitution = BD_AUTO, .friction = BD_AUTO};
    bd_wall wall = stream->reading ? usual : scene->walls[index];
    pass_group(stream, wall_fields(&wall), wall_fields(&usual));
    wall.closed = stream_flag(stream, wall.closed);
    size_t count = pass_size(stream, wall.point_count, most_points);
    bd_vec2 *points = calloc(count + 1, sizeof *points);
    if (!points) {
        stream_fail(stream, LINK_NO_MEMORY);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        points[i] = stream->reading ? points[i] : wall.points[i];
        pass_point(stream, &points[i]);
    }
    if (stream->reading) {
        wall.points = points;
        wall.point_count = count;
        expect_room(stream, bd_scene_add_wall(scene, &wall, NULL));
    }
    free(points);
    return count;
}

static void pass_walls(link_stream *stream, bd_scene *scene, const bd_scene *base) {
    size_t shared = stream_flag(stream, starts_with_walls_of(scene, base)) ? base->wall_count : 0;
    size_t own = pass_size(stream, scene->wall_count - shared, LINK_MAX_WALLS - shared);
    for (size_t i = 0; stream->reading && i < shared; i++) {
        expect_room(stream, bd_scene_add_wall(scene, &base->walls[i], NULL));
    }
    size_t points_left = LINK_MAX_POINTS;
    for (size_t i = 0; i < own && stream->status == LINK_OK; i++) {
        points_left -= pass_wall(stream, scene, shared + i, points_left);
    }
}

static void pass_pockets(link_stream *stream, bd_scene *scene, const bd_scene *base) {
    size_t shared =
        stream_flag(stream, starts_with_pockets_of(scene, base)) ? base->pocket_count : 0;
    size_t own = pass_size(stream, scene->pocket_count - shared, LINK_MAX_POCKETS - shared);
    for (size_t i = 0; i < shared + own && stream->status == LINK_OK; i++) {
        bd_pocket pocket = stream->reading ? (bd_pocket){.radius = 0} : scene->pockets[i];
        if (i < shared) {
            pocket = base->pockets[i];
        } else {
            pass_point(stream, &pocket.center);
            pocket.radius = stream_real(stream, pocket.radius);
        }
        if (stream->reading) {
            expect_room(stream, bd_scene_add_pocket(scene, pocket.center, pocket.radius, NULL));
        }
    }
}

/* A ball is usually at rest, and as large and heavy as the one before it. */
static void pass_balls(link_stream *stream, bd_scene *scene) {
    size_t count = pass_size(stream, scene->ball_count, LINK_MAX_BALLS);
    bd_ball usual = {.radius = 0.5, .mass = 1};
    for (size_t i = 0; i < count && stream->status == LINK_OK; i++) {
        bd_ball ball = stream->reading ? usual : scene->balls[i];
        pass_point(stream, &ball.position);
        pass_group(stream, ball_fields(&ball), ball_fields(&usual));
        ball.pocket = pass_int(stream, ball.pocket);
        usual.radius = ball.radius;
        usual.mass = ball.mass;
        if (stream->reading) {
            expect_room(stream, bd_scene_add_ball(scene, &ball, NULL));
        }
    }
}

static void pass_scene(link_stream *stream, bd_scene *scene, size_t base_index) {
    base_index = pass_size(stream, base_index, VERSION1_TABLE_COUNT - 1);
    bd_scene base = bd_scene_defaults();
    expect_room(stream, version1_table_build(base_index, &base) ? BD_OK : BD_NO_MEMORY);
    pass_group(stream, world_fields(&scene->def), world_fields(&base.def));
    scene->def.physics.has_cloth = stream_flag(stream, scene->def.physics.has_cloth);
    pass_walls(stream, scene, &base);
    pass_pockets(stream, scene, &base);
    bd_scene_free(&base);
    pass_balls(stream, scene);
    scene->has_strike = stream_flag(stream, scene->has_strike);
    if (scene->has_strike) {
        bd_strike usual = {.cue_mass = BD_AUTO, .end_mass = BD_AUTO};
        scene->strike.ball = stream_count(stream, scene->strike.ball, LINK_MAX_BALLS);
        pass_group(stream, strike_fields(&scene->strike), strike_fields(&usual));
    }
}

/* ---- The game ---- */

static void pass_match(link_stream *stream, bd_match *match) {
    match->kind = (bd_preset_kind)pass_int(stream, (int)match->kind);
    match->table = (bd_table)pass_int(stream, (int)match->table);
    match->seed = stream_count(stream, match->seed, UINT64_MAX);
    match->breaker = pass_int(stream, match->breaker);
    match->player = pass_int(stream, match->player);
    match->shots = pass_int(stream, match->shots);
    match->hand = (bd_hand)pass_int(stream, (int)match->hand);
    match->question = (bd_question)pass_int(stream, (int)match->question);
    match->may_push_out = stream_flag(stream, match->may_push_out);
    match->push_out = stream_flag(stream, match->push_out);
    for (int player = 0; player < 2; player++) {
        match->group[player] = (bd_group)pass_int(stream, (int)match->group[player]);
        match->fouls[player] = pass_int(stream, match->fouls[player]);
        match->score[player] = pass_int(stream, match->score[player]);
    }
    match->goal = pass_int(stream, match->goal);
    match->winner = pass_int(stream, match->winner);
    match->ending = (bd_ending)pass_int(stream, (int)match->ending);
}

static void pass_mode(link_stream *stream, game_link *link) {
    size_t length = 0;
    while (length < sizeof link->mode && link->mode[length]) {
        length++;
    }
    length = pass_size(stream, length, sizeof link->mode - 1);
    for (size_t i = 0; i < length; i++) {
        link->mode[i] = (char)stream_count(stream, (unsigned char)link->mode[i], 'z');
        if (link->mode[i] < '-') {
            stream_fail(stream, LINK_DAMAGED);
        }
    }
}

static void pass_link(link_stream *stream, game_link *link, size_t base_index) {
    pass_mode(stream, link);
    pass_scene(stream, &link->scene, base_index);
    link->has_shot = stream_flag(stream, link->has_shot);
    if (link->has_shot) {
        double at_rest = INFINITY;
        pass_group(stream, (group){{&link->until}}, (group){{&at_rest}});
        link->hash = stream_bits(stream, link->hash);
    }
    link->has_match = stream_flag(stream, link->has_match);
    if (link->has_match) {
        pass_match(stream, &link->match);
    }
    link->seed = stream_count(stream, link->seed, UINT64_MAX);
    link->number_count = pass_size(stream, link->number_count, LINK_MAX_NUMBERS);
    for (size_t i = 0; i < link->number_count; i++) {
        link->numbers[i] = stream_signed(stream, link->numbers[i]);
    }
    link->has_looks = stream_flag(stream, link->has_looks);
    for (size_t i = 0; link->has_looks && i < link->scene.ball_count; i++) {
        link->looks[i] = (uint32_t)stream_count(stream, link->looks[i], UINT32_MAX);
    }
}

link_status link_encode(const game_link *link, char **text) {
    link_stream best = {0};
    for (size_t base_index = 0; base_index < VERSION1_TABLE_COUNT; base_index++) {
        game_link copy = *link; /* writing leaves the scene's arrays alone */
        link_stream stream = {0};
        pass_link(&stream, &copy, base_index);
        if (base_index == 0 ||
            (stream.status == LINK_OK && (best.status != LINK_OK || stream.at < best.at))) {
            free(best.bytes);
            best = stream;
        } else {
            free(stream.bytes);
        }
    }
    link_status status = best.status ? best.status : link_to_base64(best.bytes, best.at, text);
    free(best.bytes);
    return status;
}

static link_status check_playable(const game_link *link) {
    bd_world *world = NULL;
    bd_status status = bd_scene_to_world(&link->scene, &world, NULL);
    bd_world_destroy(world);
    if (status == BD_NO_MEMORY) {
        return LINK_NO_MEMORY;
    }
    bool good = status == BD_OK && (!link->has_shot || link->until >= link->scene.def.time) &&
                (!link->has_match || bd_match_is_valid(&link->match, &link->scene));
    return good ? LINK_OK : LINK_DAMAGED;
}

link_status link_decode(const char *text, game_link *link) {
    *link = (game_link){.scene = bd_scene_defaults(), .until = INFINITY};
    link_stream stream = link_from_base64(text);
    if (stream.status == LINK_OK) {
        pass_link(&stream, link, 0);
    }
    if (stream.at != stream.size) {
        stream_fail(&stream, LINK_DAMAGED);
    }
    free(stream.bytes);
    link_status status = stream.status ? stream.status : check_playable(link);
    if (status != LINK_OK) {
        bd_scene_free(&link->scene);
    }
    return status;
}
