/* Finds where a lever can no longer matter, and notes it in each region's `forgotten`. Private to the prover.
 *
 * A lever's *home* is the region that it stands in. It *matters* in its home, and wherever a door that asks
 * for it can be reached without coming home first. Anywhere else, two players who differ only in that lever
 * have the same moves until they come home, where either can pull it and be as the other. So they win and
 * lose together, and the prover takes the lever to be off.
 *
 * Plain levers are never forgotten, since a search relies on their staying set. */
#pragma once

#include "solve/regions.h"

/* A zeroed one has not begun. */
typedef struct {
    int *last_into;  /* for each region, an arc that leads into it, plus one */
    int *also_into;  /* for each arc, the one before it into the same region, plus one */
    int next_region; /* whose arcs are to be listed */
    Ints changed;    /* regions where more has come to matter */
} Forgetter;

/* The map must be whole. Returns true when it is done. */
bool forgetter_advance(Forgetter *forgetter, RegionMap *map, Slice *slice);
void forgetter_free(Forgetter *forgetter);
