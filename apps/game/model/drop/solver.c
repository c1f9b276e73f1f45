/* The search for a winning move on a board. */
#include "solver.h"

#include <stdlib.h>

#define GOOD_MARGIN 0.75

enum {
    DEGREES = 360,
    MOST_SLIP = 4, /* degrees */
    POOL_SIZE = 12,
    MOST_SHOTS = 40000,
    PATIENCE = 1200 /* shots with no better move, after which it settles for a win or starts over */
};

typedef struct candidate {
    drop_move move;
    double score;
    drop_run run;
} candidate;

struct drop_solver {
    table board;
    bd_world *start, *trial;
    uint64_t random;
    int degrees_tried;
    candidate pool[POOL_SIZE]; /* the best first */
    int pool_count, improved_at;
    drop_solution best;
    double best_score;
};

static bd_wall ramp_of(const drop_move *move, int index) {
    bd_wall ramp = bd_wall_defaults();
    ramp.points = move->ramps[index];
    ramp.point_count = 2;
    return ramp;
}

bool drop_make_move(table *t, const drop_move *move) {
    bool ok = drop_clear_ramps(t);
    for (int i = 0; ok && i < move->ramp_count; i++) {
        bd_wall ramp = ramp_of(move, i);
        ok = bd_scene_add_wall(&t->scene, &ramp, NULL) == BD_OK;
    }
    t->aim.direction = move->direction;
    return ok;
}

drop_solver *drop_solver_create(const table *t) {
    drop_solver *solver = calloc(1, sizeof *solver);
    if (!solver) {
        return NULL;
    }
    solver->board = table_empty();
    if (!table_copy(&solver->board, t) || !drop_clear_ramps(&solver->board) ||
        bd_scene_to_world(&solver->board.scene, &solver->start, NULL) != BD_OK) {
        drop_solver_destroy(solver);
        return NULL;
    }
    return solver;
}

void drop_solver_destroy(drop_solver *solver) {
    if (solver) {
        table_free(&solver->board);
        bd_world_destroy(solver->start);
        bd_world_destroy(solver->trial);
        free(solver);
    }
}

drop_solution drop_solver_best(const drop_solver *solver) {
    return solver->best;
}

/* False for a move that the player could not make. */
static bool play(drop_solver *solver, const drop_move *move, drop_run *run) {
    const table *t = &solver->board;
    solver->best.shots++;
    bool ok = bd_world_clone(solver->start, &solver->trial, NULL) == BD_OK;
    for (int i = 0; ok && i < move->ramp_count; i++) {
        bd_wall ramp = ramp_of(move, i);
        double length = vec2_distance(ramp.points[0], ramp.points[1]);
        ok = length >= DROP_GRID && length <= DROP_LONGEST_RAMP &&
             bd_world_add_wall(solver->trial, &ramp, NULL) == BD_OK;
    }
    bd_ball marble = t->scene.balls[0];
    marble.velocity = drop_velocity(move->direction, t->aim.cue_speed);
    return ok && bd_world_set_ball(solver->trial, 0, &marble, NULL) == BD_OK &&
           drop_play(t, solver->trial, run);
}

static int slip_count(const drop_solver *solver, const drop_move *move) {
    return 8 * move->ramp_count + (drop_has_launcher(&solver->board) ? 2 * MOST_SLIP : 0);
}

/* The first eight for each ramp move an end, and the rest turn the aim. */
static drop_move slipped(const drop_solver *solver, drop_move move, int slip) {
    if (slip < 8 * move.ramp_count) {
        bd_vec2 *end = &move.ramps[slip / 8][slip / 4 % 2];
        *end = drop_snap(&solver->board, vec2_add_scaled(*end, bd_direction(90 * slip), DROP_GRID));
    } else {
        int degrees = slip - 8 * move.ramp_count - MOST_SLIP;
        move.direction = fmod(move.direction + DEGREES + degrees + (degrees >= 0), DEGREES);
    }
    return move;
}

static double margin_of(drop_solver *solver, const drop_move *move) {
    int made = 0;
    int won = 0;
    for (int slip = 0; slip < slip_count(solver, move); slip++) {
        drop_move other = slipped(solver, *move, slip);
        drop_run run;
        if (play(solver, &other, &run)) {
            made++;
            won += drop_is_won(&solver->board.scene, run.result);
        }
    }
    return made > 0 ? (double)won / made : 1;
}

/* A point for each goal that is reached, and a part of one for coming near it. The cup counts for
 * less, since the marble must reach it last. */
