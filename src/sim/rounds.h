/* An NPC's round, measured by walking it in the real simulation. */
#pragma once

#include "sim/tick.h"

enum { LAP_TICK_LIMIT = 600 * TICKS_A_SECOND };

/* From setting out for its second waypoint to doing so again. NONE unless it has such a round, within the
 * limit. */
int round_lap_ticks(const World *world, int npc);
