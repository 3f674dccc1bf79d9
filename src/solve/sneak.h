/* Searches for the pilot's moves that get past the guards, by the same keys and levers as a route. */
#pragma once

#include "solve/pilot.h"
#include "solve/slice.h"

/* It is never caught. A rash run goes straight at a guard, which gets past some that care does not; but among
 * many guards it is sure to meet one that it cannot outrun. */
typedef enum { NERVE_UNSEEN, NERVE_RASH, NERVE_WARY, NERVE_COUNT } Nerve;

typedef struct {
    int margin; /* ticks by which the run must be able to be late, up to LONGEST_MARGIN */
    Nerve nerve;
    int64_t budget; /* ticks of one NPC */
} SneakOptions;

typedef enum { SNEAK_WON, SNEAK_STUCK, SNEAK_SPENT } SneakEnd;

typedef struct {
    SneakEnd end;
    Route moves; /* if it won; they are the caller's */
    int guard;   /* that stopped it where it got farthest, or NONE */
    Cell place;
} Sneaking;

typedef struct Sneak Sneak;
/* The route must have a move. */
Sneak *sneak_begin(const World *world, const Route *route, SneakOptions options);
bool sneak_advance(Sneak *sneak, Slice slice);
/* At any time. It frees the search. */
Sneaking sneak_finish(Sneak *sneak);
