/* A way through a level, cell by cell. */
#pragma once

#include "solve/slice.h"
#include "world/passage.h"

/* A move is a side to step or leap to, or this: to pull the lever in the cell. */
enum { MOVE_PULL = SIDE_COUNT };
typedef ARRAY(uint8_t) Route;

/* What the prover knows of a player. */
typedef struct {
    Cell cell;
    Holding holding;
} Standpoint;

Standpoint standpoint_at_start(const World *world);
/* Makes a move if the rules allow it, and returns the cells that it covers. */
int standpoint_move(const World *world, Standpoint *standpoint, int move);
/* What a player who follows the route from the start holds on first coming near that cell. */
Holding route_holding_near(const World *world, const Route *route, Cell cell);
void route_reverse(Route *route);
/* "north 3, take key brass, east 2". Past `most` phrases, it leaves out the earlier ones. */
void route_describe(const World *world, Standpoint from, const Route *route, int most, Buffer *out);
