#include <string.h>

#include "base/array.h"
#include "render/fill.h"

static void fill_stripe(const Stripe *stripe) {
    const Stripe at = *stripe;
    for (int i = 0, row = at.first; row < at.end; i++, row++) {
        Colour *pixels = at.pixels + row * at.stride;

        const int first = (at.positions[0] + i * at.steps[0]) >> STEP_BITS,
                  last = (at.positions[LANES - 1] + i * at.steps[LANES - 1]) >> STEP_BITS;
        const bool is_whole = row >= at.first_whole && row < at.end_whole;

        /* Often all eight columns are in one row of the texture. */
        if (is_whole && first == last) {
            memcpy(pixels, at.texels[first].lanes, LANES * sizeof(Colour));
            continue;
        }
        for (int lane = 0; lane < LANES; lane++) {
            const int texel = (at.positions[lane] + i * at.steps[lane]) >> STEP_BITS;
            if (is_whole)
                pixels[lane] = at.texels[texel].lanes[lane];
            else if (row >= at.tops[lane] && row < at.bottoms[lane])
                pixels[lane] = colour_over(pixels[lane], at.texels[texel].lanes[lane], at.manner);
        }
    }
}

static void fill_spread(const Spread *spread) {
    const Spread at = *spread;
    uint32_t a = at.a, b = at.b;
    for (int i = 0; i < at.count; i++, a += at.da, b += at.db) {
        const uint32_t sample = (a >> 16) + (b >> 16);
        at.pixels[0][i] = at.samples[0][sample];
        if (at.pixels[1])
            at.pixels[1][i] = at.samples[1][sample];
    }
}

static void fill_cover(Colour *pixels, const Colour *front, int count) {
    for (int i = 0; i < count; i++)
        pixels[i] = colour_over(pixels[i], front[i], MANNER_CLEAR);
}

static void fill_tint(Colour *pixels, int count, Colour colour) {
    for (int i = 0; i < count; i++)
        pixels[i] = colour_tinted(pixels[i], colour);
}

const Fill PORTABLE_FILL = {fill_stripe, fill_spread, fill_cover, fill_tint};
