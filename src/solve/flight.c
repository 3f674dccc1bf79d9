#include "solve/flight.h"

#include "solve/pilot.h"
#include "solve/sneak.h"

enum { LAST_MOVE_TICK = SCRIPT_TICK_LIMIT - 1000 /* so that the move ends in time */ };

static Flight fly(const World *world, const Route *moves, Script *script) {
    State *state = state_create(world);
    Ticker ticker = ticker_create(world);
    script_free(script);
    for (int i = 0; i < moves->count && !state->captures && script->ticks < LAST_MOVE_TICK; i++)
        pilot_move(state, &ticker, moves->items[i], script);
    pilot_tick(state, &ticker, 0, script);

    Flight flight = script->ticks > LAST_MOVE_TICK ? FLIGHT_TOO_LONG : FLIGHT_LOST;
    if (state->won)
        flight = state->sightings ? FLIGHT_SEEN : FLIGHT_UNSEEN;
    state_free(state);
    ticker_free(&ticker);
    return flight;
}

Flight fly_route(const World *world, const Route *route, Script *script) {
    Flight flight = fly(world, route, script);
    if (flight == FLIGHT_UNSEEN || !world->npcs.count)
        return flight;

    Sneak *sneak = sneak_begin(world, route);
    Route moves = {0};
    sneak_advance(sneak, WHOLE_SLICE);
    if (sneak_route(sneak, &moves))
        flight = fly(world, &moves, script);
    free(moves.items);
    sneak_free(sneak);
    return flight;
}
