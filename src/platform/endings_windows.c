/* Requests to end: Ctrl+C, a console that is closed, and logging off. */
#define NOGDI
#include <windows.h>
#undef SEVERITY_ERROR /* Ours is another thing. */

#include "platform/window.h"

static volatile bool must_end;

/* It has a thread of its own. The program is killed when it returns, so it gives it time to save. */
static BOOL WINAPI note_ending(DWORD kind) {
    enum { GRACE = 3000 /* ms */ };
    must_end = true;
    CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), nullptr);
    if (kind != CTRL_C_EVENT)
        Sleep(GRACE);
    return true;
}

void platform_catch_endings(void) {
    SetConsoleCtrlHandler(note_ending, true);
}

bool platform_must_end(void) {
    return must_end;
}

void forget_unusable_home(void) {
}
