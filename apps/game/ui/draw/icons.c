/* The buttons' icons, as strokes about a center. */
#include "draw.h"

#define STROKE 1.8

typedef enum mark_kind {
    END,
    LINE, /* from (a, b) to (c, d) */
    RING, /* about (a, b), of radius c */
    DISC, /* likewise */
    ARC,  /* about (0, a), of radius b, from c to d degrees clockwise */
    WEDGE /* a triangle from x = a to its tip at x = b, at y = c, of half height d */
} mark_kind;

typedef struct mark {
    mark_kind kind;
    float a, b, c, d;
} mark;

enum {
    MOST_MARKS = 8
};

/* By the button's label. */
static const struct {
    phrase label;
    mark marks[MOST_MARKS];
} icons[] = {
    /* clang-format off */
    {SAY_MENU, {{LINE, -8, -6, 8, -6}, {LINE, -8, 0, 8, 0}, {LINE, -8, 6, 8, 6}}},
    {SAY_HELP, {{ARC, -3.5F, 4.5F, 180, 430}, {LINE, 1.5F, 0.7F, 0, 1.5F}, {LINE, 0, 1.5F, 0, 3.5F},
                {DISC, 0, 7.5F, 1.4F, 0}}},
    {SAY_UNDO, {{ARC, 2, 6, 270, 450}, {LINE, 0, 8, -5, 8}, {LINE, 0, -4, -4, -4},
                {WEDGE, -3, -9, -4, 4.5F}}},
    {SAY_REPLAY, {{RING, 0, 0, 8.5F, 0}, {WEDGE, -2.5F, 4.5F, 0, 4.2F}}},
    {SAY_VIEW, {{ARC, 6, 12, 210, 330}, {ARC, -6, 12, 30, 150}, {DISC, 0, 0, 3, 0}}},
    {SAY_PATHS, {{DISC, -7, 6, 3, 0}, {LINE, -7, 6, 0, -7}, {LINE, 0, -7, 5, 2},
                 {RING, 6.5F, 5, 3, 0}}},
    {SAY_HINT, {{ARC, -3, 6, 125, 415}, {LINE, -3.4F, 2, -3, 5}, {LINE, 3.4F, 2, 3, 5},
                {LINE, -3, 5, 3, 5}, {LINE, -2, 8.5F, 2, 8.5F}}},
    {SAY_SHARE, {{DISC, -6, 0, 3, 0}, {DISC, 6, -6, 3, 0}, {DISC, 6, 6, 3, 0}, {LINE, -6, 0, 6, -6},
                 {LINE, -6, 0, 6, 6}}},
    {SAY_PLAY, {{WEDGE, -5, 8, 0, 7.5F}}},
    {SAY_PAUSE, {{LINE, -4.5F, -6, -4.5F, 6}, {LINE, -3, -6, -3, 6}, {LINE, 3, -6, 3, 6},
                 {LINE, 4.5F, -6, 4.5F, 6}}},
    {SAY_SLOW, {{LINE, -6, -6, -6, 6}, {WEDGE, -2, 8, 0, 7}}},
    {SAY_FAST, {{WEDGE, -8, 1, 0, 7}, {WEDGE, 1, 10, 0, 7}}},
    {SAY_TOOL_AIM, {{RING, 0, 0, 6, 0}, {LINE, -9, 0, -3, 0}, {LINE, 3, 0, 9, 0},
                    {LINE, 0, -9, 0, -3}, {LINE, 0, 3, 0, 9}}},
    {SAY_TOOL_MOVE, {{DISC, 0, 0, 4.5F, 0}, {WEDGE, -7, -12, 0, 4}, {WEDGE, 7, 12, 0, 4}}},
    {SAY_TOOL_ADD, {{RING, 0, 0, 8, 0}, {LINE, -4, 0, 4, 0}, {LINE, 0, -4, 0, 4}}},
    {SAY_TOOL_REMOVE, {{RING, 0, 0, 8, 0}, {LINE, -4, 0, 4, 0}}},
    {SAY_TOOL_WALL, {{DISC, -7, 6, 2.5F, 0}, {DISC, 7, -6, 2.5F, 0}, {LINE, -7, 6, 7, -6}}},
    {SAY_TOOL_RAMP, {{DISC, -8, -3, 2.5F, 0}, {DISC, 8, 6, 2.5F, 0}, {LINE, -8, -3, 8, 6},
                     {RING, 2, -4, 3, 0}}},
    {SAY_LEVELS, {{DISC, -6, -4, 2.2F, 0}, {DISC, 0, -4, 2.2F, 0}, {DISC, 6, -4, 2.2F, 0},
                  {DISC, -6, 4, 2.2F, 0}, {RING, 0, 4, 1.8F, 0}, {RING, 6, 4, 1.8F, 0}}},
    {SAY_PEG, {{DISC, 0, -4, 2.2F, 0}, {DISC, -6, 4, 2.2F, 0}, {DISC, 6, 4, 2.2F, 0}}},
    {SAY_BUMPER, {{DISC, 0, 0, 5, 0}, {RING, 0, 0, 8, 0}}},
    {SAY_BOWL, {{ARC, -3, 9, 0, 180}}},
    {SAY_SLIDER, {{LINE, -9, 5, 9, 5}, {LINE, -5, -3, 3, -3}, {WEDGE, 2, 8, -3, 4}}},
    {SAY_TARGET, {{RING, 0, 0, 7.5F, 0}, {DISC, 0, 0, 2, 0}}},
    {SAY_CUP, {{LINE, -8, -6, -5, 7}, {LINE, -5, 7, 5, 7}, {LINE, 5, 7, 8, -6}}},
    {SAY_MARBLE, {{DISC, 0, 0, 6, 0}}},
    {SAY_CLEAR, {{LINE, -6, -6, 6, 6}, {LINE, -6, 6, 6, -6}}},
    {SAY_SAVE, {{LINE, 0, -8, 0, 3}, {LINE, -4, -1, 0, 3}, {LINE, 4, -1, 0, 3}, {LINE, -8, 3, -8, 8},
                {LINE, -8, 8, 8, 8}, {LINE, 8, 8, 8, 3}}},
    /* clang-format on */
};

