/* The progress bar, and the handler that turns Ctrl-C into a flag. */
#include "work/progress.h"

#include "common/files.h"

#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define FIRST_DRAW 0.5 /* seconds */
#define DRAW_INTERVAL 0.1
#define BAR_WIDTH 24

static atomic_llong first_interrupt; /* in milliseconds, or 0 */

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* `timeout` and some shells send one signal twice, so a repeat counts only after a second. */
static void on_interrupt(int number) {
    long long time = 1 + (long long)(now() * 1000);
    long long first = 0;
    if (!atomic_compare_exchange_strong(&first_interrupt, &first, time) && time - first >= 1000) {
        die_of_signal(number);
    }
}

static void catch_signal(int number) {
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void catch_interrupts(void) {
    catch_signal(SIGINT);
}

void catch_termination(void) {
    catch_signal(SIGTERM);
}

bool interrupted(void) {
    return atomic_load_explicit(&first_interrupt, memory_order_relaxed) != 0;
}

progress progress_start(const char *unit) {
    double start = now();
    return (progress){.unit = unit,
                      .enabled = isatty(STDERR_FILENO),
                      .start = start,
                      .next_draw = start + FIRST_DRAW};
}

static void draw_bar(double share, double elapsed) {
    char bar[BAR_WIDTH + 1] = {0};
    for (int i = 0; i < BAR_WIDTH; i++) {
        bar[i] = i + 1 <= share * BAR_WIDTH ? '#' : '.';
    }
    (void)fprintf(stderr, "[%s] %3d%%  ", bar, (int)(share * 100));
    double left = share > 0 ? elapsed * (1 - share) / share : 1e9;
    if (left < 100 * 3600) {
        int seconds = (int)left + 1;
        (void)fprintf(stderr, "%d:%02d:%02d left  ", seconds / 3600, seconds / 60 % 60,
                      seconds % 60);
    }
}

void progress_show(progress *progress, double share, uint64_t count) {
    double time = progress->enabled ? now() : 0;
    if (!progress->enabled || time < progress->next_draw) {
        return;
    }
    progress->next_draw = time + DRAW_INTERVAL;
    progress->drawn = true;
    (void)fputc('\r', stderr);
    if (share >= 0) {
        draw_bar(share < 1 ? share : 1, time - progress->start);
    }
    (void)fprintf(stderr, "%" PRIu64 " %s\033[K", count, progress->unit);
}

void progress_end(progress *progress) {
    if (progress->drawn) {
        (void)fputs("\r\033[K", stderr);
        progress->drawn = false;
    }
}
