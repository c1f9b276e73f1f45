/* The rows of `bidama run --frames`. */
#include "print/frames.h"

#include "textio/escape.h"

static void put_state(bd_output *output, const bd_ball *ball) {
    const double values[] = {ball->position.x, ball->position.y, ball->velocity.x, ball->velocity.y,
                             ball->spin.x,     ball->spin.y,     ball->spin.z};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        bd_put_number(output, values[i]);
        bd_put_char(output, ',');
    }
    if (ball->pocket != BD_IN_PLAY) {
        bd_put_count(output, (uint64_t)ball->pocket);
    }
}

void put_frame(bd_output *output, const bd_document *document, const bd_world *world,
               uint64_t frame) {
    if (frame == 0) {
        bd_put(output, "frame,time,ball,name,x,y,vx,vy,wx,wy,wz,pocketed\n");
    }
    bd_ball_state state;
    for (size_t i = 0; bd_world_get_ball(world, i, &state, NULL) == BD_OK; i++) {
        const char *name = bd_document_label(document, i).name;
        bd_put_count(output, frame);
        bd_put_number_after(output, ",", bd_world_time(world));
        bd_put_count_after(output, ",", i);
        bd_put_char(output, ',');
        if (name) {
            bd_put_csv_text(output, name);
        }
        bd_put_char(output, ',');
        put_state(output, &state.ball);
        bd_put_char(output, '\n');
    }
}
