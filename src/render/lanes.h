/* Eight 32-bit numbers at once, and the few things that the vector fill does with them. AVX2 holds them in
 * one register, and NEON and WebAssembly in two. HAS_LANES is 0 on any other processor. Each header has
 * these, with names that begin lanes_:
 *
 *     work                          whether this processor can run them
 *     load, store, all              from memory, to it, and one number in every lane
 *     first                         the number in lane 0
 *     add, subtract, multiply
 *     high_halves                   the top 16 bits of each
 *     average                       of each byte, rounding up
 *     equal, choose                 masks have all bits set in the lanes where they hold
 *     choose_by_sign                the first where a number is negative
 *     deal_four, deal_eight         each lane takes the item of a hand that it numbers; four are quicker
 *     load_four                     a hand of four
 */
#pragma once

#include <stdint.h>

#if defined(__x86_64__)
#include "render/lanes_avx2.h"
#define HAS_LANES 1
#elif defined(__aarch64__) || defined(__wasm_simd128__)
#include "render/lanes_halves.h"
#define HAS_LANES 1
#else
#define HAS_LANES 0
#endif
