#include "game/ui/pixels/shapes.h"

#include "sim/base/memory.h"

#include <math.h>
#include <stdlib.h>

static float least(float a, float b) {
    return a < b ? a : b;
}

static float greatest(float a, float b) {
    return a > b ? a : b;
}

static float clamp(float value, float low, float high) {
    return least(greatest(value, low), high);
}

// One row of a polygon: how much the coverage changes from each pixel to the next.
typedef struct {
    float *changes;
    int width;
    int first, last; // the ones touched
} Scanline;

// An edge crosses `height` of the row (negative going up) between two x positions. What lies
// beyond either end of the row counts at that end.
static void add_crossing(Scanline *line, float from, float to, float height) {
    float low = least(from, to);
    float high = greatest(from, to);
    int first = (int)clamp(low, 0, (float)line->width);
    int last = (int)clamp(high, 0, (float)line->width);
    float start = low;
    for (int x = first; x <= last; x++) {
        float end = x == last ? high : (float)x + 1;
        float part = first == last ? height : height * (end - start) / (high - low);
        float middle = clamp((greatest(start, 0) + end) / 2 - (float)x, 0, 1);
        if (start < 0 && end > 0) middle *= end / (end - start);
        line->changes[x] += part * (1 - middle);
        line->changes[x + 1] += part * middle;
        start = end;
    }
    if (first < line->first) line->first = first;
    if (last + 1 > line->last) line->last = last + 1;
}

static void add_edge(Scanline *line, Vec a, Vec b, Vec origin) {
    float from = clamp(a.y, origin.y, origin.y + 1);
    float to = clamp(b.y, origin.y, origin.y + 1);
    if (from == to) return;
    float slope = (b.x - a.x) / (b.y - a.y);
    float x = a.x - origin.x;
    add_crossing(line, x + (from - a.y) * slope, x + (to - a.y) * slope, to - from);
}

static Area polygon_area(const Vec *points, int count) {
    Vec low = points[0];
    Vec high = points[0];
    for (int i = 1; i < count; i++) {
        low = (Vec){least(low.x, points[i].x), least(low.y, points[i].y)};
        high = (Vec){greatest(high.x, points[i].x), greatest(high.y, points[i].y)};
    }
    return (Area){(int)low.x - 1, (int)low.y - 1, (int)high.x + 1, (int)high.y + 1};
}

void shape_polygon(const Canvas *canvas, const Vec *points, int count, Pixel pixel) {
    if (count < 3) return;
    Area area = area_overlap(canvas->clip, polygon_area(points, count));
    Scanline line = {.width = area.right - area.left};
    line.changes = memory_new(((size_t)line.width + 2) * sizeof(float));
    for (int y = area.top; y < area.bottom; y++) {
        line.first = line.width;
        line.last = 0;
        for (int i = 0; i < count; i++) {
            add_edge(&line, points[i ? i - 1 : count - 1], points[i],
                     (Vec){(float)area.left, (float)y});
        }
        float coverage = 0;
        for (int x = line.first; x <= line.last; x++) {
            coverage += line.changes[x];
            line.changes[x] = 0;
            if (x < line.width) {
                canvas_plot(canvas, area.left + x, y, pixel, fabsf(coverage) + 0.002F);
            }
        }
    }
    free(line.changes);
}

// Half the width of a rounded rectangle, `dy` from its middle and shrunk by `inset`.
// Negative where the row misses it.
static float half_width(Vec straight, float radius, float dy, float inset) {
    float reach = radius - inset;
    float rise = dy - straight.y;
    if (rise > reach) return -1;
    if (reach <= 0 || rise <= 0) return straight.x + reach;
    return straight.x + sqrtf(reach * reach - rise * rise);
}

typedef struct {
    Vec centre, straight; // half the size without the corners
    float radius, thickness;
    Pixel pixel;
} Round;

static float round_coverage(const Round *round, int x, float dy) {
    float across = fabsf((float)x + 0.5F - round->centre.x) - round->straight.x;
    float down = dy - round->straight.y;
    float out =
        across > 0 && down > 0 ? sqrtf(across * across + down * down) : greatest(across, down);
    float depth = round->radius - out + 0.5F;
    float hollow = round->thickness > 0 ? clamp(depth - round->thickness, 0, 1) : 0;
    return clamp(depth, 0, 1) - hollow;
}

static void round_span(const Canvas *canvas, const Round *round, Area span, float dy) {
    span = area_overlap(span, canvas->clip);
    for (int x = span.left; x < span.right; x++) {
        canvas_plot(canvas, x, span.top, round->pixel, round_coverage(round, x, dy));
    }
}

// Only the pixels at a row's two ends differ; between them it is one flat run.
static void round_row(const Canvas *canvas, const Round *round, int y) {
    float dy = fabsf((float)y + 0.5F - round->centre.y);
    float outer = half_width(round->straight, round->radius, dy, -0.5F);
    if (outer < 0) return;
    float flat = half_width(round->straight, round->radius, dy, round->thickness + 0.5F);
    if (flat < 0)
        flat =
            greatest(round->straight.x - greatest(round->thickness + 0.5F - round->radius, 0), 0);
    int left = (int)ceilf(round->centre.x - flat);
    int right = (int)greatest(floorf(round->centre.x + flat), (float)left);
    round_span(canvas, round, (Area){(int)(round->centre.x - outer) - 1, y, left, y + 1}, dy);
    round_span(canvas, round, (Area){right, y, (int)(round->centre.x + outer) + 1, y + 1}, dy);
    uint32_t share = (uint32_t)(round_coverage(round, left, dy) * 256);
    if (share) canvas_fill(canvas, (Area){left, y, right, y + 1}, pixel_scale(round->pixel, share));
}

void shape_round(const Canvas *canvas, Rect rect, float radius, float thickness, Pixel pixel) {
    if (rect.w <= 0 || rect.h <= 0) return;
    radius = clamp(radius, 0, least(rect.w, rect.h) / 2);
    Round round = {
        rect_centre(rect), {rect.w / 2 - radius, rect.h / 2 - radius}, radius, thickness, pixel};
    Area area =
        area_overlap(canvas->clip, (Area){(int)rect.x - 1, (int)rect.y - 1,
                                          (int)(rect.x + rect.w) + 1, (int)(rect.y + rect.h) + 1});
    for (int y = area.top; y < area.bottom; y++) round_row(canvas, &round, y);
}
