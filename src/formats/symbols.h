/* Text as a grid of symbols, each a character or a number, whatever stands between them and around them. */
#pragma once

#include "level/plan_read.h"

enum { SYMBOL_LIMIT = 256, BLANK = 0 /* the symbol of a space, or of an empty field */ };

/* How a row is cut into symbols. */
typedef struct {
    char separator; /* a space stands for any run of blanks; 0 for none */
    bool in_pairs;  /* without a separator: each cell is two characters wide */
} Spacing;

typedef struct {
    Text name;
    int count;
    Cell first;
} Symbol;

/* A zeroed one is empty. Past the limit, all symbols count as the last. */
typedef struct {
    Symbol list[SYMBOL_LIMIT];
    int count;
    uint8_t of_byte[256]; /* for names of one byte; 0 until it is met */
} Alphabet;

/* An alphabet that has only the blank. */
Alphabet alphabet_begin(void);
/* Takes the next symbol of a row, and adds it to the alphabet if it is new. False at the row's end. */
bool symbol_take(Text *rest, Spacing spacing, Alphabet *alphabet, int *symbol);
/* By a vote among the first rows. */
Spacing spacing_of(const PlanRows *rows);

typedef struct {
    PlanRows rows;
    Spacing spacing;
    Alphabet alphabet;
    int width, height;
    int indent; /* symbols that were cut from the left */
    uint8_t *cells;
} SymbolGrid;

/* Takes the rows. Short ones are filled out with blanks. Past the size of a plan, it has no cells. */
SymbolGrid symbol_grid_read(PlanRows rows, Spacing spacing);
void symbol_grid_free(SymbolGrid *grid);
/* Cuts off columns at the left. */
void symbol_grid_unindent(SymbolGrid *grid, int columns);
Position symbol_grid_position(const SymbolGrid *grid, Cell cell);

static inline int symbol_at(const SymbolGrid *grid, Cell cell) {
    return grid->cells[cell.y * grid->width + cell.x];
}
