#include "plan/editor/gesture.h"

#include <math.h>

constexpr double CLICK = 0.35; /* cells that the pointer may slip and still have clicked */

bool gesture_is_click(const Gesture *gesture) {
    return pointer_distance(gesture->pointer, gesture->pressed_at) <= CLICK;
}

/* An edit may shift all the world's cells, and the pointer stays over the same one. */
static void follow_layout(Gesture *gesture, Desk *desk) {
    Pointer *pointers[] = {&gesture->pointer, &gesture->pressed_at, &gesture->last_at};
    desk_catch_up(desk);
    for (int i = 0; i < COUNT_OF(pointers); i++) {
        pointers[i]->x += desk->view.anchor.x - gesture->anchor.x;
        pointers[i]->y += desk->view.anchor.y - gesture->anchor.y;
    }
    gesture->anchor = desk->view.anchor;
}

static void use_tool(Gesture *gesture, Desk *desk, Phase phase) {
    if (!gesture->button || gesture->pans)
        return;
    if (desk_world(desk))
        gesture->tool.use(gesture, desk, phase);
    gesture->last_at = gesture->pointer;
    follow_layout(gesture, desk);
}

void gesture_move(Gesture *gesture, Desk *desk, double x, double y) {
    const Cell dot = {(int)floor(x), (int)floor(y)};
    follow_layout(gesture, desk);
    if (gesture->button && gesture->pans) {
        desk->view.map.x += dot.x - gesture->dot.x;
        desk->view.map.y += dot.y - gesture->dot.y;
    }
    gesture->dot = dot;
    gesture->pointer = viewport_pointer(&desk->view, x, y);
    use_tool(gesture, desk, PHASE_DRAG);
}

void gesture_press(Gesture *gesture, Desk *desk, Button button, bool pans) {
    gesture->button = button;
    gesture->pans = pans;
    gesture->pressed_at = gesture->last_at = gesture->pointer;
    use_tool(gesture, desk, PHASE_PRESS);
}

void gesture_release(Gesture *gesture, Desk *desk) {
    use_tool(gesture, desk, PHASE_RELEASE);
    gesture_flush(gesture, desk);
    gesture->button = 0;
    gesture->grip = GRIP_NONE;
}

void gesture_flush(Gesture *gesture, Desk *desk) {
    const Paint paint = gesture->tool.paint;
    if (gesture->stroke.count)
        edit_paint(&desk->document, &gesture->stroke, paint,
                   paint == PAINT_WALL ? gesture->edge : gesture->terrain);
    gesture->stroke.count = 0;
    follow_layout(gesture, desk);
}
