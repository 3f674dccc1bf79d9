/* Finds the rows of a maze among the lines of a file: not its title, its size, or the notes below it. */
#pragma once

#include "formats/symbols.h"

/* Up to `limit` of them, less any quotes or brackets round a whole line. */
PlanRows body_lines(Text text, int limit);
/* Leaves only the rows. */
void body_keep(PlanRows *lines, Spacing spacing);
/* Whether they are TRBL's own cells, with or without their leading zeros. */
bool body_is_trbl(const PlanRows *rows);
