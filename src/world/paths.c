#include "world/paths.h"

/* A* whose open list is a ring of buckets, one for each estimate: estimates only grow, and by at most two
 * moves' cost. */
enum {
    STRAIGHT = 408, /* 577/408 is √2 to six figures */
    DIAGONAL = 577,
    RING = 2048,
    CLOSED = 0x08,
    KNOWN = 0x10, /* flags beside the way in `from` */
};

static const Cell WAYS[WAY_COUNT] = {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};

typedef struct {
    uint32_t cost; /* may wrap; only near costs are compared */
    uint16_t search;
    uint8_t from;
    uint8_t ways; /* a bit for each that is open, once KNOWN */
} Spot;

typedef struct {
    uint16_t x, y;
    int next;
} Entry;

struct PathFinder {
    const World *world;
    Spot *spots; /* made for the first search, as many finders never have one */
    uint16_t search;
    int offsets[WAY_COUNT];
    int heads[RING];
    uint64_t filled[RING / 64];
    ARRAY(Entry) entries;
    int spare, waiting;
    unsigned bucket;
    PathQuery query;
    Path path;
    ARRAY(uint8_t) ways;
};

Cell cell_follow(Cell cell, int way) {
    return cell_add(cell, WAYS[way]);
}

double path_length(Path path) {
    return path.count + path.diagonals * 0.41421356237309505;
}

PathFinder *path_finder_create(const World *world) {
    PathFinder *finder = NEW(PathFinder, 1);
    finder->world = world;
    for (int way = 0; way < WAY_COUNT; way++)
        finder->offsets[way] = world_index(world, WAYS[way]);
    return finder;
}

void path_finder_free(PathFinder *finder) {
    if (!finder)
        return;
    free(finder->spots);
    free(finder->entries.items);
    free(finder->ways.items);
    free(finder);
}

/* A door's jambs are corners too. */
static bool is_clear(const World *world, Mover mover, Cell cell, Side side) {
    return !tile_edge_is(world_tile(world, cell), side, EDGE_SLIDES) &&
           world_allows(world, mover, nullptr, cell, side);
}

static uint8_t open_ways(const World *world, Mover mover, Cell cell) {
    /* Guards share the ways that a finder remembers with friends, and are kept out of safe rooms apart. */
    mover = mover == MOVER_SOUND ? MOVER_SOUND : MOVER_NPC;
    int ways = 0;
    SIDE_EACH(side) {
        if (!world_allows(world, mover, nullptr, cell, side))
            continue;
        const Side next = side_turn(side, 1);
        ways |= 1 << 2 * side;
        if (is_clear(world, mover, cell, next) && is_clear(world, mover, cell, side) &&
            is_clear(world, mover, cell_step(cell, side), next) &&
            is_clear(world, mover, cell_step(cell, next), side))
            ways |= 2 << 2 * side;
    }
    return (uint8_t)ways;
}

bool path_way_is_open(const World *world, Mover mover, Cell cell, int way) {
    return open_ways(world, mover, cell) >> way & 1 &&
           (way & 1 || world_allows(world, mover, nullptr, cell, (Side)(way / 2)));
}

static inline uint32_t estimate(Cell from, Cell to) {
    const int across = abs(from.x - to.x), down = abs(from.y - to.y);
    return (uint32_t)(STRAIGHT * int_max(across, down) + (DIAGONAL - STRAIGHT) * int_min(across, down));
}

static inline void push(PathFinder *finder, uint32_t total, Cell cell) {
    const unsigned bucket = total % RING;
    const uint64_t bit = (uint64_t)1 << bucket % 64;
    int entry = finder->spare;
    if (entry == NONE) {
        entry = finder->entries.count;
        ARRAY_PUSH(finder->entries, (Entry){});
    } else
        finder->spare = finder->entries.items[entry].next;
    finder->entries.items[entry] = (Entry){(uint16_t)cell.x, (uint16_t)cell.y,
                                           finder->filled[bucket / 64] & bit ? finder->heads[bucket] : NONE};
    finder->heads[bucket] = entry;
    finder->filled[bucket / 64] |= bit;
    finder->waiting++;
}

/* Takes from the first bucket at or after `*bucket` that has anything. */
static inline Cell pop(PathFinder *finder, unsigned *bucket) {
    unsigned word = *bucket / 64;
    uint64_t bits = finder->filled[word] & ~(uint64_t)0 << *bucket % 64;
    while (!bits) {
        word = (word + 1) % (RING / 64);
        bits = finder->filled[word];
    }
    *bucket = word * 64 + (unsigned)__builtin_ctzll(bits);
    const int index = finder->heads[*bucket];
    Entry *entry = &finder->entries.items[index];
    finder->heads[*bucket] = entry->next;
    finder->filled[word] &= ~((uint64_t)(entry->next == NONE) << *bucket % 64);
    entry->next = finder->spare;
    finder->spare = index;
    finder->waiting--;
    return (Cell){entry->x, entry->y};
}

