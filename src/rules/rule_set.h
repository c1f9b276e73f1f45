/* All that differs between games. A new game is a file in games/ that fills one of these, and a row
 * in games/table.c. */
#ifndef BD_RULES_RULE_SET_H
#define BD_RULES_RULE_SET_H

#include "rules/ideas.h"

/* For a set of an enumeration's values. */
#define FLAG(value) (1U << (value))

/* A question that a judge may ask. */
typedef struct bd_choice {
    bd_question question;
    int option_count;
    bd_option options[BD_MATCH_MAX_OPTIONS];
    double least_prospects; /* above these the computer takes the first option, else the second */
} bd_choice;

typedef struct bd_rule_set {
    bd_rules traits;

    /* ---- The rack ---- */
    size_t ball_count, pocket_count;
    bd_hand opening_hand;
    /* Changes to the preset's scene; may be NULL. */
    bd_status (*rack)(const bd_match *match, bd_scene *scene, bd_error *error);

    /* ---- A shot ---- */
    /* Which of the object balls in play may be hit first; NULL for all. */
    bd_ball_set (*targets)(const bd_match *match, bd_ball_set objects);
    /* Which of them may be called; NULL for none. */
    bd_ball_set (*callable)(const bd_match *match, bd_ball_set objects);
    /* Finds `match->hand` cleared, and `match->shots` and the score not yet counting the shot. */
    void (*judge)(bd_match *match, const bd_scene *scene, const bd_shot *shot, bd_verdict *verdict);
    /* Puts balls back or takes them away, once the turn has passed; may be NULL. */
    void (*respot)(bd_match *match, bd_scene *scene, bd_verdict *verdict);
    unsigned hands, endings;  /* the FLAGs of those that can occur, besides none */
    const bd_choice *choices; /* ends with BD_QUESTION_NONE; may be NULL */

    /* ---- Ball in hand, if it has `hands` ---- */
    /* The nearest point of the area that `match->hand` allows, whatever balls lie there. */
    bd_vec2 (*confine)(const bd_match *match, double radius, bd_vec2 position);
    /* Where the ball lies until the player moves it. */
    bd_vec2 (*hand_spot)(const bd_match *match, const bd_ball *cue_ball);

    /* ---- The computer ---- */
    /* Fills in a random shot that is worth a trial. */
    void (*suggest)(const bd_thinker *thinker, bd_idea *idea);
    /* The value of a position to the player who shoots next, up to 1; 0 with nothing on. */
    double (*prospects)(const bd_match *match, const bd_scene *scene);
    double point_value;      /* on the same scale */
    double aim_error_factor; /* 1 for a cue */
    double easy_aim_error;   /* degrees: what lets the newcomer of tests/rules win half the games */
    bool has_hard_break;     /* dear to simulate, and too wild to plan in detail */
} bd_rule_set;

/* NULL if no game is played on that preset. */
const bd_rule_set *bd_rule_set_of(bd_preset_kind kind);

/* The question that the match has open; NULL if none, or if its game has no such question. */
const bd_choice *bd_open_choice(const bd_match *match);

#endif
