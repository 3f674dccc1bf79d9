/* The tools that place, move and remove what stands in the rooms. */
#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"

/* A key or a lever that is dropped on a door is linked to it, and stays where it was. */
void drop_item(const Gesture *gesture, Desk *desk) {
    const World *world = desk_world(desk);
    const Pick pick = desk->pick, target = pick_at(world, pointer_spot(gesture->pointer, NEAR_EDGE));
    if (gesture_is_click(gesture))
        return;
    if (pick.kind == PICK_THING && thing_is(world_thing(world, pick.index), IS_FOR_DOORS) &&
        target.kind == PICK_DOOR)
        edit_link(&desk->document, target.index, pick.index);
    else
        edit_move(&desk->document, pick,
                  pointer_spot(gesture->pointer, pick.kind == PICK_DOOR ? 1 : NEAR_EDGE));
}

/* A press on one of its own kind takes hold of that instead of adding another. */
void use_placer(Gesture *gesture, Desk *desk, Phase phase) {
    const World *world = desk_world(desk);
    Pick what = gesture->tool.what;
    const Spot spot = pointer_spot(gesture->pointer, what.kind == PICK_DOOR ? 1 : NEAR_EDGE);
    if (phase == PHASE_RELEASE && gesture->grip)
        drop_item(gesture, desk);
    if (phase != PHASE_PRESS)
        return;
    const Pick old = pick_at(world, spot);
    if (what.kind == PICK_NPC)
        what.index = gesture->npc_kind;
    desk->area = (Rect){0};
    desk->pick = old.kind == what.kind &&
                         (what.kind != PICK_THING || (int)world->things.items[old.index].kind == what.index)
                     ? old
                     : edit_add(&desk->document, what, spot);
    gesture->grip = desk->pick.kind ? GRIP_ITEM : GRIP_NONE;
    if (!desk->pick.kind)
        desk_say(desk, "That needs floor in a room.");
}

/* The exit tool moves an only exit, since that is what is nearly always meant. Shift adds another. */
void use_exit(Gesture *gesture, Desk *desk, Phase phase) {
    const Pick only = {PICK_EXIT, 0, 0};
    if (phase != PHASE_PRESS || desk_world(desk)->level->exits.count != 1 || gesture->shift) {
        use_placer(gesture, desk, phase);
        return;
    }
    edit_move(&desk->document, only, pointer_spot(gesture->pointer, 0));
    desk->pick = only;
    gesture->grip = GRIP_ITEM;
}

void use_route(Gesture *gesture, Desk *desk, Phase phase) {
    const Spot spot = pointer_spot(gesture->pointer, 0);
    if (phase == PHASE_RELEASE && gesture->grip)
        drop_item(gesture, desk);
    if (phase != PHASE_PRESS)
        return;
    const Pick old = pick_at(desk_world(desk), spot);
    const int last = desk_world(desk)->level->npcs.count - 1,
              npc = desk->pick.kind >= PICK_NPC ? desk->pick.index : last;
    if (old.kind == PICK_NPC || (old.kind == PICK_WAYPOINT && old.index == npc))
        desk->pick = old;
    else if (npc == NONE)
        desk_say(desk, "Place an NPC first, and then click along its route.");
    else
        desk->pick = edit_add(&desk->document, (Pick){PICK_WAYPOINT, npc, 0}, spot);
    gesture->grip = desk->pick.kind == PICK_WAYPOINT ? GRIP_ITEM : GRIP_NONE;
}

void use_eraser(Gesture *gesture, Desk *desk, Phase phase) {
    const Pick pick = pick_at(desk_world(desk), pointer_spot(gesture->pointer, NEAR_EDGE));
    if (phase != PHASE_PRESS || !pick.kind)
        return;
    edit_remove(&desk->document, pick);
    desk->pick = (Pick){0};
}

void foreshow_item(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    const Pick what = gesture->grip ? desk->pick : gesture->tool.what;
    if (gesture->grip == GRIP_ITEM)
        plan_view_mark_drag(&desk->view, canvas, gesture->pressed_at, gesture->dot);
    if (what.kind && rect_has(canvas->clip, gesture->dot))
        plan_view_mark_spot(&desk->view, canvas, pointer_spot(gesture->pointer, what.kind == PICK_DOOR));
}
