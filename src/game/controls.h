/* Turns keys into one Input a tick. */
#pragma once

#include "game/settings.h"
#include "sim/tick.h"

/* Zeroed, nothing is held. */
typedef struct {
    bool down[KEY_COUNT];
    unsigned tapped; /* controls pressed since the last tick, so that the shortest tap counts */
    bool tapped_with_run;
    unsigned last; /* controls in the last tick */
    Action act;    /* what the action key meant when it went down */
    int mouse;
} Controls;

void controls_signal(Controls *controls, const Settings *settings, const Signal *signal);
Input controls_take(Controls *controls, const Settings *settings, const State *state);
