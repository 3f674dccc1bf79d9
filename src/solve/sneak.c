/* A best-first search over snapshots of the real simulation.
 *
 * The route is cut into *legs*, each ending at an item, a lever or the exit. Those are kept, in their order;
 * the search is free in how it gets from one to the next. A *snapshot* is the whole state after some of the
 * pilot's moves. From each, every move is *offered* at a price: the time so far, a *fuss* for turns and
 * tricks, and the distance still to go. The cheapest offer is played on a copy of its snapshot. If a guard
 * sees it, the copy is thrown away, and the search goes on from wherever is next cheapest, which is usually a
 * little earlier:
 *
 *     start -- step -- step -- step -x seen
 *                 \
 *                  wait -- step -- step -- ...
 *
 * Two snapshots are one *occasion* if the player is in the same cell, and the *suspects*, which are the
 * guards that have spoilt a move lately, stand much the same. So a round is tried once, however often it
 * comes again.
 *
 * Every snapshot is a state that the game really reaches, so a run that is found is true. Finding none proves
 * nothing: the search is *stuck* when it has tried many moves without coming any nearer. */
#include "solve/sneak.h"

#include "base/heap.h"
#include "solve/legs.h"

enum {
    HASTE = 3,       /* how much more nearness counts than time, which keeps the search narrow */
    TIME_GRAIN = 20, /* ticks within which two moments are alike */
    TURN_COST = 16,
    TRICK_COST = 240,    /* of a pebble; work by hand is half that */
    SIGHTING_COST = 480, /* to a wary run */
    PATIENCE = 12000,    /* moves */
    STALE_WAITS = 4,     /* in a row, for a guard too slow to seem to move */
    SUSPECT_LIMIT = 4,
    FARTHEST_BACK = 200, /* cells; snapshots farther behind are dropped */
    MEMORY_BUDGET = 600 << 20,
};

typedef struct {
    Excerpt *excerpt; /* nullptr once it is dropped */
    Trail *trail;
    int parent, move, leg;
    int left; /* cells to go */
    int fuss, stale_waits;
} Snapshot;

typedef struct {
    int leg, tile;
    uint64_t house; /* a hash of the suspects, and of all that the player has stirred up */
} Occasion;

struct Sneak {
    const World *world;
    SneakOptions options;
    Legs legs;
    ARRAY(Snapshot) snapshots;
    int first_kept; /* all before it are dropped */
    Heap heap;
    Table occasions;
    Timetable timetable;
    size_t bytes; /* of the excerpts that are kept */
    int suspects[SUSPECT_LIMIT], suspect_count;
    int least_left, moves_since; /* the nearest that it has come, and how long ago */
    int blamed_left;
    int64_t work;
    bool has_won; /* in the last snapshot */
    Sneaking result;
};

static int cells_left(Sneak *sneak, int leg, Cell cell) {
    const int distance = leg_distance(sneak->world, &sneak->legs, leg, cell);
    return distance == NONE ? NONE : distance + sneak->legs.items[leg].length_after;
}

/* Only a pebble that someone is near enough to hear is worth a thought. */
static bool has_audience(const State *state) {
    for (int npc = 0; npc < state->world->npcs.count; npc++)
        if (state_is_watching(state, npc) && npc_is(state_npc(state, npc), NPC_CHASES) &&
            point_is_near(state->actors[npc].body.position, state->player.body.position,
                          FARTHEST_SIGHT * FIXED_ONE))
            return true;
    return false;
}

/* Running is heard, so a wary run keeps it for getting away. */
static bool may_run(const Sneak *sneak, const State *state) {
    if (sneak->options.nerve != NERVE_WARY)
        return state->sightings;
    for (int npc = 0; npc < state->world->npcs.count; npc++)
        if (state->actors[npc].aware)
            return true;
    return false;
}

/* A late player must still find the key where it is. */
static bool can_unwind(const Sneak *sneak, const State *state) {
    const int npc = state_guard_to_unwind(state);
    if (npc == NONE || !sneak->options.margin)
        return npc != NONE;
    const Actor *actor = &state->actors[npc];
    const bool keeps_post =
        actor->mode == MODE_ASLEEP ||
        (actor->mode == MODE_PATROL && state->world->npcs.items[npc].patrol == PATROL_NONE);
    return keeps_post ||
           (!actor->walking && actor->mode != MODE_SUSPICIOUS && actor->timer > sneak->options.margin);
}

/* NONE for a move that cannot be made, or is no use. */
static int fuss_of(const Sneak *sneak, const Snapshot *snapshot, int move) {
    const State *state = snapshot->excerpt->state;
    const Leg *leg = &sneak->legs.items[snapshot->leg];
    if (move == MOVE_PULL)
        return leg->pulls && cell_equal(state_cell(state), leg->end) ? 0 : NONE;
    if (move == MOVE_UNWIND)
        return can_unwind(sneak, state) ? TRICK_COST / 2 : NONE;
    if (move == MOVE_SNUFF)
        return state_lamp_to_snuff(state) == NONE ? NONE : TRICK_COST / 2;
    if (move >= MOVE_RUN)
        return may_run(sneak, state) ? 0 : NONE;
    if (move >= MOVE_THROW)
        return state->player.pebble_wait || !has_audience(state) ? NONE : TRICK_COST;
    return 0;
}

