/* The programs as a user runs them, with their time and peak memory. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "bench/bench.h"

typedef struct {
    double ms, bytes;
} Cost;

/* Runs in a child of its own, whose children's peak is then the command's alone. */
static Cost run_once(const char *line) {
    int pipe_ends[2];
    Cost cost = {0, 0};
    if (pipe(pipe_ends) != 0)
        exit(1);
    if (fork() == 0) {
        struct rusage usage;
        const double start = platform_now();
        const int status = system(line); /* NOLINT(bugprone-command-processor): the lines are our own */
        getrusage(RUSAGE_CHILDREN, &usage);
        cost = (Cost){(platform_now() - start) * 1000, (double)usage.ru_maxrss * 1024};
        _exit(status != 0 || write(pipe_ends[1], &cost, sizeof cost) < 0);
    }
    close(pipe_ends[1]);
    if (read(pipe_ends[0], &cost, sizeof cost) != sizeof cost) {
        fprintf(stderr, "failed: %s\n", line);
        exit(1);
    }
    close(pipe_ends[0]);
    wait(nullptr);
    return cost;
}

static Cost run(const Bench *bench, const char *command) {
    Buffer line = {};
    buffer_printf(&line, "PATH=$(cd '%s' && pwd):$PATH; maps=$PWD/maps; cd %s && { %s; } >/dev/null 2>&1",
                  bench->build, bench->scratch, command);
    Cost best = run_once(line.bytes);
    for (int i = 0; i < (best.ms < 100 ? 6 : best.ms < 1000 ? 2 : 0); i++) {
        const Cost cost = run_once(line.bytes);
        best = cost.ms < best.ms ? cost : best;
    }
    buffer_free(&line);
    return best;
}

static void report_growth(const Bench *bench, const char *name, const char *small, const char *large,
                          double cells) {
    const Cost first = run(bench, small), second = run(bench, large);
    bench_report(name, second.ms, first.ms, "a tenth of it");
    printf("  peak memory %.0f MB: %.1fx that of a tenth, and %.1f bytes a cell\n", second.bytes / 1e6,
           second.bytes / first.bytes, second.bytes / cells);
}

/* It frees the text. */
static void write_level(const Bench *bench, const char *name, Buffer text) {
    Buffer path = {};
    buffer_printf(&path, "%s/%s.trbl", bench->scratch, name);
    if (!file_write(path.bytes, buffer_text(&text), &(Problems){}))
        exit(1);
    buffer_free(&path);
    buffer_free(&text);
}

void bench_commands(const Bench *bench) {
    static const char *const COMMANDS[][2] = {
        {"start-up to a first frame, as a PNG", "trbl shot $maps/01-*.trbl --size 320x200 --hud -o a.png"},
        {"check the campaign", "trbl-plan check $maps/*.trbl"},
        {"solve the last level, unseen", "trbl-plan solve $maps/12-*.trbl -o a.script"},
        {"replay it", "trbl replay $maps/12-*.trbl a.script"},
        {"map it as a PNG", "trbl-plan map $maps/12-*.trbl -o a.png"},
        {"map its danger", "trbl-plan map $maps/12-*.trbl --danger -o a.png"},
        {"check 64 levers", "trbl-plan check levers.trbl"},
        {"open 1024x1024 with 200 chained keys", "trbl shot keys.trbl -o a.png"},
        {"open 10,000 large lamps", "trbl shot lamps.trbl -o a.png"},
        {"solve among 1,000 guards", "trbl-plan solve crowd.trbl -o a.script"},
        {"pack a campaign", "trbl-plan pack $maps/examples/mint -o a.zip"},
        {"generate 1295x1295", "trbl-plan generate --size 1295x1295 --style winding -o tenth.trbl"},
        {"generate 4096x4096", "trbl-plan generate --size 4096x4096 --style winding -o full.trbl"},
        {"generate 100 rooms", "trbl-plan generate --rooms 100 -o few.trbl"},
        {"generate 1,000 rooms", "trbl-plan generate --rooms 1000 -o many.trbl"},
        {"generate 316x316 as a 633x633 PNG",
         "trbl-plan generate --size 316x316 --style winding | trbl-plan convert - -o tenth.png"},
        {"generate 1000x1000 as a 2001x2001 PNG",
         "trbl-plan generate --size 1000x1000 --style winding | trbl-plan convert - -o full.png"},
        {"open 4096x4096 and draw a frame", "trbl shot full.trbl -o a.png"},
        {"tiles: new", "rm -rf t; trbl-tiles new t"},
        {"tiles: build", "trbl-tiles build t/t.ini -o t.pack"},
        {"tiles: sheet", "trbl-tiles sheet t.pack -o a.png"},
        {"tiles: encode", "trbl-tiles encode t/t.png --bpp 8 -o t.chr"},
        {"tiles: decode", "trbl-tiles decode t.chr --bpp 8 -o a.png"},
        {"tiles: compress 64 KiB", "cat t.chr full.png | head -c 65536 | trbl-tiles compress - -o t.lz"},
        {"tiles: decompress it", "trbl-tiles decompress t.lz -o t.out"},
    };
    write_level(bench, "levers", bench_levers(LEVER_LIMIT));
    write_level(bench, "keys", bench_keys(1024, 200));
    write_level(bench, "lamps", bench_lamps(100));
    write_level(bench, "crowd", bench_crowd(256, 1000, false));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        bench_report(COMMANDS[i][0], run(bench, COMMANDS[i][1]).ms, 0, "");
    report_growth(bench, "check 4096x4096", "trbl-plan check tenth.trbl", "trbl-plan check full.trbl",
                  4096.0 * 4096);
    report_growth(bench, "check a 2001x2001 PNG", "trbl-plan check tenth.png", "trbl-plan check full.png",
                  2001.0 * 2001);
    report_growth(bench, "check 1,000 rooms", "trbl-plan check few.trbl", "trbl-plan check many.trbl",
                  1000.0 * 125);
    report_growth(bench, "solve 1,000 rooms", "trbl-plan solve few.trbl -o a.script",
                  "trbl-plan solve many.trbl -o a.script", 1000.0 * 125);
    run(bench, "rm -rf ./*");
}
