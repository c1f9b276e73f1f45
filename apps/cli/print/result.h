/* One scene from its document to its printed result. */
#ifndef BD_CLI_PRINT_RESULT_H
#define BD_CLI_PRINT_RESULT_H

#include "print/events.h"
#include "work/simulate.h"

typedef struct result_form {
    bool json, one_line, events, summary, pressure;
} result_form;

/* Start with `document` and `form` set and the rest zero. */
typedef struct result {
    bd_document document;
    result_form form;
    bd_world *world;
    double start_energy, start_potential;
    stop_reason stop_reason;
    event_list events;
} result;

/* Makes the world. `record` holds the BD_RECORD_ flags that are needed beyond the event list's. */
bd_status start_result(result *result, const limits *limits, unsigned record, bd_error *error);

/* Takes the `result` as its context. */
void list_events(void *context, bd_events events);

/* Brings the document up to date, and prints the result. The output's own failure is not told. */
bd_status put_result(bd_output *output, result *result, bd_error *error);

void free_result(result *result);

#endif
