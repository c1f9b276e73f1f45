/* Finding, adding, moving and removing the pieces of a board. */
#include "pieces.h"

/* As in the levels. */
#define PEG_RADIUS 0.15
#define PEG_RESTITUTION 0.5
#define BUMPER_RADIUS 0.6
#define BUMPER_KICK 6.0
#define TARGET_RADIUS 0.6
#define CUP_RADIUS 0.7
#define BOWL_RADIUS 1.5
#define SLIDER_HALF_WIDTH 1.25
#define SLIDER_SPEED 2.0

enum {
    MOST_CUPS = 16
};

static edit_result checked(const table *t, bool done) {
    bd_world *world = NULL;
    if (!done || !drop_accepts(&t->scene) || t->scene.pocket_count > MOST_CUPS) {
        return EDIT_FULL;
    }
    bd_status status = bd_scene_to_world(&t->scene, &world, NULL);
    bd_world_destroy(world);
    return status == BD_OK ? EDIT_DONE : EDIT_BLOCKED;
}

/* All that a builder leaves is fixed for the player. */
static edit_result built(table *t, bool done) {
    t->board.fixed_walls = (int)t->scene.wall_count;
    return checked(t, done);
}

static void consider(bd_item *nearest, double *reach, bd_item_kind kind, size_t index, double gap) {
    if (gap <= *reach) {
        *nearest = (bd_item){kind, 0, index};
        *reach = gap;
    }
}

static bd_item wall_at(const table *t, size_t first, drag *stroke) {
    bd_item nearest = {BD_ITEM_NONE, 0, 0};
    for (size_t i = first; i < t->scene.wall_count; i++) {
        consider(&nearest, &stroke->reach, BD_ITEM_WALL, i,
                 editor_distance_to_wall(&t->scene.walls[i], stroke->from));
    }
    return nearest;
}

static bd_item piece_at(const table *t, drag stroke) {
    const bd_scene *scene = &t->scene;
    bd_item nearest = wall_at(t, 1, &stroke);
    for (size_t i = 0; i < scene->pocket_count; i++) {
        double gap =
            vec2_distance(scene->pockets[i].center, stroke.from) - scene->pockets[i].radius;
        consider(&nearest, &stroke.reach, BD_ITEM_POCKET, i, fmax(gap, 0));
    }
    for (size_t i = 0; i < scene->sensor_count; i++) {
        const bd_sensor *target = &scene->sensors[i];
        bd_wall shape = {target->points, target->point_count, target->closed, target->center,
                         .radius = target->radius};
        consider(&nearest, &stroke.reach, BD_ITEM_SENSOR, i,
                 fmax(editor_distance_to_wall(&shape, stroke.from), 0));
    }
    int ball = editor_ball_at(t, stroke.from, fmax(stroke.reach, 0));
    return ball >= 0 ? (bd_item){BD_ITEM_BALL, 0, (uint64_t)ball} : nearest;
}

/* The points are the scene's own. */
static void shift_points(const bd_vec2 *points, size_t count, bd_vec2 offset) {
    for (size_t i = 0; i < count; i++) {
        ((bd_vec2 *)points)[i] = vec2_add(points[i], offset);
    }
}

/* By whole steps of the grid, and not so far that it could not be reached again. */
static void shift(table *t, bd_item item, drag stroke) {
    bd_scene *scene = &t->scene;
    bd_vec2 to = bounds_clamp(bounds_grown(t->bounds, -DROP_GRID), stroke.to);
    bd_vec2 steps = vec2_divide(vec2_sub(to, stroke.from), DROP_GRID);
    bd_vec2 offset = vec2_scale(vec2(round(steps.x), round(steps.y)), DROP_GRID);
    bd_vec2 *center = NULL;
    if (item.kind == BD_ITEM_WALL) {
        bd_wall *wall = &scene->walls[item.id];
        shift_points(wall->points, wall->point_count, offset);
        center = wall->radius > 0 ? &wall->center : NULL;
    } else if (item.kind == BD_ITEM_SENSOR) {
        bd_sensor *target = &scene->sensors[item.id];
        shift_points(target->points, target->point_count, offset);
        center = target->radius > 0 ? &target->center : NULL;
    } else {
        center = item.kind == BD_ITEM_BALL ? &scene->balls[item.id].position
                                           : &scene->pockets[item.id].center;
    }
    if (center) {
        *center = bounds_clamp(t->bounds, vec2_add(*center, offset));
    }
}

