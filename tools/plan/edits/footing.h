/* Keeps rooms and their doors where they stand. A level's layout is derived from all of it, so an edit in one
 * room could move another, until they are pinned. */
#pragma once

#include "formats/open.h"
#include "level/change.h"

/* Whether it is sound enough to be worth keeping. */
bool footing_is_firm(const LevelFile *file, const Problems *problems);
/* Whether the rooms and doors that both have stand alike. They are matched by name. */
bool footing_is_kept(const World *before, const World *after);
/* Pins those of the level's rooms and doors that were not pinned in `before`, where they stood there. */
void footing_pin(Level *level, const LevelFile *before);
/* Removes the pins of all rooms, and the doors that are no more than pins. */
void footing_unpin(Level *level);

/* Adds a plain door for a connection, which the caller is to place. */
Door *footing_add_door(Level *level, int from, int to);
bool door_is_only_a_pin(const Door *door);

/* As footing_pin, and every corridor becomes a room. */
void footing_pin_corridors(Level *level, const World *before);
