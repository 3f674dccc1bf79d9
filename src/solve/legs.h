/* A winning route, cut into the stretches between the things that it needs. Private to the search for a run.
 */
#pragma once

#include "solve/route.h"

/* Up to an item, a lever or any exit. */
typedef struct {
    Cell end;
    bool pulls;
    Holding holding;
    int length, length_after;
    Table cells;    /* that are near enough to be worth trying; found when first needed */
    Ints distances; /* from each of those to the end */
} Leg;

typedef ARRAY(Leg) Legs;

Legs legs_of(const World *world, const Route *route);
void legs_free(Legs *legs);
/* From a cell to the end of a leg, or NONE if that is too far out of the way. */
int leg_distance(const World *world, Legs *legs, int leg, Cell cell);
/* Frees what it has measured. */
void leg_forget(Leg *leg);
