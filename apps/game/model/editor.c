/* Finding room for balls and walls on a practice table. */
#include "editor.h"

#include "look/outline.h"

enum {
    POOL_BALLS = 15,
    SEARCH_RINGS = 40,
    SEARCH_SPOKES = 24
};

bool editor_has_room_for(const bd_scene *scene) {
    size_t points = 0;
    for (size_t i = 0; i < scene->wall_count; i++) {
        points += scene->walls[i].point_count;
    }
    return scene->def.period.x == 0 && scene->ball_count > 0 &&
           scene->ball_count <= EDITOR_MAX_BALLS && scene->wall_count <= EDITOR_MAX_WALLS &&
           points <= 4 * (size_t)EDITOR_MAX_WALLS;
}

bool editor_accepts(const bd_scene *scene) {
    const bd_physics *physics = &scene->def.physics;
    for (size_t i = 0; i < scene->wall_count; i++) {
        /* Between shots it would jump back to where it started. */
        if (scene->walls[i].extras && !vec2_is_zero(scene->walls[i].extras->velocity)) {
            return false;
        }
    }
    return physics->has_cloth && physics->cloth.roll * physics->cloth.gravity > 0 &&
           editor_has_room_for(scene);
}

/* The table's own walls come first. */
static size_t cushion_count(const table *t) {
    render_stage stage = table_stage(t);
    size_t count = 0;
    while (count < t->scene.wall_count && stage_is_cushion(&stage, &t->scene.walls[count])) {
        count++;
    }
    return count;
}

static bd_vec2 keep_on_table(const table *t, bd_vec2 point, double margin) {
    render_stage stage = table_stage(t);
    bd_bounds area = table_traits(t)->has_rails ? t->bounds : stage_extent(&stage);
    return bounds_clamp(bounds_grown(area, -margin), point);
}

int editor_ball_at(const table *t, bd_vec2 point, double reach) {
    int nearest = -1;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        const bd_ball *ball = &t->scene.balls[i];
        double gap = vec2_distance(ball->position, point) - ball->radius;
        if (ball->pocket == BD_IN_PLAY && gap <= reach) {
            reach = gap;
            nearest = (int)i;
        }
    }
    return nearest;
}

/* Searches outward in rings, and moves the probe to the first free spot. */
static bool find_room(const table *t, bd_probe *probe) {
    bd_world *world = NULL;
    if (bd_scene_to_world(&t->scene, &world, NULL) != BD_OK) {
        return false;
    }
    bd_vec2 wanted = keep_on_table(t, probe->position, probe->radius);
    bool found = false;
    for (int ring = 0; !found && ring < SEARCH_RINGS; ring++) {
        double away = probe->radius * ring * (0.05 + 0.005 * ring);
        for (int spoke = 0; !found && spoke < SEARCH_SPOKES; spoke++) {
            bd_vec2 offset = vec2_scale(bd_direction(360.0 * spoke / SEARCH_SPOKES), away);
            probe->position = keep_on_table(t, vec2_add(wanted, offset), probe->radius);
            found = bd_world_check_spot(world, *probe, NULL) == BD_OK;
        }
    }
    bd_world_destroy(world);
    return found;
}

edit_result editor_move_ball(table *t, size_t index, bd_vec2 point) {
    bd_ball *ball = &t->scene.balls[index];
    bd_probe probe = {point, ball->radius, index};
    if (!find_room(t, &probe)) {
        return EDIT_BLOCKED;
    }
    ball->position = probe.position;
    ball->pocket = BD_IN_PLAY;
    return EDIT_DONE;
}

void editor_return_cue_ball(table *t) {
    for (size_t i = 0;
         i < t->scene.ball_count && table_traits(t)->has_rails && t->scene.pocket_count > 0; i++) {
        if (bd_is_off_table(&t->scene, t->bounds, &t->scene.balls[i])) {
            t->scene.balls[i].pocket = 0; /* the only way out of play */
            t->scene.balls[i].height = 0;
        }
    }
    if (table_cue_ball(t)->pocket != BD_IN_PLAY) {
        bd_vec2 head = {(t->bounds.min.x + t->bounds.max.x) / 2,
                        (3 * t->bounds.min.y + t->bounds.max.y) / 4};
        editor_move_ball(t, (size_t)t->aim.ball, head);
    }
}

