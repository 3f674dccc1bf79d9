/* Fills pieces, from far to near.
 *
 * Close by, a texel is several pixels tall. The texels that a piece needs are lit once, into a table with a
 * row for each row of the picture, and a fill stretches that. Far away nothing repeats, and each pixel is
 * lit. */
#include "render/scene.h"

enum { LONGEST_STRETCHED_STEP = 1 << STEP_BITS, WIDE = 4, ROW_BLOCK = 4 };

static inline int64_t position_at(const Piece *piece, int lane, int row, int horizon) {
    return piece->origin + (int64_t)(2 * (row - horizon) + 1) * piece->half_steps[lane];
}

/* Rounding may take a position a little outside the picture, which then repeats its edge. */
static inline int texel_row(const Piece *piece, int64_t position) {
    return int_min(int_max((int)(position >> STEP_BITS), 0), piece->height - 1);
}

static void draw_directly(const Scene *scene, const Piece *piece, int top, int bottom) {
    const ptrdiff_t stride = scene->frame.stride, pitch = piece->pitch;
    for (int lane = 0; lane < LANES; lane++) {
        const int first = int_max(top, piece->tops[lane]), end = int_min(bottom, piece->bottoms[lane]);
        if (first >= end)
            continue;
        const uint8_t *texels = piece->texels[lane];
        const Colour *shades = piece->shades[lane];
        const int64_t step = 2 * (int64_t)piece->half_steps[lane],
                      limit = (int64_t)piece->height << STEP_BITS;
        int64_t position = position_at(piece, lane, first, scene->horizon);
        Colour *pixel = scene->frame.pixels + first * stride + piece->x + lane;
        if (piece->manner == MANNER_SOLID && pitch == 1 && step >= 0 && position >= 0 &&
            position + (end - first - 1) * step < limit) {
            for (const Colour *last = pixel + (end - first) * stride; pixel != last;
                 position += step, pixel += stride)
                *pixel = shades[texels[position >> STEP_BITS]];
        } else {
            for (int count = end - first; count > 0; count--, position += step, pixel += stride)
                *pixel =
                    colour_over(*pixel, shades[texels[texel_row(piece, position) * pitch]], piece->manner);
        }
    }
}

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
#pragma GCC unroll 4
        for (int i = 0; i < ROW_BLOCK; i++)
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
#pragma GCC unroll 4
        for (int i = 0; i < WIDE; i++)
            rows->lanes[lane + i] = shades[i][texels[i][at]];
    }
}

/* Rows `first` to `last` of the picture. Lanes that repeat a column are lit together, and the next column
 * covers any excess. */
static inline void light_table(const Piece *piece, int first, int last, TexelRow *table) {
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

static inline void draw_piece(const Scene *scene, const Piece *piece, int top, int bottom, Scratch *scratch) {
    const int horizon = scene->horizon, last_lane = LANES - 1;
    const int64_t ends[2][2] = {
        {position_at(piece, 0, top, horizon), position_at(piece, 0, bottom - 1, horizon)},
        {position_at(piece, last_lane, top, horizon), position_at(piece, last_lane, bottom - 1, horizon)}};
    const int least = ends[1][0] < ends[0][0];
    const int64_t apart[2] = {ends[!least][0] - ends[least][0], ends[!least][1] - ends[least][1]};
    const int64_t spread = apart[0] > apart[1] ? apart[0] : apart[1];
    if (spread >= (MOST_CHOICES - 1) << STEP_BITS ||
        2 * abs(piece->half_steps[least * last_lane]) > LONGEST_STRETCHED_STEP) {
        draw_directly(scene, piece, top, bottom);
        return;
    }

    const int first = (int)((ends[least][0] < ends[least][1] ? ends[least][0] : ends[least][1]) >> STEP_BITS),
              last =
                  (int)((ends[!least][0] > ends[!least][1] ? ends[!least][0] : ends[!least][1]) >> STEP_BITS);
    light_table(piece, first, last, scratch->table);

    const int32_t origin = (int32_t)(piece->origin - (int64_t)first * (1 << STEP_BITS)),
                  rows = 2 * (top - horizon) + 1;
    Stripe stripe;
    stripe.pixels = scene->frame.pixels + piece->x;
    stripe.stride = scene->frame.stride;
    stripe.first = top;
    stripe.end = bottom;
    stripe.first_whole = int_min(int_max(piece->first_whole, top), bottom);
    stripe.end_whole = piece->manner == MANNER_SOLID
                           ? int_max(int_min(piece->end_whole, bottom), stripe.first_whole)
                           : stripe.first_whole;
    stripe.tops = piece->tops;
    stripe.bottoms = piece->bottoms;
    stripe.texels = scratch->table;
    for (int lane = 0; lane < LANES; lane++) {
        stripe.positions[lane] = origin + rows * piece->half_steps[lane];
        stripe.steps[lane] = 2 * piece->half_steps[lane];
    }
    stripe.least = stripe.positions[least * last_lane];
    stripe.least_step = stripe.steps[least * last_lane];
    stripe.spread = (int32_t)spread;
    stripe.manner = piece->manner;
    scene->fill->stripe(&stripe);
}

/* The pieces of one strip lie together, so this goes from right to left. */
void draw_pieces(const Scene *scene, int top, int bottom, Scratch *scratch) {
    for (int slice = scene->slices.count - 1; slice >= 0; slice--)
        for (int i = scene->slices.items[slice].pieces.count - 1; i >= 0; i--) {
            const Piece *piece = &scene->slices.items[slice].pieces.items[i];
            const int first = int_max(top, piece->top), end = int_min(bottom, piece->bottom);
            if (first < end)
                draw_piece(scene, piece, first, end, scratch);
        }
}
