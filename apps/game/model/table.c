/* Copying and changing positions, and the stack of them that undo uses. */
#include "table.h"

#include <stdlib.h>
#include <string.h>

static const bd_quat unturned = {0, 0, 0, 1};
static const bd_item nothing = {BD_ITEM_NONE, 0, 0};

table table_empty(void) {
    return (table){.scene = bd_scene_defaults(), .aim = bd_strike_defaults()};
}

void table_free(table *t) {
    bd_scene_free(&t->scene);
    free(t->looks);
    free(t->turns);
    *t = table_empty();
}

static bool is_item(bd_item item, bd_item_kind kind, size_t index) {
    return item.kind == kind && item.id == index;
}

/* Moves an item behind the others, and leaves it out of their count. */
static void set_aside(void *items, size_t size, size_t *count, size_t index) {
    unsigned char *bytes = items;
    for (size_t i = index * size; i + size < *count * size; i++) {
        unsigned char byte = bytes[i];
        bytes[i] = bytes[i + size];
        bytes[i + size] = byte;
    }
    --*count;
}

static bool copy_scene(bd_scene *to, const bd_scene *from, bd_item but) {
    bd_scene whole;
    if (bd_scene_copy(from, &whole, NULL) != BD_OK) {
        return false;
    }
    whole.def.time = 0;
    if (but.kind == BD_ITEM_NONE) {
        *to = whole;
        return true;
    }
    bd_scene part = whole; /* which still owns the item */
    size_t index = (size_t)but.id;
    if (but.kind == BD_ITEM_WALL) {
        set_aside(part.walls, sizeof *part.walls, &part.wall_count, index);
    } else if (but.kind == BD_ITEM_POCKET) {
        set_aside(part.pockets, sizeof *part.pockets, &part.pocket_count, index);
    } else if (but.kind == BD_ITEM_SENSOR) {
        set_aside(part.sensors, sizeof *part.sensors, &part.sensor_count, index);
    } else {
        if (part.ball_tags) {
            set_aside(part.ball_tags, sizeof *part.ball_tags, &(size_t){part.ball_count}, index);
        }
        set_aside(part.balls, sizeof *part.balls, &part.ball_count, index);
    }
    bool ok = bd_scene_copy(&part, to, NULL) == BD_OK;
    bd_scene_free(&whole);
    return ok;
}

/* `from` may lack its looks and turns, and may be `to`. */
static bool copy_without(table *to, const table *from, bd_item but) {
    size_t count = from->scene.ball_count;
    table copy = *from;
    copy.scene = bd_scene_defaults();
    copy.looks = calloc(count + 1, sizeof *copy.looks);
    copy.turns = calloc(count + 1, sizeof *copy.turns);
    if (!copy.looks || !copy.turns || !copy_scene(&copy.scene, &from->scene, but)) {
        table_free(&copy);
        return false;
    }
    render_stage stage = table_stage(from);
    for (size_t i = 0, kept = 0; i < count; i++) {
        if (!is_item(but, BD_ITEM_BALL, i)) {
            copy.looks[kept] = from->looks ? from->looks[i] : stage_ball_look(&stage, i);
            copy.turns[kept++] = from->turns ? from->turns[i] : unturned;
        }
    }
    table_free(to);
    *to = copy;
    return true;
}

bool table_copy(table *to, const table *from) {
    return copy_without(to, from, nothing);
}

bool table_remove(table *t, bd_item_kind kind, size_t index) {
    if (!copy_without(t, t, (bd_item){kind, 0, index})) {
        return false;
    }
    if (kind == BD_ITEM_BALL && t->aim.ball > index) {
        t->aim.ball--;
    }
    return true;
}

bool table_set_scene(table *t, const bd_scene *scene, const render_look *looks) {
    table borrowed = *t;
    borrowed.scene = *scene;
    borrowed.scene.has_strike = false;
    borrowed.aim = scene->has_strike ? scene->strike : bd_strike_defaults();
    borrowed.looks = (render_look *)looks;
    borrowed.turns = NULL;
    return table_copy(t, &borrowed);
}

bool table_add_ball(table *t, const bd_ball *ball, render_look look) {
    size_t count = t->scene.ball_count;
    render_look *looks = realloc(t->looks, (count + 1) * sizeof *looks);
    if (!looks) {
        return false;
    }
    t->looks = looks;
    bd_quat *turns = realloc(t->turns, (count + 1) * sizeof *turns);
    if (!turns) {
        return false;
    }
    t->turns = turns;
    looks[count] = look;
    turns[count] = unturned;
    return bd_scene_add_ball(&t->scene, ball, NULL) == BD_OK;
}

void table_stop(table *t) {
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        t->scene.balls[i].velocity = vec2(0, 0);
        t->scene.balls[i].spin = (bd_vec3){0, 0, 0};
    }
    t->scene.has_strike = false;
}

void table_settle(table *t, const bd_world *world) {
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        bd_ball_state state;
        if (bd_world_get_ball(world, i, &state, NULL) == BD_OK) {
            t->scene.balls[i] = state.ball;
            t->turns[i] = quat_then(t->turns[i], state.orientation);
        }
    }
    table_stop(t);
}

render_stage table_stage(const table *t) {
    return (render_stage){t->stage, t->bounds, &t->scene};
}

bd_ball *table_cue_ball(const table *t) {
    return &t->scene.balls[t->aim.ball];
}

render_ball table_dress_ball(const table *t, size_t index, const bd_ball_state *state) {
    const bd_ball *ball = state ? &state->ball : &t->scene.balls[index];
    return (render_ball){
        .center = vec3_at(ball->position, ball->radius + ball->height),
        .radius = ball->radius,
        .orientation = state ? quat_then(t->turns[index], state->orientation) : t->turns[index],
        .look = t->looks[index],
    };
}

uint32_t look_rgb(render_look look) {
    uint32_t red = (uint32_t)lroundf(look.color.r * 255);
    uint32_t green = (uint32_t)lroundf(look.color.g * 255);
    uint32_t blue = (uint32_t)lroundf(look.color.b * 255);
    return red << 16 | green << 8 | blue;
}

bool history_push(history *h, const table *t) {
    table copy = table_empty();
    if (!table_copy(&copy, t)) {
        return false;
    }
    if (h->count == HISTORY_DEPTH) {
        table_free(&h->items[0]);
        memmove(h->items, h->items + 1, --h->count * sizeof *h->items);
    }
    h->items[h->count++] = copy;
    return true;
}

void history_pop(history *h, table *t) {
    table_free(t);
    *t = h->items[--h->count];
    t->was_edited_next = false;
}

void history_clear(history *h) {
    while (h->count > 0) {
        table_free(&h->items[--h->count]);
    }
}

bd_match table_with_call(const table *t) {
    bd_match match = t->match;
    bool is_whole = t->pick.has_ball && (t->pick.has_pocket || !match.calls_shots);
    if (is_whole && bd_match_call(&match, &t->scene, t->pick.ball, t->pick.pocket)) {
        return match;
    }
    if (match.called_ball == NO_CALL) {
        bd_match_call_obvious(&match, &t->scene, &t->aim);
    }
    return match;
}

bd_strike table_stroke(const table *t) {
    bd_strike stroke = t->aim;
    if (table_traits(t)->has_rails) {
        stroke.elevation =
            fmax(stroke.elevation, bd_least_elevation(&t->scene, t->bounds, &stroke));
    }
    return stroke;
}
