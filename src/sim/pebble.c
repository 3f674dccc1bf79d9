/* Pebbles: where they land, and who hears. */
#include "sim/parts.h"

enum { RANGE = 4 /* cells */, PARTS = 4, WAIT = 3 * TICKS_A_SECOND };

/* The farthest ground in sight. */
static Point landing_of(const State *state) {
    const Body *body = &state->player.body;
    Point landing = body->position;
    for (int part = 1; part <= RANGE * PARTS; part++) {
        const Point further =
            point_add(body->position, angle_vector(body->heading, part * FIXED_ONE / PARTS));
        if (further.x < 0 || further.y < 0 ||
            !world_is_clear(state->world, state_openings(state), EDGE_HEARD, body->position, further))
            break;
        if (world_is_passable(state->world, point_cell(further)))
            landing = further;
    }
    return landing;
}

Aim state_aim(const State *state, const Ticker *ticker) {
    Aim aim = {.landing = landing_of(state)};
    /* One that would only bring them to the player's own feet is no use. */
    if (state->player.pebble_wait ||
        point_is_near(aim.landing, state->player.body.position, FIXED_ONE * 3 / 2))
        return aim;
    for (int npc = 0; npc < state->world->npcs.count && aim.count < COUNT_OF(aim.hearers); npc++)
        if (guard_would_hear(state, npc, aim.landing, HEARD_PEBBLE, ticker))
            aim.hearers[aim.count++] = npc;
    return aim;
}

void pebble_throw(State *state, Ticker *ticker) {
    state->pebble.from = state->player.body.position;
    state->pebble.to = landing_of(state);
    state->pebble.ticks = PEBBLE_TICKS;
    state->player.pebble_wait = WAIT;
    tick_emit(state, ticker, EVENT_THROW, state->pebble.from, NONE);
}

void pebble_tick(State *state, Ticker *ticker) {
    if (!state->pebble.ticks)
        return;
    state->pebble.ticks--;
    if (state->pebble.ticks)
        return;
    tick_emit(state, ticker, EVENT_PEBBLE, state->pebble.to, NONE);
    guards_hear(state, state->pebble.to, HEARD_PEBBLE, ticker);
}
