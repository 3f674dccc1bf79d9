/* Changes to a level that keep all its references sound. */
#pragma once

#include "level/fields.h"

/* `stem` with the lowest number that no item of that section has. */
Name level_fresh_name(const Level *level, int section, const char *stem);
bool level_has_name(const Level *level, int section, const char *name);
/* Each also removes what refers to the item. */
void level_remove_door(Level *level, int door);
void level_remove_thing(Level *level, int thing);
void level_remove_npc(Level *level, int npc);
void level_remove_room(Level *level, int room);

/* What stood beyond the new rim moves onto it. */
void level_resize_room(Level *level, int room, int width, int height);
bool level_are_connected(const Level *level, int a, int b);
/* Digs to the wall where either room has no floor on it. */
void level_connect(Level *level, int from, Side side, int to);
void level_disconnect(Level *level, int a, int b);

/* Calls `visit` with each place that is given. */
void level_each_place(Level *level, void (*visit)(Place *place, const void *context), const void *context);
/* The terrain of each cell of a room, to be freed, and back again as few rectangles. */
uint8_t *room_terrain(const Room *room);
void room_set_terrain(Room *room, const uint8_t *terrain);
/* These two are of the edge as that cell lists it. The cell beyond may list it too. */
void room_clear_fence(Room *room, Cell cell, Side side);
void room_add_fence(Room *room, Cell cell, Side side, EdgeKind kind);
