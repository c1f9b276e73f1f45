/* Every ball against every ball and wall, in extended precision. */
#include "support/brute_force.h"

#include "support/polynomial.h"
#include "support/scenes.h"

#include <float.h>

/* A segment or an arc, thickened by a radius. Whatever is round has both ends at its
 * center. */
typedef struct shape {
    bd_item item;
    bd_vec2 from, to;
    double radius;
    const bd_wall *arc; /* or NULL */
} shape;

typedef struct path {
    bd_vec2 position, velocity, acceleration;
    double height, climb, fall; /* likewise upward, between two balls with a slate */
} path;

typedef struct search {
    const snapshot *now, *start;
    double horizon, depth;
    meeting first;
} search;

void take_snapshot(snapshot *shot, const bd_scene *scene, const bd_world *world) {
    require_ok(bd_world_ball_count(world) <= SNAPSHOT_BALLS ? BD_OK : BD_LIMIT, NULL);
    shot->scene = scene;
    shot->time = bd_world_time(world);
    shot->count = 0;
    for (bd_ball_id id = bd_world_next_ball(world, BD_NO_BALL); id != BD_NO_BALL;
         id = bd_world_next_ball(world, id)) {
        shot->balls[shot->count++] = state_of(world, id);
    }
}

static size_t segment_count(const bd_wall *wall) {
    return wall->radius > 0 ? 1 : wall->point_count - !wall->closed;
}

static shape wall_shape(const bd_scene *scene, size_t index, size_t segment) {
    const bd_wall *wall = &scene->walls[index];
    bd_item item = {BD_ITEM_WALL, (uint32_t)segment, index};
    if (wall->radius > 0) {
        bool is_arc = wall->extras && wall->extras->arc_to > wall->extras->arc_from;
        return (shape){item, wall->center, wall->center, is_arc ? 0 : wall->radius,
                       is_arc ? wall : NULL};
    }
    size_t next = segment + 1 < wall->point_count ? segment + 1 : 0;
    return (shape){item, wall->points[segment], wall->points[next], 0, NULL};
}

static shape pocket_shape(const bd_scene *scene, size_t index) {
    const bd_pocket *pocket = &scene->pockets[index];
    return (shape){
        {BD_ITEM_POCKET, 0, index}, pocket->center, pocket->center, pocket->radius, NULL};
}

static shape ball_shape(const bd_ball *ball, bd_ball_id id) {
    return (shape){{BD_ITEM_BALL, 0, id}, ball->position, ball->position, ball->radius, NULL};
}

bd_vec2 shortest_way(const bd_scene *scene, bd_vec2 from, bd_vec2 to) {
    bd_vec2 way = vec2_sub(to, from);
    bd_vec2 period = scene->def.period;
    return period.x > 0 ? vec2(remainder(way.x, period.x), remainder(way.y, period.y)) : way;
}

static bool is_beside_arc(const bd_wall *arc, bd_vec2 point) {
    double angle = atan2(point.y - arc->center.y, point.x - arc->center.x) / DEGREE;
    double past_start = fmod(fmod(angle - arc->extras->arc_from, 360) + 360, 360);
    return past_start <= arc->extras->arc_to - arc->extras->arc_from;
}

static bd_vec2 on_arc(const bd_wall *arc, double degrees) {
    return vec2_add_scaled(arc->center, bd_direction(degrees), arc->radius);
}

static double distance_to_core(const shape *s, bd_vec2 point) {
    if (s->arc) {
        return is_beside_arc(s->arc, point)
                   ? fabs(vec2_distance(s->arc->center, point) - s->arc->radius)
                   : min_of(vec2_distance(on_arc(s->arc, s->arc->extras->arc_from), point),
                            vec2_distance(on_arc(s->arc, s->arc->extras->arc_to), point));
    }
    bd_vec2 along = vec2_sub(s->to, s->from);
    bd_vec2 way = vec2_sub(point, s->from);
    double part = vec2_is_zero(along) ? 0 : vec2_dot(way, along) / vec2_dot(along, along);
    return vec2_length(vec2_add_scaled(way, along, -clamp(part, 0, 1)));
}

