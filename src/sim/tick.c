#include "sim/tick.h"

#include "sim/parts.h"

Ticker ticker_create(const World *world) {
    Ticker ticker = {world->npcs.count ? path_finder_create(world) : NULL,
                     world->npcs.count ? path_finder_create(world) : NULL, .crowd_size = 1};
    while (ticker.crowd_size < 4 * world->npcs.count)
        ticker.crowd_size *= 2;
    ticker.crowd = NEW(int, ticker.crowd_size);
    return ticker;
}

void ticker_free(Ticker *ticker) {
    path_finder_free(ticker->finder);
    path_finder_free(ticker->long_finder);
    free(ticker->crowd);
    *ticker = (Ticker){0};
}

/* Restores only what the prover has seen, so a capture can never strand the player. */
static void return_to_checkpoint(State *state) {
    const Checkpoint checkpoint = state->checkpoint;
    state->holding = checkpoint.holding;
    state->gate_open = checkpoint.gate_open;
    state->pebble.ticks = 0;
    state_place_player(state, cell_centre(checkpoint.cell), checkpoint.heading);
    state->checkpoint = checkpoint;
    for (int i = 0; i < state->world->npcs.count; i++)
        state_reset_actor(state, i);
    memset(state->door_open, 0, state->world->doors.count);
    memset(state->door_hold, 0, state->world->doors.count);
}

static void remember_pose(Body *body) {
    body->last_position = body->position;
    body->last_heading = body->heading;
}

void state_tick(State *state, Input input, Ticker *ticker) {
    state->event_count = 0;
    if (state->won)
        return;
    state->tick++;
    remember_pose(&state->player.body);
    for (int i = 0; i < state->world->npcs.count; i++)
        remember_pose(&state->actors[i].body);
    if (state->unattended) {
        actors_tick(state, ticker);
        doors_tick(state);
        return;
    }
    if (state->capture_ticks) {
        if (--state->capture_ticks == 0)
            return_to_checkpoint(state);
        return;
    }
    player_tick(state, input, ticker);
    if (state->player.glide != GLIDE_LEAP && world_tile(state->world, state_cell(state))->marks & MARK_EXIT) {
        state->won = true;
        state_emit(state, EVENT_WON, state->player.body.position, NONE);
        return;
    }
    pebble_tick(state, ticker);
    actors_tick(state, ticker);
    doors_tick(state);
}
