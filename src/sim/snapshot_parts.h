/* The members of a state, as one table for the writer and the reader of snapshots. Private to them. */
#pragma once

#include "sim/snapshot.h"

typedef enum { PART_RUN, PART_PLAYER, PART_BELL, PART_NPC, PART_DOOR, PART_SEEN, PART_END, PART_COUNT } Part;

extern const char *const PART_NAMES[PART_COUNT];

typedef enum {
    MEMBER_INT,
    MEMBER_CHOICE, /* an enum */
    MEMBER_FLAG,
    MEMBER_ANGLE,
    MEMBER_RANDOM,
    MEMBER_ACTIONS,
    MEMBER_VECTOR,
    MEMBER_POINT, /* this and a cell count from the corner of a room, since rooms may move */
    MEMBER_CELL,
    MEMBER_HOLDING,
    MEMBER_MARKS, /* the things with the traits in `low` that are out, or found */
    MEMBER_BELL,  /* a thing's index */
    MEMBER_NPC,   /* an NPC's index */
    MEMBER_WAYS,
} MemberType;

typedef struct {
    Part part;
    const char *key;
    MemberType type;
    size_t offset; /* in an Actor for an NPC, and otherwise in the State */
    int low, high; /* `high` counts the choices */
    const char *const *choices;
} Member;

extern const Member MEMBERS[];
extern const int MEMBER_COUNT;

/* Stands for a place in a room that is gone. It is outside every world. */
enum { LOST_PLACE = -2 };

/* Makes a state that has been read safe to tick, and fits it to a `changed` level. Returns true if it had to
 * move the player. */
bool snapshot_mend(State *state, bool changed, Ticker *ticker);
