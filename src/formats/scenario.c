/* A BreakEscape scenario: JSON rooms, their connections, and NPCs with patrols. */
#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>

#include "base/embedded.h"
#include "base/table.h"
#include "formats/readers.h"

enum { WALL_ART_ROWS = 2, PIXELS_A_TILE = 32, USUAL_SIDE = 10 };
extern const Embedded ROOMS_FILES[];

typedef struct {
    Level *level;
    Problems *problems;
    json_t *room_numbers; /* by their names in the file */
    Table room_names, npc_names;
} Importer;

bool scenario_is(Text bytes) {
    return text_starts(text_trim(bytes), "{");
}

static Cell size_of_type(const char *type) {
    Cell size = {USUAL_SIDE, USUAL_SIDE};
    IniLine line;
    for (IniReader ini = ini_begin(ROOMS_FILES[0].contents); type && ini_next(&ini, &line);)
        if (line.kind == INI_ENTRY && text_is(line.key, type))
            text_take_pair(&line.value, 'x', &size.x, &size.y);
    return (Cell){size.x, size.y - WALL_ART_ROWS};
}

static Name unique_name(Importer *importer, Table *taken, const char *what, const char *wanted) {
    Name base = name_of(text_of(*wanted ? wanted : what));
    for (char *letter = base.text; *letter; letter++)
        if (!isalnum((uint8_t)*letter) && *letter != '-')
            *letter = '_';
    Name name = base, folded = name_folded(text_of(name.text));
    for (int number = taken->count + 1; !table_insert(taken, &folded); number++) {
        snprintf(name.text, sizeof name.text, "%.28s_%d", base.text, number);
        folded = name_folded(text_of(name.text));
    }
    if (*wanted && strcmp(name.text, wanted) != 0)
        problems_warn(importer->problems, "renamed", WHOLE_FILE,
                      "%s '%.60s' is renamed %s, as its name is taken or cannot be used", what, wanted,
                      name.text);
    return name;
}

static int room_number(const Importer *importer, const json_t *name) {
    const json_t *number =
        json_is_string(name) ? json_object_get(importer->room_numbers, json_string_value(name)) : NULL;
    return number ? (int)json_integer_value(number) : NONE;
}

static int number_of(const json_t *object, const char *key, double scale, int highest) {
    return (int)fmax(-highest, fmin(highest, floor(json_number_value(json_object_get(object, key)) * scale)));
}

static Cell cell_of(const json_t *point, double scale) {
    return (Cell){number_of(point, "x", scale, PLAN_SIDE_LIMIT),
                  number_of(point, "y", scale, PLAN_SIDE_LIMIT) - WALL_ART_ROWS};
}

static void add_link(Importer *importer, Room *room, Side side, const json_t *name) {
    const int other = room_number(importer, name);
    if (other != NONE)
        ARRAY_PUSH(room->links, (Link){side, other, WHOLE_FILE});
    else if (!json_is_null(name))
        problems_error(importer->problems, "unknown-room", WHOLE_FILE,
                       "room %s has '%.60s' to its %s, but there is no such room", room->name.text,
                       json_is_string(name) ? json_string_value(name) : "a value that is no name",
                       SIDE_NAMES[side]);
}

static void add_links(Importer *importer, Room *room, json_t *connections) {
    const char *key;
    json_t *value;
    json_object_foreach(connections, key, value) {
        const Side side = side_named(text_of(key));
        if (side == NO_SIDE)
            problems_warn(importer->problems, "not-kept", WHOLE_FILE,
                          "room %s has a connection '%.60s', which is no side, and is left out",
                          room->name.text, key);
        else if (!json_is_array(value))
            add_link(importer, room, side, value);
        else
            for (size_t i = 0; i < json_array_size(value); i++)
                add_link(importer, room, side, json_array_get(value, i));
    }
}

static void add_waypoint(Npc *npc, int room, const json_t *point, int pause) {
    const int wait = json_object_get(point, "dwellTime") ? number_of(point, "dwellTime", 1, DAY) : pause;
    ARRAY_PUSH(npc->waypoints,
               (Waypoint){place_at(room, cell_of(point, 1), NO_SIDE), .wait = int_max(0, wait)});
}

