/* A plan as a JavaScript or JSON matrix: rows in brackets, in brackets. */
#include "formats/readers.h"
#include "level/plan_read.h"

/* The offset of the outer bracket, or NONE. */
static int find_opening(Text text) {
    for (int at = 0; at < text.length && at < 4096; at++)
        if (text.bytes[at] == '[' && text_starts(text_trim(text_from(text, at + 1)), "["))
            return at;
    return NONE;
}

bool matrix_is(Text bytes) {
    return find_opening(bytes) != NONE;
}

void matrix_read(Text bytes, Level *level, Problems *problems) {
    Text rest = text_from(bytes, find_opening(bytes) + 1);
    Position position = position_after((Position){1, 1}, text_slice(bytes, 0, bytes.length - rest.length));
    PlanRows rows = {0};
    bool closed = false;
    while (rows.count <= PLAN_SIDE_LIMIT) {
        const int close = text_find(rest, ']'),
                  open = close == NONE ? NONE : text_find(text_slice(rest, 0, close), '[');
        closed = close != NONE;
        if (open == NONE)
            break;
        const PlanRow row = {text_slice(rest, open + 1, close),
                             position_after(position, text_slice(rest, 0, open + 1))};
        if (text_find(row.text, '[') != NONE) {
            problems_error(problems, "bad-matrix", row.position,
                           "a row holds cells, not more brackets; close it with ] first");
            break;
        }
        if (!plan_row_is_empty(row.text))
            ARRAY_PUSH(rows, row);
        position = position_after(row.position, text_slice(rest, open + 1, close + 1));
        rest = text_from(rest, close + 1);
    }
    if (!closed || !rows.count)
        problems_error(problems, "bad-matrix", position,
                       closed ? "the matrix has no cells; add rows such as [\"0100\", \"0001\"]"
                              : "the matrix ends early; close it with ]]");
    else
        level_add_maze(level, plan_read(&rows, problems));
    free(rows.items);
}
