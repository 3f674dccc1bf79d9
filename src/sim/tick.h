/* Advances a state by one tick. */
#pragma once

#include "sim/event.h"
#include "sim/state.h"
#include "world/paths.h"

/* An NPC stepped aside for another, whom it found in that slot of the crowd. */
typedef struct {
    int npc, slot;
} Nudge;

/* Scratch space for ticking the states of one world. It remembers nothing that matters. */
typedef struct {
    PathFinder *finder;
    PathFinder *long_finder; /* for the one search that may take several ticks */
    PathFinder *sound_finder;
    int *crowd; /* NPCs by a hash of their cell */
    int crowd_size;
    Ints slots_taken;                   /* in the crowd, to be emptied */
    int search_budget;                  /* cells that this tick may still search */
    uint64_t chore_columns, chore_rows; /* a bit for each band of cells in which a chore may be noticed */
    Cell last_left;                     /* by the player, in this tick */
    Events events;                      /* of the last tick */
    ARRAY(Nudge) nudges;                /* likewise */
} Ticker;

Ticker ticker_create(const World *world);
void ticker_free(Ticker *ticker);
/* Does nothing once the level is won. */
void state_tick(State *state, Input input, Ticker *ticker);

/* Whether an NPC that is awake would notice someone at that place. */
bool guard_senses(const State *state, int npc, Point place, bool is_walking);

/* What the one action key would do now. */
typedef enum {
    OFFER_THROW,
    OFFER_TALK,
    OFFER_READ,
    OFFER_PULL,
    OFFER_SECRET,
    OFFER_OPEN,
    OFFER_LEAP,
    OFFER_UNWIND,
    OFFER_SNUFF,
    OFFER_PEEK,
    OFFER_KIND_COUNT
} OfferKind;

typedef struct {
    Action action;
    const char *words;
} OfferInfo;

extern const OfferInfo OFFERS[OFFER_KIND_COUNT];

typedef struct {
    OfferKind kind;
    int subject;
} Offer;

/* Where there is both a chasm to leap and something to use, it is the leap while the player is `advancing`.
 */
Offer state_offer(const State *state, bool advancing);
/* Each is NONE if there is none at hand. A secret door does not count. */
int state_guard_to_unwind(const State *state);
int state_lamp_to_snuff(const State *state);
int state_shut_door(const State *state);
int state_door_to_open(const State *state);

/* At a shut door, or before a corner. */
bool state_can_peek(const State *state);
/* Where the player looks from: the body, unless they are peeking. */
Body state_eye(const State *state);

/* What a pebble would do. It has no hearers if it would be no use. */
typedef struct {
    Point landing;
    int hearers[8], count; /* NPCs */
} Aim;

Aim state_aim(const State *state, const Ticker *ticker);
