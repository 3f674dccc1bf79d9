/* The one line-of-sight test, in integers. Guards, lamps, the automap and captions share it. */
#pragma once

#include "base/fixed.h"
#include "world/world.h"

enum { DOOR_WIDE_OPEN = 21 /* ticks of sliding */ };

/* What has moved aside. Zeroed, all is shut. */
typedef struct {
    const uint8_t *doors; /* 0 to DOOR_WIDE_OPEN for each, or NULL */
    bool gate;
} Openings;

/* Whether no wall, shut door or gate lies between two points. */
bool world_sees(const World *world, Openings openings, Point from, Point to);
bool world_sees_across(const World *world, Openings openings, Cell cell, Side side);

/* A guard's cone. */
enum {
    SIGHT_HALF_ANGLE = ANGLE_DEGREES(35),
    SIGHT_RANGE = 4,
    SIGHT_RANGE_LIT = 7,
    LAMPLIT = 20 /* the lamplight that gives a player away */
};

/* From how many cells away a guard can see whoever stands there. */
static inline int tile_seen_from(const Tile *tile) {
    return tile->terrain == TERRAIN_DENSE ? 0 : tile->lamplight >= LAMPLIT ? SIGHT_RANGE_LIT : SIGHT_RANGE;
}

/* Whether a guard's cone covers a point, given walls, lamps and growth. */
bool guard_sees(const World *world, Openings openings, Point eye, Angle heading, Point target);
