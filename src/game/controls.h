/* Turns keys into one Input a tick. */
#pragma once

#include "game/settings.h"
#include "sim/tick.h"

/* Zeroed, nothing is held. */
typedef struct {
    bool down[KEY_COUNT];
    unsigned tapped; /* controls pressed since the last tick, so that the shortest tap counts */
    bool tapped_with_run;
    unsigned last;  /* controls in the last tick */
    Action act;     /* what the action key meant when it went down */
    int deciding;   /* ticks before the action key counts as held, and peeks instead */
    int least_peek; /* ticks that a peek lasts after a tap */
    bool has_aim;   /* someone would hear a pebble; the game keeps this up to date */
    int mouse;
} Controls;

void controls_signal(Controls *controls, const Settings *settings, const Signal *signal);
/* What a tap of the action key does. A pebble that nobody would hear gives way to a peek. */
Offer controls_offer(const State *state, bool has_aim, bool advancing);
/* Whether holding it peeks instead. */
bool controls_can_hold(const State *state, Offer offer);
Input controls_take(Controls *controls, const Settings *settings, const State *state);
