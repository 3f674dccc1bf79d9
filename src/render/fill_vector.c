/* The fills of fill_portable.c, eight pixels at a time. Arguments that are called constant are so at each
 * call, and each case compiles to a loop of its own. */
#include "render/fill.h"
#include "render/lanes.h"

#if HAS_LANES
static LANES_INLINE Lanes lane_numbers(void) {
    static const int32_t NUMBERS[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return lanes_load(NUMBERS);
}

/* Pixels. Stripes are drawn from right to left, so these are wanted soon. */
enum { STRIPES_AHEAD = -4 * LANES };

/* A stripe on its way down. */
typedef struct {
    Lanes positions, steps;
    int32_t least, least_step;
    const TexelRow *texels;
    Colour *pixels;
    ptrdiff_t stride;
} Descent;

/* Neighbouring columns are nearly as tall, so their texels lie within a few rows. Those rows are loaded
 * whole, and each lane takes the last that it has reached. */
typedef struct {
    Lanes rows[MOST_CHOICES];
    Lanes positions; /* from the first of them */
} Choices;

/* `count` is constant, here and in the next. */
static LANES_INLINE Choices load_choices(const Descent *at, int count) {
    const int32_t first = at->least >> STEP_BITS;
    Choices choices;
    choices.positions = lanes_subtract(at->positions, lanes_all(first << STEP_BITS));
#pragma GCC unroll 4
    for (int i = 0; i < count; i++)
        choices.rows[i] = lanes_load(at->texels[first + i].lanes);
    return choices;
}

static LANES_INLINE Lanes choose_texels(const Choices *choices, int count) {
    Lanes colours = choices->rows[0];
#pragma GCC unroll 4
    for (int i = 1; i < count; i++)
        colours = lanes_choose(lanes_greater(choices->positions, lanes_all((i << STEP_BITS) - 1)),
                               choices->rows[i], colours);
    return colours;
}

/* `rows` at a time share their choices, as long as that many are left. Both are constant. Returns the rest.
 */
static LANES_INLINE int fill_whole_rows(Descent *at, int left, int rows, int count) {
    const Lanes strides = lanes_multiply(at->steps, lanes_all(rows));
    for (; left >= rows; left -= rows) {
        Choices choices = load_choices(at, count);
#pragma GCC unroll 8
        for (int row = 0; row < rows; row++, at->pixels += at->stride) {
            __builtin_prefetch(at->pixels + STRIPES_AHEAD, 1);
            lanes_store(at->pixels, choose_texels(&choices, count));
            choices.positions = lanes_add(choices.positions, at->steps);
        }
        at->positions = lanes_add(at->positions, strides);
        at->least += rows * at->least_step;
    }
    return left;
}

static LANES_INLINE void fill_ragged_rows(Descent *at, const Stripe *stripe, int first, int end, int count) {
    const Lanes tops = lanes_load(stripe->tops), bottoms = lanes_load(stripe->bottoms);
    const bool is_faint = stripe->manner == MANNER_FAINT;
    Lanes row = lanes_all(first);
    for (int left = end - first; left > 0; left--, at->pixels += at->stride) {
        const Choices choices = load_choices(at, count);
        const Lanes back = lanes_load(at->pixels), front = choose_texels(&choices, count);
        const Lanes is_clear = lanes_or(lanes_greater(tops, row), lanes_equal(front, lanes_all(0)));
        const Lanes shown = lanes_choose(is_clear, back, is_faint ? lanes_average(back, front) : front);
        lanes_store(at->pixels, lanes_choose(lanes_greater(bottoms, row), shown, back));
        row = lanes_add(row, lanes_all(1));
        at->positions = lanes_add(at->positions, at->steps);
        at->least += at->least_step;
    }
}

static LANES_INLINE void fill_rows(const Stripe *stripe, int count) {
    Descent at = {.positions = lanes_load(stripe->positions),
                  .steps = lanes_load(stripe->steps),
                  .least = stripe->least,
                  .least_step = stripe->least_step,
                  .texels = stripe->texels,
                  .pixels = stripe->pixels + stripe->first * stripe->stride,
                  .stride = stripe->stride};
    fill_ragged_rows(&at, stripe, stripe->first, stripe->first_whole, count);

    /* Whole rows are solid, and so run down the picture. */
    const int32_t texel = 1 << STEP_BITS;
    int left = stripe->end_whole - stripe->first_whole;
    if (stripe->spread + 7 * at.least_step < texel)
        left = fill_whole_rows(&at, left, 8, 2);
    else if (stripe->spread + 3 * at.least_step < texel)
        left = fill_whole_rows(&at, left, 4, 2);
    else if (stripe->spread + 3 * at.least_step < 2 * texel)
        left = fill_whole_rows(&at, left, 4, 3);
    fill_whole_rows(&at, left, 1, count);
    fill_ragged_rows(&at, stripe, stripe->end_whole, stripe->end, count);
}

static LANES_FUNCTION void fill_stripe(const Stripe *stripe) {
    if (stripe->spread < 1 << STEP_BITS)
        fill_rows(stripe, 2);
    else
        fill_rows(stripe, MOST_CHOICES);
}

/* `layers` and `only_four` are constant. */
static LANES_INLINE void spread_samples(Spread at, int layers, bool only_four) {
    Lanes a = lanes_add(lanes_all((int32_t)at.a), lanes_multiply(lane_numbers(), lanes_all((int32_t)at.da))),
          b = lanes_add(lanes_all((int32_t)at.b), lanes_multiply(lane_numbers(), lanes_all((int32_t)at.db)));
    for (ptrdiff_t i = 0; i < at.count; i += LANES) {
        const Lanes numbers = lanes_add(lanes_high_halves(a), lanes_high_halves(b));
        const uint32_t first = (uint32_t)lanes_first(numbers);
        const Lanes which = lanes_subtract(numbers, lanes_all((int32_t)first));
#pragma GCC unroll 2
        for (int layer = 0; layer < layers; layer++) {
            __builtin_prefetch(at.pixels[layer] + at.ahead[layer] + i, 1);
            lanes_store(at.pixels[layer] + i, only_four ? lanes_deal_four(at.samples[layer] + first, which)
                                                        : lanes_deal_eight(at.samples[layer] + first, which));
        }
        a = lanes_add(a, lanes_all((int32_t)(LANES * at.da)));
        b = lanes_add(b, lanes_all((int32_t)(LANES * at.db)));
    }
}

static LANES_FUNCTION void fill_spread(const Spread *spread) {
    const bool only_four = (LANES - 1) * (spread->da + spread->db) < 2 << 16;
    if (spread->pixels[1] && only_four)
        spread_samples(*spread, 2, true);
    else if (spread->pixels[1])
        spread_samples(*spread, 2, false);
    else if (only_four)
        spread_samples(*spread, 1, true);
    else
        spread_samples(*spread, 1, false);
}

static LANES_FUNCTION void fill_cover(Colour *pixels, const Colour *front, int count) {
    for (int i = 0; i < count; i += LANES) {
        const Lanes colours = lanes_load(front + i);
        lanes_store(pixels + i,
                    lanes_choose(lanes_equal(colours, lanes_all(0)), lanes_load(pixels + i), colours));
    }
}

static LANES_FUNCTION void fill_tint(Colour *pixels, int count, Colour colour) {
    for (int i = 0; i < count; i += LANES) {
        const Lanes back = lanes_load(pixels + i);
        const Lanes tinted =
            lanes_average(back, lanes_average(back, lanes_average(back, lanes_all((int32_t)colour))));
        lanes_store(pixels + i,
                    lanes_choose(lanes_greater(lanes_all(count - i), lane_numbers()), tinted, back));
    }
}

const Fill *vector_fill(void) {
    static const Fill VECTOR_FILL = {fill_stripe, fill_spread, fill_cover, fill_tint};
    return lanes_work() ? &VECTOR_FILL : NULL;
}
#else
const Fill *vector_fill(void) {
    return NULL;
}
#endif
