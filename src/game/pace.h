/* Shares real time out among ticks and long searches. */
#pragma once

#include "solve/prove.h"

/* Returns how many ticks are due. `blend` is the part of a tick that is left over. */
int pace_ticks(double *blend, double seconds);
/* Advances a prover for as long as one frame can spare. Returns true once it has its answer. */
bool pace_prover(Prover *prover);

/* The same for any work that goes a slice at a time. */
bool pace_work(bool (*advance)(void *work, Slice slice), void *work);
