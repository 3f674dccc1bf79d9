/* The stealth lab: a timeline of the guards' rounds and the solver's run, and what was learnt from them. */
#pragma once

#include "plan/editor/desk.h"
#include "ui/widgets.h"

enum { LAB_HEIGHT = 45 };

/* The key to the danger map, in a row of its own where it covers nothing of the plan. */
void lab_draw_key(const Desk *desk, const Canvas *canvas, Rect area);
void lab_lay_out(Desk *desk, Rect area, Widgets *widgets);
/* The part of its area that is the timeline. It is empty while the lab is closed. */
Rect lab_timeline(Rect area);
/* Pauses at the moment under the pointer. */
void lab_scrub(Desk *desk, Rect area, Cell dot);
/* Sets an NPC's `delay` so that it is there at the moment shown. */
void lab_drag_npc(Desk *desk, int npc, Pointer to);
/* The NPC that stands there at the moment shown, or NONE. */
int lab_npc_at(const Desk *desk, Pointer pointer);
