/* The start and the exits, stated or not. */
#include "world/passage.h"
#include "world/stages.h"

static bool find_start(World *world, Problems *problems) {
    const Place start = world->level->start;
    if (place_is_sound(world, start, true, NULL, "the", "start", problems)) {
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

/* Walks outwards with what is held, adds all that it finds, and returns the last cell. */
static Cell walk_outwards(const World *world, Holding *holding, bool *seen, int *queue) {
    const Holding with_levers = *holding, without_levers = {holding->items, 0};
    memset(seen, 0, world_tile_count(world));
    int count = 1;
    Cell cell = world->start;
    queue[0] = world_index(world, cell);
    seen[queue[0]] = true;
    for (int next = 0; next < count; next++) {
        cell = world_cell(world, queue[next]);
        Holding pulled = {0};
        if (world_pull(world, cell, &pulled))
            holding->levers |= pulled.levers;
        world_enter(world, cell, holding);
        SIDE_EACH(side) {
            int cells = world_stride(world, &without_levers, cell, side);
            if (!cells && with_levers.levers)
                cells = world_stride(world, &with_levers, cell, side);
            const int index = world_index(world, cell_move(cell, side, cells));
            if (!seen[index]) {
                seen[index] = true;
                queue[count++] = index;
            }
        }
    }
    return cell;
}

static Cell farthest_cell(const World *world) {
    bool *seen = NEW(bool, world_tile_count(world));
    int *queue = NEW(int, world->floor_cells + 1);
    Holding holding = {0}, before;
    Cell farthest;
    do {
        before = holding;
        farthest = walk_outwards(world, &holding, seen, queue);
    } while (!holding_equal(&before, &holding));
    free(seen);
    free(queue);
    return farthest;
}

void compile_ends(World *world, Problems *problems) {
    const bool has_start = find_start(world, problems);
    ARRAY_EACH(const Place, place, world->level->exits)
        if (place_is_sound(world, *place, true, NULL, "the", "exit", problems))
            ARRAY_PUSH(world->exits, world_place(world, *place));
    if (has_start && !world->level->exits.count)
        ARRAY_PUSH(world->exits, farthest_cell(world));
    ARRAY_EACH(const Cell, cell, world->exits)
        tile_to_change(world, *cell)->marks |= MARK_EXIT;
}
