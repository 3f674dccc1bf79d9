/* The operations of lanes.h in two 128-bit halves. The compiler's own vectors give NEON and WebAssembly all
 * but an average and a lookup of bytes. */
#pragma once

#include <string.h>

#define LANES_FUNCTION static
#define LANES_INLINE [[gnu::always_inline]] static inline

typedef int32_t Half __attribute__((vector_size(16)));
typedef uint32_t UnsignedHalf __attribute__((vector_size(16)));

typedef struct {
    Half low, high;
} Lanes;

#if defined(__aarch64__)
#include <arm_neon.h>

LANES_INLINE Half half_average(Half a, Half b) {
    return (Half)vrhaddq_u8((uint8x16_t)a, (uint8x16_t)b);
}

/* A byte that is numbered past 15 is 0. */
LANES_INLINE Half half_look_up(Half table, Half bytes) {
    return (Half)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)bytes);
}
#else
#include <wasm_simd128.h>

LANES_INLINE Half half_average(Half a, Half b) {
    return wasm_u8x16_avgr(a, b);
}

LANES_INLINE Half half_look_up(Half table, Half bytes) {
    return wasm_i8x16_swizzle(table, bytes);
}
#endif

static inline bool lanes_work(void) {
    return true;
}

LANES_INLINE Half half_load(const void *from) {
    Half half;
    memcpy(&half, from, sizeof half);
    return half;
}

LANES_INLINE Lanes lanes_load(const void *from) {
    return (Lanes){half_load(from), half_load((const char *)from + sizeof(Half))};
}

LANES_INLINE void lanes_store(void *to, Lanes lanes) {
    memcpy(to, &lanes.low, sizeof(Half));
    memcpy((char *)to + sizeof(Half), &lanes.high, sizeof(Half));
}

LANES_INLINE Lanes lanes_all(int32_t value) {
    const Half half = {value, value, value, value};
    return (Lanes){half, half};
}

LANES_INLINE int32_t lanes_first(Lanes lanes) {
    return lanes.low[0];
}

LANES_INLINE Lanes lanes_add(Lanes a, Lanes b) {
    return (Lanes){a.low + b.low, a.high + b.high};
}

LANES_INLINE Lanes lanes_subtract(Lanes a, Lanes b) {
    return (Lanes){a.low - b.low, a.high - b.high};
}

LANES_INLINE Lanes lanes_multiply(Lanes a, Lanes b) {
    return (Lanes){a.low * b.low, a.high * b.high};
}

LANES_INLINE Lanes lanes_high_halves(Lanes lanes) {
    return (Lanes){(Half)((UnsignedHalf)lanes.low >> 16), (Half)((UnsignedHalf)lanes.high >> 16)};
}

LANES_INLINE Lanes lanes_average(Lanes a, Lanes b) {
    return (Lanes){half_average(a.low, b.low), half_average(a.high, b.high)};
}

LANES_INLINE Lanes lanes_equal(Lanes a, Lanes b) {
    return (Lanes){a.low == b.low, a.high == b.high};
}

LANES_INLINE Lanes lanes_choose(Lanes mask, Lanes yes, Lanes no) {
    return (Lanes){(yes.low & mask.low) | (no.low & ~mask.low),
                   (yes.high & mask.high) | (no.high & ~mask.high)};
}

LANES_INLINE Lanes lanes_choose_by_sign(Lanes numbers, Lanes negative, Lanes other) {
    return lanes_choose((Lanes){numbers.low >> 31, numbers.high >> 31}, negative, other);
}

/* The numbers of the four bytes of each item. */
LANES_INLINE Half half_bytes(Half which) {
    return which * 0x04040404 + 0x03020100;
}

LANES_INLINE Lanes lanes_load_four(const void *from) {
    return (Lanes){half_load(from), half_load(from)};
}

LANES_INLINE Lanes lanes_deal_four(Lanes hand, Lanes which) {
    return (Lanes){half_look_up(hand.low, half_bytes(which.low)),
                   half_look_up(hand.high, half_bytes(which.high))};
}

LANES_INLINE Half half_deal_eight(Lanes table, Half which) {
    const Half bytes = half_bytes(which);
    return half_look_up(table.low, bytes) | half_look_up(table.high, bytes ^ 0x10101010);
}

LANES_INLINE Lanes lanes_deal_eight(Lanes hand, Lanes which) {
    return (Lanes){half_deal_eight(hand, which.low), half_deal_eight(hand, which.high)};
}
