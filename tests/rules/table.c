/* Setting up matches for the tests, and turning stories into events. */
#include "table.h"

#include <stdlib.h>

static table current;

static void clear_table(void) {
    bd_scene_free(&current.scene);
}

table *racked(bd_preset_kind kind, uint64_t seed) {
    static bool registered;
    if (!registered) {
        registered = atexit(clear_table) == 0;
    }
    clear_table();
    assert_ok(bd_match_start(&current.match, &current.scene, kind, BD_TABLE_9FT, seed, 0, NULL));
    return &current;
}

table *mid_game(bd_preset_kind kind) {
    table *t = racked(kind, 1);
    t->match.shots = 2;
    t->match.hand = BD_HAND_NONE;
    return t;
}

void keep_only(table *t, bd_ball_set balls) {
    for (size_t ball = 1; ball < t->scene.ball_count; ball++) {
        t->scene.balls[ball].pocket = balls & BALL(ball) ? BD_IN_PLAY : 0;
    }
}

void put(table *t, int ball, double x, double y) {
    t->scene.balls[ball].position = (bd_vec2){x, y};
}

bd_verdict tell(table *t, const char *story) {
    bd_shot shot = bd_shot_begin(&t->match, &t->scene);
    bd_ball_id cue_ball = (bd_ball_id)shot.cue_ball;
    double time = 0;
    for (uint64_t word = 0; *story; word++) {
        story += strspn(story, " ");
        time += *story == '=' ? 0 : 1;
        story += strspn(story, "=");
        char *end;
        bd_ball_id ball = strtoul(story + 1, &end, 10);
        bd_event event = {
            .time = time, .a = ball, .normal = {1, 0}, .point = t->scene.balls[ball].position};
        if (*story == 'h') {
            event.type = BD_EVENT_BALL;
            event.a = ball < cue_ball ? ball : cue_ball;
            event.b = ball < cue_ball ? cue_ball : ball;
        } else if (*story == 'r') {
            event.type = BD_EVENT_WALL;
            event.b = word;
        } else {
            event.type = BD_EVENT_POCKET;
            t->scene.balls[ball].pocket = 0;
        }
        bd_shot_see(&shot, (bd_events){&event, 1});
        story = end;
    }
    bd_verdict verdict = bd_match_finish(&t->match, &t->scene, &shot);
    assert_playable(t);
    return verdict;
}

bd_verdict shoot(table *t, double direction, double cue_speed, double top) {
    bd_strike strike = bd_strike_defaults();
    strike.direction = direction;
    strike.cue_speed = cue_speed;
    strike.top = top;
    bd_verdict verdict;
    assert_ok(bd_match_play(&t->match, &t->scene, &strike, &verdict, NULL));
    assert_playable(t);
    return verdict;
}

bd_plan think(const table *t, bd_level level, uint64_t seed, int slice) {
    bd_opponent *opponent = NULL;
    assert_ok(bd_opponent_create(&t->match, &t->scene, level, seed, &opponent, NULL));
    while (!bd_opponent_think(opponent, slice)) {
        assert_true(bd_opponent_progress(opponent) < 1);
    }
    bd_plan plan = bd_opponent_plan(opponent);
    bd_opponent_destroy(opponent);
    return plan;
}

void assert_playable(const table *t) {
    assert_true(bd_match_is_valid(&t->match, &t->scene));
    bd_scene still = t->scene;
    still.has_strike = false;
    bd_world *world = NULL;
    bd_error error;
    if (bd_scene_to_world(&still, &world, &error) != BD_OK) {
        fail_msg("%s", error.message);
    }
    bd_world_destroy(world);
}
