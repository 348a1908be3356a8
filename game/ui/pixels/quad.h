// Four pixels at a time, in the vector types that GCC and Clang offer on every processor.
#pragma once

#include "game/ui/pixels/image.h"

#include <string.h>

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16))); // two channels of each pixel

// `left` is how many pixels the row still has.
static inline Quad quad_load(const Pixel *from, int left) {
    Quad quad = {0};
    if (left >= 4) {
        memcpy(&quad, from, sizeof quad);
        return quad;
    }
    return (Quad){from[0], left > 1 ? from[1] : 0, left > 2 ? from[2] : 0, 0};
}

static inline void quad_store(Pixel *to, Quad quad, int left) {
    if (left >= 4) {
        memcpy(to, &quad, sizeof quad);
        return;
    }
    to[0] = quad[0];
    if (left > 1) to[1] = quad[1];
    if (left > 2) to[2] = quad[2];
}

static inline Quad quad_of(Pixel pixel) {
    return (Quad){pixel, pixel, pixel, pixel};
}

static inline Lanes quad_even(Quad quad) {
    return (Lanes)(quad & 0xff00ffU);
}

static inline Lanes quad_odd(Quad quad) {
    return (Lanes)quad >> 8;
}

// From channels that were multiplied by up to 256.
static inline Quad quad_join(Lanes even, Lanes odd) {
    return (Quad)(even >> 8) | ((Quad)odd & 0xff00ff00U);
}

// Each pixel by its own share of 256.
static inline Quad quad_scale(Quad quad, Quad shares) {
    Lanes both = (Lanes)(shares | shares << 16);
    return quad_join(quad_even(quad) * both, quad_odd(quad) * both);
}

static inline Quad quad_multiply(Quad a, Quad b) {
    return quad_join(quad_even(a) * (quad_even(b) + 1), quad_odd(a) * (quad_odd(b) + 1));
}

static inline Quad quad_over(Quad above, Quad below) {
    return above + quad_scale(below, 256 - (above >> 24));
}
