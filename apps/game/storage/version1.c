/* The reader of version 1, which release 1 wrote: a fixed order of parts, with the scene told by
 * how it differs from one of version1_tables.h. */
#include "versions.h"

#include "model/editor.h"
#include "model/games/marble.h"
#include "version1_tables.h"

#include <stdlib.h>
#include <string.h>

#define TAKE_CHOICE(bytes, list) take_choice(bytes, list, COUNT_OF(list))

/* What the numbers near the end of a link mean. */
enum {
    NUMBER_OPPONENT = 0,
    NUMBER_COMPUTER = 1, /* the player that it is */
    NUMBER_SHOTS = 2,
    NUMBER_HITS = 3,
    NUMBER_BEST = 4,
    NUMBER_CHECKERS = 5, /* 1 for a scene on the marble's floor */
    MOST_NUMBERS = 16
};

/* By the number of their preset. */
static const char *const rule_names[] = {
    [3] = "eight-ball", [4] = "nine-ball", [5] = "three-cushion", [6] = "ring"};

static const bd_bounds checkered_floor = {{-10, -1}, {10, 20}};

/* ---- Numbers ---- */

static size_t take_size(byte_stream *bytes, size_t most) {
    return (size_t)bytes_take_varint(bytes, most);
}

static bool take_flag(byte_stream *bytes) {
    return take_size(bytes, 1) != 0;
}

/* As 0, -1, 1, -2, ..., so that small values of either sign are short. */
static int64_t take_signed(byte_stream *bytes, uint64_t most_folded) {
    uint64_t folded = bytes_take_varint(bytes, most_folded);
    return folded & 1 ? -1 - (int64_t)(folded / 2) : (int64_t)(folded / 2);
}

static int take_int(byte_stream *bytes) {
    return (int)take_signed(bytes, UINT32_MAX);
}

static size_t take_index(byte_stream *bytes, size_t count) {
    int index = take_int(bytes);
    if (index < 0 || (size_t)index >= count) {
        bytes_fail(bytes, LINK_DAMAGED);
    }
    return bytes->status == LINK_OK ? (size_t)index : 0;
}

static int take_choice(byte_stream *bytes, const int *list, size_t count) {
    return list[take_index(bytes, count)];
}

