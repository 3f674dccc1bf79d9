/* Reads rows of TRBL digits, however an editor or a spreadsheet saved them. */
#pragma once

#include "level/plan.h"

/* A row may span lines, as in a JSON matrix. */
typedef struct {
    Text text;
    Position position;
} PlanRow;

typedef ARRAY(PlanRow) PlanRows;

/* Whether it holds nothing but separators. */
bool plan_row_is_empty(Text text);

typedef struct {
    int cells, others; /* among its words */
    int whole_cells;   /* that have all four digits */
    int sides;         /* a bit for each that some cell says 1 to */
} PlanRowShape;

PlanRowShape plan_row_shape(Text text);
/* Whether most of its words are cells, so that it is no title. */
bool plan_row_is_likely(Text text);
/* Less any comment after it: a space and a semicolon, and then words. */
Text plan_row_cells(Text row);
/* Makes the best plan it can of bad rows, so that the editor can open them. */
Plan plan_read(const PlanRows *rows, Problems *problems);
