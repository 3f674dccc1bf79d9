/* The autopilot: walks a route in the real simulation, in grid steps, and writes the script. */
#pragma once

#include "sim/script.h"
#include "solve/route.h"

/* Beside the moves of a route. A throw is this plus the side. */
enum { MOVE_WAIT = MOVE_PULL + 1, MOVE_THROW, MOVE_COUNT = MOVE_THROW + SIDE_COUNT };

/* Plays one move to its end. `script` may be NULL. */
void pilot_move(State *state, Ticker *ticker, int move, Script *script);

typedef enum { FLIGHT_UNSEEN, FLIGHT_SEEN, FLIGHT_LOST, FLIGHT_TOO_LONG /* for a script */ } Flight;

/* Follows a winning route. If a guard sees that, it searches for waits, niches and pebbles that get it by
 * unseen. */
Flight pilot_fly(const World *world, const Route *route, Script *script);
/* Finds moves that win unseen by the same keys and levers as the route. */
bool pilot_sneak(const World *world, const Route *route, Route *moves);
