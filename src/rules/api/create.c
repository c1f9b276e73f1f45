/* Making a game from a rack or from a caller's position, copying it, and racking it again. */
#include "base/memory.h"
#include "math/vec.h"
#include "rules/api/game.h"
#include "rules/api/state.h"
#include "rules/rule_set.h"

#include <stdio.h>
#include <string.h>

const char *bd_rules_name(size_t index) {
    const bd_rules *rules = bd_rules_at(index);
    return rules ? rules->name : NULL;
}

bd_game_def bd_game_defaults(const char *rules) {
    return (bd_game_def){.rules = rules};
}

/* ---- A game's memory ---- */

static void refresh_view(bd_game *game) {
    game->view = game->table;
    game->view.balls = game->view_balls;
    game->view.ball_count = (size_t)game->roles.count;
    game->view.strike.ball =
        (bd_ball_id)index_of_role(&game->roles, bd_match_cue_ball(&game->match));
    for (int i = 0; i < game->roles.count; i++) {
        game->view_balls[i] = game->table.balls[game->roles.of_index[i]];
    }
}

/* With the allocator that the game has. */
static bd_status copy_position(const bd_match *match, bd_scene scene, bd_game *game,
                               bd_error *error) {
    game->match = *match;
    scene.def.allocator = game->table.def.allocator;
    return bd_scene_copy(&scene, &game->table, error);
}

static bd_game empty_game(bd_allocator allocator) {
    bd_game game = {.table = bd_scene_defaults()};
    game.table.def.allocator = allocator;
    return game;
}

static void free_parts(bd_game *game) {
    bd_scene_free(&game->table);
    bd_world_destroy(game->world);
}

/* If `status` says that `made` is whole, puts it in place of `*game`, and otherwise frees it. */
static bd_status install(bd_game *made, bd_status status, bd_game **game, bd_error *error) {
    if (status == BD_OK && !made->world) {
        status = bd_shot_world(&made->table, &made->world, error);
    }
    if (status == BD_OK && *game) {
        free_parts(*game);
    } else if (status == BD_OK) {
        *game = bd_allocate(&made->table.def.allocator, 1, sizeof **game);
        status = *game ? BD_OK : BD_FAIL_NO_MEMORY(error);
    }
    if (status != BD_OK) {
        free_parts(made);
        return status;
    }
    **game = *made;
    refresh_view(*game);
    return BD_OK;
}

void bd_game_destroy(bd_game *game) {
    if (game) {
        bd_allocator allocator = game->table.def.allocator;
        free_parts(game);
        bd_release(&allocator, game, 1, sizeof *game);
    }
}

bd_status bd_game_clone(const bd_game *game, bd_game **clone, bd_error *error) {
    if (!game || !clone) {
        return BD_FAIL_NULL(error, game ? "clone" : "game");
    }
    bd_game made = empty_game((*clone ? *clone : game)->table.def.allocator);
    made.roles = game->roles;
    return install(&made, copy_position(&game->match, game->table, &made, error), clone, error);
}

bd_status bd_game_adopt(bd_game *game, const played_shot *played, bd_error *error) {
    bd_scene after = game->table;
    after.balls = (bd_ball *)played->balls;
    after.def.time = played->time;
    bd_world *world = NULL;
    BD_TRY(bd_shot_world(&after, &world, error));
    bd_world_destroy(game->world);
    game->world = world;
    game->match = played->match;
    memcpy(game->table.balls, played->balls, after.ball_count * sizeof *after.balls);
    game->table.def.time = played->time;
    game->table.has_strike = false;
    refresh_view(game);
    return BD_OK;
}

bd_status bd_game_choose(bd_game *game, bd_option option, bd_error *error) {
    if (!game) {
        return BD_FAIL_NULL(error, "game");
    }
    bd_game made = empty_game(game->table.def.allocator);
    bd_status status = copy_position(&game->match, game->table, &made, error);
    if (status == BD_OK) {
        status = bd_match_choose(&made.match, &made.table, option, error);
    }
    bool lacks_balls = made.match.shots == 0 && (size_t)game->roles.count < made.table.ball_count;
    made.roles = lacks_balls ? roles_in_order(made.table.ball_count) : game->roles;
    return install(&made, status, &game, error);
}

/* ---- From a position ---- */

/* The box around the long, straight walls that run along x or y. */
static bd_bounds find_cushions(const bd_scene *scene) {
    bd_bounds box = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t w = 0; w < scene->wall_count; w++) {
        const bd_wall *wall = &scene->walls[w];
        for (size_t i = wall->closed ? 0 : 1; i < wall->point_count; i++) {
            bd_vec2 a = wall->points[i > 0 ? i - 1 : wall->point_count - 1], b = wall->points[i];
            if ((a.x == b.x || a.y == b.y) && vec2_distance(a, b) > 8 * scene->balls[0].radius) {
                box.min =
                    vec2(min_of(box.min.x, min_of(a.x, b.x)), min_of(box.min.y, min_of(a.y, b.y)));
                box.max =
                    vec2(max_of(box.max.x, max_of(a.x, b.x)), max_of(box.max.y, max_of(a.y, b.y)));
            }
        }
    }
    return box;
}

/* Sets the bounds, and for a later rack the size of table that they have. */
static bd_status measure_table(const bd_scene *scene, bd_match *match, bd_error *error) {
    bd_preset preset = bd_preset_defaults(match->kind);
    if (bd_match_rules(match)->scoring == BD_SCORING_KNOCKOUTS) {
        match->bounds = bd_preset_bounds(&preset);
        return BD_OK;
    }
    match->bounds = find_cushions(scene);
    bd_vec2 size = match->bounds.max;
    if (!(vec2_l1_norm(match->bounds.min) < 1e-3 * size.x && size.x < size.y)) {
        return BD_FAIL(error, BD_INVALID,
                       "%s needs a table with a corner at the origin and its length along +y",
                       bd_match_rules(match)->name);
    }
    match->bounds.min = vec2(0, 0);
    for (int table = BD_TABLE_8FT; table >= BD_TABLE_9FT; table--) {
        preset.table = (bd_table)table;
        match->table = bd_preset_bounds(&preset).max.y == size.y ? preset.table : match->table;
    }
    return BD_OK;
}

