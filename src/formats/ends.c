#include "formats/ends.h"

#include "formats/survey.h"

enum { POCKET_SHARE = 8 /* a region this much smaller than the largest is only a pocket */ };

/* What the start and the exits were taken from, in words. nullptr until they are found. */
typedef struct {
    const char *start, *exits;
} Ends;

void maze_mark_start(const Import *import, Cell cell, Side facing, Position position) {
    if (import->level->start.given)
        problems_warn(import->problems, "not-kept", position,
                      "this is a second start; the first one is used");
    else
        import->level->start = (Place){true, 0, cell, facing, position};
}

/* One past the limit is kept, for level_file_load to refuse. */
void maze_mark_exit(const Import *import, Cell cell, Position position) {
    if (import->level->exits.count <= LIST_LIMIT)
        ARRAY_PUSH(import->level->exits, (Place){true, 0, cell, NO_SIDE, position});
}

Plan maze_unwalled(int width, int height) {
    const Plan plan = plan_solid(width, height);
    memset(plan.cells, PLAN_FLOOR | PLAN_SIDES, (size_t)width * height);
    return plan;
}

void maze_add_wall(Plan *plan, Cell cell, Side side) {
    const Cell cells[] = {cell, cell_step(cell, side)};
    for (int i = 0; i < COUNT_OF(cells); i++)
        if (rect_has(plan_bounds(plan), cells[i]))
            plan->cells[cells[i].y * plan->width + cells[i].x] &= ~(1 << side_turn(side, 2 * i));
}

void maze_add_walls(Plan *plan, Cell upwards, int walls) {
    SIDE_EACH(side)
        if (walls >> side & 1)
            maze_add_wall(plan, (Cell){upwards.x, plan->height - 1 - upwards.y}, side);
}

static bool is_at_gap(Place place, const Gap *gap) {
    return place.given && abs(place.cell.x - gap->cell.x) + abs(place.cell.y - gap->cell.y) <= 1;
}

/* Leaves only the gaps that could be an end, with the way in first. */
static void sift_gaps(const Level *level, const Maze *maze, Survey *survey) {
    const int count = survey_has_rim(survey) && survey->gap_count <= GAP_LIMIT ? survey->gap_count : 0;
    survey->gap_count = 0;
    for (int i = 0; i < count; i++) {
        const Gap gap = survey->gaps[i];
        const bool is_marked =
            is_at_gap(level->start, &gap) || (level->exits.count && is_at_gap(level->exits.items[0], &gap));
        const bool leads_in = gap.region == survey->largest ||
                              (maze->is_puzzle && gap.region_cells > survey->largest_cells / POCKET_SHARE);
        if (leads_in && !is_marked)
            survey->gaps[survey->gap_count++] = gap;
    }
    for (int i = 1; i < survey->gap_count && !maze->clockwise; i++) {
        const Gap first = survey->gaps[0], other = survey->gaps[i];
        if (other.cell.x + other.cell.y < first.cell.x + first.cell.y) {
            survey->gaps[0] = other;
            survey->gaps[i] = first;
        }
    }
}

static void take_gaps(const Import *import, const Survey *survey, Ends *ends) {
    static const char *const NAMES[SIDE_COUNT] = {"the top gap", "the right gap", "the bottom gap",
                                                  "the left gap"};
    const Gap *gap = survey->gaps, *end = gap + survey->gap_count;
    if (!ends->start && gap < end) {
        maze_mark_start(import, gap->cell, NO_SIDE, WHOLE_FILE);
        ends->start = NAMES[gap->side];
        gap++;
    }
    if (ends->exits)
        return;
    for (; gap < end; gap++)
        if (!cell_equal(gap->cell, import->level->start.cell)) {
            maze_mark_exit(import, gap->cell, WHOLE_FILE);
            ends->exits = ends->exits ? "any other gap" : NAMES[gap->side];
        }
}

static bool is_contest(const Maze *maze) {
    return maze->is_lined && maze->plan.width == maze->plan.height &&
           (maze->plan.width == 16 || maze->plan.width == 32);
}

static void take_contest_ends(const Import *import, int side, Ends *ends) {
    const Rect centre = {side / 2 - 1, side / 2 - 1, 2, 2};
    if (!ends->start) {
        maze_mark_start(import, (Cell){0, side - 1}, NO_SIDE, WHOLE_FILE);
        ends->start = "the bottom left";
    }
    if (!ends->exits && !rect_has(centre, import->level->start.cell)) {
        RECT_EACH(cell, centre)
            maze_mark_exit(import, cell, WHOLE_FILE);
        ends->exits = "the centre";
    }
}

/* With an exit marked, the start is the cell farthest from it. */
static Cell far_end(const Level *level, const Maze *maze, const Survey *survey) {
    return level->exits.count ? survey_farthest(&maze->plan, level->exits.items[0].cell) : survey->far_end;
}

/* A walled-in goal is dropped beside a better one. Otherwise it stays floor, and the maze has no way out. */
static void keep_ends_on_floor(Level *level) {
    Plan *plan = &level->rooms.items[0].plan;
    int kept = 0;
    for (int i = 0; i < level->exits.count; i++)
        if (plan_is_floor(plan, level->exits.items[i].cell))
            level->exits.items[kept++] = level->exits.items[i];
    level->exits.count = int_max(kept, level->exits.count > 0);

    const Place ends[] = {level->start, level->exits.count ? level->exits.items[0] : level->start};
    for (int i = 0; i < COUNT_OF(ends) && ends[i].given; i++)
        plan->cells[ends[i].cell.y * plan->width + ends[i].cell.x] |= PLAN_FLOOR;
}

static Ends find_ends(const Import *import, const Maze *maze) {
    const Level *level = import->level;
    Ends ends = {level->start.given ? "the marked start" : nullptr, nullptr};
    if (level->exits.count)
        ends.exits = level->exits.count > 1 ? "a marked exit" : "the marked exit";
    if (ends.start && ends.exits)
        return ends;

    Survey survey = survey_plan(maze->dry ? maze->dry : &maze->plan, maze->is_lined);
    sift_gaps(level, maze, &survey);
    take_gaps(import, &survey, &ends);
    if (is_contest(maze))
        take_contest_ends(import, maze->plan.width, &ends);
    if (!ends.start && survey.largest_cells)
        maze_mark_start(import, far_end(level, maze, &survey), NO_SIDE, WHOLE_FILE);
    return ends;
}

void maze_finish(const Import *import, Maze maze) {
    const Ends ends = find_ends(import, &maze);
    plan_shut_rim(&maze.plan);
    level_add_maze(import->level, maze.plan);
    keep_ends_on_floor(import->level);

    const int width = maze.plan.width;
    const bool is_eight = width == 8 || width == 11 || width == 18 || width / 10 == 8 || width / 100 == 8;
    buffer_printf(import->understood, "%s %dx%d %s, ", is_eight ? "an" : "a", width, maze.plan.height,
                  maze.kind);
    if (ends.start || ends.exits)
        buffer_printf(import->understood, "from %s to %s", ends.start ? ends.start : "the farthest cell",
                      ends.exits ? ends.exits : "the farthest cell");
    else
        buffer_printf(import->understood, "between its two far ends");
}
