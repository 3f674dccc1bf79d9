/* A picture cut along its lattice into pieces, each of them wall or not, and cropped to the maze. */
#pragma once

#include "formats/lattice.h"

typedef struct {
    int width, height;
    uint8_t *kinds;   /* a PixelKind for each piece */
    uint16_t *shades; /* of those that are coloured */
    /* Its even rows and columns are lines, and cells lie where the odd ones cross. Otherwise each piece is a
     * cell. */
    bool is_lined;
    Rect maze; /* without the margin */
} Mosaic;

/* A piece for each pixel. */
Mosaic mosaic_of_pixels(const Ink *ink);
/* False if the picture does not keep to the lattice. It is to be freed either way. */
bool mosaic_cut(const Ink *ink, const Lattice axes[2], Mosaic *mosaic);
void mosaic_free(Mosaic *mosaic);

static inline int mosaic_index(const Mosaic *mosaic, Cell piece) {
    return piece.y * mosaic->width + piece.x;
}

static inline bool mosaic_is_ink(const Mosaic *mosaic, Cell piece) {
    return mosaic->kinds[mosaic_index(mosaic, piece)] == PIXEL_INK;
}