/* A list holds points, or rooms with lists of points. */
static void add_waypoints(Importer *importer, Npc *npc, const json_t *list, int pause) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i), *points = json_object_get(item, "waypoints");
        const int room = points ? room_number(importer, json_object_get(item, "room")) : npc->at.room;
        if (room == NONE)
            problems_warn(importer->problems, "bad-route", WHOLE_FILE,
                          "the route of %s names a room that does not exist, so it keeps to its own",
                          npc->name.text);
        if (!points)
            add_waypoint(npc, room, item, pause);
        for (size_t j = 0; j < json_array_size(points); j++)
            add_waypoint(npc, room, json_array_get(points, j), pause);
    }
}

static void add_patrol(Importer *importer, Npc *npc, const json_t *patrol) {
    const json_t *bounds = json_object_get(patrol, "bounds"), *mode = json_object_get(patrol, "waypointMode");
    const int pause = number_of(patrol, "pauseTime", 1, DAY),
              speed = number_of(patrol, "speed", 1000.0 / PIXELS_A_TILE, 20000);
    if (!json_is_object(patrol) || json_is_false(json_object_get(patrol, "enabled")))
        return;
    if (speed > 0)
        npc->speed = speed;
    add_waypoints(
        importer, npc,
        json_object_get(patrol, json_array_size(json_object_get(patrol, "route")) ? "route" : "waypoints"),
        pause);
    npc->patrol = !npc->waypoints.count ? PATROL_WANDER
                  : json_is_string(mode) && text_is(text_of(json_string_value(mode)), "random")
                      ? PATROL_RANDOM
                      : NONE;
    if (npc->patrol != PATROL_WANDER)
        return;
    const Cell corner = cell_of(bounds, 1.0 / PIXELS_A_TILE);
    const Rect area = {corner.x, corner.y, number_of(bounds, "width", 1.0 / PIXELS_A_TILE, PLAN_SIDE_LIMIT),
                       number_of(bounds, "height", 1.0 / PIXELS_A_TILE, PLAN_SIDE_LIMIT)};
    npc->bounds = rect_overlap(area, plan_bounds(&importer->level->rooms.items[npc->at.room].plan));
    npc->interval = int_max(0, number_of(patrol, "changeDirectionInterval", 1, DAY));
}

static void add_npc(Importer *importer, int room, const json_t *source) {
    const json_t *id = json_object_get(source, "id"), *position = json_object_get(source, "position"),
                 *sight = json_object_get(source, "los");
    const Room *home = &importer->level->rooms.items[room];
    const Name name =
        unique_name(importer, &importer->npc_names, "npc", json_is_string(id) ? json_string_value(id) : "");
    if (!json_is_object(position)) {
        problems_warn(importer->problems, "not-kept", WHOLE_FILE, "npc %s has no position, and is left out",
                      name.text);
        return;
    }
    const Cell stated = cell_of(position, 1), cell = {int_clamp(stated.x, 0, home->plan.width - 1),
                                                      int_clamp(stated.y, 0, home->plan.height - 1)};
    if (!cell_equal(stated, cell))
        problems_warn(importer->problems, "moved", WHOLE_FILE,
                      "npc %s stands outside the floor of room %s, and is moved to %d,%d", name.text,
                      home->name.text, cell.x, cell.y);
    Npc *npc = level_add_npc(importer->level, name.text);
    npc->kind =
        json_is_object(sight) && !json_is_false(json_object_get(sight, "enabled")) ? NPC_GUARD : NPC_FRIEND;
    npc->at = place_at(room, cell, NO_SIDE);
    add_patrol(importer, npc, json_object_get(json_object_get(source, "behavior"), "patrol"));
}

