/* The parts of a tick. Private to the simulation. */
#pragma once

#include "sim/tick.h"

enum { BODY_RADIUS = FIXED_THOUSANDTHS(350), HEARD_DOOR = 2, HEARD_RUNNING = 4, HEARD_PEBBLE = 5 };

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
/* `use`, `leap` and `throw`, as they are pressed. */
void player_act(State *state, uint32_t pressed, Ticker *ticker);
void player_enter_cell(State *state, Cell from, Cell cell, Ticker *ticker);
void pebble_tick(State *state, Ticker *ticker);

enum {
    ACTOR_TURN_SPEED = ANGLE_DEGREES(240) / TICKS_A_SECOND,
    CORNERING = FIXED_ONE / 5, /* how near to a cell's middle it turns for the next */
};

void actors_tick(State *state, Ticker *ticker);
/* A tick of one NPC's round, as if nobody else were there. */
void actor_tick_alone(State *state, int npc, Ticker *ticker);
/* Renews the budget for finding paths, and goes on with one long search. */
void walks_begin_tick(State *state, Ticker *ticker);
void actor_go_to(Actor *actor, Cell goal);
/* Walks on towards the goal. Returns true when it has arrived, or can get no nearer. */
bool actor_walk(State *state, int npc, int speed, Ticker *ticker);
void actor_face(Actor *actor, Point target);
/* Returns false if the guard is calm, and should patrol. */
bool guard_tick(State *state, int npc, Ticker *ticker);
/* `range` is in cells of walking. */
void guards_hear(State *state, Point noise, int range, Ticker *ticker);
