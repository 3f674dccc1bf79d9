/* A cub3D map: lines that name textures and colours, and then rows with 1 for wall. Blanks lie outside it,
 * and N, E, S or W is the start and the way that it faces. */
#include <ctype.h>

#include "formats/ends.h"
#include "formats/symbols.h"

static bool is_setting(Text line) {
    static const char *const KEYS[] = {"NO", "SO", "WE", "EA"};
    Text key;
    return text_take_word(&line, " \t", &key) && text_choice(key, KEYS, COUNT_OF(KEYS)) != NONE &&
           text_trim(line).length;
}

static bool is_row(Text line) {
    line = text_trim(line);
    return line.length && isdigit((uint8_t)line.bytes[0]);
}

bool cub_is(Text bytes) {
    int settings = 0;
    Text line;
    for (int i = 0; i < HEAD_LINES && text_take_line(&bytes, &line); i++)
        settings += is_setting(line);
    return settings >= 2;
}

static void read_cell(const Import *import, const SymbolGrid *grid, Cell cell, Plan *plan) {
    const Text name = grid->alphabet.list[symbol_at(grid, cell)].name;
    if (name.bytes[0] == '1' || name.bytes[0] == ' ')
        return;
    plan->cells[cell.y * plan->width + cell.x] = PLAN_FLOOR;
    if (isupper((uint8_t)name.bytes[0]) && side_named(name) != NO_SIDE)
        maze_mark_start(import, cell, side_named(name), symbol_grid_position(grid, cell));
}

void cub_read(const Import *import) {
    PlanRows rows = {};
    Text rest = import->bytes, line;
    for (int number = 1; rows.count <= PLAN_SIDE_LIMIT && text_take_line(&rest, &line); number++)
        if (is_row(line))
            ARRAY_PUSH(rows, (PlanRow){line, {number, 1}});
    SymbolGrid grid = symbol_grid_read(rows, spacing_of(&rows));

    if (!rows.count) {
        problems_error(import->problems, "bad-maze", WHOLE_FILE,
                       "this cub3D file has no map; add rows of 1 and 0 below its textures");
    } else if (plan_size_fits(grid.width, grid.height, rows.items[0].position, import->problems)) {
        Plan plan = plan_solid(grid.width, grid.height);
        RECT_EACH(cell, plan_bounds(&plan))
            read_cell(import, &grid, cell, &plan);
        plan_join_floor(&plan);
        maze_finish(import, (Maze){"cub3D map", .plan = plan});
    }
    symbol_grid_free(&grid);
}
