/* The autopilot: makes the moves of a route in the real simulation, in grid steps. */
#pragma once

#include "sim/script.h"
#include "solve/route.h"

/* Beside the moves of a route. A throw is this plus the side. */
enum { MOVE_WAIT = MOVE_PULL + 1, MOVE_THROW, MOVE_COUNT = MOVE_THROW + SIDE_COUNT };

/* Each adds what it plays to `script`, unless that is NULL. */
void pilot_tick(State *state, Ticker *ticker, uint32_t actions, Script *script);
/* Plays one move to its end. */
void pilot_move(State *state, Ticker *ticker, int move, Script *script);
