/* Edits of whole rooms. All are made with every room pinned, so that no other moves. */
#include "plan/edits/edits.h"
#include "plan/edits/footing.h"
#include "plan/edits/joinery.h"
#include "plan/edits/reshape.h"

typedef struct {
    Document *document;
    Level *level; /* nullptr if the edit cannot be made */
    Ints survey;
    Cell shift; /* from the world's cells to pins */
} Works;

static Works works_begin(Document *document) {
    Works works = {document, document_take_pinned(document), .survey = {}};
    if (!works.level)
        return works;
    const Rect first = document_world(document)->rooms.items[0].area;
    const Cell pin = works.level->rooms.items[0].pin.cell;
    works.survey = joinery_survey(works.level);
    works.shift = (Cell){pin.x - first.x, pin.y - first.y};
    return works;
}

static void works_give_up(Works *works) {
    level_free(works->level);
    free(works->survey.items);
}

/* Gives up if two rooms would overlap. */
static bool works_finish(Works *works, int changed) {
    Level *level = works->level;
    const int obstacle = joinery_obstacle(level, pinned_area(&level->rooms.items[changed]), changed);
    if (obstacle != NONE) {
        document_tell(works->document, "Room %s is in the way; move it first.",
                      level->rooms.items[obstacle].name.text);
        works_give_up(works);
        return false;
    }
    joinery_mend(works->document, level, &works->survey);
    level->rooms.items[0].pin.given &= level->rooms.count > 1;
    document_commit(works->document, level);
    return true;
}

/* Like the room that it is added to. */
static int add_room(Level *level, int beside, Rect area) {
    const Room like = level->rooms.items[beside];
    Room *room = level_add_room(level, level_fresh_name(level, SECTION_ROOM, "room").text);
    room->plan = plan_hall(area.width, area.height);
    room->pin = (Pin){true, {area.x, area.y}, WHOLE_FILE};
    room->theme = like.theme;
    room->light = like.light;
    item_copy_texts(SECTION_ROOM, room);
    return level->rooms.count - 1;
}

Pick edit_add_room(Document *document, int beside, Rect area) {
    Works works = works_begin(document);
    if (!works.level)
        return (Pick){};
    reshape_to_units(works.level, beside);
    const int room = add_room(works.level, beside, rect_move(area, works.shift));
    level_connect(works.level, beside, joinery_side(works.level, beside, room), room);
    return works_finish(&works, room) ? (Pick){PICK_ROOM, room, 0} : (Pick){};
}

void edit_move_room(Document *document, int room, Cell by) {
    Works works = by.x || by.y ? works_begin(document) : (Works){};
    if (!works.level)
        return;
    Pin *pin = &works.level->rooms.items[room].pin;
    pin->cell = cell_add(pin->cell, by);
    works_finish(&works, room);
}

void edit_resize_room(Document *document, int room, Rect area) {
    const Rect old = document_world(document)->rooms.items[room].area;
    Works works = memcmp(&old, &area, sizeof area) ? works_begin(document) : (Works){};
    if (!works.level)
        return;
    reshape_resize(works.level, room, rect_move(area, (Cell){-old.x, -old.y}), &works.survey);
    works_finish(&works, room);
}

void edit_turn_room(Document *document, int room, Turn turn) {
    Works works = works_begin(document);
    if (!works.level)
        return;
    reshape_turn(works.level, room, turn);
    works_finish(&works, room);
}

static void resurvey(Works *works) {
    free(works->survey.items);
    *works = (Works){works->document, works->level, joinery_survey(works->level), works->shift};
}

void edit_join_rooms(Document *document, int from, int to) {
    if (from == to)
        return;
    Works works = works_begin(document);
    if (!works.level)
        return;
    if (level_are_connected(works.level, from, to)) {
        level_disconnect(works.level, from, to);
        resurvey(&works);
    } else {
        level_connect(works.level, from, joinery_side(works.level, from, to), to);
    }
    works_finish(&works, from);
}

void edit_arrange(Document *document) {
    Level *level = document_take(document);
    if (!level)
        return;
    footing_unpin(level);
    document_commit_loosely(document, level);
    document_tell(document, "The rooms are laid out by their connections alone.");
}

/* Marks what hangs on `far` alone. If a loop leads back to `near`, it marks all that lies beyond their wall.
 */
static void find_rooms_to_push(const Level *level, int near, int far, Side side, bool *pushed) {
    pushed[far] = true;
    for (bool grew = true; grew && !pushed[near];) {
        grew = false;
        for (int room = 0; room < level->rooms.count; room++)
            ARRAY_EACH(const Link, link, level->rooms.items[room].links)
                if (pushed[room] != pushed[link->room] &&
                    !door_is_between(&(Door){.between = {room, link->room}}, near, far))
                    pushed[room] = pushed[link->room] = grew = true;
    }
    const Rect wall = rect_beside(pinned_area(&level->rooms.items[near]), side);
    const Cell ahead = side_vector(side);
    for (int room = 0, loops = pushed[near]; loops && room < level->rooms.count; room++) {
        const Rect back =
            rect_beside(rect_grow(pinned_area(&level->rooms.items[room]), -1), side_opposite(side));
        pushed[room] = (back.x - wall.x) * ahead.x + (back.y - wall.y) * ahead.y >= 0;
    }
}

