#include "formats/symbols.h"

#include <ctype.h>

#include "level/level.h"

enum { LONGEST_FIELD = 8 /* bytes */ };

Alphabet alphabet_begin(void) {
    return (Alphabet){.list = {{.name = {" ", 1}}}, .count = 1};
}

static int symbol_named(Alphabet *alphabet, Text name) {
    if (!name.length || name.bytes[0] == ' ' || name.bytes[0] == '\t')
        return BLANK;
    uint8_t *known = name.length == 1 ? &alphabet->of_byte[(uint8_t)name.bytes[0]] : &(uint8_t){};
    for (int symbol = 1; !*known && symbol < alphabet->count; symbol++)
        if (text_equal(alphabet->list[symbol].name, name))
            *known = (uint8_t)symbol;
    if (!*known) {
        if (alphabet->count < SYMBOL_LIMIT)
            alphabet->list[alphabet->count++].name = name;
        *known = (uint8_t)(alphabet->count - 1);
    }
    return *known;
}

/* Without its quotes, or the .0 or E+00 that some programs write after a whole number. */
static Text bare(Text field) {
    field = text_trim(field);
    if (field.length >= 2 && strchr("\"'", field.bytes[0]) && field.bytes[field.length - 1] == field.bytes[0])
        field = text_trim(text_slice(field, 1, field.length - 1));
    if (field.length < 2 || !isdigit((uint8_t)field.bytes[0]))
        return field;

    if (text_ends(field, "e+00"))
        field.length -= 4;
    const int point = text_find(field, '.');
    int end = field.length;
    while (point != NONE && field.bytes[end - 1] == '0')
        end--;
    return point == end - 1 ? text_slice(field, 0, point) : field;
}

static Text take_field(Text *rest, char separator) {
    int end = 0;
    while (end < rest->length && rest->bytes[end] != separator)
        end++;
    const Text field = text_slice(*rest, 0, end);
    *rest = text_from(*rest, int_min(end + 1, rest->length));
    return bare(field);
}

bool symbol_take(Text *rest, Spacing spacing, Alphabet *alphabet, int *symbol) {
    Text word;
    if (!rest->length)
        return false;
    if (spacing.separator == ' ') {
        const bool has_word = text_take_word(rest, " \t\r\n", &word);
        *symbol = symbol_named(alphabet, bare(word));
        return has_word;
    }
    *symbol = symbol_named(alphabet,
                           spacing.separator ? take_field(rest, spacing.separator) : text_take_glyph(rest));
    if (spacing.in_pairs && rest->length) {
        const int second = symbol_named(alphabet, text_take_glyph(rest));
        *symbol = *symbol == BLANK ? second : *symbol;
    }
    return true;
}

static bool is_separated_by(Text row, char separator) {
    int fields = 0;
    for (row = separator == '\t' ? row : text_trim(row); row.length; fields++)
        if (take_field(&row, separator).length > LONGEST_FIELD)
            return false;
    return fields > 1;
}

/* What a row says of the spacing, if it has no separators. */
typedef struct {
    bool is_tight;   /* it has a run of one character, as a wall is when nothing is spaced */
    bool is_uneven;  /* its symbols are not all an even number of columns apart */
    bool is_doubled; /* it is of blocks, two to a cell */
} Manner;

static Manner manner_of(Text row) {
    Manner manner = {};
    bool has_block = false, has_single = false, in_fraction = false;
    int parity = NONE, digits = 0;
    Text last = {};
    for (int column = 0; row.length; column++) {
        const Text character = text_take_glyph(&row);
        const bool is_blank = character.bytes[0] == ' ', repeats = text_equal(character, last);
        const bool is_digit = isdigit((uint8_t)character.bytes[0]);
        in_fraction = (in_fraction && is_digit) || (digits && character.bytes[0] == '.');
        digits = is_digit ? digits + 1 : 0;
        manner.is_tight |= digits ? digits > 2 && !in_fraction : repeats && !is_blank;
        if (!is_blank && parity == NONE)
            parity = column % 2;
        manner.is_uneven |= !is_blank && parity != column % 2;
        has_block |= character.length > 1;
        has_single |= column % 2 && !repeats && (character.length > 1 || last.length > 1);
        last = character;
    }
    manner.is_doubled = has_block && !has_single;
    return manner;
}

