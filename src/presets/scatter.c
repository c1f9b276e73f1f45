/* Placing the balls of a table at random. */
#include "presets/builders.h"

#include "math/random.h"
#include "math/vec.h"

static bool is_clear(const bd_scene *scene, size_t index) {
    const bd_ball *ball = &scene->balls[index];
    for (size_t i = 0; i < index; i++) {
        const bd_ball *other = &scene->balls[i];
        if (vec2_length(vec2_sub(ball->position, other->position)) < ball->radius + other->radius) {
            return false;
        }
    }
    return true;
}

void bd_scatter(bd_scene *scene, bd_bounds bounds, uint64_t *random) {
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_ball *ball = &scene->balls[i];
        double margin = ball->radius;
        do {
            ball->position.x = random_between(random, bounds.min.x + margin, bounds.max.x - margin);
            ball->position.y = random_between(random, bounds.min.y + margin, bounds.max.y - margin);
        } while (!is_clear(scene, i));
    }
    scene->strike.direction = random_between(random, 0, 360);
}
