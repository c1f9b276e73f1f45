/* POSIX threads, where the C library itself has them, since libbidama links nothing else. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for _SC_NPROCESSORS_ONLN */
#include "rules/api/threads.h"

#ifdef BD_HAS_PTHREADS
#include <pthread.h>
#include <unistd.h>

enum {
    MAX_THREADS = 256
};

void bd_run_on_threads(void *(*work)(void *context), void *context, size_t threads, size_t most) {
    if (threads == 0) {
        long cores = sysconf(_SC_NPROCESSORS_ONLN);
        threads = cores > 0 ? (size_t)cores : 1;
    }
    pthread_t others[MAX_THREADS];
    size_t started = 0;
    while (started + 1 < threads && started + 1 < most && started < MAX_THREADS &&
           pthread_create(&others[started], NULL, work, context) == 0) {
        started++;
    }
    work(context);
    for (size_t i = 0; i < started; i++) {
        pthread_join(others[i], NULL);
    }
}
#else
void bd_run_on_threads(void *(*work)(void *context), void *context, size_t threads, size_t most) {
    (void)threads;
    (void)most;
    work(context);
}
#endif
