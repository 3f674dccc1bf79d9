/* A maze drawn with lines: +--+ and |, underscores and pipes, or box-drawing characters. */
#include <assert.h>

#include "formats/ends.h"
#include "formats/strokes.h"

bool drawn_is(Text bytes) {
    return drawing_is_in(bytes);
}

static void add_rule(Rules *rules, int at) {
    if (rules->first == NONE)
        rules->first = at;
    rules->pitch = int_common_divisor(rules->pitch, abs(at - rules->first));
    rules->first = int_min(rules->first, at);
    rules->last = int_max(rules->last, at);
}

/* With posts, only they count, so that a wall that is out of step can be named. A box's stroke that ends,
 * turns or forks is at a crossing of two rules. */
static void find_rules(Drawing *drawing) {
    drawing->columns = drawing->lines = (Rules){.first = NONE};
    for (int y = 0; y < drawing->rows.count; y++)
        for (int x = 0; x < drawing->rows.items[y].count; x++) {
            const int arms = arms_at(drawing, x, y), strokes = arms & (UPRIGHT | LEVEL);
            const bool has_posts = drawing->pen == PEN_POSTS;
            if (has_posts ? arms == POST : strokes && strokes != LEVEL)
                add_rule(&drawing->columns, x);
            if (has_posts ? arms == POST : strokes && strokes != UPRIGHT)
                add_rule(&drawing->lines, y);
        }
}

static int count_cells(Rules rules) {
    return rules.pitch ? (rules.last - rules.first) / rules.pitch : 0;
}

static Position position_of(const Drawing *drawing, int column, int line) {
    return (Position){drawing->rows.items[line].line, column + 1};
}

/* A slip makes the pitch 1, so the top line's own is the one to hold the rest to. */
static bool is_in_step(const Drawing *drawing, Problems *problems) {
    Rules columns = drawing->columns;
    if (drawing->pen == PEN_BOXES || !columns.pitch)
        return true;
    if (columns.pitch == 1) {
        columns = (Rules){.first = NONE};
        for (int x = 0; x < drawing->rows.items[drawing->pen != PEN_POSTS].count; x++)
            if (arms_at(drawing, x, drawing->pen != PEN_POSTS) & (POST | UPRIGHT))
                add_rule(&columns, x);
    }
    for (int y = 0; y < drawing->rows.count; y++)
        for (int x = 0; x < drawing->rows.items[y].count; x++)
            if (arms_at(drawing, x, y) & (POST | UPRIGHT) &&
                (columns.pitch < 2 || (x - columns.first) % columns.pitch))
                return problems_error(problems, "bad-maze", position_of(drawing, x, y),
                                      "this line is out of step; put each | and post in line with those "
                                      "above it, with spaces between");
    return true;
}

static bool is_whole(const Drawing *drawing, Problems *problems) {
    const Rules lines = drawing->lines;
    int missing = lines.last < drawing->rows.count - 1 || !lines.pitch || !drawing->columns.pitch
                      ? drawing->rows.count - 1
                      : NONE;
    /* Lines of posts may not meet, nor may one band between them be twice as tall as the rest. */
    for (int y = 0, last = 0, height = 0;
         drawing->pen == PEN_POSTS && missing == NONE && y < drawing->rows.count; y++) {
        if (!y || arms_at(drawing, drawing->columns.first, y) != POST)
            continue;
        height = height ? height : y - last;
        if (y - last != height || height == 1)
            missing = y;
        last = y;
    }
    return missing == NONE || problems_error(problems, "bad-maze", position_of(drawing, 0, missing),
                                             "a line is missing here; lines of walls and lines of cells take "
                                             "turns, with walls first and last");
}

/* The wall along the top of a cell, which may be just below the last. */
static bool has_level_wall(const Drawing *drawing, Cell corner) {
    const int pitch = drawing->columns.pitch;
    if (pitch == 1)
        return arms_at(drawing, corner.x, corner.y) & ARM_EAST ||
               arms_at(drawing, corner.x + 1, corner.y) & ARM_WEST;
    return arms_at(drawing, corner.x + pitch / 2, corner.y) & LEVEL;
}

/* An underscore lies at the foot of its line, so the walls beside a cell are in that line too. */
static bool has_upright_wall(const Drawing *drawing, Cell corner) {
    if (drawing->pen == PEN_BOXES && drawing->lines.pitch == 1)
        return arms_at(drawing, corner.x, corner.y) & ARM_SOUTH ||
               arms_at(drawing, corner.x, corner.y + 1) & ARM_NORTH;
    return arms_at(drawing, corner.x, corner.y + (drawing->lines.pitch + 1) / 2) & UPRIGHT;
}

static Plan trace_walls(const Drawing *drawing, int width, int height) {
    Plan plan = maze_unwalled(width, height);
    RECT_EACH(cell, ((Rect){0, 0, width + 1, height + 1})) {
        const Cell corner = {drawing->columns.first + cell.x * drawing->columns.pitch,
                             drawing->lines.first + cell.y * drawing->lines.pitch};
        if (cell.x < width && has_level_wall(drawing, corner))
            maze_add_wall(&plan, cell, NORTH);
        if (cell.y < height && has_upright_wall(drawing, corner))
            maze_add_wall(&plan, cell, WEST);
    }
    return plan;
}

/* A mark in a gap, or outside one, belongs to the cell within. */
static void take_marks(const Import *import, const Drawing *drawing, const Plan *plan) {
    const int above = drawing->pen == PEN_UNDERSCORES;
    assert(drawing->columns.pitch && drawing->lines.pitch);
    for (int y = 0; y < drawing->rows.count; y++)
        for (int x = 0; x < drawing->rows.items[y].count; x++) {
            const int mark = arms_at(drawing, x, y);
            if (!(mark & START_MARK))
                continue;
            const Cell cell = {
                int_clamp((x - drawing->columns.first) / drawing->columns.pitch, 0, plan->width - 1),
                int_clamp((y - above - drawing->lines.first) / drawing->lines.pitch, 0, plan->height - 1)};
            if (mark == START_MARK)
                maze_mark_start(import, cell, NO_SIDE, position_of(drawing, x, y));
            else
                maze_mark_exit(import, cell, position_of(drawing, x, y));
        }
}

void drawn_read(const Import *import) {
    Drawing drawing = drawing_read(import->bytes);
    find_rules(&drawing);
    const int width = count_cells(drawing.columns), height = count_cells(drawing.lines);
    if (drawing.rows.count < 2)
        problems_error(import->problems, "bad-maze", WHOLE_FILE, "this drawing has no cells");
    else if (plan_size_fits(width, height, position_of(&drawing, 0, 0), import->problems) &&
             is_whole(&drawing, import->problems) && is_in_step(&drawing, import->problems)) {
        const Plan plan = trace_walls(&drawing, width, height);
        take_marks(import, &drawing, &plan);
        maze_finish(import, (Maze){"line drawing", plan, .is_lined = true, .is_puzzle = true});
    }
    drawing_free(&drawing);
}
