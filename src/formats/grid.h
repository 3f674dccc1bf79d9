/* A maze as a grid of characters or numbers, each a wall or a cell of floor. */
#pragma once

#include "formats/legend.h"

/* Whether a few symbols make up nearly all of it, as they do in a maze. */
bool grid_is_likely(const SymbolGrid *grid);
/* Works out the legend, and fills the level. */
void grid_import(const Import *import, SymbolGrid *grid);
