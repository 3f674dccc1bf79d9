#include "formats/marks.h"

enum {
    LIKE_HUES = 25,   /* degrees */
    LIKE_SHADES = 6,  /* steps of a channel */
    MOST_TRAILS = 64, /* whose shades are remembered */
    WIDEST_MARK = 3,  /* cells */
    GREEN = 120,
};

typedef struct {
    const Mosaic *mosaic;
    bool *seen;
    int *hues; /* for each shade, plus one, once it is worked out */
    ARRAY(Cell) queue;
    Cell trails[MOST_TRAILS];
    int trail_count;
} Search;

static int hue_at(Search *search, Cell piece) {
    const int shade = search->mosaic->shades[mosaic_index(search->mosaic, piece)];
    if (!search->hues[shade])
        search->hues[shade] = shade_hue(shade) + 1;
    return search->hues[shade] - 1;
}

static int hues_apart(int first, int second) {
    return int_min(abs(first - second), 360 - abs(first - second));
}

static bool are_alike(Search *search, Cell first, Cell second) {
    const Mosaic *mosaic = search->mosaic;
    const int contrast = shade_contrast(mosaic->shades[mosaic_index(mosaic, first)],
                                        mosaic->shades[mosaic_index(mosaic, second)]);
    /* On a line, a shade may be that of a smoothed edge. */
    return !contrast || (hues_apart(hue_at(search, first), hue_at(search, second)) <= LIKE_HUES &&
                         (mosaic->is_lined || contrast <= LIKE_SHADES));
}

static bool is_fresh(const Search *search, Cell piece) {
    const Mosaic *mosaic = search->mosaic;
    return rect_has((Rect){0, 0, mosaic->width, mosaic->height}, piece) &&
           !search->seen[mosaic_index(mosaic, piece)] &&
           mosaic->kinds[mosaic_index(mosaic, piece)] == PIXEL_COLOURED;
}

/* Spreads over cells of a like hue, and over the lines between them. Returns what it covered. */
static Rect spread(Search *search, Cell first) {
    Rect extent = rect_around(first, 0);
    search->queue.count = 0;
    ARRAY_PUSH(search->queue, first);
    search->seen[mosaic_index(search->mosaic, first)] = true;
    while (search->queue.count) {
        const Cell piece = search->queue.items[--search->queue.count];
        extent = rect_union(extent, rect_around(piece, 0));
        for (int reach = 1; reach <= 1 + search->mosaic->is_lined; reach++)
            SIDE_EACH(side) {
                const Cell next = cell_move(piece, side, reach);
                if (!is_fresh(search, next) || !are_alike(search, piece, next))
                    continue;
                search->seen[mosaic_index(search->mosaic, next)] = true;
                ARRAY_PUSH(search->queue, next);
            }
    }
    return extent;
}

static bool is_like_a_trail(Search *search, Cell spot) {
    for (int i = 0; i < search->trail_count; i++)
        if (are_alike(search, spot, search->trails[i]))
            return true;
    return false;
}

/* Green is for go. */
static void put_start_first(Search *search, Cell marks[2]) {
    const Cell first = marks[0];
    if (hues_apart(hue_at(search, marks[1]), GREEN) + LIKE_HUES < hues_apart(hue_at(search, first), GREEN)) {
        marks[0] = marks[1];
        marks[1] = first;
    }
}

int marks_find(const Mosaic *mosaic, Cell marks[2]) {
    const int widest = WIDEST_MARK * (1 + mosaic->is_lined);
    Search search = {
        .mosaic = mosaic, .seen = NEW(bool, mosaic->width * mosaic->height), .hues = NEW(int, SHADES)};
    ARRAY(Cell) spots = {};
    RECT_EACH(piece, ((Rect){0, 0, mosaic->width, mosaic->height})) {
        if (mosaic->kinds[mosaic_index(mosaic, piece)] != PIXEL_COLOURED || !is_fresh(&search, piece))
            continue;
        const Rect extent = spread(&search, piece);
        if (extent.width <= widest && extent.height <= widest)
            ARRAY_PUSH(spots, piece);
        else if (search.trail_count < MOST_TRAILS)
            search.trails[search.trail_count++] = piece;
    }

    int count = 0;
    for (int i = 0; i < spots.count && count <= 2; i++)
        if (!is_like_a_trail(&search, spots.items[i])) {
            marks[int_min(count, 1)] = spots.items[i];
            count++;
        }
    if (count == 2)
        put_start_first(&search, marks);
    free(spots.items);
    free(search.seen);
    free(search.hues);
    free(search.queue.items);
    return count > 2 || (count == 1 && search.trail_count) ? 0 : count;
}
