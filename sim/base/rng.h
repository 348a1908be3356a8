// A seeded stream of numbers (SplitMix64), the same on every machine. It keeps no secret.
#pragma once

#include "sim/base/basics.h"

typedef struct {
    uint64_t seed;
} Rng;

static inline uint64_t rng_next(Rng *rng) {
    uint64_t z = rng->seed += 0x9e3779b97f4a7c15U;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
    return z ^ (z >> 31);
}

// From 0 to bound - 1. The bias is below bound in 2^32.
static inline int rng_below(Rng *rng, int bound) {
    return (int)(((rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

// The rules' ten-sided die: 0 to 9.
static inline int rng_die(Rng *rng) {
    return rng_below(rng, 10);
}

// Seeded by the first eight bytes, most significant first.
static inline Rng rng_from_bytes(const uint8_t *bytes) {
    Rng rng = {0};
    for (int i = 0; i < 8; i++) rng.seed = rng.seed << 8 | bytes[i];
    return rng;
}
