/* Between pictures and loose files of tiles, palettes and maps. */
#include "tiles/planar.h"

enum { MAP_WIDTH = 32, LOOSE_ROW_COLOURS = 16 };

bool planar_from_image(const Image *image, int bpp, Buffer *out, Problems *problems) {
    if (!image->indices)
        return problems_error(problems, "not-indexed", WHOLE_FILE,
                              "this PNG has no palette; save it in indexed colour");
    if (image->width % TILE_SIDE || image->height % TILE_SIDE)
        return problems_error(problems, "bad-size", WHOLE_FILE,
                              "the picture is %dx%d; make both sides multiples of 8", image->width,
                              image->height);
    for (int i = 0; i < image->width * image->height; i++)
        if (image->indices[i] >> bpp)
            return problems_error(problems, "too-many-colours", WHOLE_FILE,
                                  "pixel %d,%d has index %d, and %d bits hold only 0 to %d; raise --bpp, or "
                                  "use the first colours",
                                  i % image->width, i / image->width, image->indices[i], bpp, (1 << bpp) - 1);
    planar_encode(image->indices, image->width, image->height, bpp, out);
    return true;
}

static uint16_t word_at(Text bytes, int index) {
    const uint8_t *pair = (const uint8_t *)bytes.bytes + (size_t)index * 2;
    return (uint16_t)(pair[0] | pair[1] << 8);
}

static bool apply_map(const Image *tiles, int tile_count, Text map, int bpp, Image *image,
                      Problems *problems) {
    const int words = map.length / 2, rows = (words + MAP_WIDTH - 1) / MAP_WIDTH;
    if (rows * TILE_SIDE > IMAGE_SIDE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE, "the map has %d rows, and the limit is 512",
                              rows);
    *image = image_indexed(MAP_WIDTH * TILE_SIDE, rows * TILE_SIDE);
    const Rect tile = {0, 0, TILE_SIDE, TILE_SIDE};
    for (int i = 0; i < words; i++) {
        const MapWord word = word_at(map, i);
        if ((word & MAP_TILE) >= tile_count)
            return problems_error(problems, "bad-tile", WHOLE_FILE,
                                  "map word %d names tile %d, and there are only %d; check --bpp", i,
                                  word & MAP_TILE, tile_count);
        uint8_t *corner = &image->indices[(i / MAP_WIDTH * image->width + i % MAP_WIDTH) * (size_t)TILE_SIDE];
        RECT_EACH(pixel, tile) {
            const uint8_t value = sheet_pixel(tiles->indices, word, pixel);
            corner[pixel.y * image->width + pixel.x] =
                value && bpp < 8 ? value + map_word_row(word) * LOOSE_ROW_COLOURS : value;
        }
    }
    return true;
}

static bool apply_palette(Text palette, int bpp, Image *image, Problems *problems) {
    int highest = 0;
    for (int i = 0; i < image->width * image->height; i++)
        highest = int_max(highest, image->indices[i]);
    image->palette_size = palette.length ? int_min(palette.length / 2, 256) : int_max(1 << bpp, highest + 1);
    if (highest >= image->palette_size)
        return problems_error(
            problems, "bad-palette", WHOLE_FILE,
            "the tiles use colour %d, and the palette has only %d; check --bpp and --palette", highest,
            image->palette_size);
    const int lightest = (1 << bpp) - 1;
    for (int i = 0; i < image->palette_size; i++)
        image->palette[i] = palette.length ? colour_widen(word_at(palette, i))
                                           : OPAQUE((i & lightest) * 255 / lightest * 0x010101U);
    return true;
}

bool planar_to_image(Text planes, int bpp, Text palette, Text map, Image *image, Problems *problems) {
    const int tile_bytes = TILE_SIDE * bpp, count = planes.length / tile_bytes;
    const int height = (count + SHEET_ROW_TILES - 1) / SHEET_ROW_TILES * TILE_SIDE;
    *image = (Image){0};
    if (count == 0 || planes.length % tile_bytes)
        return problems_error(
            problems, "bad-size", WHOLE_FILE,
            "%d bytes are not whole tiles of %d bytes; check --bpp, or decompress the file first",
            planes.length, tile_bytes);
    if (palette.length % 2 || map.length % 2)
        return problems_error(problems, "bad-size", WHOLE_FILE,
                              "the %s has an odd length, and each entry is two bytes",
                              map.length % 2 ? "map" : "palette");
    if (height > IMAGE_SIDE_LIMIT)
        return problems_error(problems, "too-large", WHOLE_FILE, "there are %d tiles, and the limit is 8192",
                              count);
    *image = image_indexed(SHEET_WIDTH, height);
    planar_decode(planes, bpp, image->indices);
    bool ok = true;
    if (map.length) {
        Image tiles = *image;
        *image = (Image){0};
        ok = apply_map(&tiles, count, map, bpp, image, problems);
        image_free(&tiles);
    }
    ok = ok && apply_palette(palette, bpp, image, problems);
    if (!ok)
        image_free(image);
    return ok;
}
