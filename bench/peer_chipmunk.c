/* Chipmunk behind the interface that the benchmarks share. */
#include "engine.h"

#include <chipmunk/chipmunk.h>

#include <stdlib.h>

#define WALL_THICKNESS 0.25

typedef struct simulation {
    cpSpace *space;
    size_t shape_count, ball_count;
    cpShape *shapes[]; /* the balls', then the walls' */
} simulation;

/* Chipmunk multiplies the coefficients of the two shapes. Walls get those of the balls. */
static void attach(simulation *self, const bd_physics *physics, cpShape *shape) {
    cpShapeSetElasticity(shape, sqrt(physics->ball_restitution));
    cpShapeSetFriction(shape, sqrt(physics->ball_friction.base));
    self->shapes[self->shape_count++] = cpSpaceAddShape(self->space, shape);
}

static void *create(const bd_scene *scene, bool bullet) {
    (void)bullet; /* Chipmunk has no continuous collision detection */
    size_t shapes = scene->ball_count;
    for (size_t i = 0; i < scene->wall_count; i++) {
        shapes += scene->walls[i].point_count + 1;
    }
    simulation *self = calloc(1, sizeof *self + shapes * sizeof(cpShape *));
    if (!self) {
        abort();
    }
    self->space = cpSpaceNew();
    self->ball_count = scene->ball_count;
    const bd_physics *physics = &scene->def.physics;
    bool falls = physics->gravity.y != 0;
    if (falls) {
        cpSpaceSetGravity(self->space, cpv(physics->gravity.x, physics->gravity.y));
        cpSpaceSetSleepTimeThreshold(self->space, 0.5);
        cpSpaceSetCollisionSlop(self->space, 0.01);
    } else if (scene->ball_count > 1000) {
        cpSpaceUseSpatialHash(self->space, 2, (int)(10 * scene->ball_count));
    }
    for (size_t i = 0; i < scene->ball_count; i++) {
        const bd_ball *ball = &scene->balls[i];
        double moment = falls ? 0.4 * ball->mass * ball->radius * ball->radius : INFINITY;
        cpBody *body = cpSpaceAddBody(self->space, cpBodyNew(ball->mass, moment));
        cpBodySetPosition(body, cpv(ball->position.x, ball->position.y));
        cpBodySetVelocity(body, cpv(ball->velocity.x, ball->velocity.y));
        attach(self, physics, cpCircleShapeNew(body, ball->radius, cpvzero));
    }
    for (size_t i = 0; i < scene->wall_count; i++) {
        const bd_wall *wall = &scene->walls[i];
        if (wall->radius > 0) {
            attach(self, physics,
                   cpCircleShapeNew(cpSpaceGetStaticBody(self->space), wall->radius,
                                    cpv(wall->center.x, wall->center.y)));
        }
        for (size_t k = !wall->closed; k < wall->point_count; k++) {
            bd_vec2 from = wall->points[(k > 0 ? k : wall->point_count) - 1];
            bd_vec2 to = wall->points[k];
            attach(self, physics,
                   cpSegmentShapeNew(cpSpaceGetStaticBody(self->space), cpv(from.x, from.y),
                                     cpv(to.x, to.y), falls ? 0 : WALL_THICKNESS));
        }
    }
    return self;
}

static void step(void *world) {
    cpSpaceStep(((simulation *)world)->space, 1.0 / FRAME_RATE);
}

static bd_ball ball(void *world, size_t index) {
    const cpBody *body = cpShapeGetBody(((simulation *)world)->shapes[index]);
    cpVect p = cpBodyGetPosition(body);
    cpVect v = cpBodyGetVelocity(body);
    return (bd_ball){.position = {p.x, p.y}, .velocity = {v.x, v.y}};
}

static void destroy(void *world) {
    simulation *self = world;
    cpSpaceFree(self->space);
    for (size_t i = 0; i < self->shape_count; i++) {
        cpBody *body = i < self->ball_count ? cpShapeGetBody(self->shapes[i]) : NULL;
        cpShapeFree(self->shapes[i]);
        cpBodyFree(body);
    }
    free(self);
}

const engine chipmunk_engine = {"Chipmunk 7", create, step, ball, destroy};
