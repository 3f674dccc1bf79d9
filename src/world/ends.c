/* The start and the exits, stated or not. */
#include "world/passage.h"
#include "world/stages.h"

static bool find_start(World *world, Problems *problems) {
    const Place start = world->level->start;
    if (place_is_sound(world, start, true, nullptr, "the", "start", problems)) {
        world->start = world_place(world, start);
        world->start_facing = start.side == NO_SIDE ? world_facing_out(world, world->start) : start.side;
        return true;
    }
    const Rect area = world->rooms.items[0].area;
    RECT_EACH(cell, area)
        if (world_is_passable(world, cell)) {
            world->start = cell;
            world->start_facing = world_facing_out(world, cell);
            return true;
        }
    if (is_sound_so_far(world->level, problems))
        problems_error(problems, "no-floor", world->rooms.items[0].source->plan_position,
                       "there is no floor to start on; open an edge between two cells");
    return false;
}

/* The exit of a level that states none is the last cell of a breadth-first walk, with all that can be
 * gathered in hand. Gathering goes in rounds: each walks with what the rounds before it found. A door lets
 * the walk through if it opens with no lever on, or with all that were found.
 *
 * A round mostly reaches all that the one before did, so it need only go on from where that one was stopped.
 * The exception is a door that wants one lever on and another off, which shuts when the second is found. */
typedef struct {
    const World *world;
    Holding held, found;
    bool *seen;
    int *queue;
    int count, next;
    Ints stopped; /* cells with a lock that did not open */
} Walk;

static void walk_from(Walk *walk, int from) {
    const World *world = walk->world;
    const Cell cell = world_cell(world, from);
    Holding pulled = {};
    if (world_pull(world, cell, &pulled))
        walk->found.levers |= pulled.levers;
    world_enter(world, cell, &walk->found);

    const Holding without_levers = {walk->held.items, 0};
    bool is_stopped = false;
    SIDE_EACH(side) {
        int cells = world_stride(world, &without_levers, cell, side);
        if (!cells && walk->held.levers)
            cells = world_stride(world, &walk->held, cell, side);
        Holding asked;
        is_stopped |= !cells && world_is_open(world, cell, side) && world_asks(world, cell, side, &asked);
        const int index = world_index(world, cell_move(cell, side, cells));
        if (!walk->seen[index]) {
            walk->seen[index] = true;
            walk->queue[walk->count++] = index;
        }
    }
    if (is_stopped)
        ARRAY_PUSH(walk->stopped, from);
}

static void walk_on(Walk *walk) {
    const Ints stopped = walk->stopped;
    walk->stopped = (Ints){};
    walk->held = walk->found;
    ARRAY_EACH(const int, cell, stopped)
        walk_from(walk, *cell);
    free(stopped.items);
    while (walk->next < walk->count)
        walk_from(walk, walk->queue[walk->next++]);
}

static void walk_afresh(Walk *walk) {
    memset(walk->seen, 0, world_tile_count(walk->world));
    walk->queue[0] = world_index(walk->world, walk->world->start);
    walk->seen[walk->queue[0]] = true;
    walk->count = 1;
    walk->next = walk->stopped.count = 0;
    walk_on(walk);
}

static uint64_t shutting_levers(const World *world) {
    uint64_t levers = 0;
    ARRAY_EACH(const WorldDoor, door, world->doors)
        if (door->terms.levers_on)
            levers |= door->terms.levers_off;
    return levers;
}

static Cell farthest_cell(const World *world) {
    Walk walk = {.world = world,
                 .seen = NEW(bool, world_tile_count(world)),
                 .queue = NEW(int, world->floor_cells + 1)};
    const uint64_t shutting = shutting_levers(world);
    walk_afresh(&walk);
    const bool finds_any = !holding_equal(&walk.held, &walk.found);
    while (!holding_equal(&walk.held, &walk.found))
        if (shutting & walk.found.levers & ~walk.held.levers)
            walk_afresh(&walk);
        else
            walk_on(&walk);

    /* Only a walk in one go meets the cells in order of distance. */
    if (finds_any)
        walk_afresh(&walk);
    const Cell farthest = world_cell(world, walk.queue[walk.count - 1]);
    free(walk.seen);
    free(walk.queue);
    free(walk.stopped.items);
    return farthest;
}

void compile_ends(World *world, Problems *problems) {
    const bool has_start = find_start(world, problems);
    ARRAY_EACH(const Place, place, world->level->exits)
        if (place_is_sound(world, *place, true, nullptr, "the", "exit", problems))
            ARRAY_PUSH(world->exits, world_place(world, *place));
    if (has_start && !world->level->exits.count)
        ARRAY_PUSH(world->exits, farthest_cell(world));
    ARRAY_EACH(const Cell, cell, world->exits)
        tile_to_change(world, *cell)->marks |= MARK_EXIT;
}
