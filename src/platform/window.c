#include "platform/window.h"

#include <math.h>

/* With no display SDL falls back on a driver that shows nothing. That is only right if it was asked for. */
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return SDL_getenv("SDL_VIDEODRIVER") ||
           (strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0);
}

static Cell fit_to_desktop(Cell size) {
    SDL_Rect desktop;
    return SDL_GetDisplayUsableBounds(0, &desktop) == 0
               ? (Cell){int_min(size.x, desktop.w), int_min(size.y, desktop.h)}
               : size;
}

/* NULL, or what went wrong. */
static const char *create(Window *window, const char *title, Cell size) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return SDL_GetError();
    if (!has_display())
        return "there is no display";
    size = fit_to_desktop(size);
    window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return window->renderer ? NULL : SDL_GetError();
}

Window *window_open(const char *title, Cell size, Problems *problems) {
    Window *window = NEW(Window, 1);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    const char *fault = create(window, title, size);
    if (fault) {
        problems_error(problems, "no-display", WHOLE_FILE,
                       "cannot open a window (%s); without one, play with 'trbl --text', or save a view with "
                       "'trbl shot'",
                       fault);
        window_close(window, problems);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->window, 320, 200);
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
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    SDL_Quit();
    free(window);
}

Cell window_size(const Window *window) {
    Cell size;
    SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    return (Cell){int_clamp(size.x, 1, FRAME_SIDE_LIMIT), int_clamp(size.y, 1, FRAME_SIDE_LIMIT)};
}

double window_density(const Window *window) {
    int points;
    SDL_GetWindowSize(window->window, &points, NULL);
    return (double)window_size(window).x / int_max(1, points);
}

void window_drop_texture(Window *window) {
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

static bool copy_frame(Window *window, Frame frame, int scale) {
    const Cell size = {frame.width, frame.height};
    if (!cell_equal(size, window->texture_size))
        window_drop_texture(window);
    if (!window->texture)
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    window->texture_size = size;
    return window->texture &&
           SDL_UpdateTexture(window->texture, NULL, frame.pixels, frame.stride * (int)sizeof(Colour)) == 0 &&
           SDL_RenderCopy(window->renderer, window->texture, NULL,
                          &(SDL_Rect){0, 0, size.x * scale, size.y * scale}) == 0;
}

/* A graphics card may be away for a moment, so only a long run of failures ends the program. */
void window_present(Window *window, Frame frame, int scale) {
    enum { PATIENCE = 300 /* frames */ };

    if (copy_frame(window, frame, scale)) {
        window->failed_frames = 0;
        SDL_RenderPresent(window->renderer);
        return;
    }
    if (++window->failed_frames == PATIENCE)
        buffer_set(&window->failure, text_of(SDL_GetError()));
    window_drop_texture(window);
}

/* A driver may claim to wait for the screen and not do so. The limit is a little over the screen's rate, so
 * that it never holds up one that does wait. */
void window_show(Window *window, Frame frame, int scale) {
    SDL_DisplayMode mode;
    const int rate = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) == 0 &&
                             mode.refresh_rate > 0
                         ? mode.refresh_rate
                         : TICKS_A_SECOND;
    window_present(window, frame, scale);
    const double now = platform_now();
    window->next_frame = fmax(now, window->next_frame + 0.95 / rate);
    SDL_Delay((Uint32)((window->next_frame - now) * 1000));
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->window)) != 0)
        SDL_SetWindowTitle(window->window, title);
}

void window_set_full_screen(Window *window, bool full) {
    if (full != window->full_screen)
        SDL_SetWindowFullscreen(window->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->full_screen = full;
}

void window_grab_mouse(Window *window, bool grab) {
    (void)window;
    if (grab != (bool)SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(grab ? SDL_TRUE : SDL_FALSE);
}

void window_take_text(Window *window, bool takes) {
    (void)window;
    if (takes && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    if (!takes && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

void window_keep_awake(Window *window, bool awake) {
    (void)window;
    if (awake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void clipboard_get(Buffer *out) {
    char *text = SDL_GetClipboardText();
    buffer_set(out, text_of(text));
    SDL_free(text);
}

void clipboard_set(const char *text) {
    SDL_SetClipboardText(text);
}

int platform_threads(void) {
    return int_min(4, SDL_GetCPUCount());
}

bool platform_user_folder(Buffer *out) {
    /* The XDG specification says to ignore one that is empty or relative, and SDL does not. */
    const char *data = getenv("XDG_DATA_HOME");
    if (data && data[0] != '/')
        unsetenv("XDG_DATA_HOME");
    char *path = SDL_GetPrefPath("", "trbl");
    if (path)
        buffer_set(out, text_of(path));
    SDL_free(path);
    return out->length;
}
