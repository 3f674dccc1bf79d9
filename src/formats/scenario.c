/* A BreakEscape scenario: JSON rooms and their connections, perhaps in an ERB template. */
#include "formats/scenario.h"

#include "base/embedded.h"
#include "formats/erb.h"

enum { USUAL_SIDE = 10 };
extern const Embedded ROOMS_FILES[];

bool scenario_is(Text bytes) {
    bytes = text_trim(bytes);
    return (text_starts(bytes, "{") || text_starts(bytes, "<%")) &&
           (text_search(bytes, "\"rooms\"") != NONE || text_search(bytes, "\"startRoom\"") != NONE);
}

static Cell size_of(const Scenario *scenario, const json_t *room) {
    const char *type = scenario_string(room, "type");
    Cell size = {0, 0};
    IniLine line;
    for (IniReader ini = ini_begin(ROOMS_FILES[0].contents); ini_next(&ini, &line);)
        if (line.kind == INI_ENTRY && text_is(line.key, type))
            text_take_pair(&line.value, 'x', &size.x, &size.y);
    if (size.x)
        return (Cell){size.x, size.y - WALL_ART_ROWS};
    problems_warn(scenario->problems, "unknown-type", scenario_position(scenario, room),
                  "the size of room type '%.60s' is not known, so it is taken for %dx%d tiles", type,
                  USUAL_SIDE, USUAL_SIDE);
    return (Cell){USUAL_SIDE, USUAL_SIDE - WALL_ART_ROWS};
}

/* As one line. */
static void take_prose(const Scenario *scenario, const json_t *object, const char *key, Buffer *out) {
    Text rest = text_of(scenario_string(object, key)), word;
    if (out->length)
        return;
    while (text_take_word(&rest, " \t\r\n", &word)) {
        if (out->length + 1 + 3 * word.length > PROSE_LIMIT) {
            problems_warn(scenario->problems, "not-kept", scenario_position(scenario, object),
                          "%s is cut to %d bytes", key, out->length);
            return;
        }
        if (out->length)
            buffer_byte(out, ' ');
        buffer_add_printable(out, word);
    }
}

static void add_room(Scenario *scenario, const char *id, json_t *source) {
    const Position position = scenario_position(scenario, source);
    const Cell size = size_of(scenario, source);
    json_object_set_new(scenario->room_numbers, id, json_integer(scenario->level->rooms.count));
    json_array_append(scenario->rooms, source);
    Room *room = level_add_room(scenario->level, scenario_name(scenario, NAMES_OF_ROOMS, id, position).text);
    room->position = room->plan_position = position;
    room->plan = plan_hall(size.x, size.y);
    take_prose(scenario, source, "name", &room->title);
    take_prose(scenario, source, "door_sign", &room->title);
    scenario_note_unused(scenario, SCOPE_ROOM, source,
                         "id name door_sign type connections exits npcs locked lockType requires");
}

static void add_link(const Scenario *scenario, Room *room, Side side, const json_t *name, Position position) {
    const int other = scenario_room(scenario, name);
    if (other != NONE)
        ARRAY_PUSH(room->links, (Link){side, other, position});
    else if (!json_is_null(name))
        problems_error(scenario->problems, "unknown-room", position,
                       "room %s has '%.60s' to its %s, but there is no such room", room->name.text,
                       json_is_string(name) ? json_string_value(name) : "a value that is no name",
                       SIDE_NAMES[side]);
}

static void add_links(const Scenario *scenario, Room *room, const json_t *source) {
    json_t *connections =
               json_object_get(source, json_object_get(source, "connections") ? "connections" : "exits"),
           *value;
    const Position position = scenario_position(scenario, connections);
    const char *key;
    json_object_foreach(connections, key, value) {
        const Side side = side_named(text_of(key));
        if (side == NO_SIDE)
            problems_warn(scenario->problems, "not-kept", position,
                          "room %s has a connection '%.60s', which is no side, and is left out",
                          room->name.text, key);
        else if (!json_is_array(value))
            add_link(scenario, room, side, value, position);
        else
            for (size_t i = 0; i < json_array_size(value); i++)
                add_link(scenario, room, side, json_array_get(value, i), position);
    }
}

/* They are an object by name, or a list with an id in each. */
static bool add_rooms(Scenario *scenario) {
    json_t *rooms = json_object_get(scenario->root, "rooms"), *source;
    const Position position = scenario_position(scenario, rooms);
    const size_t count = json_object_size(rooms) + json_array_size(rooms);
    if (!count)
        return problems_error(scenario->problems, "bad-scenario", position,
                              "a scenario needs an object \"rooms\" with a room in it");
    if (count > ROOM_LIMIT)
        return problems_error(scenario->problems, "too-large", position, "a level has at most %d rooms",
                              ROOM_LIMIT);

    const char *key;
    json_object_foreach(rooms, key, source) add_room(scenario, key, source);
    for (size_t i = 0; i < json_array_size(rooms); i++)
        add_room(scenario, scenario_string(json_array_get(rooms, i), "id"), json_array_get(rooms, i));
    for (size_t i = 0; i < count; i++)
        add_links(scenario, &scenario->level->rooms.items[i], json_array_get(scenario->rooms, i));
    return true;
}

