/* What a tick did, for the eyes and ears. */
#pragma once

#include "base/fixed.h"

typedef enum {
    EVENT_FOOTSTEP,
    EVENT_GUARD_STEP,
    EVENT_DOOR,
    EVENT_LOCKED,
    EVENT_GATE,
    EVENT_PICKUP,
    EVENT_LEVER,
    EVENT_CHECKPOINT,
    EVENT_READ,
    EVENT_GREET,
    EVENT_TALK,
    EVENT_ROOM,
    EVENT_LEAP,
    EVENT_THROW,
    EVENT_PEBBLE,
    EVENT_SUSPICION,
    EVENT_CHASE,
    EVENT_WAKE,
    EVENT_UNWIND,
    EVENT_SNUFF,
    EVENT_RELIGHT,
    EVENT_PEEK,
    EVENT_RING,
    EVENT_STAMP,
    EVENT_CAPTURE,
    EVENT_WON,
    EVENT_KIND_COUNT,
} EventKind;

extern const char *const EVENT_NAMES[EVENT_KIND_COUNT];

/* Something to show or sound. Events never steer the simulation. */
typedef struct {
    EventKind kind;
    Point position;
    int subject; /* a door, thing, room or NPC, by kind; else NONE */
} Event;

typedef ARRAY(Event) Events;
