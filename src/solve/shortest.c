/* A breadth-first search over standpoints. Each holding that it meets gets a *layer*: a byte for each cell,
 * which tells how the search came there. Moves cost 0, 1 or 2 cells, so three buckets in a ring keep them in
 * order.
 *
 * A pull costs nothing, and to set a plain lever shuts nothing. So some shortest way sets each one that it
 * stands on and never unsets it, and only such ways are tried. The pulls that no door on the way asks for are
 * left out afterwards. */
#include "solve/shortest.h"

#include "solve/levers.h"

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

struct Shortest {
    const World *world;
    Holding useful;
    Wishes wishes;
    Table holdings; /* numbered as the layers are */
    ARRAY(uint8_t *) layers;
    Table crossings;
    Ints last_layers; /* for the spots that were reached from another layer */
    ARRAY(Visit) buckets[BUCKETS];
    Cell start;
    int distance, taken; /* of the bucket that is being emptied, and how much of it is done */
    int64_t budget;
    bool is_spent, has_won;
    Spot winner;
};

static int layer_of(Shortest *search, Holding holding) {
    holding = (Holding){items_shared(&holding.items, &search->useful.items),
                        holding.levers & search->useful.levers};
    const int layer = table_add(&search->holdings, &holding);
    if (layer < search->layers.count)
        return layer;
    search->is_spent |= (int64_t)layer * (world_tile_count(search->world) + 256) > MEMORY_BUDGET;
    ARRAY_PUSH(search->layers, NEW(uint8_t, world_tile_count(search->world)));
    return layer;
}

static void offer(Shortest *search, int distance, int last_layer, int layer, Cell cell, int came) {
    if (!search->layers.items[layer][world_index(search->world, cell)])
        ARRAY_PUSH(search->buckets[distance % BUCKETS],
                   (Visit){layer, last_layer, (uint16_t)cell.x, (uint16_t)cell.y,
                           (uint8_t)(VISITED | came | (layer != last_layer) * CAME_FROM_OTHER_LAYER)});
}

/* 0 if the cell has none. */
static uint64_t lever_at(const World *world, Cell cell) {
    Holding pulled = {};
    if (world_tile(world, cell)->marks & MARK_THING)
        world_pull(world, cell, &pulled);
    return pulled.levers;
}

static void expand(Shortest *search, int layer, Cell cell, int distance) {
    const World *world = search->world;
    const Holding holding = *(const Holding *)table_key(&search->holdings, layer);
    const uint64_t lever = lever_at(world, cell) & ~levers_set(search->wishes, holding.levers);
    if (lever)
        offer(search, distance, layer, layer_of(search, (Holding){holding.items, holding.levers ^ lever}),
              cell, MOVE_PULL);
    if (lever & search->wishes.plain)
        return;

    SIDE_EACH(side) {
        const int cells = world_stride(world, &holding, cell, side);
        if (!cells)
            continue;
        const Cell next = cell_move(cell, side, cells);
        int next_layer = layer;
        if (world_tile(world, next)->marks & MARK_THING) {
            Holding more = holding;
            if (world_enter(world, next, &more))
                next_layer = layer_of(search, more);
        }
        offer(search, distance + cells, layer, next_layer, next, (int)side | (cells == 2) * CAME_LEAPING);
    }
}

static void take(Shortest *search, Visit visit) {
    const Cell cell = {visit.x, visit.y};
    const Spot spot = {visit.layer, world_index(search->world, cell)};
    if (search->layers.items[spot.layer][spot.tile])
        return;
    search->layers.items[spot.layer][spot.tile] = visit.came;
    if (visit.came & CAME_FROM_OTHER_LAYER) {
        table_add(&search->crossings, &spot);
        ARRAY_PUSH(search->last_layers, visit.last_layer);
    }

    search->winner = spot;
    search->has_won = world_is_exit(search->world, cell);
    search->budget--;
    search->is_spent |= search->budget < 0;
    if (!search->has_won && !search->is_spent)
        expand(search, spot.layer, cell, search->distance);
}

Shortest *shortest_begin(const World *world, Standpoint from) {
    Shortest *search = NEW(Shortest, 1);
    *search = (Shortest){.world = world,
                         .useful = world_useful(world),
                         .wishes = wishes_of(world),
                         .holdings = TABLE_OF(Holding),
                         .crossings = TABLE_OF(Spot),
                         .start = from.cell,
                         .budget = VISIT_BUDGET + (int64_t)world->floor_cells};
    offer(search, 0, 0, layer_of(search, from.holding), from.cell, 0);
    return search;
}

bool shortest_advance(Shortest *search, Slice *slice) {
    while (!search->has_won && !search->is_spent) {
        const int bucket = search->distance % BUCKETS;
        if (search->taken < search->buckets[bucket].count) {
            if (*slice <= 0)
                return false;
            --*slice;
            take(search, search->buckets[bucket].items[search->taken++]);
            continue;
        }

        search->buckets[bucket].count = search->taken = 0;
        search->distance++;
        if (!search->buckets[0].count && !search->buckets[1].count && !search->buckets[2].count)
            break;
    }
    return true;
}

int shortest_route(const Shortest *search, Route *route) {
    if (!search->has_won)
        return NONE;
    int layer = search->winner.layer;
    Cell cell = world_cell(search->world, search->winner.tile);
    uint64_t idle = search->wishes.plain; /* levers that no door asks for from here on */
    while (layer != 0 || !cell_equal(cell, search->start)) {
        const Spot spot = {layer, world_index(search->world, cell)};
        const int came = search->layers.items[layer][spot.tile], move = came & CAME_MOVE;
        if (move != MOVE_PULL || !(lever_at(search->world, cell) & idle))
            ARRAY_PUSH(*route, (uint8_t)move);
        if (came & CAME_FROM_OTHER_LAYER)
            layer = search->last_layers.items[table_find(&search->crossings, &spot)];
        if (move == MOVE_PULL)
            continue;

        cell = cell_move(cell, (Side)move, came & CAME_LEAPING ? -2 : -1);
        idle &= ~levers_asked(search->world, cell, (Side)move);
    }
    route_reverse(route);
    return search->distance;
}

void shortest_free(Shortest *search) {
    if (!search)
        return;
    for (int i = 0; i < search->layers.count; i++)
        free(search->layers.items[i]);
    for (int i = 0; i < BUCKETS; i++)
        free(search->buckets[i].items);
    free(search->layers.items);
    free(search->last_layers.items);
    table_free(&search->holdings);
    table_free(&search->crossings);
    free(search);
}
