/* Turns a hop between regions into cell moves: first over regions and levers, then within each region. */
#include <assert.h>

#include "solve/regions.h"

typedef struct {
    uint64_t levers;
    int64_t region;
} Station;

/* How a station was reached: by an arc, or else by pulling a lever. */
typedef struct {
    int parent, arc;
    uint64_t levers; /* as the arc was taken */
} Hop;

typedef struct {
    Cell cell;
    int parent, side;
} Footprint;

static void make_move(const RegionMap *map, Standpoint *standpoint, int move, Route *route) {
    standpoint_move(map->world, standpoint, move);
    ARRAY_PUSH(*route, (uint8_t)move);
}

/* Searches from the target, so that the footprints lead forwards. */
static void walk_within(const RegionMap *map, Standpoint *standpoint, Cell target, Route *route) {
    const World *world = map->world;
    const int region = region_at(map, target);
    bool *seen = NEW(bool, world_tile_count(world));
    ARRAY(Footprint) prints = {};
    ARRAY_PUSH(prints, (Footprint){target, NONE, 0});
    int at = 0;
    for (; !cell_equal(prints.items[at].cell, standpoint->cell); at++)
        SIDE_EACH(side) {
            const Cell cell = prints.items[at].cell,
                       next = cell_move(cell, side, world_stride(world, &standpoint->holding, cell, side));
            if (region_at(map, next) != region || seen[world_index(world, next)] || cell_equal(next, cell) ||
                !world_stride(world, &standpoint->holding, next, side_opposite(side)))
                continue;
            seen[world_index(world, next)] = true;
            ARRAY_PUSH(prints, (Footprint){next, at, (int)side_opposite(side)});
        }
    for (; at > 0; at = prints.items[at].parent)
        make_move(map, standpoint, prints.items[at].side, route);
    free(prints.items);
    free(seen);
}

static Cell lever_cell(const World *world, int bit) {
    const WorldThing *thing = world->things.items;
    while (!thing_is(thing, IS_PULLED) || thing->bit != bit)
        thing++;
    return thing->cell;
}

void regions_pull(const RegionMap *map, Standpoint *standpoint, uint64_t levers, uint64_t chosen,
                  Route *route) {
    const Region *here = &map->regions.items[region_at(map, standpoint->cell)];
    const uint64_t wrong = chosen & here->levers & (levers ^ standpoint->holding.levers);
    for (uint64_t left = wrong; left; left &= left - 1) {
        walk_within(map, standpoint, lever_cell(map->world, __builtin_ctzll(left)), route);
        make_move(map, standpoint, MOVE_PULL, route);
    }
}

void regions_cross(const RegionMap *map, Standpoint *standpoint, const Arc *arc, Route *route) {
    walk_within(map, standpoint, arc->from, route);
    make_move(map, standpoint, (int)arc->side, route);
}

/* A lever that was forgotten on the way may really stand either way. So the pulls are not copied from the
 * hops: before each arc, the levers that matter to it or beyond it are put as its station has them. */
static void follow_hops(const RegionMap *map, Standpoint *standpoint, const Hop *hops, int last,
                        Route *route) {
    Ints order = {};
    for (; last > 0; last = hops[last].parent)
        if (hops[last].arc != NONE)
            ARRAY_PUSH(order, last);
    while (order.count) {
        const Hop *hop = &hops[order.items[--order.count]];
        const Arc *arc = &map->arcs.items[hop->arc];
        const uint64_t matter =
            levers_asked(map->world, arc->from, arc->side) | ~map->regions.items[arc->to].forgotten;
        regions_pull(map, standpoint, hop->levers, matter, route);
        regions_cross(map, standpoint, arc, route);
    }
    free(order.items);
}

static Station station_in(const RegionMap *map, int region, uint64_t levers) {
    return (Station){levers & ~map->regions.items[region].forgotten, region};
}

void regions_route(const RegionMap *map, Standpoint *standpoint, int region, uint64_t levers,
                   uint64_t tracked, Route *route) {
    const Region *goal = &map->regions.items[region];
    const uint64_t compared = tracked & ~goal->levers & ~goal->forgotten;
    const Station start = station_in(map, region_at(map, standpoint->cell), standpoint->holding.levers);
    Table stations = TABLE_OF(Station);
    ARRAY(Hop) hops = {};
    table_add(&stations, &start);
    ARRAY_PUSH(hops, (Hop){.parent = NONE, .arc = NONE});

    int at = 0;
    for (;; at++) {
        assert(at < stations.count);
        const Station station = *(const Station *)table_key(&stations, at);
        if (station.region == region && !((station.levers ^ levers) & compared))
            break;
        const Region *here = &map->regions.items[station.region];
        const Holding holding = {standpoint->holding.items, station.levers};
        if (!items_include(&holding.items, &here->items))
            continue;
        for (int i = here->first_arc; i < here->first_arc + here->arc_count; i++) {
            const Station next = station_in(map, map->arcs.items[i].to, station.levers);
            if (arc_is_open(map, &map->arcs.items[i], &holding) && table_insert(&stations, &next))
                ARRAY_PUSH(hops, (Hop){at, i, station.levers});
        }
        for (uint64_t left = here->levers & tracked; left; left &= left - 1)
            if (table_insert(&stations, &(Station){station.levers ^ (left & -left), station.region}))
                ARRAY_PUSH(hops, (Hop){.parent = at, .arc = NONE});
    }

    follow_hops(map, standpoint, hops.items, at, route);
    table_free(&stations);
    free(hops.items);
}
