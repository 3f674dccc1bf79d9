/* A floor plan: which cells are floor, and which of the edges between them are open. */
#pragma once

#include "base/problems.h"

enum { PLAN_SIDE_LIMIT = 4096, PLAN_CELL_LIMIT = PLAN_SIDE_LIMIT * PLAN_SIDE_LIMIT };

/* A cell's byte has a bit for each open side, and this one. */
enum { PLAN_SIDES = 0x0F, PLAN_FLOOR = 0x10 };

/* A zeroed plan has no cells. */
typedef struct {
    int width, height;
    uint8_t *cells;
} Plan;

static inline Rect plan_bounds(const Plan *plan) {
    return (Rect){0, 0, plan->width, plan->height};
}

/* Solid outside the plan, so callers need no bounds check. */
static inline uint8_t plan_cell(const Plan *plan, Cell cell) {
    return rect_has(plan_bounds(plan), cell) ? plan->cells[cell.y * plan->width + cell.x] : 0;
}

static inline bool plan_is_floor(const Plan *plan, Cell cell) {
    return plan_cell(plan, cell) & PLAN_FLOOR;
}

static inline bool plan_is_open(const Plan *plan, Cell cell, Side side) {
    return plan_cell(plan, cell) >> side & 1;
}

/* Adds `too-large` past the limit. */
bool plan_size_fits(int width, int height, Position position, Problems *problems);
Plan plan_solid(int width, int height);
/* All floor, without walls. */
Plan plan_hall(int width, int height);
Plan plan_copy(const Plan *plan);

void plan_free(Plan *plan);

/* Digging opens a solid cell to all its floor neighbours. These ignore cells outside the plan. */
void plan_dig(Plan *plan, Cell cell);
void plan_fill(Plan *plan, Cell cell);
/* Does nothing unless both cells are floor. */
void plan_set_open(Plan *plan, Cell cell, Side side, bool open);
/* Makes both cells floor, and opens only the edge between them. */
void plan_carve(Plan *plan, Cell cell, Side side);
/* Opens every edge between two cells that have been marked as floor, all at once. */
void plan_join_floor(Plan *plan);
/* Closes each side that is open out of the plan. */
void plan_shut_rim(Plan *plan);
void plan_paste(Plan *plan, const Plan *piece, Cell corner);
/* Fills each cell that has thin walls all round, since no digit could say that it is floor. */
void plan_settle(Plan *plan);
bool plan_has_thin_walls(const Plan *plan);
/* The same maze with a block for each wall and post. Cell x,y becomes 2x+1,2y+1. */
Plan plan_to_blocks(const Plan *plan);

/* The four digits of a cell, a bit for each side. */
int plan_digits(const Plan *plan, Cell cell);
/* Appends one row, without a line ending. */
void plan_write_row(const Plan *plan, int y, const char *separator, Buffer *out);
void plan_write(const Plan *plan, Buffer *out);
