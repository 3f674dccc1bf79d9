/* What the parts of the platform share. */
#pragma once

#include <SDL.h>

#include "platform/platform.h"

struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer; /* nullptr without a graphics card */
    SDL_Texture *texture;
    Cell texture_size;
    SDL_AudioDeviceID speaker;
    double next_speaker_try; /* seconds */
    bool had_speaker, full_screen;
    int failed_frames; /* in a row */
    Buffer failure;    /* why the screen can show no more */
    App app;
    char *dropped;
    bool has_terminated;
    double last_turn;                        /* seconds */
    double next_frame;                       /* seconds */
    Key stick_pressed;                       /* one that is still to be signalled */
    Key stick_keys[SDL_CONTROLLER_AXIS_MAX]; /* the key that each axis is holding down */
};

/* The device is gone; another is looked for. */
void window_lose_speaker(Window *window);
/* It is made anew for the next frame. */
void window_drop_texture(Window *window);

/* These differ between a desktop and a page. The first returns nullptr, or what went wrong. */
const char *screen_open(Window *window, const char *title, Cell size);
void screen_close(Window *window);
/* Calls `turn` once a frame, until it returns false. */
void screen_run(Window *window, bool (*turn)(Window *));
/* A signal that does not come through SDL, if there is one. */
bool screen_poll(Signal *signal);
/* And this between systems. */
void forget_unusable_home(void);
