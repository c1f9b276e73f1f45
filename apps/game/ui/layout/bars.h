/* What the layouts are made of: boxes cut from the room that is left, and rows of buttons. */
#ifndef GAME_LAYOUT_BARS_H
#define GAME_LAYOUT_BARS_H

#include "ui/screen.h"

#define MARGIN 6.0
#define EDGE 4.0    /* of the window */
#define BUTTON 52.0 /* the side of a button with an icon, where there is room */
#define BAR 48.0
#define COLUMN 112.0 /* the width of the stroke's controls in a wide window */
#define PANEL 136.0  /* their height in an upright one */
#define LINE 32.0    /* kept free for the status */
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct button {
    action action;
    int value;
    phrase label;
} button;

static const button editing_tools[] = {{ACT_TOOL, TOOL_AIM, SAY_TOOL_AIM},
                                       {ACT_TOOL, TOOL_MOVE, SAY_TOOL_MOVE},
                                       {ACT_TOOL, TOOL_ADD, SAY_TOOL_ADD},
                                       {ACT_TOOL, TOOL_REMOVE, SAY_TOOL_REMOVE},
                                       {ACT_TOOL, TOOL_WALL, SAY_TOOL_WALL},
                                       {ACT_CLEAR, 0, SAY_CLEAR},
                                       {ACT_SAVE, 0, SAY_SAVE}};

static inline render_rect centered(render_rect within, double width) {
    width = fmin(width, within.width);
    return (render_rect){within.x + (within.width - width) / 2, within.y, width, within.height};
}

static inline render_rect cut_top(render_rect *from, double height) {
    render_rect piece = {from->x, from->y, from->width, height};
    from->y += height + MARGIN;
    from->height -= height + MARGIN;
    return piece;
}

static inline render_rect cut_bottom(render_rect *from, double height) {
    from->height -= height + MARGIN;
    return (render_rect){from->x, from->y + from->height + MARGIN, from->width, height};
}

static inline render_rect cut_left(render_rect *from, double width) {
    render_rect piece = {from->x, from->y, width, from->height};
    from->x += width + MARGIN;
    from->width -= width + MARGIN;
    return piece;
}

static inline render_rect cut_right(render_rect *from, double width) {
    from->width -= width + MARGIN;
    return (render_rect){from->x + from->width + MARGIN, from->y, width, from->height};
}

void add_control(screen *ui, action what, control_style style, phrase label, render_rect box);
void add_plate(layout *l, render_rect box);

/* Shares the longer side of a box between buttons. */
void add_row(screen *ui, const button *buttons, int count, render_rect box);

void add_toolbar(screen *ui, render_rect *room);
void add_transport(screen *ui, render_rect bar);

/* At the left of the status. */
void add_way_home(screen *ui, render_rect *status);

void lay_out_table(screen *ui, render_rect room);
void lay_out_board(screen *ui, render_rect room);
void lay_out_marble(screen *ui, render_rect room);

#endif
