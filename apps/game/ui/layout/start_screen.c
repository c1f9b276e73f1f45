/* The layout of the start screen, which is also the menu. */
#include "ui/screen.h"

#define PAD 10.0
#define GAP 8.0
#define WIDEST 1180.0
#define TILE_SHAPE 1.35 /* its width over its height, at best */

typedef struct command {
    action action;
    phrase label;
} command;

static void add_commands(screen *ui, render_rect *room) {
    static const command commands[] = {
        {ACT_NEW_GAME, SAY_NEW_GAME},     {ACT_PREVIOUS_GAME, SAY_PREVIOUS_GAME},
        {ACT_LAST_VISIT, SAY_LAST_VISIT}, {ACT_PASTE, SAY_PASTE},
        {ACT_SETTINGS, SAY_SETTINGS},     {ACT_QUIT, SAY_QUIT},
        {ACT_CLOSE, SAY_RESUME}};
    command shown[COUNT_OF(commands)];
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        action what = commands[i].action;
        bool needs_game = what == ACT_NEW_GAME || what == ACT_CLOSE;
        if (action_is_enabled(ui, what, 0) && !(needs_game && ui->is_greeting)) {
            shown[count++] = commands[i];
        }
    }
    int first_row = room->width < 86 * count ? count / 2 : count;
    double width = fmin(room->width, 170 * count);
    for (int i = 0; i < count; i++) {
        bool below = i >= first_row;
        render_rect row = {room->x + room->width - width, room->y + room->height - FINGER, width,
                           FINGER};
        row.y -= first_row < count && !below ? FINGER + GAP : 0;
        layout_add(ui, shown[i].action, 0,
                   shown[i].action == ACT_CLOSE ? STYLE_PRIMARY : STYLE_TEXT, shown[i].label,
                   box_cell(row, below ? i - first_row : i, below ? count - first_row : first_row));
    }
    room->height -= (first_row < count ? 2 : 1) * (FINGER + GAP);
}

static render_rect tile_in(render_rect room, int index, int count, int columns) {
    int rows = (count + columns - 1) / columns;
    int row = index / columns;
    bd_vec2 step = {(room.width + GAP) / columns, (room.height + GAP) / rows};
    return (render_rect){room.x + index % columns * step.x, room.y + row * step.y, step.x - GAP,
                         step.y - GAP};
}

/* The number of columns that makes the tiles largest. */
static int columns_for(render_rect room, int count) {
    int best = 1;
    double largest = 0;
    for (int columns = 1; columns <= count; columns++) {
        render_rect tile = tile_in(room, 0, count, columns);
        /* The line about a game needs width more than its picture needs height. */
        double size =
            fmin(tile.width / (tile.width < 150 ? 2 * TILE_SHAPE : TILE_SHAPE), tile.height);
        best = size > largest ? columns : best;
        largest = fmax(largest, size);
    }
    return best;
}

void layout_start_screen(screen *ui) {
    layout *l = &ui->layout;
    l->dialog = (render_rect){0, 0, l->size.x, l->size.y};
    render_rect room = box_inset(l->dialog, PAD);
    room.x += fmax(0, room.width - WIDEST) / 2;
    room.width = fmin(room.width, WIDEST);
    l->heading = (render_rect){room.x, room.y, room.width, clamp(l->size.y / 11, 30, 58)};
    room.y += l->heading.height + GAP;
    room.height -= l->heading.height + GAP;

    /* The games come first in the order of Tab, but take the room that the commands leave. */
    int count = 0;
    while (mode_at((size_t)count)) {
        layout_add(ui, ACT_MODE, count++, STYLE_MODE, SAY_NOTHING, room);
    }
    add_commands(ui, &room);
    int columns = columns_for(room, count);
    for (int i = 0; i < count; i++) {
        l->controls[l->first_in_dialog + i].box = tile_in(room, i, count, columns);
    }
}
