#include "formats/crop.h"

typedef struct {
    int first, last;
} Range;

/* From the first to the last row, or column, with at least one part in `share` of the most ink that any has.
 * Only each `step`th counts. */
static Range inked_range(const int *counts, int size, int step, int share) {
    int most = 0;
    for (int i = 0; i < size; i += step)
        most = int_max(most, counts[i]);
    Range range = {0, size - 1};
    while (range.first < range.last && (int64_t)counts[range.first] * share < most)
        range.first += step;
    while (range.last > range.first && (int64_t)counts[range.last] * share < most)
        range.last -= step;
    return range;
}

static Range out_to_lines(Range range) {
    return (Range){range.first & ~1, (range.last + 1) & ~1};
}

static Rect rect_of(Range across, Range down) {
    return rect_between((Cell){across.first, down.first}, (Cell){across.last, down.last});
}

static int count_ink(const Mosaic *mosaic, Rect area) {
    int count = 0;
    RECT_EACH(piece, area)
        count += mosaic_is_ink(mosaic, piece);
    return count;
}

static bool is_rim(const Mosaic *mosaic, Rect area) {
    if (area.width < 3 || area.height < 3)
        return false;
    SIDE_EACH(side) {
        const Rect line = rect_beside(rect_grow(area, -1), side);
        const int length = line.width * line.height;
        if (length - count_ink(mosaic, line) > int_max(1 + (length > 4), length / 5))
            return false;
    }
    return true;
}

Rect crop_find(const Mosaic *mosaic) {
    enum { CAPTION_SHARE = 6 /* of the ink, at most one part in so many lies outside a rim */ };
    const Rect page = {0, 0, mosaic->width, mosaic->height};
    const int step = mosaic->is_lined ? 2 : 1;
    int *columns = NEW(int, page.width), *rows = NEW(int, page.height), all = 0;
    RECT_EACH(piece, page) {
        const bool is_ink = mosaic_is_ink(mosaic, piece);
        columns[piece.x] += is_ink;
        rows[piece.y] += is_ink;
        all += is_ink;
    }
    const Rect rim =
        rect_of(inked_range(columns, page.width, step, 2), inked_range(rows, page.height, step, 2));
    const Rect reach = rect_of(out_to_lines(inked_range(columns, page.width, 1, INT32_MAX)),
                               out_to_lines(inked_range(rows, page.height, 1, INT32_MAX)));
    free(columns);
    free(rows);

    if (is_rim(mosaic, rim) && all - count_ink(mosaic, rim) <= all / CAPTION_SHARE)
        return rim;
    return mosaic->is_lined && reach.width > 1 && reach.height > 1 ? reach : page;
}
