#include "level/plan_read.h"

enum { NOT_A_CELL = -1 };
static const bool IS_SEPARATOR[256] = {
    [' '] = true, ['\t'] = true, ['\r'] = true, ['\n'] = true, ['\v'] = true, ['\f'] = true,
    [','] = true, [';'] = true,  ['|'] = true,  ['"'] = true,  ['\''] = true, ['='] = true,
    ['`'] = true, [0xC2] = true, [0xA0] = true /* the two bytes of a no-break space */};

static inline bool take_word(Text *rest, Text *word) {
    const char *from = rest->bytes, *end = from + rest->length;
    while (from < end && IS_SEPARATOR[(uint8_t)*from])
        from++;
    const char *to = from;
    while (to < end && !IS_SEPARATOR[(uint8_t)*to])
        to++;
    *word = (Text){from, (int)(to - from)};
    *rest = (Text){to, (int)(end - to)};
    return to > from;
}

/* A spreadsheet takes a cell for a number: it drops the leading zeros, and may add .0. */
static inline int digits_of(Text word) {
    if (word.length > 2 && word.bytes[word.length - 2] == '.' && word.bytes[word.length - 1] == '0')
        word.length -= 2;
    if (word.length > SIDE_COUNT)
        return NOT_A_CELL;
    int digits = 0, strays = 0;
    for (int i = 0; i < word.length; i++) {
        strays |= (word.bytes[i] & ~1) ^ '0';
        digits |= (word.bytes[i] & 1) << (SIDE_COUNT - word.length + i);
    }
    return strays ? NOT_A_CELL : digits;
}

bool plan_row_is_empty(Text text) {
    Text word;
    return !take_word(&text, &word);
}

PlanRowShape plan_row_shape(Text text) {
    PlanRowShape shape = {};
    for (Text word; take_word(&text, &word);) {
        const int digits = digits_of(word);
        if (digits == NOT_A_CELL) {
            shape.others++;
            continue;
        }
        shape.cells++;
        shape.whole_cells += word.length == SIDE_COUNT;
        shape.sides |= digits;
    }
    return shape;
}

bool plan_row_is_likely(Text text) {
    const PlanRowShape shape = plan_row_shape(text);
    return shape.cells > shape.others;
}

Text plan_row_cells(Text row) {
    const int semicolon = text_find(row, ';');
    return semicolon > 0 && row.bytes[semicolon - 1] == ' ' && !plan_row_is_likely(text_from(row, semicolon))
               ? text_slice(row, 0, semicolon)
               : row;
}

static Position position_of(const PlanRows *rows, Cell cell, const Problems *problems) {
    const PlanRow *row = &rows->items[cell.y];
    Text rest = row->text, word = rest;
    if (problems->errors >= PROBLEMS_KEPT)
        return row->position;
    for (int x = 0; x <= cell.x; x++)
        take_word(&rest, &word);
    return position_after(row->position, text_slice(row->text, 0, (int)(word.bytes - row->text.bytes)));
}

static int count_words(Text text) {
    int count = 0;
    for (Text word; count <= PLAN_SIDE_LIMIT && take_word(&text, &word);)
        count++;
    return count;
}

/* By a vote of the first three rows, so that a slip in the first is blamed on the first. */
static int usual_width(const PlanRows *rows) {
    if (rows->count >= 3 && count_words(rows->items[1].text) == count_words(rows->items[2].text))
        return count_words(rows->items[1].text);
    return count_words(rows->items[0].text);
}

/* Takes cells for as long as they are as TRBL writes them, four digits and one separator, and returns how
 * many. */
static int take_usual_cells(Text *rest, uint8_t *cells, int most) {
    enum { SPAN = SIDE_COUNT + 1 };
    const uint8_t *at = (const uint8_t *)rest->bytes;
    int count = 0;
    for (most = int_min(most, rest->length / SPAN); count < most; count++, at += SPAN) {
        const uint32_t word = at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24,
                       ones = word & 0x01010101;
        if (word - ones != 0x01010101U * '0' || !IS_SEPARATOR[at[SIDE_COUNT]])
            break;
        cells[count] = (uint8_t)((ones | ones >> 7 | ones >> 14 | ones >> 21) & PLAN_SIDES);
    }
    *rest = text_from(*rest, count * SPAN);
    return count;
}

/* Stores the digits as they are written, and returns the length of the longest word. */
static int read_row(const PlanRows *rows, int y, Plan *plan, Problems *problems) {
    Text rest = rows->items[y].text, word;
    int x = take_usual_cells(&rest, &plan->cells[y * plan->width], plan->width), longest = x ? SIDE_COUNT : 0;
    for (; x <= PLAN_SIDE_LIMIT && take_word(&rest, &word); x++) {
        const int digits = digits_of(word);
        longest = int_max(longest, word.length == 3 && word.bytes[1] == '.' ? 1 : word.length);
        if (digits == NOT_A_CELL)
            problems_error(problems, "bad-cell", position_of(rows, (Cell){x, y}, problems),
                           "'%.*s' is not a cell; write four digits, each 0 or 1, for top, right, bottom and "
                           "left, and in a spreadsheet format them as text",
                           TEXT_ARGS(word));
        else if (x < plan->width)
            plan->cells[y * plan->width + x] = (uint8_t)digits;
    }
    if (x != plan->width)
        problems_error(problems, "ragged-row",
                       position_of(rows, (Cell){int_min(x, plan->width), y}, problems),
                       "this row has %d cells, but the plan is %d wide; %s", x, plan->width,
                       x < plan->width ? "add the missing ones" : "remove the extra ones");
    return longest;
}

