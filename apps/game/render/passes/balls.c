/* Balls and their shadows: large ones as ray-impostor quads, small ones as point sprites. */
#include "render/passes/passes.h"

#include "math/vec.h"
#include "render/text/font.h"

#include <stdio.h>
#include <stdlib.h>

/* A ball of less than this radius in pixels has no room for a highlight. */
#define SPRITE_RADIUS 2.2

/* The largest radius in pixels at which a crowd's ball is a sprite; every driver allows it. */
#define LARGEST_SPRITE 20

enum {
    NUMBER_CELL = 128,
    NUMBER_SHEET = 4 * NUMBER_CELL
};

/* The inputs of shaders/ball.glsl and shadow.glsl. */
typedef struct ball_impostor {
    float sphere[4], orientation[4];
    render_color color;
    float finish, number, pixels, clearness;
    float distance, padding[3]; /* for sorting only */
} ball_impostor;

/* The inputs of shaders/ball_sprite.glsl. */
typedef struct ball_sprite {
    float sphere[4];
    render_color color;
} ball_sprite;

static void print_number(uint8_t *sheet, int number) {
    char digits[4];
    (void)snprintf(digits, sizeof digits, "%d", number);
    double size = number < 10 ? 112 : 84;
    double width = text_measure(digits, (render_text){.size = size, .bold = true}).x;
    int cell_x = number % 4 * NUMBER_CELL;
    int cell_y = number / 4 * NUMBER_CELL;
    bool underlined = number == 6 || number == 9;
    double x = cell_x + (NUMBER_CELL - width) / 2;
    int baseline = cell_y + (int)(NUMBER_CELL / 2.0 + size * FONT_CAP_HEIGHT / 2) - 5 * underlined;
    for (const char *digit = digits; *digit; digit++) {
        font_glyph glyph = font_find(true, (uint32_t)*digit);
        font_box box = font_measure(glyph, size, 0);
        font_paint(glyph, size, 0, &sheet[(baseline + box.y) * NUMBER_SHEET + (int)x + box.x],
                   NUMBER_SHEET);
        x += font_advance(glyph) * size;
    }
    for (int i = 0; underlined && i < 7 * 44; i++) {
        sheet[(baseline + 7 + i / 44) * NUMBER_SHEET + cell_x + 42 + i % 44] = 255;
    }
}

bool balls_open(ball_pass *balls) {
    uint8_t *sheet = calloc(NUMBER_SHEET, NUMBER_SHEET);
    if (!sheet) {
        return false;
    }
    for (int number = 1; number <= 15; number++) {
        print_number(sheet, number);
    }
    balls->numbers = gl_texture(NUMBER_SHEET, sheet, FILTER_SMOOTH);
    free(sheet);
    glGenBuffers(1, &balls->buffer);
    return true;
}

void balls_close(ball_pass *balls) {
    glDeleteTextures(1, &balls->numbers);
    glDeleteBuffers(1, &balls->buffer);
}

/* Each ball rests at a tilt of its own, so that they do not all face one way. A pool ball tilts
 * toward the head of the table, so that its number shows both from there and from above. */
static bd_quat resting_orientation(render_look look) {
    uint64_t seed = (uint64_t)look.number + (uint64_t)(look.color.r * 255 + look.color.g * 65280);
    double spread = look.number > 0 ? 0.16 : 0.9;
    bd_quat turn = {look.number > 0 ? 0.36 : 0.2, 0, 0, 1};
    turn.x += spread * (bd_random(&seed) - 0.5);
    turn.y += spread * (bd_random(&seed) - 0.5) * 2;
    turn.z += spread * (bd_random(&seed) - 0.5) * 3;
    return turn;
}

