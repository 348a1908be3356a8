#include "game/ui/pixels/canvas.h"

#include "game/ui/pixels/quad.h"
#include "sim/base/basics.h"

#include <math.h>

typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Integers __attribute__((vector_size(16)));

Area area_overlap(Area a, Area b) {
    Area both = {a.left > b.left ? a.left : b.left, a.top > b.top ? a.top : b.top,
                 a.right < b.right ? a.right : b.right, a.bottom < b.bottom ? a.bottom : b.bottom};
    return both.left < both.right && both.top < both.bottom ? both : (Area){0};
}

void canvas_fill(const Canvas *canvas, Area area, Pixel pixel) {
    area = area_overlap(area, canvas->clip);
    Quad above = quad_of(pixel);
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *to = image_row(&canvas->image, y) + area.left;
        int left = area.right - area.left;
        if (pixel >> 24 == 255) {
            for (; left >= 4; left -= 4, to += 4) quad_store(to, above, 4);
        }
        for (int x = 0; x < left; x += 4) {
            quad_store(to + x, quad_over(above, quad_load(to + x, left - x)), left - x);
        }
    }
}

void canvas_plot(const Canvas *canvas, int x, int y, Pixel pixel, float coverage) {
    if (coverage <= 0) return;
    uint32_t share = coverage >= 1 ? 256 : (uint32_t)(coverage * 256);
    pixel_blend(image_row(&canvas->image, y) + x, pixel_scale(pixel, share));
}

#define FAINTEST 0.85F // the squared distance, in radii, beyond which a glow rounds to nothing

void canvas_glow(const Canvas *canvas, Vec centre, float radius, Pixel pixel) {
    if (radius < 1) return;
    Area area = area_overlap(canvas->clip,
                             (Area){(int)(centre.x - radius), (int)(centre.y - radius),
                                    (int)(centre.x + radius) + 1, (int)(centre.y + radius) + 1});
    const Floats middles = {0.5F, 1.5F, 2.5F, 3.5F};
    float unit = 1 / radius;
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(&canvas->image, y);
        float dy = ((float)y + 0.5F - centre.y) * unit;
        float chord = sqrtf(fmaxf(FAINTEST - dy * dy, 0)) * radius;
        int right = int_min(area.right, (int)(centre.x + chord) + 1);
        for (int x = int_max(area.left, (int)(centre.x - chord)); x < right; x += 4) {
            Floats dx = (middles + ((float)x - centre.x)) * unit;
            Floats nearness = 1 - dy * dy - dx * dx;
            Integers share =
                __builtin_convertvector(nearness * nearness * nearness * 256, Integers);
            Quad light = quad_scale(quad_of(pixel), (Quad)(share & (share > 0)));
            // Light takes a share of what is left below white, so it never overflows.
            Quad below = quad_load(row + x, area.right - x);
            quad_store(row + x, below + quad_multiply(light, ~below), area.right - x);
        }
    }
}

static inline void blend_quad(Pixel *to, const Pixel *from, int left, Pixel tint) {
    Quad above = quad_load(from, left);
    if (tint != PIXEL_UNTINTED) above = quad_multiply(above, quad_of(tint));
    quad_store(to, quad_over(above, quad_load(to, left)), left);
}

static void blend_row(Pixel *to, const Pixel *from, int count, Pixel tint) {
    int x = 0;
    for (; x + 4 <= count; x += 4) blend_quad(to + x, from + x, 4, tint);
    if (x < count) blend_quad(to + x, from + x, count - x, tint);
}

// Rounded up to whole quads where there is room, since a ragged end costs more than clear pixels.
static Span visible_span(Span span, int left, int right) {
    span = (Span){int_max(span.left, left), int_min(span.right, right)};
    span.right = int_min(span.right + ((span.left - span.right) & 3), right);
    return span;
}

void canvas_blit(const Canvas *canvas, const Image *image, int x, int y, int height, Pixel tint) {
    Area area = area_overlap(canvas->clip, (Area){x, y, x + image->w, y + height});
    for (int row = area.top; row < area.bottom; row++) {
        int source_row =
            height == image->h ? row - y : ((row - y) * 2 + 1) * image->h / (height * 2);
        Span span = visible_span(image_span(image, source_row), area.left - x, area.right - x);
        int count = span.right - span.left;
        if (count <= 0) continue;
        const Pixel *from = image_row(image, source_row) + span.left;
        Pixel *to = image_row(&canvas->image, row) + x + span.left;
        if (image->opaque && tint == PIXEL_UNTINTED)
            memcpy(to, from, (size_t)count * sizeof(Pixel));
        else
            blend_row(to, from, count, tint);
    }
}
