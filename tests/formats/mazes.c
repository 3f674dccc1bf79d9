#include "formats/mazes.h"

Drawn drawn_at_random(Random *random) {
    const int width = 5 + random_below(random, 22), height = 4 + random_below(random, 18);
    const MazeStyle style = random_below(random, 2) ? STYLE_WINDING : STYLE_BRANCHING;
    Drawn drawn = {.cells = maze_generate(width, height, style, 0, random)};
    drawn.blocks = plan_to_blocks(&drawn.cells);
    drawn.way_in = random_below(random, width);
    drawn.way_out = random_below(random, width);
    plan_dig(&drawn.blocks, (Cell){2 * drawn.way_in + 1, 0});
    plan_dig(&drawn.blocks, (Cell){2 * drawn.way_out + 1, 2 * height});
    return drawn;
}

void drawn_free(Drawn *drawn) {
    plan_free(&drawn->cells);
    plan_free(&drawn->blocks);
}

static bool has_ends(const World *world, Cell one, Cell other) {
    return world->exits.count == 1 &&
           ((cell_equal(world->start, one) && cell_equal(world->exits.items[0], other)) ||
            (cell_equal(world->start, other) && cell_equal(world->exits.items[0], one)));
}

bool reads_back(const Drawn *drawn, Text bytes) {
    LevelFile file;
    Problems problems = {};
    bool is_same = level_file_load(&file, "maze", bytes, &problems) && !problems.warnings;
    if (is_same) {
        const Plan *found = &file.level->rooms.items[0].plan;
        const bool in_blocks = found->width != drawn->cells.width;
        const Plan *wanted = in_blocks ? &drawn->blocks : &drawn->cells;
        const Cell top = {drawn->way_in * (1 + in_blocks) + in_blocks, 0},
                   bottom = {drawn->way_out * (1 + in_blocks) + in_blocks, wanted->height - 1};
        is_same = found->width == wanted->width && found->height == wanted->height &&
                  memcmp(found->cells, wanted->cells, (size_t)found->width * found->height) == 0 &&
                  has_ends(file.world, top, bottom);
    }
    level_file_close(&file);
    problems_free(&problems);
    return is_same;
}
