/* Changes the shape of one pinned room, with all that is in it. Its doors to other rooms are left to
 * joinery.h. */
#pragma once

#include "plan/edits/swatch.h"

/* `bounds` is in the room's own cells. What is left outside is removed; `survey` is joinery's. New cells are
 * floor, and unless the room was bare, they lie behind its old walls. */
void reshape_resize(Level *level, int room, Rect bounds, Ints *survey);
void reshape_turn(Level *level, int room, Turn turn);
/* Fills it out with solid cells to whole units. */
void reshape_to_units(Level *level, int room);
