/* The numbers of release 1's tables, to the bit. */
#include "version1_tables.h"

#include "look/bounds.h"

#include <string.h>

#define SAME_PLACE 1e-4 /* meters */
#define MARBLE_RADIUS 0.008

typedef struct circle {
    bd_vec2 center;
    double radius;
} circle;

/* clang-format off */
static const bd_vec2 nine_foot_segments[][2] = {
    {{0.09066948005909557, 0}, {1.1793305199409043, 0}},
    {{1.27, 0.09066948005909557}, {1.27, 1.1952497149879462}},
    {{1.27, 1.3447502850120538}, {1.27, 2.449330519940905}},
    {{1.1793305199409043, 2.54}, {0.09066948005909557, 2.54}},
    {{0, 2.449330519940905}, {0, 1.3447502850120538}},
    {{0, 1.1952497149879462}, {0, 0.09066948005909557}},
    {{0.07774058907725676, -0.00445177417425884}, {0.01841756526460421, -0.05079999999999999}},
    {{1.1922594109227431, -0.00445177417425884}, {1.2515824347353957, -0.05079999999999999}},
    {{1.274451774174259, 0.07774058907725676}, {1.3208, 0.01841756526460421}},
    {{1.2760646248352028, 1.2030120807981541}, {1.3208, 1.2141658625444336}},
    {{1.2760646248352028, 1.336987919201846}, {1.3208, 1.3258341374555664}},
    {{1.274451774174259, 2.4622594109227434}, {1.3208, 2.521582434735396}},
    {{1.1922594109227431, 2.544451774174259}, {1.2515824347353957, 2.5908}},
    {{0.07774058907725676, 2.544451774174259}, {0.01841756526460421, 2.5908}},
    {{-0.00445177417425884, 2.4622594109227434}, {-0.05079999999999999, 2.521582434735396}},
    {{-0.006064624835202657, 1.336987919201846}, {-0.0508, 1.3258341374555664}},
    {{-0.006064624835202657, 1.2030120807981541}, {-0.0508, 1.2141658625444336}},
    {{-0.00445177417425884, 0.07774058907725676}, {-0.05079999999999999, 0.01841756526460421}},
};

static const circle nine_foot_jaws[] = {
    {{0.09066948005909557, -0.021}, 0.021},
    {{1.1793305199409043, -0.021}, 0.021},
    {{1.291, 0.09066948005909557}, 0.021},
    {{1.278, 1.1952497149879462}, 0.008},
    {{1.278, 1.3447502850120538}, 0.008},
    {{1.291, 2.449330519940905}, 0.021},
    {{1.1793305199409043, 2.561}, 0.021},
    {{0.09066948005909557, 2.561}, 0.021},
    {{-0.021, 2.449330519940905}, 0.021},
    {{-0.008, 1.3447502850120538}, 0.008},
    {{-0.008, 1.1952497149879462}, 0.008},
    {{-0.021, 0.09066948005909557}, 0.021},
};

static const circle nine_foot_pockets[] = {
    {{-0.029698484809835, -0.029698484809835}, 0.062},
    {{1.299698484809835, -0.029698484809835}, 0.062},
    {{1.3385, 1.27}, 0.0645},
    {{1.299698484809835, 2.569698484809835}, 0.062},
    {{-0.029698484809835, 2.569698484809835}, 0.062},
    {{-0.0685, 1.27}, 0.0645},
};

