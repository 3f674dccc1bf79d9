/* What each tool does with a press, a drag and a release on the plan. */
#include <math.h>

#include "plan/editor/editor.h"

#define NEAR_EDGE 0.22 /* cells */
#define CLICK 0.35     /* cells that the pointer may slip and still have clicked */

static void use_brush(Editor *editor, Phase phase) {
    const bool is_freehand = editor->shape == SHAPE_FREEHAND, for_walls = tool_is_for_walls(editor->tool);
    /* A wall is not begun until the pointer has really moved, as a click draws the one edge under it. */
    const bool begins =
        !editor->grip && (!for_walls || pointer_distance(editor->pointer, editor->pressed_at) > CLICK);
    if (begins)
        editor->grip = GRIP_ITEM;
    if (editor->grip && (is_freehand || phase == PHASE_RELEASE))
        stroke_spots(editor, is_freehand && !begins ? editor->last_at : editor->pressed_at, editor->pointer,
                     &editor->stroke);
    if (phase == PHASE_RELEASE && !editor->grip)
        ARRAY_PUSH(editor->stroke, pointer_spot(editor->pressed_at, 1));
    if (phase == PHASE_RELEASE)
        stroke_flush(editor);
}

bool tool_is_brush(const Tool *tool) {
    return tool->use == use_brush;
}

bool tool_is_for_walls(const Tool *tool) {
    return tool_is_brush(tool) && (tool->what.index == PAINT_WALL || tool->what.index == PAINT_UNWALL);
}

static void use_camera(Editor *editor, Phase phase) {
    View *camera = &editor->camera;
    const Pointer at = editor->pointer;
    if (phase == PHASE_PRESS && !editor->grip)
        editor->grip = GRIP_AIM;
    if ((phase == PHASE_PRESS || editor->grip == GRIP_CAMERA) &&
        world_tile(editor->state->world, pointer_cell(at))->terrain) {
        camera->x = floor(at.x) + fmin(0.75, fmax(0.25, at.x - floor(at.x)));
        camera->y = floor(at.y) + fmin(0.75, fmax(0.25, at.y - floor(at.y)));
    } else if (editor->grip == GRIP_AIM && pointer_distance(at, editor->pressed_at) > CLICK)
        camera->heading = atan2(at.x - camera->x, camera->y - at.y);
}

Rect grip_area(const Editor *editor) {
    const Cell from = pointer_cell(editor->pressed_at), to = pointer_cell(editor->pointer);
    const World *world = editor->state->world;
    if (editor->grip == GRIP_AREA)
        return (Rect){editor->area.x + to.x - from.x, editor->area.y + to.y - from.y, editor->area.width,
                      editor->area.height};
    if (editor->grip == GRIP_MARQUEE)
        return rect_overlap(rect_between(from, to), world_bounds(world));
    if (editor->grip != GRIP_CORNER)
        return editor->area;
    const Rect room = world->rooms.items[editor->pick.index].area;
    const Cell unit = level_size_unit(world->level),
               corner = pointer_cell(
                   (Pointer){editor->pointer.x + unit.x / 2.0, editor->pointer.y + unit.y / 2.0});
    return (Rect){room.x, room.y, int_max(1, (corner.x - room.x) / unit.x) * unit.x,
                  int_max(1, (corner.y - room.y) / unit.y) * unit.y};
}

/* A key or a lever that is dropped on a door is linked to it, and stays where it was. */
static void drop_item(Editor *editor) {
    const World *world = editor->state->world;
    const Pick pick = editor->pick, target = pick_at(world, pointer_spot(editor->pointer, NEAR_EDGE));
    if (pointer_distance(editor->pointer, editor->pressed_at) <= CLICK)
        return;
    if (pick.kind == PICK_THING && world->things.items[pick.index].kind <= THING_LEVER &&
        target.kind == PICK_DOOR)
        edit_link(&editor->document, target.index, pick.index);
    else
        edit_move(&editor->document, pick,
                  pointer_spot(editor->pointer, pick.kind == PICK_DOOR ? 1 : NEAR_EDGE));
}

