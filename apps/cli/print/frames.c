/* The rows of `bidama run --frames` and `--xyz`. */
#include "print/frames.h"

#include "textio/escape.h"
#include "work/bounds.h"

static bd_ball ball_in(const frame *frame, size_t index) {
    bd_ball_state state = {0};
    (void)bd_world_get_ball(frame->world, index, &state, NULL);
    state.ball.position = frame->positions ? frame->positions[index] : state.ball.position;
    return state.ball;
}

static void put_numbers(bd_output *output, const char *before, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bd_put_number_after(output, before, values[i]);
    }
}

#define PUT_NUMBERS(output, before, ...)                                                           \
    put_numbers(output, before, (double[]){__VA_ARGS__},                                           \
                sizeof((double[]){__VA_ARGS__}) / sizeof(double))

void put_csv_frame(bd_output *output, const frame *frame) {
    const bd_scene *scene = &frame->document->scene;
    if (frame->number == 0) {
        bd_put(output, "frame,time,ball,name,x,y,vx,vy,wx,wy,wz,pocketed");
        bd_put(output, scene->def.physics.has_slate ? ",height,climb\n" : "\n");
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        const char *name = bd_document_label(frame->document, i).name;
        bd_ball ball = ball_in(frame, i);
        bd_put_count(output, frame->number);
        bd_put_number_after(output, ",", bd_world_time(frame->world));
        bd_put_count_after(output, ",", i);
        bd_put_char(output, ',');
        if (name) {
            bd_put_csv_text(output, name);
        }
        PUT_NUMBERS(output, ",", ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y,
                    ball.spin.x, ball.spin.y, ball.spin.z);
        bd_put_char(output, ',');
        if (ball.pocket != BD_IN_PLAY) {
            bd_put_count(output, (uint64_t)ball.pocket);
        }
        if (scene->def.physics.has_slate) {
            PUT_NUMBERS(output, ",", ball.height, ball.climb);
        }
        bd_put_char(output, '\n');
    }
}

/* The periodic box, or else one around the scene as it starts. It is as thick as the largest ball.
 */
static void put_lattice(bd_output *output, const bd_scene *scene) {
    bd_bounds box = no_bounds();
    double thickness = 0;
    for (size_t i = 0; i < scene->ball_count; i++) {
        widen(&box, scene->balls[i].position, scene->balls[i].radius);
        thickness = fmax(thickness, 2 * scene->balls[i].radius);
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        widen_to_wall(&box, &scene->walls[i]);
    }
    bool is_periodic = scene->def.period.x > 0;
    box = is_periodic || box.min.x > box.max.x ? (bd_bounds){{0, 0}, scene->def.period} : box;
    bd_put_number_after(output, "Lattice=\"", box.max.x - box.min.x);
    PUT_NUMBERS(output, " ", 0, 0, 0, box.max.y - box.min.y, 0, 0, 0, thickness);
    bd_put_number_after(output, "\" Origin=\"", box.min.x);
    PUT_NUMBERS(output, " ", box.min.y, 0 - thickness / 2);
    bd_put(output, is_periodic ? "\" pbc=\"T T F\"" : "\" pbc=\"F F F\"");
}

/* OVITO takes velocities from `velo`, and ASE from `momenta` and `masses`. X is ASE's dummy atom.
 */
void put_xyz_frame(bd_output *output, const frame *frame) {
    const bd_scene *scene = &frame->document->scene;
    bd_put_count(output, scene->ball_count);
    bd_put_char(output, '\n');
    put_lattice(output, scene);
    bd_put(output, " Properties=species:S:1:pos:R:3:velo:R:3:radius:R:1:masses:R:1:momenta:R:3");
    bd_put(output, scene->pocket_count > 0 ? ":pocketed:I:1" : "");
    bd_put_number_after(output, " Time=", bd_world_time(frame->world));
    for (size_t i = 0; i < scene->ball_count; i++) {
        bd_ball ball = ball_in(frame, i);
        bd_put(output, "\nX");
        PUT_NUMBERS(output, " ", ball.position.x, ball.position.y, ball.height, ball.velocity.x,
                    ball.velocity.y, ball.climb, ball.radius, ball.mass,
                    ball.mass * ball.velocity.x, ball.mass * ball.velocity.y,
                    ball.mass * ball.climb);
        if (scene->pocket_count > 0) {
            bd_put_number_after(output, " ", ball.pocket);
        }
    }
    bd_put_char(output, '\n');
}
