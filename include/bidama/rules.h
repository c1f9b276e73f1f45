/* Games for two, with a referee and a computer opponent, and many shots played at once.
 *
 *     while ((turn = bd_game_turn(game)).winner == BD_NOBODY)
 *         turn.question ? bd_game_choose(game, ...) : bd_game_play(game, ...);
 *
 * A ball is named by its index in the game's scene. Calls that take a const game may run on several
 * threads at once. The enumerations may gain values. */
#ifndef BIDAMA_RULES_H
#define BIDAMA_RULES_H

#include <bidama/presets.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BD_MATCH_MAX_BALLS 32
#define BD_MATCH_MAX_OPTIONS 3
#define BD_GAME_STATE_SIZE 1024 /* room for any state and its terminator */
#define BD_NOBODY (-1)          /* no player, ball or pocket */

/* Bit i stands for ball i. */
typedef uint32_t bd_ball_set;

/* ---- The referee's words ---- */

/* Where the player may put the cue ball before shooting. It always lies somewhere allowed. */
typedef enum bd_hand {
    BD_HAND_NONE = 0,
    BD_HAND_ANYWHERE = 1,
    BD_HAND_KITCHEN = 2,      /* behind the head string */
    BD_HAND_OUTSIDE_RING = 3, /* on the ring's line, or up to a quarter of its radius outside */
    BD_HAND_D = 4             /* in the D of a snooker table */
} bd_hand;

typedef enum bd_group {
    BD_GROUP_OPEN = 0,
    BD_GROUP_SOLIDS = 1,
    BD_GROUP_STRIPES = 2
} bd_group;

/* What the player must decide before anyone shoots. */
typedef enum bd_question {
    BD_QUESTION_NONE = 0,
    BD_QUESTION_WEAK_BREAK = 1,          /* accept, break or return the break */
    BD_QUESTION_EIGHT_ON_BREAK = 2,      /* accept with the eight spotted, or break */
    BD_QUESTION_EIGHT_ON_FOUL_BREAK = 3, /* the same, with the cue ball behind the head string */
    BD_QUESTION_PUSH_OUT = 4,            /* accept or pass */
    BD_QUESTION_AFTER_FOUL = 5           /* at snooker: accept or pass */
} bd_question;

typedef enum bd_option {
    BD_OPTION_ACCEPT = 0,       /* shoot at the table as it lies */
    BD_OPTION_BREAK = 1,        /* rack again and break */
    BD_OPTION_RETURN_BREAK = 2, /* rack again, and the other player breaks */
    BD_OPTION_PASS = 3          /* the other player shoots at the table as it lies */
} bd_option;

typedef enum bd_foul {
    BD_FOUL_NONE = 0,
    BD_FOUL_SCRATCH = 1,       /* the cue ball was pocketed */
    BD_FOUL_NO_HIT = 2,        /* it touched no ball */
    BD_FOUL_WRONG_BALL = 3,    /* it hit `first_hit` first, which is not among `targets` */
    BD_FOUL_NO_RAIL = 4,       /* after the hit, no ball reached a cushion or a pocket */
    BD_FOUL_WEAK_BREAK = 5,    /* nothing dropped, and fewer than four balls reached a cushion */
    BD_FOUL_KITCHEN = 6,       /* from behind the head string, it hit a ball there and never left */
    BD_FOUL_RED_NOT_FIRST = 7, /* an opening shot at caroms hit the other cue ball first */
    BD_FOUL_WRONG_POT = 8,     /* at snooker, a ball that was not on dropped */
    BD_FOUL_FREE_BALL_SNOOKER = 9, /* the free ball was left snookering the other player */
    BD_FOUL_OFF_TABLE = 10,        /* a ball flew off the table */
    BD_FOUL_JUMP = 11              /* at snooker, the cue ball jumped over a ball */
} bd_foul;

/* Such as "scratch" or "no-hit"; "" for none, and NULL past the last. */
BD_API const char *bd_foul_name(bd_foul foul);

/* Why a shot that was no foul did not score, where the table does not show it. */
typedef enum bd_miss {
    BD_MISS_NONE = 0,
    BD_MISS_NO_BALL = 1, /* these three are at caroms */
    BD_MISS_ONE_BALL = 2,
    BD_MISS_FEW_CUSHIONS = 3,
    BD_MISS_NOT_AS_CALLED = 4 /* a ball of the player's dropped, but not as it was called */
} bd_miss;

