/* The fills of fill_portable.c, eight pixels at a time. Arguments that are called constant are so at each
 * call, and each case compiles to a loop of its own. */
#include "base/array.h"
#include "render/fill.h"
#include "render/lanes.h"

#if HAS_LANES
LANES_INLINE Lanes lane_numbers(void) {
    static const int32_t NUMBERS[LANES] = {0, 1, 2, 3, 4, 5, 6, 7};
    return lanes_load(NUMBERS);
}

enum { TEXEL_STEP = 1 << STEP_BITS };

/* A stripe on its way down. */
typedef struct {
    Lanes positions, steps;
    int32_t least, least_step;
    const TexelRow *texels;
    Colour *pixels;
    ptrdiff_t stride, ahead;
} Descent;

LANES_INLINE Descent descent_begin(const Stripe *stripe) {
    const Lanes half_steps = lanes_load(stripe->half_steps);
    return (Descent){.positions = lanes_add(lanes_all(stripe->origin),
                                            lanes_multiply(half_steps, lanes_all(stripe->halves))),
                     .steps = lanes_add(half_steps, half_steps),
                     .least = stripe->least,
                     .least_step = stripe->least_step,
                     .texels = stripe->texels,
                     .pixels = stripe->pixels + stripe->first * stripe->stride,
                     .stride = stripe->stride,
                     .ahead = stripe->ahead};
}

/* Neighbouring columns are nearly as tall, so their texels lie within a few rows. Those rows are loaded
 * whole, and each lane takes the last that it has reached. */
typedef struct {
    Lanes first, second, third, fourth;
    Lanes positions; /* from the second */
} Choices;

/* For the next `rows`, which it then moves past. Those and `count`, of choices, are constant everywhere. */
LANES_INLINE Choices take_choices(Descent *at, int rows, int count) {
    const TexelRow *texels = &at->texels[at->least >> STEP_BITS];
    const Choices choices = {
        .first = lanes_load(texels),
        .second = lanes_load(texels + 1),
        .third = lanes_load(texels + (count > 2 ? 2 : 1)),
        .fourth = lanes_load(texels + count - 1),
        .positions = lanes_subtract(at->positions, lanes_all((at->least & -TEXEL_STEP) + TEXEL_STEP))};
    at->positions = lanes_add(at->positions, lanes_multiply(at->steps, lanes_all(rows)));
    at->least += rows * at->least_step;
    return choices;
}

LANES_INLINE Lanes choose_row(Choices *choices, Lanes steps, int count) {
    const Lanes positions = choices->positions;
    Lanes colours = lanes_choose_by_sign(positions, choices->first, choices->second);
    if (count > 2)
        colours =
            lanes_choose_by_sign(lanes_subtract(positions, lanes_all(TEXEL_STEP)), colours, choices->third);
    if (count > 3)
        colours = lanes_choose_by_sign(lanes_subtract(positions, lanes_all(2 * TEXEL_STEP)), colours,
                                       choices->fourth);
    choices->positions = lanes_add(positions, steps);
    return colours;
}

/* `manner` is constant everywhere too. */
LANES_INLINE Lanes lanes_over(const Colour *pixels, Lanes front, Manner manner) {
    if (manner == MANNER_SOLID)
        return front;
    const Lanes back = lanes_load(pixels);
    return lanes_choose(lanes_equal(front, lanes_all(0)), back,
                        manner == MANNER_FAINT ? lanes_average(back, front) : front);
}

/* Fills `rows` at a time, as long as that many are left, and returns the rest. `twin` may be nullptr. */
LANES_INLINE int fill_groups(Descent *at, Descent *twin, int left, int rows, int count, Manner manner) {
    /* A reflection runs up its picture, and so has its least position in a group's last row. */
    const int32_t lead = int_min(0, (rows - 1) * at->least_step);
    at->least += lead;
    for (; left >= rows; left -= rows) {
        Choices own = take_choices(at, rows, count), others = twin ? take_choices(twin, rows, count) : own;
        UNROLLED for (int row = 0; row < rows; row++, at->pixels += at->stride) {
            __builtin_prefetch(at->pixels + at->ahead, 1);
            lanes_store(at->pixels, lanes_over(at->pixels, choose_row(&own, at->steps, count), manner));
            if (twin)
                lanes_store(at->pixels + LANES, choose_row(&others, twin->steps, count));
        }
    }
    at->least -= lead;
    return left;
}

