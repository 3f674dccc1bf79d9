/* A best-first search over snapshots of the simulation. Whenever a move is seen, it goes on from an earlier
 * snapshot instead. */
#include "base/heap.h"
#include "solve/pilot.h"

enum {
    TICKS_A_CELL = 30,
    HASTE = 3,       /* how much more nearness counts than time, which keeps the search narrow */
    DETOUR = 24,     /* cells that it may stray beyond a leg's length */
    TIME_GRAIN = 20, /* ticks within which two visits to a cell are alike */
    THROW_COST = 240,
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

typedef struct {
    const World *world;
    ARRAY(Leg) legs;
    ARRAY(Snapshot) snapshots;
    Heap heap;
    Table occasions;
} Sneak;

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
                if ((!TERRAINS[tile->terrain].passable && tile->terrain != TERRAIN_GATE) ||
                    tile->marks & MARK_EXIT || leg->distances[world_index(world, from)] ||
                    world_stride(world, &leg->holding, from, side) != cells)
                    continue;
                leg->distances[world_index(world, from)] = distance + cells;
                ARRAY_PUSH(queue, from);
            }
    }
    free(queue.items);
}

/* Moves are played only when their turn comes, so most never are. */
static void offer_moves(Sneak *sneak) {
    const int number = sneak->snapshots.count - 1;
    const Snapshot *snapshot = &sneak->snapshots.items[number];
    const State *state = snapshot->state;
    Leg *leg = &sneak->legs.items[snapshot->leg];
    if (!leg->distances)
        measure_leg(sneak->world, leg);
    for (int move = 0; move < MOVE_COUNT; move++) {
        const int cells =
            move < MOVE_PULL ? world_stride(sneak->world, &state->holding, state_cell(state), (Side)move) : 0;
        const int distance = leg->distances[world_index(
            sneak->world, cells ? cell_move(state_cell(state), (Side)move, cells) : state_cell(state))];
        if (!distance || (move < MOVE_PULL && !cells) ||
            (move == MOVE_PULL && !(leg->pulls && distance == 1)) ||
            (move >= MOVE_THROW && state->player.pebble_wait))
            continue;
        const int fuss = (snapshot->throws + (move >= MOVE_THROW)) * THROW_COST +
                         (move == MOVE_PULL ? 0 : TICKS_A_CELL) +
                         (cells && (Side)move != angle_side(state->player.body.heading)) * 16;
        heap_push(&sneak->heap, state->tick + fuss + HASTE * TICKS_A_CELL * (distance + leg->length_after),
                  number * MOVE_COUNT + move);
    }
}

static bool is_new(Sneak *sneak, const Snapshot *snapshot) {
    const State *state = snapshot->state;
    Occasion occasion = {
        snapshot->leg, world_index(sneak->world, state_cell(state)), state->tick / TIME_GRAIN,
        state->pebble.ticks ? NONE - world_index(sneak->world, point_cell(state->pebble.to)) : 0};
    for (int npc = 0; npc < sneak->world->npcs.count; npc++)
        if (state->actors[npc].mode == MODE_SUSPICIOUS || state->actors[npc].mode == MODE_SEARCH)
            occasion.alerted ^= world_index(sneak->world, point_cell(state->actors[npc].interest)) + npc;
    return table_insert(&sneak->occasions, &occasion);
}

/* Returns true if the move wins. */
static bool try_move(Sneak *sneak, int parent, int move, Ticker *ticker) {
    const Snapshot *before = &sneak->snapshots.items[parent];
    Snapshot after = {state_copy(before->state), parent, move, before->leg,
                      before->throws + (move >= MOVE_THROW)};
    const Leg *leg = &sneak->legs.items[after.leg];
    pilot_move(after.state, ticker, move, NULL);
    if (after.leg + 1 < sneak->legs.count &&
        (leg->pulls ? move == MOVE_PULL : cell_equal(state_cell(after.state), leg->end)))
        after.leg++;
    if (after.state->sightings || (!after.state->won && !is_new(sneak, &after))) {
        state_free(after.state);
        return false;
    }
    ARRAY_PUSH(sneak->snapshots, after);
    if (!after.state->won)
        offer_moves(sneak);
    return after.state->won;
}

bool pilot_sneak(const World *world, const Route *route, Route *moves) {
    Sneak sneak = {world, .occasions = TABLE_OF(Occasion)};
    Ticker ticker = ticker_create(world);
    split_into_legs(&sneak, route);
    ARRAY_PUSH(sneak.snapshots, (Snapshot){state_create(world), NONE, 0, 0, 0});
    if (sneak.legs.count)
        offer_moves(&sneak);
    bool won = false;
    for (int64_t work = 0; !won && sneak.heap.count && work < WORK_BUDGET &&
                           sneak.snapshots.count * state_size(world) < MEMORY_BUDGET;
         work += TICKS_A_CELL * (world->npcs.count + 4)) {
        const int choice = heap_pop(&sneak.heap).value;
        won = try_move(&sneak, choice / MOVE_COUNT, choice % MOVE_COUNT, &ticker);
    }
    for (int at = sneak.snapshots.count - 1; won && at > 0; at = sneak.snapshots.items[at].parent)
        ARRAY_PUSH(*moves, (uint8_t)sneak.snapshots.items[at].move);
    route_reverse(moves);
    ARRAY_EACH(Snapshot, snapshot, sneak.snapshots)
        state_free(snapshot->state);
    ARRAY_EACH(Leg, leg, sneak.legs)
        free(leg->distances);
    free(sneak.snapshots.items);
    free(sneak.legs.items);
    free(sneak.heap.items);
    table_free(&sneak.occasions);
    ticker_free(&ticker);
    return won;
}
