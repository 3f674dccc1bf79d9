/* A state without the NPCs that cannot matter for now, for searches that play a large level over and over.
 *
 * Up to the first capture, all that is in it is exactly as it would be in the whole state. */
#pragma once

#include "sim/timetable.h"

enum { ACT_TICKS = TICKS_A_SECOND /* between choices of whom to leave out */ };

typedef struct Cast Cast;

typedef struct {
    State *state; /* any tick may replace it; its world has only the NPCs that are present */
    Timetable *timetable;
    Cast *cast;
    Cue *cues;         /* for each NPC of the whole world */
    int next_searcher; /* in the whole world */
    int reach;
    int act_began;
    uint16_t searches[ACT_TICKS]; /* by those who are left out, in each tick of the act; at most the budget */
} Excerpt;

/* At the start of the level. It borrows the timetable. All within `reach` cells of the player will be
 * present, and that is at least FARTHEST_SIGHT. */
Excerpt *excerpt_create(Timetable *timetable, int reach);
Excerpt *excerpt_copy(const Excerpt *excerpt);
void excerpt_free(Excerpt *excerpt);
size_t excerpt_size(const Excerpt *excerpt);
/* The events are in the timetable's ticker. */
void excerpt_tick(Excerpt *excerpt, Input input);

/* The whole world's number for one of the state's NPCs. */
int excerpt_npc(const Excerpt *excerpt, int present);
/* By the whole world's number. nullptr if it is left out, and so is far from the player. */
const Actor *excerpt_actor(const Excerpt *excerpt, int npc);
