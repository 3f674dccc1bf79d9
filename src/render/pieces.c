/* Fills pieces, from far to near.
 *
 * Close by, a texel is several pixels tall. The texels that a piece needs are lit once, into a table with a
 * row for each row of the picture, and a fill stretches that. Far away nothing repeats, and each pixel is
 * lit. */
#include "render/scene.h"

enum { LONGEST_STRETCHED_STEP = 1 << STEP_BITS, ROW_BLOCK = 4, SHORTEST_TWINS = 96 /* rows */ };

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
            int count = end - first;
            for (; count >= ROW_BLOCK; count -= ROW_BLOCK)
                UNROLLED for (int i = 0; i < ROW_BLOCK; i++, position += step, pixel += stride) *pixel =
                    shades[texels[position >> STEP_BITS]];
            for (; count > 0; count--, position += step, pixel += stride)
                *pixel = shades[texels[position >> STEP_BITS]];
        } else {
            for (int count = end - first; count > 0; count--, position += step, pixel += stride)
                *pixel =
                    colour_over(*pixel, shades[texels[texel_row(piece, position) * pitch]], piece->manner);
        }
    }
}

/* Some rows of a piece, with the texels that they need. */
typedef struct {
    const Piece *piece;
    int top, bottom;
    const TexelRow *table;
    int32_t origin; /* in the table */
} LitPiece;

/* How much a half step grows from the first lane to the last. */
static inline int32_t rift_of(const Piece *piece) {
    return piece->half_steps[LANES - 1] - piece->half_steps[0];
}

static inline bool is_stretched(const Piece *piece, int top, int bottom, int horizon) {
    const int64_t halves = 2 * int_max(horizon - top, bottom - horizon) - 1;
    return abs(rift_of(piece)) * halves < (MOST_CHOICES - 1) << STEP_BITS &&
           2 * int_min(abs(piece->half_steps[0]), abs(piece->half_steps[LANES - 1])) <=
               LONGEST_STRETCHED_STEP;
}

/* The least and the greatest position are at corners. */
static inline LitPiece light_piece(const Piece *piece, int top, int bottom, int horizon, TexelRow *table) {
    const int64_t corners[] = {
        position_at(piece, 0, top, horizon), position_at(piece, LANES - 1, top, horizon),
        position_at(piece, 0, bottom - 1, horizon), position_at(piece, LANES - 1, bottom - 1, horizon)};
    const int64_t first = wide_min(wide_min(corners[0], corners[1]), wide_min(corners[2], corners[3])) >>
                          STEP_BITS,
                  last = wide_max(wide_max(corners[0], corners[1]), wide_max(corners[2], corners[3])) >>
                         STEP_BITS;
    light_table(piece, (int)first, (int)last, table);
    return (LitPiece){.piece = piece,
                      .top = top,
                      .bottom = bottom,
                      .table = table,
                      .origin = (int32_t)(piece->origin - first * (1 << STEP_BITS))};
}

/* The rows lie on one side of the horizon, so one lane is the least in all of them. */
static inline Stripe stripe_of(const Scene *scene, const LitPiece *lit, int top, int bottom) {
    const Piece *piece = lit->piece;
    const int32_t halves = 2 * (top - scene->horizon) + 1, last_halves = 2 * (bottom - scene->horizon) - 1;
    const int32_t rift = rift_of(piece),
                  least = piece->half_steps[(rift < 0) != (halves < 0) ? LANES - 1 : 0];
    const int first_whole = int_min(int_max(piece->first_whole, top), bottom);
    return (Stripe){.pixels = scene->frame.pixels + piece->x,
                    .stride = scene->frame.stride,
                    .first = top,
                    .end = bottom,
                    .first_whole = first_whole,
                    .end_whole = int_max(int_min(piece->end_whole, bottom), first_whole),
                    .tops = piece->tops,
                    .bottoms = piece->bottoms,
                    .texels = lit->table,
                    .half_steps = piece->half_steps,
                    .origin = lit->origin,
                    .halves = halves,
                    .least = lit->origin + halves * least,
                    .least_step = 2 * least,
                    .spread = abs(rift) * int_max(-halves, last_halves),
                    .manner = piece->manner,
                    .ahead = scene->is_past_cache ? -2 * LANES : 0};
}

/* `twin` may be nullptr. */
ALWAYS_INLINE void stretch_side(const Scene *scene, const LitPiece *lit, const LitPiece *twin, int top,
                                int bottom) {
    if (top >= bottom)
        return;
    const Stripe stripe = stripe_of(scene, lit, top, bottom);
    if (twin) {
        const Stripe right = stripe_of(scene, twin, top, bottom);
        scene->fill->twins(&stripe, &right);
    } else {
        scene->fill->stripe(&stripe);
    }
}

ALWAYS_INLINE void stretch(const Scene *scene, const LitPiece *lit, const LitPiece *twin, int top,
                           int bottom) {
    stretch_side(scene, lit, twin, top, int_min(bottom, scene->horizon));
    stretch_side(scene, lit, twin, int_max(top, scene->horizon), bottom);
}

static void stretch_alone(const Scene *scene, const LitPiece *lit, int top, int bottom) {
    stretch(scene, lit, nullptr, top, bottom);
}

static void draw_piece(const Scene *scene, const Piece *piece, int top, int bottom, Scratch *scratch) {
    if (!is_stretched(piece, top, bottom, scene->horizon)) {
        draw_directly(scene, piece, top, bottom);
        return;
    }
    const LitPiece lit = light_piece(piece, top, bottom, scene->horizon, scratch->tables[0]);
    stretch_alone(scene, &lit, top, bottom);
}

/* Two tall, solid pieces that share their cache lines are quicker together. False if these are not such. */
static inline bool draw_twins(const Scene *scene, const Piece pair[2], int top, int bottom,
                              Scratch *scratch) {
    const int first = int_max(top, int_max(pair[0].first_whole, pair[1].first_whole)),
              end = int_min(bottom, int_min(pair[0].end_whole, pair[1].end_whole));
    if (pair[0].x % (2 * LANES) || pair[1].x != pair[0].x + LANES || end - first < SHORTEST_TWINS)
        return false;
    for (const Piece *piece = pair; piece < pair + 2; piece++)
        if (piece->manner != MANNER_SOLID || !is_stretched(piece, piece->top, piece->bottom, scene->horizon))
            return false;

    LitPiece lit[2];
    for (int i = 0; i < 2; i++) {
        lit[i] = light_piece(&pair[i], int_max(top, pair[i].top), int_min(bottom, pair[i].bottom),
                             scene->horizon, scratch->tables[i]);
        stretch_alone(scene, &lit[i], lit[i].top, first);
        stretch_alone(scene, &lit[i], end, lit[i].bottom);
    }
    stretch(scene, &lit[0], &lit[1], first, end);
    return true;
}

/* The pieces of one strip lie together, so this goes from right to left. */
void draw_pieces(const Scene *scene, int top, int bottom, Scratch *scratch) {
    for (int slice = scene->slices.count - 1; slice >= 0; slice--) {
        const Piece *pieces = scene->slices.items[slice].pieces.items;
        for (int i = scene->slices.items[slice].pieces.count - 1; i >= 0; i--) {
            const int first = int_max(top, pieces[i].top), end = int_min(bottom, pieces[i].bottom);
            if (first >= end)
                continue;
            if (i && draw_twins(scene, &pieces[i - 1], top, bottom, scratch))
                i--;
            else
                draw_piece(scene, &pieces[i], first, end, scratch);
        }
    }
}
