/* Copies things, doors and NPCs from one level into another, with names made unique and links kept.
 *
 * A link may lead out of what is copied. Its far end then goes along as a *reference*: a key or a door with
 * no place, or a waypoint in a room that is only named. Copying those on joins them to whatever has their
 * name. */
#pragma once

#include "level/change.h"

typedef struct {
    const Level *from;
    Level *to;
    /* Changes a place of the first into one of the second. False if it has none. */
    bool (*carry)(Place *place, const void *context);
    const void *context;
    const int *rooms; /* for each of the first's, its copy or NONE; nullptr if none is copied */
    const bool *things, *doors, *npcs; /* which to copy; nullptr for all that can be carried */
    bool makes_references;             /* to the keys of copied doors */
    bool keeps_all_links; /* and to the doors of copied keys, and other rooms' waypoints, as for a cut */
} Transfer;

/* Returns how many links and items had to be left out. */
int transfer_items(const Transfer *transfer);
/* Returns the copy's number. It has no connections. */
int transfer_room(Level *to, const Room *room);
