/* A micromouse maze drawn with posts, --- and |. */
#include "formats/readers.h"
#include "level/plan_read.h"

static bool is_post(char letter) {
    return letter == 'o' || letter == 'O' || letter == '+';
}

static char letter_at(Text line, int column) {
    return column < line.length ? line.bytes[column] : ' ';
}

/* The columns from one post to the next, or 0 if this is not a maze's top line. */
static int pitch_of(Text line) {
    line = text_trim(line);
    for (int at = 0; at < line.length; at++)
        if (!is_post(line.bytes[at]) && line.bytes[at] != '-' && line.bytes[at] != ' ')
            return 0;
    int pitch = 1;
    while (pitch < line.length && !is_post(line.bytes[pitch]))
        pitch++;
    return pitch > 1 && pitch < line.length && is_post(line.bytes[0]) && text_find(line, '-') != NONE ? pitch
                                                                                                      : 0;
}

bool drawn_is(Text bytes) {
    Text line;
    for (int i = 0; i < HEAD_LINES && text_take_line(&bytes, &line); i++)
        if (pitch_of(line))
            return true;
    return false;
}

/* From the top line to the last line of posts, without their indentation. */
static PlanRows gather_lines(Text bytes) {
    PlanRows lines = {0};
    int indent = 0, number = 0, count = 0;
    for (Text line; lines.count <= 2 * PLAN_SIDE_LIMIT + 2 && text_take_line(&bytes, &line);) {
        number++;
        if (!text_trim(line).length || (!lines.count && !pitch_of(line)))
            continue;
        if (!lines.count)
            indent = (int)(text_trim(line).bytes - line.bytes);
        line = text_from(line, int_min(indent, line.length));
        const char first = letter_at(line, 0);
        if (first == '|' || first == ' ' || is_post(first))
            ARRAY_PUSH(lines, (PlanRow){line, {number, indent + 1}});
        if (first == '|' || (is_post(first) && strchr("- ", letter_at(line, 1))))
            count = lines.count;
    }
    lines.count = count;
    return lines;
}

static void read_cell(const PlanRow *row, int pitch, Cell cell, Plan *plan, Level *level,
                      Problems *problems) {
    const int left = cell.x * pitch;
    if (letter_at(row[1].text, left + pitch / 2) == '-')
        plan_set_open(plan, cell, SOUTH, false);
    if (letter_at(row->text, left + pitch) == '|')
        plan_set_open(plan, cell, EAST, false);
    if (!is_post(letter_at(row[1].text, left + pitch)))
        problems_error(problems, "bad-maze",
                       (Position){row[1].position.line, row[1].position.column + left + pitch},
                       "a post is missing here; each cell is %d columns wide", pitch);
    for (int column = left + 1; column < left + pitch; column++) {
        const Position position = {row->position.line, row->position.column + column};
        const char mark = letter_at(row->text, column);
        if (mark == 'S' || mark == 's')
            maze_mark_start(level, cell, position, problems);
        else if (mark == 'G' || mark == 'g')
            maze_mark_exit(level, cell, position);
        else if (mark == '|' || mark == '\t')
            problems_error(problems, "bad-maze", position,
                           "this line is out of step; put each | under a post, with spaces between");
    }
}

void drawn_read(Text bytes, Level *level, Problems *problems) {
    PlanRows lines = gather_lines(bytes);
    const int pitch = lines.count ? pitch_of(lines.items[0].text) : 0;
    const int width = pitch ? (text_trim(lines.items[0].text).length - 1) / pitch : 0,
              height = lines.count / 2;
    if (!height || !width || (lines.count % 2 == 0 && height <= PLAN_SIDE_LIMIT))
        problems_error(
            problems, "bad-maze", lines.count ? ARRAY_LAST(lines)->position : WHOLE_FILE,
            "a line is missing; lines of posts and lines of cells take turns, with posts first and last");
    else if (plan_size_fits(width, height, lines.items[0].position, problems)) {
        Plan plan = plan_hall(width, height);
        RECT_EACH(cell, plan_bounds(&plan))
            read_cell(&lines.items[2 * cell.y + 1], pitch, cell, &plan, level, problems);
        maze_finish_contest(level, plan);
    }
    free(lines.items);
}
