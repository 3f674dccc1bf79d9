#include "solve/regions.h"

/* Of several arcs between two regions that no door tells apart, one is enough. */
typedef struct {
    int from, to, door;
} ArcKey;

typedef struct {
    uint16_t x, y;
} SmallCell;

/* A flood lists the moves out of its region as raw arcs. They are then taken in turn: the far end is flooded
 * if it is new, and the arc is kept or dropped. Kept arcs are packed at the front of the same list. */
struct Mapper {
    RegionMap *map;
    ARRAY(SmallCell) stack; /* of the flood that is under way */
    bool is_alone;          /* its region is one cell */
    Table arc_keys;
    int next_arc, kept_arcs;
};

static Items useful_items_at(const RegionMap *map, Cell cell) {
    Holding found = {};
    world_enter(map->world, cell, &found);
    return items_shared(&found.items, &map->useful.items);
}

static inline bool stands_alone(const RegionMap *map, Cell cell) {
    const Tile *tile = world_tile(map->world, cell);
    if (tile->marks & MARK_EXIT || tile_is(tile, GROUND_SEALED))
        return true;
    if (!(tile->marks & MARK_THING))
        return false;
    const Items items = useful_items_at(map, cell);
    return !items_are_empty(&items);
}

/* The cells that a move covers for a hand that meets its terms. */
static int unlocked_stride(const World *world, Cell cell, Side side, bool *has_terms) {
    static const Holding NOTHING;
    Holding enough;
    const bool may_ask =
        tile_edge_is(world_tile(world, cell), side, EDGE_SLIDES) || world_has_ground(world, GROUND_SEALED);
    *has_terms = may_ask && world_asks(world, cell, side, &enough);
    return world_stride(world, *has_terms ? &enough : &NOTHING, cell, side);
}

static inline void claim(Mapper *mapper, Cell cell) {
    mapper->map->of_tile[world_index(mapper->map->world, cell)] = mapper->map->regions.count;
    ARRAY_PUSH(mapper->stack, (SmallCell){(uint16_t)cell.x, (uint16_t)cell.y});
}

static void begin_region(Mapper *mapper, Cell cell) {
    RegionMap *map = mapper->map;
    ARRAY_PUSH(map->regions,
               (Region){.items = useful_items_at(map, cell), .is_exit = world_is_exit(map->world, cell)});
    mapper->is_alone = stands_alone(map, cell);
    claim(mapper, cell);
}

static inline void flood_from(Mapper *mapper, Cell cell) {
    RegionMap *map = mapper->map;
    Region *region = ARRAY_LAST(map->regions);
    if (region->is_exit)
        return;
    if (world_tile(map->world, cell)->marks & MARK_THING) {
        Holding pulled = {};
        world_pull(map->world, cell, &pulled);
        region->levers |= pulled.levers & map->useful.levers;
    }

    /* No move crosses a wall, and to skip those unasked saves a maze half its work. */
    const Tile *tile = world_tile(map->world, cell);
    for (int sides = tile_sides(tile, EDGE_WALKED) | (PLAN_SIDES & ~tile_sides(tile, EDGE_BUILT)); sides;
         sides &= sides - 1) {
        const Side side = (Side)__builtin_ctz(sides);
        bool has_terms;
        const int cells = unlocked_stride(map->world, cell, side, &has_terms);
        const Cell next = cell_move(cell, side, cells);
        if (!cells || region_at(map, next) == map->regions.count - 1)
            continue;
        if (mapper->is_alone || has_terms || stands_alone(map, next))
            ARRAY_PUSH(map->arcs, (Arc){.from = cell, .side = side, .cells = cells});
        else
            claim(mapper, next);
    }
}

static void settle_arc(Mapper *mapper, Arc arc, Cell end) {
    RegionMap *map = mapper->map;
    bool has_terms, back_has_terms;
    unlocked_stride(map->world, arc.from, arc.side, &has_terms);
    const int cells_back = unlocked_stride(map->world, end, side_opposite(arc.side), &back_has_terms);

    const ArcKey key = {region_at(map, arc.from), region_at(map, end),
                        has_terms ? world_door_at(map->world, arc.from, arc.side) : NONE};
    if (key.from == key.to || !table_insert(&mapper->arc_keys, &key))
        return;
    arc.to = key.to;
    arc.conditional = has_terms || back_has_terms;
    arc.can_return = cells_back == arc.cells && !map->regions.items[arc.to].is_exit;

    Region *region = &map->regions.items[key.from];
    if (!region->arc_count)
        region->first_arc = mapper->kept_arcs;
    region->arc_count++;
    map->arcs.items[mapper->kept_arcs++] = arc;
}

Mapper *mapper_begin(const World *world, Cell start, RegionMap *map) {
    Mapper *mapper = NEW(Mapper, 1);
    *map = (RegionMap){.world = world,
                       .useful = world_useful(world),
                       .wishes = wishes_of(world),
                       .of_tile = NEW(int, world_tile_count(world))};
    *mapper = (Mapper){.map = map, .arc_keys = TABLE_OF(ArcKey)};
    begin_region(mapper, start);
    return mapper;
}

bool mapper_advance(Mapper *mapper, Slice *slice) {
    RegionMap *map = mapper->map;
    for (; *slice > 0; --*slice) {
        if (mapper->stack.count) {
            const SmallCell cell = mapper->stack.items[--mapper->stack.count];
            flood_from(mapper, (Cell){cell.x, cell.y});
            continue;
        }
        if (mapper->next_arc >= map->arcs.count) {
            map->arcs.count = mapper->kept_arcs;
            return true;
        }

        const Arc arc = map->arcs.items[mapper->next_arc];
        const Cell end = cell_move(arc.from, arc.side, arc.cells);
        if (region_at(map, end) == NONE) {
            begin_region(mapper, end);
            continue;
        }
        settle_arc(mapper, arc, end);
        mapper->next_arc++;
    }
    return false;
}

void mapper_free(Mapper *mapper) {
    if (!mapper)
        return;
    free(mapper->stack.items);
    table_free(&mapper->arc_keys);
    free(mapper);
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
    const Cell end = cell_move(arc->from, arc->side, arc->cells);
    return arc->can_return &&
           (!arc->conditional || world_stride(map->world, holding, end, side_opposite(arc->side)));
}
