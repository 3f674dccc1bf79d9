/* The tools. Adding one is adding a row to TOOLS; each kind of thing brings its own. */
#pragma once

#include "plan/editor/gesture.h"

int tool_count(void);
Tool tool_at(int index);
/* Leaves the tool alone if none has that key. */
void tool_take(int shortcut, Tool *tool);

/* What the tools do with a press, a drag and a release, and how they show it beforehand. */
void use_brush(Gesture *gesture, Desk *desk, Phase phase);
void foreshow_brush(const Gesture *gesture, const Desk *desk, const Canvas *canvas);
void use_room(Gesture *gesture, Desk *desk, Phase phase);
void foreshow_room(const Gesture *gesture, const Desk *desk, const Canvas *canvas);
void use_select(Gesture *gesture, Desk *desk, Phase phase);
void foreshow_select(const Gesture *gesture, const Desk *desk, const Canvas *canvas);
void use_camera(Gesture *gesture, Desk *desk, Phase phase);
void use_placer(Gesture *gesture, Desk *desk, Phase phase);
void use_exit(Gesture *gesture, Desk *desk, Phase phase);
void use_route(Gesture *gesture, Desk *desk, Phase phase);
void use_eraser(Gesture *gesture, Desk *desk, Phase phase);
void foreshow_item(const Gesture *gesture, const Desk *desk, const Canvas *canvas);
/* Ends the drag of the selected items. */
void drop_item(const Gesture *gesture, Desk *desk);
