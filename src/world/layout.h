/* Places rooms on the unit grid so that connected rooms meet, adding corridors where they cannot. */
#pragma once

#include "level/level.h"

typedef struct {
    Rect area;  /* in world cells */
    int source; /* the level's room: itself, or for a corridor the one it leads from */
} PlacedRoom;

/* An edge that two rooms share: `side` of `cell`, which lies in the first. */
typedef struct {
    int rooms[2];
    Cell cell;
    Side side;
    bool doorway;   /* an opening into a corridor, without a door */
    int door;       /* the level's door, or NONE for a plain one */
    bool backwards; /* that door names the rooms the other way round */
} Joint;

typedef struct {
    ARRAY(PlacedRoom) rooms; /* the level's, then the added ones */
    ARRAY(Joint) joints;
    int width, height;
} Layout;

/* After an error the rooms still stand apart, for the editor to show. There are none if they do not fit. */
Layout layout_rooms(const Level *level, Problems *problems);
void layout_free(Layout *layout);
/* Reports a room off the grid, an overlap, or a joint that misses its rooms. */
bool layout_verify(const Layout *layout, const Level *level, Problems *problems);
