// Pictures in memory. Everything under pixels/ counts in pixels, not in logical units.
#pragma once

#include "game/ui/geometry.h"

#include <stddef.h>
#include <stdint.h>

typedef uint32_t Pixel; // 0xAARRGGBB, premultiplied

typedef struct {
    int left, right; // right lies outside
} Span;

typedef struct {
    Pixel *pixels;
    int w, h;
    int stride; // in pixels
    bool opaque;
    Span *spans; // NULL, or for each row the part that is not clear
} Image;

// Clear, and at least 1x1.
Image image_new(int w, int h);
void image_free(Image *image);
// For a finished picture that will be drawn often: notes `opaque` and `spans`.
void image_survey(Image *image);

Image image_decode(const unsigned char *bytes, size_t size); // our own PNG or JPEG
Image image_resample(const Image *source, Rect part, int w, int h);

Pixel pixel_from_color(uint32_t color);

static inline Pixel *image_row(const Image *image, int y) {
    return image->pixels + (ptrdiff_t)y * image->stride;
}

static inline Span image_span(const Image *image, int y) {
    return image->spans ? image->spans[y] : (Span){0, image->w};
}

// Multiplies all four channels by `share` / 256.
static inline Pixel pixel_scale(Pixel pixel, uint32_t share) {
    return ((pixel & 0xff00ffU) * share >> 8 & 0xff00ffU) |
           ((pixel >> 8 & 0xff00ffU) * share & 0xff00ff00U);
}

static inline void pixel_blend(Pixel *below, Pixel above) {
    *below = above + pixel_scale(*below, 256 - (above >> 24));
}
