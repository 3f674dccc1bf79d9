#include "solve/route.h"

Standpoint standpoint_at_start(const World *world) {
    Standpoint start = {.cell = world->start};
    world_enter(world, start.cell, &start.holding);
    return start;
}

int standpoint_move(const World *world, Standpoint *standpoint, int move) {
    if (move == MOVE_PULL) {
        world_pull(world, standpoint->cell, &standpoint->holding);
        return 0;
    }
    const int cells = world_stride(world, &standpoint->holding, standpoint->cell, (Side)move);
    standpoint->cell = cell_move(standpoint->cell, (Side)move, cells);
    world_enter(world, standpoint->cell, &standpoint->holding);
    return cells;
}

void route_reverse(Route *route) {
    for (int i = 0, j = route->count - 1; i < j; i++, j--) {
        const uint8_t move = route->items[i];
        route->items[i] = route->items[j];
        route->items[j] = move;
    }
}

static void begin_phrase(Buffer *words, Ints *starts) {
    if (starts->count)
        buffer_printf(words, ", ");
    ARRAY_PUSH(*starts, words->length);
}

static void add_deed(const char *verb, const WorldThing *thing, Buffer *out) {
    buffer_printf(out, "%s %s %s", verb, thing_kind_name(thing->kind), thing->source->name.text);
}

void route_describe(const World *world, Standpoint from, const Route *route, int most, Buffer *out) {
    Buffer words = {};
    Ints starts = {};
    int run = 0;
    for (int i = 0; i < route->count; i++) {
        const int move = route->items[i];
        const Items before = from.holding.items;
        if (move != MOVE_PULL && world_has_secret(world, from.cell, (Side)move)) {
            begin_phrase(&words, &starts);
            buffer_printf(&words, "open %s", SIDE_NAMES[move]);
            run = 0;
        }
        const int cells = standpoint_move(world, &from, move);
        run = cells == 1 && i > 0 && route->items[i - 1] == move ? run + 1 : cells == 1;
        if (run > 1)
            words.length = *ARRAY_LAST(starts);
        else
            begin_phrase(&words, &starts);
        if (move == MOVE_PULL)
            add_deed("pull", world_thing(world, world_find_thing(world, from.cell, IS_PULLED)), &words);
        else if (cells == 2)
            buffer_printf(&words, "leap %s", SIDE_NAMES[move]);
        else
            buffer_printf(&words, "%s %d", SIDE_NAMES[move], run);
        WORLD_EACH_THING(thing, world, from.cell)
            if (thing_is(thing, IS_CARRIED) && !items_have(&before, thing->bit)) {
                begin_phrase(&words, &starts);
                add_deed("take", thing, &words);
                run = 0;
            }
    }
    if (starts.count > most)
        buffer_printf(out, "... ");
    buffer_add(out,
               text_from(buffer_text(&words), starts.count > most ? starts.items[starts.count - most] : 0));
    buffer_free(&words);
    free(starts.items);
}

/* The first cell of the route that a walk from `from` meets. Locks are walked through only when nothing else
 * is left. */
static int nearest_move(const World *world, const int *moves, Cell from) {
    ARRAY(Cell) near = {}, far = {};
    bool *seen = NEW(bool, world_tile_count(world));
    int found = 0;
    ARRAY_PUSH(near, from);
    for (int next = 0, later = 0; !found && (next < near.count || later < far.count);) {
        const Cell cell = next < near.count ? near.items[next++] : far.items[later++];
        if (seen[world_index(world, cell)])
            continue;
        seen[world_index(world, cell)] = true;
        found = moves[world_index(world, cell)];
        SIDE_EACH(side) {
            const int cells = world_stride(world, &(Holding){}, cell, side);
            if (cells)
                ARRAY_PUSH(near, cell_move(cell, side, cells));
            else if (world_is_open(world, cell, side) && world_asks(world, cell, side, &(Holding){}))
                ARRAY_PUSH(far, cell_step(cell, side));
        }
    }
    free(near.items);
    free(far.items);
    free(seen);
    return found - 1;
}

Holding route_holding_near(const World *world, const Route *route, Cell cell) {
    int *moves = NEW(int, world_tile_count(world)); /* that lead to each cell, plus one */
    Standpoint at = standpoint_at_start(world);
    for (int i = 0; i <= route->count; i++) {
        int *own = &moves[world_index(world, at.cell)];
        *own = *own ? *own : i + 1;
        if (i < route->count)
            standpoint_move(world, &at, route->items[i]);
    }
    const int count = nearest_move(world, moves, cell);
    free(moves);

    at = standpoint_at_start(world);
    for (int i = 0; i < count; i++)
        standpoint_move(world, &at, route->items[i]);
    return at.holding;
}
