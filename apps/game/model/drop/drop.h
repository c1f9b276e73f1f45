/* The rules of Drop: light every target, and bring a marble to a cup.
 *
 * A board is a scene with gravity toward -y. Ball 0 is launched, sensors are the targets and
 * pockets the cups. The player aims the launcher if it has a speed, and adds a few ramps. */
#ifndef GAME_DROP_H
#define GAME_DROP_H

#include "model/table.h"

#define DROP_LONGEST 15.0 /* seconds */
#define DROP_TOP_SPEED 20.0
#define DROP_DOWN 270.0 /* as a direction */
#define DROP_GRID 0.5   /* what is placed snaps to it, so that a finger can repeat a solution */
#define DROP_LONGEST_RAMP 4.0

enum {
    DROP_MOST_TARGETS = 30,
    DROP_MOST_MARBLES = 16,
    DROP_MOST_RAMPS = 3,
    DROP_STEPS_A_SECOND = 20,
    DROP_MOST_STEPS = 15 * DROP_STEPS_A_SECOND
};

/* What a builder can add. */
typedef enum drop_piece {
    PIECE_PEG,
    PIECE_BUMPER,
    PIECE_BOWL,
    PIECE_SLIDER,
    PIECE_TARGET,
    PIECE_CUP,
    PIECE_MARBLE
} drop_piece;

/* The one that is launched stands out. */
static inline render_look drop_marble_look(size_t index) {
    return (render_look){FINISH_TINTED, look_of_marble(index).color, 0};
}

/* Whether a scene can be played as a board. */
bool drop_accepts(const bd_scene *scene);

/* Fills an empty table from such a scene. Ball 0's velocity becomes the launcher. False if memory
 * runs out. */
bool drop_set_board(table *t, const bd_scene *scene, int ramps);

/* Takes away the player's ramps. False if memory runs out. */
bool drop_clear_ramps(table *t);

static inline int drop_ramps_placed(const table *t) {
    return (int)t->scene.wall_count - t->board.fixed_walls;
}

static inline bool drop_has_launcher(const table *t) {
    return t->aim.cue_speed > 0;
}

static inline bd_vec2 drop_velocity(double direction, double speed) {
    return speed > 0 ? vec2_scale(bd_direction(direction), speed) : vec2(0, 0);
}

/* The nearest point of the grid on the board. */
bd_vec2 drop_snap(const table *t, bd_vec2 point);

/* Where a cursor starts. */
static inline bd_vec2 drop_below_launcher(const table *t) {
    return drop_snap(t, vec2_sub(t->scene.balls[0].position, vec2(0, 4 * DROP_GRID)));
}

/* Adds what an event means to a result. */
void drop_see(drop_result *result, const bd_event *event);
bool drop_is_won(const bd_scene *scene, drop_result result);

/* Whether the shot that was last played on it won, with nothing changed since. */
static inline bool drop_is_solved(const table *t) {
    return t->board.has_result && drop_is_won(&t->scene, t->board.result);
}

/* A shot, played to the moment at which it is won or nothing more can come of it. */
typedef struct drop_run {
    drop_result result;
    double end;
    /* How near any marble came to each target, and then to any cup. */
    double nearest[DROP_MOST_TARGETS + 1];
    bd_vec2 path[DROP_MOST_STEPS]; /* of ball 0, while it was on the board */
    size_t path_length;
} drop_run;

/* `world` has the balls, targets and cups of `t`. False if memory runs out. */
bool drop_play(const table *t, bd_world *world, drop_run *run);

/* When the shot in a table's scene ends. */
double drop_shot_length(const table *shot);

#endif
