/* Between pictures and loose files of tiles, palettes and maps, as other SNES tools have them. */
#pragma once

#include "tiles/planar.h"

enum { LOOSE_MAP_WIDTH = 32 /* words */, LOOSE_ROWS = 8 /* that a map word can name */ };

/* The colours of a palette row, the transparent one included. */
static inline int loose_row_size(int bpp) {
    return bpp == 3 ? 16 : 1 << bpp;
}

typedef struct {
    Buffer planes, palette, map;
} LooseFiles;

/* The image must be indexed, of whole tiles, each within one palette row. `with_map`, repeated and flipped
 * tiles are stored once. The files are to be freed either way. */
bool loose_encode(const Image *image, int bpp, bool with_map, LooseFiles *files, Problems *problems);
void loose_files_free(LooseFiles *files);

typedef struct {
    Text planes;
    Text palette; /* greys if empty; a pack's 90 colours are in rows of 15 */
    Text map;     /* if empty, the tiles lie 16 to a row */
    int bpp;
    int row; /* of the palette, without a map */
} LooseArt;

/* Pixel 0 is transparent. */
bool loose_decode(LooseArt art, Image *image, Problems *problems);
