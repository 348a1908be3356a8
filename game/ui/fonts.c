#include "game/ui/fonts.h"

#include "sim/base/text.h"

#include <stdio.h>

extern const unsigned char font_body[], font_bold[], font_heading[], font_italic[];
extern const uint32_t font_body_size, font_bold_size, font_heading_size, font_italic_size;

// One such font is several times the size of the whole game, so none is built in.
#if defined(_WIN32)
#define SYSTEM_FOLDER SDL_getenv("WINDIR")
static const char *const SYSTEM_FONTS[MAX_SYSTEM_FONTS] = {"Fonts/YuGothM.ttc", "Fonts/msyh.ttc",
                                                           "Fonts/msjh.ttc", "Fonts/malgun.ttf"};
#elif defined(__APPLE__)
#define SYSTEM_FOLDER "/System/Library/Fonts"
static const char *const SYSTEM_FONTS[MAX_SYSTEM_FONTS] = {"Hiragino Sans GB.ttc",
                                                           "AppleSDGothicNeo.ttc"};
#else
#define SYSTEM_FOLDER "/usr/share/fonts"
static const char *const SYSTEM_FONTS[MAX_SYSTEM_FONTS] = {
    "opentype/noto/NotoSansCJK-Regular.ttc", "google-noto-sans-cjk-fonts/NotoSansCJK-Regular.ttc",
    "noto-cjk/NotoSansCJK-Regular.ttc", "truetype/wqy/wqy-microhei.ttc"};
#endif

static SDL_RWops *file_of(int face) {
    const unsigned char *const files[] = {font_body, font_bold, font_heading, font_italic};
    const uint32_t sizes[] = {font_body_size, font_bold_size, font_heading_size, font_italic_size};
    if (face < FONT_COUNT) return SDL_RWFromConstMem(files[face], (int)sizes[face]);

    const char *folder = SYSTEM_FOLDER;
    const char *name = SYSTEM_FONTS[face - FONT_COUNT];
    char path[512];
    (void)snprintf(path, sizeof path, "%s/%s", folder ? folder : "", name ? name : "");
    return name ? SDL_RWFromFile(path, "rb") : NULL;
}

static TTF_Font *sized(Fonts *fonts, int index, int pixels) {
    Face *face = &fonts->faces[index];
    if (!face->tried) {
        SDL_RWops *file = file_of(index);
        face->font = file ? TTF_OpenFontRW(file, 1, pixels) : NULL;
        if (face->font) TTF_SetFontHinting(face->font, TTF_HINTING_LIGHT_SUBPIXEL);
    } else if (face->font && face->pixels != pixels) {
        TTF_SetFontSize(face->font, pixels);
    }
    face->tried = true;
    face->pixels = pixels;
    return face->font;
}

void fonts_close(Fonts *fonts) {
    for (size_t i = 0; i < COUNT(fonts->faces); i++)
        if (fonts->faces[i].font) TTF_CloseFont(fonts->faces[i].font);
}

static bool provides(TTF_Font *font, int32_t character) {
    return font && TTF_GlyphIsProvided32(font, (Uint32)character);
}

// Where no face has the character, the wanted one draws its box.
static TTF_Font *face_for(Fonts *fonts, int32_t character, Font font, int pixels) {
    TTF_Font *wanted = sized(fonts, (int)font, pixels);
    if (character < 0x80 || provides(wanted, character)) return wanted;
    for (int i = 0; i < (int)COUNT(fonts->faces); i++)
        if (provides(sized(fonts, i, pixels), character)) return fonts->faces[i].font;
    return wanted;
}

// The start of a line that one face draws.
typedef struct {
    TTF_Font *font;
    char text[LINE_BYTES];
} Run;

// False at the line's end.
static bool take_run(Fonts *fonts, const char **line, Font font, int pixels, Run *run) {
    const char *start = *line;
    run->font = NULL;
    for (const char *next = start; *next; *line = next) {
        TTF_Font *face = face_for(fonts, text_take_character(&next), font, pixels);
        if (run->font && face != run->font) break;
        run->font = face;
    }
    (void)snprintf(run->text, sizeof run->text, "%.*s", (int)(*line - start), start);
    return run->font != NULL;
}

int fonts_measure(Fonts *fonts, const char *line, Font font, int pixels) {
    int total = 0;
    for (Run run; take_run(fonts, &line, font, pixels, &run);) {
        int width = 0;
        TTF_SizeUTF8(run.font, run.text, &width, NULL);
        total += width;
    }
    return total;
}

// Returns its width.
static int paint_run(const Run *run, const Image *image, int left, int top) {
    SDL_Surface *drawn =
        TTF_RenderUTF8_Blended(run->font, run->text, (SDL_Color){255, 255, 255, 255});
    if (!drawn) return 0;
    Image straight = {.pixels = drawn->pixels, .stride = drawn->pitch / 4};
    int width = int_min(drawn->w, image->w - left);
    for (int y = 0; y < int_min(drawn->h, image->h - top); y++)
        for (int x = 0; x < width; x++)
            image_row(image, top + y)[left + x] = (image_row(&straight, y)[x] >> 24) * 0x01010101U;
    SDL_FreeSurface(drawn);
    return width;
}

Image fonts_render(Fonts *fonts, const char *line, Font font, int pixels, int width,
                   int *baseline) {
    Run run;
    int depth = 0;
    *baseline = 0;
    for (const char *rest = line; take_run(fonts, &rest, font, pixels, &run);) {
        *baseline = int_max(*baseline, TTF_FontAscent(run.font));
        depth = int_max(depth, TTF_FontHeight(run.font) - TTF_FontAscent(run.font));
    }
    Image image = image_new(width, *baseline + depth + pixels / 4); // stacked accents overflow
    for (int left = 0; take_run(fonts, &line, font, pixels, &run);)
        left += paint_run(&run, &image, left, *baseline - TTF_FontAscent(run.font));
    image_survey(&image);
    return image;
}