static void grab(Editor *editor) {
    const Spot spot = pointer_spot(editor->pointer, NEAR_EDGE);
    editor->pick = rect_has(editor->area, spot.cell) ? (Pick){0} : pick_at(editor->state->world, spot);
    editor->grip = rect_has(editor->area, spot.cell) ? GRIP_AREA
                   : editor->pick.kind               ? GRIP_ITEM
                   : pointer_distance(editor->pointer, (Pointer){editor->camera.x, editor->camera.y}) < 0.5
                       ? GRIP_CAMERA
                       : GRIP_MARQUEE;
    if (editor->grip != GRIP_AREA)
        editor->area = (Rect){0};
}

static void use_select(Editor *editor, Phase phase) {
    if (phase == PHASE_PRESS)
        grab(editor);
    if (editor->grip == GRIP_CAMERA)
        use_camera(editor, PHASE_DRAG);
    if (phase != PHASE_RELEASE)
        return;
    const Rect area = grip_area(editor);
    const Place place = place_of(editor->state->world, pointer_spot(editor->pointer, 0));
    const bool clicked = pointer_distance(editor->pointer, editor->pressed_at) <= CLICK;
    if (editor->grip == GRIP_ITEM)
        drop_item(editor);
    if (editor->grip == GRIP_AREA && (area.x != editor->area.x || area.y != editor->area.y))
        edit_move_area(&editor->document, editor->area,
                       (Cell){area.x - editor->area.x, area.y - editor->area.y});
    if (editor->grip == GRIP_MARQUEE && clicked && place.given)
        editor->pick = (Pick){PICK_ROOM, place.room, 0};
    editor->area = clicked ? (Rect){0} : area;
}

/* A press on one of its own kind takes hold of that instead of adding another. */
static void use_placer(Editor *editor, Phase phase) {
    const World *world = editor->state->world;
    Pick what = editor->tool->what;
    const Spot spot = pointer_spot(editor->pointer, what.kind == PICK_DOOR ? 1 : NEAR_EDGE);
    if (phase == PHASE_RELEASE && editor->grip)
        drop_item(editor);
    if (phase != PHASE_PRESS)
        return;
    const Pick old = pick_at(world, spot);
    if (what.kind == PICK_NPC)
        what.index = (int)editor->npc_kind;
    editor->area = (Rect){0};
    editor->pick = old.kind == what.kind &&
                           (what.kind != PICK_THING || (int)world->things.items[old.index].kind == what.index)
                       ? old
                       : edit_add(&editor->document, what, spot);
    editor->grip = editor->pick.kind ? GRIP_ITEM : GRIP_NONE;
    if (!editor->pick.kind)
        editor_say(editor, "That needs floor in a room.");
}

/* The exit tool moves an only exit, since that is what is nearly always meant. Shift adds another. */
static void use_exit(Editor *editor, Phase phase) {
    const Pick only = {PICK_EXIT, 0, 0};
    if (phase != PHASE_PRESS || editor->state->world->level->exits.count != 1 ||
        editor->keys[KEY_LEFT_SHIFT] || editor->keys[KEY_RIGHT_SHIFT]) {
        use_placer(editor, phase);
        return;
    }
    edit_move(&editor->document, only, pointer_spot(editor->pointer, 0));
    editor->pick = only;
    editor->grip = GRIP_ITEM;
}

static void use_route(Editor *editor, Phase phase) {
    const Spot spot = pointer_spot(editor->pointer, 0);
    if (phase == PHASE_RELEASE && editor->grip)
        drop_item(editor);
    if (phase != PHASE_PRESS)
        return;
    const Pick old = pick_at(editor->state->world, spot);
    const int last = editor->state->world->level->npcs.count - 1,
              npc = editor->pick.kind >= PICK_NPC ? editor->pick.index : last;
    if (old.kind == PICK_NPC || (old.kind == PICK_WAYPOINT && old.index == npc))
        editor->pick = old;
    else if (npc == NONE)
        editor_say(editor, "Place an NPC first, and then click along its route.");
    else
        editor->pick = edit_add(&editor->document, (Pick){PICK_WAYPOINT, npc, 0}, spot);
    editor->grip = editor->pick.kind == PICK_WAYPOINT ? GRIP_ITEM : GRIP_NONE;
}

