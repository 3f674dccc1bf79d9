#include "plan/edits/reshape.h"

typedef struct {
    int room;
    Motion motion;
} Carriage;

static void carry_place(Place *place, const void *context) {
    const Carriage *carriage = context;
    if (place->room != carriage->room)
        return;
    place->cell = motion_cell(carriage->motion, place->cell);
    place->side = motion_side(carriage->motion, place->side);
}

static void carry_all(Level *level, int room, Motion motion) {
    const Rect bounds = plan_bounds(&level->rooms.items[room].plan);
    level_each_place(level, carry_place, &(Carriage){room, motion});
    ARRAY_EACH(Npc, npc, level->npcs) {
        const Rect own = npc->bounds;
        if (npc->at.given && npc->at.room == room && own.width)
            npc->bounds = rect_overlap(
                bounds,
                rect_between(motion_cell(motion, (Cell){own.x, own.y}),
                             motion_cell(motion, (Cell){own.x + own.width - 1, own.y + own.height - 1})));
    }
}

/* Frees the swatch. Where it has no ground, the room gets floor. */
static void rebuild(Room *room, Swatch *swatch) {
    plan_free(&room->plan);
    room->plan = plan_hall(swatch->width, swatch->height);
    room->patches.count = room->fences.count = 0;
    swatch_lay(swatch, room, (Cell){0, 0});
    swatch_free(swatch);
}

/* Nothing in it could be walked round by way of new cells. */
static bool is_bare(const Level *level, int index) {
    const Room *room = &level->rooms.items[index];
    bool bare = !room->drawn && !room->fences.count;
    ARRAY_EACH(const Patch, patch, room->patches)
        bare &= terrain_is(patch->terrain, GROUND_WALKED);
    return bare;
}

void reshape_resize(Level *level, int index, Rect bounds, Ints *survey) {
    Room *room = &level->rooms.items[index];
    Swatch swatch = swatch_create(bounds.width, bounds.height, NO_GROUND);
    swatch_lift(&swatch, room, (Cell){bounds.x, bounds.y});
    for (int i = 0, bare = is_bare(level, index); bare && i < bounds.width * bounds.height; i++)
        memset(swatch.cells[i].edges, EDGE_OPEN, SIDE_COUNT);

    level_clear_room(level, index, bounds);
    for (int i = level->doors.count - 1; i >= 0; i--) {
        const Door *door = &level->doors.items[i];
        const bool is_inner =
            door->between[0] == NONE && survey->items[i] == NONE && door->at.given && door->at.room == index;
        if (is_inner &&
            !(rect_has(bounds, door->at.cell) &&
              (door->at.side == NO_SIDE || rect_has(bounds, cell_step(door->at.cell, door->at.side))))) {
            level_remove_door(level, i);
            ARRAY_REMOVE(*survey, i);
        }
    }

    const Motion motion = {bounds, .turn = TURN_NONE};
    rebuild(room, &swatch);
    carry_all(level, index, motion);
    room->pin.cell = cell_add(room->pin.cell, (Cell){bounds.x, bounds.y});

    /* A corridor's door moves out to the new wall, and its old place is the way on. */
    ARRAY_EACH(const Door, door, level->doors)
        if (door->between[0] != NONE && door->at.given && door->at.room == index && door->at.side != NO_SIDE)
            plan_set_open(&room->plan, door->at.cell, door->at.side, true);
}

void reshape_to_units(Level *level, int index) {
    Room *room = &level->rooms.items[index];
    const int width = (room->plan.width + UNIT_WIDTH - 1) / UNIT_WIDTH * UNIT_WIDTH,
              height = (room->plan.height + UNIT_HEIGHT - 1) / UNIT_HEIGHT * UNIT_HEIGHT;
    if (width == room->plan.width && height == room->plan.height)
        return;
    Swatch swatch = swatch_create(width, height, TERRAIN_SOLID);
    swatch_lift(&swatch, room, (Cell){0, 0});
    rebuild(room, &swatch);
}

void reshape_turn(Level *level, int index, Turn turn) {
    Room *room = &level->rooms.items[index];
    const Motion motion = {plan_bounds(&room->plan), .turn = turn};
    Swatch swatch = swatch_create(room->plan.width, room->plan.height, NO_GROUND);
    swatch_lift(&swatch, room, (Cell){0, 0});
    swatch_turn(&swatch, turn);
    rebuild(room, &swatch);
    carry_all(level, index, motion);
    if (level->rooms.count > 1)
        reshape_to_units(level, index);
}
