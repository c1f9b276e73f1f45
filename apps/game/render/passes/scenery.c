/* Drawing and lighting the stage. */
#include "render/passes/passes.h"

#include "look/bounds.h"
#include "render/geometry/lines.h"
#include "render/scenery/ground.h"
#include "render/scenery/table.h"

#include <string.h>

void scenery_open(scenery *s) {
    mesh_buffers_open(&s->buffers);
    glGenBuffers(1, &s->line_buffer);
    memset(s->textures, 0, sizeof s->textures);
}

void scenery_close(scenery *s) {
    mesh_buffers_close(&s->buffers);
    glDeleteBuffers(1, &s->line_buffer);
    glDeleteTextures(TEXTURE_COUNT, s->textures);
}

_Static_assert((int)TABLE_MAX_POCKETS <= (int)MAX_HOLES, "the shader cuts a hole for each pocket");

static void find_holes(scenery *s, const table_plan *table) {
    double unit = s->mesh.space.unit / table->scale;
    for (size_t i = 0; i < table->pocket_count; i++) {
        const bd_pocket *pocket = &table->pockets[i];
        /* The pocket's lip and rim hide the rough edges of the cuts. */
        double radius = (pocket->radius + 0.002) / unit;
        space_store(s->mesh.space, vec3_flat(vec2_scale(pocket->center, table->scale)),
                    s->holes[i]);
        s->holes[i][2] = (float)(radius * radius);
        s->holes[i][3] = (float)(2 * radius * 0.68 * POCKET_RIM / unit);
    }
}

bool renderer_set_stage(renderer *r, const render_stage *stage) {
    scenery *s = &r->scenery;
    double unit = bounds_diagonal(stage->bounds) / 2;
    stage_space space = {bounds_center(stage->bounds), unit > 0 ? unit : 1};
    mesh_clear(&s->mesh, space);
    render_list_clear(&s->lines);
    memset(s->holes, 0, sizeof s->holes);
    if (traits_of_stage(stage)->has_rails) {
        table_plan table = table_measure(stage);
        table_build(&s->mesh, &table);
        find_holes(s, &table);
    } else {
        floor_build(&s->mesh, stage);
    }
    s->walls = walls_choose_style(stage, space.unit);
    walls_build(&s->mesh, &s->lines, &s->walls, stage);
    s->walls.scene = NULL;
    render_list_clear(&s->moving);
    for (size_t i = 0; stage->scene && i < stage->scene->wall_count; i++) {
        if (wall_moves(&stage->scene->walls[i])) {
            LIST_ADD(&s->moving, i);
        }
    }
    s->up = stage_up(stage);
    s->stage = *stage;
    s->stage.scene = NULL;
    s->buffers.is_current = false;
    return !mesh_failed(&s->mesh) && !s->lines.failed && !s->moving.failed;
}

void draw_moving_walls(renderer *r, const bd_scene *scene, const bd_world *world) {
    const size_t *indices = r->scenery.moving.items;
    for (size_t i = 0; i < r->scenery.moving.count && indices[i] < scene->wall_count; i++) {
        bd_wall wall = scene->walls[indices[i]];
        if (!world || bd_world_get_wall(world, indices[i], &wall, NULL) == BD_OK) {
            wall_build(&r->props, &r->lines, &r->scenery.walls, &wall);
        }
    }
}

void draw_sensor(renderer *r, const bd_sensor *sensor, double glow) {
    sensor_build(&r->props, &r->lines, &r->scenery.walls, sensor, clamp(glow, 0, 1));
}

