#include "solve/pilot.h"

enum { WAIT_TICKS = 20 };

void pilot_tick(State *state, Ticker *ticker, uint32_t actions, Script *script) {
    if (state->won)
        return;
    state_tick(state, (Input){actions, 0}, ticker);
    if (script)
        script_add(script, (Input){actions, 0}, 1);
}

static void hold_until_done(State *state, Ticker *ticker, Action action, Script *script) {
    /* A held leap would go on over the next chasm, and `use` counts only as it is pressed. */
    const bool is_tap = action < ACTION_STEP_FORWARD;
    if (is_tap && state->player.held & ACTION_BIT(action))
        pilot_tick(state, ticker, 0, script);
    pilot_tick(state, ticker, ACTION_BIT(action), script);
    while (state->player.glide != GLIDE_NONE && !state->won && !state->capture_ticks)
        pilot_tick(state, ticker, is_tap ? 0 : ACTION_BIT(action), script);
}

static void face(State *state, Ticker *ticker, Side side, Script *script) {
    const int quarters = state_quarters_to(state, side);
    if (quarters)
        hold_until_done(state, ticker, (Action)(ACTION_QUARTER_RIGHT + quarters - 1), script);
}

static void advance(State *state, Ticker *ticker, Side side, Script *script) {
    const World *world = state->world;
    const int door = world_door_at(world, state_cell(state), side);
    face(state, ticker, side, script);
    if (world_has_secret(world, state_cell(state), side) && !state->door_hold[door])
        hold_until_done(state, ticker, ACTION_USE, script);
    hold_until_done(state, ticker,
                    world_allows_leap(world, state_cell(state), side) ? ACTION_LEAP : ACTION_STEP_FORWARD,
                    script);
}

void pilot_move(State *state, Ticker *ticker, int move, Script *script) {
    const uint64_t levers = state->holding.levers;
    if (move < MOVE_PULL)
        advance(state, ticker, (Side)move, script);
    /* The first try may open a secret door in the same cell. */
    for (int tries = 0; move == MOVE_PULL && tries < 3 && state->holding.levers == levers; tries++)
        hold_until_done(state, ticker, ACTION_USE, script);
    for (int tick = 0; move == MOVE_WAIT && tick < WAIT_TICKS; tick++)
        pilot_tick(state, ticker, 0, script);
    if (move >= MOVE_THROW) {
        face(state, ticker, (Side)(move - MOVE_THROW), script);
        hold_until_done(state, ticker, ACTION_THROW, script);
    }
}
