/* The stages of an adventure. Private to the generator. */
#pragma once

#include "generate/generate.h"
#include "world/world.h"

/* What the built-in art offers. */
typedef struct {
    const char *theme, *title;
    const char *walls[4], *sprites[3];
    const char *tower;      /* a sprite of two storeys */
    EdgeKind window, fence; /* on the outside of a room, and round a pool */
} Setting;

enum { SETTING_COUNT = 6 };
extern const Setting SETTINGS[SETTING_COUNT];

typedef struct {
    Cell plot; /* on a lattice whose rows and columns share their sizes, so that all neighbours touch */
    int parent;
    Side side; /* of the parent */
    int setting;
    int stage; /* how many locks lie before it */
    Rect hall; /* in its own cells; a guard walks round it */
    bool guarded, has_pool;
    int centrepiece; /* the decor in the hall, or NONE */
} Site;

typedef struct {
    GenerateOptions options;
    Random random;
    Level *level;
    ARRAY(Site) sites;
    Table plots;
    World *world;   /* of the bare rooms, in which door n leads to room n + 1 */
    int *distances; /* from the start, plus one */
    bool *used;
    Cell exit;
} Adventure;

void adventure_build_rooms(Adventure *adventure);
void adventure_add_locks(Adventure *adventure);
void adventure_furnish(Adventure *adventure);
/* For one that `is_sneaky`. */
void adventure_set_watch(Adventure *adventure);
/* It adds only what is seen, so that a seed plays as it always has. */
void adventure_dress(Adventure *adventure);

static inline int adventure_distance(const Adventure *adventure, Cell cell) {
    return adventure->distances[world_index(adventure->world, cell)];
}

/* Numbers the thing, and marks its cell as used. */
Thing *adventure_add_thing(Adventure *adventure, ThingKind kind, const char *name, Cell cell, Side side);
void adventure_paint(Adventure *adventure, Terrain terrain, Cell cell);
/* How many ways an unused cell without doors has, or 0. */
int adventure_free_ways(const Adventure *adventure, Cell cell);
