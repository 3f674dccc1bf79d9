#include "tiles/rows.h"

#include "base/random.h"

void colour_set_add(ColourSet *set, int colour) {
    set->bits[colour / 64] |= (uint64_t)1 << colour % 64;
}

bool colour_set_has(ColourSet set, int colour) {
    return set.bits[colour / 64] >> colour % 64 & 1;
}

int colour_set_size(ColourSet set) {
    return __builtin_popcountll(set.bits[0]) + __builtin_popcountll(set.bits[1]);
}

ColourSet colour_set_without(ColourSet set, ColourSet other) {
    return (ColourSet){{set.bits[0] & ~other.bits[0], set.bits[1] & ~other.bits[1]}};
}

static int missing(ColourSet tile, ColourSet row) {
    return colour_set_size(colour_set_without(tile, row));
}

int rows_nearest(const ColourSet rows[PALETTE_ROWS], ColourSet tile) {
    int best = 0;
    for (int row = 1; row < PALETTE_ROWS; row++)
        if (missing(tile, rows[row]) < missing(tile, rows[best]))
            best = row;
    return best;
}

/* This is bin packing, so the search backtracks within a budget, and restarts with its choices shaken. */
typedef struct {
    const ColourSet *tiles;
    Ints widest; /* the tiles whose colours no other tile covers */
    ColourSet rows[PALETTE_ROWS], stuck_rows[PALETTE_ROWS];
    int stuck_tile, budget, shake;
    Random random;
} Fitter;

static bool has_room(ColourSet row, ColourSet tile) {
    return colour_set_size(row) + missing(tile, row) <= ROW_COLOURS;
}

/* The unserved tile with the fewest rows left to it, or NONE. */
static int most_constrained(const Fitter *fitter) {
    int best = NONE, best_score = INT32_MAX;
    ARRAY_EACH(const int, index, fitter->widest) {
        const ColourSet tile = fitter->tiles[*index];
        int choices = 0, fewest = ROW_COLOURS;
        for (int row = 0; row < PALETTE_ROWS; row++) {
            choices += has_room(fitter->rows[row], tile);
            fewest = int_min(fewest, missing(tile, fitter->rows[row]));
        }
        const int score = choices * 256 - fewest * 16 - colour_set_size(tile);
        if (fewest > 0 && score < best_score) {
            best = *index;
            best_score = score;
        }
    }
    return best;
}

static bool fit_rest(Fitter *fitter) {
    const int index = most_constrained(fitter);
    if (index == NONE)
        return true;
    const ColourSet tile = fitter->tiles[index];
    int costs[PALETTE_ROWS];
    bool seen_empty = false;
    for (int row = 0; row < PALETTE_ROWS; row++) {
        const int size = colour_set_size(fitter->rows[row]);
        const bool usable = has_room(fitter->rows[row], tile) && !(size == 0 && seen_empty);
        costs[row] = usable ? missing(tile, fitter->rows[row]) * 16 + size +
                                  random_below(&fitter->random, fitter->shake + 1)
                            : INT32_MAX;
        seen_empty = seen_empty || size == 0;
    }
    for (int tried = 0; fitter->budget-- > 0; tried++) {
        int row = 0;
        for (int other = 1; other < PALETTE_ROWS; other++)
            row = costs[other] < costs[row] ? other : row;
        if (costs[row] == INT32_MAX) {
            if (tried == 0 && fitter->stuck_tile == NONE) {
                fitter->stuck_tile = index;
                memcpy(fitter->stuck_rows, fitter->rows, sizeof fitter->rows);
            }
            break;
        }
        const ColourSet before = fitter->rows[row];
        fitter->rows[row] = (ColourSet){{before.bits[0] | tile.bits[0], before.bits[1] | tile.bits[1]}};
        if (fit_rest(fitter))
            return true;
        fitter->rows[row] = before;
        costs[row] = INT32_MAX;
    }
    return false;
}

int rows_fit(const ColourSet *tiles, int count, ColourSet rows[PALETTE_ROWS]) {
    enum { RESTARTS = 60, STEPS = 1000 };
    Fitter fitter = {.tiles = tiles, .stuck_tile = NONE};
    for (int size = ROW_COLOURS; size > 0; size--)
        for (int i = 0; i < count; i++) {
            bool wanted = colour_set_size(tiles[i]) == size;
            for (int j = 0; wanted && j < fitter.widest.count; j++)
                wanted = missing(tiles[i], tiles[fitter.widest.items[j]]) > 0;
            if (wanted)
                ARRAY_PUSH(fitter.widest, i);
        }
    bool fitted = false;
    for (int restart = 0; restart < RESTARTS && !fitted; restart++) {
        fitter.budget = STEPS;
        fitter.shake = restart;
        fitted = fit_rest(&fitter);
    }
    memcpy(rows, fitted ? fitter.rows : fitter.stuck_rows, sizeof fitter.rows);
    free(fitter.widest.items);
    return fitted ? NONE : fitter.stuck_tile;
}
