/* The search. It plays many ideas once with a steady hand and keeps a shortlist. Then, round by
 * round, it plays the shortlist with its own tremor and drops the worse half, so that what is left
 * is the shot that does best on average, and not the one that needs luck. */
#include <rules/opponent.h>

#include "base/memory.h"
#include "math/vec.h"
#include "rules/referee.h"
#include "rules/room.h"
#include "rules/rule_set.h"

#include <string.h>

enum {
    MAX_SHORTLIST = 128,
    MAX_POCKETS = 6,
    TRIAL_WORK =
        3000,         /* a trial that needs more, as by leaning on a cluster, counts as a bad one */
    BREAK_THRIFT = 16 /* a hard break gets this many times fewer ideas */
};

typedef struct skill {
    int ideas;
    int shortlist;        /* a power of two */
    int trials_per_round; /* shared by the shortlist; a multiple of its length */
    double foresight;     /* how much the position that it leaves counts */
    double spin;          /* radii */
    /* The standard deviations of its hand. */
    double aim_error;   /* degrees */
    double speed_error; /* a share of the speed */
    double tip_error;   /* radii */
} skill;

static const skill SKILLS[] = {
    [BD_LEVEL_EASY] = {24, 2, 4, 0, 0.2, 0 /* by the game */, 0.12, 0.06},
    [BD_LEVEL_MEDIUM] = {900, 32, 96, 0.5, 0.4, 0.4, 0.06, 0.03},
    [BD_LEVEL_HARD] = {2400, 128, 256, 1, 0.5, 0.1, 0.025, 0.012},
};

typedef struct candidate {
    bd_idea idea;
    double total; /* of the values of its trials */
    int trials, successes;
    /* Of this round's successful trials: how many, and the sum of their errors in aim. */
    int hits;
    double hit_error;
} candidate;

struct bd_opponent {
    const bd_rule_set *game;
    bd_match match;
    bd_scene scene; /* with the two arrays below, and no walls */
    bd_ball balls[BD_MATCH_MAX_BALLS];
    bd_pocket pockets[MAX_POCKETS];
    bd_world *table, *trial;
    skill skill;
    bd_thinker thinker;
    uint64_t random;
    candidate shortlist[MAX_SHORTLIST]; /* best first */
    int listed;
    int simulated, to_simulate;
    int wanted_ball, wanted_pocket; /* for a hint; else NO_CALL */
    bd_plan plan;
};

/* ---- One trial ---- */

typedef struct outcome {
    double value; /* to the player who shot */
    bool scored;
} outcome;

static outcome evaluate(const bd_opponent *self, const bd_match *after, const bd_scene *scene,
                        const bd_verdict *verdict) {
    if (after->winner != BD_NOBODY) {
        bool won = after->winner == verdict->player;
        return (outcome){won ? 2.5 + 0.3 * verdict->points : -4, won};
    }
    if (verdict->foul) {
        bool near_forfeit = after->fouls[verdict->player] + 1 == self->game->traits.fouls_that_lose;
        return (outcome){(near_forfeit ? -1.5 : -1.2) - 0.02 * verdict->penalty, false};
    }
    double prospects = self->skill.foresight * self->game->prospects(after, scene);
    if (after->question == BD_QUESTION_PUSH_OUT) {
        /* The other player takes whichever side is better, so leave neither much. */
        return (outcome){-0.3 - fabs(prospects - 0.2), false};
    }
    if (verdict->shoots_again) {
        return (outcome){0.5 + self->game->point_value * verdict->points + prospects, true};
    }
    return (outcome){-0.8 * prospects, false};
}

/* An idea calls what it does when played with a steady hand: the ball that it pockets, or where
 * balls are only nominated the one that it hits. */
static void make_call(const bd_opponent *self, const bd_shot *shot, const bd_scene *after,
                      bd_idea *idea) {
    bd_ball_set done = self->match.calls_shots ? shot->pocketed : shot->first_hits;
    done &= bd_match_callable(&self->match, &self->scene);
    if (done) {
        idea->called_ball = has(done, self->wanted_ball) ? self->wanted_ball : lowest_of(done);
        idea->called_pocket = after->balls[idea->called_ball].pocket;
    }
}

