/* A program as it was written against release 1. It is compiled with that release's headers, beside
 * it, and with today's shared libraries must print what it printed then: output.txt. */
#include <bidama/bidama.h>
#include <bidama/io.h>
#include <bidama/segment_io.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bd_error error;

static void must(bd_status status) {
    if (status != BD_OK) {
        printf("failed: %s\n", error.message);
        exit(1);
    }
}

static void print_world(const bd_world *world) {
    for (bd_ball_id id = 0; id < bd_world_ball_count(world); id++) {
        bd_ball_state state;
        must(bd_world_get_ball(world, id, &state, &error));
        printf("ball at %.7f %.7f, motion %d, pocket %d\n", state.ball.position.x,
               state.ball.position.y, (int)state.motion, (int)state.ball.pocket);
    }
}

static bd_world *build_table(void) {
    bd_world_def def = bd_world_defaults();
    def.physics.ball_restitution = 0.95;
    def.physics.wall_restitution = 0.85;
    def.physics.ball_friction = (bd_friction){0.01, 0.108, 1.088};
    def.physics.wall_friction = 0.2;
    def.physics.cushion_height = 1.28;
    def.physics.has_cloth = true;
    bd_world *world = NULL;
    must(bd_world_create(&def, &world, &error));
    bd_wall wall = bd_wall_defaults();
    wall.points = (bd_vec2[]){{0, 0}, {1, 0}, {1, 2}, {0, 2}};
    wall.point_count = 4;
    wall.closed = true;
    must(bd_world_add_wall(world, &wall, &error));
    must(bd_world_add_pocket(world, (bd_vec2){0.5, 2}, 0.3, &error));
    bd_ball ball = bd_ball_defaults();
    ball.radius = 0.03;
    for (int i = 0; i < 2; i++) {
        ball.position = (bd_vec2){0.5, 0.5 + 0.5 * i};
        must(bd_world_add_ball(world, &ball, NULL, &error));
    }
    return world;
}

static void play_a_shot(void) {
    bd_world *table = build_table(), *world = NULL;
    must(bd_world_record(table, BD_RECORD_CONTACTS | BD_RECORD_PATHS, 1000, &error));
    must(bd_world_clone(table, &world, &error));
    bd_hit hit;
    must(bd_world_cast(world, (bd_probe){{0.5, 0.5}, 0.03, 0}, (bd_vec2){0, 1}, 9, &hit, &error));
    printf("cast meets item %d of kind %d after %.7f\n", (int)hit.item.id, (int)hit.item.kind,
           hit.distance);
    bd_strike strike = bd_strike_defaults();
    strike.cue_speed = 2;
    strike.direction = 94;
    strike.side = 0.2;
    strike.elevation = 10;
    must(bd_world_strike(world, &strike, &error));
    bd_budget budget = bd_budget_defaults();
    bd_stop stop = BD_STOP_TIME;
    must(bd_world_advance(world, &budget, &stop, &error));
    bd_events events = bd_world_events(world);
    for (const bd_event *e = events.items; e < events.items + events.count; e++) {
        if (e->type != BD_EVENT_PATH) {
            printf("%.7f: type %d, %d and %d, at %.7f, impulse %.7f\n", e->time, (int)e->type,
                   (int)e->a, (int)e->b, e->point.y, e->impulse);
        }
    }
    printf("stop %d at %.7f\n", (int)stop, bd_world_time(world));
    print_world(world);
    bd_status status = bd_world_place_ball(table, 0, (bd_vec2){0.5, 1.01}, &error);
    printf("status %d, against item %d\n", (int)status, (int)error.other.id);
    bd_world_destroy(world);
    bd_world_destroy(table);
}

static void use_documents(void) {
    bd_preset preset = bd_preset_defaults(BD_PRESET_NINE_BALL);
    preset.table = BD_TABLE_7FT;
    bd_document document;
    must(bd_document_from_preset(&preset, &document, &error));
    printf("%s: %zu balls, %zu pockets, the last is the %g, length %g\n",
           bd_document_meta(&document, "mode"), document.scene.ball_count,
           document.scene.pocket_count, bd_document_label(&document, 9).number,
           bd_preset_bounds(&preset).max.y);
    bd_document_free(&document);

    const char *text =
        "{\"balls\": [{\"position\": [0, 0], \"velocity\": [0, 10]}, "
        "{\"position\": [0.6, 10]}], \"walls\": [{\"center\": [9, 9], \"radius\": 2}]}";
    must(bd_document_parse(text, strlen(text), &document, &error));
    bd_world *world = NULL;
    must(bd_document_to_world(&document, &world, &error));
    must(bd_world_advance_to(world, 2, NULL, &error));
    must(bd_scene_update(&document.scene, world, &error));
    printf("time %g, speed %.7f, post of %g\n", document.scene.def.time,
           document.scene.balls[1].velocity.y, document.scene.walls[0].radius);
    bd_world_destroy(world);
    bd_document_free(&document);

    text = "LINESTRING (0 0, 2 2, 2 0, 0 2)";
    bd_drawing_options options = bd_drawing_options_defaults();
    bd_drawing drawing;
    must(bd_drawing_parse(text, strlen(text), &options, &drawing, &error));
    printf("%zu segments of format %d\n", drawing.count, (int)drawing.format);
    bd_drawing_free(&drawing);
}

int main(void) {
    play_a_shot();
    use_documents();
    return 0;
}
