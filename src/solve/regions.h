/* The world as the prover sees it: regions that the player can roam freely, and the arcs between them. */
#pragma once

#include "solve/route.h"

/* One move out of a region. */
typedef struct {
    int to;
    Cell from;
    Side side;
    int cells;
    bool conditional; /* a door or a gate may refuse it */
    bool can_return;  /* the same move the other way exists */
} Arc;

/* A cell with a key, a seal, an exit or a gate is a region of its own. */
typedef struct {
    Items items;
    uint64_t levers;
    bool is_exit;
    Cell cell;
    int first_arc, arc_count;
} Region;

typedef struct {
    const World *world;
    Holding useful;
    int *of_tile; /* a region's number plus one */
    ARRAY(Region) regions;
    ARRAY(Arc) arcs;
} RegionMap;

/* Covers all that could be reached from `start` with every door unlocked. Its region is the first. */
RegionMap regions_find(const World *world, Cell start);
void regions_free(RegionMap *map);
/* NONE if it is in no region. */
static inline int region_at(const RegionMap *map, Cell cell) {
    return map->of_tile[world_index(map->world, cell)] - 1;
}

bool arc_is_open(const RegionMap *map, const Arc *arc, const Holding *holding);
/* Whether it can be undone at once. */
bool arc_is_reversible(const RegionMap *map, const Arc *arc, const Holding *holding);
/* Appends the moves that take a standpoint to a region with the levers so set, taking no item on the way. */
void regions_route(const RegionMap *map, Standpoint *standpoint, int region, uint64_t levers, Route *route);
