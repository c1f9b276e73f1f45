/* Thinking in slices between frames, and playing what was found. */
#include "computer.h"

#include "aim.h"
#include "turn.h"

#define THINK_SECONDS 0.02 /* of each frame */
#define WINDUP_SECONDS 1.1
#define TURNING_SHARE 0.55 /* of the windup */

enum {
    SHOTS_A_SLICE = 10
};

/* A practice table as a match in which every ball that is not on it has been pocketed. */
static bool imagine_match(const game_mode *mode, const table *t, bd_match *match, bd_scene *scene) {
    const bd_rules *rules = mode_rules(mode);
    bd_scene rack = bd_scene_defaults();
    bool ok = t->stage == mode->look &&
              bd_match_start(match, &rack, rules->kind, BD_TABLE_9FT, 0, 0, NULL) == BD_OK;
    for (size_t i = 0; i < rack.ball_count; i++) {
        rack.balls[i].pocket = 0;
    }
    for (size_t i = 0; ok && i < t->scene.ball_count; i++) {
        size_t number = i == t->aim.ball ? 0 : (size_t)t->looks[i].number;
        if (t->scene.balls[i].pocket == BD_IN_PLAY) {
            ok = number < rack.ball_count && rack.balls[number].pocket != BD_IN_PLAY;
            if (ok) {
                rack.balls[number] = t->scene.balls[i];
            }
        }
    }
    bd_scene arranged = t->scene;
    arranged.balls = rack.balls;
    arranged.ball_tags = NULL;
    arranged.ball_count = rack.ball_count;
    ok = ok && rack.balls[rules->game_ball].pocket == BD_IN_PLAY &&
         bd_scene_copy(&arranged, scene, NULL) == BD_OK;

    bd_scene_free(&rack);
    match->bounds = t->bounds;
    match->shots = 1;
    match->hand = BD_HAND_NONE;
    return ok;
}

/* `ball` is the picked one, as the computer's match knows it. */
static void want_pick(session *s, int ball) {
    const pot_choice *chosen = &s->game.table.pick;
    if (s->computer.thinker && s->game.phase == PHASE_AIM && chosen->has_ball &&
        chosen->has_pocket) {
        bd_opponent_want(s->computer.thinker, ball, chosen->pocket);
    }
}

void computer_start(session *s) {
    if (s->game.mode->style == PLAY_FLICK) {
        if (s->game.phase != PHASE_AIM) {
            turn_deal(s, PHASE_WAIT);
        }
        s->computer.marble_hint = (marble_hint){.asked = !s->computer.marble_hint.asked};
        return;
    }
    const table *t = &s->game.table;
    if (s->game.mode->style == PLAY_DROP) {
        session_stop_thinking(s);
        s->computer.solver = drop_solver_create(t);
        NOTIFY(s, s->computer.solver ? SAY_NOTHING : SAY_NO_MEMORY);
        return;
    }
    bool hint = s->game.phase == PHASE_AIM;
    bd_level level = hint ? BD_LEVEL_HARD : (bd_level)s->game.level;
    session_stop_thinking(s);
    s->computer.has_hinted = hint;
    if (s->game.mode->style == PLAY_MATCH) {
        uint64_t seed = t->match.seed * 1000 + (uint64_t)t->match.shots;
        if (bd_opponent_create(&t->match, &t->scene, level, seed, &s->computer.thinker, NULL) !=
            BD_OK) {
            NOTIFY(s, SAY_NO_MEMORY);
        }
        want_pick(s, t->pick.ball);
        return;
    }
    bd_match match = {0};
    bd_scene scene = bd_scene_defaults();
    if (!imagine_match(s->game.mode, t, &match, &scene) ||
        bd_opponent_create(&match, &scene, level, 0, &s->computer.thinker, NULL) != BD_OK) {
        NOTIFY(s, SAY_NO_HINT);
    }
    want_pick(s, t->looks[t->pick.has_ball ? t->pick.ball : 0].number);
    bd_scene_free(&scene);
}

static void take_aim(session *s, bd_strike strike) {
    table *t = &s->game.table;
    strike.ball = t->aim.ball;
    t->aim = strike;
    t->is_aimed = true;
    t->awaits_placing = false;
    if (s->game.mode->style == PLAY_MATCH) {
        bd_plan_prepare(&s->computer.plan, &t->match, &t->scene, NULL);
    }
    s->preview_stale = true;
}

