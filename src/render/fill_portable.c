#include <string.h>

#include "base/array.h"
#include "render/fill.h"

static inline int row_shown(const Stripe *stripe, int halves, int lane) {
    return (stripe->origin + halves * stripe->half_steps[lane]) >> STEP_BITS;
}

static void fill_stripe(const Stripe *stripe) {
    const Stripe at = *stripe;
    for (int halves = at.halves, row = at.first; row < at.end; halves += 2, row++) {
        Colour *pixels = at.pixels + row * at.stride;
        const int first = row_shown(&at, halves, 0), last = row_shown(&at, halves, LANES - 1);
        const bool is_whole = at.manner == MANNER_SOLID && row >= at.first_whole && row < at.end_whole;

        /* Often all eight columns are in one row of the texture. */
        if (is_whole && first == last) {
            memcpy(pixels, at.texels[first].lanes, LANES * sizeof(Colour));
            continue;
        }
        for (int lane = 0; lane < LANES; lane++) {
            const Colour colour = at.texels[row_shown(&at, halves, lane)].lanes[lane];
            if (is_whole)
                pixels[lane] = colour;
            else if (row >= at.tops[lane] && row < at.bottoms[lane])
                pixels[lane] = colour_over(pixels[lane], colour, at.manner);
        }
    }
}

static void fill_twins(const Stripe *left, const Stripe *right) {
    fill_stripe(left);
    fill_stripe(right);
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

const Fill PORTABLE_FILL = {.stripe = fill_stripe,
                            .twins = fill_twins,
                            .spread = fill_spread,
                            .cover = fill_cover,
                            .tint = fill_tint};
