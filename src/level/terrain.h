/* What the ground of a cell is like. Adding a kind is adding a row to TERRAINS. */
#pragma once

#include "base/array.h"

typedef enum {
    TERRAIN_SOLID,
    TERRAIN_FLOOR,
    TERRAIN_PATH,
    TERRAIN_DENSE,
    TERRAIN_POI,
    TERRAIN_ENCOUNTER,
    TERRAIN_WATER,
    TERRAIN_CHASM,
    TERRAIN_GATE,
    TERRAIN_COUNT,
} Terrain;

typedef struct {
    const char *name; /* its key in a level, and its floor in the terrain pack */
    bool passable;
    int pace; /* percent */
    char symbol;
    uint32_t rgb;       /* on maps */
    const char *phrase; /* in captions */
} TerrainInfo;

extern const TerrainInfo TERRAINS[TERRAIN_COUNT];