static void use_eraser(Editor *editor, Phase phase) {
    const Pick pick = pick_at(editor->state->world, pointer_spot(editor->pointer, NEAR_EDGE));
    if (phase != PHASE_PRESS || !pick.kind)
        return;
    edit_remove(&editor->document, pick);
    editor->pick = (Pick){0};
}

const Tool TOOLS[] = {
    {"select",
     "Select (V): click or drag a thing, or drag out some cells and then move them. Drop a key on a door to "
     "lock it.",
     'v',
     use_select,
     {0}},
    {"camera", "Camera (C): press to place it, and drag to aim. The arrows walk it.", 'c', use_camera, {0}},
    {"wall", "Wall (W): click an edge, or drag along the grid.", 'w', use_brush, {.index = PAINT_WALL}},
    {"unwall",
     "Erase walls (E): click an edge, or drag along the grid.",
     'e',
     use_brush,
     {.index = PAINT_UNWALL}},
    {"dig", "Dig (D): make cells floor.", 'd', use_brush, {.index = PAINT_DIG}},
    {"fill", "Fill (F): make cells solid.", 'f', use_brush, {.index = PAINT_FILL}},
    {"terrain",
     "Terrain (T): paint the kind that is chosen above.",
     't',
     use_brush,
     {.index = PAINT_TERRAIN}},
    {"room",
     "Room (R): click beside a room to add one. Drag its corner to resize it, or drag to another room to "
     "connect or part them.",
     'r',
     use_room,
     {0}},
    {"start", "Start (S): click near an edge to face that way.", 's', use_placer, {PICK_START, 0, 0}},
    {"exit", "Exit (X): Shift adds another.", 'x', use_exit, {PICK_EXIT, 0, 0}},
    {"door",
     "Door (O): click an edge. It takes the newest key or lever that opens nothing.",
     'o',
     use_placer,
     {PICK_DOOR, 0, 0}},
    {"key", "Key (K): it locks the newest plain door.", 'k', use_placer, {PICK_THING, THING_KEY, 0}},
    {"lever", "Lever (L): it works the newest plain door.", 'l', use_placer, {PICK_THING, THING_LEVER, 0}},
    {"seal",
     "Seal (A): all of them open the gate, which is a terrain.",
     'a',
     use_placer,
     {PICK_THING, THING_SEAL, 0}},
    {"note", "Note (M): a letter to read.", 'm', use_placer, {PICK_THING, THING_NOTE, 0}},
    {"lamp", "Lamp (I): guards see farther in its light.", 'i', use_placer, {PICK_THING, THING_LAMP, 0}},
    {"decor",
     "Decor (J): click near a wall to hang it, or mid-cell to stand it.",
     'j',
     use_placer,
     {PICK_THING, THING_DECOR, 0}},
    {"checkpoint",
     "Checkpoint (H): where a caught player comes back.",
     'h',
     use_placer,
     {PICK_THING, THING_CHECKPOINT, 0}},
    {"npc", "NPC (N): of the kind that is chosen above.", 'n', use_placer, {PICK_NPC, 0, 0}},
    {"route", "Route (P): click an NPC, and then each of its waypoints, in any room.", 'p', use_route, {0}},
    {"erase", "Remove (Q): click a thing, a door or a waypoint.", 'q', use_eraser, {0}},
};

const int TOOL_COUNT = COUNT_OF(TOOLS);

const Tool *tool_for(int shortcut) {
    for (const Tool *tool = TOOLS; tool < TOOLS + TOOL_COUNT; tool++)
        if (tool->shortcut == shortcut)
            return tool;
    return NULL;
}
