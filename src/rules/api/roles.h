/* The rules know a ball by its role, which is its index in the game's preset. A caller's scene may
 * hold fewer balls, in any order. */
#ifndef BD_RULES_API_ROLES_H
#define BD_RULES_API_ROLES_H

#include <bidama/rules.h>

typedef struct ball_roles {
    int count; /* of the caller's balls */
    int of_index[BD_MATCH_MAX_BALLS];
} ball_roles;

static inline ball_roles roles_in_order(size_t count) {
    ball_roles roles = {.count = (int)count};
    for (int i = 0; i < BD_MATCH_MAX_BALLS; i++) {
        roles.of_index[i] = i;
    }
    return roles;
}

/* BD_NOBODY if the caller has no such ball. */
static inline int index_of_role(const ball_roles *roles, int role) {
    for (int i = 0; i < roles->count; i++) {
        if (roles->of_index[i] == role) {
            return i;
        }
    }
    return BD_NOBODY;
}

static inline bd_ball_set indices_of_roles(const ball_roles *roles, bd_ball_set set) {
    bd_ball_set indices = 0;
    for (int i = 0; i < roles->count; i++) {
        indices |= (set >> roles->of_index[i] & 1U) << i;
    }
    return indices;
}

#endif
