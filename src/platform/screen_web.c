/* The window in a browser: a canvas that web/page.js sizes and takes the pointer from. SDL has the keys, the
 * controllers and the sound. */
#include <emscripten.h>

#include "platform/window.h"

enum { QUEUE_LIMIT = 256 };

static struct {
    Signal signals[QUEUE_LIMIT];
    unsigned first, end;
    ARRAY(Colour) pixels;
    Window *window;
    bool (*turn)(Window *);
} page;

/* These are in web/library.js. */
void js_measure(int *width, int *height);
double js_density(void);
void js_show(const Colour *pixels, int width, int height, int scale);
void js_set_full_screen(bool full);
void js_grab_mouse(bool grab);
char *js_clipboard(void);
void js_set_clipboard(const char *text);
char *js_address(void);
void js_download(const char *path);

void page_push(SignalKind kind, int code, int x, int y, int across, int down, unsigned modifiers);

/* `code` is a key or a button, and `modifiers` has 1 for Shift and 2 for Ctrl. A key's letter is in `x`. */
EMSCRIPTEN_KEEPALIVE void page_push(SignalKind kind, int code, int x, int y, int across, int down,
                                    unsigned modifiers) {
    const bool is_key = kind <= SIGNAL_KEY_UP;
    if (page.end - page.first < QUEUE_LIMIT)
        page.signals[page.end++ % QUEUE_LIMIT] = (Signal){.kind = kind,
                                                          .key = is_key ? (Key)code : KEY_NONE,
                                                          .letter = is_key ? x : 0,
                                                          .shift = modifiers & 1,
                                                          .control = modifiers & 2,
                                                          .pointer = {x, y},
                                                          .motion = {across, down},
                                                          .button = is_key ? 0 : (Button)code};
}

bool screen_poll(Signal *signal) {
    if (page.first == page.end)
        return false;
    *signal = page.signals[page.first++ % QUEUE_LIMIT];
    return true;
}

const char *screen_open(Window *window, const char *title, Cell size) {
    static const Uint32 TAKEN_BY_PAGE[] = {SDL_MOUSEMOTION, SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP,
                                           SDL_MOUSEWHEEL};
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        window->window = SDL_CreateWindow(title, 0, 0, size.x, size.y, 0);
    for (int i = 0; i < COUNT_OF(TAKEN_BY_PAGE); i++)
        SDL_EventState(TAKEN_BY_PAGE[i], SDL_IGNORE);
    return window->window ? nullptr : SDL_GetError();
}

void screen_close(Window *) {
}

void window_drop_texture(Window *) {
}

Cell window_size(const Window *) {
    Cell size;
    js_measure(&size.x, &size.y);
    return (Cell){int_clamp(size.x, 1, FRAME_SIDE_LIMIT), int_clamp(size.y, 1, FRAME_SIDE_LIMIT)};
}

double window_density(const Window *) {
    return js_density();
}

/* A canvas has red where a Colour has blue. */
void window_present(Window *, Frame frame, int scale) {
    ARRAY_RESERVE(page.pixels, frame.width * frame.height);
    for (int y = 0; y < frame.height; y++) {
        const Colour *restrict from = frame.pixels + y * frame.stride;
        Colour *restrict to = page.pixels.items + y * frame.width;
        for (int x = 0; x < frame.width; x++)
            to[x] = OPAQUE((from[x] & 0xFF00) | (from[x] >> 16 & 0xFF) | (from[x] & 0xFF) << 16);
    }
    js_show(page.pixels.items, frame.width, frame.height, scale);
}

/* The browser does the waiting, and calls no hidden page. */
void window_show(Window *window, Frame frame, int scale) {
    window_present(window, frame, scale);
}

void window_rest(Window *) {
}

bool window_is_hidden(const Window *) {
    return false;
}

void window_set_full_screen(Window *window, bool full) {
    if (full != window->full_screen)
        js_set_full_screen(full);
    window->full_screen = full;
}

void window_grab_mouse(Window *, bool grab) {
    js_grab_mouse(grab);
}

static void add_and_free(Buffer *out, char *text) {
    buffer_add(out, text_of(text));
    free(text);
}

void clipboard_get(Buffer *out) {
    buffer_clear(out);
    add_and_free(out, js_clipboard());
}

void clipboard_set(const char *text) {
    js_set_clipboard(text);
}

int platform_threads(void) {
    return 1;
}

void platform_page_address(Buffer *out) {
    add_and_free(out, js_address());
}

void platform_offer_file(const char *path) {
    js_download(path);
}

static void take_turn(void) {
    page.turn(page.window);
}

/* It returns at once, and the program goes on from the browser's own loop. */
void screen_run(Window *window, bool (*turn)(Window *)) {
    page.window = window;
    page.turn = turn;
    emscripten_set_main_loop(take_turn, 0, false);
}
