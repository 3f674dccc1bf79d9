/* Random mazes for the readers' tests to draw in their own ways, and to read back. */
#pragma once

#include "support.h"

/* A block for each wall and post, with a gap in the top and one in the bottom. */
typedef struct {
    Plan cells, blocks;
    int way_in, way_out; /* the columns of the gaps, in cells */
} Drawn;

Drawn drawn_at_random(Random *random);
void drawn_free(Drawn *drawn);

static inline bool drawn_is_wall(const Drawn *drawn, Cell block) {
    return rect_has(plan_bounds(&drawn->blocks), block) && !plan_is_floor(&drawn->blocks, block);
}

/* The bytes read as the maze, in blocks or with thin walls, from one gap to the other. */
bool reads_back(const Drawn *drawn, Text bytes);
