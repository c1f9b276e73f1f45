/* A run's events as text. They are printed last, so a long list waits in a temporary file. */
#ifndef BD_CLI_PRINT_EVENTS_H
#define BD_CLI_PRINT_EVENTS_H

#include "textio/output.h"

#include <bidama/io.h>

#include <stdio.h>

/* Start from zeros, but for the first two. */
typedef struct event_list {
    const bd_document *document;
    const char *json_indent; /* what stands before each event as JSON, or NULL for plain text */
    uint64_t count;
    bd_output text;
    FILE *spilled;
    int failure; /* an errno value, or 0 */
} event_list;

void add_events(event_list *list, bd_events events);
void put_events(bd_output *output, event_list *list);

/* Whether the list is whole. */
bd_status check_events(const event_list *list, bd_error *error);
void free_events(event_list *list);

/* As "ball 0 hits wall 2", with no line end. */
void describe_event(bd_output *output, const bd_document *document, const bd_event *event);

/* "LABEL x, y" and a closing bracket. */
void put_pair(bd_output *output, const char *label, bd_vec2 pair, char closing);

#endif
