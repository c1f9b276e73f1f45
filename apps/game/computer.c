#include "computer.h"

#include "aim.h"
#include "flow.h"

#define THINK_SECONDS 0.02 /* of each frame */
#define WINDUP_SECONDS 1.1
#define TURNING_SHARE 0.55 /* of the windup */

enum {
    SHOTS_A_SLICE = 10
};

void computer_stop(game *g) {
    bd_opponent_destroy(g->thinker);
    g->thinker = NULL;
}

/* A practice table as a game of eight-ball in which every ball not on it has been pocketed. */
static bool imagine_match(const table *t, bd_match *match, bd_scene *scene) {
    bd_table size = t->bounds.max.y > 2.2 ? BD_TABLE_9FT : BD_TABLE_7FT;
    bd_scene rack = bd_scene_defaults();
    bool ok = t->stage == STAGE_POOL &&
              bd_match_start(match, &rack, BD_PRESET_EIGHT_BALL, size, 0, 0, NULL) == BD_OK;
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
    scene->def = t->scene.def;
    for (size_t i = 0; ok && i < rack.ball_count; i++) {
        ok = bd_scene_add_ball(scene, &rack.balls[i], NULL) == BD_OK;
    }
    bd_scene_free(&rack);
    match->shots = 1;
    match->hand = BD_HAND_NONE;
    return ok && table_copy_fixtures(scene, &t->scene);
}

void computer_start(game *g) {
    if (mode_is_flicked(g->mode)) {
        g->marble_hint = (marble_hint){.asked = !g->marble_hint.asked};
        return;
    }
    const table *t = &g->table;
    bool hint = g->phase == PHASE_AIM;
    bd_level level = hint ? BD_LEVEL_HARD : (bd_level)g->settings.value[SETTING_OPPONENT];
    computer_stop(g);
    if (mode_is_match(g->mode)) {
        uint64_t seed = t->match.seed * 1000 + (uint64_t)t->match.shots;
        if (bd_opponent_create(&t->match, &t->scene, level, seed, &g->thinker, NULL) != BD_OK) {
            NOTIFY(g, SAY_NO_MEMORY);
        }
        return;
    }
    bd_match match = {0};
    bd_scene scene = bd_scene_defaults();
    if (!imagine_match(t, &match, &scene) || scene.balls[8].pocket != BD_IN_PLAY ||
        bd_opponent_create(&match, &scene, level, 0, &g->thinker, NULL) != BD_OK) {
        NOTIFY(g, SAY_NO_HINT);
    }
    bd_scene_free(&scene);
}

static void take_aim(game *g, bd_strike strike) {
    table *t = &g->table;
    strike.ball = t->aim.ball;
    t->aim = strike;
    if (mode_is_match(g->mode)) {
        bd_plan_prepare(&g->plan, &t->match, &t->scene, NULL);
    }
    g->preview_stale = true;
}

static void carry_out_plan(game *g) {
    if (g->phase == PHASE_AIM) {
        aim_choose_tool(g, TOOL_AIM);
        take_aim(g, g->plan.intended);
        NOTIFY(g, SAY_HINTED, (int)lround(100 * g->plan.confidence));
    } else if (g->table.match.question) {
        flow_answer(g, g->plan.option);
        NOTIFY(g, SAY_CHOSE, say(g, phrase_after(SAY_OPTION_ACCEPT, (int)g->plan.option)));
    } else {
        g->windup_from = g->table.aim.direction;
        g->windup = 0;
        g->phase = PHASE_WINDUP;
        take_aim(g, g->plan.played);
        g->table.aim.direction = g->windup_from;
    }
}

static void wind_up(game *g, double seconds) {
    g->windup += seconds / WINDUP_SECONDS;
    double share = fmin(1, g->windup / TURNING_SHARE);
    double turn = remainder(g->plan.played.direction - g->windup_from, 360);
    g->table.aim.direction = g->windup_from + turn * share * share * (3 - 2 * share);
    if (g->windup >= 1) {
        g->table.aim.direction = g->plan.played.direction;
        flow_shoot(g);
    }
}

void computer_run(game *g, double seconds) {
    if (g->phase == PHASE_WINDUP) {
        wind_up(g, seconds);
        return;
    }
    deadline limit = deadline_in(&g->host, THINK_SECONDS);
    if (marble_hint_is_pending(&g->marble_hint) &&
        !marble_hint_work(&g->marble_hint, &g->table.scene, limit)) {
        g->marble_hint.asked = false;
        NOTIFY(g, SAY_NO_MEMORY);
    }
    while (g->thinker) {
        if (bd_opponent_think(g->thinker, SHOTS_A_SLICE)) {
            g->plan = bd_opponent_plan(g->thinker);
            computer_stop(g);
            carry_out_plan(g);
            return;
        }
        if (deadline_passed(limit)) {
            return;
        }
    }
}
