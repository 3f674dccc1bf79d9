/* A maze as the pyamaze library saves it: lines of `"(row, column)",E,W,N,S`, counted from 1, where 1 is
 * open. */
#include "formats/ends.h"

static const char SEPARATORS[] = " \t,;\"()";

bool pyamaze_is(Text bytes) {
    static const char *const HEADER[] = {"cell", "E", "W", "N", "S"};
    Text line = text_of(""), word;
    text_take_line(&bytes, &line);
    for (int i = 0; i < COUNT_OF(HEADER); i++)
        if (!text_take_word(&line, SEPARATORS, &word) || !text_is(word, HEADER[i]))
            return false;
    return true;
}

/* `walls` has a bit for each side. */
static bool read_entry(Text line, Cell *cell, int *walls) {
    static const Side SIDES[SIDE_COUNT] = {EAST, WEST, NORTH, SOUTH};
    int numbers[2 + SIDE_COUNT];
    Text word;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (!text_take_word(&line, SEPARATORS, &word) || !text_to_int(word, &numbers[i]))
            return false;
    *cell = (Cell){numbers[1] - 1, numbers[0] - 1};
    *walls = 0;
    for (int i = 0; i < SIDE_COUNT; i++)
        *walls |= !numbers[2 + i] << SIDES[i];
    return cell->x >= 0 && cell->y >= 0;
}

static bool measure(Text rest, Cell *size, Problems *problems) {
    Text line, word;
    Cell cell;
    for (int number = 2, walls; text_take_line(&rest, &line); number++)
        if (read_entry(line, &cell, &walls))
            *size = (Cell){int_max(size->x, cell.x + 1), int_max(size->y, cell.y + 1)};
        else if (text_take_word(&line, SEPARATORS, &word))
            return problems_error(
                problems, "bad-maze", (Position){number, 1},
                "this line should be (row, column), and then 0 or 1 for each of E, W, N and S");
    if (!size->x)
        return problems_error(problems, "bad-maze", (Position){1, 1}, "no cells are listed below this line");
    return plan_size_fits(size->x, size->y, WHOLE_FILE, problems);
}

void pyamaze_read(const Import *import) {
    Text rest = import->bytes, line;
    Cell size = {0, 0}, cell;
    text_take_line(&rest, &line);
    if (!measure(rest, &size, import->problems))
        return;
    Plan plan = plan_hall(size.x, size.y);
    for (int walls; text_take_line(&rest, &line);)
        if (read_entry(line, &cell, &walls))
            maze_add_walls(&plan, (Cell){cell.x, size.y - 1 - cell.y}, walls);
    maze_finish(import, (Maze){"pyamaze maze", plan, .is_lined = true});
}
