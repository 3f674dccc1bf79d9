#include "generate/maze.h"

enum { CELLS_A_HALL = 70 };
const char *const STYLE_NAMES[STYLE_COUNT] = {"winding", "branching", "rooms"};

typedef ARRAY(uint32_t) Frontier;

static void add_to_frontier(Frontier *frontier, Cell cell) {
    ARRAY_PUSH(*frontier, (uint32_t)cell.y << 16 | (uint32_t)cell.x);
}

static Side random_side(Random *random, int sides) {
    for (int skipped = random_below(random, __builtin_popcount(sides)); skipped > 0; skipped--)
        sides &= sides - 1;
    return (Side)__builtin_ctz(sides);
}

void maze_open_hall(Plan *plan, Rect area) {
    RECT_EACH(cell, area)
        SIDE_EACH(side)
            if (rect_has(area, cell_step(cell, side)))
                plan_carve(plan, cell, side);
}

bool maze_is_dead_end(const Plan *plan, Cell cell) {
    return __builtin_popcount(plan_cell(plan, cell) & PLAN_SIDES) == 1;
}

static void try_hall(Plan *plan, Cell corner, Frontier *frontier, Random *random) {
    const int width = 3 + random_below(random, 3), height = 3 + random_below(random, 2);
    const int back = random_below(random, width), up = random_below(random, height);
    const Rect hall = rect_overlap((Rect){corner.x - back, corner.y - up, width, height}, plan_bounds(plan));
    RECT_EACH(cell, hall)
        if (plan_is_floor(plan, cell) && !cell_equal(cell, corner))
            return;
    maze_open_hall(plan, hall);
    RECT_EACH(cell, hall)
        add_to_frontier(frontier, cell);
}

/* A growing tree. Going on from the newest cell makes long ways; going on from any recent one makes short
 * branches. */
static void grow(Plan *plan, MazeStyle style, Random *random) {
    enum { RECENT = 512 };
    Frontier frontier = {};
    plan_dig(plan, (Cell){0, 0});
    add_to_frontier(&frontier, (Cell){0, 0});
    while (frontier.count) {
        const int pick =
            frontier.count - 1 -
            (style == STYLE_BRANCHING ? random_below(random, int_min(frontier.count, RECENT)) : 0);
        const Cell cell = {(int)(frontier.items[pick] & 0xFFFF), (int)(frontier.items[pick] >> 16)};
        int sides = 0;
        SIDE_EACH(side)
            sides |= (rect_has(plan_bounds(plan), cell_step(cell, side)) &&
                      !plan_is_floor(plan, cell_step(cell, side)))
                     << side;
        if (!sides) {
            frontier.items[pick] = frontier.items[--frontier.count];
            continue;
        }
        const Side side = random_side(random, sides);
        plan_carve(plan, cell, side);
        add_to_frontier(&frontier, cell_step(cell, side));
        if (style == STYLE_ROOMS && random_below(random, CELLS_A_HALL) < 12)
            try_hall(plan, cell_step(cell, side), &frontier, random);
    }
    free(frontier.items);
}

static void add_loops(Plan *plan, int loops, Random *random) {
    RECT_EACH(cell, plan_bounds(plan)) {
        if (!maze_is_dead_end(plan, cell) || !random_chance(random, loops))
            continue;
        int sides = 0;
        SIDE_EACH(side)
            sides |= (plan_is_floor(plan, cell_step(cell, side)) && !plan_is_open(plan, cell, side)) << side;
        if (sides)
            plan_carve(plan, cell, random_side(random, sides));
    }
}

Plan maze_generate(int width, int height, MazeStyle style, int loops, Random *random) {
    Plan plan = plan_solid(width, height);
    grow(&plan, style, random);
    if (loops)
        add_loops(&plan, loops, random);
    return plan;
}
