/* What a guard puts right: lamps that are out, and colleagues who have run down. */
#include "sim/parts.h"

enum { BAND = 4 /* cells */ };

/* The first that is out and within its reach, or nullptr. */
static const WorldThing *dead_lamp(const State *state, Point from) {
    const World *world = state->world;
    RECT_EACH(cell, rect_around(point_cell(from), LAMP_REACH))
        WORLD_EACH_THING(thing, world, cell)
            if (thing_is(thing, IS_LIGHT) && lamp_is_out(state_openings(state), thing) &&
                point_is_near(from, cell_centre(cell), LAMP_REACH * FIXED_ONE) &&
                world_sees(world, state_openings(state), from, cell_centre(cell)))
                return thing;
    return nullptr;
}

/* One that is about to run again needs no help. */
static bool needs_winding(const Actor *actor) {
    return actor->mode == MODE_UNWOUND && actor->timer > 1;
}

/* Bands that are far apart share a bit, which only costs a look. */
static uint64_t band_bit(int at) {
    return (uint64_t)1 << (unsigned)at / BAND % 64;
}

static void note_chore(Ticker *ticker, Cell cell, int reach) {
    for (int by = -reach; by <= reach; by++) {
        ticker->chore_columns |= band_bit(cell.x + by);
        ticker->chore_rows |= band_bit(cell.y + by);
    }
}

/* Only the player makes chores, and has moved by now. */
void chores_begin_tick(const State *state, Ticker *ticker) {
    const World *world = state->world;
    ticker->chore_columns = ticker->chore_rows = 0;
    for (int npc = 0; state->unwound && npc < world->npcs.count; npc++)
        if (state->actors[npc].mode == MODE_UNWOUND)
            note_chore(ticker, point_cell(state->actors[npc].body.position), FARTHEST_SIGHT);
    for (int byte = 0, left = state->lamps_out; left; byte++)
        for (unsigned bits = state->lamp_bits[byte]; bits; bits &= bits - 1, left--)
            note_chore(ticker, world_thing(world, world->lamps.items[8 * byte + __builtin_ctz(bits)])->cell,
                       LAMP_REACH);
}

bool find_chore(const State *state, int npc, const Ticker *ticker, Point *place) {
    const Cell cell = point_cell(state->actors[npc].body.position);
    if (!(ticker->chore_columns & band_bit(cell.x)) || !(ticker->chore_rows & band_bit(cell.y)) ||
        !npc_is(state_npc(state, npc), NPC_TENDS))
        return false;
    for (int other = 0; state->unwound && other < state->world->npcs.count; other++) {
        *place = state->actors[other].body.position;
        if (needs_winding(&state->actors[other]) &&
            gaze_covers(state->world, state_openings(state), state_gaze(state, npc), *place))
            return true;
    }
    const WorldThing *lamp = state->lamps_out ? dead_lamp(state, state->actors[npc].body.position) : nullptr;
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
