/* The one loop. */
#include "platform/window.h"

void window_run(Window *window, App app) {
    double last = platform_now();
    for (bool goes_on = true; goes_on;) {
        for (Signal signal; window_poll(window, &signal);)
            app.signal(app.self, &signal);
        const double now = platform_now();
        goes_on = app.frame(app.self, window, now - last);
        last = now;
    }
}
