/* One playing of a level: its state, what the player has seen, and the script so far. */
#pragma once

#include "sim/script.h"

/* Where a player was, and whether a guard noticed them there. */
typedef struct {
    Point place;
    bool is_sighting;
} Footprint;

typedef ARRAY(Footprint) Footprints;

typedef struct {
    State *state;
    Ticker ticker;
    Script script; /* stops short of the state if the inputs are lost, or after 24 hours */
    bool carried;  /* by something other than input, so the script may no longer lead to the state */
    uint8_t *seen; /* for each tile */
} Run;

Run run_begin(const World *world);
void run_free(Run *run);
void run_tick(Run *run, Input input);
/* Plays a recording to its end. False if it drifts. */
bool run_replay_script(Run *run, const Script *script, Problems *problems);
/* Marks what the player can see from where they stand. */
void run_look(Run *run);
/* Whether the script replays from the start. If it no longer does, it is dropped. */
bool run_check_script(Run *run);
