/* The fewest cell moves to an exit. */
#pragma once

#include "solve/route.h"

typedef struct Shortest Shortest;

Shortest *shortest_begin(const World *world, Standpoint from);
bool shortest_advance(Shortest *search, Slice *slice);
/* Sets the route of a finished search, and returns its length in cells: NONE if there is no way, or the
 * search grew past its budget. */
int shortest_route(const Shortest *search, Route *route);
void shortest_free(Shortest *search);
