/* A maze typed with # for solid. */
#include <ctype.h>

#include "formats/readers.h"
#include "level/plan_read.h"

static const char STARTS[] = "SA", EXITS[] = "GEB", FLOORS[] = " .";

static bool is_among(char letter, const char *letters) {
    return letter && strchr(letters, toupper((uint8_t)letter));
}

/* A title may have a # in it, but it is mostly other letters. */
static bool is_row(Text line) {
    int strays = 0;
    for (int i = 0; i < line.length; i++)
        strays += line.bytes[i] != '#' && !is_among(line.bytes[i], FLOORS) &&
                  !is_among(line.bytes[i], STARTS) && !is_among(line.bytes[i], EXITS);
    return text_trim(line).length && strays <= line.length / 8 &&
           (text_find(line, '#') != NONE || (!strays && text_find(line, '.') != NONE));
}

bool ascii_is(Text bytes) {
    int balance = 0;
    Text line;
    for (int i = 0; i < HEAD_LINES && text_take_line(&bytes, &line); i++)
        balance += is_row(line) ? 2 : -(text_trim(line).length > 1);
    return balance > 0;
}

/* In a maze with a wall down its left, an empty line is only spacing. Elsewhere it is a row that lost its
 * floor. */
static PlanRows gather_rows(Text bytes) {
    PlanRows rows = {0};
    int number = 0, open_rows = 0, count = 0, blanks = 0;
    for (Text line; rows.count <= 2 * PLAN_SIDE_LIMIT + 2 && text_take_line(&bytes, &line);) {
        number++;
        if (!rows.count && !is_row(line))
            continue;
        ARRAY_PUSH(rows, (PlanRow){line, {number, 1}});
        if (!text_trim(line).length)
            continue;
        open_rows += line.bytes[0] != '#';
        blanks += rows.count - 1 - count;
        count = rows.count;
    }
    const bool is_spacing = open_rows <= 2 || 2 * blanks + 1 >= count;
    rows.count = 0;
    for (int i = 0; i < count; i++)
        if (!is_spacing || text_trim(rows.items[i].text).length)
            rows.items[rows.count++] = rows.items[i];
    return rows;
}

static void read_cell(const PlanRow *row, Cell cell, Plan *plan, Level *level, Problems *problems) {
    const char letter = cell.x < row->text.length ? row->text.bytes[cell.x] : ' ';
    const Position position = {row->position.line, cell.x + 1};
    if (letter == '#')
        return;
    plan_dig(plan, cell);
    if (letter == ' ' || letter == '.')
        return;
    if (is_among(letter, STARTS))
        maze_mark_start(level, cell, position, problems);
    else if (is_among(letter, EXITS))
        maze_mark_exit(level, cell, position);
    else
        problems_error(problems, "bad-maze", position,
                       "this is not a maze's character; use # for solid, a space or . for floor, S for the "
                       "start and E for the exit");
}

void ascii_read(Text bytes, Level *level, Problems *problems) {
    PlanRows rows = gather_rows(bytes);
    /* Blanks after the last mark of every line are no part of the maze. */
    int width = 0;
    ARRAY_EACH(const PlanRow, row, rows) {
        const Text marks = text_trim(row->text);
        if (marks.length)
            width = int_max(width, (int)(marks.bytes - row->text.bytes) + marks.length);
    }
    if (plan_size_fits(width, rows.count, WHOLE_FILE, problems)) {
        Plan plan = plan_solid(width, rows.count);
        RECT_EACH(cell, plan_bounds(&plan))
            read_cell(&rows.items[cell.y], cell, &plan, level, problems);
        level_add_maze(level, plan);
    }
    free(rows.items);
}
