#include <time.h>

#include "platform/platform.h"

/* Not SDL's counter, which in a browser is the time of day, in whole milliseconds. */
double platform_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
