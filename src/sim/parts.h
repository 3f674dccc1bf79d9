/* The parts of a tick. Private to the simulation. */
#pragma once

#include "sim/tick.h"

enum {
    BODY_RADIUS = FIXED_THOUSANDTHS(350),
    LAMP_REACH = 2, /* cells within which a guard relights one */
    HEARD_DOOR = 2,
    HEARD_RUNNING = 4,
    HEARD_PEBBLE = 5,
    HEARD_UNWINDING = 2,
    HEARD_BELL = 14
};

static inline int ticks_of(int milliseconds) {
    return (int)((int64_t)milliseconds * TICKS_A_SECOND / 1000);
}

void tick_emit(const State *state, Ticker *ticker, EventKind kind, Point position, int subject);

/* Cells a second, in thousandths, as a distance a tick on the ground that a body stands on. */
Fixed body_pace(const State *state, const Body *body, int speed);
/* Slides along what it cannot pass, and opens the doors that it walks into. Returns true if it made one start
 * to open. */
bool body_move(State *state, Body *body, Mover mover, Point step, Ticker *ticker);
/* Keeps any door from shutting on it. */
void body_hold_doors(State *state, const Body *body, Ticker *ticker);
/* Returns true if the door was shut. */
bool door_push(State *state, int door, int ticks, Ticker *ticker);
void doors_tick(State *state);

void player_tick(State *state, Input input, Ticker *ticker);
/* All but moving and peeking, as it is pressed. */
void player_act(State *state, uint32_t pressed, Ticker *ticker);
void player_enter_cell(State *state, Cell from, Cell cell, Ticker *ticker);
/* Takes the cell's stamps. The ticker may be nullptr. */
void player_collect(State *state, Cell cell, Ticker *ticker);
void pebble_throw(State *state, Ticker *ticker);
void pebble_tick(State *state, Ticker *ticker);
/* Returns true while the player leans, and so does nothing else. */
bool peek_tick(State *state, Input input, Ticker *ticker);
/* What `use` would do; a throw if there is nothing. */
Offer offer_of_use(const State *state);

enum {
    ACTOR_TURN_SPEED = ANGLE_DEGREES(240) / TICKS_A_SECOND,
    SEARCH_BUDGET = 4000,      /* cells a tick, so that searches are spread out */
    CORNERING = FIXED_ONE / 5, /* how near to a cell's middle it turns for the next */
};

static inline int crowd_slot(const Ticker *ticker, Cell cell) {
    return (int)((unsigned)(cell.x * 7919 + cell.y * 104729) & (unsigned)(ticker->crowd_size - 1));
}

/* Counting on from `first`, and round. */
static inline int npc_in_turn(const State *state, int first, int turn) {
    const int count = state->world->npcs.count;
    return first + turn < count ? first + turn : first + turn - count;
}

/* Of a whole sweep, there and back, or once round. */
int sweep_ticks(const Npc *npc);
void actors_tick(State *state, Ticker *ticker);
/* A tick of one NPC's round, as if nobody else were there. No door slides. */
void actor_tick_alone(State *state, int npc, Ticker *ticker);
/* Renews the budget for finding paths. With `searches`, it goes on with one long search. */
void walks_begin_tick(State *state, bool searches, Ticker *ticker);
void actor_go_to(Actor *actor, Cell goal);
/* Walks on towards the goal. Returns true when it has arrived, or can get no nearer. */
bool actor_walk(State *state, int npc, int speed, Ticker *ticker);
void actor_face(Actor *actor, Point target);
/* Returns false if the guard is calm, and should patrol. */
bool guard_tick(State *state, int npc, Ticker *ticker);
/* `range` is in cells of walking. */
bool guard_would_hear(const State *state, int npc, Point noise, int range, const Ticker *ticker);
void guards_hear(State *state, Point noise, int range, Ticker *ticker);

/* It stares, and then goes to look. */
void guard_investigate(State *state, int npc, Point place, Ticker *ticker);
void guard_unwind(State *state, int npc, Ticker *ticker);
/* Notes roughly where there is anything to put right, for the rest of the tick. */
void chores_begin_tick(const State *state, Ticker *ticker);
/* A place where a lamp is out or a colleague stands unwound, if this NPC notices one and would see to it. */
bool find_chore(const State *state, int npc, const Ticker *ticker, Point *place);
/* Sees to all of those around it. Returns true if there were any. */
bool do_chores(State *state, int npc, Ticker *ticker);
