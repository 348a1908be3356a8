#include "game/ui/draw.h"

#include "game/ui/context.h"
#include "game/ui/pixels/shapes.h"
#include "sim/base/memory.h"

#include <math.h>

enum { ARC_POINTS = 12, ELLIPSE_POINTS = 48 };

static int to_pixels(const Ui *ui, float units) {
    return (int)floorf(units * ui->scale + 0.501F);
}

Area ui_pixel_area(const Ui *ui, Rect rect) {
    return (Area){to_pixels(ui, rect.x), to_pixels(ui, rect.y), to_pixels(ui, rect.x + rect.w),
                  to_pixels(ui, rect.y + rect.h)};
}

Area ui_sprite_area(const Ui *ui, Rect rect) {
    int x = to_pixels(ui, rect.x);
    int y = to_pixels(ui, rect.y);
    return (Area){x, y, x + to_pixels(ui, rect.w), y + to_pixels(ui, rect.h)};
}

static Rect crisp(const Ui *ui, Rect rect) {
    Area area = ui_pixel_area(ui, rect);
    return (Rect){(float)area.left, (float)area.top, (float)(area.right - area.left),
                  (float)(area.bottom - area.top)};
}

static Vec scaled(const Ui *ui, Vec point) {
    return (Vec){point.x * ui->scale, point.y * ui->scale};
}

void draw_rect(Ui *ui, Rect rect, Color color) {
    if (!ui->painting) return;
    canvas_fill(&ui->canvas, ui_pixel_area(ui, rect), pixel_from_color(color));
}

void draw_round(Ui *ui, Rect rect, float radius, Color color) {
    if (!ui->painting) return;
    shape_round(&ui->canvas, crisp(ui, rect), radius * ui->scale, 0, pixel_from_color(color));
}

void draw_outline(Ui *ui, Rect rect, float radius, float thickness, Color color) {
    if (!ui->painting || thickness <= 0) return;
    shape_round(&ui->canvas, crisp(ui, rect), radius * ui->scale, thickness * ui->scale,
                pixel_from_color(color));
}

void draw_disc(Ui *ui, Vec centre, float radius, Color color) {
    draw_ring(ui, centre, radius, 0, color);
}

void draw_ring(Ui *ui, Vec centre, float radius, float thickness, Color color) {
    if (!ui->painting) return;
    float size = 2 * radius * ui->scale;
    shape_round(&ui->canvas, rect_around(scaled(ui, centre), size, size), size,
                thickness * ui->scale, pixel_from_color(color));
}

void draw_ellipse(Ui *ui, Rect box, Color color) {
    if (!ui->painting) return;
    Vec centre = rect_centre(box);
    Vec points[ELLIPSE_POINTS];
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        float angle = 2 * PI * (float)i / ELLIPSE_POINTS;
        points[i] = (Vec){centre.x + cosf(angle) * box.w / 2, centre.y + sinf(angle) * box.h / 2};
    }
    draw_polygon(ui, points, ELLIPSE_POINTS, color);
}

void draw_line(Ui *ui, Vec from, Vec to, float thickness, Color color) {
    if (!ui->painting) return;
    float across = atan2f(to.y - from.y, to.x - from.x) - PI / 2;
    Vec points[2 * ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        float angle = across + PI * (float)i / (ARC_POINTS - 1);
        Vec out = {cosf(angle) * thickness / 2, sinf(angle) * thickness / 2};
        points[i] = (Vec){to.x + out.x, to.y + out.y};
        points[ARC_POINTS + i] = (Vec){from.x - out.x, from.y - out.y};
    }
    draw_polygon(ui, points, 2 * ARC_POINTS, color);
}

void draw_polygon(Ui *ui, const Vec *points, int count, Color color) {
    if (!ui->painting || count < 3) return;
    Vec *pixels = memory_new((size_t)count * sizeof *pixels);
    for (int i = 0; i < count; i++) pixels[i] = scaled(ui, points[i]);
    shape_polygon(&ui->canvas, pixels, count, pixel_from_color(color));
    free(pixels);
}

void draw_glow(Ui *ui, Vec centre, float radius, Color color) {
    if (!ui->painting) return;
    canvas_glow(&ui->canvas, scaled(ui, centre), radius * ui->scale, pixel_from_color(color));
}

Rect draw_clip(Ui *ui, Rect rect) {
    Rect previous = ui->clip;
    draw_unclip(ui, rect_overlap(rect, previous));
    return previous;
}

void draw_unclip(Ui *ui, Rect previous) {
    Area whole = {0, 0, ui->canvas.image.w, ui->canvas.image.h};
    ui->clip = previous;
    ui->canvas.clip = ui->painting ? area_overlap(whole, ui_pixel_area(ui, previous)) : (Area){0};
}

static Image paint_aside(Ui *ui, Area area, Painter *painter, const void *data) {
    Canvas screen = ui->canvas;
    Rect screen_clip = ui->clip;
    Image image = image_new(area.right - area.left, area.bottom - area.top);
    Rect box = {0, 0, (float)image.w / ui->scale, (float)image.h / ui->scale};
    ui->canvas.image = image;
    draw_unclip(ui, box);
    painter(ui, box, data);
    ui->canvas = screen;
    ui->clip = screen_clip;
    image_survey(&image);
    return image;
}

void draw_cached(Ui *ui, const char *key, Rect box, float opacity, Painter *painter,
                 const void *data) {
    if (!ui->painting) return;
    Area area = ui_sprite_area(ui, box);
    Hash size = hash_number(hash_number(0, area.right - area.left), area.bottom - area.top);
    CacheEntry *entry = cache_get(&ui->cache, hash_text(hash_text(size, "painted"), key));
    if (!entry->ready) entry->image = paint_aside(ui, area, painter, data);
    entry->ready = true;
    canvas_blit(&ui->canvas, &entry->image, area.left, area.top, entry->image.h,
                pixel_from_color(color_fade(COLOR_WHITE, opacity)));
}
