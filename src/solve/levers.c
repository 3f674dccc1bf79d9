#include "solve/levers.h"

Wishes wishes_of(const World *world) {
    uint64_t on = 0, off = 0;
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        on |= door->terms.levers_on;
        off |= door->terms.levers_off;
    }
    return (Wishes){.plain = on ^ off, .fickle = on & off, .on = on};
}

uint64_t levers_asked(const World *world, Cell cell, Side side) {
    const int door = world_door_at(world, cell, side);
    if (door == NONE)
        return 0;
    const Terms *terms = &world->doors.items[door].terms;
    return terms->levers_on | terms->levers_off;
}
