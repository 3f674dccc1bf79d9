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
    bool tried_speaker, full_screen;
    double next_frame;                       /* seconds */
    Key stick_keys[SDL_CONTROLLER_AXIS_MAX]; /* the key that each axis is holding down */
};
