/* The referee's verdict, in words. */
#include "screen.h"

#include <stdio.h>
#include <string.h>

enum {
    LIST_SIZE = 320,
    REDS = 15
};

sentence status_ball_name(const screen *ui, const bd_match *match, int ball, bool with_article) {
    static const phrase colors[] = {SAY_RED,  SAY_YELLOW, SAY_GREEN, SAY_BROWN,
                                    SAY_BLUE, SAY_PINK,   SAY_BLACK};
    sentence name = {""};
    if (!bd_match_rules(match)->has_colors) {
        ADD(ui, &name, with_article ? SAY_THE_BALL : SAY_POINTS, ball);
        return name;
    }
    size_t color = ball > REDS ? (size_t)(ball - REDS) % COUNT_OF(colors) : 0;
    ADD(ui, &name,
        !with_article ? SAY_NAME
        : color > 0   ? SAY_THE_COLOR
                      : SAY_A_COLOR,
        say(ui, colors[color]));
    return name;
}

static void add_list(sentence *line, const screen *ui, const bd_match *match, phrase what,
                     bd_ball_set balls) {
    char list[LIST_SIZE] = "";
    for (int number = 1; number < BD_MATCH_MAX_BALLS; number++) {
        size_t used = strlen(list);
        if (balls >> number & 1) {
            (void)snprintf(list + used, sizeof list - used, "%s%.20s", used ? ", " : "",
                           status_ball_name(ui, match, number, false).text);
        }
    }
    if (list[0]) {
        ADD(ui, line, what, list);
    }
}

static void add_wrong_ball(sentence *line, const screen *ui, const bd_match *after,
                           const bd_verdict *verdict) {
    sentence hit = status_ball_name(ui, after, verdict->first_hit, true);
    if (bd_match_rules(after)->has_colors) {
        ADD(ui, line, SAY_FOUL_NOT_ON, hit.text);
        return;
    }
    int lowest = 0;
    while (lowest < BD_MATCH_MAX_BALLS - 1 && !(verdict->targets >> lowest & 1)) {
        lowest++;
    }
    const bd_ball_set *groups = bd_match_rules(after)->group_balls;
    bool solids = (verdict->targets & groups[BD_GROUP_SOLIDS]) != 0;
    bool stripes = (verdict->targets & groups[BD_GROUP_STRIPES]) != 0;
    phrase wanted = solids && stripes ? SAY_EITHER_GROUP : solids ? SAY_A_SOLID : SAY_A_STRIPE;

    sentence target = {""};
    ADD(ui, &target, solids || stripes ? wanted : SAY_THE_BALL, lowest);
    ADD(ui, line, SAY_FOUL_WRONG_BALL, hit.text, target.text);
}

static void add_foul(sentence *line, const screen *ui, const bd_match *after,
                     const bd_verdict *verdict) {
    static const phrase fouls[] = {[BD_FOUL_SCRATCH] = SAY_FOUL_SCRATCH,
                                   [BD_FOUL_NO_HIT] = SAY_FOUL_NO_HIT,
                                   [BD_FOUL_NO_RAIL] = SAY_FOUL_NO_RAIL,
                                   [BD_FOUL_WEAK_BREAK] = SAY_FOUL_WEAK_BREAK,
                                   [BD_FOUL_KITCHEN] = SAY_FOUL_KITCHEN,
                                   [BD_FOUL_RED_NOT_FIRST] = SAY_FOUL_RED_NOT_FIRST,
                                   [BD_FOUL_WRONG_POT] = SAY_FOUL_WRONG_POT,
                                   [BD_FOUL_FREE_BALL_SNOOKER] = SAY_FOUL_FREE_BALL_SNOOKER,
                                   [BD_FOUL_OFF_TABLE] = SAY_FOUL_OFF_TABLE,
                                   [BD_FOUL_JUMP] = SAY_FOUL_JUMP};
    bool is_yours = ui->game->computer != BD_NOBODY && verdict->player != ui->game->computer;
    ADD(ui, line, verdict->foul && !is_yours ? SAY_SHOT_BY : SAY_NOTHING,
        status_player_name(ui, verdict->player));
    if (verdict->foul == BD_FOUL_WRONG_BALL) {
        add_wrong_ball(line, ui, after, verdict);
    } else {
        ADD(ui, line, fouls[verdict->foul]);
    }
}

static void add_pocketed(sentence *line, const screen *ui, const bd_match *after,
                         const bd_verdict *verdict) {
    ADD(ui, line, verdict->foul || verdict->taken ? SAY_NOTHING : SAY_NONE_POCKETED);
    /* A color comes back as a matter of course. */
    bool has_colors = bd_match_rules(after)->has_colors;
    bd_ball_set spotted = has_colors && !verdict->foul ? 0 : verdict->spotted;
    add_list(line, ui, after, SAY_POCKETED, verdict->taken & ~spotted);
    add_list(line, ui, after, SAY_SPOTTED, spotted);
    ADD(ui, line, verdict->miss == BD_MISS_NOT_AS_CALLED ? SAY_NOT_AS_CALLED : SAY_NOTHING);
    ADD(ui, line, verdict->penalty > 0 ? SAY_PENALTY : SAY_NOTHING,
        status_player_name(ui, 1 - verdict->player), verdict->penalty);
    if (verdict->groups_decided) {
        bool solids = after->group[verdict->player] == BD_GROUP_SOLIDS;
        ADD(ui, line, solids ? SAY_GETS_SOLIDS : SAY_GETS_STRIPES,
            status_player_name(ui, verdict->player));
    }
}

void status_add_verdict(sentence *line, const screen *ui, const bd_match *after,
                        const bd_verdict *verdict) {
    static const phrase misses[] = {[BD_MISS_NO_BALL] = SAY_NO_BALL,
                                    [BD_MISS_ONE_BALL] = SAY_ONE_BALL,
                                    [BD_MISS_FEW_CUSHIONS] = SAY_FEW_CUSHIONS};
    add_foul(line, ui, after, verdict);
    switch (bd_match_rules(after)->scoring) {
    case BD_SCORING_KNOCKOUTS:
        ADD(ui, line, verdict->points > 0 ? SAY_MARBLES_WON : SAY_NO_MARBLES, verdict->points);
        break;
    case BD_SCORING_CAROMS:
        ADD(ui, line, verdict->points > 0 ? SAY_POINT : misses[verdict->miss], verdict->cushions);
        break;
    case BD_SCORING_POCKETS:
        add_pocketed(line, ui, after, verdict);
        break;
    }
}
