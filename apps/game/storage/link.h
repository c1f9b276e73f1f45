/* A table, a shot and a game in progress as one line of text that fits in a URL's fragment. Every
 * number keeps its bits. docs/web.md gives the format. */
#ifndef GAME_LINK_H
#define GAME_LINK_H

#include <rules/match.h>

#define LINK_MAX_BALLS 1024
#define LINK_MAX_WALLS 1024
#define LINK_MAX_POINTS 8192 /* of all walls together */
#define LINK_MAX_POCKETS 64
#define LINK_MAX_NUMBERS 16

/* What a link's numbers mean. Add to them, and never reorder. */
enum {
    NUMBER_OPPONENT, /* 1 + the computer's level; 0 between two people */
    NUMBER_COMPUTER, /* the player that it is */
    NUMBER_SHOTS,
    NUMBER_HITS,
    NUMBER_BEST,
    NUMBER_CHECKERS, /* 1 for a scene on the marble's floor */
    NUMBER_COUNT
};

typedef struct game_link {
    char mode[16];  /* as in `bidama play MODE` */
    bd_scene scene; /* before the shot, which is its strike or its balls' velocities */
    bool has_shot;
    double until;  /* when the shot ends by the scene's clock; INFINITY for at rest */
    uint64_t hash; /* bd_world_hash at that end */
    bool has_match;
    bd_match match;
    /* The rest means what the mode says, and passes through. */
    uint64_t seed;
    size_t number_count;
    int64_t numbers[LINK_MAX_NUMBERS]; /* scores, the opponent's level, ... */
    bool has_looks;
    uint32_t looks[LINK_MAX_BALLS]; /* one for each ball of the scene */
} game_link;

typedef enum link_status {
    LINK_OK = 0,
    LINK_ABSENT,  /* the text holds no link at all */
    LINK_DAMAGED, /* cut short, altered, or not a table that can be played */
    LINK_NEWER,   /* made by a later version of the game */
    LINK_TOO_BIG, /* past one of the limits above */
    LINK_NO_MEMORY
} link_status;

/* Makes the fragment, "bidama1." and then letters, digits, '-' and '_'. The caller frees `*text`.
 */
link_status link_encode(const game_link *link, char **text);

/* Reads a fragment, alone or in a URL. With LINK_OK, bd_scene_to_world accepts `link->scene`, a
 * match fits it, and the caller frees it with bd_scene_free. The shot may still be endless, so
 * play it on a budget. */
link_status link_decode(const char *text, game_link *link);

#endif
