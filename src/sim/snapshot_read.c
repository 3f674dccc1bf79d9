#include "level/names.h"
#include "sim/snapshot_parts.h"

/* How far from its room a place may be stated, in cells. */
enum { FARTHEST = 2 * PLAN_SIDE_LIMIT };

typedef struct {
    Run *run;
    const World *world;
    NameTable names;
    Part part;
    int subject;   /* the section's NPC, door or room; NONE if the level has it no more */
    int64_t cells; /* that may still be marked as seen */
} Reader;

static NameTable names_in(const World *world) {
    NameTable names = name_table();
    for (int i = 0; i < world->rooms.count; i++)
        name_table_add(&names, SECTION_ROOM, text_of(world->rooms.items[i].name.text), i);
    for (int i = 0; i < world->npcs.count; i++)
        name_table_add(&names, SECTION_NPC, text_of(world->npcs.items[i].source->name.text), i);
    for (int i = 0; i < world->things.count; i++) {
        const WorldThing *thing = &world->things.items[i];
        name_table_add(&names, (int)thing->kind, text_of(thing->source->name.text), i);
    }
    return names;
}

/* Takes ROOM X,Y, where `unit` steps make a cell. */
static bool take_place(const Reader *reader, Text *rest, int unit, Cell *place) {
    Text name;
    if (!text_take_word(rest, " ", &name) || !text_take_pair(rest, ',', &place->x, &place->y) ||
        abs(place->x / unit) > FARTHEST || abs(place->y / unit) > FARTHEST)
        return false;
    const int room = name_table_find(&reader->names, SECTION_ROOM, name);
    if (room == NONE) {
        *place = (Cell){LOST_PLACE * unit, LOST_PLACE * unit};
        return true;
    }
    const Rect area = reader->world->rooms.items[room].area;
    *place = cell_add(*place, (Cell){area.x * unit, area.y * unit});
    return true;
}

static bool read_point(const Reader *reader, Text text, Point *point) {
    Cell place = {0, 0};
    const bool is_sound = take_place(reader, &text, FIXED_ONE, &place);
    *point = (Point){place.x, place.y};
    return is_sound;
}

static bool read_vector(const Member *member, Text text, Point *vector) {
    return text_take_pair(&text, ',', &vector->x, &vector->y) && abs(vector->x) <= member->high &&
           abs(vector->y) <= member->high;
}

static bool read_angle(Text text, Angle *angle) {
    int number = 0;
    const bool is_sound = text_to_int(text, &number);
    *angle = (Angle)number;
    return is_sound;
}

static bool read_actions(Text text, uint32_t *actions) {
    for (Text word; text_take_word(&text, " ", &word);) {
        const int action = text_choice(word, ACTION_NAMES, ACTION_COUNT);
        if (action == NONE)
            return false;
        *actions |= ACTION_BIT(action);
    }
    return true;
}

/* KIND NAME. The thing is nullptr if the level has it no more. */
static bool read_thing(const Reader *reader, Text text, const WorldThing **thing) {
    Text word;
    text_take_word(&text, " ", &word);
    const int kind = section_named(word);
    if (kind == NONE || kind >= THING_KIND_COUNT)
        return false;
    *thing = world_thing(reader->world, name_table_find(&reader->names, kind, text_trim(text)));
    return true;
}

static bool read_holding(const Reader *reader, Text text, Holding *holding) {
    const WorldThing *thing = nullptr;
    const bool is_sound = read_thing(reader, text, &thing);
    if (thing)
        holding_add(holding, thing);
    return is_sound;
}

static bool read_mark(const Reader *reader, Text text) {
    const WorldThing *thing = nullptr;
    const bool is_sound = read_thing(reader, text, &thing);
    if (thing && thing_is(thing, IS_LIGHT))
        state_set_lamp(reader->run->state, thing, true);
    if (thing && thing_is(thing, IS_COLLECTED | IS_READ))
        state_set_found(reader->run->state, thing);
    return is_sound;
}

static int bell_named(const Reader *reader, Text name) {
    int bell = NONE;
    for (ThingKind kind = 0; kind < THING_KIND_COUNT && bell == NONE; kind++)
        if (thing_kind_is(kind, IS_BELL))
            bell = name_table_find(&reader->names, (int)kind, name);
    return bell;
}

static bool read_ways(Text text, Actor *actor) {
    actor->way_count = int_min(text.length, WAYS_KEPT);
    for (int i = 0; i < actor->way_count; i++) {
        if (text.bytes[i] < '0' || text.bytes[i] >= '0' + WAY_COUNT)
            return false;
        actor->ways[i] = (uint8_t)(text.bytes[i] - '0');
    }
    return text.length <= WAYS_KEPT;
}

