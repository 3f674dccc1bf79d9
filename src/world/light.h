/* Lamplight: pools around lamps that stop at walls and doors. */
#pragma once

#include "world/sight.h"

enum { FULL_LAMPLIGHT = 100, LAMPLIT = 20 /* the lamplight that gives a player away */ };

static inline bool lamp_is_out(Openings openings, const WorldThing *lamp) {
    return openings.lamps_out && openings.lamps_out[lamp->bit / 8] >> lamp->bit % 8 & 1;
}

/* A tile's own `lamplight` is with every lamp burning. This is as it is now. */
int world_lamplight(const World *world, Openings openings, Cell cell);
