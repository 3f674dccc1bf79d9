/* Groups the states that a player can move between and back. Such states win or lose together, so the prover
 * needs to judge only the moves that cannot be undone. Since an item only ever helps, a group that can take
 * one and come back is no more than a step on the way to the group that holds it. */
#pragma once

#include "solve/regions.h"

/* What is held, and which items this search may not take. */
typedef struct {
    Items held, forbidden;
} Context;

typedef struct {
    uint64_t levers;
    int region, context;
} Stand;

/* A way out of a class. `arc` is NONE if the move could be undone. */
typedef struct {
    Stand to;
    int arc;
} Departure;

typedef enum { FATE_UNKNOWN, FATE_WINS, FATE_LOSES } Fate;

typedef struct {
    int first_departure, departure_count;
    Fate fate;
    int toured; /* the last tour that went on from it */
} Class;

typedef struct {
    const RegionMap *map;
    Table contexts, stands;
    Ints class_of_stand;
    ARRAY(Class) classes;
    ARRAY(Departure) departures;
    bool *reached; /* for each region: some class has stood in it */
    int tours;
    int64_t budget; /* below zero, nothing that follows is to be trusted */
} Classes;

Classes classes_create(const RegionMap *map, int64_t budget);
void classes_free(Classes *classes);
/* The state on arriving in a region, with its items taken. */
Stand classes_arrive(Classes *classes, int region, uint64_t levers, Context context);
static inline Context classes_context(const Classes *classes, Stand stand) {
    return *(const Context *)table_key(&classes->contexts, stand.context);
}

/* The class of a state, which is worked out on first asking. */
int classes_find(Classes *classes, Stand stand);
