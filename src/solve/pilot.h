/* The autopilot: makes the moves of a route in the real simulation, in grid steps. */
#pragma once

#include "sim/excerpt.h"
#include "sim/script.h"
#include "solve/route.h"

/* Beside the moves of a route. The last two are this plus a side. */
enum {
    MOVE_WAIT = MOVE_PULL + 1,
    MOVE_UNWIND,
    MOVE_SNUFF,
    MOVE_THROW,
    MOVE_RUN = MOVE_THROW + SIDE_COUNT,
    MOVE_COUNT = MOVE_RUN + SIDE_COUNT
};

enum {
    TICKS_A_CELL = 30,                /* at a walk */
    TRAIL_GRAIN = 6,                  /* ticks */
    TRAIL_REACH = 2 * FARTHEST_SIGHT, /* cells from the pilot, within which a guard may see a late player */
    LONGEST_MARGIN = 5 * TICKS_A_SECOND,
};

/* Where the pilot was at each of the last few moments, and so where a player who is that late would be. */
typedef struct {
    Point places[LONGEST_MARGIN / TRAIL_GRAIN + 2];
} Trail;

typedef struct {
    Excerpt *excerpt;
    Script *script; /* takes what is played; or nullptr */
    Trail *trail;   /* with the next, or nullptr */
    int margin;     /* ticks that a player may be late */
    bool is_bold;   /* only a capture is a failure */
    /* Set as it goes. After a failure it does nothing. */
    bool has_failed;
    int culprit; /* the NPC that last noticed the player, by its number in the whole world */
    Cell place;  /* where */
} Pilot;

Trail trail_at(Point place);
/* Plays one move to its end. */
void pilot_move(Pilot *pilot, int move);
/* What a move from there costs, in ticks of one NPC. */
int pilot_move_work(const Excerpt *excerpt);
/* The side that a step or a run goes to; NO_SIDE for any other move. */
Side move_side(int move);
/* Plays a whole route, whoever sees it. False if that does not win, or is too long for a script. */
bool pilot_fly(const World *world, const Route *moves, Script *script);