/* The sides from which a neighbour says 1 to a cell. */
static inline int praised_sides(const Plan *plan, int x, int y) {
    const int width = plan->width;
    const uint8_t *cell = &plan->cells[y * width + x];
    return (y > 0 ? cell[-width] >> SOUTH & 1 : 0) << NORTH |
           (x + 1 < width ? cell[1] >> WEST & 1 : 0) << EAST |
           (y + 1 < plan->height ? cell[width] >> NORTH & 1 : 0) << SOUTH |
           (x > 0 ? cell[-1] >> EAST & 1 : 0) << WEST;
}

/* Returns true if every cell says just what its neighbours say back, as in any plan that TRBL writes. */
static bool find_floor(Plan *plan) {
    const Plan written = *plan;
    int disputed = 0;
    for (int y = 0; y < written.height; y++)
        for (int x = 0; x < written.width; x++) {
            uint8_t *cell = &written.cells[y * written.width + x];
            const int praised = praised_sides(&written, x, y);
            disputed |= *cell ^ praised;
            *cell |= praised ? PLAN_FLOOR : 0;
        }
    if (plan->width * plan->height == 1)
        plan->cells[0] |= PLAN_FLOOR;
    return !disputed;
}

static void close_rim(Plan *plan, const PlanRows *rows, Problems *problems) {
    bool warned = false;
    SIDE_EACH(side) {
        const Rect rim = rect_beside(plan_bounds(plan), side);
        RECT_EACH(outside, rim) {
            const Cell cell = cell_step(outside, side_opposite(side));
            if (!plan_is_open(plan, cell, side))
                continue;
            plan->cells[cell.y * plan->width + cell.x] &= ~(1 << side);
            if (!warned)
                problems_warn(
                    problems, "open-rim", position_of(rows, cell, problems),
                    "cell %d,%d says 1 to the %s, out of the plan; each such side is a wall, so write 0",
                    cell.x, cell.y, SIDE_NAMES[side]);
            warned = true;
        }
    }
}

static void check_solid(const Plan *plan, Cell cell, const PlanRows *rows, Problems *problems) {
    const int wrong = plan_cell(plan, cell) ^ plan_digits(plan, cell);
    SIDE_EACH(side)
        if (wrong >> side & 1) {
            const Cell next = cell_step(cell, side);
            problems_error(problems, "plan-mismatch", position_of(rows, cell, problems),
                           "no neighbour says 1 to cell %d,%d, so it is solid, yet it says 1 to some floor "
                           "and 0 to the floor at %d,%d; open an edge to it from both sides, or write 0000",
                           cell.x, cell.y, next.x, next.y);
            return;
        }
}

static void report_one_sided(Cell cell, int sides, const PlanRows *rows, Problems *problems) {
    SIDE_EACH(side)
        if (sides >> side & 1) {
            const Cell next = cell_step(cell, side);
            problems_error(problems, "plan-mismatch", position_of(rows, cell, problems),
                           "cell %d,%d says 1 to the %s, but cell %d,%d says 0 back; make both 1 for an "
                           "opening, or both 0 for a wall",
                           cell.x, cell.y, SIDE_NAMES[side], next.x, next.y);
        }
}

/* Turns written digits into open edges. Only rows that were read cleanly are worth blaming. */
static void interpret(Plan *plan, const PlanRows *rows, bool blame, Problems *problems) {
    close_rim(plan, rows, problems);
    if (find_floor(plan))
        return;
    RECT_EACH(cell, plan_bounds(plan)) {
        uint8_t *written = &plan->cells[cell.y * plan->width + cell.x];
        if (!*written)
            continue;
        if (!(*written & PLAN_FLOOR)) {
            if (blame)
                check_solid(plan, cell, rows, problems);
            *written = 0;
            continue;
        }
        const int one_sided = *written & PLAN_SIDES & ~praised_sides(plan, cell.x, cell.y);
        if (one_sided && blame)
            report_one_sided(cell, one_sided, rows, problems);
        *written &= ~one_sided;
    }
}

Plan plan_read(const PlanRows *rows, Problems *problems) {
    const int width = rows->count ? usual_width(rows) : 0, errors = problems->errors;
    if (!width || !plan_size_fits(width, rows->count, rows->items[0].position, problems))
        return (Plan){};
    Plan plan = plan_solid(width, rows->count);
    int longest = 0;
    for (int y = 0; y < plan.height; y++)
        longest = int_max(longest, read_row(rows, y, &plan, problems));
    if (longest == 1 && problems->errors == errors && width * plan.height > 1)
        problems_error(problems, "ambiguous", rows->items[0].position,
                       "every cell is a single digit, so 1 could mean floor, wall, or 0001 without its "
                       "zeros; write four digits a cell, or draw the maze with # for solid and . for floor");
    interpret(&plan, rows, problems->errors == errors, problems);
    return plan;
}
