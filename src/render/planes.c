/* Floors and ceilings.
 *
 * The eye is at half height and never tilts. So all the floor in one row of the screen is at one depth, and
 * the row is a straight line over the ground, crossed at an even pace. Its mirror above the horizon is the
 * same line under a ceiling of one storey, and shares all the arithmetic. Higher ceilings are drawn first,
 * and lower ones over them, with holes where the room is not theirs.
 *
 * A *span* is the part of a row that no wall hides. A *walk* is a position on the line and a step, in texels.
 * A *sample* is one lit texel of floor and one of ceiling. A *run* is the samples that lie in one cell, which
 * share their textures.
 *
 * Far away a texel is smaller than a pixel, and each pixel is sampled. Nearer, one texel spans many pixels:
 *
 *     texel edges   |        |   |        |       |
 *     pixels        . . . . . . . . . . . . . . . . .
 *     sample        0 0 0 0 0 1 1 2 2 2 2 2 3 3 3 3 4
 *
 * so each texel that the line crosses is sampled once, and a fill *spreads* the samples over the pixels.
 * Pixel i shows the sample whose number is how many texel edges, across plus down, lie before it.
 *
 * Far rows use a coarser grain, so most of them are spread too. Spans are found for whole strips and for
 * blocks of rows, and what they draw under a wall is covered afterwards. */
#include <math.h>

#include "render/samples.h"

/* Where in a frame the spans of one block of rows go. */
typedef struct {
    int row;    /* the first, from the horizon */
    int planes; /* a bit for each: one of them, or the floor and the lowest ceiling */
    bool has_holes;
    int first, end; /* strips */
} Span;

/* How far into its texel a position is, in the direction of travel. */
static uint32_t headway(int64_t at, int64_t step, int grain) {
    return (uint32_t)((step < 0 ? ~at : at) >> grain) & (TEXEL_SPAN - 1);
}

/* The line is inside its nth texel where its headway along both axes adds up to n + 1. That sum grows evenly,
 * so the samples are a walk of their own, whose step at the finest grain is `unit`. Returns how many there
 * are. */
static inline int plan_spread(Walk *walk, Walk unit, int grain, Spread *spread) {
    const int64_t across = llabs(walk->du) >> grain, down = llabs(walk->dv) >> grain;
    if ((LANES - 1) * (across + down) > (LANES - 2) * TEXEL_SPAN) {
        spread->a = spread->b = spread->db = 0;
        spread->da = TEXEL_SPAN;
        return spread->count;
    }
    spread->a = headway(walk->u, walk->du, grain);
    spread->da = (uint32_t)across;
    spread->b = headway(walk->v, walk->dv, grain);
    spread->db = (uint32_t)down;

    const int64_t to_first = TEXEL_SPAN - (int64_t)(spread->a + spread->b);
    walk->du = unit.du * (1 << grain);
    walk->dv = unit.dv * (1 << grain);
    walk->u += to_first * walk->du >> FRACTION_BITS;
    walk->v += to_first * walk->dv >> FRACTION_BITS;
    const uint32_t edges_across = (spread->a + spread->count * spread->da) >> FRACTION_BITS;
    const uint32_t edges_down = (spread->b + spread->count * spread->db) >> FRACTION_BITS;
    return (int)(edges_across + edges_down) + 1;
}

static void draw_span(const Scene *scene, const Span *span, Scratch *scratch) {
    const bool has_floor = span->planes & 1 << PLANE_FLOOR;
    const int ceiling = 31 - __builtin_clz((unsigned)span->planes);
    const double height = ceiling ? ceiling - EYE_HEIGHT : EYE_HEIGHT;
    const Vector ray = scene_ray(scene, span->first * LANES), right = scene->right;
    const double texel = TEXEL_SPAN / (fabs(right.x) + fabs(right.y));
    const Walk unit = {.du = (int64_t)(right.x * texel), .dv = (int64_t)(right.y * texel)};

    const ptrdiff_t stride = scene->frame.stride;
    Colour *horizon = scene->frame.pixels + scene->horizon * stride + span->first * LANES;
    Sampling sampling = {.has_floor = has_floor, .ceiling = ceiling, .has_holes = span->has_holes};
    Spread spread = {.ahead = {has_floor ? stride : -stride, -stride},
                     .samples = {scratch->samples, scratch->samples + SAMPLE_LIMIT},
                     .count = (span->end - span->first) * LANES};
    for (int row = span->row; row < span->row + BLOCK_ROWS; row++) {
        const double scale = height / (row + 0.5), depth = scene->focal * scale;
        Walk walk = {.u = (int64_t)((scene->view.x + ray.x * depth) * CELL_SPAN),
                     .v = (int64_t)((scene->view.y + ray.y * depth) * CELL_SPAN),
                     .du = (int64_t)(right.x * scale * CELL_SPAN),
                     .dv = (int64_t)(right.y * scale * CELL_SPAN)};
        sampling.grain = plane_grain(scale, depth, row, ceiling);
        sampling.left = room_light_left((float)depth);
        const int count = plan_spread(&walk, unit, sampling.grain, &spread);
        sample_planes(scene, &sampling, &walk, count, scratch);

        Colour *below = horizon + row * stride, *above = horizon - (row + 1) * stride;
        spread.pixels[0] = span->has_holes ? scratch->line : has_floor ? below : above;
        spread.pixels[1] = has_floor && ceiling ? above : nullptr;
        scene->fill->spread(&spread);
        if (span->has_holes)
            scene->fill->cover(above, scratch->line, spread.count);
    }
}

