/* Seeded random numbers and hashes that are the same on every machine. */
#pragma once

#include "base/array.h"

/* Any value is a good seed. */
typedef struct {
    uint64_t state;
} Random;

/* The finaliser of SplitMix64. */
static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

uint64_t hash_add(uint64_t hash, uint64_t value);
uint64_t hash_bytes(const void *bytes, size_t size);

uint64_t random_next(Random *random);
/* In [0, bound). */
int random_below(Random *random, int bound);
bool random_chance(Random *random, int percent);
