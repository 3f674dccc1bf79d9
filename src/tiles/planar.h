/* 8x8 tiles as bit planes, the 15-bit colours they use, and the tilemap words that place them. */
#pragma once

#include "tiles/image.h"

enum {
    TILE_SIDE = 8,
    SHEET_WIDTH = 128,
    SHEET_ROW_TILES = 16,
    SHEET_TILES = 64,
    SHEET_BYTES = 4096,
};

/* vhopppcc cccccccc */
typedef uint16_t MapWord;
enum {
    MAP_TILE = 0x3FF,
    MAP_ROW_SHIFT = 10,
    MAP_PRIORITY = 0x2000,
    MAP_FLIP_X = 0x4000,
    MAP_FLIP_Y = 0x8000,
};

/* 0bbbbbgg gggrrrrr */
typedef uint16_t Colour15;

Colour colour_widen(Colour15 colour);
Colour15 colour_narrow(Colour colour);

static inline int map_word_row(MapWord word) {
    return word >> MAP_ROW_SHIFT & 7;
}

/* Where a tile starts among sheets that lie one under another. */
static inline int sheet_offset(int tile) {
    return tile / SHEET_ROW_TILES * SHEET_WIDTH * TILE_SIDE + tile % SHEET_ROW_TILES * TILE_SIDE;
}

/* One pixel of the tile that a word names, flipped as it says. */
uint8_t sheet_pixel(const uint8_t *sheets, MapWord word, Cell pixel);

bool planar_depth_is_valid(int bpp);
/* Appends the tiles of a byte-a-pixel picture in reading order, 8 * bpp bytes each. */
void planar_encode(const uint8_t *pixels, int width, int height, int bpp, Buffer *out);
/* Unpacks whole tiles into sheets. */
void planar_decode(Text planes, int bpp, uint8_t *sheets);
