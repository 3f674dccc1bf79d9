#include "formats/body.h"

#include <ctype.h>

#include "level/level.h"

enum {
    STAPLES = 3,       /* the symbols that a maze is mostly made of: wall, floor, and perhaps a path */
    STAPLE_SHARE = 32, /* each is at least one cell in so many */
    SAMPLE_LINES = 4 * HEAD_LINES,
    MOST_SIZES = 6, /* numbers on a line above the maze */
};

typedef struct {
    int width;  /* up to the last symbol that is not blank */
    int length; /* with those */
    int staples, strays;
    bool has_word;
} Profile;

typedef struct {
    Spacing spacing;
    Alphabet alphabet;
    bool is_staple[SYMBOL_LIMIT];
    int usual_width;
} Sampler;

/* A row in a program is a string or a list. */
static Text unwrap(Text line) {
    const int open = text_find(line, '['), close = text_find(line, ']');
    if (open != NONE && close > open + 2 && text_find(text_slice(line, open, close), ',') != NONE)
        return text_slice(line, open + 1, close);
    Text inner = text_trim(line);
    while (inner.length && strchr(",;]})", inner.bytes[inner.length - 1]))
        inner.length--;
    inner = text_from(inner, inner.length && strchr("[{(", inner.bytes[0]));
    const bool is_string = inner.length > 3 && strchr("\"'", inner.bytes[0]) &&
                           text_find(text_from(inner, 1), inner.bytes[0]) == inner.length - 2;
    return is_string ? text_slice(inner, 1, inner.length - 1) : line;
}

PlanRows body_lines(Text text, int limit) {
    PlanRows lines = {};
    for (Text line; lines.count < limit && text_take_line(&text, &line);) {
        const Text row = unwrap(line);
        ARRAY_PUSH(lines, (PlanRow){row, {lines.count + 1, (int)(row.bytes - line.bytes) + 1}});
    }
    return lines;
}

static Profile profile_of(Sampler *sampler, Text line) {
    Profile profile = {};
    int letters = 0, last = BLANK;
    for (int symbol; profile.length <= 2 * PLAN_SIDE_LIMIT &&
                     symbol_take(&line, sampler->spacing, &sampler->alphabet, &symbol);
         last = symbol) {
        const Text name = sampler->alphabet.list[symbol].name;
        const bool is_stray = symbol != BLANK && !sampler->is_staple[symbol] && !strchr("#.", name.bytes[0]);
        profile.length++;
        if (symbol != BLANK)
            profile.width = profile.length;
        profile.strays += is_stray;
        profile.staples += symbol != BLANK && !is_stray;
        letters = is_stray && symbol != last && isalpha((uint8_t)name.bytes[0]) ? letters + name.length : 0;
        profile.has_word |= letters >= 3;
    }
    return profile;
}

/* A line of few different symbols has a say in which are the staples, and in the usual width. */
static void take_sample(Sampler *sampler, const PlanRows *lines) {
    int counts[SYMBOL_LIMIT] = {}, total = 0, most_cells = 0;
    int *cells_by_width = NEW(int, PLAN_SIDE_LIMIT + 2);
    for (int y = 0; y < int_min(lines->count, SAMPLE_LINES); y++) {
        int own[SYMBOL_LIMIT] = {}, kinds = 0, width = 0;
        Text line = lines->items[y].text;
        for (int symbol, x = 0;
             x <= PLAN_SIDE_LIMIT && symbol_take(&line, sampler->spacing, &sampler->alphabet, &symbol); x++) {
            kinds += !own[symbol];
            own[symbol]++;
            width = symbol == BLANK ? width : x + 1;
        }
        if (kinds > 4 + width / 6 || kinds > 8)
            continue;
        for (int symbol = 1; symbol < SYMBOL_LIMIT; symbol++)
            counts[symbol] += own[symbol];
        total += width;
        cells_by_width[width] += width;
        if (cells_by_width[width] > most_cells) {
            most_cells = cells_by_width[width];
            sampler->usual_width = width;
        }
    }
    free(cells_by_width);

    for (int i = 0; i < STAPLES; i++) {
        int best = BLANK;
        for (int symbol = 1; symbol < SYMBOL_LIMIT; symbol++)
            best = counts[symbol] > counts[best] ? symbol : best;
        sampler->is_staple[best] = counts[best] > int_max(2, total / STAPLE_SHARE);
        counts[best] = 0;
    }
}