/* A role that no ball takes is filled with a pocketed one. */
static bd_status cast_balls(const bd_scene *scene, bd_game *game, bd_error *error) {
    const bd_rule_set *rules = bd_rule_set_of(game->match.kind);
    bd_ball absent = bd_ball_defaults();
    absent.radius = scene->balls[0].radius;
    absent.mass = scene->balls[0].mass;
    absent.pocket = 0;
    int cast = 0;
    for (int role = 0; role < (int)rules->ball_count; role++) {
        int index = index_of_role(&game->roles, role);
        cast += index != BD_NOBODY;
        BD_TRY(bd_scene_add_ball(&game->table, index == BD_NOBODY ? &absent : &scene->balls[index],
                                 error));
    }
    if (cast < game->roles.count) {
        return BD_FAIL(error, BD_INVALID, "at %s each ball needs a role of its own, from 0 to %zu",
                       rules->traits.name, rules->ball_count - 1);
    }
    return BD_OK;
}

static bd_status read_match(const bd_game_def *def, const bd_rules *rules, bd_game *game,
                            bd_error *error) {
    const bd_scene *scene = def->scene;
    game->match = bd_ordinary_turn(rules);
    game->match.seed = def->seed;
    game->match.calls_shots = def->calls_shots;
    game->roles = roles_in_order(scene->ball_count);
    if (def->roles) {
        memcpy(game->roles.of_index, def->roles, scene->ball_count * sizeof *def->roles);
    }
    if (def->state) {
        return bd_state_read(def->state, &game->match, &game->roles, error);
    }
    if (rules->has_own_cue_balls && scene->has_strike && scene->strike.ball < scene->ball_count) {
        game->match.player = game->roles.of_index[scene->strike.ball] == 1;
    }
    return BD_OK;
}

static bd_status take_position(const bd_game_def *def, const bd_rules *rules, bd_game *game,
                               bd_error *error) {
    const bd_scene *scene = def->scene;
    const bd_rule_set *set = bd_rule_set_of(rules->kind);
    size_t fewest = set->pocket_count > 0 ? 1 : set->ball_count;
    if (scene->ball_count < fewest || scene->ball_count > set->ball_count) {
        return BD_FAIL(error, BD_INVALID, "%s is played with %zu balls, and the scene has %zu",
                       rules->name, set->ball_count, scene->ball_count);
    }
    bd_world *checked = NULL; /* as it was given, so that a message has the caller's indices */
    BD_TRY(bd_shot_world(scene, &checked, error));
    bd_world_destroy(checked);
    BD_TRY(read_match(def, rules, game, error));
    BD_TRY(measure_table(scene, &game->match, error));
    bd_scene bare = *scene;
    bare.ball_count = 0;
    BD_TRY(copy_position(&game->match, bare, game, error));
    BD_TRY(cast_balls(scene, game, error));
    if (set->rack && scene->pocket_count < set->pocket_count) {
        BD_TRY(set->rack(&game->match, &game->table, error));
        game->table.strike = scene->strike;
    }
    int cue_ball = bd_match_cue_ball(&game->match);
    const char *flaw = index_of_role(&game->roles, cue_ball) == BD_NOBODY
                           ? "there is no cue ball"
                           : bd_match_flaw(&game->match, &game->table);
    if (flaw) {
        return BD_FAIL(error, BD_INVALID, "this is no game of %s: %s", rules->name, flaw);
    }
    bd_match_place(&game->match, &game->table, game->table.balls[cue_ball].position);
    return BD_OK;
}

static bd_status take_rack(const bd_game_def *def, const bd_rules *rules, bd_game *game,
                           bd_error *error) {
    if (def->state || def->roles) {
        return BD_FAIL(error, BD_INVALID, "a game's state and roles need its scene");
    }
    bd_match match;
    bd_scene rack;
    BD_TRY(bd_match_start(&match, &rack, rules->kind, def->table, def->seed, def->breaker, error));
    match.calls_shots = def->calls_shots;
    game->roles = roles_in_order(rack.ball_count);
    bd_status status = copy_position(&match, rack, game, error);
    bd_scene_free(&rack);
    return status;
}

static bd_status refuse_rules(bd_error *error) {
    char names[128] = "";
    for (size_t i = 0; bd_rules_name(i); i++) {
        size_t size = strlen(names);
        (void)snprintf(names + size, sizeof names - size, "%s%s", i ? ", " : "", bd_rules_name(i));
    }
    return BD_FAIL(error, BD_INVALID, "there are no such rules, only %s", names);
}

bd_status bd_game_create(const bd_game_def *def, bd_game **game, bd_error *error) {
    if (!def || !game) {
        return BD_FAIL_NULL(error, def ? "game" : "def");
    }
    const bd_rules *rules = def->rules ? bd_rules_named(def->rules) : NULL;
    if (!rules) {
        return refuse_rules(error);
    }
    if (def->calls_shots && !rules->has_called_shots) {
        return BD_FAIL(error, BD_INVALID, "shots are not called at %s", rules->name);
    }
    bd_game made = empty_game(def->allocator);
    bd_game *installed = NULL;
    bd_status status = (def->scene ? take_position : take_rack)(def, rules, &made, error);
    BD_TRY(install(&made, status, &installed, error));
    *game = installed;
    return BD_OK;
}
