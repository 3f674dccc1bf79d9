/* The maze in words. */
#pragma once

#include "sim/tick.h"

enum { METRES = 2 /* in a cell */, SIGHT = 10 /* cells: how far the words tell, and the map fills in */ };

typedef struct {
    Buffer text;
    int ahead;        /* the cells that one can walk straight on */
    Ints left, right; /* the distances at which that side is open */
} Description;

/* The view from the player's cell, along the nearest axis. */
Description describe_view(const State *state);
void description_free(Description *description);

/* A sentence of what stands in view, or nothing: NPCs first, then exits, things to use, and landmarks. */
void describe_sights(const State *state, Buffer *out);
/* Whether the words would name what is there. */
bool is_in_view(const State *state, Point position);
/* Whether it is worth a warning, which takes a level with guards. */
bool lamplight_exposes_player(const State *state);
/* With spaces for its dashes. */
void describe_name(Text name, Buffer *out);
/* "Porter", or "A friend" for one with no name of its own. */
void describe_speaker(const State *state, int npc, Buffer *out);
/* What it says when it is asked. */
Text words_of_friend(const State *state, int npc);
/* "the brass key (ring)", "lever 2". */
void describe_thing(const State *state, int index, Buffer *out);
/* Why the player cannot pass that side of their cell. Adds nothing unless a lock or a gate is the reason. */
void describe_lock(const State *state, Side side, Buffer *out);
/* A sentence for an event, or nothing. With `sounds`, also for those that are only heard. */
void describe_event(const State *state, const Event *event, bool sounds, Buffer *out);
/* "Pull lever 2". */
void describe_offer(const State *state, Offer offer, Buffer *out);
/* "4 m ahead and 2 m left". */
void describe_whereabouts(const State *state, Point position, Buffer *out);
