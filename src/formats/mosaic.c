#include "formats/mosaic.h"

#include <math.h>

#include "formats/crop.h"

constexpr double LIKE_WIDTHS =
    1.5; /* the most that stripes of ink and floor differ by, if they are all blocks */

/* The pixels to sample of one row or column of pieces. */
typedef struct {
    int from, to;
    bool is_thin; /* a line, which any of its pixels across may show */
} Stripe;

typedef ARRAY(Stripe) Stripes;

static double ink_share(Lattice lattice) {
    return lattice.ink / lattice.period;
}

/* Blocks leave out their edges, which may be smoothed. A line takes in a little more, as it may be off by a
 * pixel. */
static void add_stripe(Stripes *stripes, double from, double to, bool is_line, int size) {
    const double width = to - from, inset = is_line && width < 4 ? -0.4 : width / 6;
    Stripe stripe = {(int)floor(from + inset + 0.5), (int)floor(to - inset + 0.5), inset < 0};
    if (stripe.to <= stripe.from) {
        stripe.from = (int)floor((from + to) / 2);
        stripe.to = stripe.from + 1;
    }
    if (!is_line && (from < -width / 3 || to > size + width / 3))
        return;
    stripe.from = int_clamp(stripe.from, 0, size);
    stripe.to = int_clamp(stripe.to, 0, size);
    ARRAY_PUSH(*stripes, stripe);
}

static Stripes lined_stripes(Lattice lattice, int size) {
    Stripes stripes = {};
    for (int i = -2; lattice.rise + i * lattice.period < size; i++) {
        const double rise = lattice.rise + i * lattice.period, fall = rise + lattice.ink,
                     next = rise + lattice.period;
        const double slack = (next - fall) / 3;
        if (fall < -slack || next > size + slack)
            continue;
        if (!stripes.count)
            add_stripe(&stripes, rise, fall, true, size);
        const int before = stripes.count;
        add_stripe(&stripes, fall, next, false, size);
        if (stripes.count > before)
            add_stripe(&stripes, next, next + lattice.ink, true, size);
    }
    return stripes;
}

/* Where one kind of stripe is much the thinner, it is only a seam between blocks. */
static Stripes block_stripes(Lattice lattice, int size) {
    Stripes stripes = {};
    const double way = lattice.period - lattice.ink;
    for (int i = -2; lattice.rise + i * lattice.period < size; i++) {
        const double rise = lattice.rise + i * lattice.period, fall = rise + lattice.ink;
        if (lattice.ink * LIKE_WIDTHS >= way)
            add_stripe(&stripes, rise, fall, false, size);
        if (way * LIKE_WIDTHS >= lattice.ink)
            add_stripe(&stripes, fall, fall + way, false, size);
    }
    return stripes;
}

typedef struct {
    int size, ink, coloured;
    uint16_t shade; /* of a coloured pixel near its middle */
} Sample;

static Sample sample_area(const Ink *ink, Stripe column, Stripe row) {
    Sample sample = {.size = (column.to - column.from) * (row.to - row.from)};
    for (int y = row.from; y < row.to; y++)
        for (int x = column.from; x < column.to; x++) {
            const int at = y * ink->width + x;
            sample.ink += ink->kinds[at] == PIXEL_INK;
            if (ink->kinds[at] != PIXEL_COLOURED)
                continue;
            if (!sample.coloured || (2 * y <= row.from + row.to && 2 * x <= column.from + column.to))
                sample.shade = ink->shades[at];
            sample.coloured++;
        }
    return sample;
}

/* Counts the places along a thin line that have ink anywhere across it. */
static Sample sample_line(const Ink *ink, Stripe along, Stripe across, bool is_upright) {
    Sample sample = {.size = along.to - along.from};
    for (int at = along.from; at < along.to; at++) {
        const Stripe one = {.from = at, .to = at + 1};
        sample.ink += (is_upright ? sample_area(ink, across, one) : sample_area(ink, one, across)).ink > 0;
    }
    return sample;
}

static Sample sample_piece(const Ink *ink, Stripe column, Stripe row) {
    if (column.from == column.to || row.from == row.to)
        return (Sample){.size = 1};
    if (column.is_thin != row.is_thin)
        return column.is_thin ? sample_line(ink, row, column, true) : sample_line(ink, column, row, false);
    Sample sample = sample_area(ink, column, row);
    if (column.is_thin && sample.ink)
        sample.ink = sample.size;
    return sample;
}

