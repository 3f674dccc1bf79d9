/* What the prover found, in a designer's words. Private to the prover. */
#pragma once

#include "solve/prove.h"
#include "solve/regions.h"

/* `reached` tells for each region whether a player can get there. */
void report_unreached(const RegionMap *map, const bool *reached, Problems *problems, Problems *advice);
/* `arc` is the move into the trap. */
void report_trap(const World *world, const Arc *arc, Standpoint from, const Proof *proof, Problems *problems);
/* For the verdicts that have no place. */
void report_verdict(const World *world, Verdict verdict, Problems *problems);