static void warn_of_losses(Importer *importer, json_t *rooms) {
    static const char *const LOST[][2] = {
        {"locked", "locks"}, {"objects", "objects"}, {"dimensions", "stated dimensions"}};
    for (int i = 0; i < COUNT_OF(LOST); i++) {
        Buffer names = {0};
        const char *key;
        json_t *room;
        json_object_foreach(rooms, key, room) {
            const json_t *value = json_object_get(room, LOST[i][0]);
            if (value && !json_is_false(value) && names.length < 400)
                buffer_printf(&names, "%s%.60s", names.length ? ", " : "", key);
        }
        if (names.length)
            problems_warn(importer->problems, "not-kept", WHOLE_FILE,
                          "a level cannot hold the %s of these rooms: %s", LOST[i][1], names.bytes);
        buffer_free(&names);
    }
}

static void add_rooms(Importer *importer, json_t *rooms) {
    Level *level = importer->level;
    const char *key;
    json_t *source;
    json_object_foreach(rooms, key, source) {
        const Cell size = size_of_type(json_string_value(json_object_get(source, "type")));
        json_object_set_new(importer->room_numbers, key, json_integer(level->rooms.count));
        const Name name = unique_name(importer, &importer->room_names, "room", key);
        level_add_room(level, name.text)->plan = plan_hall(size.x, size.y);
    }
    int room = 0;
    json_object_foreach(rooms, key, source) {
        const json_t *npcs = json_object_get(source, "npcs");
        add_links(importer, &level->rooms.items[room], json_object_get(source, "connections"));
        if (importer->npc_names.count + json_array_size(npcs) > NPC_LIMIT) {
            problems_error(importer->problems, "too-large", WHOLE_FILE, "a level has at most %d npcs",
                           NPC_LIMIT);
            return;
        }
        for (size_t i = 0; i < json_array_size(npcs); i++)
            add_npc(importer, room, json_array_get(npcs, i));
        room++;
    }
}

static void import(const json_t *root, Level *level, Problems *problems) {
    json_t *rooms = json_object_get(root, "rooms");
    const json_t *title = json_object_get(root, "name"), *start = json_object_get(root, "startRoom");
    if (!json_object_size(rooms)) {
        problems_error(problems, "bad-scenario", WHOLE_FILE,
                       "a scenario needs an object \"rooms\" with a room in it");
        return;
    }
    if (json_object_size(rooms) > ROOM_LIMIT) {
        problems_error(problems, "too-large", WHOLE_FILE, "a level has at most %d rooms", ROOM_LIMIT);
        return;
    }
    Importer importer = {level, problems, json_object(), TABLE_OF(Name), TABLE_OF(Name)};
    if (json_is_string(title) && json_string_length(title) < 200)
        buffer_add_printable(&level->title, text_of(json_string_value(title)));
    add_rooms(&importer, rooms);
    warn_of_losses(&importer, rooms);
    const int room = room_number(&importer, start);
    if (room != NONE)
        level->start = place_at(
            room, (Cell){level->rooms.items[room].plan.width / 2, level->rooms.items[room].plan.height - 1},
            NORTH);
    else if (start)
        problems_error(problems, "unknown-room", WHOLE_FILE,
                       "startRoom names no room; make it one of \"rooms\"");
    json_decref(importer.room_numbers);
    table_free(&importer.room_names);
    table_free(&importer.npc_names);
}

void scenario_read(Text bytes, Level *level, Problems *problems) {
    /* Parsed JSON takes some fifty times its size. */
    enum { JSON_LIMIT = 8 << 20 };
    if (bytes.length > JSON_LIMIT) {
        problems_error(problems, "too-large", WHOLE_FILE, "a scenario is at most 8 MiB");
        return;
    }
    json_error_t error;
    json_t *root = json_loadb(bytes.bytes, bytes.length, JSON_REJECT_DUPLICATES, &error);
    if (root)
        import(root, level, problems);
    else
        problems_error(
            problems, json_error_code(&error) == json_error_stack_overflow ? "too-large" : "bad-json",
            (Position){error.line, error.column}, "this is not JSON that can be read: %s", error.text);
    json_decref(root);
}