/* To the nearest image of the shape's core. */
static double distance_to(const bd_scene *scene, const shape *s, bd_vec2 point) {
    bd_vec2 period = scene->def.period;
    int images = period.x > 0;
    double least = INFINITY;
    for (int i = -images; i <= images; i++) {
        for (int j = -images; j <= images; j++) {
            bd_vec2 image = vec2_add(point, vec2(i * period.x, j * period.y));
            least = min_of(least, distance_to_core(s, image));
        }
    }
    return least;
}

static double room_beside(const bd_scene *scene, shape s, bd_vec2 point) {
    return distance_to(scene, &s, point) - s.radius;
}

double room_at(const bd_scene *scene, bd_vec2 point, bool pockets) {
    double room = INFINITY;
    for (size_t i = 0; i < scene->ball_count; i++) {
        if (scene->balls[i].pocket == BD_IN_PLAY) {
            room = min_of(room, room_beside(scene, ball_shape(&scene->balls[i], i), point));
        }
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        for (size_t k = 0; k < segment_count(&scene->walls[i]); k++) {
            room = min_of(room, room_beside(scene, wall_shape(scene, i, k), point));
        }
    }
    for (size_t i = 0; pockets && i < scene->pocket_count; i++) {
        room = min_of(room, room_beside(scene, pocket_shape(scene, i), point));
    }
    return room;
}

static long double dot(bd_vec2 a, bd_vec2 b) {
    return (long double)a.x * b.x + (long double)a.y * b.y;
}

static double travel(path p, double time) {
    return time * (vec2_l1_norm(p.velocity) + time * vec2_l1_norm(p.acceleration) / 2);
}

static bd_vec2 position_at(path p, double time) {
    return vec2_add_scaled(p.position, vec2_add_scaled(p.velocity, p.acceleration, time / 2), time);
}

/* The square of the distance from a point, less that of `reach`, times `sign`. */
static quartic squared_gap(path p, bd_vec2 point, double reach, int sign) {
    bd_vec2 r = vec2_sub(p.position, point);
    bd_vec2 v = p.velocity;
    bd_vec2 a = p.acceleration;
    long double z[3] = {p.height, p.climb, p.fall};
    return (quartic){{sign * (dot(r, r) + z[0] * z[0] - (long double)reach * reach),
                      sign * 2 * (dot(r, v) + z[0] * z[1]),
                      sign * (dot(v, v) + dot(r, a) + z[1] * z[1] + z[0] * z[2]),
                      sign * (dot(v, a) + z[1] * z[2]), sign * (dot(a, a) + z[2] * z[2]) / 4}};
}

static double time_to_point(path p, bd_vec2 point, double reach, double horizon) {
    if (vec2_distance(p.position, point) - reach > travel(p, horizon)) {
        return INFINITY;
    }
    return reference_descent(squared_gap(p, point, reach, 1), horizon);
}

/* To the outside of an arc for a `side` of 1, and to its inside for -1. */
static double time_to_arc(path p, const bd_wall *arc, int side, double reach, double horizon) {
    double range = travel(p, horizon);
    double distance = vec2_distance(arc->center, p.position);
    if (side * (distance - arc->radius) < -range) {
        return INFINITY;
    }
    double times[4];
    quartic gap = squared_gap(p, arc->center, max_of(arc->radius + side * reach, 0), side);
    int count = reference_descents(gap, horizon, times);
    for (int i = 0; i < count; i++) {
        bd_vec2 there = position_at(p, times[i]);
        double height = side * (vec2_distance(arc->center, there) - arc->radius);
        if (is_beside_arc(arc, there) && height > reach / 2 - 1e-9 * arc->radius) {
            return times[i];
        }
    }
    return INFINITY;
}