static void draw_arc(renderer *r, bd_vec2 center, mark m, render_color ink) {
    const int steps = 14;
    center.y += m.a;
    for (int i = 0; i < steps; i++) {
        bd_vec2 from = vec2_scale(bd_direction(m.c + (double)(m.d - m.c) * i / steps), m.b);
        bd_vec2 to = vec2_scale(bd_direction(m.c + (double)(m.d - m.c) * (i + 1) / steps), m.b);
        overlay_line(r, vec2_add(center, from), vec2_add(center, to), STROKE, ink);
    }
}

static void draw_mark(renderer *r, bd_vec2 center, mark m, render_color ink) {
    bd_vec2 first = vec2_add(center, vec2(m.a, m.b));
    if (m.kind == LINE) {
        overlay_line(r, first, vec2_add(center, vec2(m.c, m.d)), STROKE, ink);
    } else if (m.kind == RING) {
        overlay_ring(r, first, m.c, STROKE, ink);
    } else if (m.kind == DISC) {
        overlay_disc(r, first, m.c, ink);
    } else if (m.kind == ARC) {
        draw_arc(r, center, m, ink);
    } else if (m.kind == WEDGE) {
        overlay_triangle(r, vec2_add(center, vec2(m.a, m.c - m.d)),
                         vec2_add(center, vec2(m.b, m.c)), vec2_add(center, vec2(m.a, m.c + m.d)),
                         ink);
    }
}

void draw_icon(const screen *ui, const control *c, bd_vec2 center, render_color ink) {
    /* Strokes overlap, so a faint ink is mixed with what lies behind it and drawn opaque. */
    float rest = 0.1F * (1 - ink.a);
    ink = (render_color){ink.r * ink.a + rest, ink.g * ink.a + rest, ink.b * ink.a + rest, 1};
    for (size_t i = 0; i < COUNT_OF(icons); i++) {
        for (int k = 0; icons[i].label == c->label && k < MOST_MARKS; k++) {
            draw_mark(ui->renderer, center, icons[i].marks[k], ink);
        }
    }
}
