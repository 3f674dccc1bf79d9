/* Keeps a change to a level from stranding a player who is carried into it. */
#pragma once

#include "sim/state.h"

/* Moves the player to the bell or the start if they can no longer win from where they are, and mends a bell
 * that they could not win from. Returns true if it moved them. */
bool rescue_player(State *state);
