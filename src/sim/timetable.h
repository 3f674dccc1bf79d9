/* What an NPC does while it is left alone, walked once in the real simulation and then remembered.
 *
 * A *stint* runs from setting out for one waypoint to setting out for the next, or is one sweep. Where the
 * NPC stands as it begins decides all of it, and after a lap or two the same stints come round again. Its
 * *turf* is the rectangle round its waypoints. It has one only if no door and no other turf touches that, and
 * it leaves nothing to chance. A stint is *regular* if it keeps to the turf, and looks for a path only as it
 * begins. */
#pragma once

#include "sim/tick.h"

typedef struct {
    int ticks;  /* 0 if it is not regular */
    int search; /* cells, out of its first tick's budget */
    int next;   /* NONE until it is asked for */
    Point end;
    Angle end_heading;
    int end_stop;
} Stint;

/* Where an NPC is in the timetable. */
typedef struct {
    int stint; /* NONE if it is not on a regular one */
    int began; /* a tick */
} Cue;

/* A link in the list of those whose turf has a cell in one slot of the ticker's crowd. */
typedef struct {
    int npc, next;
} Tenant;

typedef struct {
    const World *world;
    Ticker ticker; /* for any state of the world */
    Rect *turfs;   /* for each NPC; no width if it has none */
    Table starts;  /* numbered as the stints are */
    ARRAY(Stint) stints;
    State *rehearsal;
    int *first_tenants; /* for each slot */
    ARRAY(Tenant) tenants;
} Timetable;

Timetable timetable_create(const World *world);
void timetable_free(Timetable *timetable);

/* Keeps a cue in step with an actor that has just been played through that tick. */
void timetable_follow(Timetable *timetable, int npc, const Actor *actor, int tick, Cue *cue);
/* The cue of the next stint. */
Cue timetable_next(Timetable *timetable, Cue cue);
/* Moves on to the stint that is under way at that tick. */
Cue timetable_advance(Timetable *timetable, Cue cue, int tick);
/* The actor as it is at a tick of the cue's stint, but for how far it has walked, which only paces footsteps.
 */
Actor timetable_actor(Timetable *timetable, Cue cue, int tick);
