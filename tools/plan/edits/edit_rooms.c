/* Edits of whole rooms. */
#include "plan/edits/edits.h"

static int round_up(int cells, int unit) {
    return (cells + unit - 1) / unit * unit;
}

Pick edit_add_room(Document *document, int beside, Side side) {
    Level *level = document_take(document);
    if (!level)
        return (Pick){0};
    const Plan old = level->rooms.items[beside].plan;
    const int room = level->rooms.count;
    if (old.width % UNIT_WIDTH || old.height % UNIT_HEIGHT)
        level_resize_room(level, beside, round_up(old.width, UNIT_WIDTH), round_up(old.height, UNIT_HEIGHT));
    level_add_room(level, level_fresh_name(level, SECTION_ROOM, "room").text)->plan =
        plan_hall(2 * UNIT_WIDTH, 2 * UNIT_HEIGHT);
    level_connect(level, beside, side, room);
    document_commit(document, level);
    return (Pick){PICK_ROOM, room, 0};
}

void edit_resize_room(Document *document, int room, int width, int height) {
    Level *level = document_take(document);
    if (!level)
        return;
    const Cell unit = level_size_unit(level);
    level_resize_room(level, room,
                      int_clamp((width + unit.x / 2) / unit.x, 1, PLAN_SIDE_LIMIT / unit.x) * unit.x,
                      int_clamp((height + unit.y / 2) / unit.y, 1, PLAN_SIDE_LIMIT / unit.y) * unit.y);
    document_commit(document, level);
}

void edit_join_rooms(Document *document, int from, int to) {
    Level *level = from == to ? NULL : document_take(document);
    if (!level)
        return;
    const Rect a = document_world(document)->rooms.items[from].area,
               b = document_world(document)->rooms.items[to].area;
    const int gaps[SIDE_COUNT] = {a.y - b.y - b.height, b.x - a.x - a.width, b.y - a.y - a.height,
                                  a.x - b.x - b.width};
    Side best = NORTH;
    SIDE_EACH(side)
        if (gaps[side] > gaps[best])
            best = side;
    if (level_are_connected(level, from, to))
        level_disconnect(level, from, to);
    else
        level_connect(level, from, best, to);
    document_commit(document, level);
}
