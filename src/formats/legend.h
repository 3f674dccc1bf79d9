/* Works out what each symbol of a grid means. */
#pragma once

#include "formats/readers.h"
#include "formats/symbols.h"

typedef enum { MEANS_FLOOR, MEANS_WALL, MEANS_START, MEANS_EXIT } Meaning;

typedef struct {
    const char *kind; /* of maze */
    Meaning meanings[SYMBOL_LIMIT];
    bool is_guess; /* the wall is known only from the rim */
} Legend;

/* False if the file leaves the wall open. */
bool legend_find_walls(const SymbolGrid *grid, Text stated, Legend *legend);
/* Warns of any symbol that might as well have been a wall. */
void legend_find_marks(const SymbolGrid *grid, Legend *legend, const Import *import);
/* Appends the commonest symbols, as in "0, 1 or 2". */
void legend_list_symbols(const SymbolGrid *grid, Buffer *out);
