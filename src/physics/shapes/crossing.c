/* Following a path from one crossing of a sensor to the next. */
#include "physics/shapes/crossing.h"

enum {
    MOST_CROSSINGS = 4 /* of a parabola and a circle */
};

/* A segment reaches a little before its start and stops as much short of its end, so that a ball
 * which passes right through a polyline's joint crosses once. */
static bool is_alongside(const shape *sensor, bd_vec2 point, double margin) {
    double lead = 1024 * margin;
    return vec2_is_zero(sensor->tangent) ||
           (vec2_dot(vec2_sub(point, sensor->start), sensor->tangent) >= -lead &&
            vec2_dot(vec2_sub(point, sensor->end), sensor->tangent) < -lead);
}

crossing bd_next_crossing(const shape *sensor, const approach *ball, double start, double after,
                          bool or_at) {
    bool moves = !vec2_is_zero(ball->path.velocity) || !vec2_is_zero(ball->path.acceleration);
    double size = vec2_l1_norm(sensor->start) + vec2_l1_norm(sensor->end) + sensor->radius;
    double margin = SENSOR_MARGIN * ball->reach + 64 * COORDINATE_ROUNDING * size;
    path from = ball->path;
    double elapsed = 0;
    int side = 0;
    for (int i = 0; moves && i < MOST_CROSSINGS; i++) {
        elapsed +=
            sensor->type->time_to_cross(sensor, &from, margin, ball->window - elapsed, &side);
        if (!(elapsed < HORIZON)) {
            break;
        }
        side = -side;
        from = path_after(&ball->path, elapsed);
        double time = start + elapsed;
        if ((time > after || (or_at && time == after)) &&
            is_alongside(sensor, from.position, margin)) {
            return (crossing){time, side};
        }
    }
    return (crossing){INFINITY, 0};
}
