/* Finds the pilot's moves that win unseen, by the same keys and levers as a route. */
#pragma once

#include "solve/route.h"

typedef struct Sneak Sneak;

Sneak *sneak_begin(const World *world, const Route *route);
bool sneak_advance(Sneak *sneak, Slice slice);
/* Sets the moves that a finished search found. False if it found none. */
bool sneak_route(const Sneak *sneak, Route *moves);
void sneak_free(Sneak *sneak);