static void add_start(const Scenario *scenario) {
    const json_t *name = json_object_get(scenario->root, "startRoom"),
                 *point = json_object_get(scenario->root, "startPosition");
    const Position position = scenario_position(scenario, point);
    if (name && scenario_room(scenario, name) == NONE)
        problems_error(scenario->problems, "unknown-room", position,
                       "startRoom names no room; make it one of \"rooms\"");
    const int room = int_max(0, scenario_room(scenario, name));
    const Plan *plan = &scenario->level->rooms.items[room].plan;
    const Cell cell = json_is_object(point) ? scenario_cell(scenario, room, point)
                                            : (Cell){plan->width / 2, plan->height - 1};
    scenario->level->start =
        (Place){true, room, scenario_nearest_cell(scenario, room, cell), NORTH, position};
}

static void import_scenario(Scenario *scenario, Buffer *understood) {
    Level *level = scenario->level;
    if (!add_rooms(scenario))
        return;
    take_prose(scenario, scenario->root, "name", &level->title);
    take_prose(scenario, scenario->root, "scenario_name", &level->title);
    take_prose(scenario, scenario->root, "scenario_brief", &level->intro);
    take_prose(scenario, scenario->root, "endGoal", &level->goal);
    add_start(scenario);
    for (int room = 0; room < level->rooms.count; room++)
        scenario_add_npcs(scenario, json_object_get(json_array_get(scenario->rooms, room), "npcs"), room);
    scenario_add_npcs(scenario, json_object_get(scenario->root, "npcs"), NONE);
    const int locks = scenario_add_locks(scenario);

    scenario_note_unused(scenario, SCOPE_SCENARIO, scenario->root,
                         "name scenario_name scenario_brief endGoal startRoom startPosition rooms npcs");
    scenario_warn_of_unused(scenario);
    buffer_printf(understood,
                  "a BreakEscape scenario (rooms %d, NPCs %d, locked doors %d, keys %d), from %s to %s",
                  level->rooms.count, level->npcs.count, locks, level->things.count,
                  level->rooms.items[level->start.room].name.text,
                  locks ? level->rooms.items[level->exits.items[0].room].name.text : "the farthest cell");
}

static void import_root(const Import *import, json_t *root, Text text) {
    Scenario scenario = {.level = import->level,
                         .problems = import->problems,
                         .root = root,
                         .objects = TABLE_OF(uintptr_t),
                         .rooms = json_array(),
                         .room_numbers = json_object(),
                         .people = json_array(),
                         .unused = {json_object(), json_object(), json_object()},
                         .names = {TABLE_OF(Name), TABLE_OF(Name), TABLE_OF(Name)}};
    scenario_find_positions(&scenario, text);
    import_scenario(&scenario, import->understood);

    table_free(&scenario.objects);
    free(scenario.positions.items);
    json_decref(scenario.rooms);
    json_decref(scenario.room_numbers);
    json_decref(scenario.people);
    for (int i = 0; i < SCOPE_COUNT; i++)
        json_decref(scenario.unused[i]);
    for (int i = 0; i < COUNT_OF(scenario.names); i++)
        table_free(&scenario.names[i]);
}

void scenario_read(const Import *import) {
    /* Parsed JSON takes some fifty times its size. */
    enum { JSON_LIMIT = 8 << 20 };
    if (import->bytes.length > JSON_LIMIT) {
        problems_error(import->problems, "too-large", WHOLE_FILE, "a scenario is at most 8 MiB");
        return;
    }
    Buffer text = {};
    json_error_t error;
    erb_expand(import->bytes, &text, import->problems);
    json_t *root = json_loadb(buffer_string(&text), text.length, JSON_REJECT_DUPLICATES, &error);
    if (json_is_object(root))
        import_root(import, root, buffer_text(&text));
    else if (root)
        problems_error(import->problems, "bad-scenario", (Position){1, 1},
                       "a scenario is an object, with \"rooms\" in it");
    else
        problems_error(
            import->problems, json_error_code(&error) == json_error_stack_overflow ? "too-large" : "bad-json",
            (Position){error.line, error.column}, "this is not JSON that can be read: %s", error.text);
    json_decref(root);
    buffer_free(&text);
}
