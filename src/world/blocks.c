/* Which of each cell's four blocks are built. A cell owns the post at its north-west corner, the slabs along
 * its north and west edges, and its middle:
 *
 *     post      | north slab
 *     ----------+-----------
 *     west slab | middle
 */
#include "world/stages.h"

enum {
    POST = 1 << BLOCK_POST,
    NORTH_SLAB = 1 << BLOCK_NORTH_SLAB,
    WEST_SLAB = 1 << BLOCK_WEST_SLAB,
    MIDDLE = 1 << BLOCK_MIDDLE,
};

/* A cell, and the three that share its post. */
typedef struct {
    const Tile *own, *north, *west, *north_west;
} Corner;

static int slabs_with(const Tile *tile, EdgeTrait trait) {
    return tile_edge_is(tile, NORTH, trait) * NORTH_SLAB | tile_edge_is(tile, WEST, trait) * WEST_SLAB;
}

/* Sealed ground fills its cell to the far faces of the walls around it. */
static int sealed_blocks(Corner corner) {
    return tile_is(corner.own, GROUND_SEALED) * (POST | NORTH_SLAB | WEST_SLAB | MIDDLE) |
           tile_is(corner.north, GROUND_SEALED) * (POST | NORTH_SLAB) |
           tile_is(corner.west, GROUND_SEALED) * (POST | WEST_SLAB) |
           tile_is(corner.north_west, GROUND_SEALED) * POST;
}

static uint8_t blocks_of(const World *world, Corner corner) {
    const int built = slabs_with(corner.own, EDGE_BUILT), doors = slabs_with(corner.own, EDGE_SLIDES);
    const bool has_post = built || tile_edge_is(corner.north_west, EAST, EDGE_BUILT) ||
                          tile_edge_is(corner.north_west, SOUTH, EDGE_BUILT);
    const bool is_filled = tile_is(corner.own, GROUND_OPAQUE) && !tile_is(corner.own, GROUND_SEALED);
    const int solid = has_post * POST | (built & ~doors) | is_filled * MIDDLE;
    const int moves = doors | (world_has_ground(world, GROUND_SEALED) ? sealed_blocks(corner) : 0);
    return (uint8_t)(solid * BLOCK_SOLID | (moves & ~solid) * BLOCK_MOVES);
}

static bool has_thin_wall(Corner corner) {
    return corner.own->terrain && ((corner.north->terrain && tile_edge_is(corner.own, NORTH, EDGE_BUILT)) ||
                                   (corner.west->terrain && tile_edge_is(corner.own, WEST, EDGE_BUILT)));
}

void compile_blocks(World *world) {
    static const Tile OUTSIDE = {0};
    const int stride = world->width + 1;
    Tile *tile = world->tiles;
    for (int y = 0; y <= world->height; y++)
        for (int x = 0; x <= world->width; x++, tile++) {
            const Corner corner = {.own = tile,
                                   .north = y ? tile - stride : &OUTSIDE,
                                   .west = x ? tile - 1 : &OUTSIDE,
                                   .north_west = x && y ? tile - stride - 1 : &OUTSIDE};
            tile->blocks = blocks_of(world, corner);
            world->has_thin_walls = world->has_thin_walls || has_thin_wall(corner);
        }
}
