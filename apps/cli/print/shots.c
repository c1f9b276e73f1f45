/* A header, and a row for each shot. */
#include "print/shots.h"

#include <math.h>

void put_shot_header(bd_output *output, const shot_columns *columns) {
    bd_put(output, "direction,cue_speed,side,top");
    bd_put(output, columns->elevation ? ",elevation" : "");
    bd_put(output, ",collisions,first_hit,pocketed,time");
    bd_put(output, columns->rules ? ",foul,points,shoots_again,pockets" : "");
    for (size_t i = 0; columns->positions && i < columns->ball_count; i++) {
        bd_put_format(output, ",x%zu,y%zu", i, i);
    }
    bd_put_char(output, '\n');
}

static bool drops_before(const bd_ball_end *a, const bd_ball_end *b) {
    return a->drop_time < b->drop_time || (a->drop_time == b->drop_time && a < b);
}

/* The balls that dropped, or their pockets, in order. Few do, so each is found by a search. */
static void put_drops(bd_output *output, const bd_ball_end *ends, size_t count, bool as_pockets) {
    bd_put_char(output, ',');
    for (const bd_ball_end *last = NULL;;) {
        const bd_ball_end *next = NULL;
        for (const bd_ball_end *end = ends; end < ends + count; end++) {
            if (end->drop_time < INFINITY && (!last || drops_before(last, end)) &&
                (!next || drops_before(end, next))) {
                next = end;
            }
        }
        if (!next) {
            return;
        }
        bd_put_count_after(output, last ? " " : "",
                           (uint64_t)(as_pockets ? next->pocket : next - ends));
        last = next;
    }
}

static void put_outcome(bd_output *output, const shot_columns *columns, const bd_outcome *outcome,
                        const bd_ball_end *ends) {
    bd_put_count_after(output, ",", outcome->collisions);
    bd_put_char(output, ',');
    if (outcome->first_hit != BD_NO_BALL) {
        bd_put_count(output, outcome->first_hit);
    }
    put_drops(output, ends, columns->ball_count, false);
    bd_put_number_after(output, ",", outcome->time);
    if (columns->rules) {
        bd_put_char(output, ',');
        bd_put(output, bd_foul_name(outcome->verdict.foul));
        bd_put_count_after(output, ",", (uint64_t)outcome->verdict.points);
        bd_put_count_after(output, ",", outcome->verdict.shoots_again);
        put_drops(output, ends, columns->ball_count, true);
    }
    for (size_t i = 0; columns->positions && i < columns->ball_count; i++) {
        bd_put_number_after(output, ",", ends[i].position.x);
        bd_put_number_after(output, ",", ends[i].position.y);
    }
}

void put_shot(bd_output *output, const shot_columns *columns, const bd_strike *strike,
              const bd_outcome *outcome, const bd_ball_end *ends) {
    bd_put_number(output, strike->direction);
    bd_put_number_after(output, ",", strike->cue_speed);
    bd_put_number_after(output, ",", strike->side);
    bd_put_number_after(output, ",", strike->top);
    if (columns->elevation) {
        bd_put_number_after(output, ",", strike->elevation);
    }
    if (outcome->status == BD_OK) {
        put_outcome(output, columns, outcome, ends);
    } else {
        size_t empty =
            (columns->rules ? 8 : 4) + (columns->positions ? 2 * columns->ball_count : 0);
        for (size_t i = 0; i < empty; i++) {
            bd_put_char(output, ',');
        }
    }
    bd_put_char(output, '\n');
}
