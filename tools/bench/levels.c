/* The levels that are timed. */
#include "bench/bench.h"

static Buffer text_of_plan(Plan plan) {
    Buffer text = {};
    buffer_printf(&text, "[plan]\n");
    plan_write(&plan, &text);
    plan_free(&plan);
    return text;
}

Buffer bench_maze(int side, MazeStyle style) {
    return text_of_plan(maze_generate(side, side, style, 0, &(Random){(uint64_t)side}));
}

Buffer bench_hall(int side) {
    Plan plan = plan_hall(side, side);
    RECT_EACH(cell, plan_bounds(&plan))
        if (cell.x % 4 == 3 && cell.y % 4 == 3)
            plan_fill(&plan, cell);
    return text_of_plan(plan);
}

Buffer bench_crowd(int side, int count, bool is_in_maze) {
    Buffer text = is_in_maze ? bench_maze(side, STYLE_ROOMS) : text_of_plan(plan_hall(side, side));
    Random random = {2};
    for (int i = 0; i < count; i++) {
        const int x = 12 + random_below(&random, side - 24), y = 12 + random_below(&random, side - 24);
        buffer_printf(&text, "[npc n%d]\nat = %d,%d\n", i, x, y);
        if (is_in_maze && i % 2)
            buffer_printf(&text, "patrol = wander\n");
        else
            buffer_printf(&text, "waypoint = %d,%d\nwaypoint = %d,%d\n", x + 6, y + 4, x, y);
    }
    return text;
}

Buffer bench_levers(int count) {
    Buffer text = {};
    buffer_printf(&text, "[level]\nstart = 0,0\nexit = %d,0\n[room a]\nsize = %dx1\n", 2 * count + 1,
                  2 * count + 2);
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "[lever l%d]\nat = %d,0\n[door d%d]\nat = %d,0 east\nlever = l%d\n", i,
                      2 * i + 1, i, 2 * i + 1, i);
    return text;
}

Buffer bench_keys(int side, int count) {
    const int gap = side / (count + 1);
    Plan plan = plan_hall(side, side);
    for (int i = 1; i <= count; i++)
        for (int y = 1; y < side; y++)
            plan_fill(&plan, (Cell){i * gap, y});
    Buffer text = text_of_plan(plan);
    for (int i = 1; i <= count; i++)
        buffer_printf(&text, "[key k%d]\nat = %d,%d\n[door d%d]\nat = %d,0 east\nkey = k%d\n", i, i * gap - 1,
                      side - 1, i, i * gap, i);
    return text;
}

Buffer bench_lamps(int across) {
    enum { GAP = 8, RADIUS = 16 };
    Buffer text = text_of_plan(plan_hall(across * GAP, across * GAP));
    for (int i = 0; i < across * across; i++)
        buffer_printf(&text, "[lamp l%d]\nat = %d,%d\nradius = %d\n", i, i % across * GAP + 1,
                      i / across * GAP + 1, RADIUS);
    return text;
}
