/* The hunt for a trap: steps 3 to 5 of the argument in prove.c. Private to the prover. */
#pragma once

#include "solve/tours.h"

/* What the examination of a departure asks next. */
typedef enum {
    ASK_OLD_NEEDS,   /* whether the needs that served this arc before serve again */
    ASK_WHOLE_HAND,  /* whether all that is held wins */
    ASK_WITHOUT_ONE, /* whether it still does without one more item or lever */
} Doubt;

/* What helps a player: items that are held, and plain levers that are set. */
typedef struct {
    Items items;
    uint64_t set;
} Hand;

/* A zeroed hunt has not begun. */
typedef struct {
    Classes *classes;
    Standpoint from;
    Table suspects;
    Hand *needs;   /* for each arc, as last found */
    int trap_arc;  /* the move into the trap, or NONE */
    int trap_from; /* the visit that it leads from */

    /* Where it has got to: a suspect, a visit of its tour, a departure of that, and a question about that. */
    int suspect, visit, departure;
    Tour tour;
    Table examined; /* classes of this tour */
    Doubt doubt;
    int item;
    uint64_t untried; /* levers among the needs */
    Tour inquiry;
} Hunt;

/* The level must be winnable `from` there. */
Hunt hunt_begin(Classes *classes, Standpoint from);
/* It is finished when it has found a trap, cleared every suspect, or spent the budget. */
bool hunt_advance(Hunt *hunt, Slice *slice);
/* Appends the moves into the trap that it found, and returns where they end. */
Cell hunt_route(Hunt *hunt, Route *route);
void hunt_free(Hunt *hunt);