/* Two units deep, and as wide as it can be of two, with the door's cell in it. */
static Rect insertion_area(const Level *level, Cell beyond, Side side) {
    const Cell unit = {int_round_down(beyond.x, UNIT_WIDTH), int_round_down(beyond.y, UNIT_HEIGHT)};
    const Rect first = {unit.x, unit.y, UNIT_WIDTH, UNIT_HEIGHT};
    const Cell ahead = side_vector(side);
    const Rect deep =
        rect_union(first, rect_move(first, (Cell){ahead.x * UNIT_WIDTH, ahead.y * UNIT_HEIGHT}));
    for (int sign = 1; sign >= -1; sign -= 2) {
        const Rect wide = rect_union(deep, rect_move(deep, (Cell){sign * abs(ahead.y) * UNIT_WIDTH,
                                                                  sign * abs(ahead.x) * UNIT_HEIGHT}));
        if (joinery_obstacle(level, wide, NONE) == NONE)
            return wide;
    }
    return deep;
}

/* Returns a room that now overlaps another, if any does; else `far`. */
static int push_rooms(Level *level, int near, int far, Side side, Cell by) {
    bool *pushed = NEW(bool, level->rooms.count);
    int clash = far;
    find_rooms_to_push(level, near, far, side, pushed);
    for (int room = 0; room < level->rooms.count; room++)
        if (pushed[room])
            level->rooms.items[room].pin.cell = cell_add(level->rooms.items[room].pin.cell, by);
    for (int room = 0; room < level->rooms.count; room++)
        if (pushed[room] && joinery_obstacle(level, pinned_area(&level->rooms.items[room]), room) != NONE)
            clash = room;
    free(pushed);
    return clash;
}

/* Rooms that lie apart have one between them already, which only needs a name. */
static Pick name_corridors(Document *document, int near) {
    const World *world = document_world(document);
    Level *level = document_take(document);
    Pick corridor = {};
    if (!level)
        return corridor;
    ARRAY_EACH(const WorldDoor, door, world->doors)
        if (door->rooms[0] == near && door->rooms[1] >= level->rooms.count)
            corridor = (Pick){PICK_ROOM, door->rooms[1], 0};
    footing_pin_corridors(level, world);
    document_commit(document, level);
    document_tell(document, "They lie apart, so the corridors are now rooms that you can change.");
    return corridor;
}

Pick edit_insert_room(Document *document, int near, int far) {
    const WorldRoom *rooms = document_world(document)->rooms.items;
    if (!rect_overlap(rect_grow(rooms[near].area, 1), rooms[far].area).width)
        return name_corridors(document, near);

    Works works = works_begin(document);
    Level *level = works.level;
    const int index = level ? level_door_between(level, near, far) : NONE;
    const Side side = level ? joinery_side(level, near, far) : NO_SIDE;
    if (index == NONE || !level->doors.items[index].at.given ||
        !rect_overlap(rect_beside(pinned_area(&level->rooms.items[near]), side),
                      pinned_area(&level->rooms.items[far]))
             .width) {
        document_tell(document, "A room can be put in only between two that share a door.");
        works_give_up(&works);
        return (Pick){};
    }

    const Place at = level->doors.items[index].at;
    const Cell beyond =
        cell_move(cell_add(level->rooms.items[at.room].pin.cell, at.cell), side, at.room == near);
    const Cell ahead = side_vector(side), by = {ahead.x * 2 * UNIT_WIDTH, ahead.y * 2 * UNIT_HEIGHT};
    const int clash = push_rooms(level, near, far, side, by);
    const Rect area = insertion_area(level, beyond, side);
    const int room = add_room(level, near, area);

    /* The old door, with its locks, still guards the far room. */
    Door *door = &level->doors.items[index];
    door->between[door->between[1] == near] = room;
    if (at.room == near)
        door->at = place_at(
            room, cell_add(cell_step(cell_add(beyond, by), side_opposite(side)), (Cell){-area.x, -area.y}),
            side);
    level_unlink(level, near, far);
    level_connect(level, near, side, room);
    level_connect(level, room, side, far);
    footing_add_door(level, room, near)->at =
        place_at(room, cell_add(beyond, (Cell){-area.x, -area.y}), side_opposite(side));
    return works_finish(&works, clash == far && joinery_obstacle(level, area, room) != NONE ? room : clash)
               ? (Pick){PICK_ROOM, room, 0}
               : (Pick){};
}
