/* The room tool: adds, moves, resizes, connects and inserts rooms. */
#include <math.h>

#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"

enum { HANDLE_REACH = 6 /* dots */, HANDLE_COUNT = 9 /* three by three, but for the middle */ };

static bool is_vacant(const World *world, Rect area) {
    for (int room = 0; room < world->level->rooms.count; room++)
        if (rect_overlap(world->rooms.items[room].area, area).width)
            return false;
    return true;
}

/* The largest, up to two units each way, that lies against a wall with the cell beyond it. */
static Rect site_at(const World *world, Cell beyond, Side way) {
    const Rect unit = {int_round_down(beyond.x, UNIT_WIDTH), int_round_down(beyond.y, UNIT_HEIGHT),
                       UNIT_WIDTH, UNIT_HEIGHT};
    const Side growths[] = {way, side_is_across(way) ? SOUTH : EAST, side_is_across(way) ? NORTH : WEST};
    Rect site = unit;
    for (int i = 0; i < COUNT_OF(growths); i++) {
        const Cell step = side_vector(growths[i]);
        const Rect grown =
            rect_union(site, rect_move(site, (Cell){step.x * UNIT_WIDTH, step.y * UNIT_HEIGHT}));
        if (is_vacant(world, grown) && grown.width <= 2 * UNIT_WIDTH && grown.height <= 2 * UNIT_HEIGHT)
            site = grown;
    }
    return site;
}

/* Where it would add a room: false if nowhere. */
static bool find_site(const Gesture *gesture, const Desk *desk, int *beside, Rect *area) {
    const World *world = desk_world(desk);
    const Cell cell = pointer_cell_anywhere(gesture->pointer);
    for (int reach = 1; reach <= 2 * UNIT_WIDTH && !world_room_at(world, cell); reach++)
        SIDE_EACH(way) {
            const Place place = place_of(world, (Spot){cell_move(cell, way, -reach), NO_SIDE});
            if (!place.given)
                continue;
            /* An only room of any size is filled out to whole units. */
            const Cell ahead = side_vector(way), beyond = cell_move(cell, way, 1 - reach);
            *beside = place.room;
            *area = site_at(world,
                            (Cell){beyond.x + (ahead.x > 0) * (UNIT_WIDTH - 1),
                                   beyond.y + (ahead.y > 0) * (UNIT_HEIGHT - 1)},
                            way);
            return true;
        }
    return false;
}

static Cell handle_dot(const Desk *desk, int room, int handle) {
    const Rect area = map_area(&desk->view.map, desk_world(desk)->rooms.items[room].area);
    return (Cell){area.x + handle % 3 * area.width / 2, area.y + handle / 3 * area.height / 2};
}

/* A bit for each side that it moves. Only the selected room has them all; the rest have their bottom right.
 */
static unsigned handle_sides(const Desk *desk, int room, int handle) {
    if (handle != HANDLE_COUNT - 1 && !pick_equal(desk_pick(desk), (Pick){PICK_ROOM, room, 0}))
        return 0;
    return (handle % 3 == 0) << WEST | (handle % 3 == 2) << EAST | (handle / 3 == 0) << NORTH |
           (handle / 3 == 2) << SOUTH;
}

static bool grab_handle_of(Gesture *gesture, Desk *desk, int room) {
    for (int handle = 0; handle < HANDLE_COUNT; handle++) {
        gesture->handle = handle_sides(desk, room, handle);
        if (gesture->handle &&
            rect_has(rect_around(handle_dot(desk, room, handle), HANDLE_REACH), gesture->dot)) {
            desk_select(desk, (Pick){PICK_ROOM, room, 0});
            gesture->grip = GRIP_HANDLE;
            return true;
        }
    }
    return false;
}

static bool grab_handle(Gesture *gesture, Desk *desk) {
    if (desk_pick(desk).kind == PICK_ROOM && grab_handle_of(gesture, desk, desk_pick(desk).index))
        return true;
    for (int room = 0; room < desk_level(desk)->rooms.count; room++)
        if (grab_handle_of(gesture, desk, room))
            return true;
    return false;
}

/* The door of a connection under the pointer.  */
static bool find_joint(const Gesture *gesture, const Desk *desk, int rooms[2]) {
    const World *world = desk_world(desk);
    const Spot spot = pointer_spot(gesture->pointer, NEAR_EDGE);
    return spot.side != NO_SIDE && pick_rooms(world->level, pick_door(world, spot), rooms);
}

static void grab_room(Gesture *gesture, Desk *desk) {
    const Place place = place_of(desk_world(desk), pointer_spot(gesture->pointer, 0));
    int rooms[2];
    Rect area;
    if (grab_handle(gesture, desk))
        return;
    if (find_joint(gesture, desk, rooms)) {
        desk_select(desk, edit_insert_room(&desk->document, rooms[0], rooms[1]));
    } else if (place.given && gesture->shift) {
        desk_toggle(desk, (Pick){PICK_ROOM, place.room, 0});
    } else if (place.given) {
        desk_select(desk, (Pick){PICK_ROOM, place.room, 0});
        gesture->grip = GRIP_ROOM;
    } else if (find_site(gesture, desk, &rooms[0], &area)) {
        desk_select(desk, edit_add_room(&desk->document, rooms[0], area));
        desk->view.needs_fit = true;
    }
}

