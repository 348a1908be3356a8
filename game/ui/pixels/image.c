#include "game/ui/pixels/image.h"

#include "game/ui/pixels/quad.h"
#include "sim/base/memory.h"

#include <math.h>
#include <stdlib.h>

// The source pixels that make one pixel of the result. Their shares add up to 256.
typedef struct {
    int first, count;
    uint16_t *shares;
} Taps;

Image image_new(int w, int h) {
    w = w < 1 ? 1 : w;
    h = h < 1 ? 1 : h;
    Pixel *pixels = memory_new((size_t)w * (size_t)h * sizeof(Pixel));
    return (Image){.pixels = pixels, .w = w, .h = h, .stride = w};
}

void image_free(Image *image) {
    free(image->pixels);
    free(image->spans);
    *image = (Image){0};
}

static bool is_opaque(const Image *image) {
    for (int y = 0; y < image->h; y++)
        for (int x = 0; x < image->w; x++)
            if (image_row(image, y)[x] >> 24 != 255) return false;
    return true;
}

void image_survey(Image *image) {
    image->opaque = image->opaque || is_opaque(image);
    if (image->opaque) return;
    image->spans = memory_new((size_t)image->h * sizeof(Span));
    for (int y = 0; y < image->h; y++) {
        const Pixel *row = image_row(image, y);
        Span span = {0, image->w};
        while (span.left < span.right && !row[span.left]) span.left++;
        while (span.left < span.right && !row[span.right - 1]) span.right--;
        image->spans[y] = span;
    }
}

Pixel pixel_from_color(uint32_t color) {
    return pixel_scale(color | 0xff000000U, (color >> 24) + 1);
}

// A box as wide as one result pixel averages when shrinking; one source pixel wide, it
// interpolates.
static Taps *plan_taps(float start, float length, int limit, int count) {
    float step = length / (float)count;
    float box = fmaxf(step, 1);
    size_t most = (size_t)box + 3;
    Taps *plan = memory_new((size_t)count * (sizeof(Taps) + most * sizeof(uint16_t)));
    uint16_t *shares = (uint16_t *)(plan + count);
    for (int i = 0; i < count; i++, shares += most) {
        float centre = start + ((float)i + 0.5F) * step;
        float from = fminf(fmaxf(centre - box / 2, 0), (float)limit - 0.5F);
        float to = fmaxf(fminf(centre + box / 2, (float)limit), from + 0.25F);
        plan[i] = (Taps){(int)from, (int)ceilf(to) - (int)from, shares};
        int given = 0;
        for (int k = 0; k < plan[i].count; k++) {
            float covered = fminf((float)(plan[i].first + k + 1), to) - from;
            shares[k] = (uint16_t)((int)(covered / (to - from) * 256 + 0.5F) - given);
            given += shares[k];
        }
    }
    return plan;
}

static void mix_rows(const Image *source, const Taps *taps, Pixel *row) {
    for (int x = 0; x < source->w; x += 4) {
        Lanes even = {0};
        Lanes odd = {0};
        for (int k = 0; k < taps->count; k++) {
            Quad quad = quad_load(image_row(source, taps->first + k) + x, source->w - x);
            even += quad_even(quad) * taps->shares[k];
            odd += quad_odd(quad) * taps->shares[k];
        }
        quad_store(row + x, quad_join(even, odd), source->w - x);
    }
}

static Pixel mix_columns(const Pixel *row, const Taps *taps) {
    uint32_t even = 0;
    uint32_t odd = 0;
    for (int k = 0; k < taps->count; k++) {
        even += (row[taps->first + k] & 0xff00ffU) * taps->shares[k];
        odd += (row[taps->first + k] >> 8 & 0xff00ffU) * taps->shares[k];
    }
    return (even >> 8 & 0xff00ffU) | (odd & 0xff00ff00U);
}

Image image_resample(const Image *source, Rect part, int w, int h) {
    Image result = image_new(w, h);
    result.opaque = source->opaque;
    Taps *across = plan_taps(part.x, part.w, source->w, result.w);
    Taps *down = plan_taps(part.y, part.h, source->h, result.h);
    Image row = image_new(source->w, 1);
    for (int y = 0; y < result.h; y++) {
        mix_rows(source, &down[y], row.pixels);
        Pixel *out = image_row(&result, y);
        for (int x = 0; x < result.w; x++) out[x] = mix_columns(row.pixels, &across[x]);
    }
    image_free(&row);
    free(across);
    free(down);
    return result;
}
