#include "world/passage.h"

bool items_are_empty(const Items *items) {
    return items_include(&(Items){0}, items);
}

bool items_include(const Items *items, const Items *wanted) {
    uint64_t missing = 0;
    for (int i = 0; i < COUNT_OF(items->words); i++)
        missing |= wanted->words[i] & ~items->words[i];
    return !missing;
}

Items items_shared(const Items *a, const Items *b) {
    Items shared;
    for (int i = 0; i < COUNT_OF(shared.words); i++)
        shared.words[i] = a->words[i] & b->words[i];
    return shared;
}

void items_merge(Items *items, const Items *more) {
    for (int i = 0; i < COUNT_OF(items->words); i++)
        items->words[i] |= more->words[i];
}

bool holding_equal(const Holding *a, const Holding *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

bool door_admits(const WorldDoor *door, const Holding *holding, Cell from) {
    return (!door->oneway || cell_equal(from, door->cell)) && items_include(&holding->items, &door->keys) &&
           !(door->levers_on & ~holding->levers) && !(door->levers_off & holding->levers);
}

bool world_allows_leap(const World *world, Cell from, Side side) {
    const Tile *gap = world_tile(world, cell_step(from, side));
    const int both_edges = 1 << side | 1 << side_opposite(side);
    return gap->terrain == TERRAIN_CHASM && (gap->open & ~gap->doors & both_edges) == both_edges &&
           world_is_passable(world, cell_move(from, side, 2));
}

void world_take_items(const World *world, Cell cell, Items *items) {
    WORLD_EACH_THING(thing, world, cell)
        if (thing_is_item(thing))
            items_add(items, thing->bit);
}

Holding world_useful(const World *world) {
    Holding useful = {0};
    if (world_has_terrain(world, TERRAIN_GATE))
        useful.items = world->seals;
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        items_merge(&useful.items, &door->keys);
        useful.levers |= door->levers_on | door->levers_off;
    }
    return useful;
}
