/* Watches the guards go their rounds with nobody there, to learn how long one could stand in each cell. */
#pragma once

#include "sim/tick.h"
#include "solve/route.h"
#include "solve/slice.h"

enum {
    DANGER_TICKS = 120 * TICKS_A_SECOND /* for which it watches */,
    DANGER_GRAIN = 3 /* ticks between looks */
};

typedef struct {
    State *state;
    Ticker ticker;
    int16_t *longest; /* for each tile: the most ticks in a row that its middle went unnoticed; DANGER_TICKS
                         for all */
    int16_t *last_seen;
    bool *on_way;  /* for each tile: the route, or a stamp, is there */
    bool *matters; /* for each NPC: it would notice someone on the way */
} Danger;

Danger danger_begin(const World *world, const Route *route);
bool danger_advance(Danger *danger, Slice slice);
void danger_free(Danger *danger);
