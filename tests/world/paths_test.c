#include <math.h>

#include "support.h"
#include "world/paths.h"

SUITE(paths);

static double length_between(const World *world, Cell from, Cell to) {
    PathFinder *finder = path_finder_create(world);
    const Path path = path_find(finder, (PathQuery){MOVER_NPC, from, to, .limit = 0});
    path_finder_free(finder);
    return path.found ? path_length(path) : NONE;
}

Test(paths, diagonals_cost_root_two_and_cut_no_corner) {
    Trial trial = trial_of("[room a]\nsize = 5x4\n[terrain]\nwater = 1,0 3,0-3,3\n");
    cr_expect_float_eq(length_between(trial.world, (Cell){0, 1}, (Cell){2, 3}), 2 * sqrt(2), 1e-9);
    cr_expect_float_eq(length_between(trial.world, (Cell){0, 0}, (Cell){2, 0}), 4, 1e-9);
    cr_expect_eq(length_between(trial.world, (Cell){0, 0}, (Cell){4, 0}), NONE);
    trial_free(&trial);
}

static bool relax(const World *world, double *lengths) {
    bool changed = false;
    RECT_EACH(cell, world_bounds(world))
        for (int way = 0; way < WAY_COUNT; way++) {
            const Cell next = cell_follow(cell, way);
            const bool open = world_is_passable(world, next) &&
                              world_is_passable(world, (Cell){cell.x, next.y}) &&
                              world_is_passable(world, (Cell){next.x, cell.y});
            const double length = lengths[world_index(world, cell)] + (way % 2 ? sqrt(2) : 1);
            if (open && length < lengths[world_index(world, next)] - 1e-9) {
                lengths[world_index(world, next)] = length;
                changed = true;
            }
        }
    return changed;
}

Test(paths, lengths_match_a_plain_relaxation) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {seed};
        Buffer text = {};
        for (int at = 0; at < 20 * 21; at++)
            buffer_byte(&text, at % 21 == 20 ? '\n' : at && random_chance(&random, 25) ? '#' : '.');
        Trial trial = trial_of("%s", text.bytes);
        double lengths[21 * 21] = {};
        for (int i = 1; i < COUNT_OF(lengths); i++)
            lengths[i] = INFINITY;
        while (relax(trial.world, lengths))
            continue;
        RECT_EACH(cell, world_bounds(trial.world)) {
            const double wanted = lengths[world_index(trial.world, cell)];
            cr_assert_float_eq(length_between(trial.world, (Cell){0, 0}, cell), isinf(wanted) ? NONE : wanted,
                               1e-6);
        }
        trial_free(&trial);
        buffer_free(&text);
    }
}

Test(paths, lamplight_fades_and_stops_at_walls) {
    Trial trial = trial_of("[room a]\nsize = 5x4\neast = b\n[room b]\nsize = 5x4\n[lamp l]\nat = a 4,2\n");
    const World *world = trial.world;
    cr_expect(world_tile(world, (Cell){4, 2})->lamplight > world_tile(world, (Cell){2, 2})->lamplight &&
              world_tile(world, (Cell){2, 2})->lamplight > 0);
    cr_expect(!world_tile(world, (Cell){0, 2})->lamplight && !world_tile(world, (Cell){5, 2})->lamplight);
    trial_free(&trial);
}