static int count_words(Text row) {
    int count = 0;
    for (Text word; text_take_word(&row, " \t\r\n", &word);)
        count++;
    return count;
}

static bool rows_have_equal_words(const PlanRows *rows) {
    const int count = int_min(rows->count, HEAD_LINES);
    int alike = 0, pairs = 0;
    for (int y = 0, before = 0; y < count; y++) {
        const int words = count_words(rows->items[y].text);
        pairs += before && words;
        alike += words > 2 && words == before;
        before = words ? words : before;
    }
    return 2 * alike > pairs;
}

/* Rows vote by their length, so that titles and size lines count for little. */
Spacing spacing_of(const PlanRows *rows) {
    static const char SEPARATORS[] = {',', ';', '\t'};
    int64_t all = 0, separated[COUNT_OF(SEPARATORS)] = {}, tight = 0, uneven = 0, doubled = 0;
    for (int y = 0; y < int_min(rows->count, 2 * HEAD_LINES); y++) {
        const Text row = text_slice(rows->items[y].text, 0, int_min(rows->items[y].text.length, 1 << 16));
        const Manner manner = manner_of(row);
        all += row.length;
        tight += manner.is_tight * row.length;
        uneven += manner.is_uneven * row.length;
        doubled += manner.is_doubled * row.length;
        for (int i = 0; i < COUNT_OF(SEPARATORS); i++)
            separated[i] += is_separated_by(row, SEPARATORS[i]) * row.length;
    }

    for (int i = 0; i < COUNT_OF(SEPARATORS); i++)
        if (2 * separated[i] > all)
            return (Spacing){.separator = SEPARATORS[i]};
    if (8 * tight > all || rows->count < 2)
        return (Spacing){.in_pairs = 10 * doubled > 9 * all};
    if (4 * uneven <= all)
        return (Spacing){.in_pairs = true};
    return (Spacing){.separator = rows_have_equal_words(rows) ? ' ' : 0};
}

/* Less any blanks at its end. */
static int measure_row(Text row, Spacing spacing, Alphabet *alphabet) {
    int width = 0;
    for (int symbol, x = 0; width <= PLAN_SIDE_LIMIT && symbol_take(&row, spacing, alphabet, &symbol); x++)
        if (symbol != BLANK)
            width = x + 1;
    return width;
}

static void count_symbols(SymbolGrid *grid) {
    for (int i = 0; i < grid->alphabet.count; i++)
        grid->alphabet.list[i].count = 0;
    RECT_EACH(cell, ((Rect){0, 0, grid->width, grid->height})) {
        Symbol *symbol = &grid->alphabet.list[symbol_at(grid, cell)];
        if (!symbol->count)
            symbol->first = cell;
        symbol->count++;
    }
}

SymbolGrid symbol_grid_read(PlanRows rows, Spacing spacing) {
    SymbolGrid grid = {.rows = rows, .spacing = spacing, .alphabet = alphabet_begin(), .height = rows.count};
    ARRAY_EACH(const PlanRow, row, rows)
        grid.width = int_max(grid.width, measure_row(row->text, spacing, &grid.alphabet));
    if (grid.width > PLAN_SIDE_LIMIT || grid.height > PLAN_SIDE_LIMIT)
        return grid;

    grid.cells = NEW(uint8_t, grid.width *grid.height);
    for (int y = 0; y < grid.height; y++) {
        Text row = rows.items[y].text;
        for (int symbol, x = 0; x < grid.width && symbol_take(&row, spacing, &grid.alphabet, &symbol); x++)
            grid.cells[y * grid.width + x] = (uint8_t)symbol;
    }
    count_symbols(&grid);
    return grid;
}

void symbol_grid_free(SymbolGrid *grid) {
    free(grid->rows.items);
    free(grid->cells);
}

void symbol_grid_unindent(SymbolGrid *grid, int columns) {
    const int width = grid->width - columns;
    for (int y = 0; y < grid->height; y++)
        memmove(&grid->cells[y * width], &grid->cells[y * grid->width + columns], width);
    grid->width = width;
    grid->indent += columns;
    count_symbols(grid);
}

Position symbol_grid_position(const SymbolGrid *grid, Cell cell) {
    const Position row = grid->rows.items[cell.y].position;
    const int columns_a_cell = grid->spacing.separator || grid->spacing.in_pairs ? 2 : 1;
    return (Position){row.line, row.column + (grid->indent + cell.x) * columns_a_cell};
}