/* Moves are played only when their turn comes, so most never are. */
static void offer_moves(Sneak *sneak) {
    const int number = sneak->snapshots.count - 1;
    const Snapshot *snapshot = &sneak->snapshots.items[number];
    const State *state = snapshot->excerpt->state;
    for (int move = 0; move < MOVE_COUNT; move++) {
        const Side side = move_side(move);
        const int fuss = fuss_of(sneak, snapshot, move);
        int ticks = move == MOVE_PULL  ? 0
                    : move >= MOVE_RUN ? TICKS_A_CELL / 2
                                       : TICKS_A_CELL,
            left = snapshot->left;
        if (fuss != NONE && side != NO_SIDE) {
            const int cells = world_stride(sneak->world, &state->holding, state_cell(state), side);
            left = cells ? cells_left(sneak, snapshot->leg, cell_move(state_cell(state), side, cells)) : NONE;
            ticks += side == angle_side(state->player.body.heading) ? 0 : TURN_COST;
        }
        if (fuss != NONE && left != NONE)
            heap_push(&sneak->heap,
                      state->tick + ticks + snapshot->fuss + fuss +
                          HASTE * TICKS_A_CELL * int_min(left, SCRIPT_TICK_LIMIT),
                      number * MOVE_COUNT + move);
    }
}

static uint64_t hash_actor(uint64_t hash, const Actor *actor) {
    enum { GRAIN = FIXED_ONE / 4, SECTOR = ANGLE_TURN / 32 };
    const Point at = actor->body.position;
    hash = hash_add(hash, (uint64_t)(at.x / GRAIN) << 32 | (uint32_t)(at.y / GRAIN));
    hash = hash_add(hash, (uint64_t)(actor->timer / TIME_GRAIN) << 32 |
                              (uint32_t)(actor->wander_timer / TIME_GRAIN));
    return hash_add(hash, (uint64_t)(actor->stop + 1) << 32 | (uint32_t)(actor->alarm / TIME_GRAIN) << 16 |
                              (uint32_t)(actor->body.heading / SECTOR) << 4 | actor->mode);
}

static bool is_new(Sneak *sneak, const Snapshot *snapshot) {
    const World *world = sneak->world;
    const State *state = snapshot->excerpt->state;
    Occasion occasion = {snapshot->leg, world_index(world, state_cell(state)),
                         hash_add((uint64_t)state->lamps_out, (uint64_t)state->unwound)};
    if (state->pebble.ticks)
        occasion.house = hash_add(occasion.house, (uint64_t)world_index(world, point_cell(state->pebble.to)));
    for (int i = 0; i < sneak->suspect_count; i++) {
        const Actor *actor = excerpt_actor(snapshot->excerpt, sneak->suspects[i]);
        if (actor)
            occasion.house = hash_actor(occasion.house, actor);
    }
    return table_insert(&sneak->occasions, &occasion);
}

static void suspect(Sneak *sneak, int npc) {
    for (int i = 0; i < sneak->suspect_count; i++)
        if (sneak->suspects[i] == npc)
            return;
    memmove(sneak->suspects + 1, sneak->suspects, sizeof sneak->suspects - sizeof *sneak->suspects);
    sneak->suspects[0] = npc;
    sneak->suspect_count = int_min(sneak->suspect_count + 1, SUSPECT_LIMIT);
}

static void drop(Snapshot *snapshot) {
    excerpt_free(snapshot->excerpt);
    free(snapshot->trail);
    snapshot->excerpt = nullptr;
    snapshot->trail = nullptr;
}

static bool is_near(const Excerpt *excerpt, int npc) {
    const Actor *actor = excerpt_actor(excerpt, npc);
    return actor && point_is_near(actor->body.position, excerpt->state->player.body.position,
                                  2 * FARTHEST_SIGHT * FIXED_ONE);
}

/* Guards that are left far behind are suspects no longer. */
static void note_progress(Sneak *sneak, const Snapshot *snapshot) {
    sneak->least_left = snapshot->left;
    sneak->moves_since = 0;
    for (Snapshot *old;
         (old = &sneak->snapshots.items[sneak->first_kept])->left > snapshot->left + FARTHEST_BACK;
         sneak->first_kept++) {
        sneak->bytes -= excerpt_size(old->excerpt);
        drop(old);
        if (old->leg && sneak->legs.items[old->leg - 1].distances.count)
            leg_forget(&sneak->legs.items[old->leg - 1]);
    }
    while (sneak->suspect_count && !is_near(snapshot->excerpt, sneak->suspects[sneak->suspect_count - 1]))
        sneak->suspect_count--;
}

