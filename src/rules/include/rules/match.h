/* The rules of the two-player games: events in, verdict out.
 *
 * A game is a bd_match and a bd_scene whose balls are at rest. The match is plain data, so a copy
 * of it and of the scene's balls undoes a shot. One turn of the loop:
 *
 *     if (match.question)     bd_match_choose(...)     one of bd_match_options
 *     else if (match.hand)    bd_match_place(...)      any number of times, or never
 *     bd_match_play(...)      or, from a world of your own: bd_shot_begin, bd_shot_see,
 *                             bd_scene_update, bd_match_finish */
#ifndef BD_RULES_MATCH_H
#define BD_RULES_MATCH_H

#include <bidama/presets.h>

#define BD_MATCH_MAX_BALLS 32
#define BD_MATCH_MAX_OPTIONS 3
#define BD_NOBODY (-1)

/* Bit i stands for ball i of the scene. */
typedef uint32_t bd_ball_set;

/* Links store the values of these enumerations: add to them, and never renumber. */

/* Where the player may put the cue ball before shooting. It always lies somewhere allowed. */
typedef enum bd_hand {
    BD_HAND_NONE = 0,
    BD_HAND_ANYWHERE = 1,
    BD_HAND_KITCHEN = 2,     /* behind the head string */
    BD_HAND_OUTSIDE_RING = 3 /* on the ring's line, or up to a quarter of its radius outside */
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
    BD_QUESTION_PUSH_OUT = 4             /* accept or pass */
} bd_question;

typedef enum bd_option {
    BD_OPTION_ACCEPT = 0,       /* shoot at the table as it lies */
    BD_OPTION_BREAK = 1,        /* rack again and break */
    BD_OPTION_RETURN_BREAK = 2, /* rack again, and the other player breaks */
    BD_OPTION_PASS = 3          /* the other player shoots at the table as it lies */
} bd_option;

typedef enum bd_foul {
    BD_FOUL_NONE = 0,
    BD_FOUL_SCRATCH = 1,      /* the cue ball was pocketed */
    BD_FOUL_NO_HIT = 2,       /* it touched no ball */
    BD_FOUL_WRONG_BALL = 3,   /* it hit `first_hit` first, which is not among `targets` */
    BD_FOUL_NO_RAIL = 4,      /* after the hit, no ball reached a cushion or a pocket */
    BD_FOUL_WEAK_BREAK = 5,   /* nothing dropped, and fewer than four balls reached a cushion */
    BD_FOUL_KITCHEN = 6,      /* from behind the head string, it hit a ball there and never left */
    BD_FOUL_RED_NOT_FIRST = 7 /* an opening shot at caroms hit the other cue ball first */
} bd_foul;

typedef enum bd_ending {
    BD_ENDING_NONE = 0,
    BD_ENDING_GAME_BALL = 1,     /* the winner pocketed the eight or the nine */
    BD_ENDING_EARLY_EIGHT = 2,   /* the loser pocketed the eight before clearing a group */
    BD_ENDING_FOUL_ON_EIGHT = 3, /* the loser pocketed the eight on a foul */
    BD_ENDING_THREE_FOULS = 4,   /* the loser fouled three times in a row at nine-ball */
    BD_ENDING_SCORE = 5          /* the winner reached `goal` */
} bd_ending;

/* What a point is given for, which decides how a verdict is worded. */
typedef enum bd_scoring {
    BD_SCORING_POCKETS,  /* a ball pocketed */
    BD_SCORING_CAROMS,   /* the cue ball hitting both other balls */
    BD_SCORING_KNOCKOUTS /* a ball knocked out of an area */
} bd_scoring;

/* What an interface needs to know of a game, so that it never has to ask which game it is. */
typedef struct bd_rules {
    const char *name;    /* such as "eight-ball"; it never changes, so it can be stored */
    bd_preset_kind kind; /* of its rack */
    bd_scoring scoring;
    double top_speed;           /* of the cue */
    int points_to_win;          /* 0 if the score does not decide */
    int game_ball;              /* the ball that wins when pocketed, or 0 */
    int fouls_that_lose;        /* in a row; 0 if no number does */
    bd_ball_set group_balls[3]; /* by bd_group; none if the game has no groups */
    bool has_groups, has_push_out, has_table_sizes;
    bool has_own_cue_balls; /* the breaker strikes ball 0, and the other player ball 1 */
} bd_rules;

/* Each gives NULL if there is no such game. The indices run from 0 with no gap. */
const bd_rules *bd_rules_at(size_t index);
const bd_rules *bd_rules_named(const char *name);
const bd_rules *bd_rules_of(bd_preset_kind kind);

