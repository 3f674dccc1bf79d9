/* The prover's advice, in words. */
#include "game/play.h"
#include "sim/describe.h"
#include "solve/prove.h"

/* What the last move of the route takes or pulls, or NONE for the exit. */
static int target_of(const World *world, const Route *route, Cell end) {
    int target = NONE;
    WORLD_EACH_THING(thing, world, end)
        if (*ARRAY_LAST(*route) == MOVE_PULL ? thing->kind == THING_LEVER : thing_is_item(thing))
            target = (int)(thing - world->things.items);
    return target;
}

/* A leap, a secret door, or else the steps before the next of those or a turn. */
static void describe_first_move(const State *state, const Route *route, Buffer *out) {
    static const char *const WAYS[SIDE_COUNT] = {"straight on", "to your right", "behind you",
                                                 "to your left"};
    const World *world = state->world;
    const Side side = (Side)route->items[0];
    Cell cell = state_cell(state);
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

void play_hint(const Play *play, Route *route, Buffer *out) {
    const State *state = play->run.state;
    const World *world = state->world;
    Standpoint at = {state_cell(state), state->holding};
    route->count = 0;
    if (state->player.glide == GLIDE_LEAP)
        return;
    const Verdict verdict = solve_from(world, at, route);
    if (verdict == VERDICT_UNDECIDED)
        buffer_printf(out, "No hint: there are too many ways to try from here. There may well be a way out.");
    if (verdict == VERDICT_NO_WAY_OUT)
        buffer_printf(out, "There is no way out from here. Restart the level.");
    if (!route->count)
        return;

    int cells = 0, count = 0;
    while (count < route->count && holding_equal(&at.holding, &state->holding))
        cells += standpoint_move(world, &at, route->items[count++]);
    route->count = count;

    const int target = target_of(world, route, at.cell);
    buffer_printf(out, cells ? "Make for " : "Pull ");
    if (target == NONE)
        buffer_printf(out, "the exit");
    else
        describe_thing(state, target, out);
    if (cells) {
        buffer_printf(out, ", %d m away. First ", METRES * cells);
        describe_first_move(state, route, out);
    }
    buffer_byte(out, '.');
}
