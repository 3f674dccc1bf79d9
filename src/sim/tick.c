#include "sim/tick.h"

#include <assert.h>

#include "sim/parts.h"

/* What the proof and the renderer rely on. */
static void assert_invariants(const State *state) {
    const World *world = state->world;
    assert(state->unattended || terrain_is(state_ground(state, state_footing(state)), GROUND_WALKED));
    assert(state->unattended || world_is_passable(world, state->checkpoint.cell));
    assert(!state->gate_open || terms_are_met(&world->gate, &state->holding));
    for (int i = 0; i < world->npcs.count; i++)
        assert(world_is_passable(world, point_cell(state->actors[i].body.position)));
}

static void play(State *state, Input input, Ticker *ticker) {
    player_tick(state, input, ticker);
    if (state->player.glide != GLIDE_LEAP)
        state->won |= world_is_exit(state->world, state_cell(state));
    if (state->won)
        tick_emit(state, ticker, EVENT_WON, state->player.body.position, NONE);
    else
        pebble_tick(state, ticker);
}

void state_tick(State *state, Input input, Ticker *ticker) {
    ticker->events.count = 0;
    if (state->won)
        return;
    state->tick++;
    body_settle(&state->player.body);
    for (int i = 0; i < state->world->npcs.count; i++)
        body_settle(&state->actors[i].body);

    /* The world stands still while the player is sent back. */
    if (state->capture_ticks) {
        state->capture_ticks--;
        if (!state->capture_ticks)
            state_return_to_checkpoint(state);
        return;
    }

    if (!state->unattended)
        play(state, input, ticker);
    if (!state->won) {
        actors_tick(state, ticker);
        doors_tick(state);
    }
    assert_invariants(state);
}
