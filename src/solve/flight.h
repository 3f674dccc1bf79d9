/* Turns a winning route into a script. */
#pragma once

#include "sim/script.h"
#include "solve/route.h"

typedef enum { FLIGHT_UNSEEN, FLIGHT_SEEN, FLIGHT_LOST, FLIGHT_TOO_LONG /* for a script */ } Flight;

/* Follows the route. If a guard sees that, it searches for waits, niches and pebbles that get it by unseen.
 */
Flight fly_route(const World *world, const Route *route, Script *script);