/* Sets `scene` to the position with the idea's cue ball, in `balls`, and raises the cue to suit. */
static void address(const bd_opponent *self, bd_idea *idea, bd_scene *scene, bd_ball *balls) {
    *scene = self->scene;
    scene->balls = memcpy(balls, self->balls, scene->ball_count * sizeof *balls);
    balls[idea->strike.ball].position = idea->position;
    idea->strike.elevation = max_of(idea->strike.elevation,
                                    bd_least_elevation(scene, self->match.bounds, &idea->strike));
}

static outcome play(bd_opponent *self, bd_idea *idea, bool is_new) {
    bd_match match = self->match;
    match.push_out = idea->push_out;
    bd_ball balls[BD_MATCH_MAX_BALLS];
    bd_scene scene;
    address(self, idea, &scene, balls);
    bd_shot shot = bd_shot_begin(&match, &scene);
    shot.max_work =
        self->game->has_hard_break && match.shots == 0 ? BREAK_THRIFT * TRIAL_WORK : TRIAL_WORK;
    bool played =
        bd_world_clone(self->table, &self->trial, NULL) == BD_OK &&
        (match.hand == BD_HAND_NONE ||
         bd_world_place_ball(self->trial, idea->strike.ball, idea->position, NULL) == BD_OK) &&
        bd_world_strike(self->trial, &idea->strike, NULL) == BD_OK &&
        bd_shot_run(&shot, self->trial, NULL, &scene, NULL) == BD_OK;
    if (!played) {
        return (outcome){-1, false};
    }
    if (is_new) {
        make_call(self, &shot, &scene, idea);
    }
    match.called_ball = idea->called_ball;
    match.called_pocket = idea->called_pocket;
    bool is_as_wanted =
        self->wanted_ball == NO_CALL || (has(shot.pocketed, self->wanted_ball) &&
                                         balls[self->wanted_ball].pocket == self->wanted_pocket);
    bd_verdict verdict = bd_match_finish(&match, &scene, &shot);
    outcome result = evaluate(self, &match, &scene, &verdict);
    if (self->wanted_ball == NO_CALL) {
        return result;
    }
    /* The pot that was asked for counts for far more than what it leaves. */
    return is_as_wanted && result.scored ? (outcome){4 + result.value, true} : (outcome){-1, false};
}

/* Nearly normal, with a standard deviation of 1 and never beyond 3. */
static double tremor(uint64_t *random) {
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += bd_random(random);
    }
    return 2 * sum - 3;
}

static bd_strike deliver(bd_opponent *self, bd_strike strike) {
    strike.direction += self->skill.aim_error * tremor(&self->random);
    strike.cue_speed *= 1 + self->skill.speed_error * tremor(&self->random);
    strike.cue_speed = clamp(strike.cue_speed, 0, self->game->traits.top_speed);
    strike.side += self->skill.tip_error * tremor(&self->random);
    strike.top += self->skill.tip_error * tremor(&self->random);
    return strike;
}

/* ---- The search ---- */

static double mean_value(const candidate *entry) {
    return entry->total / entry->trials;
}

/* Moves an entry up to its rank. Ties keep their order, which qsort does not promise. */
static void promote(candidate *list, int place) {
    candidate entry = list[place];
    int rank = place;
    while (rank > 0 && mean_value(&list[rank - 1]) < mean_value(&entry)) {
        rank--;
    }
    memmove(&list[rank + 1], &list[rank], (size_t)(place - rank) * sizeof *list);
    list[rank] = entry;
}

static void try_new_idea(bd_opponent *self) {
    int cue_ball = bd_match_cue_ball(&self->match);
    bd_idea idea = {.position = self->balls[cue_ball].position, .strike = bd_strike_defaults()};
    idea.strike.ball = (bd_ball_id)cue_ball;
    self->game->suggest(&self->thinker, &idea);
    outcome result = play(self, &idea, true);
    if (self->listed < self->skill.shortlist) {
        self->listed++;
    } else if (result.value <= mean_value(&self->shortlist[self->listed - 1])) {
        return;
    }
    self->shortlist[self->listed - 1] =
        (candidate){.idea = idea, .total = result.value, .trials = 1, .successes = result.scored};
    promote(self->shortlist, self->listed - 1);
}

