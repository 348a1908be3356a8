// Text in scripts that the built-in fonts lack, with WenQuanYi Micro Hei or Noto CJK installed.
#include "game/ui/fonts.h"
#include "tests/support/test.h"

enum { PIXELS = 20 };

static Fonts fonts;

static Image drawn(const char *line, Font font, int *baseline) {
    int width = fonts_measure(&fonts, line, font, PIXELS);
    return fonts_render(&fonts, line, font, PIXELS, width, baseline);
}

static bool look_alike(const char *a, const char *b, Font font) {
    int baseline = 0;
    Image first = drawn(a, font, &baseline);
    Image second = drawn(b, font, &baseline);
    bool alike = first.w == second.w && first.h == second.h &&
                 memcmp(first.pixels, second.pixels, sizeof(Pixel) * first.w * first.h) == 0;
    image_free(&first);
    image_free(&second);
    return alike;
}

TEST(latin_greek_and_cyrillic_open_no_system_font) {
    for (int font = 0; font < FONT_COUNT; font++)
        assert_true(fonts_measure(&fonts, "Zoë · Ελένη… Дарья", (Font)font, PIXELS) > 0);
    assert_false(fonts.faces[FONT_COUNT].tried);
}

// Boxes would all look the same, as those for a script that no font has do.
TEST(chinese_japanese_and_korean_names_can_be_told_apart) {
    for (int font = 0; font < FONT_COUNT; font++) {
        assert_false(look_alike("魔", "龙", (Font)font));
        assert_false(look_alike("さ", "く", (Font)font));
        assert_false(look_alike("마", "법", (Font)font));
        assert_true(look_alike("\U00010330", "\U00010331", (Font)font));
    }
}

TEST(a_mixed_line_keeps_its_own_font_and_baseline_for_the_letters_that_it_has) {
    int plain_baseline = 0;
    int mixed_baseline = 0;
    Image plain = drawn("Ada", FONT_HEADING, &plain_baseline);
    Image mixed = drawn("魔Ada", FONT_HEADING, &mixed_baseline);
    int left = fonts_measure(&fonts, "魔", FONT_HEADING, PIXELS);
    assert_int_equal(mixed.w, left + plain.w);
    for (int y = 0; y < plain.h; y++)
        assert_memory_equal(image_row(&mixed, y + mixed_baseline - plain_baseline) + left,
                            image_row(&plain, y), sizeof(Pixel) * plain.w);
    image_free(&plain);
    image_free(&mixed);
}

static int begin(void **unused) {
    (void)unused;
    return TTF_Init();
}

static int end(void **unused) {
    (void)unused;
    fonts_close(&fonts);
    TTF_Quit();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(latin_greek_and_cyrillic_open_no_system_font),
        cmocka_unit_test(chinese_japanese_and_korean_names_can_be_told_apart),
        cmocka_unit_test(a_mixed_line_keeps_its_own_font_and_baseline_for_the_letters_that_it_has),
    };
    return cmocka_run_group_tests(tests, begin, end);
}
