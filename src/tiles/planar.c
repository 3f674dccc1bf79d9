#include "tiles/planar.h"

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