/* Returns false if the move is spoilt, or leads nowhere new. */
static bool play_move(Sneak *sneak, Snapshot *snapshot) {
    const Leg *leg = &sneak->legs.items[snapshot->leg];
    Pilot pilot = {.excerpt = snapshot->excerpt,
                   .trail = snapshot->trail,
                   .margin = sneak->options.margin,
                   .is_bold = sneak->options.nerve != NERVE_UNSEEN,
                   .culprit = NONE};
    const int sightings = snapshot->excerpt->state->sightings;
    pilot_move(&pilot, snapshot->move);
    if (sneak->options.nerve == NERVE_WARY)
        snapshot->fuss += SIGHTING_COST * (snapshot->excerpt->state->sightings - sightings);
    if (pilot.culprit != NONE)
        suspect(sneak, pilot.culprit);
    if (pilot.has_failed && pilot.culprit != NONE && snapshot->left < sneak->blamed_left) {
        sneak->blamed_left = snapshot->left;
        sneak->result.guard = pilot.culprit;
        sneak->result.place = pilot.place;
    }
    if (pilot.has_failed || snapshot->excerpt->state->won)
        return !pilot.has_failed;

    const Cell cell = state_cell(snapshot->excerpt->state);
    if ((leg->pulls ? snapshot->move == MOVE_PULL : cell_equal(cell, leg->end)) &&
        snapshot->leg + 1 < sneak->legs.count)
        snapshot->leg++;
    snapshot->left = cells_left(sneak, snapshot->leg, cell);
    if (snapshot->left == NONE)
        return false;
    snapshot->stale_waits = is_new(sneak, snapshot) ? 0 : snapshot->stale_waits + 1;
    return !snapshot->stale_waits || (snapshot->move == MOVE_WAIT && snapshot->stale_waits <= STALE_WAITS);
}

static void keep(Sneak *sneak, Snapshot snapshot) {
    ARRAY_PUSH(sneak->snapshots, snapshot);
    sneak->bytes += excerpt_size(snapshot.excerpt);
    sneak->has_won = snapshot.excerpt->state->won;
    if (snapshot.left < sneak->least_left)
        note_progress(sneak, &snapshot);
    if (!sneak->has_won)
        offer_moves(sneak);
}

static void try_move(Sneak *sneak, int parent, int move) {
    Snapshot after = sneak->snapshots.items[parent];
    after.fuss += fuss_of(sneak, &after, move);
    after.excerpt = excerpt_copy(after.excerpt);
    after.trail = after.trail ? memory_copy(after.trail, sizeof(Trail)) : nullptr;
    after.parent = parent;
    after.move = move;
    sneak->moves_since++;
    if (!play_move(sneak, &after)) {
        drop(&after);
        return;
    }
    keep(sneak, after);
}

Sneak *sneak_begin(const World *world, const Route *route, SneakOptions options) {
    Sneak *sneak = NEW(Sneak, 1);
    *sneak = (Sneak){.world = world,
                     .options = options,
                     .legs = legs_of(world, route),
                     .occasions = TABLE_OF(Occasion),
                     .timetable = timetable_create(world),
                     .blamed_left = INT32_MAX,
                     .result = {.end = SNEAK_SPENT, .guard = NONE}};
    const Trail trail = trail_at(cell_centre(world->start));
    sneak->least_left = cells_left(sneak, 0, world->start);
    keep(sneak, (Snapshot){.excerpt = excerpt_create(&sneak->timetable,
                                                     options.margin ? TRAIL_REACH : FARTHEST_SIGHT),
                           .trail = options.margin ? memory_copy(&trail, sizeof trail) : nullptr,
                           .parent = NONE,
                           .left = sneak->least_left});
    return sneak;
}

bool sneak_advance(Sneak *sneak, Slice slice) {
    while (!sneak->has_won && sneak->heap.count && sneak->moves_since < PATIENCE) {
        if (sneak->work >= sneak->options.budget || sneak->bytes > MEMORY_BUDGET)
            return true;
        if (slice <= 0)
            return false;
        const int offer = heap_pop(&sneak->heap).value;
        const Excerpt *from = sneak->snapshots.items[offer / MOVE_COUNT].excerpt;
        if (!from)
            continue;
        const int work = pilot_move_work(from);
        try_move(sneak, offer / MOVE_COUNT, offer % MOVE_COUNT);
        sneak->work += work;
        slice -= work;
    }
    sneak->result.end = sneak->has_won ? SNEAK_WON : SNEAK_STUCK;
    return true;
}

Sneaking sneak_finish(Sneak *sneak) {
    Sneaking result = sneak->result;
    for (int at = sneak->snapshots.count - 1; sneak->has_won && at > 0;
         at = sneak->snapshots.items[at].parent)
        ARRAY_PUSH(result.moves, (uint8_t)sneak->snapshots.items[at].move);
    route_reverse(&result.moves);

    ARRAY_EACH(Snapshot, snapshot, sneak->snapshots)
        drop(snapshot);
    free(sneak->snapshots.items);
    legs_free(&sneak->legs);
    free(sneak->heap.items);
    table_free(&sneak->occasions);
    timetable_free(&sneak->timetable);
    free(sneak);
    return result;
}
