#include "base/grid.h"

const char *const SIDE_NAMES[SIDE_COUNT] = {"north", "east", "south", "west"};

Side side_towards(Cell from, Cell to) {
    if (abs(to.x - from.x) > abs(to.y - from.y))
        return to.x > from.x ? EAST : WEST;
    return to.y > from.y ? SOUTH : NORTH;
}

Side side_named(Text name) {
    SIDE_EACH(side) {
        if (text_is(name, SIDE_NAMES[side]) || text_is(name, (char[]){SIDE_NAMES[side][0], '\0'}))
            return side;
    }
    return NO_SIDE;
}

Rect rect_between(Cell a, Cell b) {
    return (Rect){int_min(a.x, b.x), int_min(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

Rect rect_grow(Rect rect, int margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin, rect.height + 2 * margin};
}

Rect rect_around(Cell centre, int reach) {
    return rect_grow(rect_between(centre, centre), reach);
}

Rect rect_union(Rect a, Rect b) {
    const int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                  int_max(a.y + a.height, b.y + b.height) - y};
}

Rect rect_beside(Rect rect, Side side) {
    if (side_is_across(side))
        return (Rect){side == WEST ? rect.x - 1 : rect.x + rect.width, rect.y, 1, rect.height};
    return (Rect){rect.x, side == NORTH ? rect.y - 1 : rect.y + rect.height, rect.width, 1};
}

bool rect_take(Text *rest, Rect *rect) {
    Cell first, last;
    if (!text_take_pair(rest, ',', &first.x, &first.y))
        return false;
    last = first;
    if (text_take_char(rest, '-') && !text_take_pair(rest, ',', &last.x, &last.y))
        return false;
    *rect = rect_between(first, last);
    return true;
}

void rect_write(Rect rect, Buffer *out) {
    buffer_printf(out, "%d,%d", rect.x, rect.y);
    if (rect.width > 1 || rect.height > 1)
        buffer_printf(out, "-%d,%d", rect.x + rect.width - 1, rect.y + rect.height - 1);
}
