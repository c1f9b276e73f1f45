/* A marble hits a target off center. Prints when they meet and how they part.
 *
 *     cc console.c $(pkg-config --cflags --libs bidama) */
#include <bidama/bidama.h>
#include <stdio.h>

int main(void) {
    bd_ball marble = bd_ball_defaults();
    marble.velocity.y = 10;
    bd_ball target = bd_ball_defaults();
    target.position = (bd_vec2){0.6, 10};

    bd_world_def def = bd_world_defaults();
    bd_budget until_nothing_can_meet = bd_budget_defaults();
    bd_world *world = NULL;
    bd_error error;
    if (bd_world_create(&def, &world, &error) || bd_world_add_ball(world, &marble, NULL, &error) ||
        bd_world_add_ball(world, &target, NULL, &error) ||
        bd_world_advance(world, &until_nothing_can_meet, NULL, &error)) {
        fprintf(stderr, "%s\n", error.message);
        bd_world_destroy(world);
        return 1;
    }

    printf("hit at t = %g\n", bd_world_time(world));
    bd_ball_state state;
    for (bd_ball_id id = 0; bd_world_get_ball(world, id, &state, NULL) == BD_OK; id++) {
        printf("ball %d leaves at (%g, %g)\n", (int)id, state.ball.velocity.x,
               state.ball.velocity.y);
    }
    bd_world_destroy(world);
    return 0;
}
