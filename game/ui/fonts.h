// Measures and renders one line, in pixels. A character that its font lacks is taken from another:
// ours have Latin, Greek and Cyrillic, and the system's may have Chinese, Japanese and Korean.
#pragma once

#include "game/ui/pixels/image.h"
#include "game/ui/text.h"

#include <SDL_ttf.h>

enum { LINE_BYTES = 2560, MAX_SYSTEM_FONTS = 4 };

// One face serves every size: whole lines are cached, so its glyphs need not be.
typedef struct {
    TTF_Font *font; // NULL if it cannot be opened
    bool tried;
    int pixels;
} Face;

// All zeroes is ready. A face is opened when it is first needed.
typedef struct {
    Face faces[FONT_COUNT + MAX_SYSTEM_FONTS];
} Fonts;

void fonts_close(Fonts *fonts);

int fonts_measure(Fonts *fonts, const char *line, Font font, int pixels);
// White, to be tinted, and as wide as it was measured. `baseline` is counted from its top.
Image fonts_render(Fonts *fonts, const char *line, Font font, int pixels, int width, int *baseline);
