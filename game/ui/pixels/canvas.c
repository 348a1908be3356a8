#include "game/ui/pixels/canvas.h"

#include "game/ui/pixels/quad.h"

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

static void blend(Pixel *below, Pixel above) {
    *below = above + pixel_scale(*below, 256 - (above >> 24));
}

void canvas_plot(const Canvas *canvas, int x, int y, Pixel pixel, float coverage) {
    if (coverage <= 0) return;
    uint32_t share = coverage >= 1 ? 256 : (uint32_t)(coverage * 256);
    blend(image_row(&canvas->image, y) + x, pixel_scale(pixel, share));
}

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
        for (int x = area.left; x < area.right; x += 4) {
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

static void blend_row(Pixel *to, const Pixel *from, int count, Pixel tint) {
    Quad tints = quad_of(tint);
    for (int x = 0; x < count; x += 4) {
        Quad above = quad_load(from + x, count - x);
        uint64_t halves[2];
        memcpy(halves, &above, sizeof halves);
        if (!(halves[0] | halves[1])) continue;
        if (tint != PIXEL_UNTINTED) above = quad_multiply(above, tints);
        quad_store(to + x, quad_over(above, quad_load(to + x, count - x)), count - x);
    }
}

void canvas_blit(const Canvas *canvas, const Image *image, int x, int y, int height, Pixel tint) {
    Area area = area_overlap(canvas->clip, (Area){x, y, x + image->w, y + height});
    int count = area.right - area.left;
    for (int row = area.top; row < area.bottom; row++) {
        int source_row = ((row - y) * 2 + 1) * image->h / (height * 2);
        const Pixel *from = image_row(image, source_row) + (area.left - x);
        Pixel *to = image_row(&canvas->image, row) + area.left;
        if (image->opaque && tint == PIXEL_UNTINTED) {
            memcpy(to, from, (size_t)count * sizeof(Pixel));
        } else {
            blend_row(to, from, count, tint);
        }
    }
}

static Pixel pixel_or_clear(const Image *image, int x, int y) {
    bool inside = x >= 0 && y >= 0 && x < image->w && y < image->h;
    return inside ? image_row(image, y)[x] : 0;
}

static Pixel sample(const Image *image, float u, float v) {
    if (u <= -1 || v <= -1 || u >= (float)image->w || v >= (float)image->h) return 0;
    uint32_t across = (uint32_t)((u + 1) * 256);
    uint32_t down = (uint32_t)((v + 1) * 256);
    int x = (int)(across >> 8);
    int y = (int)(down >> 8);
    Quad corners = {pixel_or_clear(image, x - 1, y - 1), pixel_or_clear(image, x, y - 1),
                    pixel_or_clear(image, x - 1, y), pixel_or_clear(image, x, y)};
    across &= 255;
    down &= 255;
    uint32_t both = across * down >> 8;
    Quad shares = {256 - across - down + both, across - both, down - both, both};
    Lanes lanes = (Lanes)(shares | shares << 16);
    Quad even = (Quad)(quad_even(corners) * lanes);
    Quad odd = (Quad)(quad_odd(corners) * lanes);
    return ((even[0] + even[1] + even[2] + even[3]) >> 8 & 0xff00ffU) |
           ((odd[0] + odd[1] + odd[2] + odd[3]) & 0xff00ff00U);
}

static Area warped_area(const Image *image, Warp warp, float cosine, float sine) {
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (int corner = 0; corner < 4; corner++) {
        float x = ((float)(corner & 1 ? image->w : 0) - warp.pivot.x) * warp.scale.x;
        float y = ((float)(corner & 2 ? image->h : 0) - warp.pivot.y) * warp.scale.y;
        Vec at = {warp.at.x + x * cosine - y * sine, warp.at.y + x * sine + y * cosine};
        low = (Vec){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (Vec){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    return (Area){(int)low.x - 1, (int)low.y - 1, (int)high.x + 2, (int)high.y + 2};
}

void canvas_warp(const Canvas *canvas, const Image *image, Warp warp, Pixel tint) {
    if (warp.scale.x < 0.01F || warp.scale.y < 0.01F) return;
    float cosine = cosf(warp.angle);
    float sine = sinf(warp.angle);
    Vec shrink = {1 / warp.scale.x, 1 / warp.scale.y};
    Area area = area_overlap(canvas->clip, warped_area(image, warp, cosine, sine));
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(&canvas->image, y);
        float dy = (float)y + 0.5F - warp.at.y;
        for (int x = area.left; x < area.right; x++) {
            float dx = (float)x + 0.5F - warp.at.x;
            Pixel above = sample(image, (dx * cosine + dy * sine) * shrink.x + warp.pivot.x - 0.5F,
                                 (dy * cosine - dx * sine) * shrink.y + warp.pivot.y - 0.5F);
            if (above) blend(row + x, quad_multiply(quad_of(above), quad_of(tint))[0]);
        }
    }
}
