/* Turns a scenario's key locks into doors. A room's lock goes on each of its doors: whoever is inside has its
 * key already. A locked container becomes a closet in a corner of its room. */
#include <stdio.h>

#include "formats/scenario_keys.h"

typedef struct {
    Scenario *scenario;
    Keyring keyring;
    Ints finds; /* of each of the level's things */
} Locksmith;

static Cell middle_of(const Level *level, int room) {
    return (Cell){level->rooms.items[room].plan.width / 2, level->rooms.items[room].plan.height / 2};
}

/* A key comes into the level when something first needs it. */
static int thing_for(Locksmith *smith, const char *id) {
    Scenario *scenario = smith->scenario;
    const int number = (int)json_integer_value(json_object_get(smith->keyring.chosen, id));
    for (int thing = 0; thing < smith->finds.count; thing++)
        if (smith->finds.items[thing] == number)
            return thing;

    const Find *find = &smith->keyring.finds.items[number];
    const Position position = scenario_position(scenario, find->source);
    Cell cell = find->has_cell ? find->cell : middle_of(scenario->level, find->room);
    if (!find->has_cell && json_is_object(find->point))
        cell = scenario_nearest_cell(scenario, find->room, scenario_cell(scenario, find->room, find->point));
    Thing *key = level_add_thing(scenario->level, THING_KEY,
                                 scenario_name(scenario, NAMES_OF_KEYS, id, position).text);
    key->position = position;
    key->at = (Place){true, find->room, cell, NO_SIDE, position};
    ARRAY_PUSH(smith->finds, number);
    return smith->finds.count - 1;
}

static Door *add_door(Locksmith *smith, const char *const *keys, int count, Position position) {
    Level *level = smith->scenario->level;
    Name name;
    snprintf(name.text, sizeof name.text, "lock-%d", level->doors.count + 1);
    Door *door = level_add_door(level, name.text);
    door->position = position;
    for (int i = 0; i < count; i++) {
        bool is_new = keys[i];
        for (int j = 0; is_new && j < i; j++)
            is_new = !keys[j] || strcmp(keys[i], keys[j]) != 0;
        if (is_new)
            ARRAY_PUSH(door->needs, (Need){thing_for(smith, keys[i]), true});
    }
    return door;
}

static void lock_rooms(Locksmith *smith) {
    const Level *level = smith->scenario->level;
    Table pairs = TABLE_OF(Cell);
    for (int room = 0; room < level->rooms.count; room++)
        ARRAY_EACH(const Link, link, level->rooms.items[room].links) {
            const char *keys[] = {smith->keyring.locks[room], smith->keyring.locks[link->room]};
            if ((!keys[0] && !keys[1]) ||
                !table_insert(&pairs, &(Cell){int_min(room, link->room), int_max(room, link->room)}))
                continue;
            Door *door = add_door(smith, keys, COUNT_OF(keys),
                                  level->rooms.items[keys[0] ? room : link->room].position);
            door->between[0] = room;
            door->between[1] = link->room;
        }
    table_free(&pairs);
}

static bool is_at(Place place, int room, Cell cell) {
    return place.room == room && cell_equal(place.cell, cell);
}

static bool is_taken(const Level *level, int room, Cell cell) {
    bool taken = is_at(level->start, room, cell);
    ARRAY_EACH(const Thing, thing, level->things)
        taken |= is_at(thing->at, room, cell);
    ARRAY_EACH(const Npc, npc, level->npcs) {
        taken |= is_at(npc->at, room, cell);
        ARRAY_EACH(const Waypoint, waypoint, npc->waypoints)
            taken |= is_at(waypoint->at, room, cell);
    }
    return taken;
}

/* No door between rooms is ever in a corner. */
static void build_closet(Locksmith *smith, int thing) {
    Level *level = smith->scenario->level;
    const Find *find = &smith->keyring.finds.items[smith->finds.items[thing]];
    const Position position = level->things.items[thing].position;
    Room *room = &level->rooms.items[find->room];
    for (int corner = 0; corner < 4; corner++) {
        const Cell cell = {corner % 2 * (room->plan.width - 1), corner / 2 * (room->plan.height - 1)};
        if (is_taken(level, find->room, cell))
            continue;
        level->things.items[thing].at.cell = cell;
        plan_set_open(&room->plan, cell, cell.x ? WEST : EAST, false);
        room->drawn = true;
        add_door(smith, find->cases, find->case_count, position)->at =
            (Place){true, find->room, cell, cell.y ? NORTH : SOUTH, position};
        return;
    }
    problems_warn(smith->scenario->problems, "not-kept", position,
                  "room %s has no corner left for the locked container of this key, so it lies in the open",
                  room->name.text);
}

int scenario_add_locks(Scenario *scenario) {
    Level *level = scenario->level;
    Locksmith smith = {.scenario = scenario, .keyring = keyring_gather(scenario)};
    lock_rooms(&smith);
    /* A closet may bring in more keys. */
    for (int thing = 0; thing < smith.finds.count; thing++)
        if (smith.keyring.finds.items[smith.finds.items[thing]].case_count)
            build_closet(&smith, thing);

    /* With the exit in the last room, the proof is that all of the mission can be reached. */
    const int last = smith.keyring.last_room;
    if (level->doors.count)
        ARRAY_PUSH(level->exits, (Place){true, last, cell_step(middle_of(level, last), WEST), NO_SIDE,
                                         level->rooms.items[last].position});
    keyring_free(&smith.keyring);
    free(smith.finds.items);
    return level->doors.count;
}
