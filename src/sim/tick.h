/* Advances a state by one tick. */
#pragma once

#include "sim/event.h"
#include "sim/state.h"
#include "world/paths.h"

/* Scratch space for ticking the states of one world. It remembers nothing that matters. */
typedef struct {
    PathFinder *finder;
    PathFinder *long_finder; /* for the one search that may take several ticks */
    PathFinder *sound_finder;
    int *crowd; /* NPCs by a hash of their cell */
    int crowd_size;
    int search_budget; /* cells that this tick may still search */
    Cell last_left;    /* by the player, in this tick */
    Events events;     /* of the last tick */
} Ticker;

Ticker ticker_create(const World *world);
void ticker_free(Ticker *ticker);
/* Does nothing once the level is won. */
void state_tick(State *state, Input input, Ticker *ticker);

/* What the one action key would do now. */
typedef enum { OFFER_THROW, OFFER_TALK, OFFER_READ, OFFER_PULL, OFFER_OPEN, OFFER_LEAP } OfferKind;

typedef struct {
    OfferKind kind;
    int subject;
} Offer;

/* Where there is both a chasm to leap and something to use, it is the leap while the player is `advancing`.
 */
Offer state_offer(const State *state, bool advancing);
Action offer_action(Offer offer);
