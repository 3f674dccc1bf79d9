/* The search for a place for each room. */
#pragma once

#include "world/board.h"

/* Places all that `root` leads to, and joins them. Returns NONE, or the connection that it could not make. */
int place_nodes(Board *board, int root);

/* One room to place beside one that is placed. Offsets run along the parent's wall. */
typedef struct {
    int node, parent, connection;
    Side side;
    int offset;         /* where it goes if nothing is in the way */
    int rank, siblings; /* among the rooms that are placed on that side together */
    int elder;          /* the sibling before it, or NONE */
} Step;

/* Places every step's room around the root, with `margin` spare units between branches for loops to use.
 * False if they do not fit. */
bool place_nested(Board *board, int root, const Step *steps, int count, int margin);
