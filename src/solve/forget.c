#include "solve/forget.h"

static void remember(Forgetter *forgetter, RegionMap *map, int region, uint64_t levers) {
    uint64_t *forgotten = &map->regions.items[region].forgotten;
    if (*forgotten & levers)
        ARRAY_PUSH(forgetter->changed, region);
    *forgotten &= ~levers;
}

static void begin_region(Forgetter *forgetter, RegionMap *map, int number) {
    Region *region = &map->regions.items[number];
    uint64_t asked = 0;
    for (int i = region->first_arc; i < region->first_arc + region->arc_count; i++) {
        const Arc *arc = &map->arcs.items[i];
        forgetter->also_into[i] = forgetter->last_into[arc->to];
        forgetter->last_into[arc->to] = i + 1;
        asked |= levers_asked(map->world, arc->from, arc->side);
    }
    region->forgotten = map->wishes.fickle & ~region->levers;
    remember(forgetter, map, number, asked);
}

/* What matters away from its home matters one arc earlier too. */
static void spread_back(Forgetter *forgetter, RegionMap *map, int number, Slice *slice) {
    const Region *region = &map->regions.items[number];
    const uint64_t levers = ~region->forgotten & ~region->levers;
    for (int arc = forgetter->last_into[number]; arc; arc = forgetter->also_into[arc - 1]) {
        remember(forgetter, map, region_at(map, map->arcs.items[arc - 1].from), levers);
        --*slice;
    }
}

bool forgetter_advance(Forgetter *forgetter, RegionMap *map, Slice *slice) {
    if (!map->wishes.fickle)
        return true;
    if (!forgetter->last_into) {
        forgetter->last_into = NEW(int, map->regions.count);
        forgetter->also_into = NEW(int, map->arcs.count);
    }

    for (; *slice > 0; --*slice) {
        if (forgetter->next_region < map->regions.count)
            begin_region(forgetter, map, forgetter->next_region++);
        else if (forgetter->changed.count)
            spread_back(forgetter, map, forgetter->changed.items[--forgetter->changed.count], slice);
        else
            return true;
    }
    return false;
}

void forgetter_free(Forgetter *forgetter) {
    free(forgetter->last_into);
    free(forgetter->also_into);
    free(forgetter->changed.items);
}
