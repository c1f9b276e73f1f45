/* A program built against a release passes structs of these sizes, so they can never change. A new
 * field takes the place of `reserved`. */
#include <bidama/bidama.h>
#include <bidama/io.h>
#include <bidama/segment_io.h>

#define KEEPS_SIZE(type, bytes)                                                                    \
    _Static_assert(sizeof(void *) != 8 || sizeof(type) == (bytes), #type " has changed its size")

KEEPS_SIZE(bd_vec2, 16);
KEEPS_SIZE(bd_vec3, 24);
KEEPS_SIZE(bd_quat, 32);
KEEPS_SIZE(bd_item, 16);
KEEPS_SIZE(bd_error, 552);
KEEPS_SIZE(bd_allocator, 16);
KEEPS_SIZE(bd_joints, 8);
KEEPS_SIZE(bd_crossing_query, 104);
KEEPS_SIZE(bd_crossing, 96);
KEEPS_SIZE(bd_crossing_counts, 32);
KEEPS_SIZE(bd_document, 528);
KEEPS_SIZE(bd_label, 40);
KEEPS_SIZE(bd_preset, 120);
KEEPS_SIZE(bd_bounds, 32);
KEEPS_SIZE(bd_scene, 488);
KEEPS_SIZE(bd_drawing_options, 40);
KEEPS_SIZE(bd_drawing, 80);
KEEPS_SIZE(bd_segment, 32);
KEEPS_SIZE(bd_meeting, 80);
KEEPS_SIZE(bd_friction, 24);
KEEPS_SIZE(bd_cloth, 32);
KEEPS_SIZE(bd_physics, 160);
KEEPS_SIZE(bd_world_def, 272);
KEEPS_SIZE(bd_ball, 96);
KEEPS_SIZE(bd_ball_state, 184);
KEEPS_SIZE(bd_strike, 96);
KEEPS_SIZE(bd_wall, 80);
KEEPS_SIZE(bd_pocket, 40);
KEEPS_SIZE(bd_budget, 56);
KEEPS_SIZE(bd_event, 128);
KEEPS_SIZE(bd_events, 16);
KEEPS_SIZE(bd_collisions, 16);
KEEPS_SIZE(bd_probe, 32);
KEEPS_SIZE(bd_hit, 80);
KEEPS_SIZE(bd_counters, 64);
KEEPS_SIZE(bd_wall_extras, 128);
KEEPS_SIZE(bd_verdict, 80);
KEEPS_SIZE(bd_game_def, 136);
KEEPS_SIZE(bd_turn, 192);
KEEPS_SIZE(bd_stroke, 160);
KEEPS_SIZE(bd_outcome, 144);
KEEPS_SIZE(bd_ball_end, 40);
KEEPS_SIZE(bd_shots, 152);
KEEPS_SIZE(bd_move, 304);
KEEPS_SIZE(bd_room, 24);
KEEPS_SIZE(bd_cushion, 16);
KEEPS_SIZE(bd_lines, 32);
KEEPS_SIZE(bd_network, 64);
KEEPS_SIZE(bd_split_options, 48);
KEEPS_SIZE(bd_pieces, 112);
KEEPS_SIZE(bd_node, 40);
KEEPS_SIZE(bd_nodes, 72);
KEEPS_SIZE(bd_drawing_extras, 64);
KEEPS_SIZE(bd_property, 24);
KEEPS_SIZE(bd_feature, 40);
KEEPS_SIZE(bd_segment_details, 40);
KEEPS_SIZE(bd_round_wall, 48);
KEEPS_SIZE(bd_drawing_details, 136);
