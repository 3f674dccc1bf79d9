/* The window on a desktop, and the one loop. */
#include <math.h>

#include "platform/window.h"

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

/* A graphics card that the processor only acts is far slower than copying the pixels. */
static bool is_emulated(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !text_starts(text_of(info.name), "opengl"))
        return false;
    const char *(*get_string)(unsigned) = nullptr;
    void *address = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &address, sizeof address);
    const Text name = text_of(get_string ? get_string(GL_RENDERER_NAME) : "");
    return text_starts(name, "llvmpipe") || text_starts(name, "softpipe");
}

const char *screen_open(Window *window, const char *title, Cell size) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return SDL_GetError();
    if (!has_display())
        return "there is no display";
    size = fit_to_desktop(size);
    window->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return SDL_GetError();
    SDL_SetWindowMinimumSize(window->window, 320, 200);
    window->renderer =
        SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_ACCELERATED);
    if (window->renderer && !is_emulated(window->renderer))
        return nullptr;
    screen_close(window);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_GetWindowSurface(window->window))
        return nullptr;
    /* Some desktops have no plain surface to give. */
    window->renderer = SDL_CreateRenderer(window->window, -1, SDL_RENDERER_PRESENTVSYNC);
    return window->renderer ? nullptr : SDL_GetError();
}

void screen_close(Window *window) {
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    window->renderer = nullptr;
}

bool screen_poll(Signal *) {
    return false;
}

Cell window_size(const Window *window) {
    Cell size;
    if (window->renderer)
        SDL_GetRendererOutputSize(window->renderer, &size.x, &size.y);
    else
        SDL_GetWindowSize(window->window, &size.x, &size.y);
    return (Cell){int_clamp(size.x, 1, FRAME_SIDE_LIMIT), int_clamp(size.y, 1, FRAME_SIDE_LIMIT)};
}

double window_density(const Window *window) {
    int points;
    SDL_GetWindowSize(window->window, &points, nullptr);
    return (double)window_size(window).x / int_max(1, points);
}

void window_drop_texture(Window *window) {
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = nullptr;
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
           SDL_UpdateTexture(window->texture, nullptr, frame.pixels, frame.stride * (int)sizeof(Colour)) ==
               0 &&
           SDL_RenderCopy(window->renderer, window->texture, nullptr,
                          &(SDL_Rect){0, 0, size.x * scale, size.y * scale}) == 0;
}

static bool copy_to_surface(Window *window, Frame frame, int scale) {
    SDL_Surface *screen = SDL_GetWindowSurface(window->window);
    SDL_Surface *source =
        SDL_CreateRGBSurfaceWithFormatFrom(frame.pixels, frame.width, frame.height, 32,
                                           frame.stride * (int)sizeof(Colour), SDL_PIXELFORMAT_RGB888);
    const bool is_shown = screen && source &&
                          SDL_BlitScaled(source, nullptr, screen,
                                         &(SDL_Rect){0, 0, frame.width * scale, frame.height * scale}) == 0 &&
                          SDL_UpdateWindowSurface(window->window) == 0;
    SDL_FreeSurface(source);
    return is_shown;
}

/* A graphics card may be away for a moment, so only a long run of failures ends the program. */
void window_present(Window *window, Frame frame, int scale) {
    enum { PATIENCE = 300 /* frames */ };

    if (window->renderer ? copy_frame(window, frame, scale) : copy_to_surface(window, frame, scale)) {
        window->failed_frames = 0;
        if (window->renderer)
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

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

/* Short enough that the queue of sound does not run dry. */
void window_rest(Window *window) {
    enum { NAP = 30, SLEEP = 250 /* ms */ };
    SDL_Delay(window_is_hidden(window) ? SLEEP : NAP);
}

void window_set_full_screen(Window *window, bool full) {
    if (full != window->full_screen)
        SDL_SetWindowFullscreen(window->window, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->full_screen = full;
}

void window_grab_mouse(Window *, bool grab) {
    if (grab != (bool)SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(grab ? SDL_TRUE : SDL_FALSE);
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

void platform_page_address(Buffer *out) {
    buffer_add(out, text_of(getenv("TRBL_PAGE")));
}

/* It is where they asked for it. */
void platform_offer_file(const char *) {
}

void screen_run(Window *window, bool (*turn)(Window *)) {
    while (turn(window))
        continue;
}
