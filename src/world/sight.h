/* The one line-of-sight test, in integers. Guards, lamps, the automap and captions share it. */
#pragma once

#include "base/fixed.h"
#include "world/world.h"

enum { DOOR_WIDE_OPEN = 21 /* ticks of sliding */ };

/* What has moved aside or gone out. Zeroed, all is shut and every lamp burns. */
typedef struct {
    const uint8_t *doors; /* 0 to DOOR_WIDE_OPEN for each, or nullptr */
    bool gate;
    const uint8_t *lamps_out; /* a bit for each, or nullptr */
} Openings;

/* A cell's terrain as it is now: sealed ground that has opened is floor. */
static inline Terrain world_ground(const World *world, Openings openings, Cell cell) {
    const Tile *tile = world_tile(world, cell);
    return openings.gate && tile_is(tile, GROUND_SEALED) ? TERRAIN_FLOOR : (Terrain)tile->terrain;
}

/* Whether a straight line meets only edges that have the trait, and no shut door or opaque ground. */
bool world_is_clear(const World *world, Openings openings, EdgeTrait trait, Point from, Point to);
bool world_is_clear_across(const World *world, Openings openings, EdgeTrait trait, Cell cell, Side side);
bool world_sees_across(const World *world, Openings openings, Cell cell, Side side);

static inline bool world_sees(const World *world, Openings openings, Point from, Point to) {
    return world_is_clear(world, openings, EDGE_SEEN, from, to);
}
