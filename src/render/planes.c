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
 * Far rows use a coarser grain, so most of them are spread too. A span is whole strips, and what it draws
 * under a wall is covered afterwards. */
#include "render/samples.h"

/* Where in a frame a span goes. */
typedef struct {
    int row;    /* from the horizon */
    int planes; /* a bit for each: one of them, or the floor and the lowest ceiling */
    bool has_holes;
    int first, end; /* strips */
} Span;

/* How far into its texel a position is, in the direction of travel. */
static uint32_t headway(int64_t at, int64_t step, int grain) {
    return (uint32_t)((step < 0 ? ~at : at) >> grain) & (TEXEL_SPAN - 1);
}

/* The line is inside its nth texel where its headway along both axes adds up to n + 1. That sum grows evenly,
 * so the samples are a walk of their own. Returns how many there are. */
static int plan_spread(Walk *walk, int grain, Spread *spread) {
    const int64_t across = llabs(walk->du) >> grain, down = llabs(walk->dv) >> grain;
    if ((LANES - 1) * (across + down) > (LANES - 2) * TEXEL_SPAN) {
        spread->da = TEXEL_SPAN;
        return spread->count;
    }
    spread->a = headway(walk->u, walk->du, grain);
    spread->da = (uint32_t)across;
    spread->b = headway(walk->v, walk->dv, grain);
    spread->db = (uint32_t)down;

    const double pixels_a_sample = (double)TEXEL_SPAN / (spread->da + spread->db);
    const double first_pixel = (1 - (double)(spread->a + spread->b) / TEXEL_SPAN) * pixels_a_sample;
    *walk = (Walk){.u = walk->u + (int64_t)(first_pixel * (double)walk->du),
                   .v = walk->v + (int64_t)(first_pixel * (double)walk->dv),
                   .du = (int64_t)(pixels_a_sample * (double)walk->du),
                   .dv = (int64_t)(pixels_a_sample * (double)walk->dv)};
    const uint32_t edges_across = (spread->a + spread->count * spread->da) >> FRACTION_BITS;
    const uint32_t edges_down = (spread->b + spread->count * spread->db) >> FRACTION_BITS;
    return (int)(edges_across + edges_down) + 1;
}

static void draw_span(const Scene *scene, Span span, Scratch *scratch) {
    const bool has_floor = span.planes & 1 << PLANE_FLOOR;
    const int ceiling = 31 - __builtin_clz((unsigned)span.planes);
    const double scale = (ceiling ? ceiling - EYE_HEIGHT : EYE_HEIGHT) / (span.row + 0.5),
                 depth = scene->focal * scale;
    const Vector ray = scene_ray(scene, span.first * LANES);
    Walk walk = {.u = (int64_t)((scene->view.x + ray.x * depth) * CELL_SPAN),
                 .v = (int64_t)((scene->view.y + ray.y * depth) * CELL_SPAN),
                 .du = (int64_t)(scene->right.x * scale * CELL_SPAN),
                 .dv = (int64_t)(scene->right.y * scale * CELL_SPAN)};
    const Sampling sampling = {.has_floor = has_floor,
                               .ceiling = ceiling,
                               .has_holes = span.has_holes,
                               .grain = plane_grain(scale, depth, span.row, ceiling),
                               .left = room_light_left((float)depth)};

    const Frame frame = scene->frame;
    Colour *below = frame.pixels + (ptrdiff_t)(scene->horizon + span.row * has_floor) * frame.stride +
                    span.first * LANES,
           *above = frame.pixels + (ptrdiff_t)(scene->horizon - (ceiling ? 1 + span.row : 0)) * frame.stride +
                    span.first * LANES;
    Spread spread = {.pixels = {has_floor ? below : above, has_floor && ceiling ? above : NULL},
                     .ahead = {has_floor ? frame.stride : -frame.stride, -frame.stride},
                     .samples = {scratch->samples[0], scratch->samples[1]},
                     .count = (span.end - span.first) * LANES};
    const int count = plan_spread(&walk, sampling.grain, &spread);
    sample_planes(scene, sampling, walk, count, scratch);
    if (span.has_holes)
        spread.pixels[0] = scratch->line;
    scene->fill->spread(&spread);
    if (span.has_holes)
        scene->fill->cover(above, scratch->line, spread.count);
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
        draw_span(scene, span, scratch);
    }
}

/* `shown` has, for each plane, a bit for each strip. */
static void draw_row(const Scene *scene, int row, uint64_t shown[PLANE_COUNT][STRIP_WORDS], int words,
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

/* Each strip's bit is turned over at the row where a plane starts to show there, and again where it ends. */
void draw_planes(const Scene *scene, Band band, Scratch *scratch) {
    const int words = scene->strip_count / 64 + 1, tallest = scene->scenery->relief.tallest;
    int first_row = band.end;
    for (int strip = 0; strip < scene->strip_count; strip++)
        for (int plane = 0; plane <= tallest; plane++) {
            const Extent extent = scene->extents[strip][plane];
            const int first = int_max(extent.first, band.first), end = int_min(extent.end, band.end);
            if (first >= end)
                continue;
            first_row = int_min(first_row, first);
            scratch->turns[first - band.first][plane][strip / 64] ^= (uint64_t)1 << strip % 64;
            scratch->turns[end - band.first][plane][strip / 64] ^= (uint64_t)1 << strip % 64;
        }

    uint64_t shown[PLANE_COUNT][STRIP_WORDS] = {0};
    for (int row = first_row; row <= band.end; row++) {
        for (int plane = 0; plane <= tallest; plane++)
            for (int word = 0; word < words; word++) {
                shown[plane][word] ^= scratch->turns[row - band.first][plane][word];
                scratch->turns[row - band.first][plane][word] = 0;
            }
        if (row < band.end)
            draw_row(scene, row, shown, words, scratch);
    }
}
