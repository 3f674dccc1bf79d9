#include "plan/editor/tools.h"

static const Tool TOOLS[] = {
    {"select",
     "Select (V): click or drag a thing, with Shift for several, or drag out some cells and then move them. "
     "Drop a key on a door to lock it.",
     'v', .use = use_select, foreshow_select},
    {"camera", "Camera (C): press to place it, and drag to aim. The arrows walk it.", 'c', .use = use_camera},
    {"wall", "Wall (W): click an edge, or drag along the grid.", 'w', use_brush, foreshow_brush,
     .paint = PAINT_WALL},
    {"unwall", "Erase walls (E): click an edge, or drag along the grid.", 'e', use_brush, foreshow_brush,
     .paint = PAINT_UNWALL},
    {"dig", "Dig (D): make cells floor.", 'd', use_brush, foreshow_brush, .paint = PAINT_DIG},
    {"fill", "Fill (F): make cells solid.", 'f', use_brush, foreshow_brush, .paint = PAINT_FILL},
    {"terrain", "Terrain (T): paint the kind that is chosen above.", 't', use_brush, foreshow_brush,
     .paint = PAINT_TERRAIN},
    {"room",
     "Room (R): drag a room to move it, a handle to resize it, or onto another to connect or part them. "
     "Click beside one to add a room, or on a door to insert one.",
     'r', .use = use_room, foreshow_room},
    {"start", "Start (S): click near an edge to face that way.", 's', use_placer, foreshow_item,
     .what.kind = PICK_START},
    {"exit", "Exit (X): Shift adds another.", 'x', use_exit, foreshow_item, .what.kind = PICK_EXIT},
    {"door", "Door (O): click an edge. It takes the newest key or lever that opens nothing.", 'o', use_placer,
     foreshow_item, .what.kind = PICK_DOOR},
    {"npc", "NPC (N): of the kind that is chosen above.", 'n', use_placer, foreshow_item,
     .what.kind = PICK_NPC},
    {"route",
     "Route (P): click an NPC, and then each of its waypoints, in any room. Click its line to insert one, "
     "and drop one on another to reorder them.",
     'p', .use = use_route, foreshow_item},
    {"erase", "Remove (Q): click a thing, a door or a waypoint.", 'q', .use = use_eraser},
};

int tool_count(void) {
    return COUNT_OF(TOOLS) + THING_KIND_COUNT;
}

Tool tool_at(int index) {
    /* The tools for things stand before the NPC's. */
    int first = 0;
    while (TOOLS[first].what.kind != PICK_NPC)
        first++;
    const int kind = index - first;
    if (kind < 0)
        return TOOLS[index];
    if (kind >= THING_KIND_COUNT)
        return TOOLS[index - THING_KIND_COUNT];
    return (Tool){.icon = THING_KINDS[kind].name,
                  .tip = THING_KINDS[kind].tip,
                  .shortcut = THING_KINDS[kind].shortcut,
                  .use = use_placer,
                  .foreshow = foreshow_item,
                  .what = {PICK_THING, kind, 0}};
}

void tool_take(int shortcut, Tool *tool) {
    for (int i = 0; shortcut && i < tool_count(); i++)
        if (tool_at(i).shortcut == shortcut)
            *tool = tool_at(i);
}