void scenery_light(const scenery *s, gl_uniforms *uniforms) {
    /* Three lamps hang over a table. Elsewhere the light is far off, behind the left shoulder. */
    static const gl_uniforms indoors = {.lamp = {0, 0, 1.05F, 1.0F},
                                        .lamp_shape = {0.24F, 0.17F, 0.52F},
                                        .sky = {0.14F, 0.13F, 0.13F, 0.42F}};
    static const gl_uniforms outdoors = {.lamp = {-75, -40, 100, 1.6F},
                                         .lamp_shape = {0.27F, 0.27F, 0},
                                         .sky = {0.7F, 0.82F, 1, 0.36F},
                                         .ground = {0.5F, 0.35F, 0.17F}};
    static const gl_uniforms studio = {.lamp = {-70, -60, 100, 1.3F},
                                       .lamp_shape = {0.3F, 0.3F, 0},
                                       .sky = {0.95F, 0.95F, 0.98F, 0.22F},
                                       .ground = {0.4F, 0.4F, 0.41F}};
    static const gl_uniforms parlor = {.lamp = {-45, -50, 100, 1.4F},
                                       .lamp_shape = {0.22F, 0.22F, 0},
                                       .sky = {0.8F, 0.68F, 0.55F, 0.36F},
                                       .ground = {0.62F, 0.48F, 0.3F}};
    stage_floor floor = traits_of_stage(&s->stage)->floor;
    *uniforms = floor == FLOOR_EARTH ? outdoors : floor == FLOOR_CHECKERS ? parlor : studio;
    if (traits_of_stage(&s->stage)->has_rails) {
        render_color cloth = render_rgb(traits_of_stage(&s->stage)->cloth);
        *uniforms = indoors;
        uniforms->ground[0] = cloth.r * cloth.r;
        uniforms->ground[1] = cloth.g * cloth.g;
        uniforms->ground[2] = cloth.b * cloth.b;
    }
    if (floor == FLOOR_CHECKERS) {
        space_store(s->mesh.space, (bd_vec3){0, 0, 0}, uniforms->squares);
        uniforms->squares[2] = (float)s->mesh.space.unit;
        uniforms->squares[3] = 0.4F;
    }
    if (!vec2_is_zero(s->up)) {
        bd_vec2 lamp = vec2_scale(upright_shadow(s->up), -uniforms->lamp[2]);
        uniforms->lamp[0] = (float)lamp.x;
        uniforms->lamp[1] = (float)lamp.y;
        uniforms->sky[3] = 0.36F;
        /* Glass shows what is behind it, which on a dark panel would leave it dull. */
        uniforms->ground[0] = uniforms->ground[1] = uniforms->ground[2] = 0.85F;
    }
    memcpy(uniforms->holes, s->holes, sizeof s->holes);
}

/* The rails and cushions run on just under the leather, near enough for their edges to show through
 * it. So it is drawn over them, and set back less than they are. */
static void draw_liners(renderer *r, mesh_pose pose) {
    scenery *s = &r->scenery;
    glDepthMask(GL_TRUE);
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.6F, 0);
    surface_draw_faces(r, &s->mesh, LAYER_LINER, s->buffers.faces[LAYER_LINER], pose);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    surface_draw_edges(r, &s->mesh, LAYER_LINER, pose);
}

static void draw_props(renderer *r, mesh_layer layer, mesh_pose pose) {
    if (r->props.faces[layer].count > 0) {
        gl_fill(r->device.stream, &r->props.faces[layer], sizeof(mesh_vertex));
        surface_draw_faces(r, &r->props, layer, r->device.stream, pose);
    }
}

void scenery_draw(renderer *r) {
    scenery *s = &r->scenery;
    if (!s->buffers.is_current) {
        mesh_buffers_fill(&s->buffers, &s->mesh);
        gl_fill(s->line_buffer, &s->lines, sizeof(line_segment));
    }

    float eye[3];
    space_store(s->mesh.space, r->axes.eye, eye);
    mesh_pose pose = {NULL, {eye[0], eye[1], eye[2]}, 1};

    /* Faces are set back a little, so that edges, lines and shadows win over them. */
    glDisable(GL_BLEND);
    glEnable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.2F, 16);
    glDisable(GL_DEPTH_TEST);
    surface_draw_faces(r, &s->mesh, LAYER_BACKDROP, s->buffers.faces[LAYER_BACKDROP], pose);
    surface_draw_faces(r, &s->mesh, LAYER_PANEL, s->buffers.faces[LAYER_PANEL], pose);
    glEnable(GL_DEPTH_TEST);
    draw_props(r, LAYER_GLOSS, pose);
    for (mesh_layer i = LAYER_GLOSS; i < LAYER_MATTE_DECALS; i++) {
        surface_draw_faces(r, &s->mesh, i, s->buffers.faces[i], pose);
    }
    glDisable(GL_CULL_FACE);

    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    /* Nearly as far as the floor, or its shade would dot the foot of a cushion. The difference is
     * over the sixteenth of a pixel that a GPU may move a vertex by. */
    glPolygonOffset(1.05F, 0);
    for (mesh_layer i = LAYER_MATTE_DECALS; i < LAYER_COUNT; i++) {
        surface_draw_faces(r, &s->mesh, i, s->buffers.faces[i], pose);
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    for (mesh_layer i = LAYER_COUNT; i-- > LAYER_GLOSS;) {
        surface_draw_edges(r, &s->mesh, i, pose);
    }
    draw_liners(r, pose);
    draw_props(r, LAYER_DECALS, pose);
    surface_draw_edges(r, &r->props, LAYER_GLOSS, pose);

    glUseProgram(r->device.programs[PROGRAM_LINE]);
    glBindBuffer(GL_ARRAY_BUFFER, s->line_buffer);
    gl_draw_quads(sizeof(line_segment), 0, s->lines.count);
}
