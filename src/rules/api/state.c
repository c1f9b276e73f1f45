/* Writing and reading a game's state: words of the form key=value, where a value is a whole number,
 * a word, or several with commas. States are stored, so no key or word may change its meaning. */
#include "rules/api/state.h"

#include "base/error.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    SHOTS_IN_MID_GAME = 2, /* past the break, and the push out */
    MAX_WORD = 160
};

/* By the values of the enumerations. */
static const char *const tables[] = {"9ft", "7ft", "8ft", NULL};
static const char *const hands[] = {"none", "anywhere", "kitchen", "outside-ring", "d", NULL};
static const char *const groups[] = {"open", "solids", "stripes", NULL};
static const char *const questions[] = {
    "none", "weak-break", "eight-on-break", "eight-on-foul-break", "push-out", "after-foul", NULL};
static const char *const endings[] = {"none",           "game-ball",       "early-eight",
                                      "foul-on-eight",  "three-fouls",     "score",
                                      "uncalled-eight", "eight-off-table", NULL};
static const char *const answers[] = {"no", "yes", NULL}; /* these mark a bool */

/* One int, enumeration or bool of a bd_match, or with a count of 2 one for each player. */
typedef struct field {
    const char *key;
    size_t offset;
    int count;
    const char *const *words; /* or NULL for numbers */
} field;

_Static_assert(sizeof(bd_hand) == sizeof(int), "enumerations are copied as ints");

