/* The brushes: which cells or edges a stroke covers. */
#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"

static bool is_for_walls(const Gesture *gesture) {
    return gesture->tool.paint == PAINT_WALL || gesture->tool.paint == PAINT_UNWALL;
}

static Cell corner_near(Pointer pointer) {
    return pointer_cell((Pointer){pointer.x + 0.5, pointer.y + 0.5});
}

/* Steps along one axis at a time, so that what it digs can be walked. */
static Side step_towards(Cell at, Cell from, Cell to) {
    const int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    return (2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across
               ? (to.x < from.x ? WEST : EAST)
           : to.y < from.y ? NORTH
                           : SOUTH;
}

static void add_cell(const Gesture *gesture, Cell cell, Spots *spots) {
    const Rect area = gesture->wide_brush ? (Rect){cell.x & ~1, cell.y & ~1, 2, 2} : rect_around(cell, 0);
    RECT_EACH(part, area)
        ARRAY_PUSH(*spots, (Spot){part, NO_SIDE});
}

/* The edges along the grid lines from one corner to another. */
static void add_edges(Cell from, Cell to, Spots *spots) {
    for (Cell at = from; !cell_equal(at, to);) {
        const Side way = step_towards(at, from, to);
        const Cell next = cell_step(at, way);
        ARRAY_PUSH(*spots, (Spot){{int_min(at.x, next.x), int_min(at.y, next.y)},
                                  side_is_across(way) ? NORTH : WEST});
        at = next;
    }
}

static void wall_spots(const Gesture *gesture, Pointer from, Pointer to, Spots *spots) {
    const Cell first = corner_near(from), last = corner_near(to);
    if (gesture->shape != STROKE_RECTANGLE) {
        add_edges(first, last, spots);
        return;
    }
    const Cell corners[] = {first, {last.x, first.y}, last, {first.x, last.y}, first};
    const Rect inside = {int_min(first.x, last.x), int_min(first.y, last.y), abs(first.x - last.x),
                         abs(first.y - last.y)};
    for (int i = 0; i < SIDE_COUNT; i++)
        add_edges(corners[i], corners[i + 1], spots);
    if (gesture->tool.paint == PAINT_UNWALL)
        RECT_EACH(cell, inside) {
            ARRAY_PUSH(*spots, (Spot){cell, NORTH});
            ARRAY_PUSH(*spots, (Spot){cell, WEST});
        }
}

static void stroke_spots(const Gesture *gesture, const Desk *desk, Pointer from, Pointer to, Spots *spots) {
    const Cell first = pointer_cell(from), last = pointer_cell(to);
    const Rect area = rect_overlap(rect_between(first, last), world_bounds(desk_world(desk)));
    if (is_for_walls(gesture)) {
        wall_spots(gesture, from, to, spots);
        return;
    }
    if (gesture->shape == STROKE_RECTANGLE) {
        RECT_EACH(cell, area)
            add_cell(gesture, cell, spots);
        return;
    }
    add_cell(gesture, first, spots);
    for (Cell at = first; !cell_equal(at, last);) {
        at = cell_step(at, step_towards(at, first, last));
        add_cell(gesture, at, spots);
    }
}

void use_brush(Gesture *gesture, Desk *desk, Phase phase) {
    const bool is_freehand = gesture->shape == STROKE_FREEHAND, for_walls = is_for_walls(gesture);
    /* A wall is not begun until the pointer has really moved, as a click draws the one edge under it. */
    const bool begins = !gesture->grip && (!for_walls || !gesture_is_click(gesture));
    if (begins)
        gesture->grip = GRIP_ITEM;
    if (gesture->grip && (is_freehand || phase == PHASE_RELEASE))
        stroke_spots(gesture, desk, is_freehand && !begins ? gesture->last_at : gesture->pressed_at,
                     gesture->pointer, &gesture->stroke);
    if (phase == PHASE_RELEASE && !gesture->grip)
        ARRAY_PUSH(gesture->stroke, pointer_spot(gesture->pressed_at, 1));
}

void foreshow_brush(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    const bool is_shaping = gesture->button && !gesture->pans && gesture->shape != STROKE_FREEHAND;
    Spots spots = {};
    if (!rect_has(canvas->clip, gesture->dot))
        return;
    if (is_shaping || !is_for_walls(gesture))
        stroke_spots(gesture, desk, is_shaping ? gesture->pressed_at : gesture->pointer, gesture->pointer,
                     &spots);
    else if (!gesture->button)
        ARRAY_PUSH(spots, pointer_spot(gesture->pointer, 1));
    ARRAY_EACH(const Spot, spot, spots)
        plan_view_mark_spot(&desk->view, canvas, *spot);
    free(spots.items);
}