/* So that a change of theme or light shows at once. */
static void visit_room(Desk *desk) {
    const World *world = desk_world(desk);
    const Rect area = world->rooms.items[desk_pick(desk).index].area;
    const Cell middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (rect_has(area, pointer_cell((Pointer){desk->preview.camera.x, desk->preview.camera.y})) ||
        !world_is_passable(world, middle))
        return;
    desk->preview.camera.x = middle.x + 0.5;
    desk->preview.camera.y = middle.y + 0.5;
}

/* The selected room, as the drag would leave it. */
static Rect dragged_area(const Gesture *gesture, const Desk *desk) {
    const Rect room = desk_world(desk)->rooms.items[desk_pick(desk).index].area;
    const Cell unit = level_size_unit(desk_level(desk));
    const Cell by = {int_clamp((int)lround((gesture->pointer.x - gesture->pressed_at.x) / unit.x),
                               -PLAN_SIDE_LIMIT / 8, PLAN_SIDE_LIMIT / 8) *
                         unit.x,
                     int_clamp((int)lround((gesture->pointer.y - gesture->pressed_at.y) / unit.y),
                               -PLAN_SIDE_LIMIT / 8, PLAN_SIDE_LIMIT / 8) *
                         unit.y};
    if (gesture->grip == GRIP_ROOM)
        return rect_move(room, by);

    const int left = gesture->handle >> WEST & 1 ? int_min(by.x, room.width - unit.x) : 0;
    const int top = gesture->handle >> NORTH & 1 ? int_min(by.y, room.height - unit.y) : 0;
    const int right = gesture->handle >> EAST & 1 ? int_max(by.x, unit.x - room.width) : 0;
    const int bottom = gesture->handle >> SOUTH & 1 ? int_max(by.y, unit.y - room.height) : 0;
    return (Rect){room.x + left, room.y + top, room.width - left + right, room.height - top + bottom};
}

/* Another room under the pointer, or NONE. */
static int room_to_join(const Gesture *gesture, const Desk *desk) {
    const Place place = place_of(desk_world(desk), pointer_spot(gesture->pointer, 0));
    return gesture->grip == GRIP_ROOM && place.given && place.room != desk_pick(desk).index ? place.room
                                                                                            : NONE;
}

static void drop_room(const Gesture *gesture, Desk *desk) {
    const int room = desk_pick(desk).index;
    const Rect old = desk_world(desk)->rooms.items[room].area, area = dragged_area(gesture, desk);
    if (gesture->grip == GRIP_HANDLE)
        edit_resize_room(&desk->document, room, area);
    else if (room_to_join(gesture, desk) != NONE)
        edit_join_rooms(&desk->document, room, room_to_join(gesture, desk));
    else if (desk_level(desk)->rooms.count > 1)
        edit_move_room(&desk->document, room, (Cell){area.x - old.x, area.y - old.y});
}

void use_room(Gesture *gesture, Desk *desk, Phase phase) {
    if (phase == PHASE_PRESS) {
        grab_room(gesture, desk);
        desk_catch_up(desk);
    }
    if (desk_pick(desk).kind != PICK_ROOM)
        return;
    if (phase == PHASE_PRESS)
        visit_room(desk);
    if (phase == PHASE_RELEASE && gesture->grip)
        drop_room(gesture, desk);
}

static void foreshow_drag(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    const World *world = desk_world(desk);
    const Rect area = dragged_area(gesture, desk), dots = map_area(&desk->view.map, area);
    if (room_to_join(gesture, desk) != NONE) {
        const bool parts =
            level_are_connected(world->level, desk_pick(desk).index, room_to_join(gesture, desk));
        plan_view_mark_drag(&desk->view, canvas, gesture->pressed_at, gesture->dot);
        plan_view_label(canvas, gesture->dot, parts ? "Part them" : "Connect them");
        return;
    }
    plan_view_mark_area(&desk->view, canvas, area);
    for (int room = 0; room < world->level->rooms.count; room++)
        if (room != desk_pick(desk).index)
            canvas_tint(canvas, rect_overlap(dots, map_area(&desk->view.map, world->rooms.items[room].area)),
                        AIRMAIL_RED, 130);
}

void foreshow_room(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    for (int room = 0; room < desk_level(desk)->rooms.count; room++)
        for (int handle = 0; handle < HANDLE_COUNT; handle++)
            if (handle_sides(desk, room, handle))
                canvas_fill(canvas, rect_around(handle_dot(desk, room, handle), 2), AMBER);
    if (gesture->grip && desk_pick(desk).kind == PICK_ROOM)
        foreshow_drag(gesture, desk, canvas);
    if (gesture->button || !rect_has(canvas->clip, gesture->dot))
        return;

    int rooms[2];
    Rect site;
    if (find_joint(gesture, desk, rooms)) {
        plan_view_label(canvas, gesture->dot, "Insert a room");
    } else if (find_site(gesture, desk, &rooms[0], &site)) {
        canvas_tint(canvas, map_area(&desk->view.map, site), AMBER, 60);
        canvas_outline(canvas, map_area(&desk->view.map, site), 1, AMBER);
    }
}