static double score_of(const bd_scene *scene, const drop_run *run) {
    double score = 0;
    for (size_t i = 0; i < scene->sensor_count; i++) {
        score += run->result.lit >> i & 1 ? 1 : 0.7 / (1 + run->nearest[i] / 2);
    }
    return score + (run->result.in_cup ? 0.4 : 0.3 / (1 + run->nearest[scene->sensor_count] / 2));
}

static void add_to_pool(drop_solver *solver, const candidate *found) {
    int place = 0;
    while (place < solver->pool_count && solver->pool[place].score > found->score) {
        place++;
    }
    if (place == POOL_SIZE) {
        return;
    }
    /* Moves that do just the same would crowd out the others. */
    if (place < solver->pool_count && solver->pool[place].score == found->score) {
        if (found->move.ramp_count <= solver->pool[place].move.ramp_count) {
            solver->pool[place] = *found;
        }
        return;
    }
    solver->pool_count += solver->pool_count < POOL_SIZE;
    for (int i = solver->pool_count - 1; i > place; i--) {
        solver->pool[i] = solver->pool[i - 1];
    }
    solver->pool[place] = *found;
    solver->improved_at = place == 0 ? solver->best.shots : solver->improved_at;
}

static void try_move(drop_solver *solver, drop_move move) {
    candidate found = {.move = move};
    if (!play(solver, &move, &found.run)) {
        return;
    }
    found.score = score_of(&solver->board.scene, &found.run);
    if (drop_is_won(&solver->board.scene, found.run.result)) {
        double margin = margin_of(solver, &move);
        /* Of two that are as safe, the quicker is the plainer. */
        found.score += margin - 0.01 * found.run.end;
        if (!solver->best.wins || found.score > solver->best_score) {
            solver->best_score = found.score;
            solver->best = (drop_solution){true, move, margin, solver->best.shots};
        }
    }
    add_to_pool(solver, &found);
}

static int pick(drop_solver *solver, int count) {
    return (int)(bd_random(&solver->random) * count);
}

/* Under a point of the path, at a slope of up to 60 degrees, in place of any ramp or as another. */
static drop_move with_new_ramp(drop_solver *solver, const candidate *parent) {
    drop_move move = parent->move;
    const table *t = &solver->board;
    bd_vec2 at = parent->run.path[pick(solver, (int)parent->run.path_length)];
    bd_vec2 along = bd_direction(pick(solver, 121) - 60);
    double length = DROP_LONGEST_RAMP * (0.5 + 0.45 * bd_random(&solver->random));
    double before = length * (0.15 + 0.7 * bd_random(&solver->random));
    at.y -= t->scene.balls[0].radius;
    int index = move.ramp_count < t->board.ramps && pick(solver, 3) ? move.ramp_count
                                                                    : pick(solver, t->board.ramps);
    index = index < move.ramp_count ? index : move.ramp_count++;
    move.ramps[index][0] = drop_snap(t, vec2_add_scaled(at, along, -before));
    move.ramps[index][1] = drop_snap(t, vec2_add_scaled(at, along, length - before));
    return move;
}

static void breed(drop_solver *solver) {
    const table *t = &solver->board;
    if (solver->pool_count == 0 || solver->best.shots - solver->improved_at > PATIENCE) {
        solver->pool_count = 0;
        try_move(solver, (drop_move){.direction = drop_has_launcher(t) ? pick(solver, DEGREES)
                                                                       : t->aim.direction});
        return;
    }
    const candidate *parent = &solver->pool[pick(solver, 1 + pick(solver, solver->pool_count))];
    drop_move move = parent->move;
    if (slip_count(solver, &move) == 0 || pick(solver, 2)) {
        move = with_new_ramp(solver, parent);
    } else {
        for (int slips = 1 + pick(solver, 3); slips > 0; slips--) {
            move = slipped(solver, move, pick(solver, slip_count(solver, &move)));
        }
    }
    try_move(solver, move);
}

static bool is_over(const drop_solver *solver) {
    const drop_solution *best = &solver->best;
    if (solver->board.board.ramps == 0 || best->shots >= MOST_SHOTS) {
        return true;
    }
    /* The longer it has looked, the less it asks for. */
    double spent = (double)best->shots / MOST_SHOTS;
    return best->wins && best->margin >= GOOD_MARGIN * (1 - spent * spent);
}

bool drop_solver_work(drop_solver *solver, deadline limit) {
    const table *t = &solver->board;
    int degrees = drop_has_launcher(t) ? DEGREES : 1;
    do {
        if (solver->degrees_tried < degrees) {
            double direction = drop_has_launcher(t) ? solver->degrees_tried : t->aim.direction;
            solver->degrees_tried++;
            try_move(solver, (drop_move){.direction = direction});
        } else if (is_over(solver)) {
            return true;
        } else {
            breed(solver);
        }
    } while (!deadline_passed(limit));
    return false;
}
