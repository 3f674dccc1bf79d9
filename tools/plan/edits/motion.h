/* Moving, mirroring and turning a rectangle of cells. */
#pragma once

#include "base/grid.h"

/* A cell, and for walls one of its sides. */
typedef struct {
    Cell cell;
    Side side;
} Spot;

typedef ARRAY(Spot) Spots;

typedef enum { TURN_NONE, TURN_MIRROR /* east for west */, TURN_FLIP /* north for south */, TURN_RIGHT } Turn;

typedef struct {
    Rect from;
    Cell to; /* the top left afterwards */
    Turn turn;
} Motion;

static inline Rect motion_target(Motion motion) {
    const bool swaps = motion.turn == TURN_RIGHT;
    return (Rect){motion.to.x, motion.to.y, swaps ? motion.from.height : motion.from.width,
                  swaps ? motion.from.width : motion.from.height};
}

static inline Side motion_side(Motion motion, Side side) {
    if (side == NO_SIDE || motion.turn == TURN_NONE)
        return side;
    if (motion.turn == TURN_RIGHT)
        return side_turn(side, 1);
    return side_is_across(side) == (motion.turn == TURN_MIRROR) ? side_opposite(side) : side;
}

static inline Cell motion_cell(Motion motion, Cell cell) {
    const int x = cell.x - motion.from.x, y = cell.y - motion.from.y;
    const Cell turned[] = {[TURN_NONE] = {x, y},
                           [TURN_MIRROR] = {motion.from.width - 1 - x, y},
                           [TURN_FLIP] = {x, motion.from.height - 1 - y},
                           [TURN_RIGHT] = {motion.from.height - 1 - y, x}};
    return cell_add(motion.to, turned[motion.turn]);
}

static inline Spot motion_spot(Motion motion, Spot spot) {
    return (Spot){motion_cell(motion, spot.cell), motion_side(motion, spot.side)};
}
