#include "solve/advice.h"

enum {
    LONGEST_WAY = 130 /* cells, or a little over a minute */,
    LOCKS_TRIED = 200,
    WAY_ROUND = 20000 /* cells */
};

static void find_idlers(const Danger *danger, Problems *advice) {
    const State *state = danger->state;
    for (int npc = 0; npc < state->world->npcs.count; npc++)
        if (state_is_watching(state, npc) && !danger->matters[npc])
            problems_warn(advice, "idle-guard", state_npc(state, npc)->position,
                          "%s never notices anyone on the shortest way or at a stamp",
                          npc_label(state_npc(state, npc)).text);
}

/* With empty hands, and by no secret or other lock. */
static bool can_walk_round(const World *world, Cell from, Cell to) {
    Table seen = TABLE_OF(Cell);
    ARRAY(Cell) queue = {};
    table_insert(&seen, &from);
    ARRAY_PUSH(queue, from);
    for (int next = 0; next < int_min(queue.count, WAY_ROUND) && table_find(&seen, &to) == NONE; next++)
        SIDE_EACH(side) {
            const Cell cell = queue.items[next];
            const int door = world_door_at(world, cell, side);
            const Cell beyond = cell_move(cell, side, world_stride(world, &(Holding){}, cell, side));
            if ((door == NONE || !world->doors.items[door].conditional) && table_insert(&seen, &beyond))
                ARRAY_PUSH(queue, beyond);
        }
    const bool is_reached = table_find(&seen, &to) != NONE;
    table_free(&seen);
    free(queue.items);
    return is_reached;
}

static void find_idle_locks(const World *world, Problems *advice) {
    int tried = 0;
    ARRAY_EACH(const WorldDoor, door, world->doors)
        if (door->source && door->source->needs.count && !door->oneway && tried++ < LOCKS_TRIED &&
            can_walk_round(world, door->cell, cell_step(door->cell, door->side)))
            problems_warn(advice, "idle-lock", door->source->position,
                          "door %s can be walked round, so it is only a short cut", door->source->name.text);
}

static void find_long_ways(const World *world, const Route *route, Problems *advice) {
    Standpoint at = standpoint_at_start(world);
    for (int i = 0, cells = 0; world->has_hunters && i < route->count; i++) {
        cells += standpoint_move(world, &at, route->items[i]);
        if (world_find_thing(world, at.cell, IS_BELL) != NONE)
            cells = 0;
        if (cells < LONGEST_WAY)
            continue;
        const WorldRoom *room = world_room_at(world, at.cell);
        problems_warn(advice, "no-bell", room->source->position,
                      "by %s %d,%d the way has gone %d cells with no checkpoint", room->name.text,
                      at.cell.x - room->area.x, at.cell.y - room->area.y, cells);
        cells = 0;
    }
}

void advise(const Route *route, const Danger *danger, Problems *advice) {
    find_idlers(danger, advice);
    find_idle_locks(danger->state->world, advice);
    find_long_ways(danger->state->world, route, advice);
}
