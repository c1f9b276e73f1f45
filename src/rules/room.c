/* How far a stroke can err and still work, found by trying. */
#include "rules/room.h"

#include "math/vec.h"

enum {
    HALVINGS = 5
};

/* The steps grow slowly, so that they seldom leap a gap between two ranges that work. */
static double room_toward(const bd_trial *trial, bd_strike strike, double aim, double speed,
                          double most) {
    double good = 0, bad = INFINITY;
    for (int halvings = 0; halvings < HALVINGS && good < most; halvings += bad < INFINITY) {
        double step = bad < INFINITY ? (good + bad) / 2 : min_of(1.3 * good + most / 500, most);
        bd_strike erring = strike;
        erring.direction += aim * step;
        erring.cue_speed += speed * step;
        *(trial->works(trial->context, &erring) ? &good : &bad) = step;
    }
    return good;
}

bd_room bd_find_room(const bd_trial *trial, bd_strike *strike, double top_speed) {
    const double widest = 15; /* degrees */
    if (!trial->works(trial->context, strike)) {
        return (bd_room){0, 0, 0};
    }
    double left = room_toward(trial, *strike, 1, 0, widest);
    double right = room_toward(trial, *strike, -1, 0, widest);
    bd_strike centered = *strike;
    centered.direction += (left - right) / 2;
    bool is_centered = trial->works(trial->context, &centered);
    *strike = is_centered ? centered : *strike;
    double speed = strike->cue_speed;
    return (bd_room){is_centered ? (left + right) / 2 : min_of(left, right),
                     speed - room_toward(trial, *strike, 0, -1, speed),
                     speed + room_toward(trial, *strike, 0, 1, top_speed - speed)};
}
