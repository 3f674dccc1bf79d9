/* Requests to end: Ctrl+C, TERM, and a terminal that is closed. */
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "platform/platform.h"
#include "platform/window.h"

static volatile sig_atomic_t must_end;

/* A read of standard input that has not begun yet will find it at its end. */
static void note_ending(int) {
    must_end = true;
    const int nothing = open("/dev/null", O_RDONLY);
    if (nothing >= 0)
        dup2(nothing, STDIN_FILENO);
}

void platform_catch_endings(void) {
    static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        struct sigaction old;
        /* Under nohup, a closed terminal is meant to be outlived. */
        if (sigaction(ENDINGS[i], nullptr, &old) == 0 && (old.sa_handler != SIG_IGN || ENDINGS[i] != SIGHUP))
            sigaction(ENDINGS[i], &(struct sigaction){.sa_handler = note_ending}, nullptr);
    }
    signal(SIGPIPE, SIG_IGN);
}

bool platform_must_end(void) {
    return must_end;
}

void forget_unusable_home(void) {
    /* The XDG specification says to ignore one that is empty or relative, and SDL does not. */
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] != '/')
        unsetenv("XDG_DATA_HOME");
}
