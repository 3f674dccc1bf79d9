#include "level/fields.h"

enum {
    IN_LEVEL = 1 << SECTION_LEVEL,
    IN_ROOM = 1 << SECTION_ROOM,
    IN_DOOR = 1 << SECTION_DOOR,
    IN_NPC = 1 << SECTION_NPC,
    IN_THINGS = (1 << THING_KIND_COUNT) - 1,
};

static_assert(SECTION_COUNT <= 32, "a field has a bit for each section");

const char *section_name(int section) {
    static const char *const NAMES[SECTION_COUNT] = {[SECTION_LEVEL] = "level", [SECTION_ROOM] = "room",
                                                     [SECTION_PLAN] = "plan",   [SECTION_TERRAIN] = "terrain",
                                                     [SECTION_EDGES] = "edges", [SECTION_DOOR] = "door",
                                                     [SECTION_NPC] = "npc"};
    return section < THING_KIND_COUNT ? THING_KINDS[section].name : NAMES[section];
}

int section_format(int section) {
    if (section >= 0 && section < THING_KIND_COUNT)
        return int_max(1, THING_KINDS[section].format);
    return section == SECTION_EDGES ? 2 : 1;
}

static const char *shape_name(int shape) {
    return SHAPE_NAMES[shape];
}

static const char *npc_kind_name(int kind) {
    return NPC_KINDS[kind].name;
}

static const char *side_name(int side) {
    return SIDE_NAMES[side];
}

static const char *patrol_name(int patrol) {
    return PATROL_NAMES[patrol];
}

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
    {IN_ROOM, "at", FIELD_PIN, .offset = offsetof(Room, pin), .format = 2},
    {IN_ROOM, "size", FIELD_SIZE, .offset = 0},
    {IN_ROOM, "theme", FIELD_REFERENCE, .offset = offsetof(Room, theme)},
    {IN_ROOM, "light", FIELD_INT, .offset = offsetof(Room, light), 0, 100},
    {IN_ROOM, "height", FIELD_INT, .offset = offsetof(Room, height), 1, STOREY_LIMIT, .format = 2},
    {IN_ROOM, "dark", FIELD_FLAG, .offset = offsetof(Room, dark), .format = 2},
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
    {IN_DOOR, "open", FIELD_FLAG, .offset = offsetof(Door, open), .format = 2},

    {IN_THINGS, "at", FIELD_PLACE, .offset = offsetof(Thing, at)},
    {IN_THINGS, "shape", FIELD_CHOICE, .offset = offsetof(Thing, shape), 0, SHAPE_COUNT, shape_name,
     .traits = IS_SHAPED},
    {IN_THINGS, "radius", FIELD_INT, .offset = offsetof(Thing, radius), 1, 16, .traits = IS_LIGHT},
    {IN_THINGS, "art", FIELD_REFERENCE, .offset = offsetof(Thing, art), .traits = IS_PICTURED},
    {IN_THINGS, "face", FIELD_CHOICE, .offset = offsetof(Thing, face), 0, SIDE_COUNT, side_name,
     .traits = IS_BELL, .format = 2},
    {IN_THINGS, "text", FIELD_PROSE, .offset = offsetof(Thing, text), .traits = IS_READ},

    {IN_NPC, "kind", FIELD_CHOICE, .offset = offsetof(Npc, kind), 0, NPC_KIND_COUNT, npc_kind_name},
    {IN_NPC, "at", FIELD_PLACE, .offset = offsetof(Npc, at)},
    {IN_NPC, "speed", FIELD_THOUSANDTHS, .offset = offsetof(Npc, speed), 0, 20000},
    {IN_NPC, "patrol", FIELD_CHOICE, .offset = offsetof(Npc, patrol), 0, PATROL_COUNT, patrol_name},
    {IN_NPC, "waypoint", FIELD_WAYPOINTS, .offset = 0},
    {IN_NPC, "bounds", FIELD_BOUNDS, .offset = offsetof(Npc, bounds)},
    {IN_NPC, "interval", FIELD_THOUSANDTHS, .offset = offsetof(Npc, interval), 0, DAY},
    {IN_NPC, "delay", FIELD_THOUSANDTHS, .offset = offsetof(Npc, delay), 0, LONGEST_DELAY, .format = 2},
    {IN_NPC, "sweep", FIELD_INT, .offset = offsetof(Npc, sweep), 0, 360, .format = 2},
    {IN_NPC, "asleep", FIELD_FLAG, .offset = offsetof(Npc, asleep)},
    {IN_NPC, "art", FIELD_REFERENCE, .offset = offsetof(Npc, art)},
    {IN_NPC, "text", FIELD_PROSE, .offset = offsetof(Npc, text)},
    {IN_NPC, "hint", FIELD_PROSE, .offset = offsetof(Npc, hint), .format = 2},
};

const int FIELD_COUNT = COUNT_OF(FIELDS);
static_assert(COUNT_OF(FIELDS) <= 64, "the reader keeps a bit for each field");

const Field *field_find(int section, Text key) {
    for (const Field *field = FIELDS; field < FIELDS + FIELD_COUNT; field++)
        if (field_is_in(field, section) && text_is(key, field->key))
            return field;
    return nullptr;
}

int section_named(Text name) {
    for (int section = 0; section < SECTION_COUNT; section++)
        if (text_is(name, section_name(section)))
            return section;
    return NONE;
}

int listing_kinds(int section) {
    return section == SECTION_TERRAIN ? TERRAIN_COUNT : EDGE_KIND_COUNT;
}

const char *listing_key(int section, int kind) {
    if (section == SECTION_TERRAIN)
        return kind == TERRAIN_SOLID ? nullptr : TERRAINS[kind].name;
    return edge_is((EdgeKind)kind, EDGE_LISTED) ? EDGE_KINDS[kind].name : nullptr;
}
