/* The tools that change no cell by themselves: the camera, and selecting. */
#include <math.h>

#include "plan/editor/lab.h"
#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"

void use_camera(Gesture *gesture, Desk *desk, Phase phase) {
    View *camera = &desk->preview.camera;
    const Pointer at = gesture->pointer;
    if (phase == PHASE_PRESS && !gesture->grip)
        gesture->grip = GRIP_AIM;
    if ((phase == PHASE_PRESS || gesture->grip == GRIP_CAMERA) &&
        world_tile(desk_world(desk), pointer_cell(at))->terrain) {
        camera->x = floor(at.x) + fmin(0.75, fmax(0.25, at.x - floor(at.x)));
        camera->y = floor(at.y) + fmin(0.75, fmax(0.25, at.y - floor(at.y)));
    } else if (gesture->grip == GRIP_AIM && !gesture_is_click(gesture))
        camera->heading = atan2(at.x - camera->x, camera->y - at.y);
}

/* The cells that a drag of the selection or a marquee covers now. */
static Rect grip_area(const Gesture *gesture, const Desk *desk) {
    const Cell from = pointer_cell(gesture->pressed_at), to = pointer_cell(gesture->pointer);
    const Rect area = desk->selection.area;
    if (gesture->grip == GRIP_AREA)
        return (Rect){area.x + to.x - from.x, area.y + to.y - from.y, area.width, area.height};
    return gesture->grip == GRIP_MARQUEE
               ? rect_overlap(rect_between(from, to), world_bounds(desk_world(desk)))
               : area;
}

static void grab(Gesture *gesture, Desk *desk) {
    const Spot spot = pointer_spot(gesture->pointer, NEAR_EDGE);
    const Pointer camera = {desk->preview.camera.x, desk->preview.camera.y};
    const Pick pick = pick_at(desk_world(desk), spot);
    const int walker = lab_npc_at(desk, gesture->pointer);
    if (walker != NONE) {
        desk_select(desk, (Pick){PICK_NPC, walker, 0});
        desk->preview.is_paused = true;
        gesture->grip = GRIP_ROUND;
    } else if (rect_has(desk->selection.area, spot.cell)) {
        gesture->grip = GRIP_AREA;
    } else if (pick.kind && gesture->shift) {
        desk_toggle(desk, pick);
    } else if (pick.kind) {
        if (!desk_has_selected(desk, pick))
            desk_select(desk, pick);
        gesture->grip = GRIP_ITEM;
    } else {
        gesture->grip = pointer_distance(gesture->pointer, camera) < 0.5 ? GRIP_CAMERA : GRIP_MARQUEE;
    }
}

static void drop_marquee(const Gesture *gesture, Desk *desk) {
    const Place place = place_of(desk_world(desk), pointer_spot(gesture->pointer, 0));
    const Pick room = place.given ? (Pick){PICK_ROOM, place.room, 0} : (Pick){};
    if (!gesture_is_click(gesture)) {
        desk_deselect(desk);
        desk->selection.area = grip_area(gesture, desk);
    } else if (gesture->shift && room.kind) {
        desk_toggle(desk, room);
    } else {
        desk_select(desk, room);
    }
}

static void drop_area(const Gesture *gesture, Desk *desk) {
    const Rect area = grip_area(gesture, desk);
    const Motion motion = {desk->selection.area, {area.x, area.y}, TURN_NONE};
    if (gesture_is_click(gesture))
        desk_deselect(desk);
    else if (edit_carry(&desk->document, &desk->selection, motion))
        desk->selection.area = area;
}

void use_select(Gesture *gesture, Desk *desk, Phase phase) {
    if (phase == PHASE_PRESS)
        grab(gesture, desk);
    if (gesture->grip == GRIP_CAMERA)
        use_camera(gesture, desk, PHASE_DRAG);
    if (phase != PHASE_RELEASE)
        return;
    if (gesture->grip == GRIP_ITEM && gesture_is_click(gesture))
        desk_select(desk, pick_at(desk_world(desk), pointer_spot(gesture->pressed_at, NEAR_EDGE)));
    else if (gesture->grip == GRIP_ITEM)
        drop_item(gesture, desk);
    if (gesture->grip == GRIP_ROUND && !gesture_is_click(gesture))
        lab_drag_npc(desk, desk_npc(desk), gesture->pointer);
    if (gesture->grip == GRIP_AREA)
        drop_area(gesture, desk);
    if (gesture->grip == GRIP_MARQUEE)
        drop_marquee(gesture, desk);
}

void foreshow_select(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    if (gesture->grip == GRIP_AREA || gesture->grip == GRIP_MARQUEE)
        plan_view_mark_area(&desk->view, canvas, grip_area(gesture, desk));
    if (gesture->grip == GRIP_ROUND)
        plan_view_mark_drag(&desk->view, canvas, gesture->pressed_at, gesture->dot);
    if (gesture->grip == GRIP_ITEM)
        foreshow_item(gesture, desk, canvas);
}
