/* The stages of world_compile, in order. Private to it. */
#pragma once

#include "world/world.h"

static inline Tile *tile_to_change(World *world, Cell cell) {
    return &world->tiles[world_index(world, cell)];
}

/* Sets an edge in both of its cells. */
static inline void set_edge(World *world, Cell cell, Side side, EdgeKind kind) {
    for (int end = 0; end < 2 && cell.x >= 0 && cell.y >= 0; end++) {
        Tile *tile = tile_to_change(world, cell);
        tile->edges ^= (uint16_t)((tile_edge(tile, side) ^ kind) << EDGE_BITS * side);
        cell = cell_step(cell, side);
        side = side_opposite(side);
    }
}

/* After an error, finer checks would only report its echoes. */
static inline bool is_sound_so_far(const Level *level, const Problems *problems) {
    return !level->misread && !problems->errors;
}

/* Adds an error with this code unless the place is inside its room and, if asked, passable. */
bool place_is_sound(const World *world, Place place, bool passable, const char *code, const char *kind,
                    const char *name, Problems *problems);

void compile_things(World *world, Problems *problems);
void compile_doors(World *world, const Layout *layout, Problems *problems);

void compile_ends(World *world, Problems *problems);
void compile_npcs(World *world, Problems *problems);
void compile_light(World *world);
