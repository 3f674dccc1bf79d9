/* How a level begins, and begins again after a capture. */
#include "sim/parts.h"

/* Each walks its round alone with the doors open, so that none depends on another, or on the run so far. */
static void take_head_starts(State *state) {
    const World *world = state->world;
    const State before = *state;
    Ticker ticker = {};
    for (int npc = 0; npc < world->npcs.count; npc++) {
        const int ticks = ticks_of(state_npc(state, npc)->delay);
        if (!ticks || state->actors[npc].mode == MODE_ASLEEP)
            continue;
        if (!ticker.finder) {
            ticker = ticker_create(world);
            memset(state->door_open, DOOR_WIDE_OPEN, world->doors.count);
        }
        state->random = (Random){(uint64_t)npc};
        for (int tick = 0; tick < ticks; tick++)
            actor_tick_alone(state, npc, &ticker);
        body_settle(&state->actors[npc].body);
    }
    *state = before;
    ticker_free(&ticker);
}

static void reset_house(State *state) {
    const World *world = state->world;
    for (int i = 0; i < world->npcs.count; i++)
        state_reset_actor(state, i);
    take_head_starts(state);
    state->unwound = 0;
    memset(state->door_open, 0, world->doors.count);
    memset(state->door_hold, 0, world->doors.count);
    for (int i = 0; state->lamps_out; i++)
        state_set_lamp(state, world_thing(world, world->lamps.items[i]), false);
}

State *state_create(const World *world) {
    State *state = state_blank(world);
    reset_house(state);
    state_place_player(state, cell_centre(world->start), side_angle(world->start_facing));
    player_collect(state, world->start, nullptr);
    return state;
}

/* Restores only what the prover has seen, so a capture can never strand the player. */
void state_return_to_checkpoint(State *state) {
    const Checkpoint checkpoint = state->checkpoint;
    state->holding = checkpoint.holding;
    state->gate_open = checkpoint.gate_open;
    state->pebble.ticks = 0;
    state_place_player(state, cell_centre(checkpoint.cell), checkpoint.heading);
    state->checkpoint = checkpoint;
    reset_house(state);
}
