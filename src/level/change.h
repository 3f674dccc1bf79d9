/* Changes to a level that keep all its references sound. */
#pragma once

#include "level/fields.h"

/* `stem` with the lowest number that no item of that section has. */
Name level_fresh_name(const Level *level, int section, const char *stem);
/* `wanted` if it is free, and otherwise one like it. */
Name level_free_name(const Level *level, int section, const char *wanted);
/* The item's index, or NONE. */
int level_find(const Level *level, int section, const char *name);
/* Gives a plain copy of an item texts of its own. */
void item_copy_texts(int section, void *item);
/* Each also removes what refers to the item. */
void level_remove_door(Level *level, int door);
void level_remove_thing(Level *level, int thing);
void level_remove_npc(Level *level, int npc);
void level_remove_room(Level *level, int room);

bool level_are_connected(const Level *level, int a, int b);
/* The side of `a` that `b` is connected on, or NO_SIDE. */
Side level_side_between(const Level *level, int a, int b);
/* Or changes the side, if they are connected already. */
void level_connect(Level *level, int from, Side side, int to);
/* The first leaves their door to the caller. */
void level_unlink(Level *level, int a, int b);
void level_disconnect(Level *level, int a, int b);
/* That of their connection, or NONE. */
int level_door_between(const Level *level, int a, int b);

/* Removes what stands in a room but not within `kept`. Doors are left to the caller. */
void level_clear_room(Level *level, int room, Rect kept);

/* Calls `visit` with each place that is given. */
void level_each_place(Level *level, void (*visit)(Place *place, const void *context), const void *context);
/* The terrain of each cell of a room, to be freed. */
uint8_t *room_terrain(const Room *room);
/* Rectangles that the designer wrote stay as they are unless the terrain changes. */
void room_set_terrain(Room *room, const uint8_t *terrain);
/* These two are of the edge as that cell lists it. The cell beyond may list it too. */
void room_clear_fence(Room *room, Cell cell, Side side);
void room_add_fence(Room *room, Cell cell, Side side, EdgeKind kind);
