/* What the comparison needs of an engine: discs among walls. Box2D is only given elastic ones
 * with no friction, among polylines. */
#ifndef BD_BENCH_ENGINE_H
#define BD_BENCH_ENGINE_H

#include <bidama/scene.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FRAME_RATE 60

typedef struct engine {
    const char *name;
    /* With `bullet`, ball 0 gets the engine's best guard against passing through things. */
    void *(*create)(const bd_scene *scene, bool bullet);
    void (*step)(void *world);                  /* one frame */
    bd_ball (*ball)(void *world, size_t index); /* its position and velocity */
    void (*destroy)(void *world);
} engine;

extern const engine bidama_engine, box2d_engine, chipmunk_engine;

#ifdef __cplusplus
}
#endif

#endif