static bool read_value(const Reader *reader, const Member *member, void *item, Text text) {
    void *value = (char *)item + member->offset;
    int *number = value;
    switch (member->type) {
    case MEMBER_INT:
        return text_to_int(text, number) && *number >= member->low && *number <= member->high;
    case MEMBER_CHOICE:
        *number = text_choice(text, member->choices, member->high);
        return *number != NONE;
    case MEMBER_FLAG:
        return text_to_flag(text, value);
    case MEMBER_ANGLE:
        return read_angle(text, value);
    case MEMBER_RANDOM:
        return text_to_hash(text, &((Random *)value)->state);
    case MEMBER_ACTIONS:
        return read_actions(text, value);
    case MEMBER_VECTOR:
        return read_vector(member, text, value);
    case MEMBER_POINT:
        return read_point(reader, text, value);
    case MEMBER_CELL:
        return take_place(reader, &text, 1, value);
    case MEMBER_HOLDING:
        return read_holding(reader, text, value);
    case MEMBER_MARKS:
        return read_mark(reader, text);
    case MEMBER_BELL:
        *number = bell_named(reader, text);
        return true;
    case MEMBER_NPC:
        *number = int_max(0, name_table_find(&reader->names, SECTION_NPC, text));
        return true;
    case MEMBER_WAYS:
        return read_ways(text, item);
    }
    return false;
}

static bool read_member(const Reader *reader, const IniLine *line) {
    State *state = reader->run->state;
    void *item = reader->part == PART_NPC ? (void *)&state->actors[reader->subject] : state;
    for (const Member *member = MEMBERS; member < MEMBERS + MEMBER_COUNT; member++)
        if (member->part == reader->part && text_is(line->key, member->key))
            return read_value(reader, member, item, line->value);
    return false;
}

static bool read_door(const Reader *reader, const IniLine *line) {
    State *state = reader->run->state;
    const bool is_open = text_is(line->key, "open");
    uint8_t *values = is_open ? state->door_open : state->door_hold;
    if (text_is(line->key, "used"))
        values = state->door_used;
    int number;
    if (!text_to_int(line->value, &number) || number < 0 || number > (is_open ? DOOR_WIDE_OPEN : UINT8_MAX))
        return false;
    values[reader->subject] = (uint8_t)number;
    return true;
}

static bool read_seen(Reader *reader, Text rest) {
    const Rect room = reader->world->rooms.items[reader->subject].area;
    for (Rect stretch; rect_take(&rest, &stretch);) {
        if (abs(stretch.x) > FARTHEST || abs(stretch.y) > FARTHEST || stretch.width > FARTHEST ||
            stretch.height > 1)
            return false;
        const Rect area =
            rect_overlap(room, (Rect){room.x + stretch.x, room.y + stretch.y, stretch.width, 1});
        reader->cells -= area.width;
        if (reader->cells < 0)
            return false;
        if (area.width)
            memset(&reader->run->seen[world_index(reader->world, (Cell){area.x, area.y})], true, area.width);
    }
    return !text_trim(rest).length;
}

static int door_named(const Reader *reader, Text name) {
    Cell cell;
    if (!take_place(reader, &name, 1, &cell) || side_named(text_trim(name)) == NO_SIDE)
        return NONE;
    return world_door_at(reader->world, cell, side_named(text_trim(name)));
}

static bool open_part(Reader *reader, const IniLine *line) {
    const int part = text_choice(line->key, PART_NAMES, PART_COUNT);
    if (part == NONE)
        return false;
    reader->part = (Part)part;
    reader->subject = 0;
    if (part == PART_NPC)
        reader->subject = name_table_find(&reader->names, SECTION_NPC, line->value);
    /* An empty way is not written, and a head start may have left one. */
    if (part == PART_NPC && reader->subject != NONE)
        reader->run->state->actors[reader->subject].way_count = 0;
    if (part == PART_SEEN)
        reader->subject = name_table_find(&reader->names, SECTION_ROOM, line->value);
    if (part == PART_DOOR)
        reader->subject = door_named(reader, line->value);
    return true;
}

static bool read_line(Reader *reader, const IniLine *line) {
    if (line->kind == INI_SECTION)
        return open_part(reader, line);
    if (line->kind != INI_ENTRY || reader->subject == NONE)
        return line->kind != INI_OTHER;
    if (reader->part == PART_DOOR)
        return read_door(reader, line);
    return reader->part == PART_SEEN ? read_seen(reader, line->value) : read_member(reader, line);
}

bool snapshot_read(IniReader *ini, bool changed, Run *run, bool *moved, Problems *problems) {
    const World *world = run->state->world;
    Reader reader = {.run = run, .world = world, .names = names_in(world), .cells = world_tile_count(world)};
    run->state->holding = run->state->checkpoint.holding = (Holding){};
    memset(run->seen, false, world_tile_count(world));

    bool is_sound = true;
    for (IniLine line; is_sound && reader.part != PART_END;) {
        if (!ini_next(ini, &line))
            is_sound = problems_error(problems, "damaged", WHOLE_FILE, "the file ends early");
        else if (!read_line(&reader, &line))
            is_sound = problems_error(problems, "damaged", line.position, "'%.*s' is no part of a saved run",
                                      TEXT_ARGS(line.raw));
    }
    if (is_sound)
        *moved = snapshot_mend(run->state, changed, &run->ticker);
    name_table_free(&reader.names);
    return is_sound;
}
