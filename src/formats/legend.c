#include "formats/legend.h"

#include <ctype.h>

/* Each is a list with spaces between. Letters match in either case. */
static const char SURE_WALLS[] = "# █ ▓ ■ ⬛ 🧱", LIKELY_WALLS[] = "x * % @ w + ▒", LINES[] = "+ - |",
                  SURE_FLOORS[] = ". - _ · ⬜ □", LIKELY_FLOORS[] = "0 o * + = , ' ` ~ | ^ v < > ░",
                  STARTS[] = "s a", EXITS[] = "g e b",
                  /* These are marks only where there is just one, and the first that is there is used. */
    LONE_STARTS[] = "p m r i @ o 2", LONE_EXITS[] = "f x t z d c $ * . 3 9";

static bool is_among(const Symbol *symbol, const char *list) {
    for (Text rest = text_of(list), item; text_take_word(&rest, " ", &item);)
        if (item.length == symbol->name.length &&
            (text_equal(item, symbol->name) || tolower((uint8_t)symbol->name.bytes[0]) == item.bytes[0]))
            return true;
    return false;
}

/* NONE if it has no such symbol. */
static int find_symbol(const Alphabet *alphabet, Text name) {
    for (int i = 0; i < alphabet->count; i++)
        if (alphabet->list[i].count && text_equal(alphabet->list[i].name, name))
            return i;
    return NONE;
}

/* Returns how many cells that is. */
static int make_walls(const Alphabet *alphabet, const char *list, Legend *legend) {
    int cells = 0;
    for (int i = 0; i < alphabet->count; i++)
        if (is_among(&alphabet->list[i], list)) {
            legend->meanings[i] = MEANS_WALL;
            cells += alphabet->list[i].count;
        }
    return cells;
}

/* A word is one symbol if the grid has such a one, and otherwise each of its characters is. */
static bool take_stated(const Alphabet *alphabet, Text stated, Legend *legend) {
    bool found = false;
    for (Text word; text_take_word(&stated, ",", &word);)
        while (word.length) {
            Text name = word;
            if (find_symbol(alphabet, name) == NONE)
                text_take_character(&word);
            else
                word.length = 0;
            name.length -= word.length;
            const int symbol = find_symbol(alphabet, name);
            if (symbol != NONE)
                legend->meanings[symbol] = MEANS_WALL;
            found |= symbol != NONE;
        }
    return found;
}

/* Each row's own first and last symbols count, since a map may be ragged. Returns how many were counted. */
static int count_rim(const SymbolGrid *grid, int counts[SYMBOL_LIMIT]) {
    int total = 0;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = &grid->cells[y * grid->width];
        int first = 0, last = grid->width - 1;
        while (first < last && row[first] == BLANK)
            first++;
        while (last > first && row[last] == BLANK)
            last--;
        const int step = y == 0 || y == grid->height - 1 ? 1 : int_max(1, last - first);
        for (int x = first; x <= last; x += step) {
            counts[row[x]]++;
            total++;
        }
    }
    return total;
}

static bool is_number(const Symbol *symbol) {
    int value;
    return text_to_int(symbol->name, &value);
}

/* Raycasters number their walls by texture, and keep 0 for floor. */
static void take_numbered_walls(const Alphabet *alphabet, const int *on_rim, Legend *legend) {
    const int zero = find_symbol(alphabet, text_of("0"));
    int kinds = 0;
    for (int i = 0; i < alphabet->count; i++)
        kinds += i != zero && is_number(&alphabet->list[i]) && alphabet->list[i].count > 1;
    for (int i = 0; zero != NONE && legend->meanings[zero] != MEANS_WALL && i < alphabet->count; i++)
        if (i != zero && is_number(&alphabet->list[i]) && alphabet->list[i].count > 1 &&
            (kinds > 2 || on_rim[i] > 2))
            legend->meanings[i] = MEANS_WALL;
}

