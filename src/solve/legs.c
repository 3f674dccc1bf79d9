#include "solve/legs.h"

enum { DETOUR = 40 /* cells that a run may stray beyond a leg's length */ };

Legs legs_of(const World *world, const Route *route) {
    Legs legs = {};
    Standpoint at = standpoint_at_start(world);
    Leg leg = {.holding = at.holding};
    for (int i = 0; i < route->count; i++) {
        leg.length += standpoint_move(world, &at, route->items[i]);
        if (i + 1 < route->count && holding_equal(&at.holding, &leg.holding))
            continue;
        leg.end = at.cell;
        leg.pulls = route->items[i] == MOVE_PULL;
        leg.cells = TABLE_OF(Cell);
        ARRAY_PUSH(legs, leg);
        leg = (Leg){.holding = at.holding};
    }
    for (int i = legs.count - 2; i >= 0; i--)
        legs.items[i].length_after = legs.items[i + 1].length + legs.items[i + 1].length_after;
    return legs;
}

void leg_forget(Leg *leg) {
    table_free(&leg->cells);
    free(leg->distances.items);
    leg->cells = TABLE_OF(Cell);
    leg->distances = (Ints){};
}

void legs_free(Legs *legs) {
    ARRAY_EACH(Leg, leg, *legs)
        leg_forget(leg);
    free(legs->items);
}

typedef ARRAY(Cell) Queue;

static void reach(Leg *leg, Queue *queue, Cell cell, int distance) {
    if (!table_insert(&leg->cells, &cell))
        return;
    ARRAY_PUSH(leg->distances, distance);
    ARRAY_PUSH(*queue, cell);
}

static void measure(const World *world, Leg *leg, bool is_last) {
    Queue queue = {};
    reach(leg, &queue, leg->end, 0);
    for (int i = 0; is_last && i < world->exits.count; i++)
        reach(leg, &queue, world->exits.items[i], 0);
    for (int next = 0; next < queue.count; next++) {
        const int distance = leg->distances.items[next];
        for (int cells = 1; cells <= 2 && distance < leg->length + DETOUR; cells++)
            SIDE_EACH(side) {
                const Cell from = cell_move(queue.items[next], side, -cells);
                const Tile *tile = world_tile(world, from);
                if (tile_is(tile, GROUND_WALKED | GROUND_SEALED) && !(tile->marks & MARK_EXIT) &&
                    world_stride(world, &leg->holding, from, side) == cells)
                    reach(leg, &queue, from, distance + cells);
            }
    }
    free(queue.items);
}

int leg_distance(const World *world, Legs *legs, int leg, Cell cell) {
    Leg *own = &legs->items[leg];
    if (!own->distances.count)
        measure(world, own, leg == legs->count - 1);
    const int index = table_find(&own->cells, &cell);
    return index == NONE ? NONE : own->distances.items[index];
}
