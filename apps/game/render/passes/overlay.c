/* Flat shapes and text. The calls take points, and everything below them is in pixels. */
#include "render/passes/passes.h"

#include "look/bounds.h"
#include "render/text/text.h"

#include <stdio.h>

/* As in shaders/overlay.glsl. */
typedef enum shape_kind {
    SHAPE_BOX,
    SHAPE_TRIANGLE,
    SHAPE_BALL,
    SHAPE_STRIPED_BALL
} shape_kind;

typedef struct overlay_vertex {
    float x, y, kind, padding;
    float local[4];
    render_color color;
    float half_width, half_height, corner_radius, stroke;
} overlay_vertex;

/* Consecutive vertices that are drawn with one program. */
typedef struct overlay_run {
    gl_program program;
    GLuint picture; /* or 0 */
    size_t first;
} overlay_run;

/* A rounded box, in points, whose width lies along the unit vector `axis`. */
typedef struct shape {
    shape_kind kind;
    bd_vec2 center, half, axis;
    double corner_radius, stroke;
    render_color color;
    GLuint picture; /* that fills it, or 0 */
} shape;

void overlay_begin(overlay_pass *overlay) {
    render_list_clear(&overlay->vertices);
    render_list_clear(&overlay->runs);
    atlas_begin_frame(&overlay->atlas);
}

/* The corners are in the order of a strip. */
static void add_quad(overlay_pass *overlay, gl_program program, GLuint picture,
                     const overlay_vertex v[4]) {
    const overlay_run *runs = overlay->runs.items;
    if (overlay->runs.count == 0 || runs[overlay->runs.count - 1].program != program || picture) {
        overlay_run run = {program, picture, overlay->vertices.count};
        LIST_ADD(&overlay->runs, run);
    }
    overlay_vertex triangles[] = {v[0], v[1], v[2], v[2], v[1], v[3]};
    render_list_append(&overlay->vertices, triangles, COUNT_OF(triangles), sizeof triangles[0]);
}

static void add_shape(renderer *r, shape s) {
    if (!(s.half.x > 0 && s.half.y > 0) || s.color.a <= 0) {
        return;
    }
    double k = r->density;
    overlay_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        bd_vec2 local = {(s.half.x * k + 0.5) * (i & 1 ? 1 : -1),
                         (s.half.y * k + 0.5) * (i & 2 ? 1 : -1)};
        corners[i] = (overlay_vertex){
            .x = (float)(s.center.x * k + s.axis.x * local.x - s.axis.y * local.y),
            .y = (float)(s.center.y * k + s.axis.y * local.x + s.axis.x * local.y),
            .kind = (float)s.kind,
            .local = {(float)local.x, (float)local.y},
            .color = s.color,
            .half_width = (float)(s.half.x * k),
            .half_height = (float)(s.half.y * k),
            .corner_radius = (float)(clamp(s.corner_radius, 0, fmin(s.half.x, s.half.y)) * k),
            .stroke = (float)(s.stroke * k),
        };
    }
    add_quad(&r->overlay, s.picture ? PROGRAM_PICTURE : PROGRAM_SHAPE, s.picture, corners);
}

/* Its sides are put on whole pixels, so that they are sharp. */
static shape box_shape(const renderer *r, render_rect box, double corner_radius,
                       render_color color) {
    double k = r->density;
    bd_vec2 min = {round(box.x * k) / k, round(box.y * k) / k};
    bd_vec2 max = {round((box.x + box.width) * k) / k, round((box.y + box.height) * k) / k};
    bd_vec2 center = vec2_midpoint(min, max);
    return (shape){SHAPE_BOX, center, vec2_sub(max, center), {1, 0}, corner_radius, 0, color, 0};
}

static shape disc_shape(bd_vec2 center, double radius, render_color color) {
    return (shape){SHAPE_BOX, center, {radius, radius}, {1, 0}, radius, 0, color, 0};
}

void overlay_box(renderer *r, render_rect box, double corner_radius, render_color color) {
    add_shape(r, box_shape(r, box, corner_radius, color));
}

void overlay_picture(renderer *r, render_rect box, double corner_radius, size_t slot) {
    if (renderer_has_picture(r, slot)) {
        shape s = box_shape(r, box, corner_radius, render_rgb(0xffffff));
        s.picture = r->pictures[slot];
        add_shape(r, s);
    }
}

void overlay_outline(renderer *r, render_rect box, double corner_radius, double width,
                     render_color color) {
    shape s = box_shape(r, box, corner_radius, color);
    s.stroke = width;
    add_shape(r, s);
}

void overlay_disc(renderer *r, bd_vec2 center, double radius, render_color color) {
    add_shape(r, disc_shape(center, radius, color));
}

void overlay_ring(renderer *r, bd_vec2 center, double radius, double width, render_color color) {
    shape s = disc_shape(center, radius + width / 2, color);
    s.stroke = width;
    add_shape(r, s);
}

void overlay_line(renderer *r, bd_vec2 from, bd_vec2 to, double width, render_color color) {
    shape s = disc_shape(vec2_midpoint(from, to), width / 2, color);
    s.half.x += vec2_distance(from, to) / 2;
    s.axis = vec2_toward(from, to);
    add_shape(r, s);
}

