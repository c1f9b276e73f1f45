/* Finding a scene file's look, and warning of what cannot be drawn as the file asks. */
#include "common/scene_looks.h"

#include "common/color.h"
#include "common/messages.h"
#include "textio/escape.h"

table_look table_look_of(const bd_document *document) {
    table_look look = table_look_of_mode(bd_document_meta(document, "mode"));
    bd_vec2 gravity = document->scene.def.physics.gravity;
    if (look == LOOK_PLAIN && (gravity.x != 0 || gravity.y != 0)) {
        look = LOOK_BOARD;
    }
    (void)table_look_named(bd_document_meta(document, "look"), &look);
    return look;
}

void warn_of_unknown_looks(const bd_document *document) {
    const char *name = bd_document_meta(document, "look");
    table_look look = table_look_of(document);
    if (name && !table_look_named(name, &look)) {
        say("meta.look is \"%s\", not pool, snooker, carom, earth, checkers, board or plain; drawn "
            "as %s",
            EXCERPT(name), table_look_name(look));
    }
    size_t unknown = 0;
    for (size_t i = 0; i < document->scene.ball_count; i++) {
        const char *text = bd_document_label(document, i).color;
        css_color color;
        if (text && !css_color_parse(text, &color) && unknown++ == 0) {
            say("balls[%zu].color is \"%s\", which is no CSS color name, #rrggbb, rgb() or hsl(); "
                "the ball gets its usual color",
                i, EXCERPT(text));
        }
    }
    if (unknown > 1) {
        say("%zu balls in all have an unknown color", unknown);
    }
}
