#include "sim/rounds.h"

#include "sim/parts.h"

int round_lap_ticks(const World *world, int npc) {
    const WorldNpc *post = &world->npcs.items[npc];
    if (post->patrol != PATROL_SEQUENTIAL || post->stops.count < 2)
        return NONE;
    State *state = state_create(world);
    Ticker ticker = ticker_create(world);
    const Actor *actor = &state->actors[npc];
    int began = NONE, lap = NONE;
    for (int tick = 0; lap == NONE && tick - began < LAP_TICK_LIMIT; tick++) {
        const int stop = actor->stop;
        actor_tick_alone(state, npc, &ticker);
        if (stop == 0 && actor->stop == 1) {
            lap = began == NONE ? NONE : tick - began;
            began = tick;
        }
    }
    ticker_free(&ticker);
    state_free(state);
    return lap;
}