static int power_at(const session *s, double cue_speed, double (*rounded)(double)) {
    table probe = s->game.table;
    probe.aim.cue_speed = cue_speed;
    return (int)rounded(100 * aim_power(s, &probe));
}

static void give_hint(session *s, bd_room room) {
    const table *t = &s->game.table;
    aim_choose_tool(s, TOOL_AIM);
    if (room.fastest == 0 && t->pick.has_ball && t->pick.has_pocket) {
        NOTIFY(s, SAY_NO_SUCH_POT);
        return;
    }
    bool was_pushing_out = t->match.push_out;
    take_aim(s, s->computer.plan.intended);
    s->game.shot_led_here = s->game.shot_led_here && t->match.hand == BD_HAND_NONE;
    if (room.fastest > 0) {
        int least = power_at(s, room.slowest, ceil), most = power_at(s, room.fastest, floor);
        NOTIFY(s, SAY_HINTED, room.aim, least < most ? least : most, most);
    } else {
        NOTIFY(s, SAY_HINTED_SAFETY);
    }
    if (t->match.push_out != was_pushing_out) {
        sentence_add(&s->notice, session_language(s),
                     t->match.push_out ? SAY_HINT_PUSHES_OUT : SAY_HINT_PLAYS_ON);
    }
}

static void carry_out_plan(session *s) {
    bd_room room = s->game.phase == PHASE_AIM ? bd_opponent_find_room(s->computer.thinker)
                                              : (bd_room){0, 0, 0};
    s->computer.plan = bd_opponent_plan(s->computer.thinker);
    session_stop_thinking(s);
    if (s->game.phase == PHASE_AIM) {
        give_hint(s, room);
    } else if (s->game.table.match.question) {
        turn_answer(s, s->computer.plan.option);

    } else {
        s->computer.windup_from = s->game.table.aim.direction;
        s->computer.windup = 0;
        s->game.phase = PHASE_WINDUP;
        take_aim(s, s->computer.plan.played);
        s->game.table.aim.direction = s->computer.windup_from;
    }
}

static void wind_up(session *s, double seconds) {
    s->computer.windup += seconds / WINDUP_SECONDS;

    double turn = remainder(s->computer.plan.played.direction - s->computer.windup_from, 360);
    s->game.table.aim.direction =
        s->computer.windup_from + turn * smoothstep(0, TURNING_SHARE, s->computer.windup);
    if (s->computer.windup >= 1) {
        s->game.table.aim.direction = s->computer.plan.played.direction;
        turn_shoot(s);
    }
}

/* A builder is not shown ramps, which would become part of the board. */
static void show_solution(session *s, drop_solution found) {
    session_stop_thinking(s);
    if (found.wins && !(s->game.mode->builds && found.move.ramp_count > 0)) {
        edit_make_move(s, &found.move);
    }
    NOTIFY(s,
           !found.wins            ? SAY_NO_SOLUTION
           : s->game.mode->builds ? SAY_SOLVABLE
                                  : SAY_SOLUTION,
           (int)lround(100 * found.margin));
}

void computer_run(session *s, double seconds) {
    if (s->game.phase == PHASE_WINDUP) {
        wind_up(s, seconds);
        return;
    }
    if (s->game.phase == PHASE_THINK && s->computer.pause > 0) {
        s->computer.pause -= seconds;
        return;
    }
    if (s->game.phase == PHASE_THINK && !s->computer.thinker) {
        computer_start(s);
    }
    deadline limit = deadline_in(&s->host, THINK_SECONDS);
    if (marble_hint_is_pending(&s->computer.marble_hint) &&
        !marble_hint_work(&s->computer.marble_hint, &s->game.table.scene, limit)) {
        s->computer.marble_hint.asked = false;
        NOTIFY(s, SAY_NO_MEMORY);
    }
    if (s->computer.solver && drop_solver_work(s->computer.solver, limit)) {
        show_solution(s, drop_solver_best(s->computer.solver));
    }
    while (s->computer.thinker) {
        if (bd_opponent_think(s->computer.thinker, SHOTS_A_SLICE)) {
            carry_out_plan(s);
            return;
        }
        if (deadline_passed(limit)) {
            return;
        }
    }
}
