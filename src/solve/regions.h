/* The world as the prover sees it: regions that the player can roam freely, and the arcs between them.
 *
 * Within a region every move is open to any hand, can be undone, and takes nothing that matters. So it does
 * not matter where in a region the player stands, and any of its levers can be pulled at any time. To keep
 * that true, a cell with a useful item, an exit or sealed ground is a region of its own. */
#pragma once

#include "solve/levers.h"
#include "solve/route.h"

/* One move out of a region. */
typedef struct {
    int to;
    Cell from;
    Side side;
    int cells;
    bool conditional; /* it, or the move back, may be refused */
    bool can_return;  /* the same move the other way exists, for some hand */
} Arc;

/* Only what some door or the gate asks for counts among its items and levers. */
typedef struct {
    Items items;
    uint64_t levers;
    uint64_t forgotten; /* levers that cannot matter here (forget.h) */
    bool is_exit;       /* then it has no arcs, since the game is over */
    int first_arc, arc_count;
} Region;

/* A zeroed map is empty. */
typedef struct {
    const World *world;
    Holding useful;
    Wishes wishes;
    int *of_tile; /* a region's number plus one */
    ARRAY(Region) regions;
    ARRAY(Arc) arcs;
} RegionMap;

/* Fills a map with all that could be reached from `start` with every door unlocked. Its region is the first.
 */
typedef struct Mapper Mapper;
Mapper *mapper_begin(const World *world, Cell start, RegionMap *map);
bool mapper_advance(Mapper *mapper, Slice *slice);
void mapper_free(Mapper *mapper);
void regions_free(RegionMap *map);

/* NONE if it is in no region. */
static inline int region_at(const RegionMap *map, Cell cell) {
    return map->of_tile[world_index(map->world, cell)] - 1;
}

bool arc_is_open(const RegionMap *map, const Arc *arc, const Holding *holding);
/* Whether an open arc can be undone at once. More items never change that, as a door asks the same of both
 * sides. */
bool arc_is_reversible(const RegionMap *map, const Arc *arc, const Holding *holding);
/* Appends the moves that take a standpoint to a region, with the `tracked` levers as in `levers`, but for
 * those that stand there or are forgotten there. It pulls no other lever, and takes no item on the way. */
void regions_route(const RegionMap *map, Standpoint *standpoint, int region, uint64_t levers,
                   uint64_t tracked, Route *route);
/* Appends the moves that put the `chosen` levers of the standpoint's own region as in `levers`. */
void regions_pull(const RegionMap *map, Standpoint *standpoint, uint64_t levers, uint64_t chosen,
                  Route *route);
/* Appends the moves to an open arc of the standpoint's own region, and across it. */
void regions_cross(const RegionMap *map, Standpoint *standpoint, const Arc *arc, Route *route);
