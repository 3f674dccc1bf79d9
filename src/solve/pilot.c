#include "solve/pilot.h"

enum { WAIT_TICKS = 20, LAST_MOVE_TICK = SCRIPT_TICK_LIMIT - 1000 /* so that the move ends in time */ };

Trail trail_at(Point place) {
    Trail trail;
    for (int i = 0; i < COUNT_OF(trail.places); i++)
        trail.places[i] = place;
    return trail;
}

Side move_side(int move) {
    return move < MOVE_PULL ? (Side)move : move >= MOVE_RUN ? (Side)(move - MOVE_RUN) : NO_SIDE;
}

static void blame(Pilot *pilot, int npc, Point place) {
    pilot->culprit = npc;
    pilot->place = point_cell(place);
}

/* A late player would find the guards as they are now, for all that differs is where the player is. */
static void watch_trail(Pilot *pilot) {
    const State *state = pilot->state;
    Point *places = pilot->trail->places;
    memmove(places + 1, places, sizeof pilot->trail->places - sizeof *places);
    places[0] = state->player.body.position;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        if (!state_is_watching(state, npc) ||
            !point_is_near(state->actors[npc].body.position, places[0], 2 * FARTHEST_SIGHT * FIXED_ONE))
            continue;
        for (int i = 1; i <= pilot->margin / TRAIL_GRAIN && !pilot->has_failed; i++) {
            pilot->has_failed = !world_is_exit(state->world, point_cell(places[i])) &&
                                guard_senses(state, npc, places[i], !point_equal(places[i], places[i + 1]));
            if (pilot->has_failed)
                blame(pilot, npc, places[i]);
        }
    }
}

/* The pilot is out, but a late player is still on the way. */
static void see_trail_out(Pilot *pilot) {
    State *won = pilot->state;
    pilot->state = state_copy(won);
    pilot->state->won = false;
    pilot->state->unattended = true;
    while (pilot->state->tick <= won->tick + pilot->margin && !pilot->has_failed) {
        state_tick(pilot->state, (Input){0}, pilot->ticker);
        if (pilot->state->tick % TRAIL_GRAIN == 0)
            watch_trail(pilot);
    }
    state_free(pilot->state);
    pilot->state = won;
}

static void tick(Pilot *pilot, uint32_t actions) {
    State *state = pilot->state;
    if (state->won || pilot->has_failed)
        return;
    const int sightings = state->sightings;
    state_tick(state, (Input){actions, 0}, pilot->ticker);
    if (pilot->script)
        script_add(pilot->script, (Input){actions, 0}, 1);

    for (int npc = 0; state->sightings != sightings && npc < state->world->npcs.count; npc++)
        if (state->actors[npc].aware && point_equal(state->actors[npc].interest, state->player.body.position))
            blame(pilot, npc, state->player.body.position);
    if (state->captures)
        ARRAY_EACH(const Event, event, pilot->ticker->events)
            if (event->kind == EVENT_CAPTURE)
                blame(pilot, event->subject, state->player.body.position);
    pilot->has_failed = state->captures || (state->sightings && !pilot->is_bold);
    if (pilot->margin && !pilot->has_failed && state->tick % TRAIL_GRAIN == 0)
        watch_trail(pilot);
    if (pilot->margin && state->won)
        see_trail_out(pilot);
}

static void hold_until_done(Pilot *pilot, uint32_t actions) {
    const State *state = pilot->state;
    /* A held leap would go on over the next chasm, and `use` counts only as it is pressed. */
    const bool is_tap = !(actions & GRID_ACTIONS);
    if (is_tap && state->player.held & actions)
        tick(pilot, 0);
    tick(pilot, actions);
    while (state->player.glide != GLIDE_NONE && !state->won && !pilot->has_failed)
        tick(pilot, is_tap ? 0 : actions);
}

static void face(Pilot *pilot, Side side) {
    const int quarters = state_quarters_to(pilot->state, side);
    if (quarters)
        hold_until_done(pilot, ACTION_BIT(ACTION_QUARTER_RIGHT + quarters - 1));
}

static void advance(Pilot *pilot, Side side, bool runs) {
    const State *state = pilot->state;
    const Cell cell = state_cell(state);
    face(pilot, side);
    if (world_has_secret(state->world, cell, side) &&
        !state->door_hold[world_door_at(state->world, cell, side)])
        hold_until_done(pilot, ACTION_BIT(ACTION_USE));
    if (world_allows_leap(state->world, cell, side))
        hold_until_done(pilot, ACTION_BIT(ACTION_LEAP));
    else
        hold_until_done(pilot, ACTION_BIT(ACTION_STEP_FORWARD) | (runs ? ACTION_BIT(ACTION_RUN) : 0));
}

void pilot_move(Pilot *pilot, int move) {
    const uint64_t levers = pilot->state->holding.levers;
    if (move_side(move) != NO_SIDE)
        advance(pilot, move_side(move), move >= MOVE_RUN);
    /* The first try may open a secret door in the same cell. */
    for (int tries = 0; move == MOVE_PULL && tries < 3 && pilot->state->holding.levers == levers; tries++)
        hold_until_done(pilot, ACTION_BIT(ACTION_USE));
    for (int i = 0; move == MOVE_WAIT && i < WAIT_TICKS; i++)
        tick(pilot, 0);
    if (move == MOVE_UNWIND || move == MOVE_SNUFF)
        hold_until_done(pilot, ACTION_BIT(move == MOVE_UNWIND ? ACTION_UNWIND : ACTION_SNUFF));
    if (move >= MOVE_THROW && move < MOVE_RUN) {
        face(pilot, (Side)(move - MOVE_THROW));
        hold_until_done(pilot, ACTION_BIT(ACTION_THROW));
    }
}

bool pilot_fly(const World *world, const Route *moves, Script *script) {
    Ticker ticker = ticker_create(world);
    Pilot pilot = {.state = state_create(world), .ticker = &ticker, .script = script, .is_bold = true};
    script_free(script);
    for (int i = 0; i < moves->count && script->ticks < LAST_MOVE_TICK; i++)
        pilot_move(&pilot, moves->items[i]);
    tick(&pilot, 0);
    const bool has_won = pilot.state->won;
    state_free(pilot.state);
    ticker_free(&ticker);
    return has_won;
}
