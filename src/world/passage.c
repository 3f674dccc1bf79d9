#include "world/passage.h"

int items_next(const Items *items, int bit) {
    for (; bit < ITEM_LIMIT; bit = (bit | 63) + 1) {
        const uint64_t rest = items->words[bit / 64] >> bit % 64;
        if (rest)
            return bit + __builtin_ctzll(rest);
    }
    return NONE;
}

bool items_are_empty(const Items *items) {
    return items_include(&(Items){}, items);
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

bool terms_are_met(const Terms *terms, const Holding *holding) {
    return items_include(&holding->items, &terms->items) && !(terms->levers_on & ~holding->levers) &&
           !(terms->levers_off & holding->levers);
}

bool door_admits(const WorldDoor *door, const Holding *holding, Cell from) {
    return (!door->oneway || cell_equal(from, door->cell)) && terms_are_met(&door->terms, holding);
}

bool world_door_admits(const World *world, Mover mover, const Holding *holding, Cell from, Side side) {
    const WorldDoor *door = &world->doors.items[world_door_at(world, from, side)];
    return mover == MOVER_PLAYER ? door_admits(door, holding, from) : !door->conditional;
}

bool world_allows_leap(const World *world, Cell from, Side side) {
    const Tile *gap = world_tile(world, cell_step(from, side));
    return tile_is(gap, GROUND_LEAPT) && !tile_edge_is(gap, side, EDGE_BUILT) &&
           !tile_edge_is(gap, side_opposite(side), EDGE_BUILT) &&
           world_is_passable(world, cell_move(from, side, 2));
}

static void meet(Holding *holding, const Terms *terms) {
    items_merge(&holding->items, &terms->items);
    holding->levers |= terms->levers_on;
}

bool world_asks(const World *world, Cell from, Side side, Holding *holding) {
    const int door = world_door_at(world, from, side);
    const bool door_asks = door != NONE && world->doors.items[door].conditional;
    const bool ground_asks = tile_is(world_tile(world, cell_step(from, side)), GROUND_SEALED);
    if (door_asks || ground_asks)
        *holding = (Holding){};
    if (door_asks)
        meet(holding, &world->doors.items[door].terms);
    if (ground_asks)
        meet(holding, &world->gate);
    return door_asks || ground_asks;
}

bool world_enter(const World *world, Cell cell, Holding *holding) {
    bool grew = false;
    WORLD_EACH_THING(thing, world, cell)
        if (thing_is(thing, IS_CARRIED) && !holding_has(holding, thing)) {
            holding_add(holding, thing);
            grew = true;
        }
    return grew;
}

bool world_pull(const World *world, Cell cell, Holding *holding) {
    const WorldThing *lever = world_thing(world, world_find_thing(world, cell, IS_PULLED));
    if (lever)
        holding->levers ^= lever_mask(lever);
    return lever;
}

Holding world_useful(const World *world) {
    Holding useful = {};
    if (world_has_ground(world, GROUND_SEALED))
        meet(&useful, &world->gate);
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        meet(&useful, &door->terms);
        useful.levers |= door->terms.levers_off;
    }
    return useful;
}
