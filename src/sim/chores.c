/* What a guard puts right: lamps that are out, and colleagues who have run down. */
#include "sim/parts.h"

enum { REACH = 2 /* cells */ };

/* The first that is out and within its reach, or NULL. */
static const WorldThing *dead_lamp(const State *state, Point from) {
    const World *world = state->world;
    RECT_EACH(cell, rect_around(point_cell(from), REACH))
        WORLD_EACH_THING(thing, world, cell)
            if (thing_is(thing, IS_LIGHT) && lamp_is_out(state_openings(state), thing) &&
                point_is_near(from, cell_centre(cell), REACH * FIXED_ONE) &&
                world_sees(world, state_openings(state), from, cell_centre(cell)))
                return thing;
    return NULL;
}

/* One that is about to run again needs no help. */
static bool needs_winding(const Actor *actor) {
    return actor->mode == MODE_UNWOUND && actor->timer > 1;
}

bool find_chore(const State *state, int npc, Point *place) {
    if ((!state->lamps_out && !state->unwound) || !npc_is(state_npc(state, npc), NPC_TENDS))
        return false;
    for (int other = 0; state->unwound && other < state->world->npcs.count; other++) {
        *place = state->actors[other].body.position;
        if (needs_winding(&state->actors[other]) &&
            gaze_covers(state->world, state_openings(state), state_gaze(state, npc), *place))
            return true;
    }
    const WorldThing *lamp = state->lamps_out ? dead_lamp(state, state->actors[npc].body.position) : NULL;
    if (lamp)
        *place = cell_centre(lamp->cell);
    return lamp;
}

bool do_chores(State *state, int npc, Ticker *ticker) {
    const Point position = state->actors[npc].body.position;
    bool has_worked = false;
    if (!npc_is(state_npc(state, npc), NPC_TENDS))
        return false;
    for (Actor *other = state->actors; state->unwound && other < state->actors + state->world->npcs.count;
         other++)
        if (needs_winding(other) && point_is_near(position, other->body.position, FIXED_ONE)) {
            other->timer = 1;
            has_worked = true;
        }
    for (const WorldThing *lamp; state->lamps_out && (lamp = dead_lamp(state, position)); has_worked = true) {
        state_set_lamp(state, lamp, false);
        tick_emit(state, ticker, EVENT_RELIGHT, cell_centre(lamp->cell),
                  (int)(lamp - state->world->things.items));
    }
    return has_worked;
}