/* To the left side of the segment. */
static double time_to_side(path p, bd_vec2 from, bd_vec2 to, double reach, double horizon) {
    double length = vec2_length(vec2_sub(to, from));
    bd_vec2 along = vec2_divide(vec2_sub(to, from), length);
    bd_vec2 out = vec2_left(along);
    bd_vec2 r = vec2_sub(p.position, from);
    if (fabs(vec2_dot(r, out) - reach) > travel(p, horizon) + reach) {
        return INFINITY;
    }
    quartic gap = {{dot(r, out) - reach, dot(p.velocity, out), dot(p.acceleration, out) / 2, 0, 0}};
    double t = reference_descent(gap, horizon);
    r = vec2_add_scaled(r, vec2_add_scaled(p.velocity, p.acceleration, t / 2), t);
    bool beside = vec2_dot(r, along) >= 0 && vec2_dot(r, along) <= length;
    return beside && vec2_dot(r, out) > reach / 2 - 1e-9 * length ? t : INFINITY;
}

static double time_to_shape(path p, const shape *s, double reach, double horizon) {
    if (s->arc) {
        const bd_wall_extras *ends = s->arc->extras;
        return min_of(min_of(time_to_point(p, on_arc(s->arc, ends->arc_from), reach, horizon),
                             time_to_point(p, on_arc(s->arc, ends->arc_to), reach, horizon)),
                      min_of(time_to_arc(p, s->arc, 1, reach, horizon),
                             time_to_arc(p, s->arc, -1, reach, horizon)));
    }
    double t = time_to_point(p, s->from, reach, horizon);
    if (!vec2_is_zero(vec2_sub(s->to, s->from))) {
        t = min_of(t, time_to_point(p, s->to, reach, horizon));
        t = min_of(t, time_to_side(p, s->from, s->to, reach, horizon));
        t = min_of(t, time_to_side(p, s->to, s->from, reach, horizon));
    }
    return t;
}

static double time_to_any_image(bd_vec2 period, path p, const shape *s, double reach,
                                double horizon) {
    if (period.x == 0) {
        return time_to_shape(p, s, reach, horizon);
    }
    int images = 1 + (int)((travel(p, horizon) + reach) / min_of(period.x, period.y) + 0.999);
    double first = INFINITY;
    for (int i = -images; i <= images; i++) {
        for (int j = -images; j <= images; j++) {
            path image = p;
            image.position = vec2_add(p.position, vec2(i * period.x, j * period.y));
            first = min_of(first, time_to_shape(image, s, reach, min_of(horizon, first)));
        }
    }
    return first;
}

static const bd_ball *find_ball(const snapshot *shot, bd_ball_id id) {
    size_t i = 0;
    while (i + 1 < shot->count && shot->balls[i].id != id) {
        i++;
    }
    return &shot->balls[i].ball;
}

static const bd_wall_extras *extras_of(const bd_scene *scene, bd_item item) {
    static const bd_wall_extras none;
    return item.kind == BD_ITEM_WALL && scene->walls[item.id].extras ? scene->walls[item.id].extras
                                                                     : &none;
}

/* For how much longer a wall moves. */
static double time_to_stop(const snapshot *shot, const bd_wall_extras *wall) {
    return wall->duration > 0 ? wall->duration - (shot->time - shot->scene->def.time) : INFINITY;
}

/* A point, as the wall sees it from where the scene has it. */
static bd_vec2 seen_by(const snapshot *shot, const bd_wall_extras *wall, bd_vec2 point) {
    double moved = shot->time - shot->scene->def.time + min_of(time_to_stop(shot, wall), 0);
    return vec2_add_scaled(point, wall->velocity, -moved);
}

static double height_over(const snapshot *shot, const bd_ball *ball, const bd_ball *other) {
    return shot->scene->def.physics.has_slate
               ? ball->radius + ball->height - other->radius - other->height
               : 0;
}

/* How near the center of `mover` may come to the core of `s` before it counts as an overlap. */
static double overlap_reach(const search *q, const bd_ball_state *mover, shape s, double reach) {
    const bd_wall_extras *extras = extras_of(q->now->scene, s.item);
    const bd_ball *was = find_ball(q->start, mover->id);
    double radius = mover->ball.radius;
    double speed = vec2_l1_norm(mover->ball.velocity) + vec2_l1_norm(extras->velocity);
    double rounding =
        8 * DBL_EPSILON *
        (vec2_l1_norm(mover->ball.position) + vec2_l1_norm(s.from) + vec2_l1_norm(s.to) +
         (s.arc ? s.arc->radius : 0) + speed * fabs(q->now->time));
    double above = extras->height > 0 && was->height >= extras->height ? INFINITY : 0;
    if (s.item.kind == BD_ITEM_BALL) {
        radius = min_of(radius, s.radius);
        s = ball_shape(find_ball(q->start, s.item.id), s.item.id);
        above = height_over(q->start, was, find_ball(q->start, s.item.id));
    }
    double at_start = distance_to(q->now->scene, &s, seen_by(q->start, extras, was->position));
    return min_of(reach, vec2_length(vec2(at_start, above))) - q->depth * radius - rounding;
}

