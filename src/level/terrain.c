#include "level/terrain.h"

const TerrainInfo TERRAINS[TERRAIN_COUNT] = {
    [TERRAIN_SOLID] = {"solid", false, 100, '#', 0x4A4258, "a wall"},
    [TERRAIN_FLOOR] = {"floor", true, 100, ' ', 0xEFE3C6, "floor"},
    [TERRAIN_PATH] = {"path", true, 125, '=', 0xDEBD8C, "a path"},
    [TERRAIN_DENSE] = {"dense", true, 60, '"', 0x73A552, "dense growth"},
    [TERRAIN_POI] = {"poi", true, 100, '*', 0xF7CE6B, "a place of interest"},
    [TERRAIN_ENCOUNTER] = {"encounter", true, 100, '!', 0xE7A594, "a creaking floor"},
    [TERRAIN_WATER] = {"water", false, 100, '~', 0x5294C6, "water"},
    [TERRAIN_CHASM] = {"chasm", false, 100, ':', 0x100821, "a chasm"},
    [TERRAIN_GATE] = {"gate", false, 100, '%', 0xB54A84, "the gate"},
};
