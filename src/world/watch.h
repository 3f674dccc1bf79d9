/* What an NPC's eyes cover. */
#pragma once

#include "world/light.h"

enum { FARTHEST_SIGHT = 9 /* cells, of any kind */ };

/* How easily whoever stands in a cell is seen. */
Exposure world_exposure(const World *world, Openings openings, Cell cell);

static inline const Eyes *npc_eyes(const WorldNpc *npc) {
    return &NPC_KINDS[npc->source->kind].eyes;
}

/* Where an NPC looks from, and which way. */
typedef struct {
    const Eyes *eyes;
    Point position;
    Angle heading;
} Gaze;

/* How many cells away it notices someone who is in this cell. */
int eyes_reach(const World *world, Openings openings, const Eyes *eyes, Cell cell);

/* The edges that they pass. */
static inline EdgeTrait eyes_medium(const Eyes *eyes) {
    return eyes->are_ears ? EDGE_HEARD : EDGE_SEEN;
}

/* Whether its cone covers a point, given walls, lamps, the dark and growth. */
bool gaze_covers(const World *world, Openings openings, Gaze gaze, Point target);