static void store_orientation(const render_ball *ball, float *out) {
    bd_quat q = ball->orientation;
    bool is_given = q.x != 0 || q.y != 0 || q.z != 0 || q.w != 0;
    q = quat_then(resting_orientation(ball->look), is_given ? q : (bd_quat){0, 0, 0, 1});
    double size = sqrt(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    out[0] = (float)(q.x / size);
    out[1] = (float)(q.y / size);
    out[2] = (float)(q.z / size);
    out[3] = (float)(q.w / size);
}

/* With a margin for its shadow. */
static bool is_in_view(const renderer *r, bd_vec3 offset, double depth, double radius) {
    double margin = 4 * radius;
    double reach = (depth + margin) / r->focal;
    double half_width = r->width / 2.0 + fabs(r->camera.shift.x) * r->density;
    double half_height = r->height / 2.0 + fabs(r->camera.shift.y) * r->density;
    return depth > 0 && fabs(vec3_dot(offset, r->axes.right)) < reach * half_width + margin &&
           fabs(vec3_dot(offset, r->axes.up)) < reach * half_height + margin;
}

void draw_ball(renderer *r, const render_ball *ball) {
    stage_space space = r->scenery.mesh.space;
    render_look look = ball->look;
    bd_vec3 offset = vec3_sub(ball->center, r->axes.eye);
    double depth = vec3_dot(offset, r->axes.forward);
    if (!(look.color.a > 0) || !(ball->radius > 0) || !is_in_view(r, offset, depth, ball->radius)) {
        return;
    }
    double pixels = ball->radius * r->focal / depth;
    if (pixels < (look.finish == FINISH_SIMPLE ? LARGEST_SPRITE : SPRITE_RADIUS)) {
        /* A few balls must stay in sight however small; a crowd is seen by its density. */
        bool is_crowd = look.finish == FINISH_SIMPLE;
        ball_sprite dot = {{0, 0, 0, (float)fmax(pixels, is_crowd ? 0.2 : 1.2)}, look.color};
        space_store(space, ball->center, dot.sphere);
        LIST_ADD(&r->balls.sprites, dot);
        return;
    }
    /* The squared tangent from the eye sorts spheres of any sizes back to front. */
    double tangent = vec3_dot(offset, offset) - ball->radius * ball->radius;
    if (tangent <= 0) {
        return;
    }
    ball_impostor impostor = {
        .sphere = {0, 0, 0, (float)(ball->radius / space.unit)},
        .color = look.color,
        .finish = (float)(look.finish == FINISH_SIMPLE ? FINISH_PLAIN : look.finish),
        .number = look.number >= 1 && look.number <= 15 ? (float)look.number : 0,
        .pixels = (float)pixels,
        .clearness = look.finish == FINISH_GLASS    ? 1.0F
                     : look.finish == FINISH_TINTED ? 0.6F
                                                    : 0,
        .distance = (float)(tangent / space.unit / space.unit),
    };
    space_store(space, ball->center, impostor.sphere);
    store_orientation(ball, impostor.orientation);
    LIST_ADD(&r->balls.impostors, impostor);
}

static gl_program program_of(const ball_impostor *ball) {
    if ((int)ball->finish == FINISH_GHOST) {
        return PROGRAM_GHOST;
    }
    return ball->clearness > 0 ? PROGRAM_GLASS : PROGRAM_BALL;
}

static int farther_first(const void *first, const void *second) {
    const ball_impostor *a = first;
    const ball_impostor *b = second;
    return (a->distance < b->distance) - (a->distance > b->distance);
}

/* How many balls from `first` on take the same program. */
static size_t run_length(const render_list *list, size_t first) {
    const ball_impostor *balls = list->items;
    size_t end = first + 1;
    while (end < list->count && program_of(&balls[end]) == program_of(&balls[first])) {
        end++;
    }
    return end - first;
}

void balls_draw_shadows(renderer *r) {
    render_list *list = &r->balls.impostors;
    ball_impostor *balls = list->items;
    if (list->count == 0) {
        return;
    }
    qsort(balls, list->count, sizeof balls[0], farther_first);
    gl_fill(r->balls.buffer, list, sizeof balls[0]);
    glUseProgram(r->device.programs[PROGRAM_SHADOW]);
    gl_draw_quads(sizeof balls[0], 0, list->count);
}

void balls_draw(renderer *r) {
    glUseProgram(r->device.programs[PROGRAM_SPRITE]);
    gl_fill(r->device.stream, &r->balls.sprites, sizeof(ball_sprite));
    gl_draw(GL_POINTS, sizeof(ball_sprite), 0, r->balls.sprites.count);

    const render_list *list = &r->balls.impostors;
    const ball_impostor *balls = list->items;
    glBindBuffer(GL_ARRAY_BUFFER, r->balls.buffer);
    glBindTexture(GL_TEXTURE_2D, r->balls.numbers);
    for (size_t first = 0; first < list->count;) {
        size_t count = run_length(list, first);
        gl_program program = program_of(&balls[first]);
        glUseProgram(r->device.programs[program]);
        glDepthMask(program != PROGRAM_GHOST);
        gl_draw_quads(sizeof balls[0], first, count);
        first += count;
    }
}
