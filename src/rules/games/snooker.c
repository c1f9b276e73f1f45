/* Snooker, after the rules of the World Professional Billiards and Snooker Association. */
#include "rules/games/snooker.h"

#include "rules/games/pool.h"

enum {
    LEAST_PENALTY = 4
};

static int value_of(int ball) {
    return ball < YELLOW ? 1 : 2 + ball - YELLOW;
}

/* Of the balls in play, before any is nominated. */
static bd_ball_set balls_on(const bd_match *match, bd_ball_set in_play) {
    bd_ball_set colors = in_play & COLORS;
    if (match->on_color) {
        return colors;
    }
    return in_play & REDS ? in_play & REDS : colors & ~(colors - 1);
}

static bd_ball_set callable(const bd_match *match, bd_ball_set objects) {
    if (match->on_color) {
        return objects & COLORS;
    }
    return match->free_ball ? objects & ~balls_on(match, objects) : 0;
}

static bd_ball_set targets(const bd_match *match, bd_ball_set objects) {
    if (match->called_ball != NO_CALL) {
        return objects & just(match->called_ball);
    }
    return match->free_ball ? objects : balls_on(match, objects);
}

/* ---- Judging ---- */

/* What the striker was playing at. */
typedef struct object {
    bd_ball_set on;
    bd_ball_set free; /* the free ball, if one was taken */
    int value;        /* of the ball on */
} object;

/* With no nomination, the ball that is hit first shows what was meant. */
static object find_object(const bd_match *match, const bd_shot *shot) {
    bd_ball_set choices = callable(match, shot->in_play & ~just(CUE_BALL));
    int named = match->called_ball != NO_CALL ? match->called_ball : shot->first_hit;
    bd_ball_set nominee = has(choices, named) ? just(named) : 0;
    bd_ball_set on = match->on_color ? nominee : balls_on(match, shot->in_play);
    return (object){on, match->on_color ? 0 : nominee, value_of(on ? lowest_of(on) : BLACK)};
}

static bd_foul find_foul(const bd_shot *shot, object aim, bd_ball_set wrong_hits) {
    bd_ball_set first = aim.free ? aim.free : aim.on;
    if (shot->off_table) {
        return BD_FOUL_OFF_TABLE;
    }
    if (has(shot->pocketed, CUE_BALL)) {
        return BD_FOUL_SCRATCH;
    }
    if (shot->jumped && !(shot->touching & first)) {
        return BD_FOUL_JUMP;
    }
    /* To play away from a touching ball that is on counts as hitting it. */
    if (!(shot->touching & first) && (wrong_hits || !(shot->first_hits & first))) {
        return shot->first_hits ? BD_FOUL_WRONG_BALL : BD_FOUL_NO_HIT;
    }
    return shot->pocketed & ~(aim.on | aim.free) ? BD_FOUL_WRONG_POT : BD_FOUL_NONE;
}

/* Allowed only when just the pink and the black are left. */
static bool hides_behind_free_ball(const bd_scene *scene, const bd_shot *shot, object aim) {
    return aim.free && !shot->pocketed && count_balls(shot->in_play & ~just(CUE_BALL)) > 2 &&
           has(aim.free, bd_snookering_ball(scene, scene->balls[CUE_BALL].position, aim.on));
}

static void judge_foul(bd_match *match, const bd_shot *shot, object aim, bd_ball_set wrong_hits,
                       bd_verdict *verdict) {
    bd_ball_set gone = shot->pocketed | shot->off_table;
    verdict->penalty = aim.value > LEAST_PENALTY ? aim.value : LEAST_PENALTY;
    for (int color = YELLOW; color <= BLACK; color++) {
        if (has((gone | wrong_hits) & ~aim.free, color) && value_of(color) > verdict->penalty) {
            verdict->penalty = value_of(color);
        }
    }
    verdict->first_hit = wrong_hits ? lowest_of(wrong_hits) : verdict->first_hit;
    verdict->spotted = gone & COLORS;
    match->hand = has(gone, CUE_BALL) ? BD_HAND_D : BD_HAND_NONE;
    match->question = BD_QUESTION_AFTER_FOUL;
}

/* Each red scores, and a free ball as one. A color and its free ball together score once. */
static void judge_pots(const bd_match *match, const bd_shot *shot, object aim,
                       bd_verdict *verdict) {
    int potted = count_balls(shot->pocketed);
    verdict->points = aim.on & REDS ? potted : potted > 0 ? aim.value : 0;
    verdict->shoots_again = potted > 0;
    verdict->spotted = shot->pocketed & (match->on_color ? COLORS : aim.free);
}

static int lead_after(const bd_match *match, const bd_verdict *verdict) {
    int player = match->player;
    return match->score[player] + verdict->points - match->score[1 - player] - verdict->penalty;
}

static void end_frame(bd_match *match, bd_verdict *verdict) {
    match->question = BD_QUESTION_NONE;
    match->hand = BD_HAND_NONE;
    verdict->spotted = 0;
    end_match(match, lead_after(match, verdict) > 0 ? match->player : 1 - match->player,
              BD_ENDING_SCORE);
}

/* With only the black left, the first score or foul ends the frame, unless it levels the scores. */
static void judge_last_black(bd_match *match, bd_verdict *verdict) {
    if (lead_after(match, verdict) != 0) {
        end_frame(match, verdict);
        return;
    }
    match->question = BD_QUESTION_NONE;
    match->hand = BD_HAND_D;
    verdict->spotted = just(BLACK);
    verdict->shoots_again = false;
}

