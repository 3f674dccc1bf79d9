#include "solve/danger.h"

Danger danger_begin(const World *world, const Route *route) {
    const int tiles = world_tile_count(world);
    Danger danger = {state_create(world), ticker_create(world), NEW(int16_t, tiles),
                     NEW(int16_t, tiles), NEW(bool, tiles),     NEW(bool, world->npcs.count)};
    danger.state->unattended = true;
    Standpoint at = standpoint_at_start(world);
    ARRAY_EACH(const uint8_t, move, *route) {
        standpoint_move(world, &at, *move);
        danger.on_way[world_index(world, at.cell)] = true;
    }
    ARRAY_EACH(const WorldThing, thing, world->things)
        if (thing->placed && thing_is(thing, IS_COLLECTED))
            danger.on_way[world_index(world, thing->cell)] = true;
    return danger;
}

static void end_calm(Danger *danger, int tile, int tick) {
    danger->longest[tile] = (int16_t)int_max(danger->longest[tile], tick - danger->last_seen[tile]);
    danger->last_seen[tile] = (int16_t)tick;
}

/* Returns the work that it took. */
static int look_with(Danger *danger, int npc) {
    const State *state = danger->state;
    const World *world = state->world;
    const Gaze gaze = state_gaze(state, npc);
    const Rect near = rect_overlap(rect_around(point_cell(gaze.position), gaze.eyes->reach[EXPOSURE_LIT]),
                                   world_bounds(world));
    const Point ahead = angle_vector(gaze.heading, FIXED_ONE);
    RECT_EACH(cell, near) {
        const Point place = cell_centre(cell);
        const int tile = world_index(world, cell);
        if ((!gaze.eyes->are_ears && point_dot(point_subtract(place, gaze.position), ahead) < 0) ||
            !guard_senses(state, npc, place, true))
            continue;
        danger->matters[npc] |= danger->on_way[tile];
        if (!gaze.eyes->are_ears || guard_senses(state, npc, place, false))
            end_calm(danger, tile, state->tick);
    }
    return near.width * near.height / 4;
}

bool danger_advance(Danger *danger, Slice slice) {
    State *state = danger->state;
    const World *world = state->world;
    while (state->tick < DANGER_TICKS) {
        if (slice <= 0)
            return false;
        state_tick(state, (Input){}, &danger->ticker);
        slice -= world->npcs.count + 1;
        for (int npc = 0; state->tick % DANGER_GRAIN == 0 && npc < world->npcs.count; npc++)
            if (state_is_watching(state, npc))
                slice -= look_with(danger, npc);
    }
    for (int tile = 0; tile < world_tile_count(world); tile++)
        end_calm(danger, tile, DANGER_TICKS);
    return true;
}

void danger_free(Danger *danger) {
    state_free(danger->state);
    ticker_free(&danger->ticker);
    free(danger->longest);
    free(danger->last_seen);
    free(danger->on_way);
    free(danger->matters);
    *danger = (Danger){};
}
