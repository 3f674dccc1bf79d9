#include "formats/scenario_keys.h"

enum { FIND_LIMIT = 256 /* as many as a level can hold */, DEEPEST_LIST = 8 };

/* A list that is being searched, and what is known of all in it. */
typedef struct {
    const json_t *list;
    Find around;
    int depth;
} Shelf;

static bool is_locked(const json_t *object) {
    return json_is_true(json_object_get(object, "locked"));
}

static bool has_key_lock(const json_t *object) {
    return is_locked(object) && strcmp(scenario_string(object, "lockType"), "key") == 0;
}

static void warn_of_lock(const Scenario *scenario, const json_t *object, const char *what, const char *name) {
    const char *type = scenario_string(object, "lockType");
    problems_warn(scenario->problems, "not-kept", scenario_position(scenario, object),
                  "the %.20s%slock of %s '%.60s' is left open, as a level has only key locks", type,
                  *type ? " " : "", what, name);
}

/* "" for what is no key. */
static const char *id_of(const json_t *item) {
    const char *type = scenario_string(item, "type");
    if (strcmp(type, LOCKPICK) == 0)
        return LOCKPICK;
    if (*scenario_string(item, "key_id"))
        return scenario_string(item, "key_id");
    return strcmp(type, "key") == 0 ? scenario_string(item, *scenario_string(item, "keyId") ? "keyId" : "id")
                                    : "";
}

static void search(const Scenario *scenario, Keyring *keyring, const json_t *list, Find around) {
    static const char *const INSIDE[] = {"contents", "tableItems", "itemsHeld"};
    ARRAY(Shelf) shelves = {};
    ARRAY_PUSH(shelves, (Shelf){list, around, 0});
    while (shelves.count) {
        const Shelf shelf = shelves.items[--shelves.count];
        for (size_t i = 0; i < json_array_size(shelf.list); i++) {
            Find find = shelf.around;
            find.source = json_array_get(shelf.list, i);
            find.id = id_of(find.source);
            if (!shelf.depth)
                find.point = json_object_get(find.source, "position");
            if (*find.id && keyring->finds.count < FIND_LIMIT)
                ARRAY_PUSH(keyring->finds, find);
            else if (*find.id)
                problems_error(scenario->problems, "too-large", scenario_position(scenario, find.source),
                               "a scenario has at most %d keys", FIND_LIMIT);

            if (has_key_lock(find.source) && find.case_count < DEEPEST_CASE)
                find.cases[find.case_count++] = scenario_string(find.source, "requires");
            else if (is_locked(find.source))
                warn_of_lock(scenario, find.source, "object", scenario_string(find.source, "name"));
            for (int j = 0; j < COUNT_OF(INSIDE) && shelf.depth < DEEPEST_LIST; j++)
                if (json_object_get(find.source, INSIDE[j]))
                    ARRAY_PUSH(shelves,
                               (Shelf){json_object_get(find.source, INSIDE[j]), find, shelf.depth + 1});
        }
    }
    free(shelves.items);
}

static void search_everywhere(const Scenario *scenario, Keyring *keyring) {
    const Place start = scenario->level->start;
    search(scenario, keyring, json_object_get(scenario->root, "startItemsInInventory"),
           (Find){.room = start.room, .has_cell = true, .cell = start.cell});
    for (int room = 0; room < scenario->level->rooms.count; room++)
        search(scenario, keyring, json_object_get(json_array_get(scenario->rooms, room), "objects"),
               (Find){.room = room});
    for (size_t i = 0; i < json_array_size(scenario->people); i++) {
        Find holder = {.has_cell = true};
        json_t *npc;
        json_unpack(json_array_get(scenario->people, i), "[oiii]", &npc, &holder.room, &holder.cell.x,
                    &holder.cell.y);
        search(scenario, keyring, json_object_get(npc, "itemsHeld"), holder);
    }
}

static bool exists(const Keyring *keyring, const char *id) {
    ARRAY_EACH(const Find, find, keyring->finds)
        if (strcmp(find->id, id) == 0)
            return true;
    return false;
}

