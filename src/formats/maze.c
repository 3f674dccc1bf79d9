/* What the readers of plain mazes share. */
#include "formats/readers.h"

void maze_mark_start(Level *level, Cell cell, Position position, Problems *problems) {
    if (level->start.given)
        problems_warn(problems, "not-kept", position, "this is a second start; the first one is used");
    else
        level->start = (Place){true, 0, cell, NO_SIDE, position};
}

/* One past the limit is kept, for level_file_load to refuse. */
void maze_mark_exit(Level *level, Cell cell, Position position) {
    if (level->exits.count <= LIST_LIMIT)
        ARRAY_PUSH(level->exits, (Place){true, 0, cell, NO_SIDE, position});
}

void maze_add_walls(Plan *plan, Cell upwards, int walls) {
    SIDE_EACH(side)
        if (walls >> side & 1)
            plan_set_open(plan, (Cell){upwards.x, plan->height - 1 - upwards.y}, side, false);
}

void maze_finish_contest(Level *level, Plan plan) {
    const Rect centre = rect_between((Cell){(plan.width - 1) / 2, (plan.height - 1) / 2},
                                     (Cell){plan.width / 2, plan.height / 2});
    if (!level->start.given)
        level->start = place_at(0, (Cell){0, plan.height - 1}, NO_SIDE);
    if (!level->exits.count)
        RECT_EACH(cell, centre)
            maze_mark_exit(level, cell, WHOLE_FILE);
    uint8_t *cells = level_add_maze(level, plan)->plan.cells;
    /* A walled-in goal is dropped beside a better one. Otherwise it stays floor, and the maze has no way out.
     */
    int kept = 0;
    for (int i = 0; i < level->exits.count; i++)
        if (plan_is_floor(&plan, level->exits.items[i].cell))
            level->exits.items[kept++] = level->exits.items[i];
    level->exits.count = int_max(kept, 1);
    cells[level->exits.items[0].cell.y * plan.width + level->exits.items[0].cell.x] |= PLAN_FLOOR;
    cells[level->start.cell.y * plan.width + level->start.cell.x] |= PLAN_FLOOR;
}
