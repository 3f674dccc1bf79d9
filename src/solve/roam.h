/* Decides a level in which every move can be undone, without trying its levers both ways. Private to the
 * prover.
 *
 * Such a level has no trap: from anywhere, a player can go back to the start with no less in hand. So all
 * that is to be found is what can be reached.
 *
 * A lever is *loose* from the time that the player is in its region, since it could have been left either
 * way. The first door that asks for it *binds* it to the way that door wants, until the player is there
 * again. So one *prospect*, a region with each lever loose or bound, stands for all those choices at once,
 * and a prospect need not be followed if another in the same region allows all that it does. A plain lever
 * that is set stays loose, as no door wants it otherwise.
 *
 * Every state leads to every other, so on taking an item the search forgets where it has been, and begins
 * again from there.
 *
 * The nearest prospects are followed first. Each hint then leaves fewer arcs to the next item or the exit, so
 * hints cannot lead round in a circle. That order tries every subset of the levers in side rooms, so after
 * half the budget the search turns *greedy*, and follows the loosest first, which outdo the rest. */
#pragma once

#include "base/heap.h"
#include "solve/regions.h"

typedef struct {
    uint64_t loose, on; /* `on` has only bound levers */
    int region;
    int parent, arc; /* that it was reached by, or NONE */
    int rival;       /* the prospect before it in the same region, or NONE */
} Prospect;

/* A zeroed one has not begun. */
typedef struct {
    const RegionMap *map;
    Standpoint from;
    bool stops_at_exit;
    int64_t budget; /* once it is below 0, nothing is decided */
    int64_t greedy_below;
    bool is_greedy;
    Items held;
    ARRAY(Prospect) prospects;
    int first_live; /* those before it are from before the last item */
    int *latest;    /* prospect that was followed in each region */
    Heap waiting;
    bool *reached; /* for each region */
    int winner;    /* the first prospect at an exit, or NONE */
} Roam;

/* Whether the level is of that kind, and has fickle levers, which would cost the other searches dear. */
bool roam_suits(const RegionMap *map);
Roam roam_begin(const RegionMap *map, Standpoint from, bool stops_at_exit, int64_t budget);
bool roam_advance(Roam *roam, Slice *slice);
/* Appends the moves to the winner. */
void roam_route(const Roam *roam, Route *route);
void roam_free(Roam *roam);