static void try_with_tremor(bd_opponent *self, candidate *entry) {
    bd_idea shaken = entry->idea;
    shaken.strike = deliver(self, shaken.strike);
    outcome result = play(self, &shaken, false);
    entry->total += result.value;
    entry->trials++;
    if (result.scored) {
        entry->successes++;
        entry->hits++;
        entry->hit_error += shaken.strike.direction - entry->idea.strike.direction;
    }
}

/* A shot found by chance may barely go in. Where some trials missed, lean toward those that scored,
 * which is toward the middle of the pocket. */
static void correct_aim(bd_opponent *self, candidate *entry) {
    bool some_missed = entry->hits * self->listed < self->skill.trials_per_round;
    if (some_missed && self->listed > 2) {
        entry->idea.strike.direction += entry->hit_error / (entry->hits + 2);
    }
    entry->hits = 0;
    entry->hit_error = 0;
}

static void end_round(bd_opponent *self) {
    for (int i = 0; i < self->listed; i++) {
        correct_aim(self, &self->shortlist[i]);
        promote(self->shortlist, i);
    }
    self->listed /= 2;
}

static void settle_on_best(bd_opponent *self) {
    const candidate *best = &self->shortlist[0];
    self->plan.position = best->idea.position;
    self->plan.push_out = best->idea.push_out;
    self->plan.called_ball = best->idea.called_ball;
    self->plan.called_pocket = best->idea.called_pocket;
    self->plan.intended = best->idea.strike;
    bd_idea shaken = best->idea;
    shaken.strike = deliver(self, shaken.strike);
    bd_ball balls[BD_MATCH_MAX_BALLS];
    bd_scene scene;
    address(self, &shaken, &scene, balls);
    self->plan.played = shaken.strike;
    self->plan.confidence = (double)best->successes / best->trials;
    self->plan.simulated = self->simulated;
}

static void simulate_one(bd_opponent *self) {
    int trial = self->simulated++ - self->skill.ideas;
    if (trial < 0) {
        try_new_idea(self);
        return;
    }
    try_with_tremor(self, &self->shortlist[trial & (self->listed - 1)]); /* each in turn */
    if ((trial + 1) % self->skill.trials_per_round == 0) {
        end_round(self);
    }
    if (self->simulated == self->to_simulate) {
        settle_on_best(self);
    }
}

/* ---- The interface ---- */

static void budget_effort(bd_opponent *self, bd_level level) {
    self->skill = SKILLS[level];
    if (self->game->has_hard_break && self->match.shots == 0) {
        self->skill.shortlist = level == BD_LEVEL_EASY ? 2 : 8;
        self->skill.ideas = self->skill.shortlist + self->skill.ideas / BREAK_THRIFT;
        self->skill.trials_per_round = 3 * self->skill.shortlist;
    }
    self->skill.aim_error *= self->game->aim_error_factor;
    if (level == BD_LEVEL_EASY) {
        /* Its nerve fails as a run goes on, so that it seldom wins before the other has played. */
        double run = self->match.goal > 0 ? (double)self->match.run / self->match.goal : 0;
        self->skill.aim_error = self->game->easy_aim_error * (1 + 60 * run * run * run);
    }
    self->to_simulate = self->skill.ideas;
    for (int listed = self->skill.shortlist; listed > 1; listed /= 2) {
        self->to_simulate += self->skill.trials_per_round;
    }
}

static void copy_position(bd_opponent *self, const bd_match *match, const bd_scene *scene) {
    self->game = bd_rule_set_of(match->kind);
    self->match = *match;
    self->match.called_ball = NO_CALL;
    self->scene = bd_scene_defaults();
    self->scene.def = scene->def;
    self->scene.balls = self->balls;
    self->scene.ball_count = scene->ball_count;
    memcpy(self->balls, scene->balls, scene->ball_count * sizeof *scene->balls);
    self->scene.pockets = self->pockets;
    for (; self->scene.pocket_count < scene->pocket_count; self->scene.pocket_count++) {
        self->pockets[self->scene.pocket_count] = scene->pockets[self->scene.pocket_count];
    }
    self->thinker = (bd_thinker){.match = &self->match,
                                 .scene = &self->scene,
                                 .targets = bd_match_targets(&self->match, scene),
                                 .random = &self->random};
    if (self->game->traits.scoring == BD_SCORING_POCKETS) {
        self->thinker.pot_count = bd_find_pots(&self->match, scene, self->thinker.pots, MAX_POTS);
    }
}

