#include "level/fields.h"

enum {
    IN_LEVEL = 1 << SECTION_LEVEL,
    IN_ROOM = 1 << SECTION_ROOM,
    IN_DOOR = 1 << SECTION_DOOR,
    IN_NPC = 1 << SECTION_NPC,
    IN_THINGS = (1 << THING_KIND_COUNT) - 1,

};

const char *const SECTION_NAMES[SECTION_COUNT] = {"key",     "lever", "seal",  "checkpoint", "lamp",
                                                  "decor",   "note",  "level", "room",       "plan",
                                                  "terrain", "door",  "npc"};

const Field FIELDS[] = {
    {IN_LEVEL, "format", FIELD_FORMAT, .offset = 0},
    {IN_LEVEL, "title", FIELD_PROSE, .offset = offsetof(Level, title)},
    {IN_LEVEL, "goal", FIELD_PROSE, .offset = offsetof(Level, goal)},
    {IN_LEVEL, "intro", FIELD_PROSE, .offset = offsetof(Level, intro)},
    {IN_LEVEL, "outro", FIELD_PROSE, .offset = offsetof(Level, outro)},
    {IN_LEVEL, "theme", FIELD_REFERENCE, .offset = offsetof(Level, theme)},
    {IN_LEVEL, "par", FIELD_THOUSANDTHS, .offset = offsetof(Level, par), 0, DAY},
    {IN_LEVEL, "start", FIELD_PLACE, .offset = offsetof(Level, start)},
    {IN_LEVEL, "exit", FIELD_PLACES, .offset = offsetof(Level, exits)},

    {IN_ROOM, "title", FIELD_PROSE, .offset = offsetof(Room, title)},
    {IN_ROOM, "size", FIELD_SIZE, .offset = 0},
    {IN_ROOM, "theme", FIELD_REFERENCE, .offset = offsetof(Room, theme)},
    {IN_ROOM, "light", FIELD_INT, .offset = offsetof(Room, light), 0, 100},
    {IN_ROOM, "safe", FIELD_FLAG, .offset = offsetof(Room, safe)},
    {IN_ROOM, "north", FIELD_LINKS, .low = NORTH},
    {IN_ROOM, "east", FIELD_LINKS, .low = EAST},
    {IN_ROOM, "south", FIELD_LINKS, .low = SOUTH},
    {IN_ROOM, "west", FIELD_LINKS, .low = WEST},

    {IN_DOOR, "between", FIELD_BETWEEN, .offset = 0},
    {IN_DOOR, "at", FIELD_PLACE, .offset = offsetof(Door, at)},
    {IN_DOOR, "key", FIELD_NEEDS, .low = THING_KEY},
    {IN_DOOR, "lever", FIELD_NEEDS, .low = THING_LEVER},
    {IN_DOOR, "oneway", FIELD_FLAG, .offset = offsetof(Door, oneway)},
    {IN_DOOR, "secret", FIELD_FLAG, .offset = offsetof(Door, secret)},

    {IN_THINGS, "at", FIELD_PLACE, .offset = offsetof(Thing, at)},
    {1 << THING_KEY, "shape", FIELD_CHOICE, .offset = offsetof(Thing, shape), 0, SHAPE_COUNT, SHAPE_NAMES},
    {1 << THING_LAMP, "radius", FIELD_INT, .offset = offsetof(Thing, radius), 1, 16},
    {1 << THING_DECOR, "art", FIELD_REFERENCE, .offset = offsetof(Thing, art)},
    {1 << THING_NOTE, "text", FIELD_PROSE, .offset = offsetof(Thing, text)},

    {IN_NPC, "kind", FIELD_CHOICE, .offset = offsetof(Npc, kind), 0, NPC_KIND_COUNT, NPC_KIND_NAMES},
    {IN_NPC, "at", FIELD_PLACE, .offset = offsetof(Npc, at)},
    {IN_NPC, "speed", FIELD_THOUSANDTHS, .offset = offsetof(Npc, speed), 0, 20000},
    {IN_NPC, "patrol", FIELD_CHOICE, .offset = offsetof(Npc, patrol), 0, PATROL_COUNT, PATROL_NAMES},
    {IN_NPC, "waypoint", FIELD_WAYPOINTS, .offset = 0},
    {IN_NPC, "bounds", FIELD_BOUNDS, .offset = offsetof(Npc, bounds)},
    {IN_NPC, "interval", FIELD_THOUSANDTHS, .offset = offsetof(Npc, interval), 0, DAY},
    {IN_NPC, "asleep", FIELD_FLAG, .offset = offsetof(Npc, asleep)},
    {IN_NPC, "art", FIELD_REFERENCE, .offset = offsetof(Npc, art)},
    {IN_NPC, "text", FIELD_PROSE, .offset = offsetof(Npc, text)},
};

const int FIELD_COUNT = COUNT_OF(FIELDS);

const Field *field_find(int section, Text key) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field_is_in(field, section) && text_is(key, field->key))
            return field;
    return NULL;
}

int section_named(Text name) {
    return text_choice(name, SECTION_NAMES, SECTION_COUNT);
}
