#include "base/table.h"
#include "tiles/loose.h"

typedef struct {
    uint8_t pixels[TILE_SIDE * TILE_SIDE];
} LooseTile;

static void put_word(Buffer *out, int word) {
    buffer_byte(out, word);
    buffer_byte(out, word >> 8);
}

/* The first colour of any row is transparent, and so belongs to all. Returns the row, or NONE after an error.
 */
static int cut_tile(const Image *image, Cell corner, int bpp, LooseTile *tile, Problems *problems) {
    const int size = loose_row_size(bpp);
    int row = NONE;
    RECT_EACH(pixel, ((Rect){corner.x, corner.y, TILE_SIDE, TILE_SIDE})) {
        const int index = image->indices[pixel.y * image->width + pixel.x], value = index % size;
        if (value && row == NONE)
            row = index / size;
        if (value && (index / size != row || value >> bpp)) {
            problems_error(problems, "too-many-colours", WHOLE_FILE,
                           "pixel %d,%d has index %d, but its tile keeps to the palette row of %d to %d; "
                           "raise --bpp, or use one row in each tile",
                           pixel.x, pixel.y, index, row * size, row * size + (1 << bpp) - 1);
            return NONE;
        }
        tile->pixels[(pixel.y - corner.y) * TILE_SIDE + pixel.x - corner.x] = (uint8_t)value;
    }
    return int_max(row, 0);
}

static LooseTile flipped(const LooseTile *tile, int flips) {
    const int mask =
        (flips & MAP_FLIP_X ? TILE_SIDE - 1 : 0) | (flips & MAP_FLIP_Y ? (TILE_SIDE - 1) * TILE_SIDE : 0);
    LooseTile turned;
    for (int i = 0; i < COUNT_OF(turned.pixels); i++)
        turned.pixels[i] = tile->pixels[i ^ mask];
    return turned;
}

/* The number of the tile, and its flips. */
static int share_tile(Table *tiles, const LooseTile *tile, int bpp, Buffer *planes) {
    for (int flips = 0; flips <= (MAP_FLIP_X | MAP_FLIP_Y); flips += MAP_FLIP_X) {
        const LooseTile turned = flipped(tile, flips);
        if (table_find(tiles, &turned) != NONE)
            return table_find(tiles, &turned) | flips;
    }
    planar_encode(tile->pixels, TILE_SIDE, TILE_SIDE, bpp, planes);
    return table_add(tiles, tile);
}

/* Past a narrow picture, each row of the map has clear tiles. */
static bool encode_with_map(const Image *image, int bpp, LooseFiles *files, Problems *problems) {
    if (image->width > LOOSE_MAP_WIDTH * TILE_SIDE)
        return problems_error(problems, "too-large", WHOLE_FILE,
                              "a map is 256 pixels wide, and the picture is %d; cut it up", image->width);
    Table tiles = TABLE_OF(LooseTile);
    bool ok = true;
    for (int i = 0; ok && i < image->height / TILE_SIDE * LOOSE_MAP_WIDTH; i++) {
        const Cell corner = {i % LOOSE_MAP_WIDTH * TILE_SIDE, i / LOOSE_MAP_WIDTH * TILE_SIDE};
        LooseTile tile = {};
        const int row = corner.x < image->width ? cut_tile(image, corner, bpp, &tile, problems) : 0;
        put_word(&files->map, share_tile(&tiles, &tile, bpp, &files->planes) | int_max(row, 0)
                                                                                   << MAP_ROW_SHIFT);
        ok = row != NONE;
        if (row >= LOOSE_ROWS)
            ok = problems_error(problems, "too-many-colours", WHOLE_FILE,
                                "the tile at %d,%d uses palette row %d, and a map can name only 0 to 7",
                                corner.x, corner.y, row);
        if (tiles.count > MAP_TILE + 1)
            ok = problems_error(problems, "too-large", WHOLE_FILE,
                                "a map can name 1024 different tiles, and the one at %d,%d is one more",
                                corner.x, corner.y);
    }
    table_free(&tiles);
    return ok;
}

bool loose_encode(const Image *image, int bpp, bool with_map, LooseFiles *files, Problems *problems) {
    *files = (LooseFiles){};
    if (!image->indices)
        return problems_error(problems, "not-indexed", WHOLE_FILE,
                              "this PNG has no palette; save it in indexed colour");
    if (image->width % TILE_SIDE || image->height % TILE_SIDE)
        return problems_error(problems, "bad-size", WHOLE_FILE,
                              "the picture is %dx%d; make both sides multiples of 8", image->width,
                              image->height);

    /* Whole rows, so that it is never taken for a pack's 90 colours. */
    for (int i = 0; i < image->palette_size || i % loose_row_size(bpp); i++)
        put_word(&files->palette, colour_narrow(image->palette[i]));
    if (with_map)
        return encode_with_map(image, bpp, files, problems);

    RECT_EACH(place, ((Rect){0, 0, image->width / TILE_SIDE, image->height / TILE_SIDE})) {
        LooseTile tile;
        if (cut_tile(image, (Cell){place.x * TILE_SIDE, place.y * TILE_SIDE}, bpp, &tile, problems) == NONE)
            return false;
        planar_encode(tile.pixels, TILE_SIDE, TILE_SIDE, bpp, &files->planes);
    }
    return true;
}

void loose_files_free(LooseFiles *files) {
    buffer_free(&files->planes);
    buffer_free(&files->palette);
    buffer_free(&files->map);
}