/* Along one axis, from a point to a span, both within the period if there is one. */
static double axis_gap(double point, double from, double to, double period) {
    double low = min_of(from, to) - point;
    double high = max_of(from, to) - point;
    double gap = max_of(low, -high);
    return period > 0 ? min_of(gap, min_of(low + period, period - high)) : gap;
}

static bool is_out_of_range(bd_vec2 period, bd_vec2 point, const shape *s, double range) {
    if (s->arc) {
        return period.x == 0 && fabs(vec2_distance(s->arc->center, point) - s->arc->radius) > range;
    }
    return axis_gap(point.x, s->from.x, s->to.x, period.x) > range ||
           axis_gap(point.y, s->from.y, s->to.y, period.y) > range;
}

static double fall_of(const snapshot *shot, const bd_ball_state *state) {
    return state->motion == BD_MOTION_FLYING ? -shot->scene->def.physics.cloth.gravity : 0;
}

/* Within the time from `from` to `to`, for a path that is seen from the shape. */
static void consider_stretch(search *q, const bd_ball_state *mover, const shape *s, path p,
                             double from, double to) {
    double horizon = min_of(to, min_of(q->horizon, q->first.delay)) - from;
    if (horizon < 0) {
        return;
    }
    p.position = position_at(p, from);
    p.velocity = vec2_add_scaled(p.velocity, p.acceleration, from);
    double reach = s->radius + (s->item.kind == BD_ITEM_POCKET ? 0 : mover->ball.radius);
    bd_vec2 period = q->now->scene->def.period;
    double range = travel(p, horizon);
    if ((range == 0 && p.climb == 0 && p.fall == 0) ||
        is_out_of_range(period, p.position, s, reach + range)) {
        return;
    }
    if (q->start) {
        reach = overlap_reach(q, mover, *s, reach);
    }
    double delay = from + time_to_any_image(period, p, s, reach, horizon);
    if (delay < q->first.delay) {
        q->first = (meeting){delay, mover->id, s->item};
    }
}

static bool passes(bd_tags a, bd_tags b) {
    return (a.ignores & 1U << b.layer) || (b.ignores & 1U << a.layer);
}

static path path_of(const bd_ball_state *state) {
    return (path){state->ball.position, state->ball.velocity, state->acceleration, 0, 0, 0};
}

static void consider_ball(search *q, const bd_ball_state *mover, const bd_ball_state *other) {
    path p = {mover->ball.position,
              vec2_sub(mover->ball.velocity, other->ball.velocity),
              vec2_sub(mover->acceleration, other->acceleration),
              height_over(q->now, &mover->ball, &other->ball),
              mover->ball.climb - other->ball.climb,
              fall_of(q->now, mover) - fall_of(q->now, other)};
    shape s = ball_shape(&other->ball, other->id);
    consider_stretch(q, mover, &s, p, 0, INFINITY);
}

/* In the time from `from` to `to`: while the wall moves, and once it has stopped. */
static void consider_wall_between(search *q, const bd_ball_state *mover, const shape *s,
                                  double from, double to) {
    const bd_wall_extras *extras = extras_of(q->now->scene, s->item);
    double stop = max_of(time_to_stop(q->now, extras), 0);
    path p = path_of(mover);
    p.position = seen_by(q->now, extras, p.position);
    if (stop < to) {
        path after = p;
        after.position = vec2_add_scaled(p.position, extras->velocity, -stop);
        consider_stretch(q, mover, s, after, max_of(from, stop), to);
    }
    if (stop > 0) {
        p.velocity = vec2_sub(p.velocity, extras->velocity);
        consider_stretch(q, mover, s, p, from, min_of(to, stop));
    }
}

