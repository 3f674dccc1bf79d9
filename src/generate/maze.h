/* Mazes from a seed. */
#pragma once

#include "base/random.h"
#include "level/plan.h"

typedef enum { STYLE_WINDING, STYLE_BRANCHING, STYLE_ROOMS, STYLE_COUNT } MazeStyle;
extern const char *const STYLE_NAMES[STYLE_COUNT];

/* Every cell is floor and can be reached. `loops` is the percentage of dead ends that are knocked through. */
Plan maze_generate(int width, int height, MazeStyle style, int loops, Random *random);
/* Removes the walls inside an area. */
void maze_open_hall(Plan *plan, Rect area);
bool maze_is_dead_end(const Plan *plan, Cell cell);
