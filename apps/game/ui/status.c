#include "status.h"

#include "flow.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define ADD(...) sentence_add(s, game_language(g), __VA_ARGS__)

enum {
    SOLIDS = 0x00fe,
    STRIPES = 0xfe00,
    LIST_SIZE = 160
};

const char *status_player_name(const game *g, int player) {
    if (g->computer == BD_NOBODY) {
        return say(g, player == 0 ? SAY_PLAYER_1 : SAY_PLAYER_2);
    }
    return say(g, player == g->computer ? SAY_COMPUTER : SAY_YOU);
}

static void add_list(sentence *s, const game *g, phrase what, bd_ball_set balls) {
    char list[LIST_SIZE] = "";
    for (int number = 1; number < BD_MATCH_MAX_BALLS; number++) {
        size_t used = strlen(list);
        if (balls >> number & 1) {
            (void)snprintf(list + used, sizeof list - used, "%s%d", used ? ", " : "", number);
        }
    }
    if (list[0]) {
        ADD(what, list);
    }
}

static void add_wrong_ball(sentence *s, const game *g, const bd_match *after,
                           const bd_verdict *verdict) {
    int lowest = 0;
    while (lowest < BD_MATCH_MAX_BALLS - 1 && !(verdict->targets >> lowest & 1)) {
        lowest++;
    }
    bool solids = (verdict->targets & SOLIDS) != 0;
    bool stripes = (verdict->targets & STRIPES) != 0;
    phrase wanted = solids && stripes ? SAY_EITHER_GROUP : solids ? SAY_A_SOLID : SAY_A_STRIPE;
    bool one_ball = after->kind == BD_PRESET_NINE_BALL || (!solids && !stripes);
    sentence target = {""};
    sentence_add(&target, game_language(g), one_ball ? SAY_THE_BALL : wanted, lowest);
    ADD(SAY_FOUL_WRONG_BALL, verdict->first_hit, target.text);
}

static void add_pool_verdict(sentence *s, const game *g, const bd_match *after,
                             const bd_verdict *verdict) {
    if (verdict->foul == BD_FOUL_WRONG_BALL) {
        add_wrong_ball(s, g, after, verdict);
    } else if (verdict->foul) {
        ADD(phrase_after(SAY_FOUL_SCRATCH, (int)verdict->foul - BD_FOUL_SCRATCH));
    } else if (!verdict->taken) {
        ADD(SAY_NONE_POCKETED);
    }
    add_list(s, g, SAY_POCKETED, verdict->taken & ~verdict->spotted);
    add_list(s, g, SAY_SPOTTED, verdict->spotted);
    if (verdict->groups_decided) {
        bool solids = after->group[verdict->player] == BD_GROUP_SOLIDS;
        ADD(solids ? SAY_GETS_SOLIDS : SAY_GETS_STRIPES, status_player_name(g, verdict->player));
    }
}

void status_add_verdict(sentence *s, const game *g, const bd_match *after,
                        const bd_verdict *verdict) {
    if (after->kind == BD_PRESET_RING) {
        ADD(verdict->points > 0 ? SAY_MARBLES_WON : SAY_NO_MARBLES, verdict->points);
    } else if (after->kind == BD_PRESET_THREE_CUSHION) {
        phrase miss = verdict->balls_hit == 2   ? SAY_FEW_CUSHIONS
                      : verdict->balls_hit == 1 ? SAY_ONE_BALL
                                                : SAY_NO_BALL;
        ADD(verdict->points > 0 ? SAY_POINT : miss, verdict->cushions);
    } else {
        add_pool_verdict(s, g, after, verdict);
    }
}

