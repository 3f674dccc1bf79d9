#include "solve/levers.h"

Wishes wishes_of(const World *world) {
    uint64_t on = 0, off = 0;
    ARRAY_EACH(const WorldDoor, door, world->doors) {
        on |= door->terms.levers_on;
        off |= door->terms.levers_off;
    }
    return (Wishes){.plain = on ^ off, .fickle = on & off, .on = on};
}

Terms terms_on_edge(const World *world, Cell cell, Side side) {
    const int door = world_door_at(world, cell, side);
    return door == NONE ? (Terms){} : world->doors.items[door].terms;
}

uint64_t levers_asked(const World *world, Cell cell, Side side) {
    const Terms terms = terms_on_edge(world, cell, side);
    return terms.levers_on | terms.levers_off;
}
