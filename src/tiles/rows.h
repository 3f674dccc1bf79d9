/* Fits the colours of many tiles into six palette rows of fifteen, so that each tile finds all of its own in
 * one. */
#pragma once

#include "tiles/pack.h"

/* Colours by number. A theme that fits has at most 90. */
typedef struct {
    uint64_t bits[2];
} ColourSet;

void colour_set_add(ColourSet *set, int colour);
bool colour_set_has(ColourSet set, int colour);
int colour_set_size(ColourSet set);
/* The colours of `set` that `other` lacks. */
ColourSet colour_set_without(ColourSet set, ColourSet other);

/* Returns NONE and fills `rows`, or the index of a tile that fitted nowhere, with the rows as they then
 * stood. */
int rows_fit(const ColourSet *tiles, int count, ColourSet rows[PALETTE_ROWS]);
/* The row that needs the fewest more colours to serve this tile. */
int rows_nearest(const ColourSet rows[PALETTE_ROWS], ColourSet tile);
