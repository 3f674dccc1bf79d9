/* Paths, ticks and proofs, through the functions that the game calls. */
#include "bench/bench.h"
#include "sim/tick.h"
#include "solve/prove.h"

static Cell random_floor(const World *world, Random *random) {
    for (;;) {
        const Cell cell = world_cell(world, random_below(random, world_tile_count(world)));
        if (world_is_passable(world, cell))
            return cell;
    }
}

static void time_paths(const char *name, Stage stage) {
    enum { PAIRS = 200 };
    PathFinder *finder = path_finder_create(stage.file.world);
    double best = 0;
    BEST_MS(best, 3, {
        Random random = {1};
        for (int i = 0; i < PAIRS; i++) {
            const Cell from = random_floor(stage.file.world, &random);
            path_find(finder,
                      (PathQuery){MOVER_NPC, from, random_floor(stage.file.world, &random), .limit = 0});
        }
    })
    bench_report(name, best / PAIRS, 0, "");
    path_finder_free(finder);
    stage_free(&stage);
}

/* Each tick takes its best of three runs, so that the worst is the simulation's and not the machine's. */
static void time_ticks(const char *name, Stage stage, double frame) {
    enum { TICKS = 3600 };
    double *times = NEW(double, TICKS);
    for (int run = 0; run < 3; run++) {
        State *state = state_create(stage.file.world);
        Ticker ticker = ticker_create(stage.file.world);
        for (int tick = 0; tick < TICKS; tick++) {
            const double start = platform_now();
            state_tick(state, (Input){}, &ticker);
            const double ms = (platform_now() - start) * 1000;
            times[tick] = run && times[tick] < ms ? times[tick] : ms;
        }
        ticker_free(&ticker);
        state_free(state);
    }
    bench_report(name, timing_median(times, TICKS), frame, "a 1080p frame");
    bench_report("  the worst tick", times[TICKS - 1], frame, "a 1080p frame");
    free(times);
    stage_free(&stage);
}

/* A wall of doors across a maze's only way would be easy, so the locks are spread along it, each key before
 * its door. */
static Buffer locked_maze(const Bench *bench) {
    Buffer text = bench_maze(256, STYLE_WINDING);
    Stage stage = bench_stage(bench, bench_maze(256, STYLE_WINDING));
    Standpoint at = standpoint_at_start(stage.file.world);
    const Route route = prove(stage.file.world, (ProofOptions){.question = ASK_WAY}, nullptr).solution;
    for (int i = 0, lock = 0, gap = route.count / 26; i < route.count && lock < 24;
         standpoint_move(stage.file.world, &at, route.items[i++])) {
        const char *kind = lock % 3 == 2 ? "lever" : "key";
        if (i % gap == gap / 2)
            buffer_printf(&text, "[%s t%d]\nat = %d,%d\n", kind, lock, at.cell.x, at.cell.y);
        if (i % gap == gap - 1) {
            buffer_printf(&text, "[door d%d]\nat = %d,%d %s\n%s = t%d\noneway = %s\n", lock, at.cell.x,
                          at.cell.y, SIDE_NAMES[route.items[i]], kind, lock, lock % 4 ? "no" : "yes");
            lock++;
        }
    }
    free(route.items);
    stage_free(&stage);
    return text;
}

static void time_proof(const char *name, const Stage *stage, ProofOptions options) {
    double best = 0;
    BEST_MS(best, 3, {
        Problems problems = {};
        Proof proof = prove(stage->file.world, options, &problems);
        proof_free(&proof);
        problems_free(&problems);
    })
    bench_report(name, best, 0, "");
}

void bench_world(const Bench *bench) {
    Stage maze = bench_stage(bench, bench_maze(32, STYLE_WINDING)),
          locked = bench_stage(bench, locked_maze(bench));
    State *state = state_create(maze.file.world);
    const double frame = timing_frames(maze.scenery, state, (Cell){1920, 1080}, (RenderOptions){});
    state_free(state);
    time_paths("a path in a 32x32 maze", maze);
    time_paths("a path in a 256x256 maze", bench_stage(bench, bench_maze(256, STYLE_WINDING)));
    time_paths("a path in a 256x256 hall", bench_stage(bench, bench_hall(256)));
    time_ticks("a tick with 10 NPCs", bench_stage(bench, bench_crowd(32, 10, true)), frame);
    time_ticks("a tick with 1,000 NPCs in a 256x256 maze", bench_stage(bench, bench_crowd(256, 1000, true)),
               frame);
    time_proof("proving 256x256 with 16 keys and 8 levers", &locked, (ProofOptions){.question = ASK_VERDICT});
    time_proof("  with its steps", &locked, (ProofOptions){});
    stage_free(&locked);
}
