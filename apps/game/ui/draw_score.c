/* The two players' panels. */
#include "draw.h"

#include "status.h"

enum {
    EIGHT = 8,
    GROUP_SIZE = 7
};

/* Draws the balls from `first` to `last` that are in play, and returns how many those are. */
static int draw_balls_left(const game *g, render_rect row, size_t first, size_t last) {
    const table *t = game_shown_table(g);
    double step = fmin(21, row.width / (double)(last - first + 1));
    int left = 0;
    for (size_t i = first; i <= last; i++) {
        if (t->scene.balls[i].pocket == BD_IN_PLAY) {
            overlay_ball(g->renderer, (bd_vec2){row.x + step * (left++ + 0.5), row.y}, step / 2 - 1,
                         t->looks[i]);
        }
    }
    return left;
}

static void draw_standing(const game *g, int player, render_rect row, const theme *colors) {
    const table *t = game_shown_table(g);
    const bd_match *match = &t->match;
    sentence text = {""};
    if (match->goal > 0) {
        sentence_add(&text, game_language(g), SAY_SCORE, match->score[player], match->goal);
    } else if (match->kind == BD_PRESET_NINE_BALL) {
        if (match->fouls[player] > 0) {
            sentence_add(&text, game_language(g), SAY_FOULS, match->fouls[player]);
        } else if (match->player == player) {
            draw_balls_left(g, row, 1, t->scene.ball_count - 1);
        }
    } else if (match->group[player] == BD_GROUP_OPEN) {
        sentence_add(&text, game_language(g), SAY_OPEN_TABLE);
    } else {
        size_t first = match->group[player] == BD_GROUP_SOLIDS ? 1 : EIGHT + 1;
        if (draw_balls_left(g, row, first, first + GROUP_SIZE - 1) == 0) {
            draw_balls_left(g, row, EIGHT, EIGHT);
        }
    }
    if (match->kind == BD_PRESET_THREE_CUSHION) {
        overlay_ball(g->renderer, (bd_vec2){row.x + row.width - 10, row.y - 10}, 11,
                     t->looks[player != match->breaker]);
    }
    render_text style = {.size = match->goal > 0 ? 16 : 13,
                         .color = match->goal > 0 ? colors->ink : colors->faint};
    draw_label(g, (bd_vec2){row.x, row.y}, text.text, style, row.width);
}

void draw_score(const game *g, const theme *colors) {
    const bd_match *match = &game_shown_table(g)->match;
    render_rect box = g->layout.score;
    box.width = box.width / 2 - 3;
    for (int player = 0; player < 2; player++) {
        bool active = player == (match->winner == BD_NOBODY ? match->player : match->winner);
        overlay_box(g->renderer, box, CORNER, colors->plate);
        if (active) {
            overlay_outline(g->renderer, box, CORNER, 1.5, render_rgb(ACCENT));
        }
        sentence name = {""};
        phrase level = phrase_after(SAY_EASY, g->settings.value[SETTING_OPPONENT]);
        sentence_add(&name, game_language(g), player == g->computer ? SAY_NAME_AND_LEVEL : SAY_NAME,
                     status_player_name(g, player), say(g, level));
        render_text style = {
            .size = 13, .color = active ? render_rgb(ACCENT) : colors->faint, .bold = true};
        draw_label(g, (bd_vec2){box.x + 12, box.y + 13}, name.text, style, box.width - 50);
        draw_standing(g, player, (render_rect){box.x + 12, box.y + 34, box.width - 24, 0}, colors);
        box.x += box.width + 6;
    }
}
