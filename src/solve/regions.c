#include "solve/regions.h"

typedef struct {
    int from, to, door;
} ArcKey;

typedef struct {
    RegionMap map;
    Ints stack;
    Table arc_keys;
} Finder;

static bool stands_alone(const RegionMap *map, Cell cell) {
    const Tile *tile = world_tile(map->world, cell);
    if (tile->marks & MARK_EXIT || tile->terrain == TERRAIN_GATE)
        return true;
    if (!(tile->marks & MARK_THING))
        return false;
    Items items = {0};
    world_take_items(map->world, cell, &items);
    items = items_shared(&items, &map->useful.items);
    return !items_are_empty(&items);
}

/* The cells that a move covers if its door, if any, is unlocked. `door` is set to one with conditions. */
static inline int unlocked_stride(const RegionMap *map, Cell cell, Side side, int *door) {
    const World *world = map->world;
    Holding all = {map->useful.items, 0};
    *door = NONE;
    if (world_tile(world, cell)->doors >> side & 1) {
        const int index = world_door_at(world, cell, side);
        all.levers = world->doors.items[index].levers_on;
        *door = world->doors.items[index].conditional ? index : NONE;
    }
    return world_stride(world, &all, cell, side);
}

static void flood(Finder *finder, Cell start) {
    RegionMap *map = &finder->map;
    const World *world = map->world;
    const bool alone = stands_alone(map, start);
    Region region = {.is_exit = world_tile(world, start)->marks & MARK_EXIT, .cell = start};
    const int number = map->regions.count + 1;
    map->of_tile[world_index(world, start)] = number;
    ARRAY_PUSH(finder->stack, start.y << 16 | start.x);
    while (finder->stack.count) {
        const int packed = finder->stack.items[--finder->stack.count];
        const Cell cell = {packed & 0xFFFF, packed >> 16};
        if (world_tile(world, cell)->marks & MARK_THING) {
            WORLD_EACH_THING(thing, world, cell)
                region.levers |= lever_mask(thing) & map->useful.levers;
        }
        SIDE_EACH(side) {
            int door;
            const int cells = region.is_exit ? 0 : unlocked_stride(map, cell, side, &door);
            const Cell next = cell_move(cell, side, cells);
            if (!cells || map->of_tile[world_index(world, next)] == number)
                continue;
            if (alone || door != NONE || stands_alone(map, next)) {
                ARRAY_PUSH(map->arcs, (Arc){.from = cell, .side = side, .cells = cells});
                continue;
            }
            map->of_tile[world_index(world, next)] = number;
            ARRAY_PUSH(finder->stack, next.y << 16 | next.x);
        }
    }
    if (alone)
        world_take_items(world, start, &region.items);
    region.items = items_shared(&region.items, &map->useful.items);
    ARRAY_PUSH(map->regions, region);
}

RegionMap regions_find(const World *world, Cell start) {
    Finder finder = {{world, world_useful(world), .of_tile = NEW(int, world_tile_count(world))},
                     .arc_keys = TABLE_OF(ArcKey)};
    RegionMap *map = &finder.map;
    flood(&finder, start);
    /* Arcs are listed region by region, and those that repeat one or stay inside are dropped. */
    int kept = 0;
    for (int i = 0; i < map->arcs.count; i++) {
        Arc arc = map->arcs.items[i];
        const Cell next = cell_move(arc.from, arc.side, arc.cells);
        if (region_at(map, next) == NONE)
            flood(&finder, next);
        ArcKey key = {region_at(map, arc.from), region_at(map, next), NONE};
        unlocked_stride(map, arc.from, arc.side, &key.door);
        if (key.from == key.to || !table_insert(&finder.arc_keys, &key))
            continue;
        arc.to = key.to;
        arc.conditional = key.door != NONE || world_tile(world, next)->terrain == TERRAIN_GATE ||
                          world_tile(world, arc.from)->terrain == TERRAIN_GATE;
        arc.can_return = !map->regions.items[arc.to].is_exit &&
                         unlocked_stride(map, next, side_opposite(arc.side), &key.door) == arc.cells;
        Region *region = &map->regions.items[key.from];
        if (!region->arc_count++)
            region->first_arc = kept;
        map->arcs.items[kept++] = arc;
    }
    map->arcs.count = kept;
    free(finder.stack.items);
    table_free(&finder.arc_keys);
    return finder.map;
}

void regions_free(RegionMap *map) {
    free(map->of_tile);
    free(map->regions.items);
    free(map->arcs.items);
}

bool arc_is_open(const RegionMap *map, const Arc *arc, const Holding *holding) {
    return !arc->conditional || world_stride(map->world, holding, arc->from, arc->side);
}

bool arc_is_reversible(const RegionMap *map, const Arc *arc, const Holding *holding) {
    return arc->can_return && (!arc->conditional ||
                               world_stride(map->world, holding, cell_move(arc->from, arc->side, arc->cells),
                                            side_opposite(arc->side)));
}