static void add_match_prompt(sentence *s, const game *g) {
    const bd_match *match = &g->table.match;
    if (g->has_verdict && g->verdict.shoots_again) {
        ADD(SAY_SHOOT_AGAIN);
    } else if (g->computer == BD_NOBODY) {
        ADD(SAY_THEIR_TURN, status_player_name(g, match->player));
    } else if (match->shots > 0) {
        ADD(SAY_YOUR_TURN);
    }
    if (match->kind == BD_PRESET_NINE_BALL && match->fouls[match->player] == 2) {
        ADD(SAY_TWO_FOULS);
    }
    if (match->push_out) {
        ADD(SAY_PUSHING_OUT);
    } else if (g->tool == TOOL_MOVE && match->hand != BD_HAND_NONE) {
        ADD(phrase_after(SAY_HAND_ANYWHERE, (int)match->hand - BD_HAND_ANYWHERE));
    } else if (match->shots == 0) {
        ADD(SAY_USE_AIM);
    }
}

static void add_prompt(sentence *s, const game *g) {
    if (g->phase == PHASE_THINK || g->phase == PHASE_WINDUP) {
        ADD(g->phase == PHASE_THINK ? SAY_THINKING : SAY_SHOOTING);
    } else if (g->phase == PHASE_AIM && g->mode == MODE_PRACTICE) {
        ADD(g->edit.cursor_shown && g->tool != TOOL_AIM ? SAY_USE_CURSOR
                                                        : phrase_after(SAY_USE_AIM, (int)g->tool));
    } else if (g->phase == PHASE_AIM) {
        add_match_prompt(s, g);
    }
}

static void add_marble_prompt(sentence *s, const game *g) {
    bool shot_made = g->table.tally.shots > 0 && g->table.scene.ball_count > 1;
    bool hit = flow_tally(g).moved > 0;
    if (g->marble_hint.asked) {
        ADD(marble_hint_is_ready(&g->marble_hint) ? SAY_FOLLOW_HINT : SAY_SEEKING_HINT);
    } else if (g->phase == PHASE_AIM) {
        ADD(g->grip.kind == GRIP_FLICK ? SAY_TURN : SAY_TURN_KEYS);
    } else if (g->keep_deal || !shot_made) {
        ADD(g->keep_deal ? SAY_PRESS_RETRY : SAY_PRESS);
    } else {
        ADD(hit ? SAY_HIT : g->phase == PHASE_WAIT ? SAY_MISS : SAY_NOTHING);
        ADD(SAY_PRESS_AGAIN);
    }
}

static void add_scene_facts(sentence *s, const game *g) {
    bd_collisions collisions = bd_world_collisions(g->shot.shown);
    double shown = bd_world_time(g->shot.shown);
    char balls[24];
    char time[32];
    char count[24];
    (void)snprintf(balls, sizeof balls, "%zu", g->shot.table.scene.ball_count);
    (void)snprintf(time, sizeof time, g->shot.tempo == 1 ? "%.2f" : "%.3g",
                   g->shot.scouted ? fmin(shown, g->shot.end) : shown);
    (void)snprintf(count, sizeof count, "%" PRIu64, collisions.ball + collisions.wall);
    ADD(SAY_SCENE_FACTS, balls, time, count);
    if (g->crowd.one_in > 1) {
        ADD(SAY_SAMPLED, (int)g->crowd.one_in);
    }
}

sentence status_of(const game *g) {
    sentence status = g->notice;
    sentence *s = &status;
    bool pressing = g->grip.kind == GRIP_CONTROL && g->grip.control.action == ACT_SHOOT;
    if (g->grip.kind == GRIP_STROKE || pressing || g->stroke_key) {
        status.text[0] = '\0';
        ADD(g->stroke_key ? SAY_LET_GO_KEY : pressing ? SAY_LET_GO_BUTTON : SAY_LET_GO);
    } else if (g->mode == MODE_SCENE) {
        add_scene_facts(s, g);
    } else if (g->phase == PHASE_REPLAY) {
        ADD(status.text[0] ? SAY_NOTHING : SAY_REPLAYING);
    } else if (mode_is_flicked(g->mode)) {
        add_marble_prompt(s, g);
    } else if (g->phase == PHASE_AIM && g->thinker) {
        ADD(SAY_SEEKING_HINT);
    } else if (!status.text[0]) {
        if (g->has_verdict) {
            status_add_verdict(s, g, &g->table.match, &g->verdict);
        }
        add_prompt(s, g);
    }
    return status;
}
