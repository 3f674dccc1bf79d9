/* Finds the item under the pointer, and its parts in the level. */
#include "plan/edits/edits.h"

static bool stands_at(const World *world, Place place, Cell cell) {
    return place.given && place.room != NONE && cell_equal(world_place(world, place), cell);
}

Pick pick_door(const World *world, Spot spot) {
    const Level *level = world->level;
    const int door = world_door_at(world, spot.cell, spot.side);
    if (door != NONE && world->doors.items[door].source)
        return (Pick){PICK_DOOR, (int)(world->doors.items[door].source - level->doors.items), 0};
    if (door != NONE &&
        int_max(world->doors.items[door].rooms[0], world->doors.items[door].rooms[1]) < level->rooms.count)
        return (Pick){PICK_JOINT, world->doors.items[door].rooms[0], world->doors.items[door].rooms[1]};
    for (int i = 0; i < level->doors.count; i++)
        if (stands_at(world, level->doors.items[i].at, spot.cell) &&
            level->doors.items[i].at.side == spot.side)
            return (Pick){PICK_DOOR, i, 0};
    return (Pick){};
}

Pick pick_at(const World *world, Spot spot) {
    const Level *level = world->level;
    Pick found = spot.side == NO_SIDE ? (Pick){} : pick_door(world, spot);
    if (found.kind)
        return found;
    for (int i = 0; i < level->npcs.count; i++)
        if (stands_at(world, level->npcs.items[i].at, spot.cell))
            return (Pick){PICK_NPC, i, 0};
    for (int i = 0; i < level->things.count; i++) {
        const Thing *thing = &level->things.items[i];
        if (!stands_at(world, thing->at, spot.cell))
            continue;
        /* Scenery gives way to anything else in its cell, unless the pointer is near an edge. */
        if (thing_is(world_thing(world, i), IS_SCENERY) == (spot.side != NO_SIDE))
            return (Pick){PICK_THING, i, 0};
        found = (Pick){PICK_THING, i, 0};
    }
    if (cell_equal(world->start, spot.cell) || stands_at(world, level->start, spot.cell))
        return (Pick){PICK_START, 0, 0};
    for (int i = 0; i < level->exits.count; i++)
        if (stands_at(world, level->exits.items[i], spot.cell))
            return (Pick){PICK_EXIT, i, 0};
    for (int i = 0; i < level->npcs.count; i++)
        for (int j = 0; j < level->npcs.items[i].waypoints.count; j++)
            if (stands_at(world, level->npcs.items[i].waypoints.items[j].at, spot.cell))
                return (Pick){PICK_WAYPOINT, i, j};
    return found;
}

bool pick_exists(const Level *level, Pick pick) {
    if (!level)
        return false;
    const int counts[] = {[PICK_NOTHING] = 1,
                          [PICK_ROOM] = level->rooms.count,
                          [PICK_START] = 1,
                          [PICK_EXIT] = level->exits.count,
                          [PICK_JOINT] = level->rooms.count,
                          [PICK_DOOR] = level->doors.count,
                          [PICK_THING] = level->things.count,
                          [PICK_NPC] = level->npcs.count,
                          [PICK_WAYPOINT] = level->npcs.count};
    if (pick.kind == PICK_JOINT)
        return int_max(pick.index, pick.part) < level->rooms.count &&
               level_are_connected(level, pick.index, pick.part) &&
               level_door_between(level, pick.index, pick.part) == NONE;
    return pick.index < counts[pick.kind] &&
           (pick.kind != PICK_WAYPOINT || pick.part < level->npcs.items[pick.index].waypoints.count);
}

Place *pick_place(Level *level, Pick pick) {
    switch (pick.kind) {
    case PICK_START:
        return &level->start;
    case PICK_EXIT:
        return &level->exits.items[pick.index];
    case PICK_DOOR:
        return &level->doors.items[pick.index].at;
    case PICK_THING:
        return &level->things.items[pick.index].at;
    case PICK_NPC:
        return &level->npcs.items[pick.index].at;
    case PICK_WAYPOINT:
        return &level->npcs.items[pick.index].waypoints.items[pick.part].at;
    default:
        return nullptr;
    }
}

bool pick_rooms(const Level *level, Pick pick, int rooms[2]) {
    rooms[0] = pick.kind == PICK_JOINT ? pick.index : NONE;
    rooms[1] = pick.part;
    if (pick.kind == PICK_DOOR)
        memcpy(rooms, level->doors.items[pick.index].between, 2 * sizeof(int));
    return rooms[0] != NONE && rooms[1] != NONE;
}

bool pick_spot(const World *world, Pick pick, Spot *spot) {
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        const bool is_joint = pick.kind == PICK_JOINT && !door->source && door->rooms[0] == pick.index &&
                              door->rooms[1] == pick.part;
        if (is_joint || (pick.kind == PICK_DOOR && door->source == &world->level->doors.items[pick.index])) {
            *spot = (Spot){door->cell, door->side};
            return true;
        }
    }
    Level level = *world->level;
    const Place *place = pick_place(&level, pick);
    const bool has_place = place && place->given && place->room != NONE &&
                           rect_has(rect_grow(world_bounds(world), PLAN_SIDE_LIMIT), place->cell);
    if (has_place)
        *spot = (Spot){world_place(world, *place), place->side};
    return has_place;
}

Rect selection_bounds(const World *world, const Selection *selection) {
    Rect bounds = selection->area;
    ARRAY_EACH(const Pick, pick, selection->picks) {
        Spot spot;
        Rect own = pick_spot(world, *pick, &spot) ? rect_around(spot.cell, 0) : (Rect){};
        if (pick->kind == PICK_ROOM)
            own = world->rooms.items[pick->index].area;
        if (own.width)
            bounds = bounds.width ? rect_union(bounds, own) : own;
    }
    return bounds;
}

int pick_section(const Level *level, Pick pick) {
    static const int SECTIONS[] = {[PICK_NOTHING] = SECTION_LEVEL, [PICK_ROOM] = SECTION_ROOM,
                                   [PICK_START] = SECTION_LEVEL,   [PICK_EXIT] = SECTION_LEVEL,
                                   [PICK_JOINT] = SECTION_DOOR,    [PICK_DOOR] = SECTION_DOOR,
                                   [PICK_NPC] = SECTION_NPC,       [PICK_WAYPOINT] = SECTION_NPC};
    return pick.kind == PICK_THING ? (int)level->things.items[pick.index].kind : SECTIONS[pick.kind];
}

Name *pick_name(Level *level, Pick pick) {
    return pick.kind == PICK_ROOM    ? &level->rooms.items[pick.index].name
           : pick.kind == PICK_DOOR  ? &level->doors.items[pick.index].name
           : pick.kind == PICK_THING ? &level->things.items[pick.index].name
           : pick.kind >= PICK_NPC   ? &level->npcs.items[pick.index].name
                                     : nullptr;
}