static void judge(bd_match *match, const bd_scene *scene, const bd_shot *shot,
                  bd_verdict *verdict) {
    object aim = find_object(match, shot);
    bool played_away = shot->touching & (aim.free ? aim.free : aim.on);
    bd_ball_set wrong_hits = played_away ? 0 : shot->first_hits & ~(aim.on | aim.free);
    verdict->foul = find_foul(shot, aim, wrong_hits);
    if (!verdict->foul && hides_behind_free_ball(scene, shot, aim)) {
        verdict->foul = BD_FOUL_FREE_BALL_SNOOKER;
    }
    if (verdict->foul) {
        judge_foul(match, shot, aim, wrong_hits, verdict);
    } else {
        judge_pots(match, shot, aim, verdict);
    }
    if (shot->in_play == (just(CUE_BALL) | just(BLACK)) && !match->on_color &&
        (verdict->foul || verdict->points > 0)) {
        judge_last_black(match, verdict);
    }
    /* A position that a program has set up may lack the colors. */
    bd_ball_set left = (balls_in_play(scene) | verdict->spotted) & ~just(CUE_BALL);
    if (!left && match->winner == BD_NOBODY) {
        end_frame(match, verdict);
    }
    match->on_color = verdict->points > 0 && (aim.on & REDS) && (left & COLORS);
    match->free_ball = false;
}

static void respot(bd_match *match, bd_scene *scene, bd_verdict *verdict) {
    if (match->hand == BD_HAND_D) {
        scene->balls[CUE_BALL].pocket = 0; /* it is lifted, and takes up no spot */
    }
    bd_spot_colors(match, scene, verdict->spotted);
    if (match->question == BD_QUESTION_AFTER_FOUL) {
        match->free_ball = bd_is_snookered(match, scene, balls_on(match, balls_in_play(scene)));
    } else if (bd_match_is_tiebreak(match, scene)) {
        uint64_t lot = match->seed + (uint64_t)match->shots;
        match->player = bd_random(&lot) < 0.5;
    }
}

/* ---- The computer ---- */

/* A thin hit at a gentle pace moves the object ball little, and sends the cue ball far. */
static void suggest_safety(const bd_thinker *thinker, bd_idea *idea) {
    const bd_ball *ball = bd_random_target(thinker);
    double aside = random_between(thinker, 1.1, 1.95) * ball->radius;
    aside = bd_random(thinker->random) < 0.5 ? -aside : aside;
    bd_idea_speed(thinker, idea, 0.05, 0.42);
    bd_idea_spin(thinker, idea, 0.4);
    bd_vec2 line = vec2_toward(idea->position, ball->position);
    bd_idea_aim_at(idea, vec2_add_scaled(ball->position, vec2_left(line), aside));
}

static void suggest(const bd_thinker *thinker, bd_idea *idea) {
    if (thinker->match->hand != BD_HAND_NONE) {
        bd_vec2 size = bd_match_bounds(thinker->match).max;
        bd_vec2 direction = bd_direction(random_between(thinker, 150, 390));
        bd_vec2 spot = vec2_add_scaled(spot_of_color(size, BROWN), direction,
                                       random_between(thinker, 0.2, 1) * radius_of_the_d(size));
        bd_idea_place(thinker, idea, bd_snooker_confine(thinker->match, 0, spot));
    }
    double share_of_safeties = thinker->pot_count > 0 ? 0.25 : 0.5;
    (bd_random(thinker->random) < share_of_safeties ? suggest_safety
                                                    : bd_pool_suggest_shot)(thinker, idea);
}

/* With no pot on, the farther the nearest ball on lies the worse, and a snooker is worst. */
static double prospects(const bd_match *match, const bd_scene *scene) {
    bd_ball_set on = bd_match_targets(match, scene);
    double nearest = INFINITY;
    for (bd_ball_set rest = on; rest; rest &= rest - 1) {
        nearest = min_of(nearest, vec2_distance(scene->balls[lowest_of(rest)].position,
                                                scene->balls[CUE_BALL].position));
    }
    double pots = bd_pool_prospects(match, scene);
    bool is_snookered = pots == 0 && bd_is_snookered(match, scene, on);
    return pots - 0.08 * nearest / bd_match_bounds(match).max.y - (is_snookered ? 0.3 : 0);
}

static const bd_choice CHOICES[] = {
    {BD_QUESTION_AFTER_FOUL, 2, {BD_OPTION_ACCEPT, BD_OPTION_PASS}, 0},
    {.question = BD_QUESTION_NONE},
};

const bd_rule_set bd_snooker = {
    .traits = {.name = "snooker",
               .kind = BD_PRESET_SNOOKER,
               .scoring = BD_SCORING_POCKETS,
               .top_speed = 5.5,
               .has_colors = true},
    .ball_count = SNOOKER_BALLS,
    .pocket_count = 6,
    .opening_hand = BD_HAND_D,
    .targets = targets,
    .callable = callable,
    .judge = judge,
    .respot = respot,
    .hands = FLAG(BD_HAND_D),
    .endings = FLAG(BD_ENDING_SCORE),
    .choices = CHOICES,
    .confine = bd_snooker_confine,
    .hand_spot = bd_snooker_hand_spot,
    .suggest = suggest,
    .prospects = prospects,
    .point_value = 0.06,
    .aim_error_factor = 1,
    .easy_aim_error = 1.85,
};
