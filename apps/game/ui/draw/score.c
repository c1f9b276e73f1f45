/* The two players' panels. */
#include "draw.h"

/* Draws the balls of a set that are in play, and returns how many those are. */
static int draw_balls_left(const screen *ui, render_rect row, bd_ball_set balls) {
    const table *t = game_shown_table(ui->game);
    double step = fmin(21, row.width / __builtin_popcount(balls));
    int left = 0;
    for (size_t i = 0; i < t->scene.ball_count; i++) {
        if ((balls >> i & 1) && t->scene.balls[i].pocket == BD_IN_PLAY) {
            overlay_ball(ui->renderer, vec2(row.x + step * (left++ + 0.5), row.y), step / 2 - 1,
                         t->looks[i]);
        }
    }
    return left;
}

/* The score, and for the player at the table the break and the balls on. */
static void draw_points(const screen *ui, int player, render_rect row, const theme *colors) {
    const table *t = game_shown_table(ui->game);
    const bd_match *match = &t->match;
    bool is_playing = player == match->player && match->winner == BD_NOBODY;
    sentence text = {""};
    ADD(ui, &text, is_playing && match->run > 0 ? SAY_POINTS_AND_BREAK : SAY_POINTS,
        match->score[player], match->run);
    render_text style = {.size = 16, .color = colors->ink};
    draw_label(ui, vec2(row.x, row.y), text.text, style, row.width * 0.55 - 5);
    bd_match plain = *match;
    plain.free_ball = false;
    plain.called_ball = NO_CALL;
    bd_ball_set on = is_playing ? bd_match_targets(&plain, &t->scene) : 0;
    on = match->on_color ? on : on & ~(on - 1); /* one red stands for all */
    double width = fmin(row.width * 0.45, 17.0 * __builtin_popcount(on));
    draw_balls_left(ui, (render_rect){row.x + row.width - width, row.y, width, 0}, on);
}

static void draw_standing(const screen *ui, int player, render_rect row, const theme *colors) {
    const table *t = game_shown_table(ui->game);
    const bd_match *match = &t->match;
    const bd_rules *rules = bd_match_rules(match);
    sentence text = {""};
    if (match->goal > 0) {
        ADD(ui, &text, SAY_SCORE, match->score[player], match->goal);
    } else if (!rules->has_groups) {
        if (match->fouls[player] > 0) {
            ADD(ui, &text, SAY_FOULS, match->fouls[player]);
        } else if (match->player == player) {
            draw_balls_left(ui, row, (bd_ball_set)((1ULL << t->scene.ball_count) - 2));
        }
    } else if (match->group[player] == BD_GROUP_OPEN) {
        ADD(ui, &text, SAY_OPEN_TABLE);
    } else if (draw_balls_left(ui, row, rules->group_balls[match->group[player]]) == 0) {
        draw_balls_left(ui, row, 1U << rules->game_ball);
    }
    if (rules->has_own_cue_balls) {
        overlay_ball(ui->renderer, vec2(row.x + row.width - 10, row.y - 10), 11,
                     t->looks[player != match->breaker]);
    }
    render_text style = {.size = match->goal > 0 ? 16 : 13,
                         .color = match->goal > 0 ? colors->ink : colors->faint};
    draw_label(ui, vec2(row.x, row.y), text.text, style, row.width);
}

void draw_score(const screen *ui, const theme *colors) {
    const bd_match *match = &game_shown_table(ui->game)->match;
    render_rect box = ui->layout.score;
    box.width = box.width / 2 - 3;
    for (int player = 0; player < 2; player++) {
        bool active = player == (match->winner == BD_NOBODY ? match->player : match->winner);
        overlay_box(ui->renderer, box, CORNER, colors->plate);
        if (active) {
            overlay_outline(ui->renderer, box, CORNER, 1.5, render_rgb(ACCENT));
        }
        sentence name = {""};
        phrase level = choices[choice_index(SETTING_OPPONENT, ui->game->level)].label;
        ADD(ui, &name, player == ui->game->computer ? SAY_NAME_AND_LEVEL : SAY_NAME,
            status_player_name(ui, player), say(ui, level));
        render_text style = {
            .size = 13, .color = active ? render_rgb(ACCENT) : colors->faint, .bold = true};
        draw_label(ui, vec2(box.x + 12, box.y + 13), name.text, style, box.width - 50);
        (bd_match_rules(match)->has_colors ? draw_points : draw_standing)(
            ui, player, (render_rect){box.x + 12, box.y + 34, box.width - 24, 0}, colors);
        box.x += box.width + 6;
    }
}