static bool take_rim(const SymbolGrid *grid, Legend *legend) {
    const Alphabet *alphabet = &grid->alphabet;
    int on_rim[SYMBOL_LIMIT] = {}, best = BLANK, walled = 0;
    const int total = count_rim(grid, on_rim);
    for (int i = 0; i < alphabet->count; i++)
        best = on_rim[i] > on_rim[best] ? i : best;

    const bool has_posts =
        find_symbol(alphabet, text_of("+")) != NONE && find_symbol(alphabet, text_of("|")) != NONE;
    if (has_posts && is_among(&alphabet->list[best], LINES))
        make_walls(alphabet, LINES, legend);
    else if (best != BLANK && !is_among(&alphabet->list[best], SURE_FLOORS))
        legend->meanings[best] = MEANS_WALL;
    if (is_number(&alphabet->list[best]))
        take_numbered_walls(alphabet, on_rim, legend);

    for (int i = 0; i < alphabet->count; i++)
        walled += legend->meanings[i] == MEANS_WALL ? on_rim[i] : 0;
    const bool is_usual =
        is_among(&alphabet->list[best], LIKELY_WALLS) || text_is(alphabet->list[best].name, "1");
    legend->is_guess = !is_usual || total - walled > 4;
    return total - walled <= int_max(2, total / (is_number(&alphabet->list[best]) ? 8 : 4)) && walled > 2;
}

/* Without a rim, it must be the only symbol that could be one. */
static bool take_only_candidate(const Alphabet *alphabet, Legend *legend) {
    int found = NONE;
    for (int i = 1; i < alphabet->count; i++) {
        const Symbol *symbol = &alphabet->list[i];
        if (symbol->count <= 1 || is_among(symbol, SURE_FLOORS) || is_among(symbol, "o 0"))
            continue;
        if (found != NONE || !is_among(symbol, LIKELY_WALLS))
            return false;
        found = i;
    }
    if (found != NONE)
        legend->meanings[found] = MEANS_WALL;
    return found != NONE || find_symbol(alphabet, text_of(".")) != NONE;
}

bool legend_find_walls(const SymbolGrid *grid, Text stated, Legend *legend) {
    enum { SURE_SHARE = 12 /* one cell in so many */ };
    const Alphabet *alphabet = &grid->alphabet;
    const Legend blank = {.kind = "block maze"};
    *legend = blank;
    if (stated.length)
        return take_stated(alphabet, stated, legend);

    const int sure = make_walls(alphabet, SURE_WALLS, legend);
    if (sure > grid->width * grid->height / SURE_SHARE)
        return true;
    *legend = blank;
    if (take_rim(grid, legend))
        return true;
    *legend = blank;
    return make_walls(alphabet, SURE_WALLS, legend) || take_only_candidate(alphabet, legend);
}

static bool has_meaning(const Alphabet *alphabet, const Legend *legend, Meaning meaning) {
    for (int i = 0; i < alphabet->count; i++)
        if (legend->meanings[i] == meaning && alphabet->list[i].count)
            return true;
    return false;
}

static bool is_lone(const Alphabet *alphabet, const Legend *legend, int symbol) {
    return symbol != BLANK && alphabet->list[symbol].count == 1 && legend->meanings[symbol] == MEANS_FLOOR;
}

static void take_lone_mark(const Alphabet *alphabet, const char *list, Meaning meaning, Legend *legend) {
    for (Text rest = text_of(list), item;
         !has_meaning(alphabet, legend, meaning) && text_take_word(&rest, " ", &item);)
        for (int i = 0; i < alphabet->count; i++)
            if (is_lone(alphabet, legend, i) && is_among(&alphabet->list[i], (char[]){item.bytes[0], 0})) {
                legend->meanings[i] = meaning;
                break;
            }
}

