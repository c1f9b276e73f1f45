/* A preset as a document: its balls' labels, its mode and its look. */
#include <bidama/io.h>

#include "textio/error.h"

static const struct {
    const char *mode, *look;
} kinds[] = {
    [BD_PRESET_MARBLE] = {"marble", "checkers"},
    [BD_PRESET_CRADLE] = {"cradle", "plain"},
    [BD_PRESET_GAS] = {"gas", "plain"},
    [BD_PRESET_EIGHT_BALL] = {"eight-ball", "pool"},
    [BD_PRESET_NINE_BALL] = {"nine-ball", "pool"},
    [BD_PRESET_THREE_CUSHION] = {"three-cushion", "carom"},
    [BD_PRESET_RING] = {"ring", "earth"},
    [BD_PRESET_GALTON] = {"galton", "board"},
    [BD_PRESET_SNOOKER] = {"snooker", "snooker"},
};

static bd_label label_of(bd_preset_kind kind, size_t ball) {
    static const bd_label marbles[] = {{.name = "marble", .color = "#ff00ff"},
                                       {.name = "target", .color = "#00c000"}};
    static const bd_label caroms[] = {{.name = "white", .color = "#f7f4ea"},
                                      {.name = "yellow", .color = "#f5c211"},
                                      {.name = "red", .color = "#d3222a"}};
    static const bd_label snooker[] = {
        {.name = "red", .color = "#c8141c"},   {.name = "yellow", .color = "#f7cd1a"},
        {.name = "green", .color = "#045c34"}, {.name = "brown", .color = "#7d451c"},
        {.name = "blue", .color = "#1447c8"},  {.name = "pink", .color = "#f78fa7"},
        {.name = "black", .color = "#141417"}};
    static const bd_label cue = {.name = "cue", .color = "#f7f4ea"};
    static const char *const suits[] = {"#f5c211", "#1c50b8", "#d3222a", "#5e2d91",
                                        "#f07818", "#12803c", "#7d1f1f", "#18181a"};
    static const char *const glass[] = {"#2a7de1", "#22a06b", "#f2a413", "#8e5bd6", "#17b0c4"};
    switch (kind) {
    case BD_PRESET_MARBLE:
        return marbles[ball];
    case BD_PRESET_THREE_CUSHION:
        return caroms[ball];
    case BD_PRESET_GALTON:
        return (bd_label){.color = glass[ball % 5]};
    case BD_PRESET_SNOOKER:
        return ball == 0 ? cue : snooker[ball < 16 ? 0 : ball - 15];
    case BD_PRESET_RING:
        return ball == 0 ? (bd_label){.name = "shooter", .color = "#e0303e"}
                         : (bd_label){.color = glass[ball % 5]};
    case BD_PRESET_EIGHT_BALL:
    case BD_PRESET_NINE_BALL:
        return ball == 0 ? cue
                         : (bd_label){.color = suits[(ball - 1) % 8],
                                      .number = (double)ball,
                                      .has_number = true};
    default:
        return (bd_label){0};
    }
}

static bd_status add_notes(bd_preset_kind kind, bd_document *document, bd_error *error) {
    for (size_t i = 0; i < document->scene.ball_count; i++) {
        bd_label label = label_of(kind, i);
        if (label.color) {
            TRY(bd_document_set_label(document, i, &label, error));
        }
    }
    TRY(bd_document_set_meta(document, "mode", kinds[kind].mode, error));
    return bd_document_set_meta(document, "look", kinds[kind].look, error);
}

bd_status bd_document_from_preset(const bd_preset *preset, bd_document *document, bd_error *error) {
    if (!document) {
        return FAIL_NULL(error, "document");
    }
    bd_document made = bd_document_defaults();
    TRY(bd_preset_build(preset, &made.scene, error));
    bd_status status = add_notes(preset->kind, &made, error);
    if (status != BD_OK) {
        bd_document_free(&made);
        return status;
    }
    *document = made;
    return BD_OK;
}
