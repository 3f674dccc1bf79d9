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
    free(ticker->events.items);
    *ticker = (Ticker){0};
}

void tick_emit(const State *state, Ticker *ticker, EventKind kind, Point position, int subject) {
    enum { NOISE_LIMIT = 8, EARSHOT = 12 * FIXED_ONE };
    /* A crowd's noises are thinned out. Nothing else is ever dropped. */
    const bool is_noise =
        kind == EVENT_GUARD_STEP || kind == EVENT_DOOR || kind == EVENT_SUSPICION || kind == EVENT_WAKE;
    if (is_noise && (ticker->events.count >= NOISE_LIMIT ||
                     !point_is_near(position, state->player.body.position, EARSHOT)))
        return;
    ARRAY_PUSH(ticker->events, (Event){kind, position, subject});
}

void state_tick(State *state, Input input, Ticker *ticker) {
    ticker->events.count = 0;
    if (state->won)
        return;
    state->tick++;
    body_settle(&state->player.body);
    for (int i = 0; i < state->world->npcs.count; i++)
        body_settle(&state->actors[i].body);
    if (state->unattended) {
        actors_tick(state, ticker);
        doors_tick(state);
        return;
    }
    if (state->capture_ticks) {
        if (--state->capture_ticks == 0)
            state_return_to_checkpoint(state);
        return;
    }
    player_tick(state, input, ticker);
    if (state->player.glide != GLIDE_LEAP)
        state->won |= world_is_exit(state->world, state_cell(state));
    if (state->won) {
        tick_emit(state, ticker, EVENT_WON, state->player.body.position, NONE);
        return;
    }
    pebble_tick(state, ticker);
    actors_tick(state, ticker);
    doors_tick(state);
}
