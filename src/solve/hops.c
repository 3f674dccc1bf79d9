/* Turns a hop between regions into cell moves: first over regions and levers, then within each region. */
#include <assert.h>

#include "solve/regions.h"

typedef struct {
    uint64_t levers;
    int64_t region;
} Station;

/* How a station was reached: by an arc, or else by pulling a lever. */
typedef struct {
    int parent, arc, lever;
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
    ARRAY(Footprint) prints = {0};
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

static void follow_hops(const RegionMap *map, Standpoint *standpoint, const Hop *hops, int last,
                        Route *route) {
    Ints order = {0};
    for (; last > 0; last = hops[last].parent)
        ARRAY_PUSH(order, last);
    while (order.count) {
        const Hop *hop = &hops[order.items[--order.count]];
        const Arc *arc = hop->arc == NONE ? NULL : &map->arcs.items[hop->arc];
        walk_within(map, standpoint, arc ? arc->from : lever_cell(map->world, hop->lever), route);
        make_move(map, standpoint, arc ? (int)arc->side : MOVE_PULL, route);
    }
    free(order.items);
}

void regions_route(const RegionMap *map, Standpoint *standpoint, int region, uint64_t levers, Route *route) {
    Table stations = TABLE_OF(Station);
    ARRAY(Hop) hops = {0};
    const Station goal = {levers, region};
    table_add(&stations,
              &(Station){standpoint->holding.levers & map->useful.levers, region_at(map, standpoint->cell)});
    ARRAY_PUSH(hops, (Hop){NONE, NONE, NONE});
    for (int at = 0; at < stations.count && table_find(&stations, &goal) == NONE; at++) {
        const Station station = *(const Station *)table_key(&stations, at);
        const Region *here = &map->regions.items[station.region];
        const Holding holding = {standpoint->holding.items, station.levers};
        if (!items_include(&holding.items, &here->items))
            continue;
        for (int i = here->first_arc; i < here->first_arc + here->arc_count; i++)
            if (arc_is_open(map, &map->arcs.items[i], &holding) &&
                table_insert(&stations, &(Station){station.levers, map->arcs.items[i].to}))
                ARRAY_PUSH(hops, (Hop){at, i, NONE});
        for (uint64_t left = here->levers; left; left &= left - 1)
            if (table_insert(&stations, &(Station){station.levers ^ (left & -left), station.region}))
                ARRAY_PUSH(hops, (Hop){at, NONE, __builtin_ctzll(left)});
    }
    assert(table_find(&stations, &goal) != NONE);
    follow_hops(map, standpoint, hops.items, table_find(&stations, &goal), route);
    table_free(&stations);
    free(hops.items);
}
