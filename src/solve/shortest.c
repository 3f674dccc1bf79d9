/* A breadth-first search with a layer of cells for each holding that it meets. */
#include "solve/route.h"

enum {
    VISIT_BUDGET = 3000000,  /* beyond one visit to every cell */
    MEMORY_BUDGET = 1 << 28, /* bytes of layers, which cost nothing until they are touched */
    BUCKETS = 3,             /* a move costs 0, 1 or 2 */
    /* A visited cell holds the move that led there, and these. */
    CAME_MOVE = 0x07,
    CAME_LEAPING = 0x08,
    CAME_FROM_OTHER_LAYER = 0x10,
    VISITED = 0x80,
};

typedef struct {
    int layer, tile;
} Spot;

typedef struct {
    int layer, last_layer;
    uint16_t x, y;
    uint8_t came;
} Visit;

typedef struct {
    const World *world;
    Holding useful;
    Table holdings; /* numbered as the layers are */
    ARRAY(uint8_t *) layers;
    Table crossings;
    Ints last_layers; /* for the spots that were reached from another layer */
    ARRAY(Visit) buckets[BUCKETS];
    bool exhausted;
} Search;

static int layer_of(Search *search, Holding holding) {
    holding = (Holding){items_shared(&holding.items, &search->useful.items),
                        holding.levers & search->useful.levers};
    const int layer = table_add(&search->holdings, &holding);
    if (layer < search->layers.count)
        return layer;
    search->exhausted |= (int64_t)layer * (world_tile_count(search->world) + 256) > MEMORY_BUDGET;
    ARRAY_PUSH(search->layers, NEW(uint8_t, world_tile_count(search->world)));
    return layer;
}

static void offer(Search *search, int distance, int last_layer, int layer, Cell cell, int came) {
    if (!search->layers.items[layer][world_index(search->world, cell)])
        ARRAY_PUSH(search->buckets[distance % BUCKETS],
                   (Visit){layer, last_layer, (uint16_t)cell.x, (uint16_t)cell.y,
                           (uint8_t)(VISITED | came | (layer != last_layer) * CAME_FROM_OTHER_LAYER)});
}

static void expand(Search *search, int layer, Cell cell, int distance) {
    const World *world = search->world;
    const Holding holding = *(const Holding *)table_key(&search->holdings, layer);
    SIDE_EACH(side) {
        const int cells = world_stride(world, &holding, cell, side);
        if (!cells)
            continue;
        const Cell next = cell_move(cell, side, cells);
        int next_layer = layer;
        if (world_tile(world, next)->marks & MARK_THING) {
            Holding more = holding;
            world_take_items(world, next, &more.items);
            next_layer = layer_of(search, more);
        }
        offer(search, distance + cells, layer, next_layer, next, (int)side | (cells == 2) * CAME_LEAPING);
    }
    const WorldThing *lever = world_tile(world, cell)->marks & MARK_THING
                                  ? world_thing(world, world_find_thing(world, cell, THING_LEVER))
                                  : NULL;
    if (lever)
        offer(search, distance, layer,
              layer_of(search, (Holding){holding.items, holding.levers ^ lever_mask(lever)}), cell,
              MOVE_PULL);
}

static void trace_back(const Search *search, int layer, Cell cell, Cell start, Route *route) {
    while (layer != 0 || !cell_equal(cell, start)) {
        const Spot spot = {layer, world_index(search->world, cell)};
        const int came = search->layers.items[layer][spot.tile], move = came & CAME_MOVE;
        ARRAY_PUSH(*route, (uint8_t)move);
        if (came & CAME_FROM_OTHER_LAYER)
            layer = search->last_layers.items[table_find(&search->crossings, &spot)];
        if (move != MOVE_PULL)
            cell = cell_move(cell, (Side)move, came & CAME_LEAPING ? -2 : -1);
    }
    route_reverse(route);
}

static int run_search(Search *search, Cell start, Route *route) {
    const World *world = search->world;
    int64_t budget = VISIT_BUDGET + (int64_t)world->floor_cells;
    for (int distance = 0; search->buckets[0].count || search->buckets[1].count || search->buckets[2].count;
         distance++) {
        for (int i = 0; i < search->buckets[distance % BUCKETS].count; i++) {
            const Visit visit = search->buckets[distance % BUCKETS].items[i];
            const Cell cell = {visit.x, visit.y};
            const Spot spot = {visit.layer, world_index(world, cell)};
            if (search->layers.items[spot.layer][spot.tile])
                continue;
            search->layers.items[spot.layer][spot.tile] = visit.came;
            if (visit.came & CAME_FROM_OTHER_LAYER) {
                table_add(&search->crossings, &spot);
                ARRAY_PUSH(search->last_layers, visit.last_layer);
            }
            if (world->tiles[spot.tile].marks & MARK_EXIT) {
                trace_back(search, spot.layer, cell, start, route);
                return distance;
            }
            if (--budget < 0 || search->exhausted)
                return NONE;
            expand(search, spot.layer, cell, distance);
        }
        search->buckets[distance % BUCKETS].count = 0;
    }
    return NONE;
}

int route_shortest(const World *world, Standpoint from, Route *route) {
    Search search = {world, world_useful(world), TABLE_OF(Holding), .crossings = TABLE_OF(Spot)};
    offer(&search, 0, 0, layer_of(&search, from.holding), from.cell, 0);
    const int steps = run_search(&search, from.cell, route);
    for (int i = 0; i < search.layers.count; i++)
        free(search.layers.items[i]);
    for (int i = 0; i < BUCKETS; i++)
        free(search.buckets[i].items);
    free(search.layers.items);
    free(search.last_layers.items);
    table_free(&search.holdings);
    table_free(&search.crossings);
    return steps;
}
