/* The search for a place for each room. */
#pragma once

#include "world/board.h"

/* Places all that `root` leads to, and joins them. Returns NONE, or the connection that it could not make. */
int place_nodes(Board *board, int root);
