#include "base/grid.h"
#include "render/fill.h"

static void fill_walls(const Band *band, const Strip *strips, const StripRange *ranges, int count) {
    for (int i = 0; i < count; i++) {
        const Strip *strip = &strips[i];
        const StripRange range = ranges[i];
        Colour *above = band->above + i * LANES, *below = band->below + i * LANES;
        for (int row = band->first_row; row < int_min(band->first_row + LANES, range.tallest);
             row++, above -= band->stride, below += band->stride) {
            const uint32_t halves = 2 * row + 1, nearest = halves * range.least_step >> STEP_BITS;
            /* Often all eight columns are in one row of the texture. */
            if (row < range.shortest && nearest == halves * range.most_step >> STEP_BITS) {
                memcpy(above, strip->texels[nearest][0], sizeof strip->texels[0][0]);
                memcpy(below, strip->texels[nearest][1], sizeof strip->texels[0][0]);
                continue;
            }
            for (int lane = 0; lane < LANES; lane++) {
                if (row >= strip->heights[lane])
                    continue;
                const uint32_t texel = halves * strip->steps[lane] >> STEP_BITS;
                above[lane] = strip->texels[texel][0][lane];
                below[lane] = strip->texels[texel][1][lane];
            }
        }
    }
}

static void fill_spread(const Spread *spread) {
    const Spread at = *spread;
    uint32_t a = at.a, b = at.b;
    for (int i = 0; i < at.count; i++, a += at.da, b += at.db) {
        const uint32_t sample = (a >> 16) + (b >> 16);
        at.above[i] = at.ceiling[sample];
        at.below[i] = at.floor[sample];
    }
}

static void fill_cover(Colour *pixels, const Colour *front, const Colour *back, int count) {
    for (int i = 0; i < count; i++)
        pixels[i] = front[i] ? front[i] : back[i];
}

const Fill PORTABLE_FILL = {fill_walls, fill_spread, fill_cover};
