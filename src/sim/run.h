/* One playing of a level: its state, what the player has seen, and the script so far. */
#pragma once

#include "sim/script.h"

typedef struct {
    State *state;
    Ticker ticker;
    Script script;
    uint8_t *seen; /* for each tile */
} Run;

Run run_begin(const World *world);
void run_free(Run *run);
void run_tick(Run *run, Input input);
/* Plays a recording, which is how a save resumes. False if it drifts. */
bool run_replay_script(Run *run, const Script *script, Problems *problems);
/* Marks what the player can see from where they stand. */
void run_look(Run *run);
