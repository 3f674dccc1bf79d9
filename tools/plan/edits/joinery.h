/* Keeps the doors between pinned rooms on the walls that those rooms share. */
#pragma once

#include "plan/edits/document.h"

static inline Rect pinned_area(const Room *room) {
    return (Rect){room->pin.cell.x, room->pin.cell.y, room->plan.width, room->plan.height};
}

/* The first other room that the area overlaps, or NONE. */
int joinery_obstacle(const Level *level, Rect area, int own);
/* The side of `a` that `b` touches or, failing that, lies most towards. */
Side joinery_side(const Level *level, int a, int b);

/* Before rooms change: for each door, the other room that it leads into, or NONE. */
Ints joinery_survey(const Level *level);
/* Afterwards: turns each connection the right way, and moves a door that no longer meets floor. One that has
 * lost its wall is removed, unless it is a connection's, which gets a corridor. It frees the survey. */
void joinery_mend(Document *document, Level *level, Ints *survey);