typedef struct bd_match {
    bd_preset_kind kind; /* names its rules */
    bd_table table;      /* of the next rack */
    uint64_t seed;       /* of the present rack */
    int breaker;         /* 0 or 1, like `player` */
    int player;          /* who shoots or decides next */
    int shots;           /* since the rack; 0 means that the next is the break */
    bd_hand hand;
    bd_question question;
    bool may_push_out; /* on the shot after a legal break */
    bool push_out;     /* the player sets it, if allowed, before shooting */
    bd_group group[2];
    int fouls[2]; /* in a row; warn a player who is one short of `fouls_that_lose` */
    int score[2]; /* marbles won, points made, or balls legally pocketed; never over `goal` */
    int goal;     /* the score that wins, or 0 */
    int winner;   /* BD_NOBODY until the game ends */
    bd_ending ending;
    bd_bounds bounds; /* the playing surface, or the square around the ring */
} bd_match;

/* Why a shot at caroms that was no foul did not score. */
typedef enum bd_miss {
    BD_MISS_NONE = 0,
    BD_MISS_NO_BALL = 1,
    BD_MISS_ONE_BALL = 2,
    BD_MISS_FEW_CUSHIONS = 3
} bd_miss;

typedef struct bd_verdict {
    int player; /* who shot */
    bd_foul foul;
    bd_miss miss;
    bd_hand hand;        /* what the next shooter has in hand because of this shot */
    int first_hit;       /* a ball, or BD_NOBODY */
    bd_ball_set targets; /* the balls that could be hit first */
    bd_ball_set taken;   /* pocketed, the cue ball included, or knocked out of the ring */
    bd_ball_set spotted; /* object balls that were put back */
    int points;          /* made by this shot */
    int balls_hit;       /* caroms: 0, 1 or 2 */
    int cushions;        /* caroms: before the second ball, or in all if that was missed */
    bool groups_decided; /* by this shot */
    bool shoots_again;
} bd_verdict;

/* Racks the balls into `scene`, which the caller frees. Its strike is the usual break. */
bd_status bd_match_start(bd_match *match, bd_scene *scene, bd_preset_kind kind, bd_table table,
                         uint64_t seed, int breaker, bd_error *error);

/* Whether a match and a scene that came from outside fit together and can be played on. It does
 * not consult the presets, so a stored match outlives changes to them. */
bool bd_match_is_valid(const bd_match *match, const bd_scene *scene);

const bd_rules *bd_match_rules(const bd_match *match);

/* The playing surface, or the square around the ring. */
bd_bounds bd_match_bounds(const bd_match *match);

/* The y of the head string: the kitchen is below it. */
double bd_match_head_string(const bd_match *match);

/* The ball that the player strikes. */
int bd_match_cue_ball(const bd_match *match);

/* The balls that the player may hit first. */
bd_ball_set bd_match_targets(const bd_match *match, const bd_scene *scene);

/* Those that may be aimed at: from behind the head string, only the ones beyond it. */
bd_ball_set bd_match_direct_targets(const bd_match *match, const bd_scene *scene);

/* ---- Before a shot ---- */

/* The answers to `match->question`; returns how many. */
int bd_match_options(const bd_match *match, bd_option options[BD_MATCH_MAX_OPTIONS]);

/* BD_INVALID if the option is not on offer. */
bd_status bd_match_choose(bd_match *match, bd_scene *scene, bd_option option, bd_error *error);

/* Whether `match->hand` lets the cue ball be put there, clear of the balls and cushions. */
bool bd_match_may_place(const bd_match *match, const bd_scene *scene, bd_vec2 position);

/* Puts the cue ball at the allowed spot nearest `position`, so that it can follow a pointer. False
 * if the ball is not in hand. */
bool bd_match_place(const bd_match *match, bd_scene *scene, bd_vec2 position);

/* ---- A shot ---- */

/* What the referee has seen so far. */
typedef struct bd_shot {
    int cue_ball;
    bd_ball_set targets;
    bd_ball_set in_play; /* at the start */
    bd_ball_set in_kitchen;
    double head_string, cue_radius;
    int first_hit;
    double first_hit_time;
    bool left_kitchen; /* the cue ball did, before its first hit */
    bool rail_after_hit;
    double last_rail_time;
    bd_ball_set hit;     /* by the cue ball */
    bd_ball_set on_rail; /* object balls that reached a cushion */
    bd_ball_set pocketed;
    int first_pocketed; /* the first object ball to drop, or BD_NOBODY */
    int cushions;       /* met by the cue ball before it hit a second ball */
    bd_event last_cushion;
} bd_shot;

bd_shot bd_shot_begin(const bd_match *match, const bd_scene *scene);

/* Takes the events of BD_RECORD_CONTACTS in order, in any number of calls. */
void bd_shot_see(bd_shot *shot, bd_events events);

/* Judges a shot, given the scene as it came to rest. Moves the match on, spots balls, gathers
 * marbles, and puts a cue ball that is in hand somewhere allowed. */
bd_verdict bd_match_finish(bd_match *match, bd_scene *scene, const bd_shot *shot);

/* Plays a strike to rest from `scene` and judges it. The strike's `ball` is ignored. BD_INVALID if
 * the game is over or a question is open. */
bd_status bd_match_play(bd_match *match, bd_scene *scene, const bd_strike *strike,
                        bd_verdict *verdict, bd_error *error);

#endif
