#include "platform/window.h"

#include <math.h>

Window *window_open(const char *title, Cell size, Problems *problems) {
    Window *window = NEW(Window, 1);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const char *fault = screen_open(window, title, size);
    if (fault) {
        problems_error(problems, "no-display", WHOLE_FILE,
                       "cannot open a window (%s); without one, play with 'trbl --text', or save a view with "
                       "'trbl shot'",
                       fault);
        window_close(window, problems);
        return nullptr;
    }

    SDL_StopTextInput();
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    return window;
}

void window_close(Window *window, Problems *problems) {
    SDL_free(window->dropped);
    if (window->failure.length)
        problems_error(problems, "no-display", WHOLE_FILE, "cannot draw in the window (%s)",
                       window->failure.bytes);
    buffer_free(&window->failure);
    screen_close(window);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_Quit();
    free(window);
}

static bool turn(Window *window) {
    const App app = window->app;
    for (Signal signal; window_poll(window, &signal);)
        app.signal(app.self, &signal);
    const double last = window->last_turn;
    window->last_turn = platform_now();
    return app.frame(app.self, window, window->last_turn - last);
}

void window_run(Window *window, App app) {
    window->app = app;
    window->last_turn = platform_now();
    screen_run(window, turn);
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->window)) != 0)
        SDL_SetWindowTitle(window->window, title);
}

void window_take_text(Window *, bool takes) {
    if (takes && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    if (!takes && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

void window_keep_awake(Window *, bool awake) {
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

bool platform_user_folder(Buffer *out) {
    forget_unusable_home();
    char *path = SDL_GetPrefPath("", "trbl");
    if (path)
        buffer_set(out, text_of(path));
    SDL_free(path);
    return out->length;
}
