#include "tiles/planar.h"

enum { MAP_WIDTH = 32, LOOSE_ROW_COLOURS = 16 };

Colour colour_widen(Colour15 colour) {
    Colour wide = 0xFF;
    for (int shift = 0; shift < 15; shift += 5) {
        const unsigned channel = colour >> shift & 31;
        wide = wide << 8 | channel << 3 | channel >> 2;
    }
    return wide;
}

Colour15 colour_narrow(Colour colour) {
    return (Colour15)((colour >> 19 & 31) | (colour >> 11 & 31) << 5 | (colour >> 3 & 31) << 10);
}

uint8_t sheet_pixel(const uint8_t *sheets, MapWord word, Cell pixel) {
    const int x = word & MAP_FLIP_X ? 7 - pixel.x : pixel.x, y = word & MAP_FLIP_Y ? 7 - pixel.y : pixel.y;
    return sheets[sheet_offset(word & MAP_TILE) + y * SHEET_WIDTH + x];
}

bool planar_depth_is_valid(int bpp) {
    return (bpp >= 2 && bpp <= 4) || bpp == 8;
}

/* Planes come in interleaved pairs, but for the lone third plane at 3 bpp. */
static int plane_offset(int plane, int y, int bpp) {
    return bpp == 3 && plane == 2 ? 16 + y : plane / 2 * 16 + 2 * y + plane % 2;
}

static void encode_tile(const uint8_t *pixels, int stride, int bpp, char *out) {
    for (int y = 0; y < TILE_SIDE; y++, pixels += stride)
        for (int plane = 0; plane < bpp; plane++) {
            int bits = 0;
            for (int x = 0; x < TILE_SIDE; x++)
                bits = bits << 1 | (pixels[x] >> plane & 1);
            out[plane_offset(plane, y, bpp)] = (char)bits;
        }
}

void planar_encode(const uint8_t *pixels, int width, int height, int bpp, Buffer *out) {
    for (int y = 0; y < height; y += TILE_SIDE)
        for (int x = 0; x < width; x += TILE_SIDE)
            encode_tile(&pixels[y * width + x], width, bpp, buffer_extend(out, TILE_SIDE * bpp));
}

void planar_decode(Text planes, int bpp, uint8_t *sheets) {
    for (int tile = 0; tile < planes.length / (TILE_SIDE * bpp); tile++)
        for (int y = 0; y < TILE_SIDE; y++) {
            /* The product lays copies of a plane's byte 9 bits apart, which leaves pixel x's bit atop byte x.
             */
            uint64_t row = 0;
            for (int plane = 0; plane < bpp; plane++) {
                const uint64_t bits =
                    (uint8_t)planes.bytes[tile * TILE_SIDE * bpp + plane_offset(plane, y, bpp)];
                row |= (bits * 0x8040201008040201U >> 7 & 0x0101010101010101U) << plane;
            }
            for (int x = 0; x < TILE_SIDE; x++)
                sheets[sheet_offset(tile) + y * SHEET_WIDTH + x] = (uint8_t)(row >> 8 * x);
        }
}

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
