/* A matrix as a program has it: rows in brackets, in brackets. Its cells are TRBL's, or a grid's. */
#include "formats/body.h"
#include "formats/grid.h"

/* The offset of the outer bracket, or NONE. */
static int find_opening(Text text) {
    for (int at = 0; at < text.length && at < 4096; at++) {
        const char bracket[] = {text.bytes[at], 0};
        if ((bracket[0] == '[' || bracket[0] == '{') &&
            text_starts(text_trim(text_from(text, at + 1)), bracket))
            return at;
    }
    return NONE;
}

bool matrix_is(Text bytes) {
    return find_opening(bytes) != NONE;
}

/* False after an error. */
static bool take_rows(Text bytes, PlanRows *rows, Problems *problems) {
    const char opening = bytes.bytes[find_opening(bytes)], closing = opening == '[' ? ']' : '}';
    Text rest = text_from(bytes, find_opening(bytes) + 1);
    Position position = position_after((Position){1, 1}, text_slice(bytes, 0, bytes.length - rest.length));
    while (rows->count <= PLAN_SIDE_LIMIT) {
        const int close = text_find(rest, closing);
        if (close == NONE)
            return problems_error(problems, "bad-matrix", position,
                                  "the matrix ends early; close it with %c%c", closing, closing);
        const int open = text_find(text_slice(rest, 0, close), opening);
        if (open == NONE)
            break;

        const PlanRow row = {text_slice(rest, open + 1, close),
                             position_after(position, text_slice(rest, 0, open + 1))};
        if (text_find(row.text, '[') != NONE || text_find(row.text, '{') != NONE)
            return problems_error(problems, "bad-matrix", row.position,
                                  "a row holds numbers or characters, not more brackets");
        if (!plan_row_is_empty(row.text))
            ARRAY_PUSH(*rows, row);
        position = position_after(row.position, text_slice(rest, open + 1, close + 1));
        rest = text_from(rest, close + 1);
    }
    return rows->count || problems_error(problems, "bad-matrix", position,
                                         "the matrix has no cells; add rows such as [\"0100\", \"0001\"]");
}

static void read_trbl(const Import *import, const PlanRows *rows) {
    const Plan plan = level_add_maze(import->level, plan_read(rows, import->problems))->plan;
    buffer_printf(import->understood,
                  "a matrix of %dx%d TRBL cells, from the first floor cell to the farthest", plan.width,
                  plan.height);
}

void matrix_read(const Import *import) {
    PlanRows rows = {};
    if (!take_rows(import->bytes, &rows, import->problems)) {
        free(rows.items);
        return;
    }
    const bool is_trbl = body_is_trbl(&rows) && !import->walls.length;
    const Spacing spacing = {.separator = text_find(rows.items[0].text, ',') == NONE ? ' ' : ','};
    SymbolGrid grid = is_trbl ? (SymbolGrid){.rows = rows} : symbol_grid_read(rows, spacing);
    if (!is_trbl && (import->walls.length || grid_is_likely(&grid)))
        grid_import(import, &grid);
    else
        read_trbl(import, &rows);
    symbol_grid_free(&grid);
}