/* The slower that positions grow, the more rows share their choices. */
LANES_INLINE void fill_whole_rows(Descent *at, Descent *twin, int left, int32_t spread, int count,
                                  Manner manner) {
    const int32_t step = int_max(abs(at->least_step), twin ? twin->least_step : 0);
    if (spread + 7 * step < TEXEL_STEP)
        left = fill_groups(at, twin, left, 8, 2, manner);
    else if (spread + 3 * step < TEXEL_STEP)
        left = fill_groups(at, twin, left, 4, 2, manner);
    else if (spread + 3 * step < 2 * TEXEL_STEP)
        left = fill_groups(at, twin, left, 4, 3, manner);
    else if (spread + 3 * step < 3 * TEXEL_STEP)
        left = fill_groups(at, twin, left, 4, 4, manner);
    fill_groups(at, twin, left, 1, count, manner);
}

LANES_INLINE void fill_ragged_rows(Descent *at, const Stripe *stripe, int first, int end, int count,
                                   Manner manner) {
    Lanes past_top = lanes_subtract(lanes_all(first), lanes_load(stripe->tops)),
          past_bottom = lanes_subtract(lanes_all(first), lanes_load(stripe->bottoms));
    for (int left = end - first; left > 0; left--, at->pixels += at->stride) {
        Choices choices = take_choices(at, 1, count);
        const Lanes back = lanes_load(at->pixels),
                    front = lanes_over(at->pixels, choose_row(&choices, at->steps, count), manner);
        lanes_store(at->pixels,
                    lanes_choose_by_sign(past_bottom, lanes_choose_by_sign(past_top, back, front), back));
        past_top = lanes_add(past_top, lanes_all(1));
        past_bottom = lanes_add(past_bottom, lanes_all(1));
    }
}

LANES_INLINE void fill_rows(const Stripe *stripe, int count, Manner manner) {
    Descent at = descent_begin(stripe);
    fill_ragged_rows(&at, stripe, stripe->first, stripe->first_whole, count, manner);
    fill_whole_rows(&at, nullptr, stripe->end_whole - stripe->first_whole, stripe->spread, count, manner);
    fill_ragged_rows(&at, stripe, stripe->end_whole, stripe->end, count, manner);
}

LANES_INLINE void fill_in_manner(const Stripe *stripe, Manner manner) {
    if (stripe->spread < TEXEL_STEP)
        fill_rows(stripe, 2, manner);
    else
        fill_rows(stripe, MOST_CHOICES, manner);
}

LANES_FUNCTION void fill_stripe(const Stripe *stripe) {
    if (stripe->manner == MANNER_SOLID)
        fill_in_manner(stripe, MANNER_SOLID);
    else if (stripe->manner == MANNER_CLEAR)
        fill_in_manner(stripe, MANNER_CLEAR);
    else
        fill_in_manner(stripe, MANNER_FAINT);
}

LANES_FUNCTION void fill_twins(const Stripe *left, const Stripe *right) {
    Descent at = descent_begin(left), twin = descent_begin(right);
    fill_whole_rows(&at, &twin, left->end - left->first, int_max(left->spread, right->spread), MOST_CHOICES,
                    MANNER_SOLID);
}

LANES_INLINE Lanes lanes_ramp(uint32_t first, uint32_t step) {
    return lanes_add(lanes_all((int32_t)first), lanes_multiply(lane_numbers(), lanes_all((int32_t)step)));
}

/* `strips` is 1 or 2, and `hand` is how many samples are loaded: 4 or 8. Both are constant. */
LANES_INLINE void deal_strips(Colour *pixels, ptrdiff_t ahead, const Colour *samples, int strips, int hand,
                              Lanes which, Lanes next) {
    const Lanes held = hand == 4 ? lanes_load_four(samples) : lanes_load(samples);
    __builtin_prefetch(pixels + ahead, 1);
    lanes_store(pixels, hand == 4 ? lanes_deal_four(held, which) : lanes_deal_eight(held, which));
    if (strips > 1)
        lanes_store(pixels + LANES, hand == 4 ? lanes_deal_four(held, next) : lanes_deal_eight(held, next));
}

