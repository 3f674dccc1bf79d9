/* Which part of the plan shows, and where the pointer is on it. */
#pragma once

#include "plan/edits/edits.h"
#include "ui/map.h"

/* In cells. */
typedef struct {
    double x, y;
} Pointer;

/* All to the north and the west of the world is row or column -1, but for the second. */
Cell pointer_cell(Pointer pointer);
Cell pointer_cell_anywhere(Pointer pointer);
double pointer_distance(Pointer a, Pointer b);
/* The cell under a pointer. Its side is the nearest, if that is within `reach` of a cell. */
Spot pointer_spot(Pointer pointer, double reach);

typedef struct {
    Map map;
    Rect area; /* in dots */
    bool needs_fit, show_digits;
    Cell anchor; /* where the first room is, so that the view holds still when the layout shifts */
} Viewport;

/* `world` may be nullptr. It is all brought into view, if that is needed. */
void viewport_place(Viewport *view, Rect area, const World *world);
/* Returns how far the world's cells have shifted. */
Cell viewport_hold(Viewport *view, const World *world);
/* `x` and `y` are in dots. */
Pointer viewport_pointer(const Viewport *view, double x, double y);
void viewport_look_at(Viewport *view, Cell cell);
/* The cell under the pointer stays there. */
void viewport_zoom(Viewport *view, Pointer about, int steps);
