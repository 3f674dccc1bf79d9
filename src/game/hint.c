#include "game/hint.h"

#include "game/pace.h"
#include "sim/describe.h"

enum { SHOWN_SECONDS = 20 };

/* What the last move of the route takes or pulls, or NONE for the exit. */
static int target_of(const World *world, const Route *route, Cell end) {
    int target = NONE;
    WORLD_EACH_THING(thing, world, end)
        if (*ARRAY_LAST(*route) == MOVE_PULL ? thing_is(thing, IS_PULLED) : thing_is(thing, IS_CARRIED))
            target = (int)(thing - world->things.items);
    return target;
}

/* A leap, a secret door, or else the steps before the next of those or a turn. */
static void describe_first_move(const State *state, Cell cell, const Route *route, Buffer *out) {
    static const char *const WAYS[SIDE_COUNT] = {"straight on", "to your right", "behind you",
                                                 "to your left"};
    const World *world = state->world;
    const Side side = (Side)route->items[0];

    if (world_allows_leap(world, cell, side)) {
        buffer_printf(out, "leap");
    } else if (world_has_secret(world, cell, side)) {
        buffer_printf(out, "go through the secret door");
    } else {
        int steps = 0;
        for (; steps < route->count && route->items[steps] == side && !world_allows_leap(world, cell, side) &&
               !world_has_secret(world, cell, side);
             steps++)
            cell = cell_step(cell, side);
        buffer_printf(out, "go %d m", METRES * steps);
    }
    buffer_printf(out, " %s, %s", SIDE_NAMES[side], WAYS[state_quarters_to(state, side)]);
}

/* Cuts the route short at its first target. */
static void describe_route(Hint *hint, const State *state, Buffer *out) {
    Route *route = &hint->route;
    Standpoint at = hint->from;
    int cells = 0, count = 0;
    while (count < route->count && holding_equal(&at.holding, &hint->from.holding))
        cells += standpoint_move(state->world, &at, route->items[count++]);
    route->count = count;

    const int target = target_of(state->world, route, at.cell);
    buffer_printf(out, cells ? "Make for " : "Pull ");
    if (target == NONE)
        buffer_printf(out, "the exit");
    else
        describe_thing(state, target, out);
    if (cells) {
        buffer_printf(out, ", %d m away. First ", METRES * cells);
        describe_first_move(state, hint->from.cell, route, out);
    }
    buffer_byte(out, '.');
}

void hint_ask(Hint *hint, const State *state) {
    hint_free(hint);
    hint->from = (Standpoint){state_footing(state), state->holding};
    world_enter(state->world, hint->from.cell, &hint->from.holding);
    hint->prover = prover_begin(state->world, (ProofOptions){ASK_WAY, .from = &hint->from});
}

bool hint_advance(Hint *hint, const State *state, Buffer *words) {
    if (!hint->prover || !pace_prover(hint->prover))
        return false;
    const Proof proof = prover_finish(hint->prover, nullptr);
    hint->prover = nullptr;
    hint->route = proof.solution;
    hint->seconds = SHOWN_SECONDS;

    if (proof.verdict == VERDICT_UNDECIDED)
        buffer_printf(words,
                      "No hint: there are too many ways to try from here. There may well be a way out.");
    else if (proof.verdict == VERDICT_NO_WAY_OUT)
        buffer_printf(words, "There is no way out from here. Restart the level.");
    else if (hint->route.count)
        describe_route(hint, state, words);
    return true;
}

void hint_free(Hint *hint) {
    prover_cancel(hint->prover);
    free(hint->route.items);
    *hint = (Hint){};
}
