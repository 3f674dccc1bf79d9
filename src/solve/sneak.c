/* A best-first search over snapshots of the real simulation.
 *
 * The route is cut into *legs*, each ending at an item, a lever or the exit. Those are kept, in their order;
 * the search is free in how it gets from one to the next. A *snapshot* is the whole state after some of the
 * pilot's moves. From each, every move is *offered* at a price: the time so far, a *fuss* for turns and
 * pebbles, and the distance still to go. The cheapest offer is played on a copy of its snapshot. If a guard
 * sees it, the copy is thrown away, and the search goes on from wherever is next cheapest, which is usually a
 * little earlier:
 *
 *     start -- step -- step -- step -x seen
 *                        \
 *                         wait -- step -- step -- ...
 *
 * Every snapshot is a state that the game really reaches, with no sighting so far. So a run that is found is
 * true. Finding none proves nothing: two snapshots count as one *occasion* if they have the player in the
 * same cell at about the same time with the same guards alerted, detours are bounded, and so are work and
 * memory. */
#include "solve/sneak.h"

#include "base/heap.h"
#include "solve/pilot.h"

enum {
    TICKS_A_CELL = 30,
    HASTE = 3,       /* how much more nearness counts than time, which keeps the search narrow */
    DETOUR = 24,     /* cells that it may stray beyond a leg's length */
    TIME_GRAIN = 20, /* ticks within which two visits to a cell are alike */
    THROW_COST = 240,
    TURN_COST = 16,
    MEMORY_BUDGET = 300 << 20,
    WORK_BUDGET = 150000000, /* ticks of one NPC */
};

/* The stretch of the route up to an item, a lever or the exit. */
typedef struct {
    Cell end;
    bool pulls;
    Holding holding;
    int length, length_after;
    int *distances; /* to the end, plus one; found when first needed */
} Leg;

typedef struct {
    State *state;
    int parent, move, leg, throws;
} Snapshot;

typedef struct {
    int leg, tile, time, alerted;
} Occasion;

struct Sneak {
    const World *world;
    ARRAY(Leg) legs;
    ARRAY(Snapshot) snapshots;
    Heap heap;
    Table occasions;
    Ticker ticker;
    int64_t work;
    bool has_won; /* in the last snapshot */
};

static void split_into_legs(Sneak *sneak, const Route *route) {
    Standpoint at = standpoint_at_start(sneak->world);
    Leg leg = {.holding = at.holding};
    for (int i = 0; i < route->count; i++) {
        leg.length += standpoint_move(sneak->world, &at, route->items[i]);
        if (i + 1 < route->count && holding_equal(&at.holding, &leg.holding))
            continue;
        leg.end = at.cell;
        leg.pulls = route->items[i] == MOVE_PULL;
        ARRAY_PUSH(sneak->legs, leg);
        leg = (Leg){.holding = at.holding};
    }
    for (int i = sneak->legs.count - 2; i >= 0; i--)
        sneak->legs.items[i].length_after =
            sneak->legs.items[i + 1].length + sneak->legs.items[i + 1].length_after;
}

static void measure_leg(const World *world, Leg *leg) {
    ARRAY(Cell) queue = {0};
    leg->distances = NEW(int, world_tile_count(world));
    leg->distances[world_index(world, leg->end)] = 1;
    ARRAY_PUSH(queue, leg->end);
    for (int next = 0; next < queue.count; next++) {
        const Cell cell = queue.items[next];
        const int distance = leg->distances[world_index(world, cell)];
        for (int cells = 1; cells <= 2 && distance <= leg->length + DETOUR; cells++)
            SIDE_EACH(side) {
                const Cell from = cell_move(cell, side, -cells);
                const Tile *tile = world_tile(world, from);
                if (!tile_is(tile, GROUND_WALKED | GROUND_SEALED) || tile->marks & MARK_EXIT ||
                    leg->distances[world_index(world, from)] ||
                    world_stride(world, &leg->holding, from, side) != cells)
                    continue;
                leg->distances[world_index(world, from)] = distance + cells;
                ARRAY_PUSH(queue, from);
            }
    }
    free(queue.items);
}

/* NONE for a move that is not worth trying. */
static int price_of(const Sneak *sneak, const Snapshot *snapshot, int move) {
    const State *state = snapshot->state;
    const Leg *leg = &sneak->legs.items[snapshot->leg];
    Cell cell = state_cell(state);
    int fuss = snapshot->throws * THROW_COST + (move == MOVE_PULL ? 0 : TICKS_A_CELL);

    if (move < MOVE_PULL) {
        const int cells = world_stride(sneak->world, &state->holding, cell, (Side)move);
        if (!cells)
            return NONE;
        cell = cell_move(cell, (Side)move, cells);
        fuss += (Side)move == angle_side(state->player.body.heading) ? 0 : TURN_COST;
    }
    if (move >= MOVE_THROW) {
        if (state->player.pebble_wait)
            return NONE;
        fuss += THROW_COST;
    }
    if (move == MOVE_PULL && !(leg->pulls && cell_equal(cell, leg->end)))
        return NONE;

    const int distance = leg->distances[world_index(sneak->world, cell)];
    return distance ? state->tick + fuss + HASTE * TICKS_A_CELL * (distance + leg->length_after) : NONE;
}

