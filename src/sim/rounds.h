/* An NPC's round, measured by walking it in the real simulation. */
#pragma once

#include "sim/tick.h"

enum { LAP_TICK_LIMIT = 600 * TICKS_A_SECOND };

/* From setting out for its second waypoint to doing so again. NONE unless it has such a round, within the
 * limit. */
int round_lap_ticks(const World *world, int npc);
/* The `delay`, in ms, that has it as near as can be to a point at that tick; one that sweeps looks at it.
 * NONE unless it has a lap. */
int round_delay_for(const World *world, int npc, int tick, Point point);
