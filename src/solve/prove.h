/* Proves that a level can be finished from every state that the player can reach. NPCs are left out: a
 * capture only returns the player to a state that they have been in. prove.c says how, and why it is right.
 */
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

typedef enum {
    ASK_ALL,      /* the verdict, and the shortest solution */
    ASK_VERDICT,  /* the verdict as soon as can be, and some solution */
    ASK_WAY,      /* only for a solution, as a hint does; traps are not looked for */
    ASK_WINNABLE, /* only whether there is one */
} Question;

typedef struct {
    Question question;
    const Standpoint *from; /* nullptr for the start */
    int64_t budget;         /* states; 0 for the usual */
    Problems *advice;       /* takes the stamps that are out of reach; or nullptr */
} ProofOptions;

/* The world must have compiled without errors. Adds the verdict, and what is out of reach, to `problems`,
 * which may be nullptr. */
Proof prove(const World *world, ProofOptions options, Problems *problems);
void proof_free(Proof *proof);

/* The same a slice at a time, so that a window need not wait. It borrows the world. The answer does not
 * depend on the size of the slices. */
typedef struct Prover Prover;
Prover *prover_begin(const World *world, ProofOptions options);
/* Returns true once it has the answer. */
bool prover_advance(Prover *prover, Slice slice);
/* Takes that answer, and frees the prover. */
Proof prover_finish(Prover *prover, Problems *problems);
/* Frees it at any time. It may be nullptr. */
void prover_cancel(Prover *prover);
