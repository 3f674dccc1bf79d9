/* Shortest paths for NPCs: eight ways, with diagonals of √2 that cut no corner. A search allocates nothing
 * once the finder is warm. */
#pragma once

#include "world/passage.h"

/* Ways are numbered clockwise from north, so way 2s is side s. */
enum { WAY_COUNT = 8 };
typedef struct PathFinder PathFinder;

typedef struct {
    Mover mover;
    Cell from, to;
    Rect within; /* no width for the whole world */
    int limit;   /* on the cells it may expand, or 0 */
} PathQuery;

typedef struct {
    bool found;
    bool cut_short;      /* by the limit */
    Cell end;            /* the goal, or else the last cell that it reached */
    const uint8_t *ways; /* to `end`; valid until the next search */
    int count, diagonals, expanded;
} Path;

/* One finder serves either sound or walkers, since it remembers which ways are open. */
PathFinder *path_finder_create(const World *world);
void path_finder_free(PathFinder *finder);
Path path_find(PathFinder *finder, PathQuery query);
/* The same, but if the finder's last search was this one with a lower limit, it goes on from there. */
Path path_resume(PathFinder *finder, PathQuery query);
/* In cells. */
double path_length(Path path);
Cell cell_follow(Cell cell, int way);
bool path_way_is_open(const World *world, Mover mover, Cell cell, int way);
