/* Walks the classes of states: what can be reached, and whether it wins. Private to the prover. */
#pragma once

#include "solve/classes.h"

enum { USUAL_BUDGET = 5000000 /* states */ };

typedef struct {
    Stand stand;
    int parent, class;
    int rival; /* the visit before it with the same region and levers, or NONE */
} Visit;

/* All that can be reached from one state, leaving out states that hold less than one already found in the
 * same place. */
typedef struct {
    ARRAY(Visit) visits;
    int winner;
} Tour;

typedef enum { TOUR_ALL, TOUR_TO_EXIT, TOUR_TO_KNOWN_WIN } TourGoal;

/* The caller frees its visits. */
Tour tour_take(Classes *classes, Stand start, TourGoal goal);
bool classes_can_win(Classes *classes, int region, uint64_t levers, Items held);
/* Where a search begins: in the first region, with only what some door asks for. */
Stand classes_start(Classes *classes, Standpoint from, Items forbidden);

/* These append cell moves: as far as one visit of a tour, and to any exit. */
void tour_route(const Classes *classes, const Tour *tour, int last, Standpoint *standpoint, Route *route);
bool classes_route_to_exit(Classes *classes, Standpoint from, Route *route);
