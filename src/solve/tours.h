/* Walks the classes: what can be reached from a stand, and whether it wins. Private to the prover.
 *
 * A tour leaves out a stand if it has already been in that *place*, a region with the same tracked
 * levers, with all that the stand holds and has set. It goes depth first, so that the fullest hands are met
 * early and outdo the rest. */
#pragma once

#include "solve/classes.h"

typedef struct {
    Stand stand;
    int parent; /* the visit that it was reached from, or NONE */
    int arc;    /* the departure that it was reached by, or NONE */
    int class;
    int rival; /* the visit before it in the same place, or NONE */
} Visit;

typedef enum { TOUR_ALL, TOUR_TO_EXIT, TOUR_TO_KNOWN_WIN } TourGoal;

/* A zeroed tour has not begun. One set of classes has one unfinished tour at a time. */
typedef struct {
    Classes *classes;
    TourGoal goal;
    int number;
    uint64_t tracked; /* levers, as in all its contexts */
    ARRAY(Visit) visits;
    int winner; /* the first visit that wins, or NONE */

    ARRAY(Visit) waiting;
    bool is_admitted; /* the last of those is not outdone, and its class is being found */
    Table places;
    Ints latest; /* visit in each place */
} Tour;

Tour tour_begin(Classes *classes, Stand start, TourGoal goal);
bool tour_advance(Tour *tour, Slice *slice);
void tour_free(Tour *tour);
/* Appends the cell moves from the tour's start to one of its visits. */
void tour_route(const Tour *tour, int visit, Standpoint *standpoint, Route *route);

/* Whether a player who arrives at `where` holding `held` can win. FATE_UNKNOWN if the slice ran out; then ask
 * the same again, with the same `tour`, which keeps the place. */
Fate tour_fate(Tour *tour, Classes *classes, Stand where, Items held, Slice *slice);
