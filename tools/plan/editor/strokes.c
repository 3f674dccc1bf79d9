/* Which cells or edges a brush covers. */
#include <math.h>

#include "plan/editor/editor.h"

Cell pointer_cell(Pointer pointer) {
    return (Cell){(int)floor(fmin(fmax(pointer.x, -1), PLAN_SIDE_LIMIT)),
                  (int)floor(fmin(fmax(pointer.y, -1), PLAN_SIDE_LIMIT))};
}

double pointer_distance(Pointer a, Pointer b) {
    return hypot(a.x - b.x, a.y - b.y);
}

static Cell corner_near(Pointer pointer) {
    return pointer_cell((Pointer){pointer.x + 0.5, pointer.y + 0.5});
}

Spot pointer_spot(Pointer pointer, double reach) {
    const double x = pointer.x - floor(pointer.x), y = pointer.y - floor(pointer.y),
                 gaps[SIDE_COUNT] = {y, 1 - x, 1 - y, x};
    Spot spot = {pointer_cell(pointer), NO_SIDE};
    SIDE_EACH(side)
        if (gaps[side] <= reach) {
            spot.side = side;
            reach = gaps[side];
        }
    return spot;
}

/* Steps along one axis at a time, so that what it digs can be walked. */
static Side step_towards(Cell at, Cell from, Cell to) {
    const int64_t across = abs(to.x - from.x), down = abs(to.y - from.y);
    return (2 * abs(at.x - from.x) + 1) * down < (2 * abs(at.y - from.y) + 1) * across
               ? (to.x < from.x ? WEST : EAST)
           : to.y < from.y ? NORTH
                           : SOUTH;
}

static void add_cell(const Editor *editor, Cell cell, Spots *spots) {
    const Rect area = editor->wide_brush ? (Rect){cell.x & ~1, cell.y & ~1, 2, 2} : rect_around(cell, 0);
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

static void wall_spots(const Editor *editor, Pointer from, Pointer to, Spots *spots) {
    const Cell first = corner_near(from), last = corner_near(to);
    if (editor->shape != SHAPE_RECTANGLE) {
        add_edges(first, last, spots);
        return;
    }
    const Cell corners[] = {first, {last.x, first.y}, last, {first.x, last.y}, first};
    const Rect inside = {int_min(first.x, last.x), int_min(first.y, last.y), abs(first.x - last.x),
                         abs(first.y - last.y)};
    for (int i = 0; i < SIDE_COUNT; i++)
        add_edges(corners[i], corners[i + 1], spots);
    if (editor->tool->what.index == PAINT_UNWALL)
        RECT_EACH(cell, inside) {
            ARRAY_PUSH(*spots, (Spot){cell, NORTH});
            ARRAY_PUSH(*spots, (Spot){cell, WEST});
        }
}

void stroke_spots(const Editor *editor, Pointer from, Pointer to, Spots *spots) {
    const Cell first = pointer_cell(from), last = pointer_cell(to);
    const Rect area = rect_overlap(rect_between(first, last), world_bounds(editor->state->world));
    if (tool_is_for_walls(editor->tool)) {
        wall_spots(editor, from, to, spots);
        return;
    }
    if (editor->shape == SHAPE_RECTANGLE) {
        RECT_EACH(cell, area)
            add_cell(editor, cell, spots);
        return;
    }
    add_cell(editor, first, spots);
    for (Cell at = first; !cell_equal(at, last);) {
        at = cell_step(at, step_towards(at, first, last));
        add_cell(editor, at, spots);
    }
}

/* Once a frame, however many moves of the pointer it took. */
void stroke_flush(Editor *editor) {
    if (editor->stroke.count && tool_is_brush(editor->tool))
        edit_paint(&editor->document, &editor->stroke, (Paint)editor->tool->what.index, editor->terrain);
    editor->stroke.count = 0;
}
