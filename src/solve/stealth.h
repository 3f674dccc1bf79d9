/* Judges the guards of a level that can be won: whether a run gets past them, and with how much to spare. */
#pragma once

#include "solve/sneak.h"

typedef enum {
    STEALTH_NONE,
    STEALTH_UNSEEN,
    STEALTH_SEEN,
    STEALTH_BLOCKED,
    STEALTH_UNDECIDED,
    STEALTH_COUNT
} StealthVerdict;
extern const char *const STEALTH_NAMES[STEALTH_COUNT];

/* Zeroed, there are no guards, or no proof. */
typedef struct {
    StealthVerdict verdict;
    Script run; /* that wins, if one does; it has been played from the start */
    int margin; /* ticks by which it can be late all the way */
    int guard;  /* that stops an unseen run, or one with more to spare; or NONE */
    Cell place;
} Stealth;

typedef enum {
    SCOUT_VERDICT, /* within a budget of about a second */
    SCOUT_PATIENT, /* the same run, however long the level */
    SCOUT_MARGIN,  /* of a level that can be won unseen: the run with most to spare */
} ScoutTask;

typedef struct Scout Scout;
/* It borrows the world and the route. */
Scout *scout_begin(const World *world, const Route *route, ScoutTask task);
bool scout_advance(Scout *scout, Slice slice);
/* At any time. It frees the scout. */
Stealth scout_finish(Scout *scout);
/* All three at once. */
Stealth stealth_of(const World *world, const Route *route, ScoutTask task);
void stealth_free(Stealth *stealth);

/* "unseen in 1:43", or what stops that. */
void stealth_describe(const World *world, const Stealth *stealth, Buffer *out);
/* "0.5 s to spare, past guard ears at hall 3,4". */
void stealth_describe_margin(const World *world, const Stealth *stealth, Buffer *out);
/* Adds `guarded` if it is blocked. */
void stealth_report(const World *world, const Stealth *stealth, Problems *problems);
/* A time that a player can beat, in ms. */
int stealth_par(const Stealth *stealth);
