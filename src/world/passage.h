/* The one rule of who may go where. Collision, NPC paths and the prover all ask it, which is what makes a
 * proof true of the game. */
#pragma once

#include "world/world.h"

typedef enum { MOVER_PLAYER, MOVER_NPC, MOVER_GUARD } Mover;

static inline Mover npc_mover(const WorldNpc *npc) {
    return npc->source->kind == NPC_GUARD ? MOVER_GUARD : MOVER_NPC;
}

/* Keys and seals are the things that are carried. */
static inline bool thing_is_item(const WorldThing *thing) {
    return thing->kind == THING_KEY || thing->kind == THING_SEAL;
}

/* Lamps and decor are only looked at. */
static inline bool thing_is_scenery(const WorldThing *thing) {
    return thing->kind == THING_LAMP || thing->kind == THING_DECOR;
}

/* Its place among a holding's levers; 0 for any other thing. */
static inline uint64_t lever_mask(const WorldThing *thing) {
    return thing->kind == THING_LEVER ? (uint64_t)1 << thing->bit : 0;
}

static inline bool items_have(const Items *items, int bit) {
    return items->words[bit / 64] >> bit % 64 & 1;
}

static inline void items_add(Items *items, int bit) {
    items->words[bit / 64] |= (uint64_t)1 << bit % 64;
}

static inline void items_remove(Items *items, int bit) {
    items->words[bit / 64] &= ~((uint64_t)1 << bit % 64);
}

/* A key or a seal that is held, or a lever that is on. */
static inline bool holding_has(const Holding *holding, const WorldThing *thing) {
    return thing_is_item(thing) ? items_have(&holding->items, thing->bit)
                                : holding->levers & lever_mask(thing);
}

static inline void holding_add(Holding *holding, const WorldThing *thing) {
    holding->levers |= lever_mask(thing);
    if (thing_is_item(thing))
        items_add(&holding->items, thing->bit);
}

bool items_are_empty(const Items *items);
bool items_include(const Items *items, const Items *wanted);
Items items_shared(const Items *a, const Items *b);
void items_merge(Items *items, const Items *more);
bool holding_equal(const Holding *a, const Holding *b);

/* Whether its conditions let the player through from this cell. */
bool door_admits(const WorldDoor *door, const Holding *holding, Cell from);
/* Whether a mover may step from a cell to the next. Only the player has a `holding`. */
static inline bool world_allows(const World *world, Mover mover, const Holding *holding, Cell from,
                                Side side) {
    const Tile *tile = world_tile(world, from);
    if (!(tile->open >> side & 1))
        return false;
    const Tile *next = &world->tiles[world_index(world, cell_step(from, side))];
    if (mover == MOVER_GUARD && next->marks & MARK_SAFE)
        return false;
    if (!TERRAINS[next->terrain].passable && !(next->terrain == TERRAIN_GATE && mover == MOVER_PLAYER &&
                                               items_include(&holding->items, &world->seals)))
        return false;
    if (!(tile->doors >> side & 1))
        return true;
    const WorldDoor *door = &world->doors.items[world_door_at(world, from, side)];
    return mover == MOVER_PLAYER ? door_admits(door, holding, from) : !door->conditional;
}

bool world_allows_leap(const World *world, Cell from, Side side);
/* How far one move takes the player: 1 for a step, 2 for a leap, or 0. */
static inline int world_stride(const World *world, const Holding *holding, Cell from, Side side) {
    if (world_allows(world, MOVER_PLAYER, holding, from, side))
        return 1;
    return world_has_terrain(world, TERRAIN_CHASM) && world_allows_leap(world, from, side) ? 2 : 0;
}

/* Adds the keys and seals of a cell. */
void world_take_items(const World *world, Cell cell, Items *items);
/* The items and levers that some door or gate asks for. */
Holding world_useful(const World *world);
