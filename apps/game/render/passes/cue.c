/* The cue: its mesh, its pose over the ball and the rail, and its shadow. */
#include "render/passes/passes.h"

#include "look/bounds.h"
#include "render/scenery/table.h"

#include <string.h>

/* The shape is in meters, for a pool ball, with its tip at the origin and its butt toward -z. */
#define MODEL_BALL_RADIUS 0.028575
#define CUE_LENGTH 1.45
#define TIP_RADIUS 0.0063
#define BUTT_RADIUS 0.0148

enum {
    CUE_SIDES = 16
};

static double radius_at(double from_tip) {
    return lerp(TIP_RADIUS, BUTT_RADIUS, pow(from_tip / CUE_LENGTH, 1.15));
}

static void revolve_piece(mesh *shape, uint32_t color, mesh_profile profile) {
    mesh_material material = {LAYER_GLOSS, render_rgb(color), 0};
    mesh_revolve(shape, material, profile, (mesh_arc){{0, 0}, 0, 360, CUE_SIDES});
}

void cue_build(mesh *shape) {
    static const struct {
        double end;
        uint32_t color;
    } pieces[] = {
        {0.007, 0x33261f},      {0.026, 0xfffdf4}, {0.36, 0xf2d5a0},  {0.72, 0xeac78e},
        {0.726, 0x17171a},      {0.745, 0xd9dade}, {0.751, 0x17171a}, {1.02, 0x7a2418},
        {1.028, 0xf4ecd8},      {1.3, 0x22232a},   {1.308, 0xf4ecd8}, {1.425, 0x7a2418},
        {CUE_LENGTH, 0xf4ecd8},
    };
    static const profile_point chalk[] = {
        {0, 0, 1, SMOOTH}, {0.6 * TIP_RADIUS, -0.0008, 1, SMOOTH}, {TIP_RADIUS, -0.003, 1, SMOOTH}};
    static const profile_point bumper[] = {{BUTT_RADIUS, -CUE_LENGTH, 1, SMOOTH},
                                           {0.7 * BUTT_RADIUS, -CUE_LENGTH - 0.008, 1, SMOOTH},
                                           {0, -CUE_LENGTH - 0.01, 1, SMOOTH}};
    mesh_clear(shape, (stage_space){{0, 0}, 1});
    revolve_piece(shape, 0x4f93dc, PROFILE(chalk));
    double start = 0.003;
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        double end = pieces[i].end;
        const profile_point piece[] = {{radius_at(start), -start, 1, SMOOTH},
                                       {radius_at(end), -end, 1, SMOOTH}};
        revolve_piece(shape, pieces[i].color, PROFILE(piece));
        start = end;
    }
    revolve_piece(shape, 0x17171a, PROFILE(bumper));
}

/* How far it is from `from` along `back` to the edge of `bounds`. */
static double distance_to_edge(bd_bounds bounds, bd_vec2 from, bd_vec2 back) {
    double across =
        back.x != 0 ? ((back.x > 0 ? bounds.max.x : bounds.min.x) - from.x) / back.x : INFINITY;
    double along =
        back.y != 0 ? ((back.y > 0 ? bounds.max.y : bounds.min.y) - from.y) / back.y : INFINITY;
    return fmax(fmin(across, along), 0);
}

static double least_elevation(const renderer *r, const render_cue *cue, bd_vec2 back) {
    const double over_the_bridge = 4;
    if (!traits_of_stage(&r->scenery.stage)->has_rails) {
        return over_the_bridge;
    }
    double way = distance_to_edge(r->scenery.stage.bounds, vec3_xy(cue->ball), back);
    double scale = stage_table_scale(&r->scenery.stage);
    double rise = (RAIL_HEIGHT + 0.002 + radius_at(way / scale)) * scale - cue->ball.z -
                  cue->top * cue->ball_radius;
    return fmax(over_the_bridge, atan2(rise, way) / DEGREE);
}