void overlay_triangle(renderer *r, bd_vec2 a, bd_vec2 b, bd_vec2 c, render_color color) {
    double area = vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
    if (!(fabs(area) > 0)) {
        return;
    }
    const bd_vec2 points[] = {a, area > 0 ? b : c, area > 0 ? c : b};
    double k = r->density;
    bd_bounds box = bounds_with_disc(bounds_with_disc((bd_bounds){a, a}, b, 0), c, 0);
    box = bounds_grown(box, 1 / k);
    overlay_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        bd_vec2 at = {i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y};
        corners[i] = (overlay_vertex){
            .x = (float)(at.x * k), .y = (float)(at.y * k), .kind = SHAPE_TRIANGLE, .color = color};
        for (int side = 0; side < 3; side++) {
            bd_vec2 along = vec2_toward(points[side], points[(side + 1) % 3]);
            corners[i].local[side] = (float)(vec2_cross(along, vec2_sub(at, points[side])) * k);
        }
    }
    add_quad(&r->overlay, PROGRAM_SHAPE, 0, corners);
}

void overlay_arrow(renderer *r, bd_vec2 from, bd_vec2 to, double width, render_color color) {
    bd_vec2 along = vec2_toward(from, to);
    double length = vec2_distance(from, to);
    double head = fmin(3 * width + 2, length);
    bd_vec2 neck = vec2_add_scaled(to, along, -head);
    if (length > head) {
        overlay_line(r, from, neck, width, color);
    }
    overlay_triangle(r, to, vec2_add_scaled(neck, vec2_right(along), 0.62 * head),
                     vec2_add_scaled(neck, vec2_right(along), -0.62 * head), color);
}

void overlay_ball(renderer *r, bd_vec2 center, double radius, render_look look) {
    if (look.finish == FINISH_GHOST) {
        overlay_ring(r, center, radius - 0.75, 1.5, look.color);
        return;
    }
    shape s = disc_shape(center, radius, look.color);
    s.kind = look.finish == FINISH_STRIPED ? SHAPE_STRIPED_BALL : SHAPE_BALL;
    add_shape(r, s);
    if (look.finish == FINISH_SOLID || look.finish == FINISH_STRIPED) {
        char digits[12];
        (void)snprintf(digits, sizeof digits, "%d", look.number);
        render_text style = {radius * (look.number < 10 ? 0.95 : 0.78),
                             render_rgba(0x141417, look.color.a), ALIGN_CENTER, 0, true};
        overlay_disc(r, center, 0.58 * radius, render_rgba(0xfaf7ee, look.color.a));
        overlay_text(r, (bd_vec2){center.x, center.y - style.size * TEXT_LINE_HEIGHT / 2}, digits,
                     style);
    }
}

typedef struct text_job {
    renderer *r;
    bd_vec2 at;
    render_text style;
} text_job;

static void add_glyph(void *context, font_glyph glyph, bd_vec2 pen) {
    const text_job *job = context;
    double k = job->r->density;
    double size = job->style.size * k;
    double shifts = round((job->at.x + pen.x) * k * ATLAS_SHIFTS);
    bd_vec2 pixel = {floor(shifts / ATLAS_SHIFTS), round((job->at.y + pen.y) * k)};
    if (!(pixel.x > -2 * size && pixel.x < job->r->width + size && pixel.y > -size &&
          pixel.y < job->r->height + 2 * size)) {
        return;
    }
    /* Large letters gain nothing from subpixel placement, and would fill the atlas. */
    int shift = size < 32 ? (int)(shifts - pixel.x * ATLAS_SHIFTS) : 0;
    const atlas_entry *entry = atlas_find(&job->r->overlay.atlas, glyph, size, shift);
    if (!entry || entry->box.width == 0) {
        return;
    }
    overlay_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        int across = i & 1 ? entry->box.width : 0;
        int down = i & 2 ? entry->box.height : 0;
        corners[i] = (overlay_vertex){
            .x = (float)(pixel.x + entry->box.x + across),
            .y = (float)(pixel.y + entry->box.y + down),
            .local = {(float)(entry->x + across), (float)(entry->y + down)},
            .color = job->style.color,
        };
    }
    add_quad(&job->r->overlay, PROGRAM_GLYPH, 0, corners);
}

bd_vec2 overlay_text(renderer *r, bd_vec2 at, const char *text, render_text style) {
    text_job job = {r, at, style};
    return text_lay_out(text, style, style.color.a > 0 ? add_glyph : NULL, &job);
}

static void bind_atlas(overlay_pass *overlay) {
    glyph_atlas *atlas = &overlay->atlas;
    if (!overlay->texture) {
        overlay->texture = gl_texture(ATLAS_SIZE, atlas->pixels, FILTER_NONE);
    }
    glBindTexture(GL_TEXTURE_2D, overlay->texture);
    int first = atlas->first_changed_row;
    int rows = atlas->shelf_y + atlas->shelf_height - first;
    if (rows > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, first, ATLAS_SIZE, rows, GL_RED, GL_UNSIGNED_BYTE,
                        &atlas->pixels[first * ATLAS_SIZE]);
    }
    atlas->first_changed_row = ATLAS_SIZE;
}

void overlay_draw(renderer *r) {
    overlay_pass *overlay = &r->overlay;
    const overlay_run *runs = overlay->runs.items;
    if (overlay->runs.count == 0) {
        return;
    }
    bind_atlas(overlay);
    glDisable(GL_DEPTH_TEST);
    gl_fill(r->device.stream, &overlay->vertices, sizeof(overlay_vertex));
    for (size_t i = 0; i < overlay->runs.count; i++) {
        size_t end = i + 1 < overlay->runs.count ? runs[i + 1].first : overlay->vertices.count;
        glBindTexture(GL_TEXTURE_2D, runs[i].picture ? runs[i].picture : overlay->texture);
        glUseProgram(r->device.programs[runs[i].program]);
        gl_draw(GL_TRIANGLES, sizeof(overlay_vertex), runs[i].first, end - runs[i].first);
    }
}
