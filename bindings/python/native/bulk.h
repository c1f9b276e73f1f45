/* Loops over the public API, so that Python needs none for each ball or segment.
 *
 * Whatever a world lends is copied within one call. Between two calls any Python code may run, such
 * as a signal handler that changes the world. */
#ifndef BIDAMA_PYTHON_BULK_H
#define BIDAMA_PYTHON_BULK_H

#include <bidama/bidama.h>
#include <bidama/segment_io.h>

/* Each fills up to `room` places, and returns how many it has in all. */
size_t py_copy_states(const bd_world *world, bd_ball_state *states, size_t room);
size_t py_copy_events(const bd_world *world, bd_event *events, size_t room);

/* Adds a copy of one of the world's walls or sensors to a scene. */
bd_status py_copy_wall(const bd_world *world, size_t index, bd_scene *scene, bd_error *error);
bd_status py_copy_sensor(const bd_world *world, size_t index, bd_scene *scene, bd_error *error);

/* All or none. It reads each state's ball and tags, and fills in its id. */
bd_status py_add_to_world(bd_world *world, bd_ball_state *states, size_t count, bd_error *error);
bd_status py_add_to_scene(bd_scene *scene, const bd_ball_state *states, size_t count,
                          bd_error *error);

/* The first ball from `first` on that has a label, or the count of balls. */
size_t py_next_label(const bd_document *document, size_t first);

/* Hands the crossings to `sink` as bytes, many at a time. */
bd_status py_find_crossings(const bd_crossing_query *query, bd_text_sink *sink, void *context,
                            bd_error *error);

/* On failure `error->subject.id` is the index of the pair. */
bd_status py_intersect(const bd_segment *a, const bd_segment *b, size_t count, bool as_lines,
                       bd_meeting *meetings, bd_error *error);
void py_orientations(const bd_vec2 *a, const bd_vec2 *b, const bd_vec2 *c, size_t count,
                     int8_t *signs);
void py_directions(const double *degrees, size_t count, bd_vec2 *vectors);

#endif
