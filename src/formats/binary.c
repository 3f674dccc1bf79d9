/* A 16x16 micromouse maze: a byte of wall bits a cell, column by column from the bottom. */
#include "formats/ends.h"

enum { SIDE = 16, WALL_BITS = 0x0F };

/* Any 256 bytes are a maze of sorts, so it also asks for most of the outer wall. */
bool binary_is(Text bytes) {
    if (bytes.length != SIDE * SIDE)
        return false;
    int rim = 0, small = 0;
    for (int i = 0; i < SIDE; i++)
        rim += (bytes.bytes[i * SIDE + SIDE - 1] >> NORTH & 1) +
               (bytes.bytes[(SIDE - 1) * SIDE + i] >> EAST & 1) + (bytes.bytes[i * SIDE] >> SOUTH & 1) +
               (bytes.bytes[i] >> WEST & 1);
    for (int i = 0; i < bytes.length; i++)
        small += (uint8_t)bytes.bytes[i] <= WALL_BITS;
    return rim > 3 * SIDE && (small > bytes.length / 2 || text_find_binary(bytes) != NONE);
}

void binary_read(const Import *import) {
    Plan plan = plan_hall(SIDE, SIDE);
    for (int i = 0; i < import->bytes.length; i++)
        maze_add_walls(&plan, (Cell){i / SIDE, i % SIDE}, import->bytes.bytes[i] & WALL_BITS);
    maze_finish(import, (Maze){"micromouse maze", plan, .is_lined = true, .is_puzzle = true});
}
