/* The fills of fill_portable.c, eight pixels at a time. */
#include "base/grid.h"
#include "render/fill.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define VECTOR __attribute__((target("avx2")))
#define VECTOR_INLINE __attribute__((target("avx2"), always_inline)) inline

typedef __m256i Lanes;
enum { GATHERED = 0 };

static VECTOR_INLINE Lanes load(const void *from) {
    return _mm256_loadu_si256(from);
}

static VECTOR_INLINE void store(void *to, Lanes lanes) {
    _mm256_storeu_si256(to, lanes);
}

static VECTOR_INLINE Lanes all(uint32_t value) {
    return _mm256_set1_epi32((int)value);
}

static VECTOR_INLINE Lanes lane_numbers(void) {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

static VECTOR_INLINE Lanes choose(Lanes mask, Lanes yes, Lanes no) {
    return _mm256_blendv_epi8(no, yes, mask);
}

/* Neighbouring columns are nearly as tall, so their texels lie within a few of the nearest column's. It loads
 * those rows whole, and picks among them with `choices` - 1 blends. Steep strips are gathered instead. */
static VECTOR_INLINE void pick_texels(const Strip *strip, Lanes texels, uint32_t nearest, int choices,
                                      Lanes *above, Lanes *below) {
    if (choices == GATHERED) {
        const Lanes index = _mm256_add_epi32(
            _mm256_slli_epi32(_mm256_and_si256(texels, all(HALF_TEXELS - 1)), 4), lane_numbers());
        *above = _mm256_i32gather_epi32((const int *)strip->texels[0][0], index, sizeof(Colour));
        *below = _mm256_i32gather_epi32((const int *)strip->texels[0][1], index, sizeof(Colour));
        return;
    }
    const Lanes beyond = _mm256_sub_epi32(texels, all(nearest));
    *above = load(strip->texels[nearest][0]);
    *below = load(strip->texels[nearest][1]);
#pragma GCC unroll 4
    for (int choice = 1; choice < choices; choice++) {
        const Lanes further = _mm256_cmpgt_epi32(beyond, all(choice - 1));
        *above = choose(further, load(strip->texels[nearest + choice][0]), *above);
        *below = choose(further, load(strip->texels[nearest + choice][1]), *below);
    }
}

/* `choices` and `has_edge` are constants at each call, so each case compiles to its own loop. */
static VECTOR_INLINE void fill_strip(const Band *band, int column, const Strip *strip,
                                     const StripRange *range, int choices, bool has_edge) {
    const Lanes steps = load(strip->steps), twice = _mm256_add_epi32(steps, steps);
    const int first = band->first_row,
              end = has_edge ? int_min(first + LANES, range->tallest) : first + LANES;
    const ptrdiff_t stride = band->stride;
    const uint32_t least_step = range->least_step;
    Lanes distance = _mm256_mullo_epi32(steps, all(2 * first + 1));
    Colour *above = band->above + column, *below = band->below + column;
    for (int row = first; row < end; row++, above -= stride, below += stride) {
        Lanes upper, lower;
        pick_texels(strip, _mm256_srli_epi32(distance, STEP_BITS), (2 * row + 1) * least_step >> STEP_BITS,
                    choices, &upper, &lower);
        if (has_edge) {
            const Lanes is_wall = _mm256_cmpgt_epi32(load(strip->heights), all(row));
            upper = choose(is_wall, upper, load(above));
            lower = choose(is_wall, lower, load(below));
        }
        store(above, upper);
        store(below, lower);
        distance = _mm256_add_epi32(distance, twice);
    }
}

static VECTOR void fill_walls(const Band *band, const Strip *strips, const StripRange *ranges, int count) {
    const Band rows = *band;
    const int end = rows.first_row + LANES;
    for (int i = 0; i < count; i++) {
        const StripRange *range = &ranges[i];
        if (range->tallest <= rows.first_row)
            continue;
        const uint64_t choices =
            ((uint64_t)(2 * end - 1) * (range->most_step - range->least_step) >> STEP_BITS) + 2;
        if (choices > MOST_CHOICES)
            fill_strip(&rows, i * LANES, &strips[i], range, GATHERED, true);
        else if (range->shortest < end)
            fill_strip(&rows, i * LANES, &strips[i], range, MOST_CHOICES, true);
        else if (choices > 2)
            fill_strip(&rows, i * LANES, &strips[i], range, MOST_CHOICES, false);
        else
            fill_strip(&rows, i * LANES, &strips[i], range, 2, false);
    }
}

/* Deals out the samples from `first` on. Four can be dealt within each half of a vector, which is several
 * times as fast as across it. */
static VECTOR_INLINE Lanes deal(const Colour *first, Lanes which, bool only_four) {
    return only_four
               ? _mm256_castps_si256(_mm256_permutevar_ps(
                     _mm256_castsi256_ps(_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)first))),
                     which))
               : _mm256_permutevar8x32_epi32(load(first), which);
}

static VECTOR_INLINE void spread_samples(Spread at, bool only_four) {
    Lanes a = _mm256_add_epi32(all(at.a), _mm256_mullo_epi32(lane_numbers(), all(at.da))),
          b = _mm256_add_epi32(all(at.b), _mm256_mullo_epi32(lane_numbers(), all(at.db)));
    for (ptrdiff_t i = 0; i < at.count; i += LANES, at.a += LANES * at.da, at.b += LANES * at.db) {
        const uint32_t first = (at.a >> 16) + (at.b >> 16);
        const Lanes which = _mm256_sub_epi32(
            _mm256_add_epi32(_mm256_srli_epi32(a, 16), _mm256_srli_epi32(b, 16)), all(first));
        store(at.above + i, deal(at.ceiling + first, which, only_four));
        store(at.below + i, deal(at.floor + first, which, only_four));
        a = _mm256_add_epi32(a, all(LANES * at.da));
        b = _mm256_add_epi32(b, all(LANES * at.db));
    }
}

static VECTOR void fill_spread(const Spread *spread) {
    if ((LANES - 1) * (spread->da + spread->db) < 2 << 16)
        spread_samples(*spread, true);
    else
        spread_samples(*spread, false);
}

static VECTOR void fill_cover(Colour *pixels, const Colour *front, const Colour *back, int count) {
    for (int i = 0; i < count; i += LANES)
        store(pixels + i,
              choose(_mm256_cmpeq_epi32(load(front + i), all(0)), load(back + i), load(front + i)));
}

const Fill *vector_fill(void) {
    static const Fill AVX2_FILL = {fill_walls, fill_spread, fill_cover};
    return __builtin_cpu_supports("avx2") ? &AVX2_FILL : NULL;
}
#else
const Fill *vector_fill(void) {
    return NULL;
}
#endif
