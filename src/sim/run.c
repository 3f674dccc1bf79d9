#include "sim/run.h"

enum {
    LOOK_EVERY = 6, /* ticks */
    LOOK_RANGE = 8,
};

Run run_begin(const World *world) {
    Run run = {state_create(world), ticker_create(world), .seen = NEW(uint8_t, world_tile_count(world))};
    run_look(&run);
    return run;
}

void run_free(Run *run) {
    state_free(run->state);
    ticker_free(&run->ticker);
    script_free(&run->script);
    free(run->seen);
    *run = (Run){0};
}

void run_look(Run *run) {
    const State *state = run->state;
    const World *world = state->world;
    const Body *body = &state->player.body;
    const Point ahead = angle_vector(body->heading, FIXED_ONE);
    const Rect near = rect_overlap(rect_around(state_cell(state), LOOK_RANGE), world_bounds(world));
    RECT_EACH(cell, near) {
        uint8_t *seen = &run->seen[world_index(world, cell)];
        const Point middle = cell_centre(cell);
        /* A shut gate hides what is behind it, but not itself. */
        const Openings openings = {state->door_open,
                                   state->gate_open || world_tile(world, cell)->terrain == TERRAIN_GATE};
        if (!*seen && world_tile(world, cell)->terrain != TERRAIN_SOLID &&
            (point_dot(point_subtract(middle, body->position), ahead) >= 0 ||
             point_is_near(middle, body->position, FIXED_ONE * 3 / 2)))
            *seen = world_sees(world, openings, body->position, middle);
    }
}

static void record(Run *run, Input input) {
    script_record(&run->script, input, run->state);
    if (run->state->tick % LOOK_EVERY == 0)
        run_look(run);
}

void run_tick(Run *run, Input input) {
    const bool was_won = run->state->won;
    state_tick(run->state, input, &run->ticker);
    if (!was_won)
        record(run, input);
}

bool run_replay_script(Run *run, const Script *script, Problems *problems) {
    Playhead head = {0};
    while (script_play(script, &head, run->state, &run->ticker, problems))
        record(run, script_last_input(script, head));
    return !head.drifted;
}
