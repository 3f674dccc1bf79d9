/* The prover's advice, in words. */
#include "game/play.h"
#include "sim/describe.h"
#include "solve/prove.h"

void play_hint(const Play *play, Route *route, Buffer *out) {
    static const char *const WAYS[SIDE_COUNT] = {"straight on", "to your right", "behind you",
                                                 "to your left"};
    const State *state = play->run.state;
    const World *world = state->world;
    Standpoint at = {state_cell(state), state->holding};
    route->count = 0;
    if (state->player.glide == GLIDE_LEAP)
        return;
    if (!solve_from(world, at, route) || !route->count) {
        buffer_printf(out, "There is no way out from here. Restart the level.");
        return;
    }
    int cells = 0, count = 0, run = 1;
    while (count < route->count && holding_equal(&at.holding, &state->holding))
        cells += standpoint_move(world, &at, route->items[count++]);
    route->count = count;
    while (run < count && route->items[run] == route->items[0])
        run++;
    int target = NONE;
    WORLD_EACH_THING(thing, world, at.cell)
        if (route->items[count - 1] == MOVE_PULL ? thing->kind == THING_LEVER : thing_is_item(thing))
            target = (int)(thing - world->things.items);
    buffer_printf(out, cells ? "Make for " : "Pull ");
    if (target == NONE)
        buffer_printf(out, "the exit");
    else
        describe_thing(state, target, out);
    if (cells)
        buffer_printf(out, ", %d m away. First go %d m %s, %s", METRES * cells, METRES * run,
                      SIDE_NAMES[route->items[0]], WAYS[state_quarters_to(state, (Side)route->items[0])]);
    buffer_byte(out, '.');
}
