#include "game/ui/text.h"

#include "game/ui/context.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define ELLIPSIS "…"
#define LINE_SPACING 1.4F
#define HALF_CAPITAL 0.355F // of the size

TextStyle text_style(Font font, float size, Color color) {
    return (TextStyle){font, size, color, ALIGN_LEFT};
}

TextStyle text_centred(Font font, float size, Color color) {
    return (TextStyle){font, size, color, ALIGN_CENTRE};
}

TextStyle text_right(Font font, float size, Color color) {
    return (TextStyle){font, size, color, ALIGN_RIGHT};
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t text_previous(const char *text, size_t at) {
    if (at > 0) at--;
    while (at > 0 && continues_character(text[at])) at--;
    return at;
}

size_t text_next(const char *text, size_t at) {
    if (text[at]) at++;
    while (continues_character(text[at])) at++;
    return at;
}

static int pixel_size(const Ui *ui, TextStyle style) {
    return int_max(1, (int)lroundf(style.size * ui->scale));
}

static CacheEntry *remembered(Ui *ui, int what, const char *text, TextStyle style) {
    Hash key = hash_number(hash_number(hash_text(0, "text"), what), (int)style.font);
    return cache_get(&ui->cache, hash_text(hash_number(key, pixel_size(ui, style)), text));
}

enum { WHAT_WIDTH = -1, WHAT_PICTURE = -2 }; // any other is the width in pixels to fit

static int measure(Ui *ui, const char *text, size_t length, TextStyle style) {
    char line[LINE_BYTES];
    (void)snprintf(line, sizeof line, "%.*s", (int)length, text);
    return fonts_measure(&ui->fonts, line, style.font, pixel_size(ui, style));
}

float text_width(Ui *ui, const char *text, TextStyle style) {
    CacheEntry *entry = remembered(ui, WHAT_WIDTH, text, style);
    if (!entry->ready) entry->number = measure(ui, text, strlen(text), style);
    entry->ready = true;
    return (float)entry->number / ui->scale;
}

float text_part_width(Ui *ui, const char *text, size_t length, TextStyle style) {
    char part[LINE_BYTES];
    (void)snprintf(part, sizeof part, "%.*s", (int)length, text);
    return text_width(ui, part, style);
}

// Starts from a guess and doubles, so that the cost follows the line and not the whole paragraph.
static size_t search_fit(Ui *ui, const char *text, int width, TextStyle style) {
    size_t length = strlen(text);
    size_t fits = 0;
    size_t too_long = length + 1;
    size_t guess = (size_t)(3 * width / pixel_size(ui, style));
    while (fits < length && text_next(text, fits) < too_long) {
        size_t trial =
            too_long > length ? SDL_min(length, fits * 2 + guess) : (fits + too_long) / 2;
        trial = SDL_max(trial, text_next(text, fits));
        if (continues_character(text[trial]))
            trial = SDL_max(text_previous(text, trial), text_next(text, fits));
        *(measure(ui, text, trial, style) <= width ? &fits : &too_long) = trial;
    }
    return fits;
}

size_t text_fit(Ui *ui, const char *text, float width, TextStyle style) {
    int pixels = int_max(0, (int)(width * ui->scale + 0.5F));
    CacheEntry *entry = remembered(ui, pixels, text, style);
    if (!entry->ready) entry->number = (int)search_fit(ui, text, pixels, style);
    entry->ready = true;
    return (size_t)entry->number;
}

static bool shows(const Ui *ui, Rect box) {
    return ui->painting && box.y - 12 < ui->clip.y + ui->clip.h && box.y + box.h + 12 > ui->clip.y;
}

static float put_line(Ui *ui, Rect box, const char *text, TextStyle style) {
    float width = text_width(ui, text, style);
    if (!shows(ui, box) || !*text) return width;
    CacheEntry *entry = remembered(ui, WHAT_PICTURE, text, style);
    if (!entry->ready) // its number is the depth of the baseline
        entry->image = fonts_render(&ui->fonts, text, style.font, pixel_size(ui, style),
                                    (int)lroundf(width * ui->scale), &entry->number);
    entry->ready = true;
    float x = box.x + (box.w - width) * (float)style.align / 2;
    float baseline = box.y + box.h / 2 + style.size * HALF_CAPITAL;
    Area at = ui_pixel_area(ui, (Rect){x, baseline, 0, 0});
    canvas_blit(&ui->canvas, &entry->image, at.left, at.top - entry->number, entry->image.h,
                pixel_from_color(style.color));
    return width;
}

static void transcribe(Ui *ui, Rect box, const char *text) {
    size_t size = strlen(text) + 1;
    if (!shows(ui, box) || ui->transcript_size + size > sizeof ui->transcript) return;
    memcpy(ui->transcript + ui->transcript_size, text, size);
    ui->transcript_size += size;
}

bool text_on_screen(const Ui *ui, const char *text) {
    for (size_t at = 0; at < ui->transcript_size; at += strlen(ui->transcript + at) + 1) {
        if (strstr(ui->transcript + at, text)) return true;
    }
    return false;
}

float text_draw(Ui *ui, Rect box, const char *text, TextStyle style) {
    transcribe(ui, box, text);
    if (text_width(ui, text, style) <= box.w + 0.5F) return put_line(ui, box, text, style);
    char shortened[LINE_BYTES];
    size_t length = text_fit(ui, text, box.w - text_width(ui, ELLIPSIS, style), style);
    (void)snprintf(shortened, sizeof shortened, "%.*s" ELLIPSIS, (int)length, text);
    transcribe(ui, box, shortened);
    return box.w < style.size ? 0 : put_line(ui, box, shortened, style);
}

float text_drawf(Ui *ui, Rect box, TextStyle style, const char *format, ...) {
    char text[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(ui, box, text, style);
}

// Copies the first line of `text`, and returns where the next begins.
static const char *take_line(Ui *ui, const char *text, float width, TextStyle style,
                             char line[LINE_BYTES]) {
    (void)snprintf(line, LINE_BYTES, "%.*s", (int)strcspn(text, "\n"), text);
    size_t length = SDL_max(text_fit(ui, line, width, style), text_next(line, 0));
    if (line[length]) {
        size_t space = length;
        while (space > 0 && line[space] != ' ') space--;
        if (space > 0) length = space;
    }
    line[length] = '\0';
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

static float wrap(Ui *ui, Rect box, const char *text, TextStyle style, bool drawn) {
    Rect row = {box.x, box.y, box.w, roundf(style.size * LINE_SPACING)};
    while (*text) {
        char line[LINE_BYTES];
        text = take_line(ui, text, box.w, style, line);
        if (drawn && shows(ui, row)) put_line(ui, row, line, style);
        row.y += row.h;
    }
    return row.y - box.y;
}

float text_wrap(Ui *ui, Rect box, const char *text, TextStyle style) {
    box.h = wrap(ui, box, text, style, true);
    transcribe(ui, box, text);
    return box.h;
}

float text_wrap_height(Ui *ui, float width, const char *text, TextStyle style) {
    return wrap(ui, (Rect){.w = width}, text, style, false);
}
