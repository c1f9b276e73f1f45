/* Playing every aim of a marble, and choosing the most forgiving of the best. */
#include "marble_hint.h"

#include "marble.h"

#include <stdlib.h>

enum {
    SHAKE = 2 /* aims to either side that a steady hand may slip to */
};

static double turn_of(int aim) {
    return MARBLE_MAX_TURN * (2.0 * aim / (HINT_AIMS - 1) - 1);
}

static bool play_aim(const bd_scene *dealt, bd_world *trial, int aim, int *moved) {
    bd_ball marble = dealt->balls[0];
    marble.velocity = marble_velocity(turn_of(aim));
    if (bd_world_set_ball(trial, 0, &marble, NULL) != BD_OK ||
        bd_world_advance_to(trial, MARBLE_LONGEST, NULL, NULL) != BD_OK) {
        return false;
    }
    for (size_t i = 1; i < dealt->ball_count; i++) {
        bd_ball_state state = {0};
        bd_world_get_ball(trial, i, &state, NULL);
        *moved += vec2_distance(state.ball.position, dealt->balls[i].position) > 0;
    }
    return true;
}

/* What an aim is worth to a hand that slips a little. */
static int worth(const marble_hint *hint, int aim) {
    int total = 0;
    for (int slip = -SHAKE; slip <= SHAKE; slip++) {
        int slipped = (int)clamp(aim + slip, 0, HINT_AIMS - 1);
        total += (SHAKE + 1 - abs(slip)) * hint->moved[slipped];
    }
    return total;
}

/* The middle of the widest run of the best aims. */
static int choose_aim(const marble_hint *hint) {
    int best = 0;
    int most = -1;
    int widest = 0;
    for (int aim = 0, width = 0; aim < HINT_AIMS; aim++) {
        int value = worth(hint, aim);
        width = aim > 0 && value == worth(hint, aim - 1) ? width + 1 : 1;
        if (value > most || (value == most && width > widest)) {
            most = value;
            widest = width;
            best = aim - width / 2;
        }
    }
    return best;
}

bool marble_hint_work(marble_hint *hint, const bd_scene *dealt, deadline limit) {
    bd_world *start = NULL;
    bd_world *trial = NULL;
    bool ok = bd_scene_to_world(dealt, &start, NULL) == BD_OK;
    while (ok && hint->tried < HINT_AIMS) {
        ok = bd_world_clone(start, &trial, NULL) == BD_OK &&
             play_aim(dealt, trial, hint->tried, &hint->moved[hint->tried]);
        hint->tried += ok;
        if (deadline_passed(limit)) {
            break;
        }
    }
    if (marble_hint_is_ready(hint)) {
        bd_probe marble = {dealt->balls[0].position, dealt->balls[0].radius, 0};
        bd_hit hit = {0};
        bd_world_cast(start, marble, marble_velocity(turn_of(choose_aim(hint))), MARBLE_FAR, &hit,
                      NULL);
        hint->first_contact = hit.position;
    }
    bd_world_destroy(trial);
    bd_world_destroy(start);
    return ok;
}