static bool add_segment(table *t, bd_vec2 from, bd_vec2 to, const bd_wall_extras *extras) {
    bd_wall wall = bd_wall_defaults();
    wall.points = (bd_vec2[]){from, to};
    wall.point_count = 2;
    wall.extras = extras;
    return bd_scene_add_wall(&t->scene, &wall, NULL) == BD_OK;
}

/* ---- The player's ramps ---- */

/* The point of the grid toward `wanted` that a ramp from `anchor` can reach. */
static bd_vec2 ramp_end(const table *t, bd_vec2 anchor, bd_vec2 wanted) {
    bd_vec2 end = drop_snap(t, wanted);
    for (int step = 0; vec2_distance(anchor, end) > DROP_LONGEST_RAMP && step < 16; step++) {
        double length = DROP_LONGEST_RAMP - step * DROP_GRID / 4;
        end =
            drop_snap(t, vec2_add_scaled(anchor, vec2_normalize(vec2_sub(wanted, anchor)), length));
    }
    return end;
}

edit_result pieces_lay_ramp(table *t, drag stroke) {
    drag search = stroke;
    bd_item held = wall_at(t, (size_t)t->board.fixed_walls, &search);
    bd_vec2 anchor = drop_snap(t, stroke.from);
    if (held.kind == BD_ITEM_WALL) {
        const bd_wall *ramp = &t->scene.walls[held.id];
        double gaps[2] = {vec2_distance(ramp->points[0], stroke.from),
                          vec2_distance(ramp->points[1], stroke.from)};
        if (fmin(gaps[0], gaps[1]) > fmax(stroke.reach, 0.3 * (gaps[0] + gaps[1]))) {
            shift(t, held, stroke);
            return checked(t, true);
        }
        anchor = ramp->points[gaps[0] < gaps[1]];
    } else if (drop_ramps_placed(t) >= t->board.ramps) {
        held = (bd_item){BD_ITEM_WALL, 0, (uint64_t)t->board.fixed_walls};
    }
    bd_vec2 end = ramp_end(t, anchor, stroke.to);
    if (t->board.ramps == 0 || vec2_distance(anchor, end) < DROP_GRID ||
        vec2_distance(stroke.from, stroke.to) == 0) {
        return EDIT_NOTHING;
    }
    return checked(t,
                   (held.kind == BD_ITEM_NONE || table_remove(t, BD_ITEM_WALL, (size_t)held.id)) &&
                       add_segment(t, anchor, end, NULL));
}

edit_result pieces_remove_ramp(table *t, drag stroke) {
    stroke.from = stroke.to;
    bd_item ramp = wall_at(t, (size_t)t->board.fixed_walls, &stroke);
    return ramp.kind == BD_ITEM_NONE ? EDIT_NOTHING
                                     : checked(t, table_remove(t, ramp.kind, (size_t)ramp.id));
}

/* ---- Building ---- */

edit_result pieces_draw_wall(table *t, drag stroke) {
    bd_vec2 from = drop_snap(t, stroke.from);
    bd_vec2 to = drop_snap(t, stroke.to);
    return vec2_distance(from, to) == 0 ? EDIT_NOTHING : built(t, add_segment(t, from, to, NULL));
}

edit_result pieces_move(table *t, drag stroke) {
    bd_item piece = piece_at(t, stroke);
    if (piece.kind == BD_ITEM_NONE || vec2_distance(stroke.from, stroke.to) == 0) {
        return EDIT_NOTHING;
    }
    shift(t, piece, stroke);
    return built(t, true);
}

