/* The tools that place, move and remove what stands in the rooms. */
#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"
#include "world/paths.h"

static void drop_several(const Gesture *gesture, Desk *desk) {
    const Rect bounds = selection_bounds(desk_world(desk), &desk->selection);
    const Cell from = pointer_cell(gesture->pressed_at), to = pointer_cell(gesture->pointer);
    edit_carry(&desk->document, &desk->selection,
               (Motion){bounds, {bounds.x + to.x - from.x, bounds.y + to.y - from.y}, TURN_NONE});
}

/* The NPC's waypoint in that cell, or NONE. */
static int waypoint_at(const World *world, int npc, Cell cell) {
    Spot spot;
    for (int i = 0; i < world->level->npcs.items[npc].waypoints.count; i++)
        if (pick_spot(world, (Pick){PICK_WAYPOINT, npc, i}, &spot) && cell_equal(spot.cell, cell))
            return i;
    return NONE;
}

/* A key or a lever that is dropped on a door is linked to it, and stays where it was. A waypoint that is
 * dropped on another takes its turn. */
void drop_item(const Gesture *gesture, Desk *desk) {
    const World *world = desk_world(desk);
    Document *document = &desk->document;
    const Spot spot = pointer_spot(gesture->pointer, NEAR_EDGE);
    const Pick pick = desk_pick(desk), target = pick_at(world, spot);
    const bool is_on_door = target.kind == PICK_DOOR || target.kind == PICK_JOINT;
    if (gesture_is_click(gesture))
        return;

    if (desk->selection.picks.count > 1) {
        drop_several(gesture, desk);
    } else if (pick.kind == PICK_THING && thing_is(world_thing(world, pick.index), IS_FOR_DOORS) &&
               is_on_door) {
        edit_link(document, edit_claim(document, target).index, pick.index);
    } else if (pick.kind == PICK_WAYPOINT && waypoint_at(world, pick.index, spot.cell) != NONE) {
        desk_select(desk, edit_reorder(document, pick, waypoint_at(world, pick.index, spot.cell)));
    } else {
        desk_select(desk, edit_claim(document, pick));
        edit_move(document, desk_pick(desk),
                  desk_pick(desk).kind == PICK_DOOR ? pointer_spot(gesture->pointer, 1) : spot);
    }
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
    desk_select(desk, old.kind == what.kind && (what.kind != PICK_THING ||
                                                (int)world->things.items[old.index].kind == what.index)
                          ? old
                          : edit_add(&desk->document, what, spot));
    gesture->grip = desk_pick(desk).kind ? GRIP_ITEM : GRIP_NONE;
    if (!desk_pick(desk).kind)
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
    desk_select(desk, only);
    gesture->grip = GRIP_ITEM;
}

/* After the selected waypoint; or else between the two whose line runs through the cell; or else last. */
static int place_in_route(const Desk *desk, Cell cell) {
    const WorldNpc *npc = &desk_world(desk)->npcs.items[desk_npc(desk)];
    if (desk_pick(desk).kind == PICK_WAYPOINT)
        return desk_pick(desk).part + 1;
    Cell at = npc->cell;
    int next = 0;
    ARRAY_EACH(const uint8_t, way, desk->preview.patrols[desk_npc(desk)]) {
        while (next < npc->stops.count && cell_equal(at, npc->stops.items[next].cell))
            next++;
        at = cell_follow(at, *way);
        if (cell_equal(at, cell))
            return next;
    }
    return npc->source->waypoints.count;
}

void use_route(Gesture *gesture, Desk *desk, Phase phase) {
    const Spot spot = pointer_spot(gesture->pointer, 0);
    if (phase == PHASE_RELEASE && gesture->grip)
        drop_item(gesture, desk);
    if (phase != PHASE_PRESS)
        return;
    const Pick old = pick_at(desk_world(desk), spot);
    const int npc = desk_npc(desk), own = npc == NONE ? NONE : waypoint_at(desk_world(desk), npc, spot.cell);
    if (own != NONE)
        desk_select(desk, (Pick){PICK_WAYPOINT, npc, own});
    else if (old.kind == PICK_NPC || (old.kind == PICK_WAYPOINT && npc == NONE))
        desk_select(desk, old);
    else if (npc == NONE)
        desk_say(desk, "Click an NPC first, and then along its route.");
    else
        desk_select(desk, edit_add(&desk->document,
                                   (Pick){PICK_WAYPOINT, npc, place_in_route(desk, spot.cell)}, spot));
    gesture->grip = desk_pick(desk).kind == PICK_WAYPOINT ? GRIP_ITEM : GRIP_NONE;
}

void use_eraser(Gesture *gesture, Desk *desk, Phase phase) {
    const Pick pick = pick_at(desk_world(desk), pointer_spot(gesture->pointer, NEAR_EDGE));
    if (phase != PHASE_PRESS || !pick.kind)
        return;
    desk_select(desk, pick);
    desk_delete(desk);
}

void foreshow_item(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    const Pick what = gesture->grip ? desk_pick(desk) : gesture->tool.what;
    if (gesture->grip == GRIP_ITEM)
        plan_view_mark_drag(&desk->view, canvas, gesture->pressed_at, gesture->dot);
    if (what.kind && rect_has(canvas->clip, gesture->dot))
        plan_view_mark_spot(&desk->view, canvas, pointer_spot(gesture->pointer, what.kind == PICK_DOOR));
}