/* What opens a lock that asks for `id`, or nullptr. */
static const char *opener(const Scenario *scenario, const Keyring *keyring, const char *id,
                          const json_t *owner) {
    if (exists(keyring, id))
        return id;
    if (exists(keyring, LOCKPICK))
        return LOCKPICK;
    const Position position = scenario_position(scenario, owner);
    if (*id)
        problems_warn(scenario->problems, "no-key", position,
                      "nothing has the key_id '%.60s', so the lock that requires it is left open", id);
    else
        problems_warn(scenario->problems, "no-key", position,
                      "this key lock has no 'requires' to name its key, so it is left open");
    return nullptr;
}

static void match_locks(const Scenario *scenario, Keyring *keyring) {
    for (int room = 0; room < scenario->level->rooms.count; room++) {
        const json_t *source = json_array_get(scenario->rooms, room);
        if (has_key_lock(source) && room != scenario->level->start.room)
            keyring->locks[room] = opener(scenario, keyring, scenario_string(source, "requires"), source);
        else if (is_locked(source) && !has_key_lock(source))
            warn_of_lock(scenario, source, "room", scenario->level->rooms.items[room].name.text);
    }
    ARRAY_EACH(Find, find, keyring->finds) {
        const int count = find->case_count;
        find->case_count = 0;
        for (int i = 0; i < count; i++) {
            find->cases[find->case_count] = opener(scenario, keyring, find->cases[i], find->source);
            find->case_count += find->cases[find->case_count] != nullptr;
        }
    }
}

/* A walk through the mission, which opens whatever it can. */
typedef struct {
    const Level *level;
    Keyring *keyring;
    bool *entered;
    bool may_pick; /* one lock, as nothing else gets on */
} Walk;

static bool opens(Walk *walk, const char **lock) {
    if (!*lock || json_object_get(walk->keyring->chosen, *lock))
        return true;
    if (!walk->may_pick || !json_object_get(walk->keyring->chosen, LOCKPICK))
        return false;
    *lock = LOCKPICK;
    walk->may_pick = false;
    return true;
}

static bool take_finds(Walk *walk) {
    bool took = false;
    ARRAY_EACH(Find, find, walk->keyring->finds) {
        bool is_free = walk->entered[find->room] && !json_object_get(walk->keyring->chosen, find->id);
        for (int i = 0; is_free && i < find->case_count; i++)
            is_free = opens(walk, &find->cases[i]);
        if (is_free)
            json_object_set_new(walk->keyring->chosen, find->id,
                                json_integer(find - walk->keyring->finds.items));
        took |= is_free;
    }
    return took;
}

static bool enter_rooms(Walk *walk) {
    bool entered_any = false;
    for (int room = 0; room < walk->level->rooms.count; room++)
        ARRAY_EACH(const Link, link, walk->level->rooms.items[room].links) {
            const int beyond = walk->entered[room] ? link->room : room;
            if (walk->entered[room] == walk->entered[link->room] ||
                !opens(walk, &walk->keyring->locks[beyond]))
                continue;
            walk->entered[beyond] = entered_any = true;
            walk->keyring->last_room = beyond;
        }
    return entered_any;
}

static void walk_through(const Level *level, Keyring *keyring) {
    Walk walk = {level, keyring, NEW(bool, level->rooms.count), false};
    walk.entered[level->start.room] = true;
    for (bool is_stuck = false;;) {
        walk.may_pick = is_stuck;
        const bool entered = enter_rooms(&walk), took = take_finds(&walk);
        if (is_stuck && walk.may_pick)
            break;
        is_stuck = !entered && !took;
    }

    for (int room = 0; room < level->rooms.count; room++)
        if (!walk.entered[room] && keyring->locks[room])
            keyring->last_room = room;
    for (int i = 0; i < keyring->finds.count; i++)
        if (!json_object_get(keyring->chosen, keyring->finds.items[i].id))
            json_object_set_new(keyring->chosen, keyring->finds.items[i].id, json_integer(i));
    free(walk.entered);
}

Keyring keyring_gather(const Scenario *scenario) {
    const Level *level = scenario->level;
    Keyring keyring = {.chosen = json_object(),
                       .locks = NEW(const char *, level->rooms.count),
                       .last_room = level->start.room};
    search_everywhere(scenario, &keyring);
    match_locks(scenario, &keyring);
    if (keyring.finds.count)
        walk_through(level, &keyring);
    return keyring;
}

void keyring_free(Keyring *keyring) {
    free(keyring->finds.items);
    free((void *)keyring->locks);
    json_decref(keyring->chosen);
}
