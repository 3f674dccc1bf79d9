/* The room tool: adds, resizes and connects rooms. */
#include <math.h>

#include "plan/editor/editor.h"

bool room_site(const Editor *editor, int *beside, Side *side, Rect *area) {
    const World *world = editor->state->world;
    const Cell cell = pointer_cell(editor->pointer);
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

static void grab_room(Editor *editor) {
    const World *world = editor->state->world;
    const Place place = place_of(world, pointer_spot(editor->pointer, 0));
    int beside;
    Side side;
    Rect area;
    editor->area = (Rect){0};
    for (int room = 0; room < world->level->rooms.count; room++) {
        area = world->rooms.items[room].area;
        if (pointer_distance(editor->pointer, (Pointer){area.x + area.width, area.y + area.height}) *
                editor->map.zoom <
            7) {
            editor->pick = (Pick){PICK_ROOM, room, 0};
            editor->grip = GRIP_CORNER;
            return;
        }
    }
    if (place.given) {
        editor->pick = (Pick){PICK_ROOM, place.room, 0};
        editor->grip = GRIP_ROOM;
    } else if (room_site(editor, &beside, &side, &area)) {
        editor->pick = edit_add_room(&editor->document, beside, side);
        editor->needs_fit = true;
    }
}

/* So that a change of theme or light shows at once. */
static void visit_room(Editor *editor) {
    editor_catch_up(editor);
    const World *world = editor->state->world;
    const Rect area = world->rooms.items[editor->pick.index].area;
    const Cell middle = {area.x + area.width / 2, area.y + area.height / 2};
    if (rect_has(area, pointer_cell((Pointer){editor->camera.x, editor->camera.y})) ||
        !world_is_passable(world, middle))
        return;
    editor->camera.x = middle.x + 0.5;
    editor->camera.y = middle.y + 0.5;
}

void use_room(Editor *editor, Phase phase) {
    if (phase == PHASE_PRESS)
        grab_room(editor);
    if (phase == PHASE_PRESS && editor->pick.kind == PICK_ROOM && document_world(&editor->document))
        visit_room(editor);
    if (phase != PHASE_RELEASE)
        return;
    const Place place = place_of(editor->state->world, pointer_spot(editor->pointer, 0));
    const Rect area = grip_area(editor);
    if (editor->grip == GRIP_CORNER)
        edit_resize_room(&editor->document, editor->pick.index, area.width, area.height);
    if (editor->grip == GRIP_ROOM && place.given)
        edit_join_rooms(&editor->document, editor->pick.index, place.room);
}
