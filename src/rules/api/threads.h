/* Running one function on several threads at once. */
#ifndef BD_RULES_API_THREADS_H
#define BD_RULES_API_THREADS_H

#include <stddef.h>

/* Calls `work` on up to `threads` threads, or with 0 one for each core, but on no more than `most`.
 * The caller's is among them, and may be the only one. Returns when all have. */
void bd_run_on_threads(void *(*work)(void *context), void *context, size_t threads, size_t most);

#endif
