/* The strokes that a newcomer thinks of, and the hand that plays them. */
#include "newcomer.h"

#include "math/random.h"
#include "math/vec.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    LOOKS = 12 /* at pots, and as many at other hits */
};

typedef struct idea {
    bd_stroke stroke;
    double effort;
} idea;

static bd_stroke stroke_toward(const bd_turn *turn, bd_vec2 from, bd_vec2 to, double power) {
    bd_stroke stroke = bd_stroke_defaults();
    stroke.places = turn->hand != BD_HAND_NONE;
    stroke.position = from;
    stroke.strike.direction = atan2(to.y - from.y, to.x - from.x) / DEGREE;
    stroke.strike.cue_speed = power * power * turn->top_speed;
    return stroke;
}

static int by_effort(const void *a, const void *b) {
    double difference = ((const idea *)a)->effort - ((const idea *)b)->effort;
    return (difference > 0) - (difference < 0);
}

/* By the ghost ball, the shortest and straightest first. */
static size_t think_of_pots(const bd_scene *scene, const bd_turn *turn, bd_stroke *strokes) {
    idea pots[BD_MATCH_MAX_BALLS * 6];
    size_t count = 0;
    for (size_t i = 0; i < scene->ball_count * 6 && scene->pocket_count == 6; i++) {
        const bd_ball *ball = &scene->balls[i / 6];
        bd_vec2 pocket = scene->pockets[i % 6].center, line = vec2_toward(ball->position, pocket);
        bd_vec2 ghost = vec2_add_scaled(ball->position, line, -2 * ball->radius);
        bd_vec2 from = turn->hand == BD_HAND_ANYWHERE
                           ? vec2_add_scaled(ghost, line, -6 * ball->radius)
                           : scene->balls[turn->cue_ball].position;
        double cut = vec2_dot(vec2_toward(from, ghost), line);
        if ((turn->targets >> i / 6 & 1) && cut > 0.3) {
            pots[count++] = (idea){stroke_toward(turn, from, ghost, 0.55),
                                   vec2_distance(from, ghost) * vec2_distance(ghost, pocket) / cut};
        }
    }
    qsort(pots, count, sizeof *pots, by_effort);
    for (size_t i = 0; i < count && i < LOOKS; i++) {
        strokes[i] = pots[i].stroke;
    }
    return count < LOOKS ? count : LOOKS;
}

/* The nearer of two balls that may be hit. */
static const bd_ball *some_target(const bd_scene *scene, const bd_turn *turn, uint64_t *random) {
    const bd_ball *found[2];
    for (size_t count = 0; count < 2;) {
        size_t ball = (size_t)(bd_random(random) * (double)scene->ball_count);
        found[count] = &scene->balls[ball];
        count += turn->targets >> ball & 1;
    }
    bd_vec2 from = scene->balls[turn->cue_ball].position;
    return found[vec2_distance(from, found[1]->position) < vec2_distance(from, found[0]->position)];
}

bd_move newcomer_move(const bd_game *game, uint64_t *random) {
    bd_turn turn = bd_game_turn(game);
    const bd_scene *scene = bd_game_scene(game);
    if (turn.question) {
        return (bd_move){.option = BD_OPTION_ACCEPT};
    }
    bd_stroke strokes[2 * LOOKS];
    size_t count = turn.shots > 0 ? think_of_pots(scene, &turn, strokes) : 0;
    bd_vec2 from = scene->balls[turn.cue_ball].position;
    for (size_t i = 0; i < LOOKS; i++) {
        const bd_ball *ball = some_target(scene, &turn, random);
        double aside = random_between(random, -1.3, 1.3) * ball->radius;
        bd_vec2 to =
            vec2_add_scaled(ball->position, vec2_left(vec2_toward(from, ball->position)), aside);
        double power = turn.shots == 0            ? 0.95
                       : scene->pocket_count == 6 ? 0.55
                                                  : random_between(random, 0.7, 1);
        strokes[count++] = stroke_toward(&turn, from, to, power);
    }
    bd_outcome seen[2 * LOOKS];
    assert_ok(bd_play_shots(&(bd_shots){.games = &game,
                                        .start_count = 1,
                                        .strokes = strokes,
                                        .count = count,
                                        .outcomes = seen,
                                        .threads = 1},
                            NULL));
    size_t best = 0;
    for (size_t i = 1; i < count && seen[best].verdict.points == 0; i++) {
        if (seen[i].verdict.points > 0 || (seen[best].verdict.foul && !seen[i].verdict.foul)) {
            best = i;
        }
    }
    bd_stroke stroke = strokes[best];
    stroke.strike.direction += random_between(random, -3, 3);
    stroke.strike.cue_speed =
        fmin(turn.top_speed, stroke.strike.cue_speed * random_between(random, 0.8, 1.2));
    stroke.strike.elevation = bd_game_least_elevation(game, &stroke);
    return (bd_move){.stroke = stroke};
}
