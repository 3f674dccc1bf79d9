#include "plan/edits/joinery.h"

#include "plan/edits/footing.h"

int joinery_obstacle(const Level *level, Rect area, int own) {
    for (int i = 0; i < level->rooms.count; i++)
        if (i != own && level->rooms.items[i].pin.given &&
            rect_overlap(area, pinned_area(&level->rooms.items[i])).width)
            return i;
    return NONE;
}

/* The cells of `b` along that side of `a`. */
static Rect shared_wall(const Level *level, int a, int b, Side side) {
    return rect_overlap(rect_beside(pinned_area(&level->rooms.items[a]), side),
                        pinned_area(&level->rooms.items[b]));
}

Side joinery_side(const Level *level, int a, int b) {
    const Rect one = pinned_area(&level->rooms.items[a]), other = pinned_area(&level->rooms.items[b]);
    const int gaps[SIDE_COUNT] = {one.y - other.y - other.height, other.x - one.x - one.width,
                                  other.y - one.y - one.height, one.x - other.x - other.width};
    Side best = NORTH;
    SIDE_EACH(side) {
        if (shared_wall(level, a, b, side).width)
            return side;
        best = gaps[side] > gaps[best] ? side : best;
    }
    /* A corridor can go round a corner, so they keep their side for as long as it is true at all. */
    const Side old = level_side_between(level, a, b);
    return old != NO_SIDE && gaps[old] >= 0 ? old : best;
}

static Cell pinned_cell(const Level *level, Place place) {
    return cell_add(level->rooms.items[place.room].pin.cell, place.cell);
}

static Place place_in(const Level *level, int room, Cell pinned, Side side) {
    const Cell corner = level->rooms.items[room].pin.cell;
    return place_at(room, (Cell){pinned.x - corner.x, pinned.y - corner.y}, side);
}

Ints joinery_survey(const Level *level) {
    Ints survey = {};
    ARRAY_EACH(const Door, door, level->doors) {
        const bool is_placed = door->between[0] == NONE && door->at.given && door->at.side != NO_SIDE;
        ARRAY_PUSH(survey,
                   is_placed
                       ? joinery_obstacle(
                             level, rect_around(cell_step(pinned_cell(level, door->at), door->at.side), 0),
                             door->at.room)
                       : NONE);
    }
    return survey;
}

static bool takes_door(const Level *level, Place place) {
    const Room *room = &level->rooms.items[place.room];
    bool takes = plan_is_floor(&room->plan, place.cell);
    ARRAY_EACH(const Patch, patch, room->patches)
        if (rect_has(patch->area, place.cell))
            takes = plan_is_floor(&room->plan, place.cell) && terrain_is(patch->terrain, GROUND_WALKED);
    ARRAY_EACH(const Fence, fence, room->fences)
        takes &= fence->side != place.side || !rect_has(fence->area, place.cell);
    return takes;
}

/* Whether the door could stand at `near`, and lead into room `to`. */
static bool fits(const Level *level, const Door *door, Place near, int to) {
    if (!near.given || near.side == NO_SIDE)
        return false;
    const Place far =
        place_in(level, to, cell_step(pinned_cell(level, near), near.side), side_opposite(near.side));
    ARRAY_EACH(const Door, rival, level->doors)
        for (int end = 0; end < 2 && rival != door && rival->at.given; end++) {
            const Place own = end ? far : near;
            if (rival->at.room == own.room && rival->at.side == own.side &&
                cell_equal(rival->at.cell, own.cell))
                return false;
        }
    return takes_door(level, near) && takes_door(level, far);
}

/* Straight in from the wall, as far as the first floor. */
static void dig_in(Level *level, Place place) {
    Room *room = &level->rooms.items[place.room];
    const Side inwards = side_opposite(place.side);
    bool is_through = plan_is_floor(&room->plan, place.cell);
    for (Cell cell = place.cell; !is_through && rect_has(plan_bounds(&room->plan), cell_step(cell, inwards));
         cell = cell_step(cell, inwards)) {
        is_through = plan_is_floor(&room->plan, cell_step(cell, inwards));
        plan_carve(&room->plan, cell, inwards);
        room->drawn = true;
    }
}

/* As near as can be to where it was. False if no cell of the wall has floor on both sides. */
static bool reseat(const Level *level, Door *door, int from, int to, Side side) {
    const Rect wall = shared_wall(level, from, to, side);
    const Cell wanted = door->at.given ? pinned_cell(level, door->at)
                                       : (Cell){wall.x + wall.width / 2, wall.y + wall.height / 2};
    int least = INT32_MAX;
    RECT_EACH(beyond, wall) {
        const Place near = place_in(level, from, cell_step(beyond, side_opposite(side)), side);
        const int distance = abs(beyond.x - wanted.x) + abs(beyond.y - wanted.y);
        if (distance < least && fits(level, door, near, to)) {
            least = distance;
            door->at = near;
        }
    }
    return least != INT32_MAX;
}

static void mend_connection(Document *document, Level *level, int a, int b) {
    int index = level_door_between(level, a, b);
    const Door *old = index == NONE ? nullptr : &level->doors.items[index];
    const int from = !old ? a : old->at.given ? old->at.room : old->between[0], to = from == a ? b : a;
    const Side side = joinery_side(level, from, to);
    const Rect wall = shared_wall(level, from, to, side);
    level_connect(level, from, side, to);
    if (!old && !wall.width)
        return;

    Door *door = old ? &level->doors.items[index] : footing_add_door(level, from, to);
    const Place was = door->at;
    if (!wall.width) {
        const Rect bounds = plan_bounds(&level->rooms.items[from].plan);
        door->at.given &=
            was.side == side && takes_door(level, was) && !rect_has(bounds, cell_step(was.cell, side));
        if (was.given && !door->at.given) {
            door->between[0] = from;
            door->between[1] = to;
        }
        return;
    }
    if ((was.side == side || was.side == NO_SIDE) &&
        fits(level, door, (Place){was.given, from, was.cell, side, WHOLE_FILE}, to))
        return;

    if (!reseat(level, door, from, to, side)) {
        const Cell beyond = {wall.x + wall.width / 2, wall.y + wall.height / 2};
        door->at = place_in(level, from, cell_step(beyond, side_opposite(side)), side);
        dig_in(level, door->at);
        dig_in(level, place_in(level, to, beyond, side_opposite(side)));
        document_tell(document, "Dug a way between %s and %s.", level->rooms.items[from].name.text,
                      level->rooms.items[to].name.text);
    } else if (was.given) {
        document_tell(document, "Moved the door between %s and %s.", level->rooms.items[from].name.text,
                      level->rooms.items[to].name.text);
    }
}

void joinery_mend(Document *document, Level *level, Ints *survey) {
    for (int i = survey->count - 1; i >= 0; i--) {
        Door *door = &level->doors.items[i];
        const int to = survey->items[i];
        if (to == NONE || fits(level, door, door->at, to))
            continue;
        if (reseat(level, door, door->at.room, to, joinery_side(level, door->at.room, to)))
            document_tell(document, "Moved door %s.", door->name.text);
        else
            level_remove_door(level, i);
    }
    free(survey->items);

    for (int room = 0; room < level->rooms.count; room++)
        ARRAY_EACH(const Link, link, level->rooms.items[room].links)
            if (link->room != room)
                mend_connection(document, level, room, link->room);
}