#define FIELD(name, count, words)                                                                  \
    { #name, offsetof(bd_match, name), count, words }

static const field fields[] = {
    FIELD(table, 1, tables),
    FIELD(calls_shots, 1, answers),
    FIELD(breaker, 1, NULL),
    FIELD(player, 1, NULL),
    FIELD(shots, 1, NULL),
    FIELD(hand, 1, hands),
    FIELD(question, 1, questions),
    FIELD(may_push_out, 1, answers),
    FIELD(push_out, 1, answers),
    FIELD(called_ball, 1, NULL),
    FIELD(called_pocket, 1, NULL),
    FIELD(on_color, 1, answers),
    FIELD(free_ball, 1, answers),
    FIELD(group, 2, groups),
    FIELD(fouls, 2, NULL),
    FIELD(score, 2, NULL),
    FIELD(run, 1, NULL),
    FIELD(goal, 1, NULL),
    FIELD(winner, 1, NULL),
    FIELD(ending, 1, endings),
    {0},
};

bd_match bd_ordinary_turn(const bd_rules *rules) {
    return (bd_match){.kind = rules->kind,
                      .shots = SHOTS_IN_MID_GAME,
                      .goal = rules->points_to_win,
                      .winner = BD_NOBODY};
}

/* ---- Writing ---- */

static void get_field(const bd_match *match, const field *f, int values[2]) {
    const char *place = (const char *)match + f->offset;
    if (f->words == answers) {
        values[0] = *(const bool *)place;
    } else {
        memcpy(values, place, (size_t)f->count * sizeof *values);
    }
}

static void put_text(char *text, const char *more) {
    size_t size = strlen(text);
    (void)snprintf(text + size, BD_GAME_STATE_SIZE - size, "%s", more);
}

static void put_values(char *text, const field *f, const int *values) {
    put_text(text, " ");
    put_text(text, f->key);
    for (int i = 0; i < f->count; i++) {
        char number[16];
        (void)snprintf(number, sizeof number, "%d", values[i]);
        put_text(text, i == 0 ? "=" : ",");
        put_text(text, f->words ? f->words[values[i]] : number);
    }
}

void bd_state_write(const bd_match *match, const ball_roles *roles, char text[BD_GAME_STATE_SIZE]) {
    const bd_rules *rules = bd_match_rules(match);
    bd_match ordinary = bd_ordinary_turn(rules);
    (void)snprintf(text, BD_GAME_STATE_SIZE, "rules=%s seed=%" PRIu64, rules->name, match->seed);
    for (const field *f = fields; f->key; f++) {
        int values[2] = {0}, usual[2] = {0};
        get_field(match, f, values);
        get_field(&ordinary, f, usual);
        /* A game's usual goal is the one default that could change. */
        bool has_goal = f->offset == offsetof(bd_match, goal) && match->goal > 0;
        if (has_goal || memcmp(values, usual, sizeof values) != 0) {
            put_values(text, f, values);
        }
    }
    ball_roles in_order = roles_in_order((size_t)roles->count);
    if (memcmp(roles->of_index, in_order.of_index, (size_t)roles->count * sizeof(int)) != 0) {
        put_values(text, &(field){.key = "roles", .count = roles->count}, roles->of_index);
    }
}

void bd_match_state(const bd_match *match, char state[BD_GAME_STATE_SIZE]) {
    ball_roles in_order = roles_in_order(0);
    bd_state_write(match, &in_order, state);
}

/* ---- Reading ---- */

static bool read_value(const char *text, size_t size, const char *const *words, int *value) {
    for (*value = 0; words && words[*value]; ++*value) {
        if (strlen(words[*value]) == size && strncmp(text, words[*value], size) == 0) {
            return true;
        }
    }
    char *end = NULL;
    *value = (int)strtol(text, &end, 10);
    return !words && size > 0 && size < 10 && end == text + size;
}

static bd_status read_values(const char *text, const field *f, int *values, bd_error *error) {
    for (int i = 0; i < f->count; i++) {
        size_t size = strcspn(text, ",");
        if (!read_value(text, size, f->words, &values[i])) {
            return BD_FAIL(error, BD_INVALID, "the match's %s cannot be \"%.*s\"", f->key,
                           (int)size, text);
        }
        if ((text[size] == ',') != (i + 1 < f->count)) {
            return BD_FAIL(error, BD_INVALID, "the match's %s takes %d value%s", f->key, f->count,
                           f->count == 1 ? "" : "s, with commas between");
        }
        text += size + 1;
    }
    return BD_OK;
}

static bd_status read_field(const char *text, const field *f, bd_match *match, bd_error *error) {
    int values[2] = {0};
    BD_TRY(read_values(text, f, values, error));
    char *place = (char *)match + f->offset;
    if (f->words == answers) {
        *(bool *)place = values[0] != 0;
    } else {
        memcpy(place, values, (size_t)f->count * sizeof *values);
    }
    return BD_OK;
}

static bd_status read_pair(const char *key, const char *value, bd_match *match, ball_roles *roles,
                           bd_error *error) {
    if (strcmp(key, "rules") == 0) {
        const char *own = bd_match_rules(match)->name;
        return strcmp(value, own) == 0
                   ? BD_OK
                   : BD_FAIL(error, BD_INVALID, "the saved match is of %s, not of %s", value, own);
    }
    if (strcmp(key, "seed") == 0) {
        char *end = NULL;
        match->seed = strtoull(value, &end, 10);
        return end > value && !*end
                   ? BD_OK
                   : BD_FAIL(error, BD_INVALID, "the match's seed cannot be \"%s\"", value);
    }
    if (strcmp(key, "roles") == 0) {
        return read_values(value, &(field){.key = key, .count = roles->count}, roles->of_index,
                           error);
    }
    for (const field *f = fields; f->key; f++) {
        if (strcmp(key, f->key) == 0) {
            return read_field(value, f, match, error);
        }
    }
    return BD_FAIL(error, BD_INVALID, "a match has no \"%s\" in version " BD_VERSION, key);
}

bd_status bd_state_read(const char *text, bd_match *match, ball_roles *roles, bd_error *error) {
    for (text += strspn(text, SPACES); *text; text += strspn(text, SPACES)) {
        size_t size = strcspn(text, SPACES);
        char word[MAX_WORD];
        (void)snprintf(word, sizeof word, "%.*s", (int)(size < MAX_WORD ? size : MAX_WORD), text);
        for (const char *letter = word; *letter; letter++) {
            if (*letter < ' ' || *letter > '~') {
                return BD_FAIL(error, BD_INVALID, "a match is written in plain ASCII");
            }
        }
        char *equals = strchr(word, '=');
        if (!equals || size >= MAX_WORD) {
            return BD_FAIL(error, BD_INVALID, "in the match, \"%.40s\" is no key=value", word);
        }
        *equals = '\0';
        BD_TRY(read_pair(word, equals + 1, match, roles, error));
        text += size;
    }
    return BD_OK;
}
