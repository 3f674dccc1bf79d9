/* Small things for the inner loops. Private to the renderer. */
#pragma once

#include <stdint.h>

/* For a function that is to be compiled anew for its constant arguments, and for a loop over such a count. */
#define ALWAYS_INLINE [[gnu::always_inline]] static inline
#if defined(__clang__)
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 8")
#endif

/* These compile to one instruction, which fmin and fmax do not. */
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float within(float value, float low, float high) {
    return lesser(greater(value, low), high);
}

static inline double lesser_of(double a, double b) {
    return a < b ? a : b;
}

static inline double greater_of(double a, double b) {
    return a > b ? a : b;
}

static inline int64_t wide_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t wide_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}
