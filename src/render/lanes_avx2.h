/* The operations of lanes.h in AVX2, which is chosen at run time. */
#pragma once

#include <immintrin.h>

#define LANES_FUNCTION [[gnu::target("avx2")]] static
#define LANES_INLINE [[gnu::target("avx2"), gnu::always_inline]] static inline

typedef __m256i Lanes;

static inline bool lanes_work(void) {
    return __builtin_cpu_supports("avx2");
}

LANES_INLINE Lanes lanes_load(const void *from) {
    return _mm256_loadu_si256(from);
}

LANES_INLINE void lanes_store(void *to, Lanes lanes) {
    _mm256_storeu_si256(to, lanes);
}

LANES_INLINE Lanes lanes_all(int32_t value) {
    return _mm256_set1_epi32(value);
}

LANES_INLINE int32_t lanes_first(Lanes lanes) {
    return _mm256_cvtsi256_si32(lanes);
}

LANES_INLINE Lanes lanes_add(Lanes a, Lanes b) {
    return _mm256_add_epi32(a, b);
}

LANES_INLINE Lanes lanes_subtract(Lanes a, Lanes b) {
    return _mm256_sub_epi32(a, b);
}

LANES_INLINE Lanes lanes_multiply(Lanes a, Lanes b) {
    return _mm256_mullo_epi32(a, b);
}

LANES_INLINE Lanes lanes_high_halves(Lanes lanes) {
    return _mm256_srli_epi32(lanes, 16);
}

LANES_INLINE Lanes lanes_average(Lanes a, Lanes b) {
    return _mm256_avg_epu8(a, b);
}

LANES_INLINE Lanes lanes_equal(Lanes a, Lanes b) {
    return _mm256_cmpeq_epi32(a, b);
}

LANES_INLINE Lanes lanes_choose(Lanes mask, Lanes yes, Lanes no) {
    return _mm256_blendv_epi8(no, yes, mask);
}

LANES_INLINE Lanes lanes_choose_by_sign(Lanes numbers, Lanes negative, Lanes other) {
    return (Lanes)_mm256_blendv_ps((__m256)other, (__m256)negative, (__m256)numbers);
}

LANES_INLINE Lanes lanes_load_four(const void *from) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

LANES_INLINE Lanes lanes_deal_four(Lanes hand, Lanes which) {
    return (Lanes)_mm256_permutevar_ps((__m256)hand, which);
}

LANES_INLINE Lanes lanes_deal_eight(Lanes hand, Lanes which) {
    return _mm256_permutevar8x32_epi32(hand, which);
}
