/* Between scene documents and the game's tables. */
#include "scene_files.h"

#include "common/scene_looks.h"
#include "model/drop/drop.h"
#include "model/mode.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool scene_file_load(const char *path, loaded_scene *loaded, game_options *options,
                     bd_error *error) {
    const bd_document *document = &loaded->document;
    bd_world *trial = NULL; /* only this way of making one names balls as the file does */
    *loaded = (loaded_scene){bd_document_defaults(), NULL};
    if (bd_document_load(path, &loaded->document, error) != BD_OK ||
        bd_document_to_world(document, &trial, error) != BD_OK) {
        return false;
    }
    bd_world_destroy(trial);
    loaded->looks = calloc(document->scene.ball_count + 1, sizeof *loaded->looks);
    if (!loaded->looks) {
        *error = OUT_OF_MEMORY;
        return false;
    }
    warn_of_unknown_looks(document);
    render_stage stage = stage_with_look(&document->scene, table_look_of(document));
    for (size_t i = 0; i < document->scene.ball_count; i++) {
        bd_label label = bd_document_label(document, i);
        loaded->looks[i] =
            stage_labeled_look(&stage, i, label.color, label.has_number ? label.number : NAN);
    }
    options->stage = stage;
    options->looks = loaded->looks;
    options->scene_mode = bd_document_meta(document, "mode");
    const char *ramps = bd_document_meta(document, "ramps");
    options->ramps = ramps ? (int)clamp(strtod(ramps, NULL), 0, DROP_MOST_RAMPS) : 0;
    return true;
}

void scene_file_free(loaded_scene *loaded) {
    bd_document_free(&loaded->document);
    free(loaded->looks);
    loaded->looks = NULL;
}

static bd_status label_ball(bd_document *document, size_t index, render_look look,
                            bd_error *error) {
    char color[16];
    (void)snprintf(color, sizeof color, "#%06x", (unsigned)look_rgb(look));
    bool numbered = look.finish == FINISH_SOLID || look.finish == FINISH_STRIPED;
    bd_label label = {.color = color, .number = look.number, .has_number = numbered};
    return bd_document_set_label(document, index, &label, error);
}

static bool make_document(const char *mode, const table *t, bd_document *document,
                          bd_error *error) {
    *document = bd_document_defaults();
    *error = OUT_OF_MEMORY;
    bool ok = bd_scene_copy(&t->scene, &document->scene, NULL) == BD_OK &&
              bd_document_set_meta(document, "mode", mode, error) == BD_OK &&
              bd_document_set_meta(document, "look", table_look_name(t->stage), error) == BD_OK;
    if (ok && bd_rules_named(mode)) {
        char state[BD_GAME_STATE_SIZE];
        bd_match_state(&t->match, state);
        ok = bd_document_set_meta(document, "match", state, error) == BD_OK;
    }
    for (size_t i = 0; ok && i < t->scene.ball_count; i++) {
        ok = label_ball(document, i, t->looks[i], error) == BD_OK;
    }
    return ok;
}

bool scene_file_append(const char *mode, const table *t, const char *path, bd_error *error) {
    bd_document document;
    bool ok = make_document(mode, t, &document, error) &&
              bd_document_append(&document, path, error) == BD_OK;
    bd_document_free(&document);
    return ok;
}

static bool describe_board(const table *t, bd_document *document, bd_error *error) {
    document->scene.balls[0].velocity = drop_velocity(t->aim.direction, t->aim.cue_speed);
    const char ramps[] = {(char)('0' + t->board.ramps), '\0'};
    return bd_document_set_meta(document, "ramps", ramps, error) == BD_OK;
}

bool scene_file_save(void *context, const char *mode, const table *t, char *message, size_t size) {
    (void)context;
    char name[32];
    int number = 0;
    do {
        (void)snprintf(name, sizeof name, "table-%d.json", ++number);
    } while (access(name, F_OK) == 0);
    bd_document document;
    bd_error error;
    bool is_board = mode_named(mode)->style == PLAY_DROP;
    bool ok =
        make_document(is_board ? mode_for_files(PLAY_DROP)->name : mode, t, &document, &error) &&
        (!is_board || describe_board(t, &document, &error)) &&
        bd_document_save(&document, name, &error) == BD_OK;
    bd_document_free(&document);
    char *path = ok ? realpath(name, NULL) : NULL;
    (void)snprintf(message, size, "%s", path ? path : ok ? name : error.message);
    free(path);
    return ok;
}