static const bd_vec2 seven_foot_segments[][2] = {
    {{0.09066948005909557, 0}, {0.8999305199409044, 0}},
    {{0.9906, 0.09066948005909557}, {0.9906, 0.9158497149879463}},
    {{0.9906, 1.0653502850120538}, {0.9906, 1.8905305199409044}},
    {{0.8999305199409044, 1.9812}, {0.09066948005909557, 1.9812}},
    {{0, 1.8905305199409044}, {0, 1.0653502850120538}},
    {{0, 0.9158497149879463}, {0, 0.09066948005909557}},
    {{0.07774058907725676, -0.00445177417425884}, {0.01841756526460421, -0.05079999999999999}},
    {{0.9128594109227433, -0.00445177417425884}, {0.9721824347353958, -0.05079999999999999}},
    {{0.9950517741742588, 0.07774058907725676}, {1.0414, 0.01841756526460421}},
    {{0.9966646248352027, 0.9236120807981543}, {1.0414, 0.9347658625444336}},
    {{0.9966646248352027, 1.0575879192018458}, {1.0414, 1.0464341374555663}},
    {{0.9950517741742588, 1.9034594109227432}, {1.0414, 1.9627824347353957}},
    {{0.9128594109227433, 1.985651774174259}, {0.9721824347353958, 2.032}},
    {{0.07774058907725676, 1.985651774174259}, {0.01841756526460421, 2.032}},
    {{-0.00445177417425884, 1.9034594109227432}, {-0.05079999999999999, 1.9627824347353957}},
    {{-0.006064624835202657, 1.0575879192018458}, {-0.0508, 1.0464341374555663}},
    {{-0.006064624835202657, 0.9236120807981543}, {-0.0508, 0.9347658625444336}},
    {{-0.00445177417425884, 0.07774058907725676}, {-0.05079999999999999, 0.01841756526460421}},
};

static const circle seven_foot_jaws[] = {
    {{0.09066948005909557, -0.021}, 0.021},
    {{0.8999305199409044, -0.021}, 0.021},
    {{1.0116, 0.09066948005909557}, 0.021},
    {{0.9986, 0.9158497149879463}, 0.008},
    {{0.9986, 1.0653502850120538}, 0.008},
    {{1.0116, 1.8905305199409044}, 0.021},
    {{0.8999305199409044, 2.0022}, 0.021},
    {{0.09066948005909557, 2.0022}, 0.021},
    {{-0.021, 1.8905305199409044}, 0.021},
    {{-0.008, 1.0653502850120538}, 0.008},
    {{-0.008, 0.9158497149879463}, 0.008},
    {{-0.021, 0.09066948005909557}, 0.021},
};

static const circle seven_foot_pockets[] = {
    {{-0.029698484809835, -0.029698484809835}, 0.062},
    {{1.020298484809835, -0.029698484809835}, 0.062},
    {{1.0591, 0.9906}, 0.0645},
    {{1.020298484809835, 2.010898484809835}, 0.062},
    {{-0.029698484809835, 2.010898484809835}, 0.062},
    {{-0.0685, 0.9906}, 0.0645},
};

static const bd_vec2 carom_segments[][2] = {
    {{0, 0}, {1.42, 0}},
    {{1.42, 0}, {1.42, 2.84}},
    {{1.42, 2.84}, {0, 2.84}},
    {{0, 2.84}, {0, 0}},
};

/* clang-format on */

#define BILLIARD_PHYSICS(friction, height)                                                         \
    {                                                                                              \
        .ball_restitution = 0.95, .wall_restitution = 0.85,                                        \
        .ball_friction = {0.009951, 0.108, 1.088}, .wall_friction = (friction),                    \
        .cushion_height = (height), .has_cloth = true, .cloth = {0.2, 0.01, 10.9, 9.81},           \
    }

/* A table's walls are its segments and then its jaws, which are round posts. */
typedef struct frozen_table {
    table_look look;
    bd_bounds bounds;
    bd_physics physics;
    const bd_vec2 (*segments)[2];
    const circle *jaws, *pockets;
    size_t segment_count, jaw_count, pocket_count;
} frozen_table;

