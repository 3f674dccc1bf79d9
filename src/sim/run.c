#include "sim/run.h"

#include "sim/describe.h"

enum { LOOK_EVERY = 6 /* ticks */ };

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
    *run = (Run){};
}

/* All along the line, so that a far glimpse leaves no island on the map. */
static void mark_line(Run *run, Point from, Point to) {
    enum { PARTS = 4 * SIGHT };
    const Point span = point_subtract(to, from);
    for (int part = 0; part <= PARTS; part++) {
        const Point point = point_add(from, (Point){span.x * part / PARTS, span.y * part / PARTS});
        run->seen[world_index(run->state->world, point_cell(point))] = true;
    }
}

void run_look(Run *run) {
    const State *state = run->state;
    const World *world = state->world;
    const Point eye = state_eye(state).position, ahead = angle_vector(state_eye(state).heading, FIXED_ONE);
    const Rect near = rect_overlap(rect_around(state_cell(state), SIGHT), world_bounds(world));
    RECT_EACH(cell, near) {
        const Terrain terrain = world_tile(world, cell)->terrain;
        const Point middle = cell_centre(cell);
        /* A shut gate hides what is behind it, but not itself. */
        const Openings openings = {.doors = state->door_open,
                                   .gate = state->gate_open || terrain_is(terrain, GROUND_SEALED)};
        if (!run->seen[world_index(world, cell)] && terrain != TERRAIN_SOLID &&
            (point_dot(point_subtract(middle, eye), ahead) >= 0 ||
             point_is_near(middle, eye, FIXED_ONE * 3 / 2)) &&
            world_sees(world, openings, eye, middle))
            mark_line(run, eye, middle);
    }
}

static void record(Run *run, Input input) {
    if (run->script.ticks + 1 == run->state->tick && run->script.ticks < SCRIPT_TICK_LIMIT)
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
    Playhead head = {};
    while (script_play(script, &head, run->state, &run->ticker, problems))
        record(run, script_last_input(script, head));
    return !head.drifted;
}

bool run_check_script(Run *run) {
    if (!run->carried)
        return run->script.ticks || !run->state->tick;
    State *state = state_create(run->state->world);
    Problems problems = {};
    Playhead head = {};
    Ticker ticker = ticker_create(state->world);
    while (!head.drifted && script_play(&run->script, &head, state, &ticker, &problems))
        continue;
    const bool replays = !head.drifted && state_hash(state) == state_hash(run->state);
    if (replays)
        run->carried = false;
    else
        script_free(&run->script);
    ticker_free(&ticker);
    problems_free(&problems);
    state_free(state);
    return replays;
}
