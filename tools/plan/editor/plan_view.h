/* The plan, and over it the camera and the selection. */
#pragma once

#include "plan/editor/desk.h"

/* The canvas is clipped to the viewport. */
void plan_view_draw(const Desk *desk, const Canvas *canvas);

/* The marks by which tools show what they are about to do. */
void plan_view_mark_spot(const Viewport *view, const Canvas *canvas, Spot spot);
void plan_view_mark_area(const Viewport *view, const Canvas *canvas, Rect cells);
void plan_view_label(const Canvas *canvas, Cell dot, const char *label);
void plan_view_mark_drag(const Viewport *view, const Canvas *canvas, Pointer from, Cell dot);