static double take_real(byte_stream *bytes) {
    uint64_t bits = bytes_take_word(bytes);
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static bd_vec2 take_point(byte_stream *bytes) {
    double x = take_real(bytes);
    return vec2(x, take_real(bytes));
}

/* A bit for each field that differs from its usual value, which it holds, and then those fields. */
#define TAKE_UNUSUAL(bytes, ...)                                                                   \
    take_unusual(bytes, (double *[]){__VA_ARGS__}, COUNT_OF(((double *[]){__VA_ARGS__})))

static void take_unusual(byte_stream *bytes, double *const *fields, size_t count) {
    size_t unusual = take_size(bytes, ((size_t)1 << count) - 1);
    for (size_t i = 0; i < count; i++) {
        *fields[i] = unusual >> i & 1 ? take_real(bytes) : *fields[i];
    }
}

static void expect_room(byte_stream *bytes, bool ok) {
    if (!ok) {
        bytes_fail(bytes, LINK_NO_MEMORY);
    }
}

/* ---- The scene ---- */

static void take_walls(byte_stream *bytes, bd_scene *scene, const bd_scene *base) {
    size_t shared = take_flag(bytes) ? base->wall_count : 0;
    size_t own = take_size(bytes, LINK_MAX_WALLS - shared);
    for (size_t i = 0; i < shared; i++) {
        expect_room(bytes, bd_scene_add_wall(scene, &base->walls[i], NULL) == BD_OK);
    }
    size_t points_left = LINK_MAX_POINTS;
    bd_vec2 *points = malloc(points_left * sizeof *points);
    expect_room(bytes, points != NULL);
    for (size_t i = 0; points && i < own && bytes->status == LINK_OK; i++) {
        bd_wall wall = {.points = points, .restitution = BD_AUTO, .friction = BD_AUTO};
        TAKE_UNUSUAL(bytes, &wall.center.x, &wall.center.y, &wall.radius, &wall.restitution,
                     &wall.friction);
        wall.closed = take_flag(bytes);
        wall.point_count = take_size(bytes, points_left);
        points_left -= wall.point_count;
        for (size_t k = 0; k < wall.point_count; k++) {
            points[k] = take_point(bytes);
        }
        expect_room(bytes, bd_scene_add_wall(scene, &wall, NULL) == BD_OK);
    }
    free(points);
}

static void take_pockets(byte_stream *bytes, bd_scene *scene, const bd_scene *base) {
    size_t shared = take_flag(bytes) ? base->pocket_count : 0;
    size_t own = take_size(bytes, LINK_MAX_POCKETS - shared);
    for (size_t i = 0; i < shared + own; i++) {
        bd_vec2 center = i < shared ? base->pockets[i].center : take_point(bytes);
        double radius = i < shared ? base->pockets[i].radius : take_real(bytes);
        expect_room(bytes, bd_scene_add_pocket(scene, center, radius, NULL) == BD_OK);
    }
}

/* A ball is usually at rest, and as large and heavy as the one before it. */
static void take_balls(byte_stream *bytes, bd_scene *scene) {
    size_t count = take_size(bytes, LINK_MAX_BALLS);
    bd_ball ball = {.radius = 0.5, .mass = 1};
    for (size_t i = 0; i < count && bytes->status == LINK_OK; i++) {
        ball = (bd_ball){.position = take_point(bytes), .radius = ball.radius, .mass = ball.mass};
        TAKE_UNUSUAL(bytes, &ball.velocity.x, &ball.velocity.y, &ball.spin.x, &ball.spin.y,
                     &ball.spin.z, &ball.radius, &ball.mass);
        ball.pocket = take_int(bytes);
        expect_room(bytes, bd_scene_add_ball(scene, &ball, NULL) == BD_OK);
    }
}

static void take_scene(byte_stream *bytes, bd_scene *scene) {
    bd_scene base = bd_scene_defaults();
    expect_room(bytes, version1_table_build(take_size(bytes, VERSION1_TABLE_COUNT - 1), &base));
    bd_physics *physics = &scene->def.physics;
    *physics = base.def.physics;
    TAKE_UNUSUAL(bytes, &scene->def.time, &physics->ball_restitution, &physics->wall_restitution,
                 &physics->ball_friction.base, &physics->ball_friction.extra,
                 &physics->ball_friction.decay, &physics->wall_friction, &physics->cushion_height,
                 &physics->cloth.slide, &physics->cloth.roll, &physics->cloth.spin_decay,
                 &physics->cloth.gravity, &scene->def.period.x, &scene->def.period.y);
    physics->has_cloth = take_flag(bytes);
    take_walls(bytes, scene, &base);
    take_pockets(bytes, scene, &base);
    bd_scene_free(&base);
    take_balls(bytes, scene);
    scene->has_strike = take_flag(bytes);
    if (scene->has_strike) {
        bd_strike *strike = &scene->strike;
        *strike =
            (bd_strike){take_size(bytes, LINK_MAX_BALLS), .cue_mass = BD_AUTO, .end_mass = BD_AUTO};
        TAKE_UNUSUAL(bytes, &strike->cue_speed, &strike->direction, &strike->side, &strike->top,
                     &strike->elevation, &strike->cue_mass, &strike->end_mass);
    }
}

/* ---- The game ---- */

static void take_match(byte_stream *bytes, bd_match *match) {
    const char *name = rule_names[take_index(bytes, COUNT_OF(rule_names))];
    match->table = (bd_table)TAKE_CHOICE(bytes, stored_table_sizes);
    if (!name) {
        bytes_fail(bytes, LINK_DAMAGED);
        return;
    }
    match->kind = bd_rules_named(name)->kind;
    match->bounds = version1_match_bounds(name, match->table);
    match->seed = bytes_take_varint(bytes, UINT64_MAX);
    match->breaker = take_int(bytes);
    match->player = take_int(bytes);
    match->shots = take_int(bytes);
    match->hand = (bd_hand)TAKE_CHOICE(bytes, stored_hands);
    match->question = (bd_question)TAKE_CHOICE(bytes, stored_questions);
    match->may_push_out = take_flag(bytes);
    match->push_out = take_flag(bytes);
    for (int player = 0; player < 2; player++) {
        match->group[player] = (bd_group)TAKE_CHOICE(bytes, stored_groups);
        match->fouls[player] = take_int(bytes);
        match->score[player] = take_int(bytes);
    }
    match->goal = take_int(bytes);
    match->winner = take_int(bytes);
    match->ending = (bd_ending)TAKE_CHOICE(bytes, stored_endings);
    /* Release 1 let a last shot carry the score past the goal. */
    for (int player = 0; player < 2 && match->goal > 0; player++) {
        match->score[player] = (int)fmin(match->score[player], match->goal);
    }
}

static const game_mode *take_mode(byte_stream *bytes) {
    char name[16] = "";
    size_t length = take_size(bytes, sizeof name - 1);
    for (size_t i = 0; i < length; i++) {
        name[i] = (char)take_size(bytes, 'z');
    }
    return mode_named(name);
}

/* From the top down: the finish and the number in four bits each, and the color. */
static render_look take_look(byte_stream *bytes) {
    uint32_t bits = (uint32_t)take_size(bytes, UINT32_MAX);
    int finish = stored_finishes[bits >> 28 < COUNT_OF(stored_finishes) ? bits >> 28 : 0];
    return (render_look){(render_finish)finish, render_rgb(bits & 0xffffff),
                         (int)(bits >> 24 & 15)};
}

static render_stage stage_of(const bd_scene *scene, const table *t, const game_mode *mode,
                             bool checkers) {
    render_stage stage = stage_with_look(scene, LOOK_PLAIN);
    if (mode->style == PLAY_FLICK || (mode->style == PLAY_WATCH && checkers)) {
        return (render_stage){LOOK_CHECKERS, checkered_floor, scene};
    }
    version1_table_look(scene, &stage);
    return mode->style == PLAY_MATCH ? (render_stage){mode->look, t->match.bounds, scene} : stage;
}

/* Reads all that follows the scene and the shot. */
static void take_position(byte_stream *bytes, const bd_scene *scene, bool saved, game_state *game,
                          table *t) {
    if (take_flag(bytes)) {
        take_match(bytes, &t->match);
    }
    t->deal = bytes_take_varint(bytes, UINT64_MAX);
    int numbers[MOST_NUMBERS] = {0};
    for (size_t i = 0, count = take_size(bytes, MOST_NUMBERS); i < count; i++) {
        numbers[i] = (int)clamp((double)take_signed(bytes, UINT64_MAX), 0, MOST_TALLY);
    }
    game->opponent = stored_opponents[numbers[NUMBER_OPPONENT] < 3 ? numbers[NUMBER_OPPONENT] : 3];
    game_state_seat(game, numbers[NUMBER_COMPUTER] > 0);
    if (saved) {
        t->tally =
            (tally){numbers[NUMBER_SHOTS], numbers[NUMBER_HITS], .best = numbers[NUMBER_BEST]};
    }
    t->is_aimed = scene->has_strike;
    /* A link of a mode that is unknown is still read to its end, to tell it from a damaged one. */
    const game_mode *mode = game->mode ? game->mode : mode_for_files(PLAY_WATCH);
    render_stage stage = stage_of(scene, t, mode, numbers[NUMBER_CHECKERS] > 0);
    t->stage = stage.kind;
    t->bounds = stage.bounds;
    expect_room(bytes, table_set_scene(t, scene, NULL));
    bool has_looks = take_flag(bytes);
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        t->looks[i] = has_looks                   ? take_look(bytes)
                      : mode->style == PLAY_FLICK ? marble_look(i)
                                                  : t->looks[i];
    }
    if (mode->style == PLAY_FLICK && t->scene.ball_count > 0) {
        const bd_ball *marble = &t->scene.balls[0];
        t->turned = clamp(atan2(marble->velocity.x, marble->velocity.y) / DEGREE, -90, 90);
        t->is_dealt = t->scene.ball_count > 1 && vec2_is_zero(marble->position);
    }
    if (mode->style == PLAY_MATCH && !scene->has_strike && bd_match_rules(&t->match)) {
        t->aim.ball = (bd_ball_id)bd_match_cue_ball(&t->match);
    }
}

