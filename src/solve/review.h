/* All that is said of a level that compiles, in the order that it is worked out. `check` and the editor share
 * it. */
#pragma once

#include "solve/danger.h"
#include "solve/prove.h"
#include "solve/stealth.h"

/* The next thing to be worked out. */
typedef enum { REVIEW_PROOF, REVIEW_STEALTH, REVIEW_DANGER, REVIEW_MARGIN, REVIEW_DONE } ReviewStage;

/* It must not be moved once it has advanced. A zeroed one may be freed. */
typedef struct {
    const World *world;
    ReviewStage stage;
    Proof proof;
    Stealth stealth;
    Danger danger;
    Stealth careful; /* the unseen run with most to spare */
    Problems problems, advice;
    Prover *prover;
    Scout *scout;
} Review;

Review review_begin(const World *world);
/* Returns true once it has come to that stage. */
bool review_advance(Review *review, ReviewStage until, Slice slice);
void review_free(Review *review);
/* The best run so far, or nullptr. */
const Stealth *review_run(const Review *review);
