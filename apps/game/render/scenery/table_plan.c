/* Where a table's sides and pockets are. */
#include "render/scenery/table.h"

#include "look/bounds.h"

bool table_has_pocket(const render_stage *stage, size_t index) {
    const bd_pocket *pocket = &stage->scene->pockets[index];
    return traits_of_stage(stage)->has_rails && index < TABLE_MAX_POCKETS &&
           !bounds_contain(bounds_grown(stage->bounds, -pocket->radius / 2), pocket->center);
}

table_plan table_measure(const render_stage *stage) {
    double scale = stage_table_scale(stage);
    table_plan table = {
        .stage = stage,
        .scale = scale,
        .bounds = {vec2_divide(stage->bounds.min, scale), vec2_divide(stage->bounds.max, scale)}};
    bd_vec2 corners[4];
    bounds_corners(table.bounds, corners);
    for (size_t i = 0; i < 4; i++) {
        bd_vec2 to = corners[(i + 1) % 4];
        bd_vec2 along = vec2_toward(corners[i], to);
        table.sides[i] =
            (table_side){corners[i], to, along, vec2_right(along), vec2_distance(corners[i], to)};
    }
    for (size_t i = 0; stage->scene && i < stage->scene->pocket_count; i++) {
        const bd_pocket *pocket = &stage->scene->pockets[i];
        if (table_has_pocket(stage, i)) {
            table.pockets[table.pocket_count++] = (bd_pocket){
                .center = vec2_divide(pocket->center, scale), .radius = pocket->radius / scale};
        }
    }
    return table;
}

static double distance_beyond(const table_side *side, bd_vec2 point) {
    return vec2_dot(vec2_sub(point, side->from), side->out);
}

size_t table_side_at(const table_plan *table, bd_vec2 point) {
    size_t best = 0;
    for (size_t i = 1; i < 4; i++) {
        if (distance_beyond(&table->sides[i], point) >
            distance_beyond(&table->sides[best], point)) {
            best = i;
        }
    }
    return best;
}

double table_pocket_offset(const table_plan *table, size_t side, size_t pocket) {
    const bd_pocket *hole = &table->pockets[pocket];
    const table_side *rail = &table->sides[side];
    double offset = vec2_dot(vec2_sub(hole->center, rail->from), rail->along);
    bool is_at_corner = fmin(offset, rail->length - offset) < 2 * hole->radius;
    return is_at_corner || table_side_at(table, hole->center) != side ? NAN : offset;
}