/* A spread on its way along. */
typedef struct {
    Lanes a, b, da, db;
    ptrdiff_t done;
} Sweep;

LANES_INLINE Lanes sweep_on(Sweep *at) {
    const Lanes numbers = lanes_add(lanes_high_halves(at->a), lanes_high_halves(at->b));
    at->a = lanes_add(at->a, at->da);
    at->b = lanes_add(at->b, at->db);
    return numbers;
}

/* One strip at a time, or two from the same hand, as long as that many are left. The numbers are constant. */
LANES_INLINE void sweep_strips(Sweep *at, const Spread *spread, int layers, int strips, int hand) {
    const Spread to = *spread;
    for (const ptrdiff_t last = to.count - strips * LANES; at->done <= last; at->done += strips * LANES) {
        const Lanes numbers = sweep_on(at);
        const uint32_t first = (uint32_t)lanes_first(numbers);
        const Lanes which = lanes_subtract(numbers, lanes_all((int32_t)first));
        const Lanes next = strips > 1 ? lanes_subtract(sweep_on(at), lanes_all((int32_t)first)) : which;
        deal_strips(to.pixels[0] + at->done, to.ahead[0], to.samples[0] + first, strips, hand, which, next);
        if (layers > 1)
            deal_strips(to.pixels[1] + at->done, to.ahead[1], to.samples[1] + first, strips, hand, which,
                        next);
    }
}

LANES_INLINE bool fits_two_strips(const Spread *spread, int hand) {
    return (2 * LANES - 1) * (spread->da + spread->db) < (uint32_t)(hand - 2) << 16;
}

/* `layers` is constant. */
LANES_INLINE void spread_samples(const Spread *spread, int layers) {
    Sweep at = {.a = lanes_ramp(spread->a, spread->da),
                .b = lanes_ramp(spread->b, spread->db),
                .da = lanes_all((int32_t)(LANES * spread->da)),
                .db = lanes_all((int32_t)(LANES * spread->db))};
    if (fits_two_strips(spread, 4))
        sweep_strips(&at, spread, layers, 2, 4);
    else if (fits_two_strips(spread, 8))
        sweep_strips(&at, spread, layers, 2, 8);
    sweep_strips(&at, spread, layers, 1, 8);
}

LANES_FUNCTION void fill_spread(const Spread *spread) {
    if (spread->pixels[1])
        spread_samples(spread, 2);
    else
        spread_samples(spread, 1);
}

LANES_FUNCTION void fill_cover(Colour *pixels, const Colour *front, int count) {
    for (int i = 0; i < count; i += LANES) {
        const Lanes colours = lanes_load(front + i);
        lanes_store(pixels + i,
                    lanes_choose(lanes_equal(colours, lanes_all(0)), lanes_load(pixels + i), colours));
    }
}

LANES_INLINE Lanes lanes_tinted(Lanes back, Colour tint) {
    return lanes_average(back, lanes_average(back, lanes_average(back, lanes_all((int32_t)tint))));
}

LANES_FUNCTION void fill_tint(Colour *pixels, int count, Colour colour) {
    for (; count > LANES; count -= LANES, pixels += LANES)
        lanes_store(pixels, lanes_tinted(lanes_load(pixels), colour));
    const Lanes back = lanes_load(pixels), past_end = lanes_subtract(lane_numbers(), lanes_all(count));
    lanes_store(pixels, lanes_choose_by_sign(past_end, lanes_tinted(back, colour), back));
}

const Fill *vector_fill(void) {
    static const Fill VECTOR_FILL = {.stripe = fill_stripe,
                                     .twins = fill_twins,
                                     .spread = fill_spread,
                                     .cover = fill_cover,
                                     .tint = fill_tint};
    return lanes_work() ? &VECTOR_FILL : nullptr;
}
#else
const Fill *vector_fill(void) {
    return nullptr;
}
#endif
