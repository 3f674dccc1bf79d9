/* Gives a foreign maze its start and exits, by one rule for every format: its marks; else gaps in its rim;
 * else a contest's corner and centre; else the two far ends of its largest region. */
#pragma once

#include "formats/readers.h"

typedef struct {
    const char *kind; /* as in "a 20x20 block maze" */
    Plan plan;
    const Plan *dry; /* the part that can be walked, if that is not all; else nullptr */
    /* It has thin walls, and a gap is a side that is open out of the plan. Otherwise a gap is floor on the
     * rim. */
    bool is_lined;
    bool is_puzzle; /* it may be meant to have no way through */
    bool clockwise; /* the way in is the first gap from the top left, and not the nearest */
} Maze;

void maze_mark_start(const Import *import, Cell cell, Side facing, Position position);
void maze_mark_exit(const Import *import, Cell cell, Position position);
/* Takes the plan, and says what was understood. */
void maze_finish(const Import *import, Maze maze);

/* All floor, and open all round. */
Plan maze_unwalled(int width, int height);
/* On the rim too. */
void maze_add_wall(Plan *plan, Cell cell, Side side);
/* By the bits north 1, east 2, south 4, west 8, with y counted upwards. */
void maze_add_walls(Plan *plan, Cell upwards, int walls);