typedef enum bd_ending {
    BD_ENDING_NONE = 0,
    BD_ENDING_GAME_BALL = 1,       /* the winner pocketed the eight or the nine */
    BD_ENDING_EARLY_EIGHT = 2,     /* the loser pocketed the eight before clearing a group */
    BD_ENDING_FOUL_ON_EIGHT = 3,   /* the loser pocketed the eight on a foul */
    BD_ENDING_THREE_FOULS = 4,     /* the loser fouled three times in a row at nine-ball */
    BD_ENDING_SCORE = 5,           /* the winner reached the goal, or led after the last ball */
    BD_ENDING_UNCALLED_EIGHT = 6,  /* the loser pocketed the eight, but not as it was called */
    BD_ENDING_EIGHT_OFF_TABLE = 7, /* the loser drove the eight off the table */
} bd_ending;

typedef struct bd_verdict {
    int player; /* who shot */
    bd_foul foul;
    bd_miss miss;
    bd_hand hand;          /* what the next shooter has in hand because of this shot */
    int first_hit;         /* a ball, or BD_NOBODY */
    bd_ball_set targets;   /* the balls that could be hit first */
    bd_ball_set taken;     /* pocketed, the cue ball included, or knocked out of the ring */
    bd_ball_set off_table; /* those that flew off it */
    bd_ball_set spotted;   /* object balls that were put back */
    int points;            /* made by this shot */
    int penalty;           /* points that it gave the other player */
    int balls_hit;         /* caroms: 0, 1 or 2 */
    int cushions;          /* caroms: before the second ball, or in all if that was missed */
    bool groups_decided;   /* by this shot */
    bool shoots_again;
    uint32_t reserved[6];
} bd_verdict;

/* ---- A game ---- */

/* "eight-ball", "nine-ball", "three-cushion", "ring", "snooker"; NULL past the last. */
BD_API const char *bd_rules_name(size_t index);

typedef struct bd_game_def {
    const char *rules;
    bool calls_shots; /* at eight-ball, only a called ball in its called pocket counts */
    /* With no `scene`, the game starts from a rack. */
    bd_table table;
    uint64_t seed;
    int breaker; /* player 0 or 1 */
    /* A position to go on from, which is copied. Its table lies as the presets' tables do. */
    const bd_scene *scene;
    /* For each of its balls, which ball of the game's preset it is; the others count as pocketed.
     * NULL if they are the preset's first balls in order. */
    const int *roles;
    const char *state;      /* as from bd_game_state; NULL for an ordinary turn in mid-game */
    bd_allocator allocator; /* it must take calls from several threads in bd_play_shots */
    uint64_t reserved[8];
} bd_game_def;

typedef struct bd_game bd_game;

BD_API bd_game_def bd_game_defaults(const char *rules);
BD_API bd_status bd_game_create(const bd_game_def *def, bd_game **game, bd_error *error);

/* Takes NULL too. */
BD_API void bd_game_destroy(bd_game *game);

/* If `*clone` is NULL it is created, and otherwise overwritten. */
BD_API bd_status bd_game_clone(const bd_game *game, bd_game **clone, bd_error *error);

/* The table and the balls, until the game next changes. On a rack, its strike is the usual break.
 */
BD_API const bd_scene *bd_game_scene(const bd_game *game);

/* Which ball of the game's preset a ball is; BD_NOBODY if there is no such ball. */
BD_API int bd_game_role(const bd_game *game, size_t ball);

/* All that the scene does not say, roles included, as one line of ASCII such as "rules=nine-ball
 * player=1 hand=anywhere". With the scene it makes the same game again, in any later version. */
BD_API void bd_game_state(const bd_game *game, char state[BD_GAME_STATE_SIZE]);

typedef struct bd_turn {
    const char *rules;
    bd_preset_kind preset; /* of its rack */
    int player;            /* who shoots or chooses next */
    int shots;             /* since the rack */
    int winner;            /* BD_NOBODY until the game ends */
    bd_ending ending;
    int score[2];
    int fouls[2]; /* in a row */
    bd_group group[2];
    bd_question question;
    int option_count;
    bd_option options[BD_MATCH_MAX_OPTIONS];
    int cue_ball;
    bd_ball_set targets; /* the balls that may be hit first */
    bd_hand hand;
    bool may_push_out, has_free_ball, calls_shots;
    double top_speed; /* of the cue, as far as the computer goes; the referee takes any */
    bd_bounds bounds; /* the playing surface, or the square around the ring */
    uint64_t reserved[8];
} bd_turn;

BD_API bd_turn bd_game_turn(const bd_game *game);