static bool is_sizes(Text line) {
    int count = 0, number;
    for (Text word; text_take_word(&line, " \t,;xX*()\"", &word); count++)
        if (word.length > 4 || !text_to_int(word, &number))
            return false;
    return count && count <= MOST_SIZES;
}

typedef enum { LINE_EMPTY, LINE_BLANKS, LINE_ROW, LINE_DOUBTFUL, LINE_OTHER } LineKind;

/* A doubtful line is a row if it lies among rows. */
static LineKind kind_of(Sampler *sampler, Text line) {
    const Profile profile = profile_of(sampler, line);
    const bool is_usual = profile.width == sampler->usual_width || profile.length == sampler->usual_width;
    if (!profile.width)
        return profile.length >= sampler->usual_width && !sampler->spacing.separator ? LINE_BLANKS
                                                                                     : LINE_EMPTY;
    if (profile.has_word && (profile.width != sampler->usual_width || profile.strays > profile.staples))
        return LINE_OTHER;
    /* Markdown's fence, round a maze that was copied from a page. */
    if (!is_usual && text_starts(line, "```"))
        return LINE_OTHER;
    if (!is_usual && is_sizes(line))
        return LINE_DOUBTFUL;
    const Text trimmed = text_trim(line);
    const bool is_lone_mark = trimmed.length == 1 && isalpha((uint8_t)trimmed.bytes[0]);
    return profile.staples >= profile.strays || is_lone_mark ? LINE_ROW : LINE_DOUBTFUL;
}

/* The stretch with the most rows, that no other kind of line breaks. Returns where it ends. */
static int longest_stretch(const LineKind *kinds, int count, int *first) {
    int end = 0, most = 0;
    for (int y = 0, from = 0, rows = 0; y < count; y++) {
        if (kinds[y] == LINE_OTHER)
            rows = 0;
        if (kinds[y] != LINE_ROW)
            continue;
        from = rows ? from : y;
        rows++;
        if (rows > most) {
            most = rows;
            *first = from;
            end = y + 1;
        }
    }
    return end;
}

/* In a maze with a wall down its left, an empty line is only spacing. Elsewhere it is a row that has lost its
 * floor. */
static bool empties_are_spacing(const PlanRow *rows, const LineKind *kinds, int count, Spacing spacing) {
    int empties = 0, open_rows = 0;
    for (int y = 0; y < count; y++) {
        empties += kinds[y] == LINE_EMPTY;
        open_rows += kinds[y] != LINE_EMPTY && rows[y].text.bytes[0] != rows[0].text.bytes[0] &&
                     rows[y].text.bytes[0] != '#';
    }
    return spacing.separator || open_rows <= 2 || 2 * empties + 1 >= count;
}

void body_keep(PlanRows *lines, Spacing spacing) {
    Sampler sampler = {.spacing = spacing, .alphabet = alphabet_begin()};
    LineKind *kinds = NEW(LineKind, lines->count);
    take_sample(&sampler, lines);
    for (int y = 0; y < lines->count; y++)
        kinds[y] = kind_of(&sampler, lines->items[y].text);

    int first = 0;
    const int end = longest_stretch(kinds, lines->count, &first);
    const bool is_spaced =
        end && empties_are_spacing(&lines->items[first], &kinds[first], end - first, spacing);
    lines->count = 0;
    for (int y = first; y < end; y++)
        if (kinds[y] != LINE_EMPTY || !is_spaced)
            lines->items[lines->count++] = lines->items[y];
    free(kinds);
}

bool body_is_trbl(const PlanRows *rows) {
    const int count = int_min(rows->count, HEAD_LINES);
    const PlanRowShape middle =
        count ? plan_row_shape(plan_row_cells(rows->items[count / 2].text)) : (PlanRowShape){};
    int alike = 0;
    bool has_long_cell = false;
    for (int y = 0; y < count; y++) {
        const PlanRowShape shape = plan_row_shape(plan_row_cells(rows->items[y].text));
        /* In a single column, no cell is open to the east or the west. */
        const bool is_possible = shape.cells > 1 || !(shape.sides & (1 << EAST | 1 << WEST));
        const bool is_row = shape.cells > shape.others && is_possible;

        alike += is_row && (shape.cells == middle.cells || shape.whole_cells == shape.cells);
        has_long_cell |= is_row && shape.sides & ~(1 << WEST);
    }
    return has_long_cell && 4 * alike >= 3 * (count - 1);
}
