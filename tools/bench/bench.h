/* Benchmarks of every feature. Only ratios within one run carry over to another machine. */
#pragma once

#include "cli/timing.h"
#include "game/stage.h"
#include "generate/generate.h"

typedef struct {
    const char *build;   /* the folder with the programs */
    const char *scratch; /* an empty folder */
    Art art;
} Bench;

void bench_frames(const Bench *bench);
void bench_world(const Bench *bench);
void bench_commands(const Bench *bench);
void bench_windows(const Bench *bench);

/* Prints a time, and its ratio to another if that is not 0. */
void bench_report(const char *name, double ms, double base_ms, const char *base);
/* The level must be sound. It frees the text. */
Stage bench_stage(const Bench *bench, Buffer text);
Buffer bench_maze(int side, MazeStyle style);
/* A hall with a pillar every few cells. */
Buffer bench_hall(int side);
/* Guards who patrol between cells that are near as the crow flies, in an open hall. In a maze, half of them
 * wander all over it instead. */
Buffer bench_crowd(int side, int count, bool is_in_maze);
/* A corridor, with each lever before its own door. */
Buffer bench_levers(int count);
/* A chain of halls, each with the key to the next, and no stated exit. */
Buffer bench_keys(int side, int count);
/* A square of large lamps, whose pools overlap. */
Buffer bench_lamps(int across);
/* The best of a few runs, in ms. */
#define BEST_MS(best, runs, ...)                                                                             \
    for (int run = 0; run < (runs); run++) {                                                                 \
        const double start = platform_now();                                                                 \
        __VA_ARGS__;                                                                                         \
        const double ms = (platform_now() - start) * 1000;                                                   \
        (best) = run == 0 || ms < (best) ? ms : (best);                                                      \
    }
