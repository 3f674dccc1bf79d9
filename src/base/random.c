#include "base/random.h"

constexpr uint64_t GOLDEN_GAMMA = 0x9E3779B97F4A7C15U;

uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_mix((hash ^ value) + GOLDEN_GAMMA);
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    const uint8_t *at = bytes;
    uint64_t hash = size;
    for (; size >= 4; size -= 4, at += 4) {
        hash = (hash ^ (at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24)) * GOLDEN_GAMMA;
        hash ^= hash >> 32;
    }
    for (; size; size--)
        hash = (hash ^ *at++) * GOLDEN_GAMMA;
    return hash_mix(hash);
}

uint64_t random_next(Random *random) {
    random->state += GOLDEN_GAMMA;
    return hash_mix(random->state);
}

int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

bool random_chance(Random *random, int percent) {
    return random_below(random, 100) < percent;
}