static const frozen_table tables[VERSION1_TABLE_COUNT] = {
    {.look = LOOK_PLAIN,
     .physics = {.ball_restitution = 1,
                 .wall_restitution = 1,
                 .cushion_height = 1,
                 .cloth = {0.2, 0.01, 10.9, 9.81}}},
    /* clang-format off */
    {LOOK_POOL, {{0, 0}, {1.27, 2.54}}, BILLIARD_PHYSICS(0.2, 1.28),
     nine_foot_segments, nine_foot_jaws, nine_foot_pockets, 18, 12, 6},
    {LOOK_POOL, {{0, 0}, {0.9906, 1.9812}}, BILLIARD_PHYSICS(0.2, 1.28),
     seven_foot_segments, seven_foot_jaws, seven_foot_pockets, 18, 12, 6},
    {LOOK_CAROM, {{0, 0}, {1.42, 2.84}}, BILLIARD_PHYSICS(0.15, 1.2),
     carom_segments, NULL, NULL, 4, 0, 0},
    /* clang-format on */
    {.look = LOOK_EARTH,
     .bounds = {{-0.2, -0.2}, {0.2, 0.2}},
     .physics = {.ball_restitution = 0.94,
                 .wall_restitution = 1,
                 .ball_friction = {0.09, 0, 0},
                 .cushion_height = 1,
                 .has_cloth = true,
                 .cloth = {0.4, 0.08, 120, 9.81}}},
};

static bd_wall wall_of(const frozen_table *table, size_t index) {
    bd_wall wall = {.restitution = BD_AUTO, .friction = BD_AUTO};
    if (index < table->segment_count) {
        wall.points = table->segments[index];
        wall.point_count = 2;
    } else {
        wall.center = table->jaws[index - table->segment_count].center;
        wall.radius = table->jaws[index - table->segment_count].radius;
    }
    return wall;
}

bool version1_table_build(size_t index, bd_scene *scene) {
    const frozen_table *table = &tables[index];
    scene->def.physics = table->physics;
    bool ok = true;
    for (size_t i = 0; ok && i < table->segment_count + table->jaw_count; i++) {
        bd_wall wall = wall_of(table, i);
        ok = bd_scene_add_wall(scene, &wall, NULL) == BD_OK;
    }
    for (size_t i = 0; ok && i < table->pocket_count; i++) {
        circle pocket = table->pockets[i];
        ok = bd_scene_add_pocket(scene, pocket.center, pocket.radius, NULL) == BD_OK;
    }
    return ok;
}

bd_bounds version1_match_bounds(const char *rules, bd_table size) {
    size_t pool = size == BD_TABLE_7FT ? 2 : 1;
    return tables[strcmp(rules, "ring") == 0            ? 4
                  : strcmp(rules, "three-cushion") == 0 ? 3
                                                        : pool]
        .bounds;
}

static bool is_near(bd_vec2 a, bd_vec2 b) {
    return vec2_distance(a, b) < SAME_PLACE;
}

static bool is_same_wall(const bd_wall *a, bd_wall b) {
    if (a->radius > 0 || !b.points) {
        return is_near(a->center, b.center) && fabs(a->radius - b.radius) < SAME_PLACE;
    }
    return a->point_count == 2 && is_near(a->points[0], b.points[0]) &&
           is_near(a->points[1], b.points[1]);
}

static bool has_cushions_of(const bd_scene *scene, const frozen_table *table) {
    size_t walls = table->segment_count + table->jaw_count;
    bool same =
        walls > 0 && scene->wall_count >= walls && scene->pocket_count == table->pocket_count;
    for (size_t i = 0; same && i < walls; i++) {
        same = is_same_wall(&scene->walls[i], wall_of(table, i));
    }
    for (size_t i = 0; same && i < table->pocket_count; i++) {
        same = is_near(scene->pockets[i].center, table->pockets[i].center);
    }
    return same;
}

static bool has_ground_of(const bd_scene *scene, const frozen_table *table) {
    const bd_physics *physics = &scene->def.physics;
    return table->look == LOOK_EARTH && physics->has_cloth &&
           physics->cloth.roll == table->physics.cloth.roll &&
           physics->cloth.slide == table->physics.cloth.slide && scene->ball_count > 0 &&
           scene->balls[0].radius == MARBLE_RADIUS;
}

bool version1_table_look(const bd_scene *scene, render_stage *stage) {
    for (size_t i = 0; i < COUNT_OF(tables) && !(scene->def.period.x > 0); i++) {
        if (has_cushions_of(scene, &tables[i]) || has_ground_of(scene, &tables[i])) {
            *stage = (render_stage){tables[i].look, tables[i].bounds, scene};
            return true;
        }
    }
    return false;
}
