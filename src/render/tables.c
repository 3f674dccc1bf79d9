/* Lights the texels of a piece into a table, with a row for each row of its picture. */
#include "render/scene.h"

enum { WIDE = 4, ROW_BLOCK = 4 };

static inline void write_lanes(Colour *out, Colour colour) {
    memcpy(out, (Colour[WIDE]){colour, colour, colour, colour}, WIDE * sizeof(Colour));
}

static inline void light_lanes(const Piece *piece, int lane, int first, int count, TexelRow *restrict rows) {
    const ptrdiff_t pitch = piece->pitch;
    const uint8_t *texel = piece->texels[lane] + first * pitch;
    const Colour *shades = piece->shades[lane];
    Colour *out = &rows->lanes[lane];
    for (; count >= ROW_BLOCK;
         count -= ROW_BLOCK, texel += ROW_BLOCK * pitch, out += ROW_BLOCK * COUNT_OF(rows->lanes)) {
        UNROLLED for (int i = 0; i < ROW_BLOCK; i++)
            write_lanes(out + i * COUNT_OF(rows->lanes), shades[texel[i * pitch]]);
    }
    for (; count > 0; count--, texel += pitch, out += COUNT_OF(rows->lanes))
        write_lanes(out, shades[*texel]);
}

/* Four columns that differ, side by side, as stores to one cache line are quicker. */
static inline void light_four(const Piece *piece, int lane, int first, int count, TexelRow *restrict rows) {
    const uint8_t *texels[WIDE];
    const Colour *shades[WIDE];
    memcpy(texels, piece->texels + lane, sizeof texels);
    memcpy(shades, piece->shades + lane, sizeof shades);
    const ptrdiff_t pitch = piece->pitch;
    for (ptrdiff_t at = first * pitch, end = at + count * pitch; at < end; at += pitch, rows++) {
        UNROLLED for (int i = 0; i < WIDE; i++) rows->lanes[lane + i] = shades[i][texels[i][at]];
    }
}

/* Lanes that repeat a column are lit together, and the next column covers any excess. */
void light_table(const Piece *piece, int first, int last, TexelRow *table) {
    const int from = int_min(int_max(first, 0), piece->height - 1),
              to = int_max(int_min(last, piece->height - 1), from);
    const int before = int_min(int_max(from - first, 0), last - first);
    for (int lane = 0, same; lane < LANES; lane += same) {
        for (same = 1; same < WIDE && lane + same < LANES &&
                       piece->texels[lane + same] == piece->texels[lane] &&
                       piece->shades[lane + same] == piece->shades[lane];)
            same++;
        if (same > 1 || lane + WIDE > LANES) {
            light_lanes(piece, lane, from, to - from + 1, table + before);
        } else {
            light_four(piece, lane, from, to - from + 1, table + before);
            same = WIDE;
        }
    }
    for (int i = 0; i < before; i++)
        table[i] = table[before];
    for (int i = before + to - from + 1; i <= last - first; i++)
        table[i] = table[i - 1];
}
