#include "tiles/loose.h"
#include "tiles/pack.h"

static uint16_t word_at(Text bytes, int index) {
    const uint8_t *pair = (const uint8_t *)bytes.bytes + (size_t)index * 2;
    return (uint16_t)(pair[0] | pair[1] << 8);
}

/* It has no entries for the transparent colours. */
static bool has_pack_palette(const LooseArt *art) {
    return art->palette.length == 2 * SET_COLOURS;
}

static uint8_t index_of(const LooseArt *art, int value, int row) {
    const int stride = has_pack_palette(art) ? SET_COLOURS / PALETTE_ROWS : loose_row_size(art->bpp);
    return (uint8_t)(value && art->bpp < 8 ? value + row * stride : value);
}

static bool apply_map(const LooseArt *art, const Image *tiles, int tile_count, Image *image,
                      Problems *problems) {
    const int words = art->map.length / 2, rows = (words + LOOSE_MAP_WIDTH - 1) / LOOSE_MAP_WIDTH;
    if (rows * TILE_SIDE > IMAGE_SIDE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE, "the map has %d rows, and the limit is 512",
                              rows);
    *image = image_indexed(LOOSE_MAP_WIDTH * TILE_SIDE, rows * TILE_SIDE);
    const Rect tile = {0, 0, TILE_SIDE, TILE_SIDE};
    for (int i = 0; i < words; i++) {
        const MapWord word = word_at(art->map, i);
        if ((word & MAP_TILE) >= tile_count)
            return problems_error(problems, "bad-tile", WHOLE_FILE,
                                  "map word %d names tile %d, and there are only %d; check --bpp", i,
                                  word & MAP_TILE, tile_count);
        uint8_t *corner =
            &image->indices[(i / LOOSE_MAP_WIDTH * image->width + i % LOOSE_MAP_WIDTH) * (size_t)TILE_SIDE];
        RECT_EACH(pixel, tile)
            corner[pixel.y * image->width + pixel.x] =
                index_of(art, sheet_pixel(tiles->indices, word, pixel), map_word_row(word));
    }
    return true;
}

static bool apply_palette(const LooseArt *art, Image *image, Problems *problems) {
    const int first = has_pack_palette(art), lightest = (1 << art->bpp) - 1;
    int highest = 0;
    for (int i = 0; i < image->width * image->height; i++)
        highest = int_max(highest, image->indices[i]);
    image->palette_size =
        art->palette.length ? int_min(first + art->palette.length / 2, 256) : int_max(lightest, highest) + 1;
    if (highest >= image->palette_size)
        return problems_error(
            problems, "bad-palette", WHOLE_FILE,
            "the tiles use colour %d, and the palette has only %d; check --bpp and --palette", highest,
            image->palette_size);

    for (int i = first; i < image->palette_size; i++)
        image->palette[i] = art->palette.length ? colour_widen(word_at(art->palette, i - first))
                                                : OPAQUE((i & lightest) * 255 / lightest * 0x010101U);
    image->palette[0] &= ~OPAQUE(0U);
    return true;
}

bool loose_decode(LooseArt art, Image *image, Problems *problems) {
    const int tile_bytes = TILE_SIDE * art.bpp, count = art.planes.length / tile_bytes;
    const int height = (count + SHEET_ROW_TILES - 1) / SHEET_ROW_TILES * TILE_SIDE;
    *image = (Image){};
    if (count == 0 || art.planes.length % tile_bytes)
        return problems_error(problems, "bad-size", WHOLE_FILE,
                              "%d bytes are not whole tiles of %d bytes; check --bpp, give --offset, or "
                              "decompress the file first",
                              art.planes.length, tile_bytes);
    if (art.palette.length % 2 || art.map.length % 2)
        return problems_error(problems, "bad-size", WHOLE_FILE,
                              "the %s has an odd length, and each entry is two bytes",
                              art.map.length % 2 ? "map" : "palette");
    if (height > IMAGE_SIDE_LIMIT)
        return problems_error(
            problems, "too-large", WHOLE_FILE,
            "there are %d tiles, and the limit is 8192; take some with --offset and --count", count);

    *image = image_indexed(SHEET_WIDTH, height);
    planar_decode(art.planes, art.bpp, image->indices);
    bool ok = true;
    if (art.map.length) {
        Image tiles = *image;
        *image = (Image){};
        ok = apply_map(&art, &tiles, count, image, problems);
        image_free(&tiles);
    } else {
        for (int i = 0; i < SHEET_WIDTH * height; i++)
            image->indices[i] = index_of(&art, image->indices[i], art.row);
    }
    ok = ok && apply_palette(&art, image, problems);
    if (!ok)
        image_free(image);
    return ok;
}