/* Moves are played only when their turn comes, so most never are. */
static void offer_moves(Sneak *sneak) {
    const int number = sneak->snapshots.count - 1;
    const Snapshot *snapshot = &sneak->snapshots.items[number];
    Leg *leg = &sneak->legs.items[snapshot->leg];
    if (!leg->distances)
        measure_leg(sneak->world, leg);
    for (int move = 0; move < MOVE_COUNT; move++) {
        const int price = price_of(sneak, snapshot, move);
        if (price != NONE)
            heap_push(&sneak->heap, price, number * MOVE_COUNT + move);
    }
}

static bool is_new(Sneak *sneak, const Snapshot *snapshot) {
    const World *world = sneak->world;
    const State *state = snapshot->state;
    Occasion occasion = {.leg = snapshot->leg,
                         .tile = world_index(world, state_cell(state)),
                         .time = state->tick / TIME_GRAIN};

    /* One number stands for where a pebble will land and where each alerted guard will look. */
    if (state->pebble.ticks)
        occasion.alerted = ~world_index(world, point_cell(state->pebble.to));
    for (int npc = 0; npc < world->npcs.count; npc++)
        if (state->actors[npc].mode == MODE_SUSPICIOUS || state->actors[npc].mode == MODE_SEARCH)
            occasion.alerted ^= world_index(world, point_cell(state->actors[npc].interest)) + npc;
    return table_insert(&sneak->occasions, &occasion);
}

static void try_move(Sneak *sneak, int parent, int move) {
    const Snapshot *before = &sneak->snapshots.items[parent];
    const Leg *leg = &sneak->legs.items[before->leg];
    Snapshot after = {.state = state_copy(before->state),
                      .parent = parent,
                      .move = move,
                      .leg = before->leg,
                      .throws = before->throws + (move >= MOVE_THROW)};
    pilot_move(after.state, &sneak->ticker, move, NULL);

    const bool ends_leg = leg->pulls ? move == MOVE_PULL : cell_equal(state_cell(after.state), leg->end);
    if (ends_leg && after.leg + 1 < sneak->legs.count)
        after.leg++;
    if (after.state->sightings || (!after.state->won && !is_new(sneak, &after))) {
        state_free(after.state);
        return;
    }

    ARRAY_PUSH(sneak->snapshots, after);
    sneak->has_won = after.state->won;
    if (!sneak->has_won)
        offer_moves(sneak);
}

Sneak *sneak_begin(const World *world, const Route *route) {
    Sneak *sneak = NEW(Sneak, 1);
    *sneak = (Sneak){.world = world, .occasions = TABLE_OF(Occasion), .ticker = ticker_create(world)};
    split_into_legs(sneak, route);
    ARRAY_PUSH(sneak->snapshots, (Snapshot){.state = state_create(world), .parent = NONE});
    if (sneak->legs.count)
        offer_moves(sneak);
    return sneak;
}

bool sneak_advance(Sneak *sneak, Slice slice) {
    /* The player's own tick costs as much as a few NPCs'. */
    const int work_a_move = TICKS_A_CELL * (sneak->world->npcs.count + 4);
    while (!sneak->has_won && sneak->heap.count && sneak->work < WORK_BUDGET &&
           sneak->snapshots.count * state_size(sneak->world) < MEMORY_BUDGET) {
        if (slice <= 0)
            return false;
        const int offer = heap_pop(&sneak->heap).value;
        try_move(sneak, offer / MOVE_COUNT, offer % MOVE_COUNT);
        sneak->work += work_a_move;
        slice -= work_a_move;
    }
    return true;
}

bool sneak_route(const Sneak *sneak, Route *moves) {
    for (int at = sneak->snapshots.count - 1; sneak->has_won && at > 0;
         at = sneak->snapshots.items[at].parent)
        ARRAY_PUSH(*moves, (uint8_t)sneak->snapshots.items[at].move);
    route_reverse(moves);
    return sneak->has_won;
}

void sneak_free(Sneak *sneak) {
    ARRAY_EACH(Snapshot, snapshot, sneak->snapshots)
        state_free(snapshot->state);
    ARRAY_EACH(Leg, leg, sneak->legs)
        free(leg->distances);
    free(sneak->snapshots.items);
    free(sneak->legs.items);
    free(sneak->heap.items);
    table_free(&sneak->occasions);
    ticker_free(&sneak->ticker);
    free(sneak);
}
