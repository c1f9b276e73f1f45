/* The rules of the two-player games as plain data, under the public bd_game: events in, verdict
 * out.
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

#include <bidama/rules.h>

/* As a called ball. The cue ball is never called. */
#define NO_CALL 0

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
    bool has_called_shots;  /* as a setting */
    bool has_colors;        /* reds and colors in turn, as at snooker */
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
    bool may_push_out;              /* on the shot after a legal break */
    bool push_out;                  /* the player sets it, if allowed, before shooting */
    bool calls_shots;               /* a setting, which lasts through a new rack */
    int called_ball, called_pocket; /* for the next shot; see bd_match_call */
    bool on_color;                  /* at snooker: the player has just potted a red */
    bool free_ball;                 /* at snooker: any ball may stand in for the ball on */
    int run;                        /* the points of the player's present visit */
    bd_group group[2];
    int fouls[2]; /* in a row; warn a player who is one short of `fouls_that_lose` */
    int score[2]; /* marbles won, points made, or balls legally pocketed; never over `goal` */
    int goal;     /* the score that wins, or 0 */
    int winner;   /* BD_NOBODY until the game ends */
    bd_ending ending;
    bd_bounds bounds; /* the playing surface, or the square around the ring */
} bd_match;

/* Racks the balls into `scene`, which the caller frees. Its strike is the usual break. */
bd_status bd_match_start(bd_match *match, bd_scene *scene, bd_preset_kind kind, bd_table table,
                         uint64_t seed, int breaker, bd_error *error);

/* Whether a match and a scene that came from outside fit together and can be played on. It does
 * not consult the presets, so a stored match outlives changes to them. */
bool bd_match_is_valid(const bd_match *match, const bd_scene *scene);

/* Why they cannot, as a clause; or NULL. */
const char *bd_match_flaw(const bd_match *match, const bd_scene *scene);

/* As bd_game_state gives it, for a scene's `meta.match`. */
void bd_match_state(const bd_match *match, char state[BD_GAME_STATE_SIZE]);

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

/* Whether the scores were level after the last ball, and it has just been put back. */
bool bd_match_is_tiebreak(const bd_match *match, const bd_scene *scene);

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

/* The balls that may be called or nominated for the next shot; none if it takes no call. */
bd_ball_set bd_match_callable(const bd_match *match, const bd_scene *scene);

/* Calls a ball, or takes the call back with NO_CALL. The pocket counts only with `calls_shots`.
 * False if that call cannot be made. */
bool bd_match_call(bd_match *match, const bd_scene *scene, int ball, int pocket);

/* The call that a strike speaks for: the callable ball nearest its line, and the pocket that a hit
 * on it points to. It changes nothing if the shot takes no call, or is plainly at a ball that is on
 * without one. */
void bd_match_call_obvious(bd_match *match, const bd_scene *scene, const bd_strike *strike);

/* The whole degrees to which a strike's cue must be raised to clear the rail and the balls behind.
 * 0 if a cue at its usual slight tilt clears them, and on a table with no slate. */
double bd_least_elevation(const bd_scene *scene, bd_bounds bounds, const bd_strike *strike);

/* ---- A shot ---- */

/* Whether a ball lies on a rail or beyond it. The ball need not be the scene's own. */
bool bd_is_off_table(const bd_scene *scene, bd_bounds bounds, const bd_ball *ball);

/* What the referee has seen so far. */
typedef struct bd_shot {
    int cue_ball;
    bd_ball_set targets;
    bd_ball_set in_play; /* at the start */
    bd_ball_set in_kitchen;
    bd_ball_set touching; /* the cue ball, at the start */
    double head_string, cue_radius;
    int first_hit;
    bd_ball_set first_hits; /* it, and any at the same instant */
    double first_hit_time;
    bool left_kitchen; /* the cue ball did, before its first hit */
    bool rail_after_hit;
    double last_rail_time;
    /* Until then: where the balls lie, the cue ball as of its last event, and whether it rose
     * there. */
    bd_vec2 lies[BD_MATCH_MAX_BALLS];
    bool is_aloft;
    bool jumped;         /* over any part of a ball */
    bd_ball_set hit;     /* by the cue ball */
    bd_ball_set on_rail; /* object balls that reached a cushion */
    bd_ball_set pocketed;
    bd_ball_set off_table; /* known only in bd_match_finish */
    int first_pocketed;    /* the first object ball to drop, or BD_NOBODY */
    int cushions;          /* met by the cue ball before it hit a second ball */
    bd_event last_cushion;
    uint64_t max_work; /* of the engine between two batches of events, or 0 for a generous bound */
} bd_shot;

bd_shot bd_shot_begin(const bd_match *match, const bd_scene *scene);

/* Takes the events of BD_RECORD_CONTACTS in order, in any number of calls. */
void bd_shot_see(bd_shot *shot, bd_events events);

/* Judges a shot, given the scene as it came to rest. Moves the match on, spots balls, gathers
 * marbles, and puts a cue ball that is in hand somewhere allowed. */
bd_verdict bd_match_finish(bd_match *match, bd_scene *scene, const bd_shot *seen);

/* Plays a strike to rest from `scene` and judges it. The strike's `ball` is ignored. BD_INVALID if
 * the game is over or a question is open. */
bd_status bd_match_play(bd_match *match, bd_scene *scene, const bd_strike *strike,
                        bd_verdict *verdict, bd_error *error);

#endif
