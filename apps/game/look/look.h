/* Colors, and what a ball looks like. No GL. */
#ifndef BD_GAME_LOOK_LOOK_H
#define BD_GAME_LOOK_LOOK_H

#include <bidama/scene.h>

/* sRGB and opacity, each from 0 to 1. */
typedef struct render_color {
    float r, g, b, a;
} render_color;

static inline render_color render_rgba(uint32_t rrggbb, double opacity) {
    return (render_color){(float)(rrggbb >> 16 & 255) / 255, (float)(rrggbb >> 8 & 255) / 255,
                          (float)(rrggbb & 255) / 255, (float)opacity};
}

static inline render_color render_rgb(uint32_t rrggbb) {
    return render_rgba(rrggbb, 1);
}

typedef enum render_finish {
    FINISH_PLAIN,   /* one glossy color */
    FINISH_DOTTED,  /* six small dots that show its spin: a cue ball, a carom ball */
    FINISH_SOLID,   /* a pool ball with its number */
    FINISH_STRIPED, /* white, with a band and its number */
    FINISH_GLASS,   /* clear, with a twist of color inside */
    FINISH_TINTED,  /* colored glass, with a pale twist inside */
    FINISH_GHOST,   /* an outline with no shadow: where a ball will be */
    FINISH_SIMPLE   /* plain, with no shadow while it is small: quick, for a crowd */
} render_finish;

typedef struct render_look {
    render_finish finish;
    render_color color; /* its opacity fades the ball and its shadow */
    int number;         /* 1 to 15, on solid and striped balls */
} render_look;

render_look look_of_pool_ball(int number);      /* 0 is the cue ball */
render_look look_of_carom_ball(int index);      /* white, yellow, red */
render_look look_of_snooker_ball(size_t index); /* the cue ball, 15 reds, yellow to black */
render_look look_of_marble(size_t index); /* 0 is the shooter; the rest cycle through colors */

typedef struct render_ball {
    bd_vec3 center; /* z is the radius, for a ball on the floor */
    double radius;
    bd_quat orientation; /* as in bd_ball_state; all zeros counts as no turn */
    render_look look;
} render_ball;

/* One turn and then another. */
bd_quat quat_then(bd_quat first, bd_quat second);

/* Moves a ball that entered `pocket` at `velocity` to where it is `seconds` later, as it drops.
 * False once it is out of sight. */
bool look_drop_ball(render_ball *ball, const bd_pocket *pocket, bd_vec2 velocity, double seconds);

#endif
