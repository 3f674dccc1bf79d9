#include "cli/timing.h"

#include <math.h>

enum { ROUNDS = 5 };

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double timing_median(double *values, int count) {
    qsort(values, count, sizeof *values, compare);
    return values[count / 2];
}

static Side longest_way(const World *world, Cell cell) {
    Side best = NORTH;
    int longest = 0;
    SIDE_EACH(side) {
        int length = 0;
        while (world_is_open(world, cell_move(cell, side, length), side))
            length++;
        if (length > longest) {
            best = side;
            longest = length;
        }
    }
    return best;
}

void timing_poses(const World *world, View poses[POSE_COUNT]) {
    Random random = {POSE_COUNT};
    for (int i = 0; i < POSE_COUNT; i++) {
        Cell cell = world->start;
        for (int tries = 0; tries < 1000; tries++) {
            const Cell drawn = world_cell(world, random_below(&random, world_tile_count(world)));
            if (world_is_passable(world, drawn)) {
                cell = drawn;
                break;
            }
        }
        poses[i] = (View){cell.x + 0.5, cell.y + 0.5,
                          (90 * (int)longest_way(world, cell) + random_below(&random, 41) - 20) * M_PI / 180,
                          USUAL_FIELD, .blend = 1};
    }
}

double timing_frames(Scenery *scenery, const State *state, Cell size, RenderOptions options) {
    View poses[POSE_COUNT];
    double best[POSE_COUNT];
    Renderer *renderer = renderer_create(options);
    renderer_resize(renderer, size.x, size.y);
    timing_poses(state->world, poses);
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < POSE_COUNT; i++) {
            const double start = platform_now();
            renderer_draw(renderer, scenery, state, poses[i]);
            best[i] = fmin(round ? best[i] : INFINITY, (platform_now() - start) * 1000);
        }
    renderer_free(renderer);
    return timing_median(best, POSE_COUNT);
}

double timing_memset(Cell size) {
    /* Called through a volatile pointer, so that the compiler cannot drop it. */
    void *(*volatile clear)(void *, int, size_t) = memset;
    Colour *pixels = NEW(Colour, size.x * size.y);
    double best[POSE_COUNT];
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < POSE_COUNT; i++) {
            const double start = platform_now();
            clear(pixels, i, sizeof(Colour) * size.x * size.y);
            best[i] = fmin(round ? best[i] : INFINITY, (platform_now() - start) * 1000);
        }
    free(pixels);
    return timing_median(best, POSE_COUNT);
}
