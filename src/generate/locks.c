/* The puzzle of an adventure: locks on the way to the exit, their keys further off, and shortcuts back. */
#include <stdio.h>

#include "generate/adventure.h"

enum { SHORTCUT_SAVES = 16 /* cells, at least */ };
static const char *const METALS[] = {"brass", "copper", "silver", "iron", "tin", "pewter", "bronze", "lead"};

static void measure(Adventure *adventure) {
    const World *world = adventure->world;
    ARRAY(Cell) queue = {};
    adventure->distances = NEW(int, world_tile_count(world));
    adventure->used = NEW(bool, world_tile_count(world));
    adventure->distances[world_index(world, world->start)] = 1;
    adventure->used[world_index(world, world->start)] = true;
    ARRAY_PUSH(queue, world->start);
    for (int next = 0; next < queue.count; next++)
        SIDE_EACH(side) {
            const Cell cell = queue.items[next], beyond = cell_step(cell, side);
            if (!world_is_open(world, cell, side) || adventure_distance(adventure, beyond))
                continue;
            adventure->distances[world_index(world, beyond)] = adventure_distance(adventure, cell) + 1;
            ARRAY_PUSH(queue, beyond);
        }
    free(queue.items);
}

/* The farthest unused dead end in the rooms of one stage. It is the start if there is none. */
static Cell farthest_nook(const Adventure *adventure, int stage) {
    Cell best = adventure->world->start;
    for (int room = 0; room < adventure->sites.count; room++) {
        const Rect area =
            adventure->sites.items[room].stage == stage ? adventure->world->rooms.items[room].area : (Rect){};
        RECT_EACH(cell, area)
            if (adventure_free_ways(adventure, cell) == 1 &&
                adventure_distance(adventure, cell) > adventure_distance(adventure, best))
                best = cell;
    }
    return best;
}

static Door *add_door(Adventure *adventure, const char *purpose) {
    Name name;
    snprintf(name.text, sizeof name.text, "%s-%d", purpose, adventure->level->doors.count + 1);
    return level_add_door(adventure->level, name.text);
}

static int entry_distance(const Adventure *adventure, int room) {
    ARRAY_EACH(const WorldDoor, door, adventure->world->doors)
        if (door->rooms[1] == room)
            return adventure_distance(adventure, door->cell);
    return 0;
}

/* Rooms come after their parents, so one pass reaches all that lies beyond. */
static void set_stage(Adventure *adventure, int first, int stage) {
    Site *sites = adventure->sites.items;
    const int before = sites[first].stage;
    bool *beyond = NEW(bool, adventure->sites.count);
    for (int room = first; room < adventure->sites.count; room++) {
        beyond[room] = room == first || beyond[sites[room].parent];
        if (beyond[room])
            sites[room].stage += stage - before;
    }
    free(beyond);
}

/* Locks the way into a room, if its key can lie further from the start than the lock does. */
static bool try_lock(Adventure *adventure, int room, int stage) {
    set_stage(adventure, room, stage + 1);
    const Cell nook = farthest_nook(adventure, stage);
    if (adventure_distance(adventure, nook) <= entry_distance(adventure, room)) {
        set_stage(adventure, room, stage);
        return false;
    }
    const bool is_lever = adventure->options.difficulty >= 3 && stage % 2;
    Door *door = add_door(adventure, "lock");
    door->between[0] = adventure->sites.items[room].parent;
    door->between[1] = room;
    ARRAY_PUSH(door->needs, (Need){adventure->level->things.count, true});
    adventure_add_thing(adventure, is_lever ? THING_LEVER : THING_KEY, is_lever ? nullptr : METALS[stage],
                        nook, NO_SIDE);
    adventure_add_thing(adventure, THING_LAMP, nullptr, nook, NO_SIDE);
    return true;
}

static int lock_main_way(Adventure *adventure) {
    Ints way = {};
    for (int room = world_tile(adventure->world, adventure->exit)->room; room > 0;
         room = adventure->sites.items[room].parent)
        ARRAY_PUSH(way, room);
    const int wanted =
        int_min(COUNT_OF(METALS), adventure->options.difficulty + adventure->options.rooms / 8);
    int stage = 0;
    for (int i = 0; i < way.count && stage < wanted; i++)
        if ((i + 1) * wanted > stage * way.count && try_lock(adventure, way.items[way.count - 1 - i], stage))
            stage++;
    free(way.items);
    return stage;
}

static void add_gate(Adventure *adventure, int stages) {
    const Cell porch = cell_step(
        adventure->exit,
        (Side)__builtin_ctz(tile_sides(world_tile(adventure->world, adventure->exit), EDGE_WALKED)));
    int seals = 0;
    if (adventure_free_ways(adventure, porch) != 2)
        return;
    for (int i = 0; i < 3; i++) {
        const Cell nook = farthest_nook(adventure, int_max(0, stages - i));
        if (cell_equal(nook, adventure->world->start))
            continue;
        adventure_add_thing(adventure, THING_SEAL, (const char *[]){"red", "blue", "green"}[i], nook,
                            NO_SIDE);
        seals++;
    }
    if (!seals)
        return;
    adventure_paint(adventure, TERRAIN_GATE, porch);
    buffer_set(&adventure->level->goal, text_of("Gather the seals, and pass the gate"));
}

/* One way only, and always back towards the start, so that no lock is skipped. */
static void add_shortcut(Adventure *adventure, int room) {
    const World *world = adventure->world;
    Cell best = {0, 0};
    Side best_side = NO_SIDE;
    int saved = SHORTCUT_SAVES;
    RECT_EACH(cell, world->rooms.items[room].area)
        SIDE_EACH(side) {
            const Cell beyond = cell_step(cell, side);
            const int other = world_tile(world, beyond)->room,
                      saves = other == NO_ROOM ? 0
                                               : adventure_distance(adventure, cell) -
                                                     adventure_distance(adventure, beyond);
            if (saves > saved && adventure_free_ways(adventure, cell) &&
                adventure_free_ways(adventure, beyond) &&
                adventure->sites.items[other].stage <= adventure->sites.items[room].stage) {
                best = cell;
                best_side = side;
                saved = saves;
            }
        }
    if (best_side == NO_SIDE)
        return;
    Door *door = add_door(adventure, "shortcut");
    door->at = world_place_of(adventure->world, best, best_side);
    door->oneway = true;
    adventure->used[world_index(world, best)] =
        adventure->used[world_index(world, cell_step(best, best_side))] = true;
}

void adventure_add_locks(Adventure *adventure) {
    Level *level = adventure->level;
    measure(adventure);
    adventure->exit = farthest_nook(adventure, 0);
    adventure->used[world_index(adventure->world, adventure->exit)] = true;
    level->exits.items[0] = world_place_of(adventure->world, adventure->exit, NO_SIDE);
    buffer_printf(&level->goal, "Get to the exit in %s",
                  level->rooms.items[level->exits.items[0].room].title.bytes);
    const int stages = lock_main_way(adventure);
    if (adventure->options.difficulty >= 4)
        add_gate(adventure, stages);
    const int prizes = level->things.count;
    for (int i = 0; i < prizes; i++) {
        const int room = level->things.items[i].at.room;
        bool is_first = true;
        for (int j = 0; j < i; j++)
            is_first &= level->things.items[j].at.room != room;
        if (is_first)
            add_shortcut(adventure, room);
    }
}
