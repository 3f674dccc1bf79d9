/* What the parts of the platform share. */
#pragma once

#include <SDL.h>

#include "platform/platform.h"

struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    Cell texture_size;
    SDL_AudioDeviceID speaker;
    double next_speaker_try; /* seconds */
    bool had_speaker, full_screen;
    int failed_frames; /* in a row */
    Buffer failure;    /* why the screen can show no more */
    char *dropped;
    bool has_terminated;
    double next_frame;                       /* seconds */
    Key stick_pressed;                       /* one that is still to be signalled */
    Key stick_keys[SDL_CONTROLLER_AXIS_MAX]; /* the key that each axis is holding down */
};

/* The device is gone; another is looked for. */
void window_lose_speaker(Window *window);
/* It is made anew for the next frame. */
void window_drop_texture(Window *window);
