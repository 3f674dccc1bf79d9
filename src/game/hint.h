/* The prover's advice, in words and as a way to draw. */
#pragma once

#include "sim/state.h"
#include "solve/prove.h"

/* Zeroed, there is none. */
typedef struct {
    Prover *prover; /* while it is being worked out */
    Standpoint from;
    Route route;    /* as far as the next item, lever or exit */
    double seconds; /* for which maps still show it */
} Hint;

void hint_ask(Hint *hint, const State *state);
/* Works on it for part of a frame. Returns true, with the words, when it has just been found. */
bool hint_advance(Hint *hint, const State *state, Buffer *words);
void hint_free(Hint *hint);
