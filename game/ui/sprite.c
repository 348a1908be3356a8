#include "game/ui/sprite.h"

#include "game/ui/context.h"
#include "game/ui/draw.h"
#include "game/ui/pixels/atlas.h"

#include <math.h>
#include <stdio.h>

#define STAND_IN "ghost"
#define FIGURE_BOX 128.0F
#define FEET (112 / FIGURE_BOX)

typedef enum { LOOK_MIRROR = 1, LOOK_GREY = 2, LOOK_WHITE = 4 } Look;

typedef struct {
    const AtlasPage *page;
    int w, h;
    bool portrait;
} Cut;

static Image scale_page(Cut cut) {
    Image page = atlas_decode(cut.page);
    if (!cut.portrait && page.w == cut.w && page.h == cut.h) return page;
    Rect part = {0, 0, (float)page.w, (float)page.h};
    if (cut.portrait) {
        float unit = part.w / FIGURE_BOX;
        float size = (float)cut.page->portrait.size * unit;
        part = (Rect){(float)cut.page->portrait.x * unit, (float)cut.page->portrait.y * unit, size,
                      size};
    }
    Image image = image_resample(&page, part, cut.w, cut.h);
    image_free(&page);
    return image;
}

static Pixel restyled(Pixel pixel, unsigned look) {
    if (look & LOOK_WHITE) return (pixel >> 24) * 0x01010101U;
    if (!(look & LOOK_GREY)) return pixel;
    uint32_t light =
        ((pixel >> 16 & 255) * 77 + (pixel >> 8 & 255) * 150 + (pixel & 255) * 29) >> 8;
    return (pixel & 0xff000000U) | light * 0x010101U;
}

static Image restyle(const Image *plain, unsigned look) {
    Image image = image_new(plain->w, plain->h);
    for (int y = 0; y < image.h; y++) {
        for (int x = 0; x < image.w; x++) {
            Pixel pixel = image_row(plain, y)[look & LOOK_MIRROR ? image.w - 1 - x : x];
            image_row(&image, y)[x] = restyled(pixel, look);
        }
    }
    return image;
}

static const Image *prepared(Ui *ui, Cut cut, unsigned look) {
    Hash key = hash_number(hash_text(0, "sprite"), (int)cut.page->offset);
    key = hash_number(hash_number(hash_number(key, cut.w), cut.h), (int)look * 2 + cut.portrait);
    CacheEntry *entry = cache_get(&ui->cache, key);
    if (entry->ready) return &entry->image;

    entry->image = look ? restyle(prepared(ui, cut, 0), look) : scale_page(cut);
    image_survey(&entry->image);
    entry->ready = true;
    return &entry->image;
}

static void place(const Ui *ui, const Image *image, Area area, SpriteStyle style, Color tint) {
    Vec feet = {(float)image->w / 2, (float)image->h * FEET};
    bool upright = style.angle == 0 && fabsf(style.stretch.x) * (float)image->w < 1;
    if (upright && fabsf(style.stretch.y) < 0.1F) {
        int growth = (int)lroundf(style.stretch.y * (float)image->h);
        canvas_blit(&ui->canvas, image, area.left, area.top - (int)lroundf((float)growth * FEET),
                    image->h + growth, pixel_from_color(tint));
        return;
    }
    Warp warp = {feet,
                 {(float)area.left + feet.x, (float)area.top + feet.y},
                 {1 + style.stretch.x, 1 + style.stretch.y},
                 style.angle};
    canvas_warp(&ui->canvas, image, warp, pixel_from_color(tint));
}

static void draw_cut(Ui *ui, const char *name, Rect box, SpriteStyle style, bool portrait) {
    if (!ui->painting || style.fade >= 1) return;
    Area area = ui_sprite_area(ui, box);
    Cut cut = {.w = area.right - area.left, .h = area.bottom - area.top, .portrait = portrait};
    cut.page = atlas_find(name, (int)((unsigned)style.owner % PALETTE_OWNERS), cut.w);
    if (!cut.page && !strchr(name, '/')) {
        cut.page = atlas_find(STAND_IN, 0, cut.w);
        style.grey = true;
    }
    if (!cut.page || cut.w <= 0 || cut.h <= 0) return;

    unsigned look = (style.mirror ? LOOK_MIRROR : 0) | (style.grey ? LOOK_GREY : 0);
    Color tint = color_fade(style.tint ? style.tint : COLOR_WHITE, 1 - style.fade);
    place(ui, prepared(ui, cut, look), area, style, tint);
    if (style.flash <= 0) return;
    place(ui, prepared(ui, cut, look | LOOK_WHITE), area, style,
          color_fade(tint | 0xffffffU, style.flash));
}

void sprite_draw(Ui *ui, const char *name, Rect box, SpriteStyle style) {
    draw_cut(ui, name, box, style, false);
}

void sprite_portrait(Ui *ui, const char *name, Rect box, SpriteStyle style) {
    draw_cut(ui, name, box, style, true);
}

void sprite_icon(Ui *ui, const char *name, Vec centre, float size, Color color) {
    if (!ui->painting || color >> 24 == 0) return;
    char path[64];
    (void)snprintf(path, sizeof path, "icons/%s", name);
    sprite_draw(ui, path, rect_around(centre, size, size), (SpriteStyle){.tint = color});
}

const char *sprite_wizard(int owner) {
    static const char *const NAMES[PALETTE_OWNERS] = {"wizard-1", "wizard-2", "wizard-3",
                                                      "wizard-4", "wizard-5", "wizard-6",
                                                      "wizard-7", "wizard-8"};
    return NAMES[(unsigned)owner % PALETTE_OWNERS];
}

typedef struct {
    int owner;
    char emblem[sizeof "emblem-1"];
} Badge;

static void paint_badge(Ui *ui, Rect box, const void *data) {
    const Badge *badge = data;
    Color color = color_mix(palette_owner(badge->owner), palette_owner_text(badge->owner), 0.6F);
    draw_disc(ui, rect_centre(box), box.w / 2, COLOR_INK);
    draw_ring(ui, rect_centre(box), box.w / 2, box.w * 0.08F, color);
    float emblem = box.w - 2 * ui_snap(ui, box.w * 0.23F);
    sprite_icon(ui, badge->emblem, rect_centre(box), emblem, palette_owner_text(badge->owner));
}

void sprite_badge(Ui *ui, int owner, Vec centre, float size, float opacity) {
    Badge badge = {owner, "emblem-1"};
    badge.emblem[sizeof badge.emblem - 2] += (unsigned)owner % PALETTE_OWNERS;
    draw_cached(ui, badge.emblem, rect_around(centre, size, size), opacity, paint_badge, &badge);
}

void sprite_base(Ui *ui, int owner, Rect square, float opacity) {
    sprite_draw(ui, "base", square,
                (SpriteStyle){.tint = palette_owner(owner), .fade = 1 - opacity});
}
