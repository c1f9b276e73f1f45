/* From a document to a game, and back. */
#include <bidama/io.h>

#include "textio/error.h"
#include "textio/span.h"

/* The document of the game's rack, whose labels say what each role looks like. */
static bd_status load_rack(const bd_game *game, bd_document *rack, bd_error *error) {
    bd_preset preset = bd_preset_defaults(bd_game_turn(game).preset);
    return bd_document_from_preset(&preset, rack, error);
}

static bool plays(bd_label ball, bd_label role) {
    if (ball.has_number && role.has_number) {
        return ball.number == role.number;
    }
    return ball.name && role.name && is_word((bd_span){ball.name, strlen(ball.name)}, role.name);
}

/* A ball whose label tells nothing has the role of its index. */
static bd_status find_roles(const bd_document *document, const bd_document *rack, int *roles,
                            bd_error *error) {
    size_t role_count = rack->scene.ball_count;
    bd_ball_set taken = 0;
    for (size_t i = 0; i < document->scene.ball_count; i++) {
        bd_label label = bd_document_label(document, i);
        size_t role = 0;
        while (role < role_count &&
               (taken >> role & 1 || !plays(label, bd_document_label(rack, role)))) {
            role++;
        }
        bool is_stranger = label.has_number && label.number != 0 && role == role_count &&
                           bd_document_label(rack, 1).has_number;
        role = role < role_count ? role : i;
        if (is_stranger || taken >> role & 1) {
            return FAIL(error, BD_INVALID,
                        "balls[%zu] is none of the balls of %s, or is one of them twice; give each "
                        "the number or name that it has in the rack",
                        i, bd_document_meta(rack, "mode"));
        }
        taken |= (bd_ball_set)1 << role;
        roles[i] = (int)role;
    }
    return BD_OK;
}

bd_status bd_document_to_game(const bd_document *document, const char *rules, bd_game **game,
                              bd_error *error) {
    if (!document || !game) {
        return FAIL_NULL(error, document ? "game" : "document");
    }
    bd_game_def def = bd_game_defaults(rules ? rules : bd_document_meta(document, "mode"));
    bd_game *racked = NULL;
    TRY(bd_game_create(&def, &racked, error));
    bd_document rack;
    bd_status status = load_rack(racked, &rack, error);
    bd_game_destroy(racked);
    TRY(status);
    int roles[BD_MATCH_MAX_BALLS];
    def.scene = &document->scene;
    def.state = bd_document_meta(document, "match");
    if (document->scene.ball_count <= rack.scene.ball_count) {
        def.roles = roles;
        status = find_roles(document, &rack, roles, error);
    }
    bd_document_free(&rack);
    TRY(status);
    return bd_game_create(&def, game, error);
}

static bd_status describe_game(const bd_game *game, const bd_document *rack, bd_document *document,
                               bd_error *error) {
    bd_scene scene = *bd_game_scene(game);
    scene.def.allocator = document->scene.def.allocator;
    TRY(bd_scene_copy(&scene, &document->scene, error));
    for (size_t i = 0; i < document->scene.ball_count; i++) {
        bd_label label = bd_document_label(rack, (size_t)bd_game_role(game, i));
        TRY(bd_document_set_label(document, i, &label, error));
    }
    char state[BD_GAME_STATE_SIZE];
    bd_game_state(game, state);
    TRY(bd_document_set_meta(document, "mode", bd_document_meta(rack, "mode"), error));
    TRY(bd_document_set_meta(document, "look", bd_document_meta(rack, "look"), error));
    return bd_document_set_meta(document, "match", state, error);
}

bd_status bd_document_from_game(const bd_game *game, bd_document *document, bd_error *error) {
    if (!game || !document) {
        return FAIL_NULL(error, game ? "document" : "game");
    }
    bd_document rack;
    TRY(load_rack(game, &rack, error));
    bd_document made = bd_document_defaults();
    bd_status status = describe_game(game, &rack, &made, error);
    bd_document_free(&rack);
    if (status != BD_OK) {
        bd_document_free(&made);
        return status;
    }
    *document = made;
    return BD_OK;
}
