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

/* It lasts only until the next tick. */
static State *state_of(const Pilot *pilot) {
    return pilot->excerpt->state;
}

static void blame(Pilot *pilot, int npc, Point place) {
    pilot->culprit = excerpt_npc(pilot->excerpt, npc);
    pilot->place = point_cell(place);
}

/* A late player would find the guards as they are now, for all that differs is where the player is. */
static void watch_trail(Pilot *pilot) {
    const State *state = state_of(pilot);
    Point *places = pilot->trail->places;
    memmove(places + 1, places, sizeof pilot->trail->places - sizeof *places);
    places[0] = state->player.body.position;
    for (int npc = 0; npc < state->world->npcs.count; npc++) {
        if (!state_is_watching(state, npc) ||
            !point_is_near(state->actors[npc].body.position, places[0], TRAIL_REACH * FIXED_ONE))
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
    Excerpt *won = pilot->excerpt;
    pilot->excerpt = excerpt_copy(won);
    state_of(pilot)->won = false;
    state_of(pilot)->unattended = true;
    while (state_of(pilot)->tick <= won->state->tick + pilot->margin && !pilot->has_failed) {
        excerpt_tick(pilot->excerpt, (Input){});
        if (state_of(pilot)->tick % TRAIL_GRAIN == 0)
            watch_trail(pilot);
    }
    excerpt_free(pilot->excerpt);
    pilot->excerpt = won;
}

static void tick(Pilot *pilot, uint32_t actions) {
    if (state_of(pilot)->won || pilot->has_failed)
        return;
    const int sightings = state_of(pilot)->sightings;
    excerpt_tick(pilot->excerpt, (Input){actions, 0});
    const State *state = state_of(pilot);
    if (pilot->script)
        script_add(pilot->script, (Input){actions, 0}, 1);

    for (int npc = 0; state->sightings != sightings && npc < state->world->npcs.count; npc++)
        if (state->actors[npc].aware && point_equal(state->actors[npc].interest, state->player.body.position))
            blame(pilot, npc, state->player.body.position);
    if (state->captures)
        ARRAY_EACH(const Event, event, pilot->excerpt->timetable->ticker.events)
            if (event->kind == EVENT_CAPTURE)
                blame(pilot, event->subject, state->player.body.position);
    pilot->has_failed = state->captures || (state->sightings && !pilot->is_bold);
    if (pilot->margin && !pilot->has_failed && state->tick % TRAIL_GRAIN == 0)
        watch_trail(pilot);
    if (pilot->margin && state->won)
        see_trail_out(pilot);
}

static void hold_until_done(Pilot *pilot, uint32_t actions) {
    /* A held leap would go on over the next chasm, and `use` counts only as it is pressed. */
    const bool is_tap = !(actions & GRID_ACTIONS);
    if (is_tap && state_of(pilot)->player.held & actions)
        tick(pilot, 0);
    tick(pilot, actions);
    while (state_of(pilot)->player.glide != GLIDE_NONE && !state_of(pilot)->won && !pilot->has_failed)
        tick(pilot, is_tap ? 0 : actions);
}

static void face(Pilot *pilot, Side side) {
    const int quarters = state_quarters_to(state_of(pilot), side);
    if (quarters)
        hold_until_done(pilot, ACTION_BIT(ACTION_QUARTER_RIGHT + quarters - 1));
}

static void advance(Pilot *pilot, Side side, bool runs) {
    const World *world = pilot->excerpt->timetable->world;
    const Cell cell = state_cell(state_of(pilot));
    face(pilot, side);
    if (world_has_secret(world, cell, side) && !state_of(pilot)->door_hold[world_door_at(world, cell, side)])
        hold_until_done(pilot, ACTION_BIT(ACTION_USE));
    if (world_allows_leap(world, cell, side))
        hold_until_done(pilot, ACTION_BIT(ACTION_LEAP));
    else
        hold_until_done(pilot, ACTION_BIT(ACTION_STEP_FORWARD) | (runs ? ACTION_BIT(ACTION_RUN) : 0));
}

void pilot_move(Pilot *pilot, int move) {
    const uint64_t levers = state_of(pilot)->holding.levers;
    if (move_side(move) != NO_SIDE)
        advance(pilot, move_side(move), move >= MOVE_RUN);
    /* The first try may open a secret door in the same cell. */
    for (int tries = 0; move == MOVE_PULL && tries < 3 && state_of(pilot)->holding.levers == levers; tries++)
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

/* The player's own tick costs as much as a few NPCs', and a door or an NPC that is left out far less. */
int pilot_move_work(const Excerpt *excerpt) {
    const World *whole = excerpt->timetable->world;
    return TICKS_A_CELL *
           (excerpt->state->world->npcs.count + 4 + (whole->doors.count + whole->npcs.count) / 256);
}

bool pilot_fly(const World *world, const Route *moves, Script *script) {
    Timetable timetable = timetable_create(world);
    Pilot pilot = {.excerpt = excerpt_create(&timetable, FARTHEST_SIGHT), .script = script, .is_bold = true};
    script_free(script);
    for (int i = 0; i < moves->count && script->ticks < LAST_MOVE_TICK; i++)
        pilot_move(&pilot, moves->items[i]);
    tick(&pilot, 0);
    const bool has_won = state_of(&pilot)->won;
    excerpt_free(pilot.excerpt);
    timetable_free(&timetable);
    return has_won;
}