/* Returns false if too many pieces are partly ink. A cell between lines may hold any letter or dot. */
static bool fill(Mosaic *mosaic, const Ink *ink, const Stripes *columns, const Stripes *rows) {
    enum { MIXED_SHARE = 16, MARK_SHARE = 12 /* one in so many */ };
    int mixed = 0, walls = 0;
    mosaic->width = columns->count;
    mosaic->height = rows->count;
    mosaic->kinds = NEW(uint8_t, mosaic->width * mosaic->height);
    mosaic->shades = NEW(uint16_t, mosaic->width * mosaic->height);
    RECT_EACH(piece, ((Rect){0, 0, mosaic->width, mosaic->height})) {
        const Sample sample = sample_piece(ink, columns->items[piece.x], rows->items[piece.y]);
        const double share = (double)sample.ink / sample.size;
        const bool is_cell = mosaic->is_lined && piece.x % 2 && piece.y % 2;
        const bool is_post = mosaic->is_lined && piece.x % 2 == 0 && piece.y % 2 == 0;
        uint8_t *kind = &mosaic->kinds[mosaic_index(mosaic, piece)];
        if (share > (is_cell ? 0.97 : 0.65))
            *kind = PIXEL_INK;
        else if (sample.coloured > sample.size / MARK_SHARE)
            *kind = PIXEL_COLOURED;
        mosaic->shades[mosaic_index(mosaic, piece)] = sample.shade;
        mixed += !is_cell && !is_post && share > 0.25 && share < 0.75;
        walls += *kind == PIXEL_INK && !is_post;
    }
    return walls && mixed <= 2 + walls / MIXED_SHARE;
}

static bool cut(const Ink *ink, const Lattice axes[2], bool is_lined, Mosaic *mosaic) {
    Stripes (*const stripes_of)(Lattice, int) = is_lined ? lined_stripes : block_stripes;
    Stripes columns = stripes_of(axes[0], ink->width), rows = stripes_of(axes[1], ink->height);
    mosaic_free(mosaic);
    mosaic->is_lined = is_lined;
    /* Cells may be oblong, as characters are, but not slivers. */
    const double aspect = (double)ink->width * rows.count / ((double)ink->height * int_max(1, columns.count));
    const bool fits = aspect > 0.4 && aspect < 2.5 && columns.count > 2 && rows.count > 2 &&
                      fill(mosaic, ink, &columns, &rows);
    if (fits)
        mosaic->maze = crop_find(mosaic);
    free(columns.items);
    free(rows.items);
    return fits;
}

/* Lines are walls only if some, but not all, stand between two cells of floor. Thick ones must also have
 * posts. */
static bool lines_are_walls(const Mosaic *mosaic, bool are_thick) {
    enum { RARE = 25 };
    const Rect inner = rect_grow(mosaic->maze, -1);
    int edges = 0, walls = 0, posts = 0, missing_posts = 0, solid_cells = 0;
    RECT_EACH(piece, inner) {
        if (piece.x % 2 && piece.y % 2)
            solid_cells += mosaic_is_ink(mosaic, piece);
        if (piece.x % 2 == 0 && piece.y % 2 == 0) {
            posts++;
            missing_posts += !mosaic_is_ink(mosaic, piece);
        }
        const Side across = piece.x % 2 ? SOUTH : EAST;
        if (piece.x % 2 == piece.y % 2 || mosaic_is_ink(mosaic, cell_move(piece, across, 1)) ||
            mosaic_is_ink(mosaic, cell_move(piece, across, -1)))
            continue;
        edges++;
        walls += mosaic_is_ink(mosaic, piece);
    }
    if (are_thick)
        return missing_posts <= posts / RARE;
    return !solid_cells || (walls > edges / RARE && walls < edges - edges / RARE);
}

bool mosaic_cut(const Ink *ink, const Lattice axes[2], Mosaic *mosaic) {
    const double thin = 1 / (1 + LIKE_WIDTHS), least = fmin(ink_share(axes[0]), ink_share(axes[1])),
                 most = fmax(ink_share(axes[0]), ink_share(axes[1]));
    const bool are_thin = most < thin && fmin(axes[0].ink, axes[1].ink) > 0.5;
    const bool are_thick =
        least > 1 - thin && fmin(axes[0].period - axes[0].ink, axes[1].period - axes[1].ink) > 0.5;
    *mosaic = (Mosaic){};
    if ((are_thin || are_thick) && cut(ink, axes, true, mosaic) && lines_are_walls(mosaic, are_thick))
        return true;
    return cut(ink, axes, false, mosaic);
}

Mosaic mosaic_of_pixels(const Ink *ink) {
    const size_t size = (size_t)ink->width * ink->height;
    Mosaic mosaic = {.width = ink->width,
                     .height = ink->height,
                     .kinds = memory_copy(ink->kinds, size),
                     .shades = memory_copy(ink->shades, size * sizeof(uint16_t))};
    mosaic.maze = crop_find(&mosaic);
    return mosaic;
}

void mosaic_free(Mosaic *mosaic) {
    free(mosaic->kinds);
    free(mosaic->shades);
    *mosaic = (Mosaic){};
}