bd_status bd_opponent_create(const bd_match *match, const bd_scene *scene, bd_level level,
                             uint64_t seed, bd_opponent **opponent, bd_error *error) {
    if ((size_t)level >= sizeof SKILLS / sizeof *SKILLS || match->winner != BD_NOBODY ||
        !bd_match_is_valid(match, scene)) {
        return BD_FAIL(error, BD_INVALID, "the opponent needs a level and a game in progress");
    }
    bd_opponent *self = bd_allocate(&scene->def.allocator, 1, sizeof *self);
    if (!self) {
        return BD_FAIL_NO_MEMORY(error);
    }
    memset(self, 0, sizeof *self);
    copy_position(self, match, scene);
    bd_status status = bd_shot_world(scene, &self->table, error);
    if (status != BD_OK) {
        bd_opponent_destroy(self);
        return status;
    }
    self->random = seed;
    if (match->question != BD_QUESTION_NONE) {
        const bd_choice *choice = bd_open_choice(match);
        bool is_promising = self->game->prospects(match, scene) > choice->least_prospects;
        self->plan.option = choice->options[is_promising ? 0 : 1];
    } else {
        budget_effort(self, level);
        self->thinker.spin = self->skill.spin;
        self->thinker.may_jump = level == BD_LEVEL_HARD && scene->def.physics.has_slate &&
                                 !self->game->traits.has_colors;
    }
    *opponent = self;
    return BD_OK;
}

bool bd_opponent_want(bd_opponent *opponent, int ball, int pocket) {
    const bd_scene *scene = &opponent->scene;
    if (opponent->game->traits.scoring != BD_SCORING_POCKETS || opponent->match.question ||
        !has(balls_in_play(scene) & ~just(CUE_BALL), ball) ||
        (size_t)pocket >= scene->pocket_count) {
        return false;
    }
    opponent->wanted_ball = ball;
    opponent->wanted_pocket = pocket;
    bd_thinker *thinker = &opponent->thinker;
    thinker->pots[0] = bd_straight_pot(&opponent->match, scene, ball, pocket);
    thinker->pot_count = has(thinker->targets, ball) && thinker->pots[0].ease > 0;
    if (has(thinker->targets, ball)) {
        thinker->targets = just(ball);
    }
    return true;
}

static bool scores(void *context, const bd_strike *strike) {
    bd_opponent *self = context;
    bd_idea idea = self->shortlist[0].idea;
    idea.strike = *strike;
    return play(self, &idea, false).scored;
}

bd_room bd_opponent_find_room(bd_opponent *opponent) {
    return opponent->match.question
               ? (bd_room){0, 0, 0}
               : bd_find_room(&(bd_trial){scores, opponent}, &opponent->plan.intended,
                              opponent->game->traits.top_speed);
}

void bd_opponent_destroy(bd_opponent *opponent) {
    if (opponent) {
        bd_world_destroy(opponent->table);
        bd_world_destroy(opponent->trial);
        bd_allocator allocator = opponent->scene.def.allocator;
        bd_release(&allocator, opponent, 1, sizeof *opponent);
    }
}

bool bd_opponent_think(bd_opponent *opponent, int shots) {
    for (; shots > 0 && opponent->simulated < opponent->to_simulate; shots--) {
        simulate_one(opponent);
    }
    return opponent->simulated == opponent->to_simulate;
}

double bd_opponent_progress(const bd_opponent *opponent) {
    return opponent->to_simulate ? (double)opponent->simulated / opponent->to_simulate : 1;
}

bd_plan bd_opponent_plan(const bd_opponent *opponent) {
    return opponent->plan;
}

bd_status bd_plan_prepare(const bd_plan *plan, bd_match *match, bd_scene *scene, bd_error *error) {
    if (match->question != BD_QUESTION_NONE) {
        return bd_match_choose(match, scene, plan->option, error);
    }
    bd_match_place(match, scene, plan->position);
    match->push_out = plan->push_out;
    bd_match_call(match, scene, plan->called_ball, plan->called_pocket);
    return BD_OK;
}