/* A wall counts while the ball is below its top. */
static void consider_wall(search *q, const bd_ball_state *mover, shape s) {
    const bd_wall_extras *extras = extras_of(q->now->scene, s.item);
    path own = path_of(mover);
    double range = travel(own, q->horizon) + mover->ball.radius + s.radius;
    if (passes(mover->tags, extras->tags) ||
        (vec2_is_zero(extras->velocity) &&
         is_out_of_range(q->now->scene->def.period, own.position, &s, range))) {
        return;
    }
    double over = mover->ball.height - extras->height + q->depth * mover->ball.radius;
    double climb = mover->ball.climb;
    double gravity = -fall_of(q->now, mover);
    double square = climb * climb + 2 * gravity * over;
    if (extras->height == 0 || (over < 0 && (gravity == 0 || square <= 0 || climb < 0))) {
        consider_wall_between(q, mover, &s, 0, INFINITY);
    } else if (gravity > 0) {
        consider_wall_between(q, mover, &s, 0, (climb - sqrt(square)) / gravity);
        consider_wall_between(q, mover, &s, (climb + sqrt(square)) / gravity, INFINITY);
    }
}

/* Against the walls, the pockets, and the balls from `first_ball` on. */
static void consider_all(search *q, const bd_ball_state *mover, size_t first_ball) {
    const bd_scene *scene = q->now->scene;
    for (size_t i = first_ball; i < q->now->count; i++) {
        const bd_ball_state *other = &q->now->balls[i];
        if (other->id != mover->id && other->ball.pocket == BD_IN_PLAY &&
            !passes(mover->tags, other->tags)) {
            consider_ball(q, mover, other);
        }
    }
    bool is_still = vec2_is_zero(mover->ball.velocity) && vec2_is_zero(mover->acceleration) &&
                    mover->motion != BD_MOTION_FLYING;
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall_extras *extras = scene->walls[i].extras;
        bool may_meet = !is_still || (extras && !vec2_is_zero(extras->velocity));
        for (size_t k = 0; may_meet && k < segment_count(&scene->walls[i]); k++) {
            consider_wall(q, mover, wall_shape(scene, i, k));
        }
    }
    for (size_t i = 0; i < scene->pocket_count; i++) {
        shape mouth = pocket_shape(scene, i);
        if (scene->pockets[i].max_speed == 0 && mover->ball.height == 0 && mover->ball.climb == 0) {
            consider_stretch(q, mover, &mouth, path_of(mover), 0, INFINITY);
        }
    }
}

meeting first_overlap(const snapshot *now, double horizon, const snapshot *start, double depth) {
    search q = {now, start, horizon, depth, {.delay = INFINITY}};
    for (size_t i = 0; i < now->count; i++) {
        if (now->balls[i].ball.pocket == BD_IN_PLAY) {
            consider_all(&q, &now->balls[i], i + 1);
        }
    }
    return q.first;
}

meeting first_meeting(const snapshot *now, double horizon) {
    return first_overlap(now, horizon, NULL, 0);
}

meeting first_meeting_of(const snapshot *now, const bd_ball_state *mover, double horizon) {
    search q = {now, NULL, horizon, 0, {.delay = INFINITY}};
    consider_all(&q, mover, 0);
    return q.first;
}

double time_to_transition(const bd_physics *physics, const bd_ball_state *state) {
    const bd_ball *ball = &state->ball;
    const bd_cloth *cloth = &physics->cloth;
    if (state->motion == BD_MOTION_FLYING) {
        double speed = sqrt(ball->climb * ball->climb + 2 * cloth->gravity * ball->height);
        return (ball->climb + speed) / cloth->gravity;
    }
    if (physics->has_cloth && state->motion == BD_MOTION_SLIDING) {
        bd_vec2 slip =
            vec2_add_scaled(ball->velocity, vec2_left(vec3_xy(ball->spin)), ball->radius);
        return 2 * vec2_length(slip) / (7 * cloth->slide * cloth->gravity);
    }
    if (physics->has_cloth && state->motion == BD_MOTION_ROLLING) {
        return vec2_length(ball->velocity) / (cloth->roll * cloth->gravity);
    }
    return INFINITY;
}
