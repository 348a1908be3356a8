#include "sim/base/rng.h"
#include "sim/base/text.h"
#include "tests/support/test.h"

TEST(length_counts_characters_and_refuses_what_is_not_clean) {
    assert_int_equal(text_length("Zoë 魔法 🧙"), 8);
    const char *const unclean[] = {"a\nb",     "\x1b[0m",      "\xc2\x9b",         "\xc3",
                                   "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe2\x80\xa8"};
    for (size_t i = 0; i < COUNT(unclean); i++) assert_int_equal(text_length(unclean[i]), -1);
}

TEST(tidying_trims_any_white_space_and_never_cuts_a_character) {
    char text[8];
    text_tidy(text, sizeof text,
              "\xef\xbb\xbf \t\xc2\xa0"
              "a\tb\r\n");
    assert_string_equal(text, "a b");
    text_tidy(text, sizeof text, "魔法使い");
    assert_string_equal(text, "魔法");
}

TEST(any_bytes_are_clean_once_tidied) {
    Rng rng = {1};
    for (int round = 0; round < 5000; round++) {
        char text[24] = {0};
        for (size_t i = 0; i + 1 < sizeof text; i++) text[i] = (char)(1 + rng_below(&rng, 255));
        text_tidy(text, 1 + (size_t)rng_below(&rng, sizeof text), text);
        assert_true(text_length(text) >= 0);
    }
}

TEST(letter_case_is_ignored_in_latin_greek_and_cyrillic) {
    assert_true(text_same("Élan Łódź", "éLAN łÓDŹ"));
    assert_true(text_same("ΜΑΓΟΣ", "μαγος"));
    assert_true(text_same("ЁЖИК", "ёжик"));
    assert_false(text_same("orc", "orcs"));
}

TEST(hex_is_lower_case_and_of_exactly_the_right_length) {
    uint8_t bytes[2];
    assert_true(text_to_bytes("0af9", bytes, sizeof bytes));
    assert_int_equal(bytes[0] << 8 | bytes[1], 0x0af9);
    assert_false(text_to_bytes("0AF9", bytes, sizeof bytes));
    assert_false(text_to_bytes("0af", bytes, sizeof bytes));
    assert_false(text_to_bytes("0af9 ", bytes, sizeof bytes));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(length_counts_characters_and_refuses_what_is_not_clean),
        cmocka_unit_test(tidying_trims_any_white_space_and_never_cuts_a_character),
        cmocka_unit_test(any_bytes_are_clean_once_tidied),
        cmocka_unit_test(letter_case_is_ignored_in_latin_greek_and_cyrillic),
        cmocka_unit_test(hex_is_lower_case_and_of_exactly_the_right_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
