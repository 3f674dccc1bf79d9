/* Groups the stands that a player can move between and back, which win or lose together.
 *
 * A class grows from one stand, by pulls and by arcs that can be undone, and lists the other arcs as its
 * departures. It may turn out to be only a step on the way. If it can take an item or set an untracked
 * lever, and come back, the class that has done so can do all that it can, and more. If it runs into an older
 * class, the two are one. Either way it is *redirected*: its only departure is to that better stand. */
#pragma once

#include "solve/regions.h"

/* What is held, which items this search may not take, and which levers it tries both ways. It sets every
 * other lever on arriving in its region, and leaves it so. */
typedef struct {
    Items held, forbidden;
    uint64_t tracked;
} Context;

typedef struct {
    uint64_t levers;
    int region;
    int context; /* its number */
} Stand;

/* A way out of a class. `arc` is NONE for a redirection, which can be undone. */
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

/* A zeroed one is empty. */
typedef struct {
    const RegionMap *map;
    Table contexts, stands;
    Ints class_of_stand;
    ARRAY(Class) classes;
    ARRAY(Departure) departures;
    int next_stand; /* to spread from, while the last class is still growing; else NONE */
    bool *reached;  /* for each region: some class has stood in it */
    int tours;
    int64_t budget;
} Classes;

Classes classes_create(const RegionMap *map, int64_t budget);
void classes_free(Classes *classes);

/* Then nothing that follows is to be trusted. */
static inline bool classes_are_spent(const Classes *classes) {
    return classes->budget < 0;
}

static inline Context classes_context(const Classes *classes, Stand stand) {
    return *(const Context *)table_key(&classes->contexts, stand.context);
}

/* The stand on arriving in a region, with its items taken and its untracked levers set. */
Stand classes_arrive(Classes *classes, int region, uint64_t levers, Context context);
/* Where a search begins: in the first region, with only what some door asks for. It tracks the `unset`
 * levers, and the fickle ones. */
Stand classes_start(Classes *classes, Standpoint from, Items forbidden, uint64_t unset);
/* The context of a search that only wants to win. */
Context classes_eager(const Classes *classes, Items held);
/* The class of a stand, which is grown on first asking. NONE if the slice ran out; then ask for the same
 * stand again, before any other. */
int classes_find(Classes *classes, Stand stand, Slice *slice);