void version1_read(byte_stream *bytes, bool saved, game_state *game) {
    game->mode = take_mode(bytes);
    game->begun = saved;

    bd_scene scene = bd_scene_defaults();
    take_scene(bytes, &scene);
    if (game->mode && game->mode->style == PLAY_PRACTICE && !editor_accepts(&scene)) {
        game->mode = mode_for_files(PLAY_WATCH);
    }
    bool has_shot = take_flag(bytes);
    double until = INFINITY;
    if (has_shot) {
        TAKE_UNUSUAL(bytes, &until);
        game->shared_end =
            (shot_end){.known = !saved, .hash = bytes_take_word(bytes), .made_by = "1.0.0"};
    }
    has_shot = has_shot || (game->mode && game->mode->style == PLAY_WATCH);
    table *t = has_shot ? &game->shot.table : &game->table;
    take_position(bytes, &scene, saved, game, t);
    if (has_shot) {
        t->scene.has_strike = scene.has_strike;
        t->scene.strike = scene.strike;
        game->shot.until = saved ? INFINITY : until - scene.def.time;
        game->shot.speed = 1;
        game->phase = saved ? PHASE_SHOT : PHASE_REPLAY;
    } else {
        table_stop(t);
        t->awaits_placing = saved && t->match.hand == BD_HAND_ANYWHERE;
    }
    bd_scene_free(&scene);
    /* Targets that a shot has scattered were stored with no word of how they had faded. */
    if (!has_shot && game->mode && game->mode->style == PLAY_FLICK && !t->is_dealt) {
        expect_room(bytes, marble_deal(t, game->mode, 0));
    }
    if (has_shot && saved && bytes->status == LINK_OK) {
        expect_room(bytes, game_state_rewind(game) && history_push(&game->history, &game->table));
    }
    if (!game->mode && bytes->at == bytes->size) {
        bytes_fail(bytes, LINK_NEWER);
    }
}
