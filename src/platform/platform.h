/* The window, input, sound and clock. Nothing outside this folder knows of SDL. */
#pragma once

#include "render/render.h"
#include "ui/signal.h"

/* A page in a browser has nowhere to quit to, and no folders of the user's. */
#ifdef __EMSCRIPTEN__
#define PLATFORM_CAN_QUIT false
#else
#define PLATFORM_CAN_QUIT true
#endif

typedef struct Window Window;

/* nullptr, with an error, if there is no display. */
Window *window_open(const char *title, Cell size, Problems *problems);
/* Adds the error, if a failure of the screen ended the program. */
void window_close(Window *window, Problems *problems);

/* A program, as the loop sees it. Neither function may wait for anything. */
typedef struct {
    void *self;
    void (*signal)(void *self, const Signal *signal);
    /* Moves on by so many seconds, and shows a frame. Returns false to end. */
    bool (*frame)(void *self, Window *window, double seconds);
} App;

void window_run(Window *window, App app);
/* False when there are no more for now. */
bool window_poll(Window *window, Signal *signal);
/* In pixels, which on a dense screen are finer than the desktop's points. */
Cell window_size(const Window *window);
/* Pixels a point. */
double window_density(const Window *window);
/* Shows a frame with each pixel `scale` wide, and waits for the screen's next refresh. */
void window_show(Window *window, Frame frame, int scale);
/* In place of a frame, when nothing has changed or nothing shows. */
void window_rest(Window *window);
bool window_is_hidden(const Window *window);
/* The same as window_show, without waiting. */
void window_present(Window *window, Frame frame, int scale);
void window_set_title(Window *window, const char *title);
void window_set_full_screen(Window *window, bool full);
void window_grab_mouse(Window *window, bool grab);
/* Only while this is on does text arrive, and may an input method take the letter keys. */
void window_take_text(Window *window, bool takes);
/* Holds off the screensaver. */
void window_keep_awake(Window *window, bool awake);
/* Converts a place in a window of `points` to the same place among its `pixels`. */
Cell window_point_to_pixel(Cell point, Cell points, Cell pixels);

void clipboard_get(Buffer *out);
void clipboard_set(const char *text);

enum { SAMPLE_RATE = 22050 };

/* How many stereo samples the sound card wants now; 0 if there is none. */
int window_sound_wanted(Window *window);
void window_play_sound(Window *window, const int16_t *samples, int count);

/* These need no window. */
/* Appends a WAV file as 16-bit mono at SAMPLE_RATE. */
bool wav_read(Text bytes, Buffer *samples, Problems *problems);
const char *key_name(Key key);
Key key_named(const char *name);
/* Seconds on a clock that never goes back. */
double platform_now(void);
int platform_threads(void);
/* From now on Ctrl+C, TERM and HUP do not kill: they end standard input, and a window gets SIGNAL_TERMINATE.
 */
void platform_catch_endings(void);
bool platform_must_end(void);
/* Where settings and saves go, with a slash at its end. False if it cannot be made. */
bool platform_user_folder(Buffer *out);

/* Appends where the game can be played from a link, if that is known. */
void platform_page_address(Buffer *out);
/* Hands a file that has been written to the user, where they could not find it themselves. */
void platform_offer_file(const char *path);
