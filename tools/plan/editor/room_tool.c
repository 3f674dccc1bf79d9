/* The room tool: adds, resizes and connects rooms. */
#include <math.h>

#include "plan/editor/plan_view.h"
#include "plan/editor/tools.h"

/* Where it would add a room: false if nowhere. */
static bool room_site(const Gesture *gesture, const Desk *desk, int *beside, Side *side, Rect *area) {
    const World *world = desk_world(desk);
    const Cell cell = pointer_cell(gesture->pointer);
    for (int reach = 1; reach <= 2 * UNIT_WIDTH && !world_room_at(world, cell); reach++)
        SIDE_EACH(way) {
            const Place place = place_of(world, (Spot){cell_move(cell, way, -reach), NO_SIDE});
            if (!place.given)
                continue;
            const Rect room = world->rooms.items[place.room].area;
            const Cell size = {2 * UNIT_WIDTH, 2 * UNIT_HEIGHT};
            *beside = place.room;
            *side = way;
            *area = (Rect){way == EAST ? room.x + room.width
                           : way == WEST
                               ? room.x - size.x
                               : room.x + (int)floor((room.width - size.x) / (2.0 * UNIT_WIDTH)) * UNIT_WIDTH,
                           way == SOUTH   ? room.y + room.height
                           : way == NORTH ? room.y - size.y
                                          : room.y,
                           size.x, size.y};
            return true;
        }
    return false;
}

static void grab_room(Gesture *gesture, Desk *desk) {
    const World *world = desk_world(desk);
    const Place place = place_of(world, pointer_spot(gesture->pointer, 0));
    int beside;
    Side side;
    Rect area;
    desk->area = (Rect){0};
    for (int room = 0; room < world->level->rooms.count; room++) {
        area = world->rooms.items[room].area;
        if (pointer_distance(gesture->pointer, (Pointer){area.x + area.width, area.y + area.height}) *
                desk->view.map.zoom <
            7) {
            desk->pick = (Pick){PICK_ROOM, room, 0};
            gesture->grip = GRIP_CORNER;
            return;
        }
    }
    if (place.given) {
        desk->pick = (Pick){PICK_ROOM, place.room, 0};
        gesture->grip = GRIP_ROOM;
    } else if (room_site(gesture, desk, &beside, &side, &area)) {
        desk->pick = edit_add_room(&desk->document, beside, side);
        desk->view.needs_fit = true;
    }
}

/* So that a change of theme or light shows at once. */
static void visit_room(Desk *desk) {
    desk_catch_up(desk);
    const World *world = desk_world(desk);
    const Rect area = world->rooms.items[desk->pick.index].area;
    const Cell middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (rect_has(area, pointer_cell((Pointer){desk->preview.camera.x, desk->preview.camera.y})) ||
        !world_is_passable(world, middle))
        return;
    desk->preview.camera.x = middle.x + 0.5;
    desk->preview.camera.y = middle.y + 0.5;
}

/* The room as its corner is dragged. */
static Rect grip_area(const Gesture *gesture, const Desk *desk) {
    const Rect room = desk_world(desk)->rooms.items[desk->pick.index].area;
    const Cell unit = level_size_unit(desk_level(desk));
    const Cell corner =
        pointer_cell((Pointer){gesture->pointer.x + unit.x / 2.0, gesture->pointer.y + unit.y / 2.0});
    return (Rect){room.x, room.y, int_max(1, (corner.x - room.x) / unit.x) * unit.x,
                  int_max(1, (corner.y - room.y) / unit.y) * unit.y};
}

void use_room(Gesture *gesture, Desk *desk, Phase phase) {
    if (phase == PHASE_PRESS)
        grab_room(gesture, desk);
    if (phase == PHASE_PRESS && desk->pick.kind == PICK_ROOM && document_world(&desk->document))
        visit_room(desk);
    if (phase != PHASE_RELEASE)
        return;
    const Place place = place_of(desk_world(desk), pointer_spot(gesture->pointer, 0));
    const Rect area = gesture->grip == GRIP_CORNER ? grip_area(gesture, desk) : (Rect){0};
    if (gesture->grip == GRIP_CORNER)
        edit_resize_room(&desk->document, desk->pick.index, area.width, area.height);
    if (gesture->grip == GRIP_ROOM && place.given)
        edit_join_rooms(&desk->document, desk->pick.index, place.room);
}

void foreshow_room(const Gesture *gesture, const Desk *desk, const Canvas *canvas) {
    const World *world = desk_world(desk);
    int beside;
    Side side;
    Rect site;
    for (int room = 0; room < world->level->rooms.count; room++) {
        const Rect area = map_area(&desk->view.map, world->rooms.items[room].area);
        canvas_fill(canvas, rect_around((Cell){area.x + area.width, area.y + area.height}, 3), AMBER);
    }
    if (gesture->grip == GRIP_CORNER)
        plan_view_mark_area(&desk->view, canvas, grip_area(gesture, desk));
    if (gesture->grip == GRIP_ROOM)
        plan_view_mark_drag(&desk->view, canvas, gesture->pressed_at, gesture->dot);
    if (gesture->button || !rect_has(canvas->clip, gesture->dot) ||
        !room_site(gesture, desk, &beside, &side, &site))
        return;
    site = map_area(&desk->view.map, site);
    canvas_tint(canvas, site, AMBER, 60);
    canvas_outline(canvas, site, 1, AMBER);
}
