/* Which cell a line of the level file is about. */
#include "world/world.h"

static bool locate_place(const World *world, Place place, Position section, int line, Cell *cell) {
    if (!place.given || place.room == NONE || (place.position.line != line && section.line != line))
        return false;
    *cell = world_place(world, place);
    return true;
}

static bool locate_in_room(const WorldRoom *room, Position position, Cell *cell) {
    const Room *source = room->source;
    const Rect area = room->area;
    bool found = source->position.line == position.line || source->pin.position.line == position.line ||
                 source->plan_position.line == position.line;
    *cell = (Cell){area.x + area.width / 2, area.y + area.height / 2};
    ARRAY_EACH(const Link, link, source->links)
        found |= link->position.line == position.line;
    ARRAY_EACH(const Patch, patch, source->patches)
        if (patch->position.line == position.line) {
            *cell = (Cell){area.x + patch->area.x, area.y + patch->area.y};
            return true;
        }
    ARRAY_EACH(const Fence, fence, source->fences)
        if (fence->position.line == position.line) {
            *cell = (Cell){area.x + fence->area.x, area.y + fence->area.y};
            return true;
        }
    /* Rows as TRBL writes them: five columns a cell, and no gaps. */
    const int row = position.line - source->plan_position.line -
                    (source->position.line != 0 || source->plan_position.column != 1);
    if (found || !source->drawn || row < 0 || row >= area.height)
        return found;
    *cell = (Cell){area.x + int_min(position.column / 5, area.width - 1), area.y + row};
    return true;
}

bool world_locate(const World *world, Position position, Cell *cell) {
    const Level *level = world->level;
    const int line = position.line;
    if (!line)
        return false;
    if (locate_place(world, level->start, WHOLE_FILE, line, cell))
        return true;
    ARRAY_EACH(const Place, place, level->exits)
        if (locate_place(world, *place, WHOLE_FILE, line, cell))
            return true;
    ARRAY_EACH(const Thing, thing, level->things)
        if (locate_place(world, thing->at, thing->position, line, cell) ||
            locate_place(world, thing->at, thing->art.position, line, cell))
            return true;
    ARRAY_EACH(const Door, door, level->doors)
        if (locate_place(world, door->at, door->position, line, cell))
            return true;
    ARRAY_EACH(const WorldDoor, door, world->doors)
        if (door->source && door->source->position.line == line) {
            *cell = door->cell;
            return true;
        }
    ARRAY_EACH(const Npc, npc, level->npcs) {
        if (locate_place(world, npc->at, npc->position, line, cell))
            return true;
        ARRAY_EACH(const Waypoint, waypoint, npc->waypoints)
            if (locate_place(world, waypoint->at, WHOLE_FILE, line, cell))
                return true;
    }
    for (int room = 0; room < level->rooms.count; room++)
        if (locate_in_room(&world->rooms.items[room], position, cell))
            return true;
    return false;
}
