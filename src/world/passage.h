/* The one rule of who may go where. Collision, NPC paths and the prover all ask it, which is what makes a
 * proof true of the game. */
#pragma once

#include <assert.h>

#include "world/world.h"

typedef enum { MOVER_PLAYER, MOVER_NPC, MOVER_GUARD, MOVER_SOUND } Mover;

static inline Mover npc_mover(const WorldNpc *npc) {
    return npc_is(npc->source, NPC_HUNTS) ? MOVER_GUARD : MOVER_NPC;
}

/* Its place among a holding's levers; 0 for any other thing. */
static inline uint64_t lever_mask(const WorldThing *thing) {
    return thing_is(thing, IS_PULLED) ? (uint64_t)1 << thing->bit : 0;
}

static inline bool items_have(const Items *items, int bit) {
    return items->words[bit / 64] >> bit % 64 & 1;
}

static inline void items_add(Items *items, int bit) {
    assert(bit >= 0);
    items->words[bit / 64] |= (uint64_t)1 << bit % 64;
}

static inline void items_remove(Items *items, int bit) {
    items->words[bit / 64] &= ~((uint64_t)1 << bit % 64);
}

/* A key or a seal that is held, or a lever that is on. */
static inline bool holding_has(const Holding *holding, const WorldThing *thing) {
    return thing_is(thing, IS_CARRIED) ? items_have(&holding->items, thing->bit)
                                       : holding->levers & lever_mask(thing);
}

static inline void holding_add(Holding *holding, const WorldThing *thing) {
    holding->levers |= lever_mask(thing);
    if (thing_is(thing, IS_CARRIED))
        items_add(&holding->items, thing->bit);
}

/* The first that is held from `bit` on, or NONE. */
int items_next(const Items *items, int bit);
bool items_are_empty(const Items *items);
bool items_include(const Items *items, const Items *wanted);
Items items_shared(const Items *a, const Items *b);
void items_merge(Items *items, const Items *more);
bool holding_equal(const Holding *a, const Holding *b);

bool terms_are_met(const Terms *terms, const Holding *holding);
/* Whether its conditions let the player through from this cell. */
bool door_admits(const WorldDoor *door, const Holding *holding, Cell from);
/* The same for any mover, and the door on an edge. It is apart so that the rule below stays small enough to
 * inline. */
bool world_door_admits(const World *world, Mover mover, const Holding *holding, Cell from, Side side);

/* Whether a mover may step from a cell to the next: across the edge, through any door in it, and onto the
 * ground beyond. Only the player has a `holding`, so only the player passes anything that has terms. */
static inline bool world_allows(const World *world, Mover mover, const Holding *holding, Cell from,
                                Side side) {
    const EdgeKind edge = world_edge_kind(world, from, side);
    if (!edge_is(edge, mover == MOVER_SOUND ? EDGE_HEARD : EDGE_WALKED))
        return false;

    const Tile *next = world_tile(world, cell_step(from, side));
    if (mover == MOVER_GUARD && next->marks & MARK_SAFE)
        return false;
    if (!tile_is(next, GROUND_WALKED) &&
        !(tile_is(next, GROUND_SEALED) && mover == MOVER_PLAYER && terms_are_met(&world->gate, holding)))
        return false;

    return !edge_is(edge, EDGE_SLIDES) || world_door_admits(world, mover, holding, from, side);
}

bool world_allows_leap(const World *world, Cell from, Side side);

/* How far one move takes the player: 1 for a step, 2 for a leap, or 0. */
static inline int world_stride(const World *world, const Holding *holding, Cell from, Side side) {
    if (world_allows(world, MOVER_PLAYER, holding, from, side))
        return 1;
    return world_has_ground(world, GROUND_LEAPT) && world_allows_leap(world, from, side) ? 2 : 0;
}

/* Whether the step has a condition, of a door or of the ground beyond. If so, `holding` is set to the least
 * that meets it. */
bool world_asks(const World *world, Cell from, Side side, Holding *holding);

/* What entering a cell does, in the game and in every search: the player takes all that can be carried.
 * Returns true if the holding grew. */
bool world_enter(const World *world, Cell cell, Holding *holding);
/* Pulls the cell's lever. False if it has none. */
bool world_pull(const World *world, Cell cell, Holding *holding);
/* The items and levers that some door or gate asks for. */
Holding world_useful(const World *world);