/* If just as many lone symbols are left as ends, they are those, in the order that they were met. */
static void take_other_marks(const Alphabet *alphabet, Legend *legend) {
    Meaning next = has_meaning(alphabet, legend, MEANS_START) ? MEANS_EXIT : MEANS_START;
    const int wanted =
        !has_meaning(alphabet, legend, MEANS_START) + !has_meaning(alphabet, legend, MEANS_EXIT);
    int lone = 0;
    for (int i = 0; i < alphabet->count; i++)
        lone += is_lone(alphabet, legend, i);
    for (int i = 0; lone == wanted && i < alphabet->count; i++)
        if (is_lone(alphabet, legend, i)) {
            legend->meanings[i] = next;
            next = MEANS_EXIT;
        }
}

/* One unknown symbol may be the floor itself. */
static void warn_of_strays(const SymbolGrid *grid, const Legend *legend, Problems *problems) {
    const Alphabet *alphabet = &grid->alphabet;
    int floor = NONE;
    for (int i = 0; i < alphabet->count; i++)
        if (legend->meanings[i] == MEANS_FLOOR &&
            (floor == NONE || alphabet->list[i].count > alphabet->list[floor].count))
            floor = i;
    for (int i = 1; i < alphabet->count; i++) {
        const Symbol *symbol = &alphabet->list[i];
        if (i != floor && symbol->count && legend->meanings[i] == MEANS_FLOOR &&
            !is_among(symbol, SURE_FLOORS) && !is_among(symbol, LIKELY_FLOORS))
            problems_warn(problems, "unknown-symbol", symbol_grid_position(grid, symbol->first),
                          "'%.*s' is taken for floor; if it is a wall, name all the walls with 'trbl-plan "
                          "convert --wall'",
                          TEXT_ARGS(symbol->name));
    }
}

void legend_find_marks(const SymbolGrid *grid, Legend *legend, const Import *import) {
    enum { MOST_MARKS = 4 /* of one letter, unless it is a small share of the floor */ };
    const Alphabet *alphabet = &grid->alphabet;
    const int percent = find_symbol(alphabet, text_of("%"));
    /* Its G is a ghost. */
    const bool is_pacman = percent != NONE && legend->meanings[percent] == MEANS_WALL &&
                           find_symbol(alphabet, text_of("P")) != NONE &&
                           find_symbol(alphabet, text_of(".")) != NONE;
    if (is_pacman) {
        legend->kind = "Pacman layout";
        take_lone_mark(alphabet, "p", MEANS_START, legend);
        take_lone_mark(alphabet, ".", MEANS_EXIT, legend);
        return;
    }

    for (int i = 0; i < alphabet->count; i++) {
        const Symbol *symbol = &alphabet->list[i];
        if (legend->meanings[i] == MEANS_WALL || (!is_among(symbol, STARTS) && !is_among(symbol, EXITS)))
            continue;
        if (isupper((uint8_t)symbol->name.bytes[0]) || symbol->count <= MOST_MARKS)
            legend->meanings[i] = is_among(symbol, STARTS) ? MEANS_START : MEANS_EXIT;
    }
    /* Beside E for the end, B is the beginning. */
    const int begin = find_symbol(alphabet, text_of("B"));
    if (begin != NONE && legend->meanings[begin] == MEANS_EXIT && alphabet->list[begin].count == 1 &&
        find_symbol(alphabet, text_of("E")) != NONE && !has_meaning(alphabet, legend, MEANS_START))
        legend->meanings[begin] = MEANS_START;
    take_lone_mark(alphabet, LONE_STARTS, MEANS_START, legend);
    take_lone_mark(alphabet, LONE_EXITS, MEANS_EXIT, legend);
    take_other_marks(alphabet, legend);
    if (!import->walls.length)
        warn_of_strays(grid, legend, import->problems);
}

void legend_list_symbols(const SymbolGrid *grid, Buffer *out) {
    enum { MOST_LISTED = 4 };
    for (int i = 1, listed = 0; i < grid->alphabet.count && listed < MOST_LISTED; i++)
        if (grid->alphabet.list[i].count > 1) {
            buffer_printf(out, "%s'%.*s'", listed ? " or " : "", TEXT_ARGS(grid->alphabet.list[i].name));
            listed++;
        }
}
