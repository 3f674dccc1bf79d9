/* A micromouse maze as lines of `x y N E S W`, where 1 is a wall. */
#include "formats/ends.h"
#include "level/plan_read.h"

typedef struct {
    Cell cell;
    int walls;
} Entry;

static bool read_entry(Text line, Entry *entry) {
    Text word;
    *entry = (Entry){};
    for (int i = 0; i < 2 + SIDE_COUNT; i++) {
        int number;
        if (!text_take_word(&line, " \t,;\"", &word) || !text_to_int(word, &number) || number < 0 ||
            (word.length > 1 && word.bytes[0] == '0') || (i >= 2 && number > 1))
            return false;
        if (i < 2)
            *(i ? &entry->cell.y : &entry->cell.x) = number;
        else
            entry->walls |= number << (i - 2);
    }
    return plan_row_is_empty(line);
}

/* A table of ones and zeros that is six wide would repeat its cells. */
bool numeric_is(Text bytes) {
    Cell first[HEAD_LINES];
    int count = 0, others = 0, repeats = 0, gaps = 0;
    for (Text line; count + others < HEAD_LINES && text_take_line(&bytes, &line);) {
        Entry entry;
        if (!read_entry(line, &entry)) {
            others += !plan_row_is_empty(line);
            continue;
        }
        for (int i = 0; i < count; i++)
            repeats += cell_equal(first[i], entry.cell);
        gaps += plan_row_is_likely(line) && (entry.cell.x >= 100 || entry.cell.y >= 100) && count == 0 &&
                entry.cell.x < 1112;
        first[count++] = entry.cell;
    }
    return count > others && repeats <= count / 8 && !gaps;
}

static bool measure(Text bytes, Cell *size, int64_t *count, Problems *problems) {
    int number = 0;
    for (Text line; text_take_line(&bytes, &line);) {
        Entry entry;
        number++;
        if (problems_are_hopeless(problems, (Position){number, 1}))
            return false;
        if (read_entry(line, &entry)) {
            *size = (Cell){int_max(size->x, entry.cell.x + 1), int_max(size->y, entry.cell.y + 1)};
            ++*count;
            if (!plan_size_fits(size->x, size->y, (Position){number, 1}, problems))
                return false;
        } else if (*count && !plan_row_is_empty(line))
            problems_error(problems, "bad-maze", (Position){number, 1},
                           "this line should be x, y, and then 0 or 1 for each of the north, east, south and "
                           "west walls");
    }
    return true;
}

void numeric_read(const Import *import) {
    Text bytes = import->bytes;
    Problems *problems = import->problems;
    Cell size = {0, 0};
    int64_t count = 0;
    if (!measure(bytes, &size, &count, problems))
        return;
    if (count < size.x * size.y)
        problems_warn(
            problems, "missing-cells", WHOLE_FILE,
            "the maze is %dx%d, but only %d cells are listed; the rest have just their neighbours' walls",
            size.x, size.y, (int)count);
    Plan plan = count < size.x * size.y ? plan_hall(size.x, size.y) : maze_unwalled(size.x, size.y);
    Entry entry;
    for (Text line; text_take_line(&bytes, &line);)
        if (read_entry(line, &entry))
            maze_add_walls(&plan, entry.cell, entry.walls);
    maze_finish(import, (Maze){"micromouse maze", plan, .is_lined = true, .is_puzzle = true});
}
