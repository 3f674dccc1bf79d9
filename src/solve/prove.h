/* Proves that a level can be finished from every state that the player can reach. NPCs are left out. */
#pragma once

#include "solve/route.h"

typedef enum { VERDICT_OK, VERDICT_NO_WAY_OUT, VERDICT_TRAP, VERDICT_UNDECIDED } Verdict;

typedef struct {
    Verdict verdict;
    int steps;      /* the fewest cell moves, or NONE */
    Route solution; /* the shortest, if `steps` is known */
    Route trap;     /* the moves into it */
    Cell trap_cell;
} Proof;

typedef struct {
    bool skip_steps; /* for a verdict as soon as can be */
    int64_t budget;  /* states; 0 for the usual */
} ProofOptions;

/* The world must have compiled without errors. Adds the verdict, and what is out of reach, to `problems`. */
Proof prove(const World *world, ProofOptions options, Problems *problems);
void proof_free(Proof *proof);
/* Finds a way to an exit from anywhere, as for a hint. `route` may be NULL, which is quicker. The verdict is
 * never VERDICT_TRAP. */
Verdict solve_from(const World *world, Standpoint from, Route *route);