/* The first strip from `from` on that is in the set, or is not. */
static inline int next_strip(const uint64_t *set, int words, int from, bool is_in) {
    for (int word = from / 64; word < words; word++) {
        const uint64_t bits =
            (is_in ? set[word] : ~set[word]) & (word == from / 64 ? UINT64_MAX << from % 64 : UINT64_MAX);
        if (bits)
            return word * 64 + __builtin_ctzll(bits);
    }
    return words * 64;
}

static inline void draw_spans(const Scene *scene, const uint64_t *set, int words, Span span,
                              Scratch *scratch) {
    while ((span.first = next_strip(set, words, span.end, true)) < words * 64) {
        span.end = next_strip(set, words, span.first, false);
        draw_span(scene, &span, scratch);
    }
}

/* `shown` has, for each plane, a bit for each strip. */
static void draw_block(const Scene *scene, int row, uint64_t shown[PLANE_COUNT][STRIP_WORDS], int words,
                       Scratch *scratch) {
    uint64_t drawn[STRIP_WORDS], over[STRIP_WORDS], alone[STRIP_WORDS], paired[STRIP_WORDS];
    for (int word = 0; word < words; word++)
        drawn[word] = paired[word] = 0;
    for (int plane = scene->scenery->relief.tallest; plane >= PLANE_FLOOR; plane--) {
        uint64_t any_over = 0, any_alone = 0;
        for (int word = 0; word < words; word++) {
            over[word] = plane == PLANE_FLOOR ? 0 : shown[plane][word] & drawn[word];
            if (plane == 1)
                paired[word] = shown[plane][word] & shown[PLANE_FLOOR][word] & ~drawn[word];
            alone[word] = shown[plane][word] & ~over[word] & ~paired[word];
            drawn[word] |= shown[plane][word];
            any_over |= over[word];
            any_alone |= alone[word];
        }
        if (any_over)
            draw_spans(scene, over, words, (Span){.row = row, .planes = 1 << plane, .has_holes = true},
                       scratch);
        if (any_alone)
            draw_spans(scene, alone, words, (Span){.row = row, .planes = 1 << plane}, scratch);
    }
    draw_spans(scene, paired, words, (Span){.row = row, .planes = 1 << PLANE_FLOOR | 1 << 1}, scratch);
}

/* Each strip's bit is turned over at the block where a plane starts to show there, and again where it ends.
 */
void draw_planes(const Scene *scene, Band band, Scratch *scratch) {
    const int words = scene->strip_count / 64 + 1, tallest = scene->scenery->relief.tallest;
    const int blocks = (band.end - band.first) / BLOCK_ROWS;
    int first_block = blocks;
    for (int strip = 0; strip < scene->strip_count; strip++)
        for (int plane = 0; plane <= tallest; plane++) {
            const Extent extent = scene->extents[strip][plane];
            const int first_row = int_max(extent.first, band.first), end_row = int_min(extent.end, band.end);
            if (first_row >= end_row)
                continue;
            const int first = (first_row - band.first) / BLOCK_ROWS,
                      last = (end_row - 1 - band.first) / BLOCK_ROWS;
            first_block = int_min(first_block, first);
            scratch->turns[first][plane][strip / 64] ^= (uint64_t)1 << strip % 64;
            scratch->turns[last + 1][plane][strip / 64] ^= (uint64_t)1 << strip % 64;
        }

    uint64_t shown[PLANE_COUNT][STRIP_WORDS] = {};
    for (int block = first_block; block <= blocks; block++) {
        for (int plane = 0; plane <= tallest; plane++)
            for (int word = 0; word < words; word++) {
                shown[plane][word] ^= scratch->turns[block][plane][word];
                scratch->turns[block][plane][word] = 0;
            }
        if (block < blocks)
            draw_block(scene, band.first + block * BLOCK_ROWS, shown, words, scratch);
    }
}