/* It spreads and fades as the cue rises from the floor. */
static void cast_shadow(renderer *r, bd_vec3 tip, bd_vec3 forward, double scale, double opacity) {
    bd_vec2 start = vec3_xy(tip);
    bd_vec2 back = vec2_normalize(vec2(-forward.x, -forward.y));
    double length = 0.9 * scale * hypot(forward.x, forward.y);
    if (traits_of_stage(&r->scenery.stage)->has_rails) {
        length = fmin(length,
                      distance_to_edge(bounds_grown(r->scenery.stage.bounds, 0.01), start, back));
    }
    const double along[] = {0, 0.02 * scale, 0.3 * scale, 0.9 * scale};
    const double strength[] = {0, 0.36, 0.22, 0};
    for (int side = -1; side <= 1; side += 2) {
        mesh_point row[4][2];
        for (int i = 0; i < 4; i++) {
            mesh_material shade = {LAYER_DECALS, render_rgba(0, strength[i] * opacity), 0};
            bd_vec2 middle = vec2_add_scaled(start, back, fmin(along[i], length));
            double half_width = 0.014 * scale + 0.03 * along[i];
            row[i][0] = mesh_floor_point(shade, middle, 0);
            shade.color.a = 0;
            row[i][1] = mesh_floor_point(
                shade, vec2_add_scaled(middle, vec2_right(back), side * half_width), 0);
        }
        for (int i = 0; i < 3; i++) {
            mesh_point corners[] = {row[i][0], row[i][1], row[i + 1][1], row[i + 1][0]};
            mesh_quad(&r->props, LAYER_DECALS, corners);
        }
    }
}

void draw_cue(renderer *r, const render_cue *cue) {
    double least = least_elevation(r, cue, bd_direction(cue->direction + 180));
    camera_axes axes = camera_get_axes(
        &(render_camera){.heading = cue->direction, .pitch = fmax(cue->elevation, least)});
    double short_of_center = sqrt(fmax(1 - cue->side * cue->side - cue->top * cue->top, 0));
    bd_vec3 tip = vec3_add_scaled(cue->ball, axes.right, cue->side * cue->ball_radius);
    tip = vec3_add_scaled(tip, axes.up, cue->top * cue->ball_radius);
    tip = vec3_add_scaled(tip, axes.forward, -short_of_center * cue->ball_radius - cue->pull);

    stage_space space = r->scenery.mesh.space;
    double scale = cue->ball_radius / MODEL_BALL_RADIUS;
    const bd_vec3 columns[] = {axes.up, axes.right, axes.forward};
    memset(r->cue.model, 0, sizeof r->cue.model);
    for (int i = 0; i < 3; i++) {
        space_store((stage_space){{0, 0}, space.unit / scale}, columns[i], r->cue.model[i]);
    }
    space_store(space, tip, r->cue.model[3]);
    r->cue.model[3][3] = 1;
    bd_vec3 to_eye = vec3_scale(vec3_sub(r->axes.eye, tip), 1 / scale);
    r->cue.eye = (bd_vec3){vec3_dot(to_eye, columns[0]), vec3_dot(to_eye, columns[1]),
                           vec3_dot(to_eye, columns[2])};
    r->cue.opacity = clamp(cue->opacity, 0, 1);
    cast_shadow(r, tip, axes.forward, scale, r->cue.opacity);
}

void cue_draw(renderer *r) {
    cue_pass *cue = &r->cue;
    if (!(cue->opacity > 0)) {
        return;
    }
    if (!cue->buffers.is_current) {
        mesh_buffers_fill(&cue->buffers, &cue->shape);
    }
    mesh_pose pose = {&cue->model[0][0], cue->eye, cue->opacity};
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.6F, 0);
    surface_draw_faces(r, &cue->shape, LAYER_GLOSS, cue->buffers.faces[LAYER_GLOSS], pose);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);

    /* While it fades, edges would show as lines along it. */
    if (cue->opacity > 0.95) {
        glDepthMask(GL_FALSE);
        surface_draw_edges(r, &cue->shape, LAYER_GLOSS, pose);
    }
}
