/* The world's shape in three dimensions, as blocks that each have one profile from bottom to top. Private to
 * the renderer.
 *
 * Walls are 1/8 thick, so blocks are narrow and wide by turns. Even ones lie on the grid lines:
 *
 *     post      | north slab
 *     ----------+-----------
 *     west slab | middle
 */
#pragma once

#include "world/world.h"

constexpr double HALF_WALL = 1.0 / 16;

typedef enum { FILLING_WALL, FILLING_DOOR, FILLING_GATE } Filling;

/* Heights are in storeys. */
typedef struct {
    bool is_void;    /* outside every room: there is no floor */
    uint8_t pit;     /* a Terrain that has a depth, or 0 */
    uint8_t wall;    /* it is solid up to here */
    uint8_t filling; /* what that wall is */
    uint8_t ceiling; /* 0 for the open sky */
    uint8_t roof;    /* it is solid again from the ceiling up to here */
    bool is_soffit;  /* its ceiling is the underside of a lintel, not a room's own */
    uint8_t screen;  /* an EdgeKind that is seen through, or 0 */
} Profile;

typedef struct {
    uint16_t profiles[2]; /* while the gate is shut, and once it is open */
    bool has_door;
    bool is_end; /* of the blocks */
} Block;

typedef struct {
    ARRAY(Profile) profiles;
    ARRAY(Block) kinds;
    uint16_t *blocks; /* their kinds, row by row, inside a ring of ends */
    int stride;
    uint16_t door;       /* the profile of a door's panel */
    int tallest;         /* storeys */
    bool has_thin_parts; /* something is narrower than a cell */
} Relief;

/* `open_air` tells for each room whether it has a sky. */
Relief relief_create(const World *world, const bool *open_air);
void relief_free(Relief *relief);

static inline uint16_t *relief_block(const Relief *relief, Cell block) {
    return &relief->blocks[(ptrdiff_t)(block.y + 1) * relief->stride + block.x + 1];
}