static void begin_search(PathFinder *finder) {
    if (!finder->spots)
        finder->spots = NEW(Spot, world_tile_count(finder->world));
    if (++finder->search == 0) {
        memset(finder->spots, 0, sizeof(Spot) * world_tile_count(finder->world));
        finder->search = 1;
    }
    memset(finder->filled, 0, sizeof finder->filled);
    finder->entries.count = finder->waiting = 0;
    finder->spare = NONE;
}

static inline void expand(PathFinder *finder, const PathQuery *query, Cell cell, Spot *spot) {
    const World *world = finder->world;
    if (!(spot->from & KNOWN))
        spot->ways = open_ways(world, query->mover, cell);
    spot->from |= KNOWN | CLOSED;
    /* Leaves out the way back; the start has none. */
    const unsigned back = cell_equal(cell, query->from) ? 0 : 1U << (spot->from + WAY_COUNT / 2) % WAY_COUNT;
    for (unsigned ways = spot->ways & ~back; ways; ways &= ways - 1) {
        const int way = __builtin_ctz(ways);
        Spot *next = spot + finder->offsets[way];
        const uint32_t cost = spot->cost + (way & 1 ? DIAGONAL : STRAIGHT);
        const Cell to = cell_follow(cell, way);
        if (next->search == finder->search && (next->from & CLOSED || (int32_t)(next->cost - cost) <= 0))
            continue;
        /* Rooms meet only by straight steps, so only those can lead into a safe one. */
        if (!rect_has(query->within, to) ||
            (query->mover == MOVER_GUARD && !(way & 1) &&
             !world_allows(world, MOVER_GUARD, nullptr, cell, (Side)(way / 2))))
            continue;
        *next = (Spot){cost, finder->search, (uint8_t)((next->from & KNOWN) | way), next->ways};
        push(finder, cost + estimate(to, query->to), to);
    }
}

static void trace_back(PathFinder *finder, Cell from, Path *path) {
    const Spot *first = &finder->spots[world_index(finder->world, from)],
               *last = &finder->spots[world_index(finder->world, path->end)];
    for (const Spot *spot = last; spot != first; spot -= finder->offsets[spot->from % WAY_COUNT]) {
        path->count++;
        path->diagonals += spot->from & 1;
    }
    ARRAY_RESERVE(finder->ways, path->count);
    int at = path->count;
    for (const Spot *spot = last; spot != first; spot -= finder->offsets[spot->from % WAY_COUNT])
        finder->ways.items[--at] = spot->from % WAY_COUNT;
    path->ways = finder->ways.items;
}

static Path search_on(PathFinder *finder, int limit) {
    const World *world = finder->world;
    PathQuery query = finder->query;
    Path path = {.end = finder->path.end, .expanded = finder->path.expanded};
    unsigned bucket = finder->bucket;
    if (!query.within.width)
        query.within = world_bounds(world);
    while (finder->waiting && !path.found && (!limit || path.expanded < limit)) {
        const Cell cell = pop(finder, &bucket);
        Spot *spot = &finder->spots[world_index(world, cell)];
        if (spot->from & CLOSED)
            continue;
        path.end = cell;
        path.found = cell_equal(cell, query.to);
        path.expanded++;
        expand(finder, &query, cell, spot);
    }
    path.cut_short = !path.found && finder->waiting;
    trace_back(finder, query.from, &path);
    finder->bucket = bucket;
    finder->path = path;
    return path;
}

Path path_find(PathFinder *finder, PathQuery query) {
    finder->query = query;
    finder->path = (Path){.end = query.from};
    if (!world_is_passable(finder->world, query.from))
        return finder->path;
    begin_search(finder);
    Spot *start = &finder->spots[world_index(finder->world, query.from)];
    *start = (Spot){0, finder->search, start->from & KNOWN, start->ways};
    finder->bucket = estimate(query.from, query.to) % RING;
    push(finder, finder->bucket, query.from);
    return search_on(finder, query.limit);
}

Path path_resume(PathFinder *finder, PathQuery query) {
    const PathQuery *last = &finder->query;
    const bool is_same = last->mover == query.mover && cell_equal(last->from, query.from) &&
                         cell_equal(last->to, query.to) && !last->within.width && !query.within.width;
    return is_same && finder->path.cut_short && finder->path.expanded <= query.limit
               ? search_on(finder, query.limit)
               : path_find(finder, query);
}
