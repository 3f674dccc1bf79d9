#include "sim/rounds.h"

#include "sim/parts.h"

int round_lap_ticks(const World *world, int npc) {
    const WorldNpc *post = &world->npcs.items[npc];
    if (npc_is(post->source, NPC_SWEEPS) && post->source->sweep)
        return sweep_ticks(post->source);
    if (post->patrol != PATROL_SEQUENTIAL || post->stops.count < 2)
        return NONE;
    State *state = state_create(world);
    Ticker ticker = ticker_create(world);
    const Actor *actor = &state->actors[npc];
    int began = NONE, lap = NONE;
    for (int tick = 0; lap == NONE && tick - began < LAP_TICK_LIMIT; tick++) {
        const int stop = actor->stop;
        actor_tick_alone(state, npc, &ticker);
        doors_tick(state);
        if (stop == 0 && actor->stop == 1) {
            lap = began == NONE ? NONE : tick - began;
            began = tick;
        }
    }
    ticker_free(&ticker);
    state_free(state);
    return lap;
}

int round_delay_for(const World *world, int npc, int tick, Point point) {
    const Npc *source = world->npcs.items[npc].source;
    const int lap = round_lap_ticks(world, npc);
    if (lap <= 0)
        return NONE;
    State *state = state_blank(world);
    Ticker ticker = ticker_create(world);
    const Body *body = &state->actors[npc].body;
    int best = 0, least = INT32_MAX;
    state_reset_actor(state, npc);
    /* By its second lap it is on its round, wherever it started. */
    for (int time = 1; time < 2 * lap; time++) {
        actor_tick_alone(state, npc, &ticker);
        doors_tick(state);
        const Point gap = point_subtract(point, body->position);
        const int miss = npc_is(source, NPC_SWEEPS) ? abs(angle_between(body->heading, point_angle(gap)))
                                                    : point_length(gap);
        if (time >= lap && miss < least) {
            best = time;
            least = miss;
        }
    }
    ticker_free(&ticker);
    state_free(state);
    const int tenths = ((best - tick) % lap + lap) % lap * 10 / TICKS_A_SECOND;
    return tenths * 100;
}
