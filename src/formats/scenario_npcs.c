/* A scenario's NPCs, and their patrols. */
#include "formats/scenario.h"

static void add_waypoint(const Scenario *scenario, Npc *npc, int room, const json_t *point, int pause) {
    const int wait =
        json_object_get(point, "dwellTime") ? scenario_number(point, "dwellTime", 1, DAY) : pause;
    const Place place = {true, room, scenario_cell(scenario, room, point), NO_SIDE,
                         scenario_position(scenario, point)};
    ARRAY_PUSH(npc->waypoints, (Waypoint){place, .wait = int_max(0, wait)});
}

/* A list holds points, or rooms with lists of points. Other rooms count only under `multiRoom`. */
static void add_waypoints(const Scenario *scenario, Npc *npc, const json_t *patrol, const json_t *list) {
    const int pause = scenario_number(patrol, "pauseTime", 1, DAY);
    const bool roams = json_is_true(json_object_get(patrol, "multiRoom"));
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i), *points = json_object_get(item, "waypoints");
        const int room = points ? scenario_room(scenario, json_object_get(item, "room")) : npc->at.room;
        if (room == NONE || (room != npc->at.room && !roams)) {
            problems_warn(scenario->problems, "bad-route", scenario_position(scenario, item),
                          "the route of %s names %s, so that part is left out", npc->name.text,
                          room == NONE ? "a room that does not exist"
                                       : "another room without \"multiRoom\": true");
            continue;
        }
        if (!points)
            add_waypoint(scenario, npc, room, item, pause);
        for (size_t j = 0; j < json_array_size(points); j++)
            add_waypoint(scenario, npc, room, json_array_get(points, j), pause);
    }
}

static void add_bounds(const Scenario *scenario, Npc *npc, const json_t *bounds) {
    const double tiles = 1.0 / PIXELS_A_TILE;
    const Rect area = {scenario_number(bounds, "x", tiles, PLAN_SIDE_LIMIT),
                       scenario_number(bounds, "y", tiles, PLAN_SIDE_LIMIT) - WALL_ART_ROWS,
                       scenario_number(bounds, "width", tiles, PLAN_SIDE_LIMIT),
                       scenario_number(bounds, "height", tiles, PLAN_SIDE_LIMIT)};
    npc->bounds = rect_overlap(area, plan_bounds(&scenario->level->rooms.items[npc->at.room].plan));
    if (bounds && (npc->bounds.width != area.width || npc->bounds.height != area.height))
        problems_warn(scenario->problems, "moved", scenario_position(scenario, bounds),
                      "the bounds of %s reach past its room's floor, and are cut to it", npc->name.text);
}

static void add_patrol(const Scenario *scenario, Npc *npc, const json_t *patrol) {
    if (!json_is_object(patrol) || json_is_false(json_object_get(patrol, "enabled")))
        return;
    const int speed = scenario_number(patrol, "speed", 1000.0 / PIXELS_A_TILE, 20000);
    if (speed > 0)
        npc->speed = speed;

    const bool roams = json_is_true(json_object_get(patrol, "multiRoom"));
    const json_t *route = json_object_get(patrol, "route"), *own = json_object_get(patrol, "waypoints");
    add_waypoints(scenario, npc, patrol,
                  json_array_size(route) && (roams || !json_array_size(own)) ? route : own);
    if (npc->waypoints.count) {
        npc->patrol =
            text_is(text_of(scenario_string(patrol, "waypointMode")), "random") ? PATROL_RANDOM : NONE;
        return;
    }
    npc->patrol = PATROL_WANDER;
    npc->interval = int_max(0, scenario_number(patrol, "changeDirectionInterval", 1, DAY));
    add_bounds(scenario, npc, json_object_get(patrol, "bounds"));
}

/* The room that it names for itself, else the one that lists it, else the start's. */
static int home_of(const Scenario *scenario, const json_t *source, int listed_in) {
    static const char *const KEYS[] = {"startRoom", "roomId", "room"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const json_t *name = json_object_get(source, KEYS[i]);
        if (scenario_room(scenario, name) != NONE)
            return scenario_room(scenario, name);
        if (json_is_string(name))
            problems_warn(scenario->problems, "unknown-room", scenario_position(scenario, source),
                          "this NPC's %s names no room, and is passed over", KEYS[i]);
    }
    return listed_in == NONE ? scenario->level->start.room : listed_in;
}

static void add_npc(Scenario *scenario, json_t *source, int listed_in) {
    const json_t *behaviour = json_object_get(source, "behavior"), *sight = json_object_get(source, "los");
    const json_t *point =
        json_object_get(json_object_get(source, "position") ? source : behaviour, "position");
    const Position position = scenario_position(scenario, source);
    const Name name = scenario_name(scenario, NAMES_OF_NPCS, scenario_string(source, "id"), position);
    const int room = home_of(scenario, source, listed_in);
    const Cell stated = scenario_cell(scenario, room, point),
               cell = scenario_nearest_cell(scenario, room, stated);
    json_array_append_new(scenario->people, json_pack("[Oiii]", source, room, cell.x, cell.y));
    if (!json_is_object(point)) {
        problems_warn(scenario->problems, "not-kept", position, "npc %s has no position, and is left out",
                      name.text);
        return;
    }
    if (!cell_equal(stated, cell))
        problems_warn(scenario->problems, "moved", position,
                      "npc %s stands outside the floor of room %s, and is moved to %d,%d", name.text,
                      scenario->level->rooms.items[room].name.text, cell.x, cell.y);

    Npc *npc = level_add_npc(scenario->level, name.text);
    npc->position = position;
    npc->kind =
        json_is_object(sight) && !json_is_false(json_object_get(sight, "enabled")) ? NPC_GUARD : NPC_FRIEND;
    npc->at = (Place){true, room, cell, NO_SIDE, position};
    add_patrol(scenario, npc, json_object_get(behaviour, "patrol"));
    scenario_note_unused(scenario, SCOPE_NPC, source,
                         "id npcType position startRoom roomId room behavior los");
    scenario_note_unused(scenario, SCOPE_NPC, json_object_get(source, "behavior"), "patrol position");
}

void scenario_add_npcs(Scenario *scenario, const json_t *npcs, int room) {
    if (json_array_size(scenario->people) + json_array_size(npcs) > NPC_LIMIT) {
        problems_error(scenario->problems, "too-large", scenario_position(scenario, json_array_get(npcs, 0)),
                       "a level has at most %d npcs", NPC_LIMIT);
        return;
    }
    for (size_t i = 0; i < json_array_size(npcs); i++)
        add_npc(scenario, json_array_get(npcs, i), room);
}