static render_look next_look(const table *t) {
    render_stage stage = table_stage(t);
    if (!table_traits(t)->has_numbered_balls) {
        return stage_ball_look(&stage, t->scene.ball_count);
    }
    int uses[POOL_BALLS + 1] = {0};
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        int number = t->looks[i].number;
        uses[number >= 1 && number <= POOL_BALLS ? number : 0]++;
    }
    int rarest = 1;
    for (int number = 2; number <= POOL_BALLS; number++) {
        rarest = uses[number] < uses[rarest] ? number : rarest;
    }
    return look_of_pool_ball(rarest);
}

edit_result editor_add_ball(table *t, bd_vec2 point) {
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if (t->scene.balls[i].pocket != BD_IN_PLAY) {
            return editor_move_ball(t, i, point);
        }
    }
    if (t->scene.ball_count >= EDITOR_MAX_BALLS) {
        return EDIT_FULL;
    }
    bd_ball ball = *table_cue_ball(t);
    bd_probe probe = {point, ball.radius, BD_NO_BALL};
    if (!find_room(t, &probe)) {
        return EDIT_BLOCKED;
    }
    ball.position = probe.position;
    return table_add_ball(t, &ball, next_look(t)) ? EDIT_DONE : EDIT_FULL;
}

edit_result editor_add_wall(table *t, bd_vec2 from, bd_vec2 to) {
    bd_vec2 ends[2] = {keep_on_table(t, from, 0), keep_on_table(t, to, 0)};
    if (vec2_distance(ends[0], ends[1]) < table_cue_ball(t)->radius) {
        return EDIT_NOTHING;
    }
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        const bd_ball *ball = &t->scene.balls[i];
        if (ball->pocket == BD_IN_PLAY &&
            vec2_distance_to_segment(ball->position, ends[0], ends[1]) < ball->radius) {
            return EDIT_BLOCKED;
        }
    }
    bd_wall wall = bd_wall_defaults();
    wall.points = ends;
    wall.point_count = 2;
    render_stage stage = table_stage(t);
    if (stage_is_cushion(&stage, &wall)) {
        return EDIT_NOTHING;
    }
    bool fits = t->scene.wall_count < EDITOR_MAX_WALLS;
    return fits && bd_scene_add_wall(&t->scene, &wall, NULL) == BD_OK ? EDIT_DONE : EDIT_FULL;
}

double editor_distance_to_wall(const bd_wall *wall, bd_vec2 point) {
    if (wall_is_post(wall)) {
        return vec2_distance(wall->center, point) - wall->radius;
    }
    double nearest = INFINITY;
    for (size_t i = 0; i < wall_segment_count(wall); i++) {
        nearest = fmin(
            nearest, vec2_distance_to_segment(point, wall_point(wall, i), wall_point(wall, i + 1)));
    }
    return nearest;
}

edit_result editor_remove_at(table *t, bd_vec2 point, double reach) {
    int ball = editor_ball_at(t, point, reach);
    if (ball >= 0 && (bd_ball_id)ball != t->aim.ball) {
        return table_remove(t, BD_ITEM_BALL, (size_t)ball) ? EDIT_DONE : EDIT_FULL;
    }
    for (size_t i = t->scene.wall_count; i-- > cushion_count(t);) {
        if (editor_distance_to_wall(&t->scene.walls[i], point) <= reach) {
            return table_remove(t, BD_ITEM_WALL, i) ? EDIT_DONE : EDIT_FULL;
        }
    }
    return EDIT_NOTHING;
}

edit_result editor_clear(table *t) {
    bool ok = true;
    for (size_t i = t->scene.ball_count; ok && i-- > 0;) {
        ok = i == t->aim.ball || table_remove(t, BD_ITEM_BALL, i);
    }
    for (size_t i = t->scene.wall_count; ok && i-- > cushion_count(t);) {
        ok = table_remove(t, BD_ITEM_WALL, i);
    }
    return ok ? EDIT_DONE : EDIT_FULL;
}
