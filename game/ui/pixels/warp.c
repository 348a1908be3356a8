// canvas_warp: each pixel of the canvas looks up its place in the image, and mixes the four there.
#include "game/ui/pixels/canvas.h"
#include "game/ui/pixels/quad.h"
#include "sim/base/basics.h"

#include <math.h>

enum { ONE = 1 << 16 }; // pixel, in the fixed point of a place in the image

static Pixel pixel_or_clear(const Image *image, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < image->w && y < image->h;
    return inside ? image_row(image, y)[x] : 0;
}

static Quad corners_at(const Image *image, int x, int y) {
    if (x < 0 || y < 0 || x + 1 >= image->w || y + 1 >= image->h)
        return (Quad){pixel_or_clear(image, x, y), pixel_or_clear(image, x + 1, y),
                      pixel_or_clear(image, x, y + 1), pixel_or_clear(image, x + 1, y + 1)};
    const Pixel *above = image_row(image, y) + x;
    const Pixel *below = above + image->stride;
    return (Quad){above[0], above[1], below[0], below[1]};
}

static Pixel mix(Quad corners, uint32_t across, uint32_t down) {
    uint32_t both = across * down >> 8;
    Quad shares = {256 - across - down + both, across - both, down - both, both};
    Lanes lanes = (Lanes)(shares | shares << 16);
    Quad even = (Quad)(quad_even(corners) * lanes);
    Quad odd = (Quad)(quad_odd(corners) * lanes);
    return ((even[0] + even[1] + even[2] + even[3]) >> 8 & 0xff00ffU) |
           ((odd[0] + odd[1] + odd[2] + odd[3]) & 0xff00ff00U);
}

// The part of the image that is not clear, with the margin that mixing blurs it into.
static Rect ink_of(const Image *image) {
    Area ink = {image->w, image->h, 0, 0};
    for (int y = 0; y < image->h; y++) {
        Span span = image_span(image, y);
        if (span.left < span.right)
            ink = (Area){int_min(ink.left, span.left), int_min(ink.top, y),
                         int_max(ink.right, span.right), y + 1};
    }
    return (Rect){(float)ink.left - 1, (float)ink.top - 1, (float)(ink.right - ink.left + 1),
                  (float)(ink.bottom - ink.top + 1)};
}

// Narrows the span to where `start + x * slope` lies from `low` to `low + length`.
static Span narrowed(Span span, float start, float slope, float low, float length) {
    if (fabsf(slope) < 1.0F / ONE) return start >= low && start <= low + length ? span : (Span){0};
    float enters = (low + (slope < 0 ? length : 0) - start) / slope;
    float leaves = (low + (slope < 0 ? 0 : length) - start) / slope;
    if (enters >= (float)span.right || leaves < (float)span.left) return (Span){0};
    return (Span){enters > (float)span.left ? (int)enters : span.left,
                  leaves < (float)span.right ? (int)leaves + 1 : span.right};
}

// `start` is the place in the image of the row's pixel 0, and `slope` the way to that of the next.
static void warp_row(Pixel *row, Span span, const Image *image, Vec start, Vec slope, Pixel tint) {
    int64_t du = (int64_t)(slope.x * ONE);
    int64_t dv = (int64_t)(slope.y * ONE);
    int64_t u = (int64_t)(start.x * ONE) + span.left * du;
    int64_t v = (int64_t)(start.y * ONE) + span.left * dv;
    for (int x = span.left; x < span.right; x++, u += du, v += dv) {
        Quad corners = corners_at(image, (int)(u >> 16), (int)(v >> 16));
        if (!(corners[0] | corners[1] | corners[2] | corners[3])) continue;
        Pixel above = mix(corners, u >> 8 & 255, v >> 8 & 255);
        pixel_blend(row + x, quad_multiply(quad_of(above), quad_of(tint))[0]);
    }
}

void canvas_warp(const Canvas *canvas, const Image *image, Warp warp, Pixel tint) {
    if (warp.scale.x < 0.01F || warp.scale.y < 0.01F) return;
    float cosine = cosf(warp.angle);
    float sine = sinf(warp.angle);
    Vec across = {cosine / warp.scale.x, -sine / warp.scale.y};
    Vec down = {sine / warp.scale.x, cosine / warp.scale.y};
    Rect ink = ink_of(image);
    float reach = (float)(image->w + image->h) * fmaxf(warp.scale.x, warp.scale.y) + 2;
    int bottom = int_min(canvas->clip.bottom, (int)(warp.at.y + reach));
    for (int y = int_max(canvas->clip.top, (int)(warp.at.y - reach)); y < bottom; y++) {
        Vec from_pivot = {0.5F - warp.at.x, (float)y + 0.5F - warp.at.y};
        Vec start = {warp.pivot.x - 0.5F + from_pivot.x * across.x + from_pivot.y * down.x,
                     warp.pivot.y - 0.5F + from_pivot.x * across.y + from_pivot.y * down.y};
        Span span = {canvas->clip.left, canvas->clip.right};
        span = narrowed(span, start.x, across.x, ink.x, ink.w);
        span = narrowed(span, start.y, across.y, ink.y, ink.h);
        warp_row(image_row(&canvas->image, y), span, image, start, across, tint);
    }
}