/* Answers the turn's question. BD_INVALID if the option is not on offer. */
BD_API bd_status bd_game_choose(bd_game *game, bd_option option, bd_error *error);

/* ---- Shots ---- */

/* A strike, and what the player does and declares before it. */
typedef struct bd_stroke {
    bd_strike strike; /* in a game, its `ball` is ignored */
    bool places;      /* the ball in hand goes to the allowed spot nearest `position` */
    bool push_out;
    bd_vec2 position;
    /* BD_NOBODY, or the ball and pocket that are called. At snooker, the ball that is nominated. */
    int called_ball, called_pocket;
    uint64_t reserved[4];
} bd_stroke;

BD_API bd_stroke bd_stroke_defaults(void);

/* The elevation at which a real cue would clear the rail and the balls behind this stroke, or 0 if
 * a nearly level one does. The computer and the game keep to it; the referee takes any. */
BD_API double bd_game_least_elevation(const bd_game *game, const bd_stroke *stroke);

/* Plays a stroke to rest, judges it, and moves the game on. `verdict` may be NULL. A foul is BD_OK;
 * BD_INVALID is for a stroke that cannot be played, or a game that is over or awaits a choice. */
BD_API bd_status bd_game_play(bd_game *game, const bd_stroke *stroke, bd_verdict *verdict,
                              bd_error *error);

typedef struct bd_outcome {
    bd_status
        status; /* of this shot alone; BD_LIMIT if it has not ended after a million contacts */
    bd_ball_id first_hit; /* by the struck ball, or BD_NO_BALL */
    uint64_t collisions;
    double time;        /* the clock at its end */
    bd_verdict verdict; /* all zero with no game */
    uint64_t reserved[4];
} bd_outcome;

/* Where a shot left a ball, before the referee put any back. */
typedef struct bd_ball_end {
    bd_vec2 position;
    double drop_time; /* when this shot pocketed it, or INFINITY */
    int32_t pocket;
    uint32_t reserved[3];
} bd_ball_end;

/* Start from all zero. */
typedef struct bd_shots {
    /* Where they start: games, or for shots with no referee worlds. The strokes are dealt to these
     * in equal runs, so `count` is a multiple of `start_count`. */
    const bd_game *const *games;
    const bd_world *const *worlds;
    size_t start_count;
    const bd_stroke *strokes;
    size_t count;
    bd_outcome *outcomes; /* `count` of them */
    /* NULL, or `ends_per_shot` for each shot, by ball. With no such ball or shot, NaN positions. */
    bd_ball_end *ends;
    size_t ends_per_shot;
    /* NULL, or for each shot a game or NULL, which becomes the game after it, as by bd_game_clone.
     * With a stroke for each game, this may be `games` itself. */
    bd_game **next;
    bd_error
        *first_refusal; /* NULL, or why the first shot that failed did; else its status is OK */
    /* 0 for all cores. Where the C library has no POSIX threads, only the caller's works. */
    unsigned threads;
    uint64_t reserved[8];
} bd_shots;

/* A shot that fails spoils only its own outcome. The results do not depend on the threads. */
BD_API bd_status bd_play_shots(const bd_shots *shots, bd_error *error);

/* ---- The computer ---- */

typedef enum bd_level {
    BD_LEVEL_EASY = 0,
    BD_LEVEL_MEDIUM = 1,
    BD_LEVEL_HARD = 2
} bd_level;

/* If the turn has a question, only `option` counts. */
typedef struct bd_move {
    bd_option option;
    bd_stroke stroke;   /* as the level's unsteady hand delivers it */
    bd_strike intended; /* what it meant to play */
    double confidence;  /* the share of its trials in which it scored */
    uint64_t reserved[4];
} bd_move;

/* What the computer would do, after up to a second's thought. The same game, level and seed give
 * the same move on every platform. */
BD_API bd_status bd_game_think(const bd_game *game, bd_level level, uint64_t seed, bd_move *move,
                               bd_error *error);

/* How far a stroke can err, in one way at a time, and still score. All zero if it does not score.
 */
typedef struct bd_room {
    double aim;              /* degrees to either side, up to 15 */
    double slowest, fastest; /* of the cue, up to the turn's top speed */
} bd_room;

/* The surest stroke that the computer finds to put `ball` in `pocket` with no foul. With BD_NOBODY
 * for the ball, its best stroke of any kind. */
BD_API bd_status bd_game_hint(const bd_game *game, int ball, int pocket, bd_stroke *stroke,
                              bd_room *room, bd_error *error);

#ifdef __cplusplus
}
#endif

#endif