static bool add_round(table *t, bd_vec2 center, double radius, double restitution,
                      bd_wall_extras extras) {
    bd_wall wall = bd_wall_defaults();
    wall.center = center;
    wall.radius = radius;
    wall.restitution = restitution;
    wall.extras = extras.kick > 0 || extras.arc_from < extras.arc_to ? &extras : NULL;
    return bd_scene_add_wall(&t->scene, &wall, NULL) == BD_OK;
}

static bool add_bowl(table *t, bd_vec2 center, bd_vec2 rim) {
    bool dragged = vec2_distance(center, rim) >= 2 * DROP_GRID;
    double middle = dragged ? round(bearing(center, rim)) : -90;
    return add_round(t, center, dragged ? vec2_distance(center, rim) : BOWL_RADIUS, BD_AUTO,
                     (bd_wall_extras){.arc_from = middle - 90, .arc_to = middle + 90});
}

static bool add_slider(table *t, bd_vec2 from, bd_vec2 to) {
    bd_vec2 way = vec2_sub(to, from);
    way = vec2_is_zero(way) ? vec2(from.x > bounds_center(t->bounds).x ? -4 : 4, 0) : way;
    bd_wall_extras motion = {.velocity = vec2_scale(vec2_normalize(way), SLIDER_SPEED),
                             .duration = vec2_length(way) / SLIDER_SPEED};
    bd_vec2 half = {SLIDER_HALF_WIDTH, 0};
    return add_segment(t, vec2_sub(from, half), vec2_add(from, half), &motion);
}

static bool add_piece(table *t, drop_piece piece, bd_vec2 from, bd_vec2 at) {
    bd_ball marble = t->scene.balls[0];
    bd_sensor target = bd_sensor_defaults();
    switch (piece) {
    case PIECE_PEG:
        return add_round(t, at, PEG_RADIUS, PEG_RESTITUTION, (bd_wall_extras){.kick = 0});
    case PIECE_BUMPER:
        return add_round(t, at, BUMPER_RADIUS, BD_AUTO, (bd_wall_extras){.kick = BUMPER_KICK});
    case PIECE_BOWL:
        return add_bowl(t, from, at);
    case PIECE_SLIDER:
        return add_slider(t, from, at);
    case PIECE_TARGET:
        target.center = at;
        target.radius = TARGET_RADIUS;
        return bd_scene_add_sensor(&t->scene, &target, NULL) == BD_OK;
    case PIECE_CUP:
        return bd_scene_add_pocket(&t->scene, at, CUP_RADIUS, NULL) == BD_OK;
    case PIECE_MARBLE:
        break;
    }
    marble.position = at;
    return table_add_ball(t, &marble, drop_marble_look(t->scene.ball_count));
}

edit_result pieces_add(table *t, drop_piece piece, drag stroke) {
    return built(t, add_piece(t, piece, drop_snap(t, stroke.from), drop_snap(t, stroke.to)));
}

edit_result pieces_remove(table *t, drag stroke) {
    stroke.from = stroke.to;
    bd_item piece = piece_at(t, stroke);
    if (piece.kind == BD_ITEM_NONE || (piece.kind == BD_ITEM_BALL && piece.id == 0)) {
        return EDIT_NOTHING;
    }
    return built(t, table_remove(t, piece.kind, (size_t)piece.id));
}

edit_result pieces_clear(table *t) {
    const bd_scene *scene = &t->scene;
    bool ok = true;
    while (ok && scene->ball_count > 1) {
        ok = table_remove(t, BD_ITEM_BALL, 1);
    }
    while (ok && scene->wall_count > 1) {
        ok = table_remove(t, BD_ITEM_WALL, 1);
    }
    while (ok && scene->pocket_count + scene->sensor_count > 0) {
        ok = table_remove(t, scene->pocket_count ? BD_ITEM_POCKET : BD_ITEM_SENSOR, 0);
    }
    return built(t, ok);
}
