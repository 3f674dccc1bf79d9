#include "formats/grid.h"

#include "formats/body.h"
#include "formats/ends.h"
#include "formats/survey.h"

enum { LINES_READ = 2 * PLAN_SIDE_LIMIT + 4 * HEAD_LINES /* so that every other may be empty */ };

bool grid_is_likely(const SymbolGrid *grid) {
    enum { COMMONEST = 5 };
    if (!grid->cells)
        return true;
    int counts[SYMBOL_LIMIT] = {}, common = 0, kinds = 0;
    for (int i = 0; i < grid->alphabet.count; i++) {
        counts[i] = grid->alphabet.list[i].count;
        kinds += counts[i] > 0;
    }
    for (int round = 0; round < COMMONEST; round++) {
        int best = 0;
        for (int i = 0; i < grid->alphabet.count; i++)
            best = counts[i] > counts[best] ? i : best;
        common += counts[best];
        counts[best] = 0;
    }
    const bool is_bare = grid->alphabet.of_byte['.'] || grid->alphabet.of_byte['#'];
    return (is_bare || (kinds > 1 && grid->height > 2 && grid->width > 2)) &&
           common >= grid->width * grid->height / 10 * 9;
}

static SymbolGrid grid_of_lines(Text text, int limit) {
    PlanRows rows = body_lines(text, limit);
    const Spacing spacing = spacing_of(&rows);
    body_keep(&rows, spacing);
    return symbol_grid_read(rows, spacing);
}

/* A rule under a heading, in a page of prose, is no maze. */
static bool is_much_of(const PlanRows *rows, Text text) {
    int lines = 0;
    for (Text line; lines < 4 * HEAD_LINES && text_take_line(&text, &line);)
        lines += text_trim(line).length > 1;
    return rows->count && 3 * rows->count >= lines;
}

bool grid_is(Text bytes) {
    enum { HEAD_BYTES = 1 << 18 };
    const Text head = text_slice(bytes, 0, int_min(bytes.length, HEAD_BYTES));
    if (text_find(head, '\0') != NONE)
        return false;
    SymbolGrid grid = grid_of_lines(head, 4 * HEAD_LINES);
    PlanRows lines = body_lines(head, HEAD_LINES), filled = {};
    ARRAY_EACH(const PlanRow, line, lines)
        if (!plan_row_is_empty(line->text) && text_trim(line->text).bytes[0] != ';' &&
            !text_starts(text_trim(line->text), "# "))
            ARRAY_PUSH(filled, *line);
    const bool is = is_much_of(&grid.rows, head) && grid_is_likely(&grid) && !body_is_trbl(&grid.rows) &&
                    !body_is_trbl(&filled);
    symbol_grid_free(&grid);
    free(lines.items);
    free(filled.items);
    return is;
}

/* Blanks down the left are a margin if a wall follows them. */
static void cut_margin(SymbolGrid *grid, const Legend *legend) {
    for (int x = 0; x < grid->width; x++) {
        int blanks = 0, walls = 0;
        for (int y = 0; y < grid->height; y++) {
            blanks += symbol_at(grid, (Cell){x, y}) == BLANK;
            walls += legend->meanings[symbol_at(grid, (Cell){x, y})] == MEANS_WALL;
        }
        if (blanks == grid->height)
            continue;
        if (x && 2 * walls > grid->height)
            symbol_grid_unindent(grid, x);
        return;
    }
}

static Plan dig_floor(const SymbolGrid *grid, const Legend *legend) {
    Plan plan = plan_solid(grid->width, grid->height);
    for (int i = 0; i < grid->width * grid->height; i++)
        plan.cells[i] = legend->meanings[grid->cells[i]] == MEANS_WALL ? 0 : PLAN_FLOOR;
    plan_join_floor(&plan);
    return plan;
}

static void mark_ends(const Import *import, const SymbolGrid *grid, const Legend *legend) {
    RECT_EACH(cell, ((Rect){0, 0, grid->width, grid->height})) {
        const Meaning meaning = legend->meanings[symbol_at(grid, cell)];
        if (meaning == MEANS_START)
            maze_mark_start(import, cell, NO_SIDE, symbol_grid_position(grid, cell));
        if (meaning == MEANS_EXIT)
            maze_mark_exit(import, cell, symbol_grid_position(grid, cell));
    }
}

static void report_open_wall(const Import *import, const SymbolGrid *grid) {
    Buffer symbols = {};
    legend_list_symbols(grid, &symbols);
    if (import->walls.length)
        problems_error(import->problems, "ambiguous", grid->rows.items[0].position,
                       "the maze has none of '%.*s'; give --wall %s", TEXT_ARGS(import->walls),
                       buffer_string(&symbols));
    else
        problems_error(import->problems, "ambiguous", grid->rows.items[0].position,
                       "the rim does not show whether the wall is %s; say which, as in 'trbl-plan convert "
                       "MAZE --wall 1 -o maze.trbl'",
                       buffer_string(&symbols));
    buffer_free(&symbols);
}

/* A field of 0 with a few 1 in it has a rim of 0 too, but what is left of it falls apart. */
static bool is_believable(const Plan *plan, const Legend *legend) {
    if (!legend->is_guess)
        return true;
    const Survey survey = survey_plan(plan, false);
    return survey_hangs_together(&survey);
}

void grid_import(const Import *import, SymbolGrid *grid) {
    Legend legend;
    if (!plan_size_fits(grid->width, grid->height, grid->rows.items[0].position, import->problems))
        return;
    if (!legend_find_walls(grid, import->walls, &legend)) {
        report_open_wall(import, grid);
        return;
    }
    cut_margin(grid, &legend);
    Plan plan = dig_floor(grid, &legend);
    if (!is_believable(&plan, &legend)) {
        report_open_wall(import, grid);
        plan_free(&plan);
        return;
    }
    legend_find_marks(grid, &legend, import);
    mark_ends(import, grid, &legend);
    maze_finish(import, (Maze){legend.kind, plan, .is_puzzle = true});
}

void grid_read(const Import *import) {
    SymbolGrid grid = grid_of_lines(import->bytes, LINES_READ);
    if (grid.height)
        grid_import(import, &grid);
    else
        problems_error(import->problems, "bad-maze", WHOLE_FILE, "no rows of a maze are found in this file");
    symbol_grid_free(&grid);
}
